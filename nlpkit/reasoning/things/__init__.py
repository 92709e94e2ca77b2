"""What everyday things are like: their size, weight, speed, color, shape and parts; and where places are."""

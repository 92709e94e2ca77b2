"""What follows from the facts though nobody said it."""

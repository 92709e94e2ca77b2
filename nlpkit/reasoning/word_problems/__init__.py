"""Word problems of gain and loss, totals, differences, equal groups and sharing."""

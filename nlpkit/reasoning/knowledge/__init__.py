"""Common sense: what the user said, the author's facts and the graph, and the reasoners that read them."""

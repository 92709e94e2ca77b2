"""RiveScript 2."""

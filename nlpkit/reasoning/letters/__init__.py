"""Letters and words, counted on what the user typed and not on its correction."""

"""The `nlpkit` command."""

"""The turn, its state and its storage."""

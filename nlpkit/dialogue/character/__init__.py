"""A character: persona, reconciliation, relationships, learning by trust and typing, each a plug-in."""

"""Simulated typing: a rhythm that can be fitted to a key log, and slips to neighboring keys."""

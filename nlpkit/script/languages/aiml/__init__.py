"""AIML 1.0.1 and 2."""

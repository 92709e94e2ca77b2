"""The reasoners, and the facts and knowledge that they answer from."""

"""The parts of the normalizer."""

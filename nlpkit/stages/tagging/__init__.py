"""The parts of the tagger stage."""

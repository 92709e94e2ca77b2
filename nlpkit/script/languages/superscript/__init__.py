"""nlpkit's own language, `.ss`: SuperScript 1 and 0, with additions."""

"""Is it a question, what form does it have, and what kind of answer does it expect?"""

from qtypes.question import Question, classify, classify_words

__all__ = ["Question", "classify", "classify_words"]

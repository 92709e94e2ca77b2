"""Is it a question, what form does it have, and what kind of answer does it expect?"""

from qtypes.errors import QtypesError
from qtypes.question import Classifier, Question, asks, classify

__all__ = ["Classifier", "QtypesError", "Question", "asks", "classify"]

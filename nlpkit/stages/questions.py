"""Finds the sentences that ask something, and what they ask for."""

from collections.abc import Sequence
from os import PathLike

from nlpkit.errors import PipelineError
from nlpkit.message import Message
from nlpkit.stages.base import Stage
from qtypes import Classifier, QtypesError


class Questions(Stage):
    """Gives each sentence its `qtypes.Question`, or None. `model` is a file from `python -m qtypes train`.

    With `lazy`, a single message's answer types are worked out when they are first read.
    """

    name = "questions"
    needs = ("tokens",)
    adds = ("question",)

    def __init__(self, model: str | PathLike[str] | None = None, *, lazy: bool = False) -> None:
        self.lazy = lazy
        try:
            self.classifier = Classifier(model)
        except QtypesError as error:
            raise PipelineError(str(error)) from error

    def __call__(self, message: Message) -> Message:
        classify = self.classifier.classify_lazily if self.lazy else self.classifier.classify_words
        for segment in message.segments:
            words = [token.text for token in message.tokens[segment.first : segment.stop]]
            segment.question = classify(words)
        return message

    def batch(self, messages: Sequence[Message]) -> list[Message]:
        segments = [(message.tokens, segment) for message in messages for segment in message.segments]
        sentences = ([token.text for token in tokens[segment.first : segment.stop]] for tokens, segment in segments)
        for (_, segment), question in zip(segments, self.classifier.classify_many(sentences), strict=True):
            segment.question = question
        return list(messages)

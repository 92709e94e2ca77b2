"""Finds the sentences that ask something."""

from nlpkit.message import Message
from nlpkit.stages.base import Stage
from qtypes import classify_words


class Questions(Stage):
    name = "questions"
    needs = ("tokens",)
    adds = ("question",)

    def __call__(self, message: Message) -> Message:
        for segment in message.segments:
            segment.question = classify_words([t.text.lower() for t in message.tokens[segment.first : segment.stop]])
        return message

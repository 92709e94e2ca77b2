"""Finds numbers."""

import re
from fractions import Fraction

from nlpkit.annotations import NumberMention
from nlpkit.message import Message
from nlpkit.stages.base import Stage

DIGITS = re.compile(r"\d{1,100}(\.\d{1,100})?")


class Numbers(Stage):
    name, needs, adds = "numbers", ("tokens",), ("numbers",)

    def __call__(self, message: Message) -> Message:
        message.number_mentions = [
            NumberMention(Fraction(t.text) if "." in t.text else int(t.text), t.start, t.end)
            for t in message.tokens
            if DIGITS.fullmatch(t.text)
        ]
        return message

"""Finds arithmetic."""

from fractions import Fraction

from nlpkit.expression import Expression
from nlpkit.message import Message
from nlpkit.stages.base import Stage


class Expressions(Stage):
    name, needs, adds = "expression", ("tokens",), ("expression",)

    def __call__(self, message: Message) -> Message:
        for segment in message.segments:
            words = [token.text for token in message.tokens[segment.first : segment.stop]]
            for left, operator, right in zip(words, words[1:], words[2:], strict=False):
                if operator in "+*/" and left.isdecimal() and right.isdecimal() and len(left + right) < 200:
                    operands = tuple(Expression("number", value=Fraction(side)) for side in (left, right))
                    segment.expression = Expression(operator, operands)
        return message

"""Finds the arithmetic in each sentence."""

from contextlib import suppress

from nlpkit.expression import Expression, TooBigError
from nlpkit.message import Message
from nlpkit.phrases.arithmetic import WHAT, read_expression
from nlpkit.phrases.calculations import CUES, algebra_aware, is_label, read_request
from nlpkit.phrases.framing import core
from nlpkit.phrases.operations import ARITHMETIC
from nlpkit.phrases.words import Words, mentions_any, word_set
from nlpkit.stages.base import Stage

NUMBERLESS_CUES = word_set("double triple halve square squared cube cubed half twice root pi round")


class Expressions(Stage):
    """Adds each sentence's last piece of arithmetic, spoken or written, as an `Expression`.

    >>> import nlpkit
    >>> print(nlpkit.parse("I make it twenty percent of 120, roughly").expression)
    20% * 120
    """

    name = "expression"
    needs = ("tokens", "numbers")
    adds = ("expression",)

    def __call__(self, message: Message) -> Message:
        if mentions_any(message, CUES if message.number_mentions else NUMBERLESS_CUES):
            for segment in message.segments:
                words = Words(message, segment)
                if not CUES.isdisjoint(words.text):
                    with suppress(TooBigError):
                        segment.expression = _expression(algebra_aware(words))
        return message


def _expression(words: Words) -> Expression | None:
    start, stop = core(words)
    asked = read_request(words, start, stop)
    if asked and asked.operands and not is_label(words.typed(start, stop)):
        return asked
    found, at = None, 0
    while at < words.size:
        equations = ARITHMETIC.read("equation", words, at) if "=" in words.text[at : at + 500] else []
        parsed = equations[0] if equations else read_expression(words, at)
        if parsed and _is_arithmetic(words, parsed[0], at, parsed[1]):
            found = parsed[0]
        at = parsed[1] if parsed else at + 1
    return found


def _is_arithmetic(words: Words, expression: Expression, start: int, stop: int) -> bool:
    """Rules out, in running text, "10-15 people", "3/4", "5%" and "double it"."""
    if expression.height < 2 or expression.is_half or WHAT in expression.walk():
        return False
    if expression.operator in ("%", "!", "negative"):
        return expression.height > 2
    operators = {words.text[at] for at in range(start, stop) if words.text[at] in CUES}
    if operators <= {"-", "/", "("}:
        return (" " in words.typed(start, stop) and "/" in operators) or len(operators) > 1 or not operators
    return not operators <= {"over", "than"}

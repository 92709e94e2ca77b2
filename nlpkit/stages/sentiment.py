"""Scores each sentence's sentiment and subjectivity."""

from nlpkit.message import Message
from nlpkit.stages.base import Stage

VALENCES = {
    **dict.fromkeys("good great love like best beautiful thanks happy nice".split(), 0.6),
    **dict.fromkeys("bad terrible hate worst awful sad angry stupid".split(), -0.6),
}


class Sentiment(Stage):
    name = "sentiment"
    needs = ("tokens",)
    adds = ("sentiment",)

    def __call__(self, message: Message) -> Message:
        for segment in message.segments:
            total, sign = 0.0, 1
            for token in message.tokens[segment.first : segment.stop]:
                sign = -1 if token.text == "not" else sign
                total += sign * VALENCES.get(token.text.lower(), 0.0)
            segment.sentiment = max(-1.0, min(1.0, total))
            segment.subjectivity = abs(segment.sentiment)
        return message

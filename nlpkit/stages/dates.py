"""Finds dates."""

from datetime import timedelta

from nlpkit.annotations import DateMention
from nlpkit.message import Message
from nlpkit.stages.base import Stage

DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}


class Dates(Stage):
    name, needs, adds = "dates", ("tokens",), ("dates",)

    def __call__(self, message: Message) -> Message:
        message.date_mentions = [
            DateMention(message.now.date() + timedelta(DAYS[t.text.lower()]), t.start, t.end)
            for t in message.tokens
            if t.text.lower() in DAYS
        ]
        return message

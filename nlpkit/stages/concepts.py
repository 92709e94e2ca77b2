"""Finds the graph's concepts in a message."""

from nlpkit.message import Message
from nlpkit.stages.base import Stage


class Concepts(Stage):
    name = "concepts"
    needs = ("tokens", "tags")
    adds = ("concepts",)

    def __call__(self, message: Message) -> Message:
        return message

"""The rules, replies and topics of a `.ss` script."""

from __future__ import annotations

from dataclasses import dataclass

from nlpkit.script.evaluator import Template, Test
from nlpkit.script.matcher import Pattern
from nlpkit.script.nodes import Node
from nlpkit.script.rules import Rule, fingerprint

DEFAULT_TOPIC, PRE, POST = "random", "__pre__", "__post__"
REUSE_FLAGS, ORDER_FLAGS = ("keep", "exhaust", "reload"), ("random", "ordered")
TOPIC_FLAGS = (*REUSE_FLAGS, *ORDER_FLAGS, "stay", "nostay", "system", "nonsystem")


@dataclass(frozen=True, slots=True)
class Response(Node):
    """One `-` line."""

    template: Template
    written: str
    line: int
    wordings: tuple[str, ...] = ()  # what `%` patterns are matched against
    guards: tuple[Test, ...] = ()
    flags: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Trigger(Rule):
    """A `+` or `?` line and all under it. Its `template` runs whichever response is chosen."""

    responses: tuple[Response, ...] = ()
    flags: tuple[str, ...] = ()
    follows: Pattern | None = None  # its `%` line
    follows_written: str = ""
    twin: int = 0  # how many earlier rules of its file have the same trigger, topic and context

    def key(self, response: Response) -> str:
        """Names a response among those used up. A reworded one is fresh again."""
        return fingerprint(self.id + response.written)

    def place(self, response: Response) -> str:
        """Names a response for follow-ups, which outlast a rewording."""
        return f"{self.id}.{self.twin}.{self.responses.index(response)}"


@dataclass(frozen=True, slots=True)
class Topic(Node):
    name: str
    flags: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    blockers: tuple[Test, ...] = ()

    def merged(self, other: Topic) -> Topic:
        """A topic may be opened in several places."""
        return Topic(
            self.name, self.flags + other.flags, self.keywords + other.keywords, self.blockers + other.blockers
        )


def setting(choices: tuple[str, ...], *flag_lists: tuple[str, ...]) -> str | None:
    """The first of the flags that is one of the choices."""
    return next((flag for flags in flag_lists for flag in flags if flag in choices), None)


def topic_name(written: str) -> str:
    name = written.strip().casefold()
    return {"pre": PRE, "post": POST}.get(name, name)

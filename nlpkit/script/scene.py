"""What the trigger engine and the turn ask of each other."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from enum import IntEnum
from random import Random
from typing import TYPE_CHECKING, Protocol

from nlpkit.message import Message
from nlpkit.state import Records, UserState
from nlpkit.trace import Trace

if TYPE_CHECKING:
    from nlpkit.reasoning.interface import Answer

HEARD = "heard"  # in the state's cache: the analysed sentences of the last two inputs, if the turn parsed them


class Tier(IntEnum):
    """Who may answer, first to last."""

    CONTEXT = 0  # a rejoinder, `%`, a closed topic
    SPECIFIC = 1  # no open wildcard
    REASONERS = 2
    GENERAL = 3
    GAMBIT = 4  # the activation network and topical gambits
    CATCH_ALL = 5


class Scene(Protocol):
    """The turn as a script sees it."""

    user: str
    state: UserState
    shared: Records
    now: datetime
    random: Random
    trace: Trace
    text: str  # the sentence in hand as typed; the whole input when nothing needs it split
    sentences: Sequence[Message]  # all of the input's, when it is split
    sentences_left: int  # how many of them come after the one in hand
    spoken: list[str]  # the replies to those before it
    is_brief: bool  # whether to choose among the shorter replies

    @property
    def message(self) -> Message:
        """`text` analysed. It is parsed on first use, so a script that never asks pays nothing."""

    @property
    def normalized(self) -> Message:
        """`message` if that is already parsed; else `text` split and normalized, with no tags."""

    def analyse(self, text: str) -> Message:
        """Any other text, through the bot's pipeline."""

    def reason(self, text: str) -> str | None:
        """The reasoners' sentence for a redirected input."""

    def consult(self, text: str) -> Answer | None:
        """The built-in reasoners' answer, even for a bot that has none, because its script asks by name."""

    def attach(self, name: str, value: object) -> None:
        """Adds data to the reply, for the channel that shows it."""

    def has_function(self, name: str) -> bool: ...

    def call(self, name: str, *arguments: object) -> object:
        """Calls a plug-in's script function. One that raises is logged and traced, and gives `None`."""

    def say_later(self, text: str, seconds: float) -> None:
        """Adds a delayed line to the reply."""


class Nomination(Protocol):
    """A rule that matched and has not been evaluated."""

    @property
    def tier(self) -> Tier: ...

    @property
    def source(self) -> str:
        """As in `shop.rive:3`."""

    def speak(self) -> str | None:
        """Evaluates the rule. `None` passes the turn on; any string, even an empty one, ends it."""

"""What a bot gives back."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from nlpkit.trace import Trace

FALLBACK = "fallback"


class DelayedLine(NamedTuple):
    """Something that the bot adds after a pause."""

    text: str
    seconds: float


@dataclass(frozen=True, slots=True)
class Reply:
    """What the bot says, and why.

    >>> import nlpkit
    >>> reply = nlpkit.Bot().reply("What is 5 + 10?")
    >>> reply.answer, reply.source
    ('15', 'reasoner:arithmetic')
    """

    text: str
    answer: str | None
    source: str
    trace: Trace = field(default_factory=Trace, repr=False)
    delayed: tuple[DelayedLine, ...] = field(default=(), repr=False)
    extras: dict[str, Any] = field(default_factory=dict, repr=False)  # what scripts and plug-ins attached

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        from nlpkit.cards import card

        answer = [] if self.answer is None else [("answer", self.answer)]
        return card(self.whole_text, [*answer, ("source", self.source), *self.trace])

    @property
    def whole_text(self) -> str:
        """The text and the delayed lines, for a channel that cannot wait."""
        return "\n".join([self.text, *(line.text for line in self.delayed)])

    def to_dict(self) -> dict[str, Any]:
        """Every field as JSON data."""
        return {
            "text": self.text,
            "answer": self.answer,
            "source": self.source,
            "trace": [step._asdict() for step in self.trace],
            "delayed": [line._asdict() for line in self.delayed],
            "extras": self.extras,
        }

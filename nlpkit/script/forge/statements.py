"""What the Forge's AIScript statements do. None prints anything, and one that lacks its value does nothing."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from nlpkit.english.phrasing import swap_person
from nlpkit.script.evaluator import Declined, Frame, Part, Template, Test, render
from nlpkit.script.forge.memories import LARGEST, Memories, SelfMemories, UserMemories, whole_number
from nlpkit.script.forge.plugins import Recalled, leader
from nlpkit.script.templates import COMPARISONS

LIMITS = "limits"  # the script's table of them, by `limits_key`
BARE_PRONOUNS = frozenset("it that this them those these him her".split())


def _rounded_quotient(number: int, divisor: int) -> int:
    """Halves go away from zero."""
    quotient = Fraction(number, divisor)
    return int(quotient + Fraction(1 if quotient > 0 else -1, 2))


OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _rounded_quotient,
    "=": lambda _, number: number,
}


def limits_key(name: str, of_self: bool) -> str:
    return f"{'self' if of_self else 'mem'}-{name}"


@dataclass(frozen=True, slots=True)
class Statement(Part):
    name: str
    of_self: bool
    body: Template

    def render(self, frame: Frame) -> str:
        scene = frame.run.scene
        try:
            text = " ".join(render(self.body, frame).split())
        except Declined as reason:
            if reason.fault:
                raise
            return ""
        if self.of_self:  # what the script says in its own words is nobody's to erase
            source = None if all(isinstance(part, str) for part in self.body) else scene.user
            self.execute(SelfMemories(scene.shared, source), text, frame)
        else:
            self.execute(UserMemories.of(scene.state), text, frame)
        return ""

    def execute(self, held: Memories, text: str, frame: Frame) -> None:
        raise NotImplementedError

    def store_number(self, held: Memories, number: int, frame: Frame) -> None:
        low, high = frame.run.book.table(LIMITS).get(limits_key(self.name, self.of_self), (-LARGEST, LARGEST))
        held.write(self.name, max(low, min(number, high)))

    def spelled_out(self, text: str, frame: Frame) -> str:
        """ "I love it" is about the thing just mentioned, and is not worth keeping when there is none."""
        if text.lower() not in BARE_PRONOUNS or isinstance(self.body[0], str):
            return text
        from nlpkit.script.leading.pronouns import lately_mentioned, referent

        pronoun = {"this": "it", "these": "them"}.get(text.lower(), text.lower())
        mention = referent(pronoun, lately_mentioned(leader(frame).talk))
        return swap_person(mention.main) if mention else ""


@dataclass(frozen=True, slots=True)
class Remember(Statement):
    only: bool = False

    def execute(self, held: Memories, text: str, frame: Frame) -> None:
        text = self.spelled_out(text, frame)
        if held.remember(self.name, text, only=self.only):
            frame.locals[self.name] = text
            frame.run.scene.trace.add("learned", f"{self.name}: {text}")
            if frame.match:
                leader(frame).talk.set("learned", frame.run.scene.state.turns)


@dataclass(frozen=True, slots=True)
class Forget(Statement):
    """With no body, the whole memory."""

    def execute(self, held: Memories, text: str, frame: Frame) -> None:
        held.forget(self.name, self.spelled_out(text, frame) if self.body else None)


@dataclass(frozen=True, slots=True)
class Default(Statement):
    numeric: bool = False
    is_default = True

    def execute(self, held: Memories, text: str, frame: Frame) -> None:
        value = held.read(self.name)
        if not self.numeric:
            if value is None:
                held.remember(self.name, text)
        elif (number := int(text) if value is None else held.number(self.name)) is not None:
            self.store_number(held, number, frame)  # the limits may be new


@dataclass(frozen=True, slots=True)
class Calculate(Statement):
    operation: str = "="

    def execute(self, held: Memories, text: str, frame: Frame) -> None:
        number, operand = held.number(self.name), whole_number(text)
        if number is not None and operand is not None and (operand or self.operation != "/"):
            self.store_number(held, OPERATIONS[self.operation](number, operand), frame)


@dataclass(frozen=True, slots=True)
class MemoryTest(Test):
    """A memory exists, lacks, holds a text, or compares with a number."""

    memory: Recalled
    relation: str = ""
    other: str = ""
    negated: bool = False

    def holds(self, frame: Frame) -> bool:
        values, wanted = self.memory.options(frame), whole_number(self.other)
        if not self.relation:
            return (bool(values) and not (self.memory.numeric and values == ["0"])) != self.negated
        if wanted is None:
            return (self.other.casefold() in map(str.casefold, values)) == (self.relation == "==")
        number = whole_number(values[-1]) if values else 0
        return number is not None and COMPARISONS[self.relation](number, wanted)

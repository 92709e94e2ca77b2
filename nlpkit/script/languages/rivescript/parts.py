"""The template parts that only RiveScript has."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from nlpkit.script.evaluator import Declined, Frame, Part, Template, render
from nlpkit.script.templates import number_in

if TYPE_CHECKING:
    from nlpkit.script.languages.rivescript.language import RiveRun


@dataclass(frozen=True, slots=True)
class Arithmetic(Part):
    """`<add>`, `<sub>`, `<mult>` or `<div>` on a user's variable. Whole numbers divide to a whole number."""

    operation: str
    name: Template
    operand: Template

    def render(self, frame: Frame) -> str:
        name = render(self.name, frame).strip()
        held = frame.run.get("user", name)
        texts = "0" if held in (None, "undefined") else str(held), render(self.operand, frame).strip()
        left, right = map(number_in, texts)
        if left is None or right is None or (self.operation == "div" and right == 0):
            raise Declined(f"cannot <{self.operation}> {texts[0]!r} and {texts[1]!r}")
        if self.operation == "div":
            result = left // right if isinstance(left + right, int) else left / right
        else:
            result = {"add": left + right, "sub": left - right, "mult": left * right}[self.operation]
        frame.run.set("user", name, str(result) if isinstance(result, int) else f"{result:.12g}")
        return ""


@dataclass(frozen=True, slots=True)
class FromArray(Part):
    """`(@name)`: one of the array's items at random."""

    name: str

    def render(self, frame: Frame) -> str:
        items = frame.run.book.table("array replies").get(self.name.lower())
        if not items:
            return f"(@{self.name})"
        frame.run.spend(1)
        return render(frame.run.scene.random.choice(items), Frame(frame.run, frame.match, frame.depth + 1))


@dataclass(frozen=True, slots=True)
class ObjectCall(Part):
    body: Template

    def render(self, frame: Frame) -> str:
        name, *arguments = _split_arguments(render(self.body, frame)) or [""]
        result = cast("RiveRun", frame.run).call_object(name, arguments)
        return "" if result is None else str(result)


@dataclass(frozen=True, slots=True)
class Ok(Part):
    """In the begin block, where the reply to the user's message goes."""

    def render(self, frame: Frame) -> str:
        return cast("RiveRun", frame.run).real_reply()


def _split_arguments(text: str) -> list[str]:
    """At spaces, except between double quotes."""
    pieces = text.split('"')
    if len(pieces) % 2 == 0:
        return text.split()
    return [word for number, piece in enumerate(pieces) for word in ([piece] if number % 2 else piece.split())]

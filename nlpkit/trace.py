"""Why a bot answered as it did."""

from typing import Literal, NamedTuple

StepKind = Literal["rewrite", "learned", "rule", "capture", "redirect", "reasoner", "fact", "declined", "note", "error"]


class Step(NamedTuple):
    kind: StepKind
    detail: str


class Trace(list[Step]):
    """The steps of one turn, in order."""

    def add(self, kind: StepKind, detail: str) -> None:
        self.append(Step(kind, detail))

    def __str__(self) -> str:
        return "\n".join(f"{step.kind:<9}{step.detail}" for step in self)

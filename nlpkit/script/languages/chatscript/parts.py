"""The parts of ChatScript's outputs, and its built-in functions."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from nlpkit.english import inflection
from nlpkit.english.phrasing import swap_person, with_article
from nlpkit.script.evaluator import Declined, Frame, Part, Template, Test, render
from nlpkit.script.language import STEP
from nlpkit.script.languages.chatscript.conditions import run_of
from nlpkit.script.templates import TRANSFORMS, number_in

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: a // b if isinstance(a + b, int) else a / b,
    "%": operator.mod,
}
LARGEST = 10**18
MAX_ROUNDS = 1000
SPACE_BEFORE_MARK = re.compile(r" (?=[.,;:?!]+(?: |$))")

INFLECTIONS: dict[str, Callable[[str], str]] = {
    "participle": inflection.gerund,
    "present_participle": inflection.gerund,
    "past_participle": inflection.participle,
    "past": inflection.past,
    "present3ps": inflection.third_person,
    "plural": inflection.plural,
    "singular": inflection.singular,
    "more": inflection.comparative,
    "most": inflection.superlative,
    "determiner": with_article,
    "infinitive": str,
    "proper": TRANSFORMS["formal"],
    "uppercase": TRANSFORMS["formal"],
    "allupper": str.upper,
    "lowercase": str.lower,
}


def emit(template: Template, frame: Frame) -> str:
    """Renders up to an `^end`."""
    text, saying = "", run_of(frame).saying[-1]
    for part in template:
        if saying.ended:
            break
        text += part if isinstance(part, str) else part.render(frame)
    return text


def tidy(text: str) -> str:
    """Authors put a space between a capture and the mark after it."""
    return "\n".join([SPACE_BEFORE_MARK.sub("", " ".join(line.split())) for line in text.strip().split("\n")])


@dataclass(frozen=True, slots=True)
class Option(Part):
    body: Template
    guard: Test | None = None
    letter: str = ""  # the rejoinders that it selects

    def render(self, frame: Frame) -> str:
        if self.letter:
            run_of(frame).saying[-1].letter = self.letter
        return emit(self.body, frame)


@dataclass(frozen=True, slots=True)
class Options(Part):
    """`[a] [b]`: one at random of those allowed, and not said lately if there is another."""

    options: tuple[Option, ...]

    def render(self, frame: Frame) -> str:
        run = run_of(frame)
        allowed = [option for option in self.options if option.guard is None or option.guard.holds(frame)]
        run.scene.random.shuffle(allowed)
        fresh = (option for option in allowed if not run.is_repeat(_constant(option.body)))
        return next(fresh, allowed[0]).render(frame) if allowed else ""


def _constant(template: Template) -> str:
    return tidy(template[0]) if len(template) == 1 and isinstance(template[0], str) else ""


@dataclass(frozen=True, slots=True)
class Block(Part):
    """A branch of an `if`, a macro's body, or a `loop` with its number of rounds."""

    body: Template
    rounds: Template = ("1",)

    def render(self, frame: Frame) -> str:
        texts = []
        for _ in range(min(int(number_in(render(self.rounds, frame)) or 0), MAX_ROUNDS)):
            texts.append(emit(self.body, frame))
            frame.run.spend(STEP + len(texts[-1]))
        return " ".join(texts)


@dataclass(frozen=True, slots=True)
class Computation(Part):
    """An unset variable counts as zero."""

    left: Template
    operation: str
    right: Template

    def render(self, frame: Frame) -> str:
        sides = [render(side, frame) or "0" for side in (self.left, self.right)]
        left, right = map(number_in, sides)
        if left is None or right is None or (right == 0 and self.operation in "/%"):
            raise Declined(f"cannot work out {f' {self.operation} '.join(sides)}", fault=False)
        result = max(-LARGEST, min(ARITHMETIC[self.operation](left, right), LARGEST))
        return str(result if isinstance(result, int) else round(result, 6))


@dataclass(frozen=True, slots=True)
class ChatCall(Part):
    name: str
    arguments: tuple[Template, ...] = ()

    def render(self, frame: Frame) -> str:
        arguments = [render(argument, frame) for argument in self.arguments]
        if self.name.casefold() in FUNCTIONS and not frame.run.scene.has_function(self.name):
            result = FUNCTIONS[self.name.casefold()](frame, *arguments)
        else:
            result = frame.run.call(self.name, arguments)
        return "" if result is None or result is False else str(result)


def topic_name(written: str) -> str:
    return written.removeprefix("~").replace(" ", "_").casefold()


def _inflected(frame: Frame, word_class: str, word: str, form: str = "infinitive") -> str:
    inflect = INFLECTIONS.get(form.casefold().replace(" ", "_"))
    if inflect is None:
        raise Declined(f"^pos has no form {form!r}; the forms are {', '.join(INFLECTIONS)}")
    return inflect(word) if word else ""


def _fail(frame: Frame, scope: str = "rule") -> None:
    run_of(frame).end(scope.casefold())
    raise Declined("the rule fails itself", fault=False)


def _leave(frame: Frame, *, for_good: bool) -> None:
    run = run_of(frame)
    topic = run.saying[-1].rule.topic
    if for_good:
        run.talk.drop(topic)
    elif run.talk.get("topic") == topic:
        run.talk.pop("topic")
    run.end("topic")


FUNCTIONS: dict[str, Callable[..., object]] = {
    "reuse": lambda frame, label, flag="": run_of(frame).reuse(label, frame),
    "respond": lambda frame, topic: run_of(frame).respond(topic_name(topic), frame),
    "gambit": lambda frame, topic="": run_of(frame).gambit(topic_name(topic), frame),
    "refine": lambda frame: run_of(frame).refine(frame),
    "retry": lambda frame, scope="rule": run_of(frame).retry(frame),
    "end": lambda frame, scope="rule": run_of(frame).end(scope.casefold()),
    "fail": _fail,
    "stdexit": lambda frame: _leave(frame, for_good=True),
    "stdend": lambda frame: _leave(frame, for_good=False),
    "context": lambda frame, name: run_of(frame).set_context(name),
    "addcontext": lambda frame, topic, name: run_of(frame).set_context(name),
    "pos": _inflected,
    "swap": lambda frame, text: swap_person(text),
    "pick": lambda frame, concept: run_of(frame).pick(topic_name(concept)),
    "join": lambda frame, a="", b="", c="", d="", e="", f="": a + b + c + d + e + f,
    "length": lambda frame, text: len(text),
    "compute": lambda frame, left, operation, right: (
        Computation((left,), operation, (right,)).render(frame) if operation in ARITHMETIC else None
    ),
}
# These say how the rule is treated, and are settled when it is read.
FLAGS = {"keep": "keep", "noerase": "keep", "repeat": "repeat", "stale": "stale"}

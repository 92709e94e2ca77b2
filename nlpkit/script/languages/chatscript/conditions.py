"""The values that ChatScript's patterns and outputs can name, and the tests on them."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from nlpkit.script.book import Script, read_count
from nlpkit.script.diagnostics import Malformed, nearest
from nlpkit.script.evaluator import Frame, Part, Template, Test, render
from nlpkit.script.languages.chatscript.model import Unsupported
from nlpkit.script.languages.chatscript.words import canonical
from nlpkit.script.sentences import MessageWords, is_tagged, word_tokens
from nlpkit.script.templates import Captured, Compare, Transform, Variable

if TYPE_CHECKING:
    from nlpkit.script.languages.chatscript.run import ChatRun

VARIABLE = r"\$(\$|_)?([^\W\d_]\w*(?:-\w+)*)"
SCOPES = {"": "user", "$": "temporary", "_": "local"}
OPERAND = re.compile(rf"{VARIABLE}|('?)_(\d+)|%(\w+)")
COMPARISON = re.compile(r"(.+?)\s*(==|!=|<=|>=|=|<|>|!?\?)\s*(.*)")


def run_of(frame: Frame) -> ChatRun:
    return cast("ChatRun", frame.run)


def _tense(run: ChatRun) -> str:
    tokens = run.analysed(run.words.message).tokens
    if any(token.tag == "MD" and token.lemma in ("will", "shall") for token in tokens):
        return "future"
    return "past" if any(token.tag == "VBD" for token in tokens) else "present"


SYSTEM_VALUES: dict[str, Callable[[ChatRun], object]] = {
    "length": lambda run: len(run.words.forms),
    "tense": _tense,
    "question": lambda run: "1" * run.asks(),
    "exclamation": lambda run: "1" * run.words.message.raw.rstrip().endswith("!"),
    "more": lambda run: "1" * bool(run.scene.sentences_left),
    "originalsentence": lambda run: run.words.message.raw,
    "input": lambda run: run.scene.state.turns + bool(run.scene.sentences),
    "userfirstline": lambda run: run.talk.get("first turn", 0) + 1,
    "response": lambda run: len(run.scene.spoken),
    "lastoutput": lambda run: "".join(exchange.replied for exchange in run.talk.recent(1)),
    "topic": lambda run: f"~{topic}" if (topic := run.talk.get("topic")) else "",
    "bot": lambda run: run.get("bot", "name") or "",
    "rand": lambda run: run.scene.random.randint(1, 100),
    "time": lambda run: f"{run.scene.now:%H:%M}",
    "hour": lambda run: run.scene.now.hour,
    "minute": lambda run: run.scene.now.minute,
    "day": lambda run: f"{run.scene.now:%A}",
    "date": lambda run: run.scene.now.day,
    "month": lambda run: run.scene.now.month,
    "monthname": lambda run: f"{run.scene.now:%B}",
    "year": lambda run: run.scene.now.year,
}


@dataclass(frozen=True, slots=True)
class SystemValue(Part):
    name: str

    def render(self, frame: Frame) -> str:
        return str(SYSTEM_VALUES[self.name](run_of(frame)))


@dataclass(frozen=True, slots=True)
class CanonicalCapture(Part):
    slot: int

    def render(self, frame: Frame) -> str:
        span = frame.match.captures[0].get(self.slot) if frame.match else None
        if span is None or not isinstance(span.words, MessageWords):
            return ""
        tokens = span.words.tokens
        if not is_tagged(span.words.message):
            tokens = word_tokens(run_of(frame).analysed(span.words.message))
        return " ".join(map(canonical, tokens[span.start : span.end]))


@dataclass(frozen=True, slots=True)
class Combined(Test):
    """All of the tests, or any; or, negated, not that."""

    tests: tuple[Test, ...]
    any_of: bool = False
    negated: bool = False

    def holds(self, frame: Frame) -> bool:
        return (any if self.any_of else all)(test.holds(frame) for test in self.tests) != self.negated


@dataclass(frozen=True, slots=True)
class Belongs(Test):
    """A value is a member of the concept; or, with no concept, is in the sentence."""

    body: Template
    concept: str

    def holds(self, frame: Frame) -> bool:
        run = run_of(frame)
        words = run.view(render(self.body, frame))
        if self.concept:
            return bool(words.forms) and (self.concept, len(words.forms)) in words.marks(0)
        return bool(words.forms) and f" {' '.join(words.forms)} " in f" {' '.join(run.words.forms)} "


def negation(test: Test) -> Test:
    return Combined((test,), negated=True)


def is_set(body: Template) -> Test:
    return Compare(body, "!=", ("",))


IS_QUESTION = is_set((SystemValue("question"),))
IS_STATEMENT = negation(IS_QUESTION)


def operand(written: str) -> Template:
    """A variable, a capture, a system value, or else the text itself."""
    found = OPERAND.fullmatch(written)
    if not found:
        return ("" if written.lower() == "null" else written.strip('"').replace("_", " "),)
    if found[2]:
        return (Variable((found[2].casefold(),), SCOPES[found[1] or ""]),)
    if found[4]:
        return ((Captured if found[3] else CanonicalCapture)(read_count(found[4])),)
    if (name := found[5].lower()) not in SYSTEM_VALUES:
        raise Unsupported(f"the system variable %{name} is not supported", nearest(name, SYSTEM_VALUES, ""))
    return (SystemValue(name),)


def read_test(written: str, script: Script) -> Test:
    """Such as `$pet`, `!$pet`, `$pet=no`, `_0>5` or `_0?~meat`. Texts are compared in any letter case."""
    if written.startswith("!"):
        return negation(read_test(written[1:].lstrip("! "), script))
    if not (found := COMPARISON.fullmatch(written)):
        return is_set(operand(written))
    left, relation, right = operand(found[1]), found[2], found[3]
    if relation.endswith("?"):
        if right:
            script.refer("concept", right.lstrip("~").casefold())
        test: Test = Belongs(left, right.lstrip("~").casefold())
        return test if relation == "?" else negation(test)
    if not right:
        raise Malformed(f"the comparison {written!r} has no right side", "write it with no spaces, as in $pet=no")
    if relation in ("=", "==", "!="):
        return Compare(
            (Transform("lowercase", left),), relation.rjust(2, "="), (Transform("lowercase", operand(right)),)
        )
    return Compare(left, relation, operand(right), "0")

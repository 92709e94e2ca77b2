"""Compiles the statements of one `.top` file to rules, topics and concepts."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from nlpkit.script.book import Script
from nlpkit.script.concepts import read_members
from nlpkit.script.diagnostics import Malformed, nearest
from nlpkit.script.evaluator import Test
from nlpkit.script.keywords import SKIP
from nlpkit.script.languages.chatscript.conditions import IS_QUESTION, IS_STATEMENT
from nlpkit.script.languages.chatscript.model import TOPIC_FLAGS, ChatRule, ChatTopic, Declaration, Macro, Unsupported
from nlpkit.script.languages.chatscript.outputs import OutputReader, wordings
from nlpkit.script.languages.chatscript.patterns import PatternReader
from nlpkit.script.languages.chatscript.statements import LEFT_OUT, MACROS, SAMPLE, Expander, read_macro
from nlpkit.script.leading.model import GAMBIT, LOOSE, REJOINDER, RESPONDER, Sample, read_sample
from nlpkit.script.matcher import Pattern
from nlpkit.script.patterns import natural_tier
from nlpkit.script.rules import fingerprint
from nlpkit.script.scene import Tier

KINDS = {"t": GAMBIT, "r": GAMBIT, "s": RESPONDER, "?": RESPONDER, "u": RESPONDER}
KINDS |= dict.fromkeys("abcdefghijklmnopq", REJOINDER)
GUARDS = {"s": (IS_STATEMENT,), "?": (IS_QUESTION,)}
FLAG_SPELLINGS = {"noerase": "keep"}
IGNORED_FLAGS = ("erase", "stay", "norandom", "norepeat", "user", "normal", "priority", "deprioritize", "share", "safe")

LISTING = re.compile(r"~([\w-]+)\s*([^(\[]*)[(\[](.*)[)\]]")
LABEL = re.compile(r"([\w.-]*)\s*(?=\()")
GAMBIT_LABEL = re.compile(r"(\w[A-Z\d_.-]+(?<![.-])|\w+(?=\s*\(\s*[)!$%])|)\s*(?=\()")


class Open(NamedTuple):
    """A rule that later rejoinders may belong to; `None` when it was left out."""

    rule: ChatRule | None
    level: str
    letters: list[str]


class Reader:
    def __init__(self, cut: Script, patterns: dict[str, Macro], outputs: dict[str, Macro]) -> None:
        """`cut` is the file as statements. The tables of macros are shared by all files."""
        self.statements = [node for node in cut.declarations if isinstance(node, Declaration)]
        self.script = Script(cut.name, diagnostics=list(cut.diagnostics))
        self.pattern_macros, self.output_macros = patterns, outputs
        self.topic: ChatTopic | None = ChatTopic(LOOSE)  # `None` within one that is left out
        self.open: list[Open] = []
        self.samples: list[Sample] = []
        self.ids: Counter[tuple[str, str, str]] = Counter()

    def read_macros(self) -> None:
        for statement in self.statements:
            if statement.head in MACROS:
                with self.script.reading(statement.line):
                    name, macro = read_macro(statement)
                    if statement.head != "outputmacro":
                        self.pattern_macros[name] = macro
                    if statement.head != "patternmacro":
                        self.output_macros[name] = macro

    def read(self) -> Script:
        for statement in self.statements:
            with self.script.reading(statement.line):
                try:
                    self.statement(statement.head, statement.text)
                except Unsupported as fault:
                    self.script.report("warning", f"{fault.cause}, so this is left out", fault.fix)
        return self.script

    def statement(self, head: str, text: str) -> None:
        if head in KINDS:
            self.rule(head, text)
        elif head == SAMPLE:
            self.samples.append(read_sample(text, self.script.line))
        elif head == "topic":
            self.open_topic(text)
        elif head == "concept":
            name, _, members = self.listing(text, 'concept: ~pets (dog cat "guinea pig")')
            self.script.define("concepts", name, members)
        elif head in LEFT_OUT:
            raise Unsupported(f"{head}: is not supported")
        elif head not in (*MACROS, "describe"):
            raise Malformed(f"there is no rule type {head}:", "use t: r: s: ?: u: or a rejoinder from a: to q:")

    def listing(self, text: str, spelling: str) -> tuple[str, list[str], tuple[str, ...]]:
        if not (found := LISTING.fullmatch(text)):
            raise Malformed(f"this is not a {spelling.partition(':')[0]}", f"write it as {spelling}")
        return found[1].casefold(), found[2].casefold().split(), read_members(found[3], self.script)

    def open_topic(self, text: str) -> None:
        self.topic, self.open = None, []
        name, written, keywords = self.listing(text, "topic: ~pets keep (dog cat)")
        flags = [FLAG_SPELLINGS.get(flag, flag) for flag in written if flag not in IGNORED_FLAGS and "=" not in flag]
        for flag in flags:
            if flag not in TOPIC_FLAGS:
                raise Malformed(
                    f"a topic has no flag {flag!r}", nearest(flag, TOPIC_FLAGS, f"use {', '.join(TOPIC_FLAGS)}")
                )
        if "system" in flags and "control" in name.split("_"):
            raise Unsupported("a control script is not supported: the turn is not a script")
        self.topic = ChatTopic(name, tuple(flags), keywords)
        self.script.declarations.append(self.topic)

    def rule(self, head: str, text: str) -> None:
        samples, self.samples = tuple(self.samples), []
        if self.topic is None:
            return
        kind = KINDS[head]
        parent = self.parent(head) if kind == REJOINDER else None
        if kind != REJOINDER:
            self.open = []
        self.open.append(Open(None, head if kind == REJOINDER else "", []))
        label, written, pattern, tests, text = self.heading(text, kind)
        output = OutputReader(text, self.script, Expander(self.output_macros), self.topic.name)
        template = output.template()
        if kind == REJOINDER and parent is None:
            return
        trigger = f"{head}: {(label or text) if kind == GAMBIT else written}"
        context = f"after {parent.place(head)}" if parent else ""
        identity = self.topic.name, trigger, context
        self.ids[identity] += 1
        rule = ChatRule(
            *(pattern, template, trigger, self.script.name, self.script.line),
            tier=Tier.GAMBIT if kind == GAMBIT else min(natural_tier(pattern), Tier.GENERAL),
            context=context,
            topic=self.topic.name,
            guards=(*GUARDS.get(head, ()), *tests),
            kind=kind,
            flags=(*output.flags, *_inherited(self.topic, kind), *["story"] * (head == "r")),
            twin=self.ids[identity] - 1,
            label=label.casefold(),
            parent=parent.place(head) if parent else "",
            samples=samples,
            key=fingerprint("\n".join((*identity, text))),
            letter=chr(ord(head) + 1) if kind == REJOINDER else "a",
            wordings=wordings(template),
        )
        self.open[-1] = Open(rule, self.open[-1].level, output.letters)
        self.script.rules.append(rule)

    def parent(self, letter: str) -> ChatRule | None:
        """The rule with a choice that names the letter, else the nearest of a lower level."""
        if not self.open:
            raise Malformed("the rejoinder has no rule above it", "put a t:, s:, ?: or u: rule first")
        lower = [at for at, above in enumerate(self.open) if above.level < letter]
        at = next((at for at in reversed(lower) if letter in self.open[at].letters), lower[-1])
        del self.open[at + 1 :]
        return self.open[at].rule

    def heading(self, text: str, kind: str) -> tuple[str, str, Pattern, tuple[Test, ...], str]:
        """A rule's label, its pattern as written and as compiled, its tests, and the text that follows."""
        label = (GAMBIT_LABEL if kind == GAMBIT else LABEL).match(text)
        if label is None or (kind == GAMBIT and label[1].casefold() in ("stale", *self.output_macros)):
            if kind != GAMBIT:
                raise Malformed("the rule has no pattern", "put one in brackets, or () to match anything")
            return "", "", (SKIP,), (), text
        reader = PatternReader(text[label.end() :], self.script, Expander(self.pattern_macros))
        pattern, tests = reader.read()
        return label[1], reader.text[: reader.at], pattern, tests, reader.text[reader.at :].strip()


def _inherited(topic: ChatTopic, kind: str) -> list[str]:
    """A topic that keeps its responders still tells its story once."""
    keeps = kind == REJOINDER or (kind == RESPONDER and ("keep" in topic.flags or "system" in topic.flags))
    return ["keep"] * keeps + ["repeat"] * ("repeat" in topic.flags)

"""Reads the pattern of a `+`, `?` or `%` line."""

from __future__ import annotations

import re
from collections.abc import Callable

from nlpkit.script.book import Script, check_length
from nlpkit.script.diagnostics import Malformed, nearest
from nlpkit.script.languages.superscript.cursor import Cursor
from nlpkit.script.languages.superscript.parts import WORD_CLASSES, WordClass
from nlpkit.script.matcher import Element, Pattern
from nlpkit.script.patterns import Capture, Choice, Gap, Member, Rendered
from nlpkit.script.sentences import readings
from nlpkit.script.templates import Earlier

CLASSES = ("name", *WORD_CLASSES)
PLAIN = re.compile(r"\\(.)|([^\\*()\[\]|~<]+|.)", re.DOTALL)


class TriggerReader(Cursor):
    """Only what stands outside all brackets is captured."""

    def __init__(self, text: str, script: Script) -> None:
        super().__init__(text, script)
        self.slots = 0

    def read(self) -> Pattern:
        pattern = self.sequence()
        if not self.done:
            mark = self.text[self.at]
            fix = "put the choice in brackets, as in (a|b)" if mark == "|" else f"write \\{mark} for the character"
            raise Malformed(f"{mark!r} has no opening bracket", fix)
        return pattern

    def sequence(self) -> Pattern:
        pattern: list[str | Element] = []
        text = ""
        while not self.done and not self.sees(")", "]", "|"):
            if element := self.element():
                pattern += [*self.words(text), element]
                text = ""
            elif plain := self.take(PLAIN):
                text += plain[1] or plain[2]
        pattern += self.words(text)
        check_length(pattern)
        return tuple(pattern)

    def element(self) -> Element | None:
        for token, build in ELEMENTS:
            if found := self.take(token):
                return build(self, found)
        return None

    def words(self, text: str) -> Pattern:
        if not text.strip():
            return ()
        spellings = readings(text)
        for form in spellings[0]:
            if not form[0].isalnum():
                self.script.define("emoji", form, "")
        return spellings[0] if len(spellings) == 1 else (Choice(tuple(spellings)),)

    def slot(self) -> int | None:
        if self.depth:
            return None
        self.slots += 1
        return self.slots

    def captured(self, element: Element) -> Element:
        slot = self.slot()
        return Capture((element,), slot) if slot else element

    def gap(self, least: int, most: int | None) -> Element:
        if most is not None and least > most:
            raise Malformed(f"the range {least}-{most} is backwards", f"write *({most}-{least})")
        return Gap(least, self.slot(), most=most, greedy=True)

    def options(self, opening: str, closing: str) -> tuple[Pattern, ...]:
        self.open()
        options = [self.sequence()]
        while self.skip("|"):
            options.append(self.sequence())
        self.close(closing, opening)
        return tuple(options)

    def concept(self, found: re.Match[str]) -> Element:
        self.script.refer("concept", found[1].casefold())
        return self.captured(Member(found[1].casefold()))

    def tag(self, found: re.Match[str]) -> Element:
        name, number = found[1].lower(), int(found[2] or 1)
        if name in ("input", "reply"):
            return Rendered((Earlier(name == "input", number, "undefined"),))
        if name.removesuffix("s") not in CLASSES:
            fix = nearest(name, (*CLASSES, "input", "reply"), "write \\< for the character")
            raise Malformed(f"a trigger cannot hold <{name}>", fix)
        return self.captured(WordClass(name.removesuffix("s"), 0 if name.endswith("s") else number))


Build = Callable[[TriggerReader, re.Match[str]], Element]
_SPELLINGS: dict[str, Build] = {
    r"\(\s*\*\s*\)": lambda reader, found: reader.gap(0, None),
    r"\*\(\s*(\d+)\s*[-,]\s*(\d+)\s*\)": lambda reader, found: reader.gap(int(found[1]), int(found[2])),
    r"\*(\d+)|\*\((\d+)\)": lambda reader, found: reader.gap(*[int(found[1] or found[2])] * 2),
    r"\*~(\d+)": lambda reader, found: reader.gap(0, int(found[1])),
    r"\[\s*\*\s*\]|\*": lambda reader, found: Gap(greedy=True),
    r"\(": lambda reader, found: reader.captured(Choice(reader.options("(", ")"))),
    r"\[": lambda reader, found: Choice((*reader.options("[", "]"), ())),
    r"~([^\W\d]\w*)": TriggerReader.concept,
    r"<([A-Za-z]+)(\d*)>": TriggerReader.tag,
}
ELEMENTS = [(re.compile(spelling), build) for spelling, build in _SPELLINGS.items()]

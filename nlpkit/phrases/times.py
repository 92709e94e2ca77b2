"""The grammar of lengths of time and times of day."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import time
from fractions import Fraction

from nlpkit.phrases.calendar import DAY, SPANS, Duration
from nlpkit.phrases.grammar import DIGITS, Grammar, Reading, starting, synonyms, table
from nlpkit.phrases.number_words import CARDINALS
from nlpkit.phrases.numbers import amount, cardinal
from nlpkit.phrases.words import Words

NOON = DAY // 2
DIGITAL = re.compile(r"(\d\d?)(?:[:.](\d\d)(?::(\d\d))?)?")
SHORT_NAMES = {"sec": "second", "min": "minute", "hr": "hour", "wk": "week", "yr": "year"}
SPAN_NAMES = {
    name + ending: SPANS[SHORT_NAMES.get(name, name)] for name in (*SPANS, *SHORT_NAMES) for ending in ("", "s")
} | {"centuries": SPANS["century"]}


@dataclass(frozen=True, slots=True)
class ClockTime:
    """Seconds since midnight. `certain` is false when nothing tells the morning from the afternoon."""

    seconds: int
    certain: bool = True

    def within(self, half: str | None) -> ClockTime:
        """Settled by "am", "pm" or "night"; with no hint, 1 to 6 are taken for the afternoon."""
        if self.certain:
            return self
        seconds = self.seconds % NOON
        later = {"am": False, "pm": True, "night": seconds >= 5 * 3600, None: seconds < 7 * 3600}[half]
        return ClockTime(seconds + NOON * later)

    def as_time(self) -> time:
        return time(self.seconds // 3600, self.seconds // 60 % 60, self.seconds % 60)


@starting(DIGITS, *CARDINALS)
def _face(words: Words, at: int) -> list[Reading]:
    """ "5", "5:30", "17:30", "five" and "five thirty"."""
    if digital := DIGITAL.fullmatch(words.text[at]):
        hour, minute, second = (int(part or 0) for part in digital.groups())
        certain = hour > 12 or (digital[1][0] == "0" and words.text[at + 1] != "pm")
        valid = hour < 24 and minute < 60 and second < 60
        return [(ClockTime(hour * 3600 + minute * 60 + second, certain), at + 1)] if valid else []
    hour = CARDINALS.get(words.text[at], 0)
    if not 0 < hour <= 12:
        return []
    padded = words.text[at + 1] in ("oh", "o")
    minutes = cardinal(words, at + 1 + (padded or words.text[at + 1] == "-"))
    return [
        *((ClockTime(hour * 3600 + m * 60, False), stop) for m, stop in minutes if (m < 10) == padded and m < 60),
        (ClockTime(hour * 3600, False), at + 1),
    ]


@starting(DIGITS)
def _digital(words: Words, at: int) -> list[Reading]:
    return _face(words, at) if ":" in words.text[at] else []


TIMES = Grammar(
    amount=amount,
    cardinal=cardinal,
    face=_face,
    digital=_digital,
    span=table(SPAN_NAMES),
    noon=table({"noon": NOON, "midday": NOON, "midnight": 0}),
    direction=table({"past": 1, "after": 1, "to": -1, "till": -1, "before": -1}),
    half=synonyms({"am": "am | in the morning", "pm": "pm | in the afternoon | in the evening", "night": "at night"}),
)


@TIMES.rule(
    "length",
    "(<amount> [[of] (a|an)|-] | a | an) <span>",
    "[a] <amount> [of] (a|an) <span>",
)
def _length(span: Duration, amount: int | Fraction = 1) -> Duration:
    return span * amount


@TIMES.rule("length", "(<amount> | a | an) <span> and a half")
def _and_a_half(span: Duration, amount: int | Fraction = 1) -> Duration:
    return span * (amount + Fraction(1, 2))


@TIMES.rule("duration", "<first:length> [[,] [and] <second:length> [[,] [and] <third:length>]]")
def _duration(first: Duration, second: Duration | None = None, third: Duration | None = None) -> Duration:
    return first + (second or Duration()) + (third or Duration())


@TIMES.rule("dial", "<face>")
def _plain(face: ClockTime) -> ClockTime:
    return face


@TIMES.rule("dial", "<spoken>")
def _spoken_dial(spoken: ClockTime) -> ClockTime:
    return spoken


@TIMES.rule("spoken", "<face> o'clock")
def _on_the_hour(face: ClockTime) -> ClockTime:
    return face


@TIMES.rule("spoken", "half past <face> [o'clock]")
def _half_past(face: ClockTime) -> ClockTime | None:
    return _minutes_from(30, 1, face)


@TIMES.rule("spoken", "[a] quarter <direction> <face> [o'clock]")
def _quarter(direction: int, face: ClockTime) -> ClockTime | None:
    return _minutes_from(15, direction, face)


@TIMES.rule("spoken", "<minutes:cardinal> [minutes] past <face> [o'clock]")
def _minutes_past(minutes: int, face: ClockTime) -> ClockTime | None:
    return _minutes_from(minutes, 1, face)


@TIMES.rule("spoken", "<minutes:cardinal> minutes to <face> [o'clock]")
def _minutes_to(minutes: int, face: ClockTime) -> ClockTime | None:
    return _minutes_from(minutes, -1, face)


def _minutes_from(minutes: int, direction: int, hour: ClockTime) -> ClockTime | None:
    fits = minutes < 60 and hour.seconds % 3600 == 0
    return ClockTime((hour.seconds + direction * minutes * 60) % DAY, hour.certain) if fits else None


@TIMES.rule("time", "<dial> <half>", "<dial:spoken>", "<dial:digital>")
def _time(dial: ClockTime, half: str | None = None) -> ClockTime:
    """A time that is one by its form alone. `dial` reads a bare "5" too."""
    return dial.within(half) if half else dial


@TIMES.rule("time", "[<hour:cardinal>] <noon>")
def _noon(noon: int, hour: int = 12) -> ClockTime | None:
    return ClockTime(noon) if hour == 12 else None

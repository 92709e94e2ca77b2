"""How long lies between two moments."""

from __future__ import annotations

from datetime import datetime, timedelta
from fractions import Fraction

from nlpkit.english.inflection import plural
from nlpkit.english.phrasing import join_list
from nlpkit.expression import format_number
from nlpkit.phrases.calendar import DAY, SPANS, Duration, shifted
from nlpkit.phrases.dates import DATES
from nlpkit.phrases.grammar import Grammar, Reading
from nlpkit.phrases.times import NOON, TIMES
from nlpkit.phrases.words import Words
from nlpkit.reasoning.clock.moments import CLOCK, DATED, MOMENTS, Moment
from nlpkit.reasoning.interface import Answer


def _placed(words: Words, at: int) -> list[Reading]:
    """A moment as its span, since it has to be read again from the other moment's point of view."""
    return [((at, stop), stop) for _, stop in MOMENTS.read("moment", words, at)]


INTERVALS = Grammar(loose=True, placed=_placed, span=TIMES.readers["span"])
rule = INTERVALS.rule
HOW_LONG = (
    "(how many [more] <span> | how long | how much time)"
    " [is it|is there|are there|were there|are|is|do (i|we) have|pass|passed] [left|to go|remain]"
)


def _reread(words: Words, placed: tuple[int, int], now: datetime, past: bool) -> Moment:
    """A moment read again, as seen from `now` unless it is one like "tomorrow"."""
    is_absolute = DATES.read("dated", words, placed[0]) or DATES.readers["weekday"](words, placed[0])
    readings = MOMENTS.read("moment", words.seen_from(now if is_absolute else words.now, past), placed[0])
    moment: Moment = next(m for m, stop in readings + MOMENTS.read("moment", words, placed[0]) if stop == placed[1])
    return moment


@rule("question", f"{HOW_LONG} (until|till|til|to|before) <placed>")
def _until(words: Words, now: Moment, placed: tuple[int, int], span: Duration | None = None) -> Answer | None:
    return _length(now, _reread(words, placed, now.at, past=False), span)


@rule(
    "question",
    "(how many <span> | how long) [has it been|is it|have passed|have gone by|have there been] since <placed>",
    "(how many <span> | how long) ago was <placed>",
)
def _since(words: Words, now: Moment, placed: tuple[int, int], span: Duration | None = None) -> Answer | None:
    return _length(_reread(words, placed, now.at, past=True), now, span)


@rule(
    "question",
    f"{HOW_LONG} (between <first:placed> and | from <first:placed> (to|until|till)) <second:placed>",
)
def _between(
    words: Words, first: tuple[int, int], second: tuple[int, int], span: Duration | None = None
) -> Answer | None:
    start = _reread(words, first, words.now.replace(month=1, day=1), past=False)
    end = _reread(words, second, start.at, past=False)
    start = _reread(words, first, end.at, past=True)
    return _length(start, end, span) or _length(end, start, span)


@rule("question", f"{HOW_LONG} (in|of) (the|this) <whole:span>")
def _left(words: Words, now: Moment, whole: Duration, span: Duration | None = None) -> Answer | None:
    if {"left", "remain", "more"}.isdisjoint(words.text) or whole.months not in (1, 12):
        return None
    start = shifted(now.at.replace(day=1, month=now.at.month if whole.months == 1 else 1), whole)
    return _length(now, Moment(start - timedelta(1), DATED), span) if start else None


def _seconds(start: Moment, end: Moment, in_days: bool) -> int:
    """The time from one moment to another. Clock times with no date wrap around."""
    known = start.known & end.known
    if in_days:
        return (end.at.date() - start.at.date()).days * DAY
    first, last = (moment.at.replace(second=0, microsecond=0, tzinfo=None) for moment in (start, end))
    seconds = int((last - first).total_seconds())
    return seconds % (DAY if "half" in known else NOON) if known <= CLOCK else seconds


def _length(start: Moment, end: Moment, span: Duration | None) -> Answer | None:
    known = start.known & end.known
    in_days = "time" not in known and (span is None or not 0 < span.seconds < DAY)
    if not known & {"time", "date", "weekday"} or (seconds := _seconds(start, end, in_days)) < 0:
        return None
    if span is None:
        return Answer(f"That is {_spelled(seconds)}.", _spelled(seconds))
    if span.months:
        months = (end.at.year - start.at.year) * 12 + end.at.month - start.at.month - (end.at.day < start.at.day)
        count = months // span.months
        return Answer(f"That is {count} full {_name(span, count)}.", str(count)) if "date" in known else None
    exact = Fraction(seconds, span.seconds)
    if exact.denominator in (1, 2, 4):
        return Answer(f"That is {format_number(exact)} {_name(span, exact)}.", format_number(exact))
    said = f"{int(exact)} {_name(span, int(exact))} and " * (exact > 1) + _spelled(int(seconds % span.seconds))
    return Answer(f"That is {said}.", said)


def _name(span: Duration, count: int | Fraction) -> str:
    name = next(name for name in SPANS if SPANS[name] == span)
    return name if count == 1 else plural(name)


def _spelled(seconds: int) -> str:
    parts = []
    for name in ("day", "hour", "minute"):
        count, seconds = divmod(seconds, int(SPANS[name].seconds))
        parts += [f"{count} {_name(SPANS[name], count)}"] * bool(count)
    return join_list(parts) or "no time at all"

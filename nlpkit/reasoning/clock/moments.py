"""The moments that a question can name, and what is known of each."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date, datetime, time

from nlpkit.phrases.calendar import DAY, Duration, shifted
from nlpkit.phrases.dates import DATES
from nlpkit.phrases.grammar import Grammar, synonyms
from nlpkit.phrases.times import TIMES, ClockTime
from nlpkit.phrases.words import Words

CLOCK = frozenset({"time", "half"})
DATED = frozenset({"weekday", "date", "month", "year"})
EVERYTHING = CLOCK | DATED


@dataclass(frozen=True, slots=True)
class Moment:
    """A point in time, and which parts of it are known. "Half" is whether it is before or after noon."""

    at: datetime
    known: frozenset[str] = EVERYTHING


MOMENTS = Grammar(
    span=TIMES.readers["span"],
    sign=synonyms({1: "plus | + | later", -1: "minus | - | earlier"}),
    **{name: DATES.readers[name] for name in ("when", "time", "dial", "duration", "direction", "step")},
)
rule = MOMENTS.rule


@rule("moment", "[right] now | currently | at the moment | at present | here")
def _now(words: Words) -> Moment:
    return Moment(words.now)


@rule("moment", "<time>")
def _time_today(words: Words, time: ClockTime) -> Moment:
    return Moment(datetime.combine(words.now, time.as_time()), CLOCK if time.certain else frozenset({"time"}))


@rule("moment", "[on] <when>")
def _when(when: date) -> Moment:
    return Moment(when) if isinstance(when, datetime) else Moment(datetime.combine(when, time()), DATED)


@rule("moment", "<step> <span>")
def _stepped(words: Words, step: int, span: Duration) -> Moment | None:
    return _moved(Moment(words.now, DATED), span * step) if span.months or span.seconds > DAY else None


@rule("moment", "[at] this time <when>")
def _same_time(words: Words, when: date) -> Moment:
    return Moment(datetime.combine(when, words.now.time()))


@rule("moment", "(in|after) <duration> [from now|time|' time|'s time]", "<duration> (<sign>|from now)")
def _from_now(words: Words, duration: Duration, sign: int = 1) -> Moment | None:
    return _moved(Moment(words.now), duration * sign)


@rule("moment", "<duration> <direction> <moment>", "<duration> <direction> <dial> [o'clock]")
def _offset(
    words: Words, duration: Duration, direction: int, moment: Moment | None = None, dial: ClockTime | None = None
) -> Moment | None:
    start = _time_today(words, dial) if dial else moment
    return start and _moved(start, duration * direction)


@rule("moment", "(<time>|<when>|now) <sign> <duration>")
def _sum(
    words: Words, sign: int, duration: Duration, time: ClockTime | None = None, when: date | None = None
) -> Moment | None:
    return _moved(_time_today(words, time) if time else _when(when or words.now), duration * sign)


def _moved(moment: Moment, duration: Duration) -> Moment | None:
    at = shifted(moment.at, duration)
    return replace(moment, at=at) if at and ("time" in moment.known or not duration.seconds % DAY) else None

"""The grammar of days and moments, resolved against the clock and the sentence's tense."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import date, datetime, timedelta

from nlpkit.phrases.calendar import (
    DAY,
    HOLIDAYS,
    MONTH_NUMBERS,
    SPANS,
    WEEKDAY_NUMBERS,
    Duration,
    day_of,
    days_in_month,
    nearest,
    shifted,
    valid_date,
)
from nlpkit.phrases.grammar import Grammar, Reading, synonyms, table
from nlpkit.phrases.numbers import cardinal, ordinal
from nlpkit.phrases.times import SPAN_NAMES, TIMES, ClockTime
from nlpkit.phrases.words import Words, word_set

NUMERIC = re.compile(r"(\d{4}|\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d?)(?![\d/-]|\.\d)")
NEAR_DAYS = {"today": 0, "tomorrow": 1, "yesterday": -1}
HALVES = {"morning": "am", "afternoon": "pm", "evening": "pm", "night": "night"}
LEADS = word_set("on by until till before after since from for in of is was the to and between")
SUBJECTS = word_set("i you he she it we they who that this there which")
TENSE_REACH = 25


def is_past(words: Words, at: int) -> bool:
    """Whether the nearest verb with a tense, looking back first, is in the past or the perfect."""
    for place in (*range(at - 1, max(at - TENSE_REACH, -1), -1), *range(at, min(at + TENSE_REACH, words.size))):
        tag, word = words.tag(place), words.text[place]
        if word in ("since", "until", "till") and place < at:
            return word == "since" or is_past(words, place)
        if tag == "VBD" or word in ("was", "were", "did"):
            return words.text[place + 1] not in ("going", "hoping", "planning", "wondering", "thinking")
        if tag in ("MD", "VBP", "VBZ") and word not in MONTH_NUMBERS:
            return (
                word in ("have", "has")
                and "VBN" in (words.tag(place + 1), words.tag(place + 2))
                and "got" not in words.text[place : place + 3]
            )
    return False


def _tense(words: Words, at: int) -> list[Reading]:
    return [(is_past(words, at) if words.past is None else words.past, at)]


def _month(words: Words, at: int) -> list[Reading]:
    word = words.text[at]
    if word not in MONTH_NUMBERS:
        return []
    if word in ("may", "march", "mar") and words.text[at - 1] in SUBJECTS:
        return []
    if (
        word == "may"
        and words.typed(at) == word
        and (words.tag(at + 1) == "VB" or words.text[at + 1] in ("not", "be", "have"))
    ):
        return []
    return [(MONTH_NUMBERS[word], at + 1 + (words.text[at + 1] == "." and len(word) < 5 and at + 2 < words.size))]


def _weekday(words: Words, at: int) -> list[Reading]:
    """A weekday's name. "Sat", "sun", "wed" and "mon" need a word like "next" before them, or a date after."""
    word, before, following = words.text[at], words.text[at - 1], words.text[at + 1]
    if word not in WEEKDAY_NUMBERS:
        return []
    if word in ("sat", "sun", "wed", "mon"):
        led = before in ("next", "until", "till") or (
            before in ("on", "this", "last", "by") and not following.isalpha() and following != "-"
        )
        timed = before in ("on", "this") and following in ("at", *HALVES)
        dated = any(piece in MONTH_NUMBERS for piece in words.text[at + 1 : at + 4]) and before not in SUBJECTS
        if not (led or timed or (dated and words.typed(at).istitle())):
            return []
    return [(WEEKDAY_NUMBERS[word], at + 1)]


def _day_number(words: Words, at: int) -> list[Reading]:
    """The 5 of "March 5", but not of "march 5 miles", "March 5%" or "may first try"."""
    readings = ordinal(words, at) or cardinal(words, at)
    if not readings or not 0 < readings[0][0] < 32:
        return []
    stop = readings[0][1]
    counts = words.text[stop] in ("%", "/", "am", "pm", *SPAN_NAMES) or (
        words.tag(stop) == "NNS" and words.text[stop] not in MONTH_NUMBERS
    )
    in_words = words.text[at].isalpha() and words.typed(at - 1) in ("may", "march")
    return [] if counts or (in_words and words.text[at - 2] not in LEADS) else readings


def _year(words: Words, at: int) -> list[Reading]:
    return [
        (year, stop)
        for year, stop in cardinal(words, at)
        if 1000 <= year < 3000 and "," not in words.text[at] and words.tag(stop) != "NNS"
    ]


def _numeric(words: Words, at: int) -> list[Reading]:
    """2025-03-12, 3/12/2025 (month first unless that cannot be) and 12.3.2025 (day first)."""
    found = NUMERIC.match(words.raw, words.spans[at][0]) if words.text[at][:1].isdecimal() else None
    if not found or (words.glued(at) and words.text[at - 1] not in ("(", '"', "'")):
        return []
    first, second, third = int(found[1]), int(found[3]), int(found[4])
    if len(found[1]) == 4:
        day = valid_date(first, second, third)
    elif len(found[4]) == 4 or (found[2] == "/" and len(found[4]) == 2):
        year = third if third > 99 else words.now.year + 20 - (words.now.year + 20 - third) % 100
        day = (found[2] != "." and valid_date(year, first, second)) or valid_date(year, second, first)
    else:
        return []
    return [(day, words.place_after(found.end(), at))] if day else []


DATES = Grammar(
    tense=_tense,
    month=_month,
    weekday=_weekday,
    number=_day_number,
    ordinal=ordinal,
    year=_year,
    numeric=_numeric,
    near=table(NEAR_DAYS),
    half=table(HALVES),
    holiday=synonyms(HOLIDAYS),
    step=table({"last": -1, "previous": -1, "this": 0, "next": 1}),
    direction=synonyms({1: "after | from | past | later than", -1: "before | earlier than | prior to"}),
    time=TIMES.reader("time"),
    dial=TIMES.reader("dial"),
    duration=TIMES.reader("duration"),
)
IN_YEAR = "[[,|of|in] <year> | [of] <step> year]"


@DATES.rule("dated", "<numeric>")
def _given(numeric: date) -> date:
    return numeric


@DATES.rule(
    "dated",
    f"<month> [the] <number> {IN_YEAR} <past:tense>",
    f"[the] <number> [of|-] <month> [-] {IN_YEAR} <past:tense>",
)
def _month_and_day(
    words: Words, month: int, number: int, past: bool, year: int | None = None, step: int | None = None
) -> date | None:
    return _yearly(words, lambda year: valid_date(year, month, number), past, year, step)


@DATES.rule("dated", f"<holiday> {IN_YEAR} <past:tense>")
def _yearly(
    words: Words, holiday: Callable[[int], date | None], past: bool, year: int | None = None, step: int | None = None
) -> date | None:
    if year or step is not None:
        return holiday(year or words.now.year + (step or 0))
    return nearest(words.now.date(), holiday, past)


@DATES.rule("dated", "<step> <holiday>")
def _stepped_holiday(words: Words, step: int, holiday: Callable[[int], date]) -> date | None:
    return nearest(words.now.date() + timedelta(step), holiday, step < 0) if step else holiday(words.now.year)


@DATES.rule("dated", "[the] <number> of <step> month")
def _in_month(words: Words, number: int, step: int) -> date | None:
    month = shifted(words.now.date(), SPANS["month"] * step)
    return month and valid_date(month.year, month.month, number)


@DATES.rule("dated", "[the] end of (the|<step>) month")
def _end_of_month(words: Words, step: int = 0) -> date | None:
    month = shifted(words.now.date(), SPANS["month"] * step)
    return month and month.replace(day=days_in_month(month.year, month.month))


@DATES.rule("dated", "[the] end of (the|<step>) year")
def _end_of_year(words: Words, step: int = 0) -> date | None:
    return valid_date(words.now.year + step, 12, 31)


@DATES.rule("day", "[<weekday> [,]] <dated>")
def _dated(dated: date, weekday: int | None = None) -> date:
    return dated


@DATES.rule("day", "<near>")
def _near(words: Words, near: int) -> date:
    return words.now.date() + timedelta(near)


@DATES.rule("day", "<weekday> <past:tense>")
def _by_tense(words: Words, weekday: int, past: bool) -> date:
    """The last or the coming one. In "it is Wednesday", said on a Wednesday, that is today."""
    today = words.now.date()
    if weekday == today.weekday() and (
        words.text[:2] in (["it", "is"], ["today", "is"], ["is", "it"], ["is", "today"]) or "happy" in words.text[:3]
    ):
        return today
    return _weekday_before(today, weekday) if past else _weekday_after(today, weekday)


@DATES.rule("day", "<step> <weekday> <past:tense>")
def _stepped_weekday(words: Words, step: int, weekday: int, past: bool) -> date:
    """ "Last Friday" is the latest one, and "next Friday" is next week's."""
    today = words.now.date()
    if step == 0:
        return today if weekday == today.weekday() else _by_tense(words, weekday, past)
    return _weekday_before(today, weekday) if step < 0 else _in_week(words, weekday, step)


@DATES.rule("day", "(this|the) (coming|upcoming) <weekday>")
def _coming(words: Words, weekday: int) -> date:
    return _weekday_after(words.now.date(), weekday)


@DATES.rule("day", "(this|the) past <weekday>")
def _past(words: Words, weekday: int) -> date:
    return _weekday_before(words.now.date(), weekday)


@DATES.rule("day", "<weekday> [of] <step> week", "<step> week [on] <weekday>")
def _in_week(words: Words, weekday: int, step: int) -> date:
    return words.now.date() + timedelta(7 * step + weekday - words.now.weekday())


@DATES.rule("day", "[the] day <direction> <day>")
def _adjacent(direction: int, day: date) -> date | None:
    return shifted(day, SPANS["day"] * direction)


@DATES.rule("day", "<weekday> the <ordinal> <past:tense>")
@DATES.rule("day of month", "the <ordinal> <past:tense>")
def _day_of_month(words: Words, ordinal: int, past: bool, weekday: int | None = None) -> date | None:
    days = (words.now.date() + timedelta(-step if past else step) for step in range(62))
    return next((day for day in days if day.day == ordinal and weekday in (None, day.weekday())), None)


def _weekday_after(day: date, weekday: int) -> date:
    return day + timedelta((weekday - day.weekday() - 1) % 7 + 1)


def _weekday_before(day: date, weekday: int) -> date:
    return day - timedelta((day.weekday() - weekday - 1) % 7 + 1)


# A part of a day is the day with a hint for reading a bare hour.


@DATES.rule("part", "<day> [[in the|at] <half>]")
def _part(day: date, half: str | None = None) -> tuple[date, str | None]:
    return day, half


@DATES.rule("part", "tonight", "this <half>")
def _part_of_today(words: Words, half: str = "night") -> tuple[date, str]:
    return words.now.date(), half


@DATES.rule("part", "last night")
def _last_night(words: Words) -> tuple[date, str]:
    return words.now.date() - timedelta(1), "night"


@DATES.rule(
    "when",
    "<part> [[,|t] [at|@|by|around] <time> | (at|@) <time:dial>]",
    "(<time> | at <time:dial>) [,] [on] <part>",
)
def _moment(part: tuple[date, str | None], time: ClockTime | None = None) -> date | None:
    day, half = part
    if time is None:
        return day
    moment = datetime.combine(day, time.within(half).as_time())
    small_hours = half == "night" and moment.hour < 5  # "tonight at 1" is tomorrow
    return shifted(moment, SPANS["day"] * small_hours)


@DATES.rule("when", "<time> <past:tense>")
def _time_alone(words: Words, time: ClockTime, past: bool) -> datetime:
    """The latest or the coming time that the clock shows this."""
    now = words.now.replace(second=0, microsecond=0, tzinfo=None)
    period, ahead = DAY if time.certain else DAY // 2, time.seconds - now.hour * 3600 - now.minute * 60
    return now + timedelta(seconds=-(-ahead % period) if past else ahead % period)


@DATES.rule("when", "<duration> (ago|back)")
def _ago(words: Words, duration: Duration) -> date | None:
    return from_now(words, duration * -1)


@DATES.rule("when", "<duration> from now", "in <duration> ['|'s] time", "in <duration> <past:tense>")
def _ahead(words: Words, duration: Duration, past: bool = False) -> date | None:
    return None if past else from_now(words, duration)  # "I read it in two days" gives no date


@DATES.rule("when", "<duration> <direction> <day>")
def _offset(duration: Duration, direction: int, day: date) -> date | None:
    return None if duration.seconds % DAY else shifted(day, duration * direction)


def from_now(words: Words, duration: Duration) -> date | None:
    """A moment if the duration has hours or minutes in it, otherwise a day."""
    moment = shifted(words.now, duration)
    in_hours = duration.seconds % DAY or any(
        piece[:2] in ("ho", "hr", "mi") and piece in SPAN_NAMES for piece in words.text[:200]
    )
    return moment if in_hours or moment is None else day_of(moment)

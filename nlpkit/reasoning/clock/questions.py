"""What time, day, date, month or year it is, was or will be."""

from __future__ import annotations

from dataclasses import replace
from datetime import date, datetime

from nlpkit.phrases.calendar import MONTHS, WEEKDAYS
from nlpkit.phrases.dates import DATES
from nlpkit.phrases.grammar import Grammar, synonyms, table
from nlpkit.phrases.times import SPAN_NAMES
from nlpkit.phrases.words import Words
from nlpkit.reasoning.clock.moments import CLOCK, EVERYTHING, MOMENTS, Moment
from nlpkit.reasoning.interface import Answer
from nlpkit.reasoning.requests import yes_or_no

DAY_PARTS = {"morning": range(5, 12), "afternoon": range(12, 17), "evening": range(17, 21)}


READINGS = Grammar(
    loose=True,
    moment=MOMENTS.reader("moment"),
    part=table(
        {part: part for part in (*DAY_PARTS, "night", "noon", "midday", "day", "daytime", "nighttime", "am", "pm")}
    ),
    field=synonyms(
        {
            "time": "time | hour",
            "weekday": "day of the week | day of week | weekday",
            "day": "day",
            "date": "date | day and date | day of the month | day of the year",
            "month": "month | month of the year",
            "year": "year",
            "part": "time of day | time of the day | part of the day | part of day",
            "all": "date and time | time and date | day and time",
        }
    ),
    **{name: DATES.readers[name] for name in ("weekday", "month", "year")},
)
rule = READINGS.rule
WHAT = "(what|which)"
BE = "(is|was|will|would|were)"


def clock_time(moment: Moment) -> str:
    at = moment.at
    return f"{at.hour % 12 or 12}:{at.minute:02}" + (
        f" {'AM' if at.hour < 12 else 'PM'}" if "half" in moment.known else ""
    )


def long_date(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.day}, {day.year}"


def _day_part(at: datetime) -> str:
    return next((name for name, hours in DAY_PARTS.items() if at.hour in hours), "night")


def _names_weekday(words: Words) -> bool:
    return any(DATES.readers["weekday"](words, at) for at in range(min(words.size, 40)))


@rule(
    "question",
    f"{WHAT} <field> ({BE} (it|this|that) [be] | it {BE} [be] | (are we|am i) in | do (you|we) have | have you got) [<moment>]",
    f"{WHAT} <field> ({BE}|does|did|do) [it] <moment> [be|fall|fall on|fall in|on|in]",
    f"{WHAT} <field> (comes|came) <moment>",
    f"{WHAT} {BE} [be] [the] [current|exact] <field> [be] [(of|for|on) <moment> | <moment>] [be]",
    f"[{WHAT} {BE} [be]] <moment> ['s|s] <field> [be]",
    f"[{WHAT}] (the [current] | current) <field> [is|will be] [<moment>]",
    f"<moment> {WHAT} <field> {BE} it [be]",
    f"<moment> (is|was|will be) {WHAT} <field>",
    "(do you have | have you got | got) the <field>",
    "what <field>",
)
def _field(words: Words, now: Moment, field: str, moment: Moment | None = None) -> Answer | None:
    if moment is None and not (
        _is_present(words)
        and (words.size > 3 or "please" in words.text or "the" in words.text or "current" in words.text)
    ):
        return None  # "what time was it" and a bare "what time" are about something else
    moment = moment or now
    known = moment.known & now.known if moment.known != CLOCK else moment.known
    at, verb = moment.at, _verb(moment, now, field)
    if field == "day":
        asks_date = "date" in known and _names_weekday(words) and now.known == EVERYTHING and not _is_relative(words)
        field = "date" if asks_date else "weekday"
    if {"all": "date", "part": "half"}.get(field, field) not in known or (field == "all" and "time" not in known):
        return None
    weekday = WEEKDAYS[at.weekday()]
    full = f"{weekday}, {long_date(at)}" if "date" in known and not _is_relative(words) else weekday
    bare, said = {
        "time": (clock_time(replace(moment, known=known)),) * 2,
        "weekday": (weekday, full),
        "date": (long_date(at), f"{weekday}, {long_date(at)}"),
        "month": (MONTHS[at.month - 1],) * 2,
        "year": (str(at.year),) * 2,
        "part": (_day_part(at),) * 2,
        "all": (f"{long_date(at)}, {clock_time(moment)}", f"{clock_time(moment)} on {full}"),
    }[field]
    return Answer(
        f"It {verb} {said}.",
        bare,
        (f"{'supposing' if now.at != words.now or now.known != EVERYTHING else 'now'}: {now.at:%Y-%m-%d %H:%M}",),
    )


def _is_present(words: Words) -> bool:
    return {"was", "will", "would", "that", "did"}.isdisjoint(words.text) or "if" in words.text or "you" in words.text


def _is_relative(words: Words) -> bool:
    """Whether a bare weekday is the anchor, as in "the day after Monday", so that no one date is meant."""
    return any(
        word in ("after", "before", "from") and DATES.readers["weekday"](words, at + 1)
        for at, word in enumerate(words.text[:40])
    )


def _verb(moment: Moment, now: Moment, field: str) -> str:
    ours, theirs = moment.at.replace(tzinfo=None), now.at.replace(tzinfo=None)
    if "date" not in moment.known or (ours.date() == theirs.date() and (field != "time" or ours == theirs)):
        return "is"
    return "will be" if ours > theirs else "was"


@rule("question", "(what|when) (is|was|will) [be] [it] <moment> [be]", "<moment> (is what|=)", "<moment>")
def _whichever(words: Words, now: Moment, moment: Moment) -> Answer | None:
    """With no field named, the time or else the date: "what is 20 minutes after 4:50 PM?", "when is Easter?"."""
    is_sum = not {"after", "before", "from", "plus", "minus", "+", "past"}.isdisjoint(words.text) and any(
        word in SPAN_NAMES for word in words.text
    )
    asked = not {"what", "when", "=", "?"}.isdisjoint(words.text)
    names_day = not {"today", "tomorrow", "yesterday"}.isdisjoint(words.text)
    if (
        not (is_sum and (asked or not {"plus", "minus", "+"}.isdisjoint(words.text)))
        and not ("when" in words.text and "time" not in moment.known)
        and not (names_day and "what" in words.text)
    ):
        return None
    if "date" not in moment.known or ("time" in moment.known and moment.at.time() != now.at.time()):
        return _field(words, now, "time", moment)
    return _field(words, now, "date" if "when" in words.text else "day", moment)


@rule("parts", "<first:part> [time] [[or] <second:part> [[or] <third:part> [[or] <fourth:part>]]]")
def _parts(**parts: str) -> tuple[str, ...]:
    return tuple(parts.values())


@rule("question", "is it [currently|now|the] <parts> [now|right now|yet]")
def _is_it_part(now: Moment, parts: tuple[str, ...]) -> Answer | None:
    if "half" not in now.known:
        return None
    actual, hour = _day_part(now.at), now.at.hour
    true = {actual, "am" if hour < 12 else "pm", *(("day", "daytime") if 6 <= hour < 19 else ("night", "nighttime"))}
    true |= {"noon", "midday"} if hour == 12 and now.at.minute < 30 else set()
    if len(parts) == 1:
        return yes_or_no(parts[0] in true, f"it is {clock_time(now)}")
    chosen = actual if actual in parts else next((part for part in parts if part in true), actual)
    chosen = chosen.upper() if len(chosen) == 2 else chosen
    return Answer(f"It is {chosen}: the time is {clock_time(now)}.", chosen)


@rule("question", "(is|was|will) (it|<moment>) [be] [a] (<weekday>|<month>|<year>) [<moment>|now|yet]")
def _is_it(
    now: Moment, moment: Moment | None = None, weekday: int | None = None, month: int = 0, year: int = 0
) -> Answer | None:
    at, known = (moment or now).at, (moment or now).known & now.known
    field, holds, actual = (
        ("month", at.month == month, MONTHS[at.month - 1])
        if month
        else ("year", at.year == year, str(at.year))
        if year
        else ("weekday", at.weekday() == weekday, WEEKDAYS[at.weekday()])
    )
    return yes_or_no(holds, f"it {_verb(moment or now, now, field)} {actual}") if field in known else None


@rule("question", "is (it|today) (the|a) weekend [yet|today]")
def _is_weekend(now: Moment) -> Answer:
    return yes_or_no(now.at.weekday() > 4, f"it is {WEEKDAYS[now.at.weekday()]}")

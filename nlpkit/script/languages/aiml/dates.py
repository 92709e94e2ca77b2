"""`<date>` and `<interval>`, in the formats of C's strftime and of Java."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

from nlpkit.script.evaluator import Declined, Frame, Part, Template, render

DEFAULT_FORMAT = "%B %d, %Y"
SECONDS = {"weeks": 604_800, "days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}
STYLES = ("years", "months", *SECONDS)

JAVA_FIELD = re.compile(r"'([^']*)'|([A-Za-z])\2*|%")
# For each of Java's letters, the code for one of them, for two, and so on. "%-d" is a number without padding.
JAVA_CODES = {
    "y": ("%Y", "%y", "%Y"),
    "M": ("%-m", "%m", "%b", "%B"),
    "E": ("%a", "%a", "%a", "%A"),
    **{letter: (f"%-{code}", f"%{code}") for letter, code in zip("dHhmsD", "dHIMSj", strict=True)},
    "a": ("%p",),
    "z": ("%Z",),
    "Z": ("%z",),
    "w": ("%U",),
}
UNPADDED = re.compile(r"%%|%-(\w)")


@dataclass(frozen=True, slots=True)
class Date(Part):
    format: Template
    java: bool = False
    zone: Template = ()

    def codes(self, frame: Frame) -> str:
        written = render(self.format, frame)
        return JAVA_FIELD.sub(_java_code, written) if self.java else written

    def render(self, frame: Frame) -> str:
        now, zone = frame.run.scene.now, render(self.zone, frame).strip()
        try:
            now = _in_zone(now, zone) if zone else now
            codes = UNPADDED.sub(lambda code: str(int(f"{now:%{code[1]}}")) if code[1] else "%%", self.codes(frame))
            return now.strftime(codes)
        except (ValueError, LookupError, OSError) as error:
            raise Declined(f"<date> cannot use this format or time zone: {error}") from None


@dataclass(frozen=True, slots=True)
class Interval(Part):
    """The whole years, days and so on from one date to another."""

    date: Date
    style: Template
    start: Template
    end: Template

    def render(self, frame: Frame) -> str:
        codes, style = self.date.codes(frame).replace("%-", "%"), render(self.style, frame).strip().lower() or "days"
        start, end = (_read(render(side, frame), codes, frame.run.scene.now) for side in (self.start, self.end))
        if start is None or end is None or style not in STYLES:
            return frame.run.unset("user")
        sign, (start, end) = -1 if end < start else 1, sorted((start, end))
        if style in SECONDS:
            return str(sign * (int((end - start).total_seconds()) // SECONDS[style]))
        months = 12 * (end.year - start.year) + end.month - start.month
        months -= (end.day, end.time()) < (start.day, start.time())
        return str(sign * (months // 12 if style == "years" else months))


def _java_code(field: re.Match[str]) -> str:
    if not field[2]:
        return (field[0] if field[1] is None else field[1] or "'").replace("%", "%%")
    codes = JAVA_CODES.get(field[2], (field[0],))
    return codes[min(len(field[0]), len(codes)) - 1]


def _in_zone(now: datetime, zone: str) -> datetime:
    """A zone is hours from UTC, or a name such as Europe/Paris."""
    from zoneinfo import ZoneInfo

    is_offset = re.fullmatch(r"[-+]?\d\d?(\.\d+)?", zone)
    return now.astimezone(timezone(timedelta(hours=float(zone))) if is_offset else ZoneInfo(zone))


def _read(text: str, codes: str, now: datetime) -> datetime | None:
    """A date without a year is in this one. Commas count for nothing, since captures may lack them."""
    if not re.search("%[YycxFD]", codes):
        text, codes = f"{text} {now.year}", f"{codes} %Y"
    with suppress(ValueError, re.error):
        moment = datetime.strptime(*(" ".join(side.replace(",", " ").split()) for side in (text, codes)))
        return moment.replace(tzinfo=None)
    return None

"""The time before each keystroke: log-normal, with a mean for each character trigram."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from math import log
from os import PathLike
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from nlpkit.dialogue.keyboard.layout import effort
from nlpkit.errors import InputError

BACKSPACE = "\b"
ORDER = 3
PRIOR = 3  # how many observations the shorter context's estimate counts for
SHORTEST, LONGEST = 0.005, 2.0  # seconds; a longer gap is thinking, not typing
FEWEST_KEYSTROKES = 20
MAX_BYTES = 20_000_000


class Keystroke(NamedTuple):
    """A character or `BACKSPACE`, and the seconds before it."""

    key: str
    seconds: float


@dataclass(frozen=True, slots=True)
class Rhythm:
    """By default about 75 words a minute, varied by the keyboard's layout alone."""

    pace: float = log(0.14)  # the mean log delay of an average keystroke
    spread: float = 0.3  # the standard deviation of the log delay
    slips: float = 0.015  # the share of letters that are mistyped
    offsets: Mapping[str, float] = field(default_factory=dict)  # what an n-gram adds to its shorter one's estimate

    def expected(self, context: str) -> float:
        """The mean log delay before the last of these characters."""
        mean = self.pace + log(effort(context[-2:-1], context[-1]))
        return mean + sum(self.offsets.get(gram, 0) for gram in _grams(context))

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(json.dumps(asdict(self)), "ascii")

    @staticmethod
    def load(path: str | PathLike[str]) -> Rhythm:
        try:
            if Path(path).stat().st_size > MAX_BYTES:
                raise ValueError
            rhythm = Rhythm(**json.loads(Path(path).read_bytes()))
            numbers = [rhythm.pace, rhythm.spread, *rhythm.offsets.values()]
            if not 0 <= rhythm.slips <= 1 or not all(-10 < number < 10 for number in numbers):
                raise ValueError
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise InputError(f"{path} is not a typing model; `nlpkit typing fit` makes one from a key log") from None
        return rhythm


def _grams(context: str) -> list[str]:
    return [context[-length:].lower() for length in range(1, min(ORDER, len(context)) + 1)]


def fit_rhythm(keystrokes: Sequence[Keystroke]) -> Rhythm:
    """Each order is fitted to what the lower ones leave, and shrunk toward them where it has little data."""
    samples = list(_samples(keystrokes))
    if len(samples) < FEWEST_KEYSTROKES:
        raise InputError(f"a key log needs {FEWEST_KEYSTROKES} keystrokes at typing speed, and this has {len(samples)}")
    errors = [delay - log(effort(context[-2], context[-1])) for context, delay in samples]
    pace = fmean(errors)
    errors = [error - pace for error in errors]
    offsets: dict[str, float] = {}
    for length in range(1, ORDER + 1):
        groups: dict[str, list[int]] = defaultdict(list)
        for at, (context, _) in enumerate(samples):
            if len(context) >= length:
                groups[context[-length:].lower()].append(at)
        for gram, places in groups.items():
            if len(places) > 1:  # what was typed once says little of the rhythm, and more of the text
                offsets[gram] = round(sum(errors[at] for at in places) / (len(places) + PRIOR), 4)
                for at in places:
                    errors[at] -= offsets[gram]
    keys = [keystroke.key for keystroke in keystrokes]
    corrections = sum(key == BACKSPACE != before for before, key in zip(["", *keys], keys, strict=False))
    slips = min(0.2, corrections / max(1, sum(map(str.isalpha, keys))))
    return Rhythm(round(pace, 4), round(fmean(error**2 for error in errors) ** 0.5, 4), round(slips, 4), offsets)


def _samples(keystrokes: Iterable[Keystroke]) -> Iterable[tuple[str, float]]:
    context = ""
    for key, seconds in keystrokes:
        if key == BACKSPACE:
            context = ""
            continue
        context = context[1 - ORDER :] * (seconds <= LONGEST) + key
        if len(context) > 1 and seconds >= SHORTEST:
            yield context, log(seconds)

"""Types a text as a person might."""

from __future__ import annotations

from collections.abc import Iterator
from math import exp
from random import Random
from typing import TYPE_CHECKING

from nlpkit.dialogue.keyboard.layout import neighbors
from nlpkit.dialogue.keyboard.rhythm import BACKSPACE, LONGEST, ORDER, Keystroke, Rhythm
from nlpkit.dialogue.plugins import Plugin

if TYPE_CHECKING:
    from nlpkit.dialogue.reply import Reply
    from nlpkit.dialogue.turn import Turn

LONGEST_REPLY = 15.0  # seconds; a long reply is typed faster
MOST_TYPED = 1000  # characters; a longer reply is shown at once
NOTICING, ERASING = 0.35, 0.1  # seconds


def type_out(text: str, rhythm: Rhythm, random: Random) -> list[Keystroke]:
    """Keystrokes that leave exactly this text: each slip is noticed within two letters, and erased.

    >>> [key for key, seconds in type_out("Hi", Rhythm(slips=0), Random(1))]
    ['H', 'i']
    """
    keystrokes = list(_strokes(text.replace(BACKSPACE, " "), rhythm, random))
    haste = max(1.0, sum(seconds for _, seconds in keystrokes) / LONGEST_REPLY)
    return [Keystroke(key, round(seconds / haste, 3)) for key, seconds in keystrokes]


def _strokes(text: str, rhythm: Rhythm, random: Random) -> Iterator[Keystroke]:
    def delay(at: int) -> float:
        return min(LONGEST, exp(random.gauss(rhythm.expected(text[max(0, at + 1 - ORDER) : at + 1]), rhythm.spread)))

    for at, character in enumerate(text):
        if character.islower() and random.random() < rhythm.slips and (near := neighbors(character)):
            overrun = text[at + 1 : at + 1 + random.randint(0, 2)]
            wrong = random.choices(list(near), list(near.values()))[0] + overrun * overrun.isalpha()
            yield from (Keystroke(key, delay(at + ahead)) for ahead, key in enumerate(wrong))
            yield from (Keystroke(BACKSPACE, ERASING if erased else NOTICING) for erased in range(len(wrong)))
        yield Keystroke(character, delay(at))


def simulated_typing(rhythm: Rhythm | None = None) -> Plugin:
    """Puts each reply's keystrokes in `reply.extras["typing"]`, for the terminal or the page to play."""
    chosen = rhythm or Rhythm()

    def add_keystrokes(turn: Turn, reply: Reply) -> None:
        if len(reply.text) <= MOST_TYPED:
            random = Random(f"{turn.state.turns} {reply.text!a}")  # the bot's own choices stay as they would be
            turn.attach("typing", [list(keystroke) for keystroke in type_out(reply.text, chosen, random)])

    return Plugin("typing", after=[add_keystrokes])

"""Answers a dialogue that the caller keeps, so that the bot keeps nothing."""

from collections.abc import Sequence
from copy import copy
from random import Random

from nlpkit.dialogue.bot import Bot
from nlpkit.dialogue.faculties import Faculties
from nlpkit.dialogue.reply import Reply
from nlpkit.message import MAX_CHARACTERS, check_text
from nlpkit.state import Records, UserState

MAX_REPLAYED = 100
NOBODY = ""  # no user has this id, so a caller borrows nobody's standing


def reply_to_dialogue(bot: Bot, said: Sequence[str]) -> Reply:
    """Replays what the user said, and answers the last of it.

    Random choices are seeded by the lines, so each earlier turn goes as it did when it was the last.
    Script functions and hooks ran then, and may have ordered something, so they do not run again.
    """
    check_text(said[-1])
    quiet = copy(bot.faculties)
    quiet.before, quiet.after, quiet.functions = [], [], dict.fromkeys(quiet.functions, _do_nothing)

    def play(shared: Records) -> Reply:
        state = UserState()

        def take_turn(text: str, faculties: Faculties) -> Reply:
            turn = bot.new_turn(text, NOBODY, state, shared)
            turn.faculties, turn.random = faculties, Random(f"{state.turns} {text!a}")
            return bot.take_turn(turn)

        for text in _recent(said[:-1]):
            take_turn(text, quiet)
        return take_turn(said[-1], bot.faculties)

    return bot.store.read_shared(play)


def _recent(said: Sequence[str]) -> list[str]:
    """The last lines, up to one message's limit in all."""
    kept: list[str] = []
    room = MAX_CHARACTERS
    for text in reversed(said[-MAX_REPLAYED:]):
        if (room := room - len(text)) < 0:
            break
        kept.append(text)
    return kept[::-1]


def _do_nothing(*_: object) -> None:
    return None

"""Ways of asking about the bot, found by cue words so that a sentence is tried against very few of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from nlpkit.phrases.framing import core
from nlpkit.phrases.grammar import Action, Grammar, Reader
from nlpkit.phrases.words import Words

# Words that change nothing of what is asked.
PADDING = frozenset(
    "really actually ever usually normally generally currently personally exactly even still honestly just".split()
)
TRAILERS = (
    *(("at", "all"), ("by", "the", "way"), ("if", "i", "may", "ask"), ("right", "now"), ("in", "real", "life")),
    *(("too",), ("now",), ("yet",), ("lol",), ("though",), ("yourself",), (",",)),
)
NEGATED_OPENERS = ("do", "can", "are", "have")


@dataclass(frozen=True, slots=True)
class Saying:
    """An answer in the persona's voice."""

    text: str
    value: str | None
    aside: str = ""  # said only when it feels like talking
    evidence: tuple[str, ...] = ()
    about: str = ""  # what "he", "she" or "it" means next, as in "your brother"
    reason: str = ""  # for "Why?"
    frame: str = ""  # the question's opening, for "And dogs?"


class Phrasebook:
    def __init__(self, **readers: Reader) -> None:
        self.grammar = Grammar(loose=True, **readers)
        self.by_cue: dict[str, list[int]] = {}
        self._count = 0

    def entry(self, cues: str, *patterns: str) -> Callable[[Action], Action]:
        """Adds ways of asking one thing. Each must hold one of the cues. Earlier entries are tried first."""
        self._count += 1
        for cue in cues.split():
            self.by_cue.setdefault(cue, []).append(self._count)
        return self.grammar.rule(str(self._count), *patterns)

    def cued(self, words: Iterable[str]) -> list[int]:
        return sorted({entry for word in words for entry in self.by_cue.get(word, ())})

    def answer(self, entries: list[int], request: Request, **given: Any) -> Saying | None:
        for entry in entries:
            saying: Saying | None = self.grammar.whole(str(entry), request.words, request.start, request.stop, **given)
            if saying:
                return saying
        return None


class Request:
    """A sentence without its polite frame, its padding and the bot's name."""

    def __init__(self, words: Words, name: str) -> None:
        text = words.text
        for at in reversed(range(words.size)):
            is_negation = text[at] == "not" and text[at - 1] in NEGATED_OPENERS and text[at + 1] == "you"
            is_call = text[at] == name and (not at or text[at - 1] == ",")
            if words.size > 1 and (text[at] in PADDING or is_negation or is_call):
                del text[at], words.tokens[at], words.spans[at]
                words.size -= 1
        start, stop = core(words)
        # Here "can you" and "do you know" are the question itself, where to other reasoners they are its frame.
        if start >= 2 and (text[start - 2 : start] == ["can", "you"] or text[start] in ("rather", "prefer")):
            start -= 2
        elif start >= 3 and text[start - 3 : start] == ["do", "you", "know"] and text[start + 1] != "your":
            start -= 3 * (text[start] not in ("what", "when", "where", "who", "your") and text[start + 1] != "old")
        for trailer in TRAILERS:
            if stop - len(trailer) > start + 2 and tuple(text[stop - len(trailer) : stop]) == trailer:
                stop -= len(trailer) * (text[stop - 2] not in ("about", "of", "describe", "introduce"))
        self.words, self.start, self.stop = words, start, stop - (stop > start + 2 and text[stop - 1] == name)

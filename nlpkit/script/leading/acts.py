"""Recognizes what a sentence does to the conversation: a nod, boredom, a request for a topic, a "why"."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Literal, NamedTuple

from nlpkit.message import Message
from nlpkit.script import concepts
from nlpkit.script.sentences import fold

# The lists in this file are model-written.
FILLERS = frozenset("oh ah well so um uh hey please then now anyway really just actually instead but and".split())
CLAUSE_OPENERS = frozenset("i we you he she it they my our that there but and because not of just only".split())
TALK_VERBS = (" talk about ", " chat about ", " speak about ", " discuss ", " move on to ", " switch to ")
PROPOSALS = frozenset(
    "|let us|lets|can we|could we|shall we|may we|we should|we could|how about we|why do not we|why do we not|i want to"
    "|i would like to|i would love to|i would rather|i would prefer to|do you want to|want to|would you like to"
    "|can you|could you|can i|i need to|ok let us|okay let us|no let us".split("|")
)
REFUSALS = frozenset(
    "do not|let us not|can we not|i do not want to|i would rather not|i do not care to|i do not like to".split("|")
)
WEARY_OF = (
    *("enough about ", "enough of ", "stop talking about ", "no more about ", "i do not care about "),
    *("let us stop talking about ", "can we stop talking about "),
)
ANOTHER = frozenset(
    "something else|anything else|something different|other things|another topic|other stuff".split("|")
)
THIS = frozenset("this|that|it|this topic|this subject|them|this anymore|that anymore|it anymore".split("|"))
SHORT_ANSWERS = {
    " ".join(filter(None, words)): "no" if words[2] == "not" else "yes"
    for words in product(("i", "we"), "do did have am are can will would was".split(), ("", "not"))
} | {"i think so": "yes", "i do not think so": "no", "i have never": "no", "i never have": "no"}
LONGEST_ACT = 14
LONGEST_PHRASE = 6


class Act(NamedTuple):
    kind: Literal["", "nod", "bored", "request", "why"] = ""
    subject: str = ""  # what the user wants to talk about, or has had enough of


NO_ACT = Act()


class Acts:
    """A script changes what counts as an act by defining `~nod`, `~bored`, `~why` and the rest."""

    def __init__(self, defined: Mapping[str, Sequence[str]]) -> None:
        def phrases(*names: str) -> frozenset[str]:
            return frozenset(member.casefold() for name in names for member in concepts.members(name, defined))

        self.nods, self.bored = phrases("nod"), phrases("bored")
        self.answers, self.puzzled = phrases("yes", "no", "emomaybe"), phrases("why", "emomisunderstand")
        self.nod_endings = frozenset(phrase.rpartition(" ")[2] for phrase in self.nods)
        self.farewells = phrases("emogoodbye")
        self.whys = tuple(f"{phrase} " for phrase in phrases("why"))

    def of(self, sentence: Message) -> Act:
        if len(sentence.tokens) > LONGEST_ACT:
            return NO_ACT
        typed = plain_words(sentence)
        words = [word for word in typed if word not in FILLERS] or typed
        text = " ".join(words)
        if text in self.bored or (len(words) > 1 and words[0] in self.nods and " ".join(words[1:]) in self.bored):
            return Act("bored")
        if (steering := _steering(text)).kind:
            return steering
        if text in self.puzzled or f"{' '.join(typed)} ".startswith(self.whys) or f"{text} ".startswith(self.whys):
            return Act("why")
        if words and words[-1] in self.nod_endings and (self._is_nodding(words) or self._is_nodding(typed)):
            return Act("nod")
        return NO_ACT

    def is_farewell(self, sentence: Message) -> bool:
        text = f" {' '.join(plain_words(sentence))} "
        return any(f" {phrase} " in text for phrase in self.farewells)

    def _is_nodding(self, words: list[str]) -> bool:
        """One nod or several, as in "ok, that is cool"."""
        ends = (end for end in range(len(words), 0, -1) if " ".join(words[:end]) in self.nods)
        return not words or ((end := next(ends, 0)) > 0 and self._is_nodding(words[end:]))

    def answer_and_rest(self, sentence: Message) -> tuple[str, str] | None:
        """Parts "Yes, I have a dog" after the yes. "No one came" has no such part."""
        tokens = sentence.tokens
        for end in range(min(LONGEST_PHRASE, len(tokens) - 1), 0, -1):
            if " ".join([fold(token.text) for token in tokens[:end]]) in self.answers:
                rest = next((token for token in tokens[end:] if token.kind != "punctuation"), None)
                if rest and (rest is not tokens[end] or fold(rest.text) in CLAUSE_OPENERS):
                    return sentence.raw[: tokens[end - 1].end], sentence.raw[rest.start :]
                break
        return None


def plain_words(sentence: Message) -> list[str]:
    return [token.text.casefold() for token in sentence.tokens if token.kind not in ("punctuation", "emoji")]


def _steering(text: str) -> Act:
    if text.startswith(WEARY_OF):
        subject = next(text.removeprefix(opening) for opening in WEARY_OF if text.startswith(opening))
        return Act("bored", "" if subject in THIS else subject)
    for verb in TALK_VERBS:
        before, found, subject = f" {text}".partition(verb)
        if found and before.strip() in REFUSALS:
            return Act("bored", "" if subject in THIS else subject)
        if found and before.strip() in PROPOSALS:
            return Act("bored") if subject in ANOTHER else Act("request", subject)
    return NO_ACT

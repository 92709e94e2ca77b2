"""The verbs, clauses and noun phrases of one sentence of a story, read from its tags."""

from __future__ import annotations

from dataclasses import dataclass

from nlpkit.english.inflection import singular
from nlpkit.english.word_lists import word_set
from nlpkit.message import Message
from nlpkit.reasoning.word_problems.verbs import CHANGING, HOLDING, PARTICLES, WISHING
from nlpkit.stages.tagging.lemmas import lemmatize

MONEY = "money"
PRONOUNS = {
    "i": "i",
    "me": "i",
    "my": "i",
    "we": "we",
    "us": "we",
    "our": "we",
    "you": "you",
    "your": "you",
    "he": "he",
    "him": "he",
    "his": "he",
    "she": "she",
    "her": "she",
    "it": "it",
    "its": "it",
    "they": "they",
    "them": "they",
    "their": "they",
    "there": "there",
}
AUXILIARIES = word_set("be have do will would can could should must may might shall")
FILLERS = word_set("more additional extra other total new whole different fewer less")
NOT_NOUNS = word_set(
    """left now today yesterday tomorrow tonight altogether overall together each apiece away over remaining last next
    later long tall wide high deep old home already all"""
)
CLAUSE_OPENERS = word_set(", ; and but then if when after before while that so until because how")
COMPARATIVE_TAGS = ("JJR", "RBR")
LEFT = ("left", "remaining")


@dataclass(frozen=True, slots=True)
class Things:
    """A noun phrase: its head in the singular, and all its content words. Both are empty in "she ate 2"."""

    head: str = ""
    words: frozenset[str] = frozenset()


CASH = Things(MONEY, frozenset({MONEY}))


class Sentence:
    """Words, tags and lemmas, padded so that a look past either end finds an empty string."""

    def __init__(self, message: Message) -> None:
        self.message, self.size = message, len(message.tokens)
        self.words = [token.text.lower() for token in message.tokens] + [""] * 4
        self.tags = [token.tag for token in message.tokens] + [""] * 4
        self.lemmas = [token.lemma for token in message.tokens] + [""] * 4
        for at in range(self.size):
            self._repair(at)
        self.verbs = [at for at in range(self.size) if self._is_main_verb(at)]

    def _repair(self, at: int) -> None:
        """A known verb is one wherever only a verb can stand, however it was tagged: "Ann places 3"."""
        before, following = self.tags[at - 1], self.words[at + 1]
        after_subject = before in ("NN", "NNS", "NNP", "PRP", "CC") and self.tags[at - 2] != "CD"
        before_amount = self.tags[at + 1] in ("CD", "$") or following in ("another", "some", "away", "with")
        if after_subject and not self.is_verb(at) and (before_amount or following == "to"):
            lemma = lemmatize(self.words[at], "VBZ" if self.words[at].endswith("s") else "VBD")
            if lemma in (WISHING if following == "to" else CHANGING | HOLDING):
                self.tags[at], self.lemmas[at] = "VBZ", lemma

    def is_verb(self, at: int) -> bool:
        return self.tags[at][:2] == "VB"

    def is_noun(self, at: int) -> bool:
        return self.tags[at][:2] == "NN"

    def is_modifier(self, at: int) -> bool:
        """The participle of "5 painted eggs"."""
        is_participle = self.tags[at] in ("VBN", "VBG", "VBD") and self.is_noun(at + 1)
        return is_participle and (self.tags[at - 1] in ("CD", "DT", "JJ", "PRP$") or self.words[at - 1] == "of")

    def _is_main_verb(self, at: int) -> bool:
        if not self.is_verb(at) or self.is_modifier(at):
            return False
        if self.words[at] in LEFT and not {"have", "be"}.isdisjoint(self.lemmas[:at]):
            return False
        following = at + 1 + (self.tags[at + 1] == "RB") + (self.words[at + 1] == "to")
        helps = self.lemmas[at] in AUXILIARIES or self.lemmas[at] in WISHING
        return not (helps and self.is_verb(following) and self.words[following] not in LEFT)

    def verb(self, at: int, stop: int) -> str:
        """A verb's lemma, with its particle if the two make a known verb."""
        joined = (
            f"{self.lemmas[at]} {word}"
            for place, word in enumerate(self.words[at + 1 : stop], at + 1)
            if word in PARTICLES and (place == at + 1 or word not in ("in", "on"))
        )
        return next((verb for verb in joined if verb in CHANGING or verb in HOLDING), self.lemmas[at])

    def clause(self, verb_at: int) -> range:
        """From the opener before a verb's subject to the opener before the next verb's."""
        earlier, later = [at for at in self.verbs if at < verb_at], [at for at in self.verbs if at > verb_at]
        stop = self._opening(later[0], verb_at) if later else self.size
        stop = next((at for at in range(verb_at + 1, stop) if self.words[at] == "how"), stop)
        return range(self._opening(verb_at, earlier[-1]) if earlier else 0, stop)

    def _opening(self, verb_at: int, floor: int) -> int:
        return next((at for at in range(verb_at - 1, floor, -1) if self.words[at] in CLAUSE_OPENERS), verb_at)

    def things(self, at: int) -> tuple[Things, int]:
        """The noun phrase from here, with any "of" phrases, and where it ends."""
        head, words = "", set[str]()
        while True:
            stop = self._phrase_end(at)
            content = [place for place in range(at, stop) if self._has_content(place)]
            words.update(singular(self.words[place]) for place in content)
            nouns = [place for place in content if self._names_things(place)]
            head = head or (singular(self.words[nouns[-1]]) if nouns else "")
            if self.words[stop] != "of":
                return CASH if head in ("dollar", "buck", "euro") else Things(head, frozenset(words)), stop
            at = stop + 1
            while self.tags[at] in ("DT", "PRP$", "POS", "PRP") or self.tags[at + 1] == "POS":
                at += 1

    def _has_content(self, at: int) -> bool:
        return self.words[at] not in FILLERS and self.words[at] != "-" and self.tags[at] not in COMPARATIVE_TAGS

    def _names_things(self, at: int) -> bool:
        """A noun, or a plural after a number that was taken for a verb."""
        mistagged = self.tags[at - 1] == "CD" and self.tags[at] == "VBZ"
        return self.is_noun(at) or (mistagged and self.lemmas[at] not in AUXILIARIES | CHANGING)

    def _phrase_end(self, at: int) -> int:
        while self._continues_phrase(at):
            at += 1
            if self.tags[at - 1] == "NNS" and self.tags[at] != "NNS":
                break
        return at

    def _continues_phrase(self, at: int) -> bool:
        word = self.words[at]
        if word in NOT_NOUNS:
            return word in ("long", "tall", "old") and self.is_noun(at + 1)
        if word == "-":
            return not self.message.tokens[at].space
        describes = self.tags[at][:2] == "JJ" or self.is_modifier(at)
        trails = self.is_noun(at - 1) and not self.is_noun(at + 1)
        return word in FILLERS or self._names_things(at) or (describes and not trails)

    def person(self, at: int) -> str:
        """Who the noun phrase from here is: a pronoun's subject form, or its last noun."""
        is_possessive = self.tags[at] == "PRP$" and self.tags[at + 1][:2] in ("NN", "JJ")
        if self.words[at] in PRONOUNS and not is_possessive:
            return PRONOUNS[self.words[at]]
        found = ""
        while self.tags[at][:2] in ("NN", "JJ", "DT", "PO") or self.tags[at] == "PRP$":
            if found and (self.words[at] in NOT_NOUNS or self.tags[at] in ("DT", "PRP$")):
                break
            found, at = self.words[at] if self.is_noun(at) else found, at + 1
        return found

    def object_of(self, prepositions: tuple[str, ...], places: range) -> str:
        found = (self.person(at + 1) for at in places if self.words[at] in prepositions)
        return next(filter(None, found), "")

    def subject(self, verb_at: int) -> tuple[str, str]:
        """A verb's subject and its possessor; failing that an earlier verb's ("had 5 and ate 2"), or a later one's."""
        nearest = sorted(self.verbs, key=lambda at: (at > verb_at, abs(at - verb_at)))
        return next((found for at in nearest if (found := self._own_subject(at))[0]), ("someone", ""))

    def _own_subject(self, verb_at: int) -> tuple[str, str]:
        last = verb_at - 1
        while self.tags[last][:2] in ("VB", "MD", "RB", "TO") and self.words[last] != "there":
            last -= 1
        if not self.is_noun(last):
            return PRONOUNS.get(self.words[last], ""), ""
        before = last - 1
        while self.tags[before][:2] in ("NN", "JJ"):
            before -= 1
        if self.words[before] == "and" and self.tags[before - 1] == "NNP" == self.tags[last] and before <= 2:
            return "they", ""
        if self.tags[before] == "POS":
            return self.words[last], self.words[before - 1 - (self.tags[before - 1] == "POS")]
        return self.words[last], PRONOUNS.get(self.words[before], "") if self.tags[before] == "PRP$" else ""

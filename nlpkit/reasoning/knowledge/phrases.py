"""Finds the noun and verb phrases that can begin at a word of a question."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from conceptnet_loader.senses import PROPER
from nlpkit.english.inflection import is_plural, third_person
from nlpkit.english.irregular import PLURAL_ONLY, UNCHANGED_NOUNS
from nlpkit.message import NOT_WORDS, Message
from nlpkit.reasoning.knowledge.clauses import ANYONE, Action, Noun
from nlpkit.reasoning.knowledge.layers import Layers
from nlpkit.reasoning.knowledge.written import PREPOSITIONS, thing_key
from nlpkit.stages.tagging.lemmas import lemmatize

LONGEST_NAME = 4
AUXILIARIES = {
    **dict.fromkeys(["is", "are"], "be"),
    **dict.fromkeys(["do", "does", "would", "should", "will"], "do"),
    **dict.fromkeys(["can", "could", "might", "may"], "can"),
}
DETERMINERS = frozenset("a an the some most all any your my their its our".split())
FILLERS = frozenset("usually normally typically generally commonly mostly mainly often really exactly actually".split())
TAILS = FILLERS | {"please", "anyway", "then"}
PARTICLES = frozenset("up down out off away over together".split())
FUNCTION_WORDS = (
    PREPOSITIONS
    | DETERMINERS
    | FILLERS
    | {
        *AUXILIARIES,
        *"i you we he she it they me us him her them this that these those there here not no or and".split(),
    }
    | {*"what which who where when why how if be been was were did have has had so as than up out now today".split()}
) - {"can", "will", "may"}
# Nouns that name a relation to the noun after "of".
RELATIONAL = frozenset(
    "use purpose function point job meaning definition part ingredient cause effect habitat sound".split()
)
HOLLOW = frozenset("kind type sort form piece species breed".split())  # "a kind of fish" is a fish
CHANGES = frozenset({"freeze", "melt", "boil", "burn"})  # water freezes when you freeze it
MANNERS = frozenset("underwater underground backwards backward fast sideways high well outside indoors".split())


@cache
def _by_first_word(phrases: tuple[str, ...]) -> dict[str, list[list[str]]]:
    index: dict[str, list[list[str]]] = {}
    for words in map(str.split, phrases):
        index.setdefault(words[0], []).append(words)
    return index


class PhraseReader:
    def __init__(self, message: Message, layers: Layers) -> None:
        self.layers = layers
        self.tokens = [token for token in message.tokens if token.kind not in NOT_WORDS]
        self.words = [token.text.lower() for token in self.tokens]
        while self.words and self.words[-1] in TAILS:
            self.words.pop()
        self.end = len(self.words)
        people = [entity for entity in message.entities if entity.label == "PERSON"]
        self.named = {at for at, t in enumerate(self.tokens) if any(e.start <= t.start < e.end for e in people)}
        commas = [token.start for token in message.tokens if token.text == ","] if message.qsubtype == "TG" else []
        self.statement_end = sum(token.start < commas[-1] for token in self.tokens) if commas else 0
        self._nouns: dict[int, list[tuple[Noun, int]]] = {}

    def word(self, at: int) -> str:
        return self.words[at] if at < self.end else ""

    def text(self, at: int, stop: int | None = None) -> str:
        return " ".join(self.words[at:stop])

    def after(self, at: int, phrases: tuple[str, ...]) -> int:
        """The place after the first of the phrases that stands here, or 0."""
        for words in _by_first_word(phrases).get(self.word(at), ()):
            if self.words[at : at + len(words)] == words:
                return at + len(words)
        return 0

    def strand(self, at: int) -> None:
        """Moves a preposition from the front of the question to its end."""
        self.words.append(self.words.pop(at))
        self.tokens.insert(self.end - 1, self.tokens.pop(at))
        self.named = {place - 1 for place in self.named}

    def can_be(self, word: str, pos: str) -> bool:
        return self.layers.lexicon.main(word, pos) is not None

    def subjects(self, at: int) -> list[tuple[Noun, int]]:
        word = self.word(at)
        if word in ANYONE:
            return [(Noun(word, word, plural=word in ("you", "we")), at + 1)]
        return self.nouns(at)

    def nouns(self, at: int) -> list[tuple[Noun, int]]:
        """Each noun phrase that starts here, the longest first, with the place after it."""
        if at not in self._nouns:
            self._nouns[at] = list(self._read_nouns(at))
        return self._nouns[at]

    def _read_nouns(self, at: int) -> Iterator[tuple[Noun, int]]:
        determiner = self.word(at) if self.word(at) in DETERMINERS else ""
        first = at + bool(determiner)
        if self.after(first, ("word", "term")) and determiner == "the" and first + 1 < self.end:
            yield from self.nouns(first + 1)
        if self.word(first + 1) == "of":
            head = thing_key(self.word(first))
            for noun, stop in self.nouns(first + 2):
                if head in HOLLOW:
                    yield noun._replace(said=self.text(at, stop), determiner=determiner), stop
                elif head in RELATIONAL:
                    yield Noun(head, self.text(at, stop), determiner, head != self.word(first), of=noun), stop
        for stop in range(min(first + LONGEST_NAME, self.end), first, -1):
            if self.words[first] not in FUNCTION_WORDS and self.words[stop - 1] not in FUNCTION_WORDS:
                name = self._name(first, stop)
                if name and (determiner or first not in self.named or self.layers.is_local(name)):
                    said = " ".join([*self.words[at:first], *(token.text for token in self.tokens[first:stop])])
                    if first == 0 and not self._is_proper(name):
                        said = said.lower()
                    many = determiner not in ("a", "an") and self._is_plural(self.text(first, stop), name)
                    yield Noun(name, said, determiner, many or (name in UNCHANGED_NOUNS and not determiner)), stop

    def _is_proper(self, name: str) -> bool:
        sense = self.layers.lexicon.main(name)
        return self.layers.is_local(name) or bool(sense and sense.marks & PROPER)

    def _is_plural(self, text: str, name: str) -> bool:
        """ "Paris" and "penis" only look it: the lexicon has them as they stand."""
        is_listed = name[-4:] == text[-4:] and text.rpartition(" ")[2] not in PLURAL_ONLY | {"glasses"}
        return is_plural(text) and not is_listed

    def _name(self, first: int, stop: int) -> str:
        """What the layers call these words, if they are one noun."""
        text = self.text(first, stop)
        if text in ("people", "humans", "human", "human beings", "human being", "someone", "somebody"):
            return "person"
        key, layers = thing_key(text), self.layers
        forms = (key, text) if stop - first == 1 else (key, text, key.replace(" ", "-"), key.replace(" ", ""))
        for name in forms:
            if self.can_be(name, "n") or name in layers.everyday.names or layers.is_local(name):
                return name
        return ""

    def actions(self, at: int, finite: bool = False) -> Iterator[Action]:
        """Verb phrases from here to the end. A finite verb may end in "s"."""
        word = self.word(at)
        verb = lemmatize(word, "VBZ") if finite and word.endswith("s") else word
        is_verb = self.can_be(verb, "v") or (at < self.end and self.tokens[at].tag in ("VB", "VBP", "VBZ"))
        if is_verb and verb != "be" and word in (verb, third_person(verb)):
            yield from self._complements(at + 1, Action(verb))

    def gerunds(self, at: int) -> Iterator[Action]:
        if self.word(at).endswith("ing") and self.can_be(verb := lemmatize(self.word(at), "VBG"), "v"):
            yield from self._complements(at + 1, Action(verb))

    def states(self, at: int) -> Iterator[Action]:
        """What follows "be": a participle, a noun, an adjective, a place, or nothing."""
        word = self.word(at)
        if word and (verb := lemmatize(word, "VBN")) != word and self.can_be(verb, "v") and word[-1] not in "gs":
            yield from self._circumstances(at + 1 + (self.word(at + 1) == "up"), Action(verb, True), at + 1)
        if word == "like" and at + 1 == self.end:
            yield Action("be", preposition="like")
        yield from self._complements(at + bool(self.after(at, ("good for", "useful for"))), Action("be"))

    def _complements(self, at: int, action: Action) -> Iterator[Action]:
        if self.word(at) in PARTICLES and self.word(at + 1) != "of":
            at, action = at + 1, action._replace(verb=f"{action.verb} {self.word(at)}")
        if self.word(at) in ("things", "something", "stuff") or (action.verb, self.word(at)) == ("give", "us"):
            yield from self._circumstances(at + 1, action, at)
            return
        for noun, stop in self._objects(at, action):
            with_object = action._replace(object=noun)
            if self.word(stop) == "or":
                for other, end in self._objects(stop + 1, action):
                    if end == self.end:
                        yield with_object._replace(alternative=other)
            yield from self._circumstances(stop, with_object, at)
            if action.verb == "make":  # "makes ice melt"
                yield from (with_object._replace(then=then) for then in self.actions(stop) if then.is_bare)
        yield from self._circumstances(at, action, at)

    def _objects(self, at: int, action: Action) -> list[tuple[Noun, int]]:
        found = self.nouns(at)
        if action.verb == "be":
            for stop in (at + 2, at + 1):
                word = "-".join(self.words[at:stop]) if stop <= self.end else ""
                if self.can_be(word, "a") and word not in FUNCTION_WORDS:
                    return [(Noun(word, word), stop), *found]
        return found

    def _circumstances(self, at: int, action: Action, opening: int) -> Iterator[Action]:
        word = self.word(at)
        is_manner = word in MANNERS or word in PARTICLES or word == "like" or self.can_be(word, "a")
        if is_manner and action.verb != "be" and word not in PREPOSITIONS and self.word(at + 1) != "of":
            at, action = at + 1, action._replace(manner=word)
        object_end, at = at, (self.after(at, ("out of", "in order to")) or at + 1) - 1
        word, action = self.word(at), action._replace(said=self.text(opening))
        if at == self.end:
            yield action
        elif word in ("when", "if", "after") and self.subjects(at + 1):
            for subject, stop in self.subjects(at + 1):
                is_state = self.word(stop) in ("am", "is", "are", "feel", "get")
                for then in (*self.actions(stop, True), *(self.states(stop + 1) if is_state else ())):
                    if subject.is_anyone:
                        yield action._replace(then=then)
                    elif then.verb in CHANGES and then.is_bare:
                        yield action._replace(then=then._replace(object=subject, said=subject.said))
        elif word in PREPOSITIONS:
            action = action._replace(preposition=word)
            if at + 1 == self.end:
                yield action._replace(said=self.text(opening, object_end))
            thens = self.actions(at + 1) if word == "to" else self.gerunds(at + 1)
            yield from (action._replace(then=then) for then in thens)
            yield from (action._replace(place=noun) for noun, stop in self.nouns(at + 1) if stop == self.end)

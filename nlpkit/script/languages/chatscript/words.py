"""A sentence as ChatScript sees it: each word as typed and in its canonical form, marked with concepts."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter

from nlpkit.annotations import Token
from nlpkit.message import Message
from nlpkit.phrases.number_words import CARDINALS, SCALES
from nlpkit.script.leading.acts import CLAUSE_OPENERS, FILLERS
from nlpkit.script.sentences import MessageWords, fold, possible_lemmas, word_tokens
from nlpkit.script.words import Mark, WordLists, Words
from normalizer_data import first_name_gender, is_name, is_word

CANONICAL = {
    **dict.fromkeys(("me", "my", "mine", "myself"), "i"),
    **dict.fromkeys(("your", "yours", "yourself", "yourselves"), "you"),
    **dict.fromkeys(("us", "our", "ours", "ourselves"), "we"),
    **dict.fromkeys(("him", "his", "himself"), "he"),
    **dict.fromkeys(("her", "hers", "herself"), "she"),
    **dict.fromkeys(("them", "their", "theirs", "themselves"), "they"),
    **dict.fromkeys(("the", "an", "some"), "a"),
    "whom": "who",
}
REGULAR_ENDINGS = ("s", "ed", "ing")
# Acts that are also ordinary words, and count only when they stand apart: "no one" and "what time" are none.
AMBIGUOUS = frozenset(
    "no never sure certainly absolutely definitely really right ok okay what great cool long amazing awesome "
    "wonderful excellent please be ya".split()
)

_start = attrgetter("start")
TokenTest = Callable[[Token, Message], bool]


def _tagged(*tags: str) -> TokenTest:
    return lambda token, _: token.tag in tags


def _role(*roles: str) -> TokenTest:
    return lambda token, message: token.dep in roles and message.tokens[token.head].dep == "ROOT"


def _named(gender: str) -> TokenTest:
    return lambda token, _: token.tag == "NNP" and first_name_gender(token.text) == gender


GRAMMAR: dict[str, TokenTest] = {
    "noun": _tagged("NN", "NNS", "NNP", "NNPS"),
    "noun_singular": _tagged("NN"),
    "noun_plural": _tagged("NNS"),
    "noun_proper_singular": _tagged("NNP"),
    "verb": _tagged("VB", "VBD", "VBG", "VBN", "VBP", "VBZ"),
    "verb_infinitive": _tagged("VB"),
    "verb_present": _tagged("VBP", "VBZ"),
    "verb_past": _tagged("VBD"),
    "verb_past_participle": _tagged("VBN"),
    "verb_present_participle": _tagged("VBG"),
    "aux_verb": lambda token, _: token.tag == "MD" or token.dep in ("aux", "auxpass"),
    "adjective": _tagged("JJ", "JJR", "JJS"),
    "more_form": _tagged("JJR", "RBR"),
    "most_form": _tagged("JJS", "RBS"),
    "adverb": _tagged("RB", "RBR", "RBS"),
    "pronoun": _tagged("PRP", "PRP$"),
    "preposition": _tagged("IN"),
    "determiner": _tagged("DT"),
    "conjunction": _tagged("CC"),
    "number": lambda token, _: token.kind == "number" or token.lemma.isdecimal(),
    "malename": _named("male"),
    "femalename": _named("female"),
    "unknownword": lambda token, _: token.kind == "word" and not is_word(token.text) and not is_name(token.text),
    "url": lambda token, _: token.kind == "link",
    "mainsubject": _role("nsubj", "nsubjpass"),
    "mainverb": lambda token, _: token.dep == "ROOT" and token.tag[:2] in ("VB", "MD"),
    "mainobject": _role("dobj", "attr"),
    "mainindirectobject": _role("dative"),
}
ENTITIES = {
    "humanname": ("PERSON",),
    "locatedentity": ("GPE", "LOC", "FAC"),
    "propername": ("PERSON", "GPE", "LOC", "FAC", "ORG", "PRODUCT", "EVENT", "WORK_OF_ART"),
}


class ChatWords(MessageWords):
    __slots__ = ()

    def __init__(self, message: Message, lists: WordLists) -> None:
        self.message, self.tokens = message, _with_numbers_merged(word_tokens(message), message)
        forms = [fold(token.text) for token in self.tokens]
        self.lemmas = [_variants(token, form, message) for token, form in zip(self.tokens, forms, strict=True)]
        Words.__init__(self, forms, None, lists, self.lemmas)


def canonical(token: Token) -> str:
    """As a reply shows it."""
    if token.tag[:3] == "NNP":
        return token.text
    word = CANONICAL.get(token.text.lower()) or token.lemma or token.text
    return "I" if word == "i" else word


def needs_tags(message: Message) -> bool:
    """Whether a word's canonical form turns on its role, as that of "saw" does, or it is a number."""
    return any(_is_ambiguous(token.text.lower()) for token in message.tokens if token.kind in ("word", "number"))


@lru_cache(maxsize=20_000)
def _is_ambiguous(form: str) -> bool:
    from conceptnet_loader import shipped_graph

    if form in CARDINALS or form in SCALES or form[0].isdigit():
        return True
    if form.endswith(REGULAR_ENDINGS) or form in CANONICAL or form in ("am", "are", "people"):
        return False
    return bool(possible_lemmas(Token(form, 0, 0), form)) and "n" in shipped_graph().parts_of_speech(form)


def _variants(token: Token, form: str, message: Message) -> tuple[str, ...]:
    base = CANONICAL.get(form) or fold(token.lemma)
    if base and base != form:
        found: tuple[str, ...] = (base,)
    else:  # the tagger may have taken "loved" for an adjective
        found = possible_lemmas(token, form) if not base or form.endswith(REGULAR_ENDINGS) else ()
    typed = message.raw[token.start : token.end].casefold() if message.rewrites else form
    return (*found, typed) if typed != form and typed.isalnum() else found


def _with_numbers_merged(tokens: list[Token], message: Message) -> list[Token]:
    """ "twenty five" is one word, whose lemma is its digits."""
    numbers = [item for item in message.number_mentions if isinstance(item.value, int) and not item.ordinal]
    if not numbers:
        return tokens
    starts, merged = {item.start: item for item in numbers}, []
    stop = 0
    for token in tokens:
        number = starts.get(token.start)
        if number and token.kind in ("word", "number") and token.lemma != "a" and not number.unit:
            text, stop = message.raw[number.start : number.end], number.end
            merged.append(
                replace(token, text=text if stop > token.end else token.text, end=stop, lemma=str(number.value))
            )
        elif token.end > stop:
            merged.append(token)
    return merged


class ChatLists(WordLists):
    """Adds the concepts of grammar, and lets a dialogue act count only as an interjection."""

    def __init__(self, members: Mapping[str, Iterable[str]], acts: Collection[str], names: Collection[str]) -> None:
        super().__init__(members)
        self.acts = frozenset(acts)
        self.grammar = [(name, test) for name, test in GRAMMAR.items() if name in names]
        self.entities = [(name, labels) for name, labels in ENTITIES.items() if name in names]

    def marks(self, words: Words, at: int) -> list[Mark]:
        found = super().marks(words, at)
        if not isinstance(words, MessageWords) or at >= len(words.tokens):
            return found
        if found and (ends := [end for name, end in found if name in self.acts]):
            longest = max(ends) if _is_interjection(words, at, max(ends)) else None
            found = [(name, end) for name, end in found if name not in self.acts or end == longest]
        token, message = words.tokens[at], words.message
        found = found + [(name, at + 1) for name, test in self.grammar if test(token, message)]
        place = bisect_left(message.entities, token.start, key=_start) if self.entities else len(message.entities)
        for entity in message.entities[place : place + 1]:
            if entity.start == token.start:
                end = bisect_left(words.tokens, entity.end, key=_start)
                found += [(name, end) for name, labels in self.entities if entity.label in labels]
        return found


def _is_interjection(words: MessageWords, at: int, end: int) -> bool:
    if at and not _is_pause(words, at) and not (at < 3 and FILLERS.issuperset(words.forms[:at])):
        return False
    if end == len(words.forms) or words.forms[end - 1] not in AMBIGUOUS or _is_pause(words, end):
        return True
    return words.forms[end] in CLAUSE_OPENERS and words.forms[end - 1] != "what"


def _is_pause(words: MessageWords, at: int) -> bool:
    return bool(words.message.raw[words.tokens[at - 1].end : words.tokens[at].start].strip())

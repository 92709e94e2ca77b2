"""Letters and words. They are counted on what the user typed, not on its correction."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase as ALPHABET
from typing import NamedTuple

from nlpkit.english.phrasing import join_list
from nlpkit.message import Message
from nlpkit.phrases.calculations import ASK
from nlpkit.phrases.grammar import Grammar, Reading, synonyms, table
from nlpkit.phrases.number_words import with_suffix
from nlpkit.phrases.numbers import cardinal, ordinal
from nlpkit.phrases.words import Words, mentions_any, word_set
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.requests import NotKnownError, consult, yes_or_no
from normalizer_data import is_name, is_word

WORD_KEY = "last word"
LONGEST_QUOTE = 60  # pieces
VOWELS = "AEIOU"
CUES = word_set(
    """letter letters alphabet spell spelled spelt spelling backward backwards reverse reversed vowel vowels consonant
    consonants characters palindrome anagram word words many alphabetical alphabetically after before start end"""
)
# Unless it is quoted or follows "the word", one of these is a word in use, not a word spoken of.
IN_USE = word_set(
    """it that this these those them me you i we us he she they him her a an the my your his our their out there here
    something anything everything what which word words name total all each english alphabet one correctly well right
    wrong please again backward backwards time"""
)
EVERYDAY_WORDS = word_set(
    """apple animal ant arrow ball banana book bridge cat candle cloud crab dog dance dinner dream egg eagle elephant
    evening fish flower forest fox garden goat guitar glass hat horse house honey ice idea island igloo jam jacket jazz
    jungle key king kitchen kiwi lamp lemon letter leaf map money mountain menu nest night number notebook owl ocean
    orange octopus pen piano picture pizza queen question quilt rain rabbit river road sun silver sandwich star tree table
    tiger taxi umbrella uncle universe van violin village water window wolf xylophone year yellow yacht zoo zebra zero"""
)


def _letter(words: Words, at: int) -> list[Reading]:
    """One letter as typed: T, 'r', and the plurals r's and Rs."""
    typed = words.typed(at)
    letter = typed[:1].upper() if len(typed) == 1 or typed[1:].lower() in ("s", "'s", "’s") else ""
    if not letter or letter not in ALPHABET:
        return []
    stop = words.place_after(words.spans[at][1], at)
    stop += words.typed(stop) in ("'", '"', "’") and words.typed(stop + 1) == "s"
    return [(letter, stop + (words.glued(stop) and words.typed(stop).lower() in ("s", "'s", "’s")))]


def _typed_word(words: Words, at: int) -> list[Reading]:
    """A word as typed, with its hyphens and apostrophes."""
    stop = at
    while words.typed(stop)[:1].isalnum() or (
        stop > at
        and words.typed(stop)[:1] in "-'’"
        and words.typed(stop, stop + 1 + (stop + 1 < words.size))[1:2].isalpha()
    ):
        stop += 1
        if not words.glued(stop) or stop - at > LONGEST_QUOTE:
            break
    return [(words.typed(at, stop), stop)] if stop > at else []


def _quoted(words: Words, at: int) -> list[Reading]:
    """The text between two like quotation marks."""
    mark = words.text[at]
    if mark not in ('"', "'"):
        return []
    ends = [end for end in range(at + 2, min(at + LONGEST_QUOTE, words.size)) if words.text[end] == mark]
    return [(words.typed(at + 1, end).rstrip("?.!,"), end + 1) for end in ends[:1]]


def _owned_name(words: Words, at: int) -> list[Reading]:
    """ "My name" or "my dog's name", to be looked up among the user's facts."""
    if words.text[at] != "my" and words.text[at + 1] != "'s":
        return []
    ends = [end for end in range(at + 1, min(at + 6, words.size)) if words.text[end] in ("name", "surname", "nickname")]
    return [(" ".join(words.text[at : end + 1]).replace(" 's", "'s"), end + 1) for end in ends[:1]]


LETTERS = Grammar(
    loose=True,
    letter=_letter,
    typed=_typed_word,
    quoted=_quoted,
    owned=_owned_name,
    cardinal=cardinal,
    ordinal=ordinal,
    step=synonyms({1: "after | follows | following | next after", -1: "before | precedes | preceding"}),
    end=synonyms({0: "start | starts | starting | begin | begins | beginning", -1: "end | ends | ending | finish"}),
    kind=table(
        {kind + ending: kind for kind in ("letter", "vowel", "consonant", "character", "word") for ending in ("", "s")}
    ),
)
rule = LETTERS.rule
THE_ALPHABET = "[the] [english|latin] alphabet"
THERE_IN = "[are|is] [there] [are] (in|make up)"
BACKWARD = "(backward|backwards|in reverse|reversed)"
HOW = "[how (do|would|does|can|should) (you|i|one|we) | how to]"


def letters(message: Message, context: Context) -> Answer | None:
    """Answers "how many r's are in strawberry?", "spell cat backwards" and "what letter comes after T?"."""
    return consult(LETTERS, Words(message), context) if mentions_any(message, CUES) else None


class Mention(NamedTuple):
    """What a question is about: these very letters, or a phrase such as "my name" that stands for others."""

    text: str
    points: bool = False
    marked: bool = True  # quoted, or called a word

    def resolve(self, context: Context) -> str:
        text: str | None = self.text
        if self.points:
            word, turn = context.conversation.get(WORD_KEY, (None, 0))
            recent = word if context.state.turns - turn <= 1 else None
            text = recent if self.text == "it" else context.facts.lookup(self.text)
        if not text:
            raise NotKnownError(self.text)
        context.conversation[WORD_KEY] = [text[:100], context.state.turns]
        return text


@rule("mention", "[the (word|name|phrase|sentence|string)] <text:quoted>", "[the] (word|name) <text:typed>")
def _mentioned(text: str) -> Mention:
    return Mention(text)


@rule("mention", "<owned>", "it|that [word]|this word")
def _pointed_at(owned: str = "it") -> Mention:
    return Mention(owned, points=True)


@rule("mention", "<typed>")
def _bare(typed: str) -> Mention | None:
    return None if typed.lower() in IN_USE or not typed[0].isalpha() else Mention(typed, marked=False)


@rule("place", "<place:ordinal>")
def _from_start(place: int) -> int | None:
    return place or None


@rule("place", "[<place:ordinal> [-] [to|from] [-]] (last|final)")
def _from_end(place: int = 1) -> int | None:
    return -place or None


def _of_kind(text: str, kind: str) -> list[str]:
    if kind in ("word", "character"):
        return text.split() if kind == "word" else list(text)
    found = [letter for letter in unicodedata.normalize("NFC", text) if letter.isalpha()]
    is_vowel = [unicodedata.normalize("NFD", letter)[0].upper() in VOWELS for letter in found]
    return [
        letter
        for letter, vowel in zip(found, is_vowel, strict=True)
        if kind in ("letter", "vowel" if vowel else "consonant")
    ]


def _counted(count: int, kind: str, where: str) -> Answer:
    return Answer(f"There {'is' if count == 1 else 'are'} {count} {kind}{'s' * (count != 1)} in {where}.", str(count))


@rule("question", f"how many <kind> ({THERE_IN}|does) {THE_ALPHABET} [have|contain]", "how many <kind> are there")
def _alphabet_size(kind: str) -> Answer | None:
    return _counted(len(_of_kind(ALPHABET, kind)), kind, "the alphabet") if kind != "word" else None


@rule(
    "question",
    f"how many <kind> {THERE_IN} <mention>",
    "how many <kind> (does|do|has|is) <mention> [have [in it]|contain|got]",
    f"(count|[{ASK}] [the] number of) [the] <kind> in <mention>",
)
def _count(context: Context, kind: str, mention: Mention) -> Answer | None:
    text = mention.resolve(context)
    if kind in ("word", "character") and not mention.marked:
        return None  # "how many characters are in Hamlet"
    return _counted(len(_of_kind(text, kind)), kind, f'"{text}"')


@rule("question", "how long is the word <typed>")
def _length(context: Context, typed: str) -> Answer | None:
    return _count(context, "letter", Mention(typed))


@rule(
    "question",
    f"how many [letter] <letter> [letters] ({THERE_IN} <mention> | does <mention> (have|contain))",
    "how many times (does|is) [the letter] <letter> [appear|occur|used|come up] in <mention>",
    "count the [letter] <letter> in <mention>",
)
def _count_letter(context: Context, letter: str, mention: Mention) -> Answer:
    text = mention.resolve(context)
    count = text.upper().count(letter)
    return Answer(f'The letter {letter} appears {count} time{"s" * (count != 1)} in "{text}".', str(count))


def _at(sequence: Sequence[str], place: int, kind: str, where: str) -> Answer:
    if abs(place) > len(sequence):
        return Answer(f"There are only {len(sequence)} {kind}s in {where}.")
    name = "last" if place == -1 else with_suffix(abs(place)) + " from last" * (place < 0)
    found = sequence[place - (place > 0)]
    return Answer(f"The {name} {kind} of {where} is {found}.", found)


@rule(
    "question",
    f"[{ASK}|which is|name] [the] <place> letter [(of|in) {THE_ALPHABET}]",
    f"(what|which) letter (is|comes) [the] <place> in {THE_ALPHABET}",
)
def _nth_of_alphabet(words: Words, place: int) -> Answer | None:
    return _at(ALPHABET, place, "letter", "the alphabet") if "alphabet" in words.text or place > 2 else None


@rule(
    "question",
    f"[{ASK}|which is|name] [the] <place> <kind> (of|in) <mention>",
    "(what|which) <kind> (is|comes) [the] <place> in <mention>",
)
def _nth(context: Context, place: int, kind: str, mention: Mention) -> Answer | None:
    text = mention.resolve(context)
    return None if kind == "word" and " " not in text else _at(_of_kind(text, kind), place, kind, f'"{text}"')


@rule("question", "(what|which) letter does <mention> <end> (with|in)")
def _end_letter(context: Context, mention: Mention, end: int) -> Answer | None:
    return _nth(context, end or 1, "letter", mention)


@rule(
    "question",
    f"(what|which) [letter] [of {THE_ALPHABET}] [comes|is] [<distance:cardinal> (letters|places)] [right|just] <step>"
    f" [the letter] <letter> [in {THE_ALPHABET}]",
    f"[{ASK}] [the] [next] letter [that] [comes] <step> [the letter] <letter> [in {THE_ALPHABET}]",
)
def _neighbor(step: int, letter: str, distance: int = 1) -> Answer:
    place, side = ALPHABET.index(letter) + step * distance, "after" if step > 0 else "before"
    if place not in range(len(ALPHABET)):
        return Answer(f"The alphabet runs out {side} {'Z' if step > 0 else 'A'}.", "nothing")
    return Answer(
        f"{ALPHABET[place]} comes {f'{distance} letters ' * (distance != 1)}{side} {letter}.", ALPHABET[place]
    )


@rule("question", f"(what|which) letter (comes|is) between <first:letter> and <second:letter> [in {THE_ALPHABET}]")
def _between(first: str, second: str) -> Answer | None:
    low, high = sorted((ALPHABET.index(first), ALPHABET.index(second)))
    found = join_list(ALPHABET[low + 1 : high])
    return (
        Answer(f"Between {first} and {second} there {'is' if len(found) == 1 else 'are'} {found}.", found)
        if found
        else None
    )


@rule(
    "question",
    f"(what|which) (position|place|number) [letter] is [the letter] <letter> (in|of) {THE_ALPHABET}",
    f"(what is the (position|place) of | where is) [the letter] <letter> in {THE_ALPHABET}",
)
def _position(letter: str) -> Answer:
    place = ALPHABET.index(letter) + 1
    return Answer(f"{letter} is the {with_suffix(place)} letter.", str(place))


@rule("question", f"(say|recite|list|spell|what are the letters (of|in)) {THE_ALPHABET} [{BACKWARD}]")
def _recite(words: Words) -> Answer:
    text = ", ".join(
        ALPHABET[
            :: 1 if words.text[words.text.index("alphabet") + 1] in ("", ".", "?", "!", ",", "please", "for") else -1
        ]
    )
    return Answer(f"{text}.", text)


@rule("question", "(what are|list|name) [all] the vowels")
def _vowels() -> Answer:
    return Answer(f"The vowels are {join_list(VOWELS)}.", ", ".join(VOWELS))


@rule("question", "is [the letter] <letter> a <kind> [or [a] <other:kind>]")
def _is_vowel(letter: str, kind: str, other: str = "") -> Answer | None:
    actual = "vowel" if letter in VOWELS else "consonant"
    if letter == "Y" or kind not in ("vowel", "consonant"):
        return None
    return Answer(f"{letter} is a {actual}.", actual) if other else yes_or_no(kind == actual, f"{letter} is a {actual}")


@rule(
    "question",
    f"({HOW} (spell|say|write|type) | what is) <mention> [spelled|spelt|written] {BACKWARD}",
    "reverse [the letters (of|in)] <mention>",
    "what is the reverse of the word <typed>",
)
def _reverse(context: Context, mention: Mention | None = None, typed: str = "") -> Answer:
    text = (mention or Mention(typed)).resolve(context)
    backward = unicodedata.normalize("NFC", text.lower())[::-1]
    return Answer(f'"{text}" backwards is "{backward}".', backward)


@rule(
    "question",
    f"{HOW} spell [out] <mention> [out]",
    "how is <mention> (spelled|spelt)",
    "what is the [correct|right] spelling (of|for) <mention>",
)
def _spell(context: Context, mention: Mention) -> Answer:
    """Who asks how a word is spelled wants it spelled right, so here a repair counts."""
    text = mention.resolve(context)
    if not mention.points and not is_word(text.lower()) and not text.istitle():
        text = context.parse(text).text if " " not in context.parse(text).text else text
        if text.isalpha() and not is_word(text.lower()) and not is_name(text.lower()):
            return Answer(f'I do not know the word "{text}", so I can\'t be sure of its spelling.')
    spelled = "-".join(_of_kind(text.upper(), "letter"))
    return Answer(f'"{text}" is spelled {spelled}.', spelled)


@rule("question", "is <mention> a palindrome")
def _palindrome(context: Context, mention: Mention) -> Answer:
    text = mention.resolve(context)
    found = _of_kind(text.lower(), "letter")
    return yes_or_no(found == found[::-1], f'"{text}" backwards is "{text.lower()[::-1]}"')


@rule(
    "question", "is <first:mention> an anagram of <second:mention>", "are <first:mention> and <second:mention> anagrams"
)
def _anagram(context: Context, first: Mention, second: Mention) -> Answer:
    ours, theirs = (sorted(_of_kind(mention.resolve(context).lower(), "letter")) for mention in (first, second))
    return yes_or_no(ours == theirs, f"they have {'the same' if ours == theirs else 'different'} letters")


@rule("question", "does [the word] <mention> <end> with [the letter|a|an] <letter>")
def _ends_with(context: Context, mention: Mention, end: int, letter: str) -> Answer:
    text = mention.resolve(context)
    return yes_or_no(text[end].upper() == letter, f'"{text}" {"ends" if end else "starts"} with {text[end].upper()}')


@rule(
    "question",
    "is there (a|an) [letter] <letter> in <mention>",
    "does <mention> (have|contain) (a|an|the letter) <letter> [in it]",
)
def _contains(context: Context, mention: Mention, letter: str) -> Answer:
    text = mention.resolve(context)
    return yes_or_no(
        letter in text.upper(), f'"{text}" has {"the" if letter in text.upper() else "no"} letter {letter}'
    )


@rule(
    "question",
    "(which|what) [word] (comes|is) first (alphabetically|in (alphabetical order|the alphabet|the dictionary)) <first:typed> or <second:typed>",
)
def _alphabetical(first: str, second: str) -> Answer:
    found = min(first, second, key=str.casefold)
    return Answer(f'"{found}" comes first.', found)


@rule(
    "question",
    "[name|say|give|think of|what is] (a|any|one) [<length:cardinal> [-] letter] word"
    " [[that|which] <end> (with|in) [the letter|a|an] <letter>] [(with|that has|of) <length:cardinal> letters]",
    "what word <end> (with|in) [the letter] <letter>",
)
def _example(context: Context, end: int = 0, letter: str = "", length: int = 0) -> Answer | None:
    found = [word for word in EVERYDAY_WORDS if letter in ("", word[end].upper()) and length in (0, len(word))]
    if not found or not (letter or length):
        return None
    word = context.random.choice(sorted(found))
    return Answer(f'How about "{word}"?', word)

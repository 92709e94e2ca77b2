"""Gives each word a one-letter class, so that a sentence's grammar can be read as a short string.

Function words have capitals (see FUNCTION_WORDS). Other words have their usual part of speech:

    n noun            m noun or verb     v verb               d past or participle   g gerund
    s plural          y plural or verb   z third-person verb  j adjective            r adverb
    c comparative     t superlative or ordinal                p name or unknown      # number
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"
FUNCTION_WORDS = {
    "W": "what which whose",
    "O": "who whom",
    "E": "when where why",
    "H": "how",
    "B": "am is are was were",
    "X": "do does did",
    "V": "have has had",
    "M": "can could will would shall should may might must",
    "N": "not n't n’t",
    "P": "i you he she it we they there",
    "U": "me him us them myself yourself himself herself itself ourselves themselves"
    " here today tonight tomorrow yesterday",
    "Y": "anyone anybody anything someone somebody something everyone everybody everything",
    "T": "this that these those",
    "A": "a an",
    "D": "the",
    "Q": "some any all each every no another both either many much few several",
    "S": "my your his her its our their",
    "K": "'s ’s ' ’",
    "F": "of",
    "G": "to",
    "I": "in on at for from by with about into onto over under between during through than as near after before"
    " around against without within across among upon per behind above below inside outside off up out down",
    "?": "like",  # a verb or a preposition, which `read` settles
    "C": "and but",
    "R": "or",
    "J": "if because whether while although though unless since until",
    "L": "hi hello hey ok okay well so oh please yes yeah sorry thanks um hmm wow anyway then now also lol",
    ",": ", ; : -- — – ( ... …",
    "-": "-",
    "#": "one two three four five six seven eight nine ten eleven twelve twenty hundred thousand million",
}
AUXILIARIES = "BXVM"
WH_WORDS = "WOEH"
NOUNS = "nmsyp"
VERB_LIKE = re.compile(r"(?<=[PNGMr])\?")
END_MARKS = "?!.？"


@dataclass(slots=True)
class Wording:
    """A sentence without its quotes and final marks: three sequences of one length, and how it ended."""

    typed: list[str]
    words: list[str]
    classes: str
    mark: str  # "?", "." for any other final mark, or nothing


class Lexicon:
    """Words with their classes and, for inflected ones, their lemmas."""

    def __init__(self, classes: dict[str, str], lemmas: dict[str, str]) -> None:
        self.lemmas = lemmas
        self.classes = classes
        for letter, words in FUNCTION_WORDS.items():
            classes.update(dict.fromkeys(words.split(), letter))

    @classmethod
    def load(cls, path: Path) -> "Lexicon":
        words, letters, forms, lemmas = (line.split() for line in path.read_text("utf-8").splitlines())
        return cls(dict(zip(words, letters, strict=True)), dict(zip(forms, lemmas, strict=True)))

    def save(self, path: Path) -> None:
        columns = (self.classes, self.classes.values(), self.lemmas, self.lemmas.values())
        path.write_text("".join(" ".join(column) + "\n" for column in columns), "utf-8")

    def read(self, tokens: Sequence[str]) -> Wording:
        """Classes the words and marks of one sentence."""
        known = self.classes
        typed: list[str] = []
        words: list[str] = []
        classes: list[str] = []
        mark = ""
        for token in tokens:
            word = token.lower()
            letter = known.get(word)
            if letter is None:
                if word == "cannot":
                    typed += ("can", "not")
                    words += ("can", "not")
                    classes += "MN"
                    continue
                if not word.lstrip("@#")[:1].isalnum():
                    if word and word[0] in END_MARKS:
                        mark = "?" if mark == "?" or "?" in word or "？" in word else "."
                    continue
                letter = "#" if word[0].isdigit() else "p"
            if mark and letter not in ",K-":
                mark = ""
            typed.append(token)
            words.append(word)
            classes.append(letter)
        letters = "".join(classes).rstrip(",-K")
        if "?" in letters:
            letters = VERB_LIKE.sub("v", letters).replace("?", "I")
        del typed[len(letters) :], words[len(letters) :]
        return Wording(typed, words, letters, mark)


@cache
def shipped_lexicon() -> Lexicon:
    return Lexicon.load(DATA / "lexicon.txt")

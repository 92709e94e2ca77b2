"""Ranks the corrections of an unknown word against the chance that it was meant as typed.

Scores are on the Zipf scale: log10 of how often, in a billion words, that explanation yields what was typed.
"""

import json
import math
import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from string import ascii_lowercase

import marisa_trie
from rapidfuzz import process
from rapidfuzz.distance import OSA

from normalizer_data.edits import edit_cost, sound_key
from normalizer_data.lexicon import DATA, NAME, RARE, WORD, Entry, Lexicon

SHORTEST, LONGEST = 4, 24
ESTABLISHED = 3.2  # a string this frequent is a word, whatever the dictionary says
MISSPELLING_RATE = -1.2  # of a word, before the cost of the particular edits
NEW_WORD_RATE = 7.0  # one word in 100 is in none of our lists
SEEN_DISCOUNT, SEEN_STEP = 0.7, 0.45  # at the shortest length, and for each further letter
RIVAL_WEIGHT = 1.4  # a wrong word is worse than a misspelled one
RARE_BONUS = 0.7  # for an obscure word or a name on thin evidence
DERIVATION_COST, COMPOUND_COST = 4.5, 9.8
STRETCH_COST = 2.0
SHORTLIST = 8
LETTERS = "^" + ascii_lowercase
PREFIXES = ("un", "re", "non", "de", "pre", "anti", "over", "sub", "mis", "multi", "co")
SUFFIXES = ("s", "d", "ed", "ing", "er", "ers", "ish", "y", "ness", "less", "able", "like", "ify", "ize", "ly")
STRETCH = re.compile(r"([a-z])\1{2,}")


@dataclass(frozen=True, slots=True)
class Correction:
    """`odds` is log10 of the odds that `word` was meant, against all other words and the string as typed."""

    word: str
    odds: float


class Speller:
    def __init__(self, folder: Path) -> None:
        self._lexicon = Lexicon(folder)
        self._costs: dict[str, float] = json.loads((folder / "edit_costs.json").read_bytes())
        self._trigrams = (folder / "trigrams.bin").read_bytes()
        self._sounds = marisa_trie.Trie().mmap(str(folder / "sounds.marisa"))
        *lines, capitalized = (folder / "targets.txt").read_text("ascii").splitlines()
        self._targets = dict(zip(ascii_lowercase, map(str.split, lines), strict=True))  # each shortest first
        self._capitalized = {word.lower(): word for word in capitalized.split()}

    def suggest(self, typed: str) -> list[Correction]:
        """The corrections of a lower-case string, best first; none for a known word or name."""
        if not (SHORTEST <= len(typed) <= LONGEST and typed.isascii() and typed.isalpha() and typed.islower()):
            return []
        known = self._lexicon.entry(typed)
        if known.flags & (WORD | NAME) or (known.frequency >= ESTABLISHED and not STRETCH.search(typed)):
            return []
        scores = self._unstretched(typed) or self._respelled(typed)
        if not scores:
            return []
        chances = {word: 10**score for word, score in scores.items()}
        total, as_typed = sum(chances.values()), 10 ** self._as_typed(typed, known)
        return [
            Correction(
                self._capitalized.get(word, word),
                scores[word] - math.log10(RIVAL_WEIGHT * (total - chances[word]) + as_typed),
            )
            for word in sorted(chances, key=chances.__getitem__, reverse=True)
        ]

    def _respelled(self, typed: str) -> dict[str, float]:
        """The scores of the likeliest candidates."""
        alike = [key.partition(" ")[2] for key in self._sounds.keys(sound_key(typed) + " ")]
        ranked = []
        for word, distance in self._candidates(typed, alike).items():
            frequency = self._lexicon.entry(word).frequency
            ranked.append((frequency - 1.5 * distance, word, frequency))
        ranked.sort(reverse=True)
        return {
            word: frequency + MISSPELLING_RATE - self._cost(word, typed, word in alike)
            for rank, word, frequency in ranked[:SHORTLIST]
            if rank > ranked[0][0] - 3
        }

    def _cost(self, meant: str, typed: str, sounds_alike: bool) -> float:
        """The trained cost of the edits, tempered by what they miss when taken one at a time."""
        return (
            0.6 * edit_cost(meant, typed, self._costs)
            + 0.65 * OSA.distance(meant, typed)
            + 0.8 * (not sounds_alike)
            + 1.0 * (meant[0] != typed[0])
            + 0.3 * (meant[-1] != typed[-1])
            - 0.9 * (sorted(meant) == sorted(typed))
        )

    def _candidates(self, typed: str, alike: list[str]) -> dict[str, float]:
        """Words that are spelled or that sound nearly alike, with a rough distance."""
        size = len(typed)
        reach = 1 if size < 5 else 2 if size < 7 else 3
        words = self._targets[typed[0]]
        near = words[
            bisect_left(words, size - min(reach, 2), key=len) : bisect_left(words, size + min(reach, 2) + 1, key=len)
        ]
        matches = process.extract(typed, near, scorer=OSA.distance, score_cutoff=reach, limit=None)
        found: dict[str, float] = {word: distance for word, distance, _ in matches}
        for word in alike:
            if (distance := OSA.distance(word, typed)) <= reach + 1:
                found[word] = max(distance - 0.7, 1)
        for word in _first_letter_edits(typed):
            if word in self._sounds:
                found[word] = 1.3
        return found

    def _unstretched(self, typed: str) -> dict[str, float]:
        """The everyday words that "sooo" or "goooood" may draw out."""
        parts = STRETCH.split(typed)
        if not 1 < len(parts) < 8:
            return {}
        options = [(part, part * 2) if index % 2 else (part,) for index, part in enumerate(parts)]
        entries = {word: self._lexicon.entry(word) for word in map("".join, product(*options))}
        shortest = len("".join(parts))
        # The longer word is favored: "goood" is good, not god.
        return {
            word: known.frequency - STRETCH_COST + 0.5 * (len(word) - shortest)
            for word, known in entries.items()
            if known.flags & WORD and known.frequency >= 3.8 and len(set(word)) > 1
        }

    def _as_typed(self, typed: str, known: Entry) -> float:
        """The score of the string being just what was meant."""
        score = max(self._as_new_word(typed), self._as_derived(typed))
        if known.frequency:
            # Its count includes the times it was a slip, and a long string is seldom near a word by chance.
            least = known.frequency - min(SEEN_DISCOUNT + SEEN_STEP * (len(typed) - SHORTEST), 3.2)
            score = max(least, min(score, known.frequency - SEEN_DISCOUNT))
        return score + (RARE_BONUS if known.flags & RARE else 0)

    def _as_new_word(self, typed: str) -> float:
        """The score of an unlisted name or coinage, by how much its letters look like one."""
        cost = context = 0
        for letter in f"{typed}^":
            context = (context * len(LETTERS) + LETTERS.index(letter)) % len(self._trigrams)
            cost += self._trigrams[context]
        return NEW_WORD_RATE - cost / 20

    def _as_derived(self, typed: str) -> float:
        """The score of a known word with an affix or a second word, such as "unfriendable" or "litterbox"."""
        stems = [typed.removeprefix(prefix) for prefix in PREFIXES if typed.startswith(prefix)]
        stems += [typed.removesuffix(suffix) for suffix in SUFFIXES if typed.endswith(suffix)]
        entries = [self._lexicon.entry(stem) for stem in stems if len(stem) > 3]
        scores = [min(known.frequency, 4) - DERIVATION_COST for known in entries if known.flags & (WORD | NAME | RARE)]
        for middle in range(3, len(typed) - 2):
            head = self._lexicon.entry(typed[:middle])
            if head.flags & WORD and (tail := self._lexicon.entry(typed[middle:])).flags & WORD:
                scores.append(min(head.frequency, 5) + min(tail.frequency, 5) - COMPOUND_COST)
        return max(scores, default=-math.inf)


def _first_letter_edits(typed: str) -> list[str]:
    rest = typed[1:]
    return [
        rest,
        rest[0] + typed[0] + rest[1:],
        *[letter + tail for tail in (typed, rest) for letter in ascii_lowercase],
    ]


@cache
def shipped_speller() -> Speller:
    return Speller(DATA)

"""Trains the speller's two models of letters: the costs of edits, and what a new word looks like."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from string import ascii_lowercase

from rapidfuzz.distance import OSA

from normalizer_data.edits import edit_keys, edits
from normalizer_data.speller import LETTERS

KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
SLIP_SHARE = 0.2  # the corpora are mostly handwriting, so slips of the finger are added
CONTEXT_SMOOTHING = 40
LEAST_EVIDENCE = 1.5


def edit_costs(pairs: list[tuple[str, str]]) -> dict[str, float]:
    """Minus log10 of each edit's chance where it could occur, from (meant, typed) pairs."""
    made: Counter[tuple[str, str, str, str]] = Counter()
    chances: Counter[str] = Counter()
    meant_words: Counter[str] = Counter()
    for meant, typed in pairs:
        distance = OSA.distance(meant, typed)
        if distance <= 3 and distance <= len(meant) / 2:
            weight = 1 / distance  # typed chat is nearer its target than a poor speller's dictation
            meant_words[meant] += weight
            for edit in edits(meant, typed):
                made[edit] += weight * (1 - SLIP_SHARE)
    for meant, weight in meant_words.items():
        for typed, share in _slips(meant):
            for edit in edits(meant, typed):
                made[edit] += weight * SLIP_SHARE * share / len(meant)
        padded = f"^{meant}$"
        for start, size in product(range(len(padded)), range(6)):
            if start + size <= len(padded):
                chances[padded[start : start + size]] += weight
    counts: Counter[str] = Counter()
    for edit, weight in made.items():
        counts.update(dict.fromkeys(edit_keys(*edit), weight))
    costs = {}
    for before, meant, typed, after in made:
        key, left, right = edit_keys(before, meant, typed, after)
        if counts[key] < LEAST_EVIDENCE or len(meant) > 4:
            continue
        costs[key] = alone = counts[key] / (chances[meant] + CONTEXT_SMOOTHING)
        for name, context in ((left, before + meant), (right, meant + after)):
            if counts[name] >= LEAST_EVIDENCE / 3:
                costs[name] = (counts[name] + CONTEXT_SMOOTHING * alone) / (chances[context] + CONTEXT_SMOOTHING)
    return {key: round(-math.log10(chance), 1) for key, chance in sorted(costs.items())}


def _slips(word: str) -> Iterator[tuple[str, float]]:
    """What a finger can do at each letter, with its share of the slips there."""
    for index, letter in enumerate(word):
        head, tail = word[:index], word[index + 1 :]
        care = 0.4 if index == 0 else 1.0
        yield head + tail, 0.35 * care
        yield head + letter * 2 + tail, 0.07 * care
        if tail:
            yield head + tail[0] + letter + tail[1:], 0.25 * care
        for key in NEIGHBOURS[letter]:
            share = care / len(NEIGHBOURS[letter])
            yield head + key + tail, 0.2 * share
            yield head + key + letter + tail, 0.065 * share
            yield head + letter + key + tail, 0.065 * share


def _neighbours() -> dict[str, list[str]]:
    places = {
        key: complex(column + row / 3, row) for row, keys in enumerate(KEYBOARD) for column, key in enumerate(keys)
    }
    return {key: [other for other in ascii_lowercase if 0 < abs(places[key] - places[other]) < 1.3] for key in places}


NEIGHBOURS = _neighbours()


def trigram_costs(words: Iterable[str]) -> bytes:
    """For each three letters, -20 log10 of the chance of the third after the other two."""
    triples = Counter(padded[i : i + 3] for word in words for padded in [f"^^{word}^"] for i in range(len(word) + 1))
    pairs: Counter[str] = Counter()
    for triple, count in triples.items():
        pairs[triple[1:]] += count
    costs = bytearray()
    for first, second in product(LETTERS, repeat=2):
        after_one = sum(pairs[second + third] + 1 for third in LETTERS)
        after_two = sum(triples[first + second + third] for third in LETTERS)
        for third in LETTERS:
            chance = (triples[first + second + third] + 10 * (pairs[second + third] + 1) / after_one) / (after_two + 10)
            costs.append(round(-20 * math.log10(chance)))
    return bytes(costs)

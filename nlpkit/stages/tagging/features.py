"""A word as the model sees it: its row in the vocabulary, and hashes of its shape and affixes."""

import re
import struct
from string import ascii_lowercase, ascii_uppercase, digits
from zlib import crc32

import marisa_trie

SPELLING_ROWS = 16_384
SPELLING_FEATURES = 6
UNKNOWN_ROW = 0  # the vocabulary's own rows start at 1
LONGEST_WORD = 40

_PLAIN_MARKS = {"’": "'", "‘": "'", "“": '"', "”": '"', "…": "...", "—": "--", "–": "-", "×": "*", "÷": "/", "−": "-"}
_KEYS = str.maketrans({**_PLAIN_MARKS, **dict.fromkeys(digits, "0")})
_SHAPES = str.maketrans(ascii_uppercase + ascii_lowercase + digits, "X" * 26 + "x" * 26 + "0" * 10)
_PACKING = struct.Struct(f"={1 + SPELLING_FEATURES}i")
_LONG_RUN = re.compile(r"(.)\1{3,}")


def vocabulary_key(word: str) -> str:
    """Lower case, with plain marks and digits as zeros. A lone digit stays: "1" and "2" differ in grammar."""
    if not word.isascii():
        word = word.encode(errors="replace").decode()  # half of a surrogate pair cannot be hashed or looked up
    return word if len(word) == 1 and word in digits else word[:LONGEST_WORD].lower().translate(_KEYS)


def word_features(vocabulary: marisa_trie.Trie, word: str) -> bytes:
    """The word's rows as packed 32-bit integers, so that a sentence is one `join` away from an array."""
    key = vocabulary_key(word)
    pieces = (_shape(word[:LONGEST_WORD]), key[:1], key[:3], key[-2:], key[-3:], key[-4:])
    hashes = [crc32(piece.encode(), seed) % SPELLING_ROWS for seed, piece in enumerate(pieces)]
    return _PACKING.pack(vocabulary.get(key, UNKNOWN_ROW - 1) + 1, *hashes)


def _shape(word: str) -> str:
    if word.isalpha():
        case = "x" if word.islower() else "X" if word.isupper() else "Xx" if word.istitle() else "xX"
        return f"{case}{min(len(word), 4)}"
    if not word.isascii():
        word = "".join(mark if mark.isascii() else "x" if mark.isalpha() else "§" for mark in word)
    return _LONG_RUN.sub(r"\1\1\1", word.translate(_SHAPES))[:10]

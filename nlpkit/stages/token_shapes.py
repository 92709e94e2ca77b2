"""Cuts a run of text without blanks into tokens, by the shapes of links, codes, numbers, words and marks."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import cast

from nlpkit.annotations import TokenKind

Piece = tuple[str, int, int, TokenKind]  # text, start, end, kind

LONGEST_CACHED = 40

# Outside ASCII, each character is matched through a stand-in for its class, so one pattern serves every script.
# The patterns below name these by the same escapes, \1 to \7.
EMOJI, JOINER, MODIFIER, FLAG_HALF, FULL_STOP, MARK, SYMBOL = "\1\2\3\4\5\6\7"
STAND_INS = {
    **dict.fromkeys("’‘ʼ´", "'"),
    **dict.fromkeys("。！？।॥؟۔።‼⁉", FULL_STOP),
    **dict.fromkeys("\ufe0e\ufe0f\u20e3\u200c\u00ad\u2060", MODIFIER),
    **dict.fromkeys("‐‑", "-"),
    "\u200d": JOINER,
    "·": SYMBOL,
}
DOMAINS = "com|org|net|edu|gov|mil|int|info|biz|io|ai|app|dev|co|uk|ca|au|nz|de|fr|eu|ru|cn|jp|br|nl|ch|tv|ly|xyz"
UNITS = (
    "am|pm|[kmcn]m|[km]gs?|[kmgt]b|[kmg]?hz|[mk]?wh?|ml|ms|lbs?|oz|ft|in|yds?|mi|mph|kph|kmh|hrs?|mins?|secs?|yrs?|bn"
    "|(?:second|minute|hour|day|week|month|year|mile|dollar|euro|cent)s|usd|eur|gbp|[un][mgs]|[cd]l|[a-z]"
)
OPENERS = "i|you|he|she|we|they|it|my|how|what|who|why|where|when|can|do|is|are|the|and|but|so|please|thanks"
NUMBER = r"(?:\d{1,3}(?:,\d{3})++(?!\d)|\d++)(?:\.\d++)?(?:[eE][-+]?\d++(?![a-zA-Z]))?"
TAIL = r"""(?:[^<>"\1\5\6]*[^<>"\1\5\6.,;:!?')\]}*])?"""  # the rest of a link, less the sentence's punctuation
EMOTICON = r">?[:;]'?-?(?:\)++|\(++|[DPpO/|*\]\[])|(?<!\w)(?:=[)(]|</?3++)|\^_*+\^|-_++-|[oO]_[oO]|T_T"
LETTERS = r"[a-zA-Z][a-zA-Z\2\3]*+"
CLITIC = r"(?i:'(?:s|m|d|re|ve|ll))(?![a-zA-Z])"

# The first shape that fits wins. Any repeat that can fail is bounded, which keeps the time linear.
SHAPES: tuple[tuple[str, str], ...] = (
    ("punctuation", r'[][(){},"]'),  # these begin nothing longer
    ("link", rf"(?:[a-zA-Z][a-zA-Z+]{{1,15}}://|(?i:www\.(?=\w)|mailto:)){TAIL}"),
    ("link", r"\w[\w.+%'-]{0,63}+@[\w-]{1,63}+(?:\.[\w-]++)*+"),
    ("link", rf"(?:\w[\w-]{{0,62}}+\.){{1,6}}(?:(?:{DOMAINS})\b(?!\.\w)|[a-z]{{2,6}}(?=/\w))(?::\d+)?(?:(?=/){TAIL})?"),
    ("link", r"(?<!\w)[@#][a-zA-Z_]\w*+"),
    ("emoji", r"\4\4?|[\d#*]\3\3|\1\3*+(?:\2\1\3*+)*+"),
    ("emoji", rf"(?<![\d(])(?:{EMOTICON})(?![\w(/])"),
    ("code", rf"(?<![\w)])(?:[a-zA-Z]:\\|\\\\|~/|\.\.?/|/(?=[a-zA-Z_.][\w.-]{{1,63}}+(?:/|$))){TAIL}"),
    ("code", rf"[a-zA-Z_][\w.-]{{1,63}}+(?:\\\w|/[\w.-]{{1,63}}+/\w|/[\w-]{{1,63}}+\.[a-zA-Z]){TAIL}"),
    ("code", r"(?<![^(\[\"'`])--[a-zA-Z][\w-]*+|\$[A-Z_]{2}\w*+|(?i:c\+\+|[cf]#)(?!\w)"),
    ("word", r"(?:[a-zA-Z]\.){2,8}+(?![a-zA-Z])|(?i:[ap]\.m|e\.g|i\.e|u\.[sk](?:\.a)?|ph\.d\.?)(?![\w.])"),
    ("word", r"(?i:w/o?|b/c)(?![\w/])|[A-Z]{1,3}&[A-Z]{1,2}\b"),
    ("code", r"[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}|0x[\da-fA-F]++|v?\d++(?:\.\d++){2,}+"),
    ("number", r"(?:\d{4}-\d\d-\d\d|\d{4}/\d\d?/\d\d?|\d\d?/\d\d?/\d{4}|\d\d?-\d\d?-\d{4})(?!\d)"),
    ("number", r"\d\d?:\d\d(?::\d\d)?(?!\d)|\d++(?i:st|nd|rd|th)\b|(?:\d\d)?\d0'?s\b"),
    ("number", r"\d++\.\d++(?=[a-zA-Z]++\b)"),  # a decimal stays whole before any unit
    ("number", rf"(?:{NUMBER}|(?<![\w.])\.\d++)(?=(?i:{UNITS})\b|[xX]\d++(?:[xX]\d++)?\b|(?!\w))"),
    ("symbol", r"(?<=\d)[xX](?=\d)"),
    ("code", r"(?:[A-Z]{1,12}|[a-zA-Z]{2,12})\d{0,12}+(?:-[A-Z]{1,12}){0,3}-\d\w*+(?:-[A-Z\d]\w*+)*+"),
    ("code", rf"[a-zA-Z_]\w{{0,63}}+(?<!\b(?i:mr|ms|dr|st))(?:\.(?!(?:{OPENERS}|[A-Z][a-z]*+)\b)[a-zA-Z_]\w*+)++"),
    ("code", r"(?:[a-zA-Z]*+\d|[a-zA-Z]++_++[a-zA-Z\d]|_++[a-zA-Z]++[\d_](?!\b(?<!__)))\w*+"),
    ("word", rf"(?i:n't)(?![a-zA-Z])|(?<=[\w.]){CLITIC}|(?i:[a-z]{{1,6}}?(?=n't(?![a-z]))|can(?=not\b))"),
    ("word", rf"{LETTERS}(?:(?!{CLITIC})'{LETTERS})*+"),
    ("punctuation", r"\.{2,}+|[?!]++|\5++|--++(?![\d(])|``|''|_++"),
    ("symbol", r"\*\*|[<>=]=|-(?=[\d.($\7])(?<![a-zA-Z]{2}-)|(?<![^\d)])-(?![a-zA-Z]{2})|(?<=\b[a-z])-(?=[a-z]\b)"),
    ("symbol", r"[$%&*+/<=>@^|~#\\\7]"),
    ("punctuation", r"(?s:.)"),
)


def cut(chunk: str) -> tuple[Piece, ...]:
    """The tokens of a chunk. Together they are the whole of it."""
    return _cut_and_remember(chunk) if len(chunk) <= LONGEST_CACHED else _cut(chunk)


def _cut(chunk: str) -> tuple[Piece, ...]:
    shape = chunk if chunk.isascii() else "".join(map(_stand_in, chunk))
    pieces = []
    for match in _pattern().finditer(shape):
        start, end = match.span()
        pieces.append((chunk[start:end], start, end, cast(TokenKind, SHAPES[cast(int, match.lastindex) - 1][0])))
    return tuple(pieces)


_cut_and_remember = lru_cache(maxsize=20_000)(_cut)


@cache
def _pattern() -> re.Pattern[str]:
    # A digit after a backslash would be a back-reference; here it names a stand-in.
    shapes = (re.sub(r"(?<!\\)\\([1-7])|(\\\\)", lambda m: m[2] or chr(int(m[1])), shape) for _, shape in SHAPES)
    return re.compile("|".join(f"({shape})" for shape in shapes), re.ASCII)


@lru_cache(maxsize=10_000)
def _stand_in(character: str) -> str:
    if character.isascii():
        return character
    if character in STAND_INS:
        return STAND_INS[character]
    point, category = ord(character), unicodedata.category(character)
    if 0x1F3FB <= point <= 0x1F3FF or 0xE0020 <= point <= 0xE007F:  # skin tones; the tags of regional flags
        return MODIFIER
    if 0x1F1E6 <= point <= 0x1F1FF:
        return FLAG_HALF
    if 0x1F000 <= point <= 0x1FAFF or (category == "So" and 0x2300 <= point <= 0x2BFF):
        return SYMBOL if character in "➕➖➗✖" else EMOJI
    if category == "Nd":
        return "0"
    if category[0] in "LM":
        return "Z" if category == "Lu" else "z"
    return MARK if category[0] == "P" else SYMBOL

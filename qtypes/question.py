"""A first rule-based classifier."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

WH = frozenset("what which who whom whose when where why how".split())
AUX = frozenset("am is are was were do does did have has had can could will would shall should may might must".split())
SUBJECTS = frozenset("i you he she it we they there".split())
OPENERS = frozenset("and so but well ok okay hey hi hello now then please also ,".split())
TYPES = {
    "who": "HUM:ind", "when": "NUM:date", "where": "LOC:other", "why": "DESC:reason", "how": "DESC:manner",
    "how many": "NUM:count", "how much": "NUM:money", "how far": "NUM:dist", "how old": "NUM:period",
    "what time": "NUM:date", "what color": "ENTY:color",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Question:
    qtype: str
    subtype: str
    confidence: float
    head_word: str | None


def classify(text: str) -> Question | None:
    return classify_words(re.findall(r"\w+|[^\w\s]", text.lower()))


def classify_words(words: Sequence[str]) -> Question | None:
    marked = "?" in words[-2:]
    plain = [word for word in words if word[0].isalnum()]
    while plain and plain[0] in OPENERS:
        del plain[0]
    first, second = [*plain, "", ""][:2]
    ending = [word for word in plain[-3:] if word != "not"]
    if first in WH and (marked or (second not in SUBJECTS and second not in ("a", "an"))):
        subtype = "WH"
    elif first in AUX and (marked or second in SUBJECTS or (first not in ("do", "have") and second != "not")):
        subtype = "CH" if "or" in plain else "YN"
    elif len(plain) > 3 and ending[-2:-1] and ending[-2] in AUX and ending[-1] in SUBJECTS and "not" in plain:
        subtype = "TG"
    elif marked:
        subtype = "WH" if WH.intersection(plain) else "YN"
    else:
        return None
    return Question(TYPES.get(f"{first} {second}") or TYPES.get(first, "ENTY:other"), subtype, 0.5, None)

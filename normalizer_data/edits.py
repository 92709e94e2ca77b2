"""How likely it is that one string was typed for another."""

import re
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from rapidfuzz.distance import Levenshtein

UNSEEN_EDIT = 4.5
UNSEEN_CONTEXT = 0.35  # added for each side on which an edit was never seen with that neighbour
SPELLINGS = {
    "ph": "f",
    "gh": "",
    "wh": "",
    "wr": "r",
    "kn": "n",
    "ps": "s",
    "qu": "k",
    "dg": "j",
    "x": "ks",
    "tio": "s",
    "tia": "s",
    "sh": "s",
    "ch": "s",
    "ce": "s",
    "ci": "s",
    "cy": "s",
    "ge": "j",
    "gi": "j",
    "c": "k",
    "q": "k",
    "z": "s",
    "th": "t",
}
SPELLING = re.compile("|".join(SPELLINGS))
SILENT = re.compile(r"[aeiouyhw]|(.)(?=\1)")


def sound_key(word: str) -> str:
    """The consonants as they sound, which a speller who goes by ear gets right.

    >>> sound_key("fisicly") == sound_key("physically")
    True
    """
    return SILENT.sub("", SPELLING.sub(lambda match: SPELLINGS[match[0]], word))


def edits(meant: str, typed: str) -> Iterator[tuple[str, str, str, str]]:
    """Each stretch that differs, as the letter before, the letters meant, those typed and the letter after.

    >>> list(edits("receive", "recieves"))
    [('c', 'ei', 'ie', 'v'), ('e', '', 's', '$')]
    """
    meant, typed = f"^{meant}$", f"^{typed}$"
    stretches: list[list[int]] = []
    for step in Levenshtein.editops(meant, typed):
        here, there = step.src_pos, step.dest_pos
        end, typed_end = here + (step.tag != "insert"), there + (step.tag != "delete")
        if stretches:
            last = stretches[-1]
            if last[1] == here or (
                end - last[0] <= 3 and sorted(meant[last[0] : end]) == sorted(typed[last[2] : typed_end])
            ):
                last[1], last[3] = end, typed_end
                continue
        stretches.append([here, end, there, typed_end])
    for start, end, typed_start, typed_end in stretches:
        yield meant[start - 1 : start], meant[start:end], typed[typed_start:typed_end], meant[end : end + 1]


def edit_keys(before: str, meant: str, typed: str, after: str) -> tuple[str, str, str]:
    """An edit's names in the table of costs: alone, after its left neighbour and before its right one."""
    key = f"{meant}>{typed}"
    return key, f"{before}:{key}", f"{key}:{after}"


def edit_cost(meant: str, typed: str, costs: Mapping[str, float]) -> float:
    """Minus log10 of the chance that a misspelling of `meant` comes out as `typed`."""
    total = 0.0
    for edit in edits(meant, typed):
        key, left_key, right_key = edit_keys(*edit)
        alone = costs.get(key)
        if alone is None:
            total += _letter_by_letter(edit[1], edit[2], costs)
            continue
        left, right = costs.get(left_key, alone + UNSEEN_CONTEXT), costs.get(right_key, alone + UNSEEN_CONTEXT)
        total += 0.75 * min(left, right) + 0.25 * max(left, right)
    return total


def _letter_by_letter(meant: str, typed: str, costs: Mapping[str, float]) -> float:
    """The cost of a stretch that was never seen whole, as the cheaper of its two alignments."""
    return min(
        sum(costs.get(f"{a}>{b}", UNSEEN_EDIT) for a, b in zip_longest(*pair, fillvalue="") if a != b)
        for pair in ((meant, typed), (meant[::-1], typed[::-1]))
    )

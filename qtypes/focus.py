"""Finds what a question is about: its frame, its head noun and its main verb."""

import re
from dataclasses import dataclass

from qtypes.lexicon import AUXILIARIES, NOUNS, Wording

# "What kind of dog" asks for a dog: these nouns hand the question on to what follows "of".
TRANSPARENT = frozenset(
    "name names kind kinds type types sort sorts breed breeds species variety varieties form forms genre style "
    "example examples one pair set series list class category group".split()
)
REQUEST_VERBS = frozenset("name list define describe give tell know".split())
ASKING_VERBS = frozenset("know tell remember say guess explain".split())
POLITE = re.compile(r"[XM][PY]L?([vm])U?([WOEH])?")
ATTRIBUTES = frozenset("color colour size flavor shape".split())  # "what color socks" asks for a color
DETERMINERS = "ADQST"
PHRASE_LIMIT = 12


@dataclass(slots=True)
class Focus:
    """Places are indexes into the wording, or -1."""

    frame: str
    head: int = -1
    first: int = -1  # where the head's phrase starts
    stop: int = -1  # and where it ends
    outer: int = -1  # the transparent noun that led to the head
    verb: int = -1


def find_focus(wording: Wording, start: int) -> Focus:
    """Reads the question whose clause opens at `start`."""
    words = wording.words
    if wording.classes[start] in "BXVMP":
        return Focus("polar")
    classes = _with_names(wording, start) + "$$$"
    opener, after = classes[start], classes[start + 1]
    if opener == "H":
        if after == "Q" and classes[start + 2] in AUXILIARIES:
            return _phrase_focus("degree", words, classes, start + 3, subject=True)
        if after == "Q":
            return _phrase_focus("amount", words, classes, start + 2, subject=True)
        if after in "jrcnmdv" and classes[start + 2] != "P":
            return _phrase_focus("degree", words, classes, _subject_place(classes, start + 2), subject=True)
        return Focus("manner", verb=_main_verb(classes, start + 2))
    if words[start] == "whose":
        return Focus("owner")
    if opener in "WO":
        return _wh_focus(words, classes, start)
    if words[start] in REQUEST_VERBS:
        return _phrase_focus("request", words, classes, start + 1 + (after == "U"))
    return Focus("adverb", verb=_main_verb(classes, start + 2)) if opener == "E" else Focus("polar")


def _with_names(wording: Wording, start: int) -> str:
    """The classes, with capitalized words as names: "States" is no verb in "what United States city"."""
    stop = start + 2 * PHRASE_LIMIT
    typed, classes = wording.typed[start + 1 : stop], wording.classes
    if typed == wording.words[start + 1 : stop] or not any(map(str.islower, typed)):
        return classes
    pairs = zip(typed, classes[start + 1 : stop], strict=False)
    named = ["p" if letter.islower() and word[0].isupper() else letter for word, letter in pairs]
    return classes[: start + 1] + "".join(named) + classes[stop:]


def asked_place(wording: Wording, start: int) -> int:
    """Where the real question opens in "do you know who won" or "can you name a bird"; else `start`."""
    if wording.classes[start] in "XM" and (polite := POLITE.match(wording.classes, start)):
        verb = polite.start(1)
        if wording.words[verb] in ASKING_VERBS and polite[2]:
            return polite.start(2)
        if wording.words[verb] in REQUEST_VERBS:
            return verb
    return start


def _subject_place(classes: str, place: int) -> int:
    place += classes[place] == "r"  # "how far away is"
    return place + (classes[place] in AUXILIARIES)


def _wh_focus(words: list[str], classes: str, start: int) -> Focus:
    place = start + 1
    if classes[place] in "rj" and words[place] in ("exactly", "else"):  # "what exactly is"
        place += 1
    after, then = classes[place], classes[place + 1]
    if after == "$":
        return _phrase_focus("echo", words, classes, 0)
    if after == "B":
        verb = place + 1 + (then == "r")
        if classes[verb] in "dg" and classes[verb + 1] in "IGFADSd$":
            return Focus("passive", verb=verb)
        if then == "c":
            return Focus("comparison")
        return _phrase_focus("copula", words, classes, place + 1)
    if after in "XM" or (after == "V" and then in "Pp"):
        return Focus("object", verb=_main_verb(classes, place + 1))
    acts = after in "Vz" or (after in "dy" and then not in "BXMFnmd") or classes[start] == "O"
    if acts:
        return Focus("subject", verb=place)
    if words[place] in ATTRIBUTES and then in NOUNS:
        return Focus("determiner", place, place, place + 1, verb=_main_verb(classes, place + 2))
    return _phrase_focus("determiner", words, classes, place + (after == "F"), subject=True)


def _phrase_focus(frame: str, words: list[str], classes: str, first: int, subject: bool = False) -> Focus:
    head, stop = _noun_phrase(classes, first, subject)
    if frame == "degree" and classes[stop] == "K":
        head, stop = _noun_phrase(classes, stop + 1, subject)
    outer = -1
    for _ in range(3):
        if classes[stop] != "F" or stop == first or (head >= 0 and words[head] not in TRANSPARENT):
            break
        inner, inner_stop = _noun_phrase(classes, stop + 1, subject)
        if inner < 0:
            break
        outer, head, first, stop = head, inner, stop + 1, inner_stop
    if head > first + 1 and words[head] == "name" and (owner := classes.rfind("K", first, head)) > first:
        outer, head = head, owner - 1  # "the dog's name" asks for a dog
    return Focus(frame, head, first, stop, outer, _main_verb(classes, stop))


def _noun_phrase(classes: str, first: int, subject: bool) -> tuple[int, int]:
    """The head and the end of the noun phrase at `first`. A `subject` may be followed by its verb."""
    place, head = first, -1
    while classes[place] in DETERMINERS and place < first + 3:
        place += 1
    opening = place
    while place < first + PHRASE_LIMIT and (letter := classes[place]) != "$":
        after = classes[place + 1]
        if after == "-" or letter == "-":
            pass
        elif letter == "K":
            if subject and head >= 0 and classes[head] != "p":
                break  # "which country's flag" asks for a country
            head = -1
        elif head >= 0 and classes[place - 1] not in "-C," and _ends_phrase(classes[head], letter, after, subject):
            break
        elif letter in NOUNS or (letter in "vzg" and after not in NOUNS):
            if not (letter == "p" and head > first and classes[head] != "p"):  # "the dog Lassie"
                head = place
        elif letter not in "jctr#vzgd" and not (letter in "C," and place > opening and after not in "ADPS$W"):
            break
        place += 1
    if place > opening and classes[place - 1] == "j" and (head < 0 or classes[head] == "p" or subject):
        head = place - 1  # an adjective used as a noun: "what Broadway musical"
    return head, place


def _ends_phrase(head: str, letter: str, after: str, subject: bool) -> bool:
    """Whether a word of class `letter` is past the end of a phrase whose last noun so far is of class `head`."""
    verb_follows = after in "BXVMFdz"
    if letter in "dr":
        return head != "p" or after not in "nms"
    if letter == "g":
        return after not in "nmsy" and not verb_follows
    if letter in "vz":
        return subject and (not verb_follows or letter + after == "zF")  # "what song tells of"
    if letter == "y":
        return subject and not verb_follows and after != "v" and not (head == "p" and after == "n")
    if letter == "s" and subject:
        return after in "ADSUYp#"  # a verb that the lexicon knows only as a noun
    if letter == "m":
        return subject and (after in "ADSU#" or (head in "sy" and not verb_follows))
    return head in "sy" and letter in "pjct#"


def _main_verb(classes: str, first: int) -> int:
    """The first sure verb from `first` on, or else the last word that may be one."""
    possible = -1
    for place in range(first, min(first + PHRASE_LIMIT, len(classes))):
        letter = classes[place]
        if letter in "vdz" and classes[place - 1] not in "ADS":
            return place
        if letter in "myXV" and place > first and classes[place - 1] not in "ADSIF":
            if classes[place - 1] in "PNGsy":
                return place
            possible = place
    return possible

"""The polite words around a request, which do not change what it asks."""

from nlpkit.phrases.grammar import Grammar
from nlpkit.phrases.words import Words

FRAMES = Grammar()
CLOSERS = frozenset({"?", ".", "!", ",", "...", "..", "please", "thanks", "again", "then", "exactly", "anyway"})
CLOSING_PAIRS = frozenset({("for", "me"), ("thank", "you"), ("by", "chance")})
MAX_FRAMING = 24


@FRAMES.rule(
    "opening",
    "hey|hi|hello|ok|okay|so|well|and|but|then|now|please|just|right|alright|um|oh|also",
    "quick|quickly|great|good|thanks|,|:",
    "excuse me | thank you | by the way | quick question | one more [question] | next question | how about | what about",
    "(can|could|would|will) you",
    "(tell|give|show|remind) me | (help me [to]) | let me know",
    "[do|would] you [happen to] know | [do you have] any idea",
    "i (want|need|would like|would love) to know | i (wonder|was wondering|am wondering)",
)
def _opening() -> bool:
    return True


def core(words: Words) -> tuple[int, int]:
    """Where the request itself starts and stops.

    >>> import nlpkit
    >>> words = Words(nlpkit.parse("Hey Sam, could you please tell me the time, thanks?"))
    >>> words.typed(*core(words))
    'the time'
    """
    start, stop, text = 0, words.size, words.text
    while start < MAX_FRAMING:
        if readings := FRAMES.read("opening", words, start):
            start = readings[0][1]
        elif (
            text[start + 1] == ","
            and words.tag(start) in ("NNP", "UH")
            and text[start + 2] in ("what", "how", "can", "could", "do", "please", "tell")
        ):
            start += 2  # a name
        else:
            break
    while stop > start + 1:
        if text[stop - 1] == "!" and words.glued(stop - 1) and text[stop - 2].isdecimal() and stop < words.size:
            break  # "5!?" holds a factorial
        if (
            text[stop - 1] in CLOSERS
            or (words.tokens[stop - 1].kind == "emoji" and text[stop - 1] not in "()8")
            or (text[stop - 1] in ('"', "'"))
        ):
            stop -= 1
        elif (text[stop - 2], text[stop - 1]) in CLOSING_PAIRS:
            stop -= 2
        else:
            break
    return start, stop

"""The polite words around a request, which do not change what it asks."""

from nlpkit.english.word_lists import word_set
from nlpkit.phrases.grammar import Grammar
from nlpkit.phrases.words import Words

FRAMES = Grammar()
AFTER_NAME = word_set("what which how is can could do please tell")
CLOSERS = word_set("? . ! , .. ... ' \" please thanks again then exactly anyway")
CLOSING_PAIRS = frozenset({("for", "me"), ("thank", "you"), ("by", "chance")})
MAX_FRAMING = 24


@FRAMES.rule(
    "opening",
    "hey|hi|hello|ok|okay|so|well|and|but|then|now|please|just|right|alright|um|oh|also",
    "quick|quickly|great|good|thanks|,|:",
    "excuse me | thank you | by the way | (quick|next|one more|another) question | (how|what) about",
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
    return _start(words), _stop(words)


def _start(words: Words) -> int:
    at = 0
    while at < MAX_FRAMING:
        is_name = words.tag(at) in ("NNP", "UH") and words.text[at + 1] == "," and words.text[at + 2] in AFTER_NAME
        if readings := FRAMES.read("opening", words, at):
            at = readings[0][1]
        elif is_name:
            at += 2
        else:
            break
    return at


def _stop(words: Words) -> int:
    stop, text = words.size, words.text
    while stop > 1:
        is_smiley = words.tokens[stop - 1].kind == "emoji" and text[stop - 2 : stop] != ["8", ")"]
        if text[stop - 1] in CLOSERS or is_smiley:
            stop -= 1
        elif (text[stop - 2], text[stop - 1]) in CLOSING_PAIRS:
            stop -= 2
        else:
            break
    return stop

"""The first stage: tokens with their spans, and sentences."""

import re

from nlpkit.annotations import Sentence, Token
from nlpkit.message import Message
from nlpkit.stages.base import Stage
from nlpkit.stages.sentences import STOPS, split_sentences
from nlpkit.stages.token_shapes import cut

# Control characters, zero-width spaces and direction marks part tokens as blanks do.
BLANK = r"\s\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff"
CHUNK = re.compile(rf"([^{BLANK}]+)([{BLANK}]*)")
MAY_END_SENTENCE = re.compile(rf"[{''.join(sorted(STOPS))}\n-\r\x1c-\x1e\x85\u2028\u2029]")


class Tokenizer(Stage):
    """Splits text into tokens, in the manner of the Penn Treebank, and into sentences.

    >>> [token.text for token in Tokenizer()(Message("Dr. Li's cat isn't 3.5kg!")).tokens]
    ['Dr.', 'Li', "'s", 'cat', 'is', "n't", '3.5', 'kg', '!']
    """

    name = "tokenizer"
    adds = ("tokens",)
    before = ("tokens",)

    def __call__(self, message: Message) -> Message:
        tokens: list[Token] = []
        raw, end = message.raw, 0
        for chunk, blank in CHUNK.findall(raw):
            start = raw.find(chunk, end)
            end = start + len(chunk)
            if blank != " " and blank:
                blank = _tidy(blank)
            if chunk.isalpha() and chunk[1:] != "annot":
                tokens.append(Token(chunk, start, end, "word", blank))
                continue
            for text, first, last, kind in cut(chunk):
                tokens.append(Token(text, start + first, start + last, kind))
            tokens[-1].space = blank
        if tokens and MAY_END_SENTENCE.search(raw, 0, tokens[-1].start):
            message.tokens, message.segments = split_sentences(tokens)
        else:
            message.tokens, message.segments = tokens, [Sentence(0, len(tokens))] if tokens else []
        return message


def _tidy(blank: str) -> str:
    """A run of blanks as a space, a line break or an empty line."""
    return "\n" * min(len(f"{blank}.".splitlines()) - 1, 2) or " "

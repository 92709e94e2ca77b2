"""Writes any text as script that means just that text."""

from __future__ import annotations

import re

from nlpkit.errors import InputError
from nlpkit.script.book import MAX_PATTERN_LENGTH
from nlpkit.script.sentences import normalized, readings, word_tokens

SPECIAL = re.compile(r"[\\*(){}\[\]|~<>^/$#!\"]")


def quote_trigger(text: str) -> str:
    """A pattern for exactly this sentence.

    >>> print(quote_trigger("what is 2 * (3 + 4)?"))
    what is 2 \\* \\(3 + 4\\)?
    """
    return SPECIAL.sub(r"\\\g<0>", " ".join(text.replace("\0", " ").split()))


def quote_reply(text: str) -> str:
    """A reply that says exactly this, on one line of script."""
    escaped = SPECIAL.sub(r"\\\g<0>", text.replace("\0", " ").strip())
    lines = [re.sub(r"[^\S\n]", " ", line) for line in escaped.splitlines()]
    return "\\n".join(re.sub(r"^ | $|(?<= ) ", r"\\s", line) for line in lines)


def quote_rule(said: str, reply: str) -> str:
    """A rule that always gives `reply` to `said`, or to its last sentence, since input is matched by sentence."""
    sentences = normalized(said).sentences
    words = word_tokens(sentences[-1], sentences[-1].raw) if sentences else []
    sentence = sentences[-1].raw[words[0].start :] if words else ""
    if not 0 < len(readings(sentence)[0]) <= MAX_PATTERN_LENGTH:
        raise InputError(f"a trigger needs from 1 to {MAX_PATTERN_LENGTH} words")
    if not reply.strip():
        raise InputError("the reply is empty")
    return f"+ {{keep}} {quote_trigger(sentence)}\n- {quote_reply(reply)}\n"

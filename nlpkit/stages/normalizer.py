"""The stage that rewrites what was typed into standard words."""

from nlpkit.annotations import Rewrite
from nlpkit.message import Message
from nlpkit.stages.base import Stage

CLITICS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would", "'s": "is"}
STEMS = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
SUBJECTS = frozenset(["it", "he", "she", "that", "there", "here", "what", "who", "where", "when", "why", "how"])


class Normalizer(Stage):
    """Expands contractions."""

    name = "normalizer"
    needs = ("tokens",)
    adds = ("text",)
    before = ("tags",)

    def __call__(self, message: Message) -> Message:
        for host, token in zip(message.tokens, message.tokens[1:], strict=False):
            clitic = token.text.lower().replace("’", "'")
            if clitic in CLITICS and not host.space and (clitic != "'s" or host.text.lower() in SUBJECTS):
                if clitic == "n't":
                    host.text = STEMS.get(host.text.lower(), host.text)
                token.text, host.space = CLITICS[clitic], "" if host.text == "can" else " "
                typed, replacement = message.raw[host.start : token.end], host.text + host.space + token.text
                message.rewrites.append(Rewrite(typed, replacement, "contraction", host.start, token.end))
        return message

"""The reasoner for everyday knowledge: uses, places, kinds, parts, materials, abilities, causes and properties."""

from nlpkit.message import Message
from nlpkit.reasoning.interface import Answer, Context

LONGEST_QUESTION = 20  # tokens
# These open a question or a request whatever its punctuation.
OPENERS = frozenset("is are can do does name list give tell define describe explain think please".split())
# A question with one of these is about the past or something in view.
PARTICULAR = frozenset(
    "he she it him her them his this these those here there was were did been yourself today tomorrow".split()
)
MEASURES = ("NUM:money", "NUM:dist", "NUM:count", "NUM:period", "NUM:weight")


def common_sense(message: Message, context: Context) -> Answer | None:
    if not 1 < len(message.tokens) <= LONGEST_QUESTION:
        return None
    question = message.question
    if question is None and message.tokens[0].text.lower() not in OPENERS:
        return None
    words = [token.text.lower() for token in message.tokens]
    if words[0] in ("are", "do", "have") and words[1] == "you" and words[2:3] not in (["know"], ["use"]):
        return None  # here "you" is the bot, and not anyone
    if "am" in words[:3]:
        return None
    if question and question.subtype == "TG":
        words = words[:-3]
    if not PARTICULAR.isdisjoint(words[3:] if words[:3] == ["is", "it", "true"] else words):
        return None
    if question and words[:1] == ["how"] and question.qtype in MEASURES:
        return None
    from nlpkit.reasoning.knowledge.answering import answer_question  # late: it opens the graph and the tables

    return answer_question(message, context)

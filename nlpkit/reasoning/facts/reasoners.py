"""The observer that learns from each sentence, and the reasoners that answer from what it learned."""

from __future__ import annotations

from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property

from nlpkit.annotations import Token
from nlpkit.english.word_lists import word_set
from nlpkit.message import Message
from nlpkit.reasoning.facts import lexicon, verbs
from nlpkit.reasoning.facts.asking import DEDUCTIONS, Inquiry, Solver, followed_up, prepare, solve
from nlpkit.reasoning.facts.base import FactBase
from nlpkit.reasoning.facts.learning import Lesson, learn_reading
from nlpkit.reasoning.facts.names import keep_name_in_step
from nlpkit.reasoning.facts.reading.phrases import stem
from nlpkit.reasoning.facts.reading.sentences import Reading, read_sentence
from nlpkit.reasoning.facts.reading.words import CLOSED_WORDS, degree_of
from nlpkit.reasoning.facts.recall import recall_facts
from nlpkit.reasoning.facts.referents import Referents
from nlpkit.reasoning.facts.search import Search
from nlpkit.reasoning.facts.untold import forget, untold
from nlpkit.reasoning.facts.wording import Voice
from nlpkit.reasoning.interface import Answer, Context

OPENS_A_QUESTION = (lexicon.QUESTION_WORDS - {"when"}) | word_set("""
    am is are was were do does did have has can could would should shall must
""")
ASKS_THE_BOT_TO_RECALL = word_set("know remember forgotten recall tell remind think guess say from")
POINTS_BACK = word_set("he she it they him her them his its their there")


@dataclass
class _Sentence:
    """What is worked out once for the sentence in hand, and shared by the observer and the reasoners."""

    message: Message
    context: Context
    lesson: Lesson | None = None

    @cached_property
    def words(self) -> list[str]:
        return [token.text.lower() for token in self.message.tokens]

    @cached_property
    def reading(self) -> Reading:
        return read_sentence(self.message)

    @property
    def referents(self) -> Referents:
        return Referents(self.context.conversation, self.context.state.turns + 1)

    @cached_property
    def search(self) -> Search:
        context = self.context
        return Search(context.facts, Voice(now=context.now), context.load_knowledge, context.state.turns + 1)

    @property
    def only_asks(self) -> bool:
        return not self.words or (self.message.is_question and self.words[0] in OPENS_A_QUESTION)

    @cached_property
    def inquiry(self) -> Inquiry | None:
        if not self.words or (self.only_asks and not self._may_be_answerable()):
            return None
        reading = self.reading
        return self._follow_up(reading) if reading.fragment else prepare(reading, self.referents)

    def _may_be_answerable(self) -> bool:
        """A quick test that spares most questions from being read: some word must lead to a fact."""
        words = self.words
        if ("you" in words[1:3] or "your" in words) and ASKS_THE_BOT_TO_RECALL.isdisjoint(words):
            return False
        if "my" in words or "if" in words[1:-3] or (words[0] in ("what", "how") and words[1:2] == ["about"]):
            return True
        if "i" in words or words[-2:-1] == ["me"] or words[-1] == "me":
            return True
        if "referents" in self.context.conversation and not POINTS_BACK.isdisjoint(words):
            return True
        base = self.context.facts
        return len(base) > 0 and any(_leads_to_a_fact(token, base) for token in self.message.tokens)

    def _follow_up(self, reading: Reading) -> Inquiry | None:
        turn, text = self.context.conversation.get("asked", (-2, ""))
        if reading.fragment is None or reading.corrects or turn + 1 < self.context.state.turns:
            return None
        last = prepare(read_sentence(self.context.parse(text)), self.referents)
        query = followed_up(last.query, reading.fragment) if last else None
        return last._replace(query=query) if last and query else None

    def answer(self, solvers: tuple[Solver, ...]) -> Answer | None:
        inquiry = self.inquiry
        answer = solve(inquiry, self.search, solvers) if inquiry else None
        if answer and inquiry:
            conversation = self.context.conversation
            text = conversation["asked"][1] if self.reading.fragment else self.message.raw
            conversation["asked"] = [self.context.state.turns, text]
            if not inquiry.supposed:
                self.referents.notice(list(inquiry.query.patterns))
        return answer


def _leads_to_a_fact(token: Token, base: FactBase) -> bool:
    word = token.text.lower()
    if word in CLOSED_WORDS and word not in ("will", "may", "we", "our", "more", "less", "most", "least"):
        return False
    if base.mentions(stem(word)) or base.mentions(token.lemma):
        return True
    if token.tag[:2] == "VB":
        return base.has_topic(verbs.topic_asked(token.lemma))
    is_ranking = token.tag in ("JJR", "JJS", "RBR", "RBS") or word in ("first", "last", "middle")
    return is_ranking or bool(degree_of(word)) or (word == "our" and base.mentions("we"))


_IN_HAND: ContextVar[_Sentence] = ContextVar("sentence")


def _sentence(message: Message, context: Context) -> _Sentence:
    sentence = _IN_HAND.get(None)
    if sentence is None or sentence.message is not message or sentence.context is not context:
        _IN_HAND.set(sentence := _Sentence(message, context))
    return sentence


def observe_facts(message: Message, context: Context) -> None:
    """Stores what the sentence states, and notes whom it speaks of."""
    sentence = _sentence(message, context)
    keep_name_in_step(context)
    if not sentence.only_asks and (sentence.reading.statements or sentence.reading.corrects):
        told = context.now.isoformat()[:16]
        sentence.lesson = learn_reading(sentence.reading, context.facts, sentence.referents, "", told)
        for fact in sentence.lesson.added:
            context.trace.add("learned", Voice().sentence(fact))
        keep_name_in_step(context)
    elif "referents" in context.conversation and POINTS_BACK.isdisjoint(sentence.words):
        # The talk has turned to someone or something that no fact is about.
        strangers = (
            t for t in message.tokens if t.tag[:2] == "NN" and not context.facts.mentions(stem(t.text.lower()))
        )
        if "your" in sentence.words or any(token.tag == "NNP" or not message.is_question for token in strangers):
            sentence.referents.clear()


def deduction(message: Message, context: Context) -> Answer | None:
    """Answers what follows from the user's statements: orders, places, holdings, routes, kin and kinds."""
    return _sentence(message, context).answer(DEDUCTIONS)


def recall(message: Message, context: Context) -> Answer | None:
    """Answers from what the user said, owns up to what they never said, and confirms a correction."""
    sentence = _sentence(message, context)
    if sentence.inquiry:
        return sentence.answer((recall_facts, untold))
    if sentence.only_asks:
        return None
    reading, lesson = sentence.reading, sentence.lesson
    if reading.forget:
        answer = forget(reading.forget, sentence.search)
        keep_name_in_step(context)
        return answer
    if reading.corrects and lesson and any(old.roles != lesson.added[-1].roles for old in lesson.removed):
        return sentence.search.answer(f"OK, {sentence.search.voice.clause(lesson.added[-1])}.", None, lesson.added[-1:])
    return None

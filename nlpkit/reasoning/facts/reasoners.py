"""The observer that learns from each sentence, and the reasoners that answer from what it learned."""

from __future__ import annotations

from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property

from nlpkit.message import Message
from nlpkit.reasoning.facts import lexicon
from nlpkit.reasoning.facts.asking import DEDUCTIONS, Inquiry, Solver, followed_up, prepare, solve
from nlpkit.reasoning.facts.learning import Lesson, learn_reading
from nlpkit.reasoning.facts.names import keep_name_in_step
from nlpkit.reasoning.facts.phrases import stem
from nlpkit.reasoning.facts.recall import recall_facts
from nlpkit.reasoning.facts.referents import Referents
from nlpkit.reasoning.facts.search import Search
from nlpkit.reasoning.facts.sentences import SUPPOSING, Reading, read_sentence
from nlpkit.reasoning.facts.untold import forget, untold
from nlpkit.reasoning.facts.wording import Voice
from nlpkit.reasoning.interface import Answer, Context

OPENS_A_QUESTION = (lexicon.QUESTION_WORDS - {"when"}) | lexicon.word_set("""
    am is are was were do does did have has can could would should shall must
""")
ABOUT_ONESELF = lexicon.word_set("i my me our we")
POINTS_BACK = lexicon.word_set("he she it they him her them his its their there")
LONGEST_FOLLOW_UP = 6  # tokens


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
        return Search(context.facts, Voice(now=context.now), context.load_knowledge)

    @property
    def only_asks(self) -> bool:
        return not self.words or (self.message.is_question and self.words[0] in OPENS_A_QUESTION)

    @cached_property
    def inquiry(self) -> Inquiry | None:
        if self.only_asks and not self._may_be_answerable():
            return None
        reading = self.reading
        return self._follow_up(reading) if reading.fragment else prepare(reading, self.referents)

    def _may_be_answerable(self) -> bool:
        """A quick test that spares most questions from being read."""
        words, conversation = self.words, self.context.conversation
        if not ABOUT_ONESELF.isdisjoint(words) or not SUPPOSING.isdisjoint(words):
            return True
        base = self.context.facts
        if not len(base):
            return len(words) <= LONGEST_FOLLOW_UP and "asked" in conversation
        if "you" in words[1:3] or "your" in words:
            return not {"know", "remember", "recall", "tell", "remind", "think", "from"}.isdisjoint(words)
        return True

    def _follow_up(self, reading: Reading) -> Inquiry | None:
        turn, text = self.context.conversation.get("asked", (-2, ""))
        if reading.fragment is None or turn + 1 < self.context.state.turns:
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
    if not sentence.only_asks and sentence.reading.statements:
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

"""Joins the quantities of several sentences: who the pronouns are, what "2 more" counts, and which are asked of."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from nlpkit.reasoning.maths.unit_table import Unit, units_by_name
from nlpkit.reasoning.word_problems.quantities import Quantity, quantities
from nlpkit.reasoning.word_problems.question import Question
from nlpkit.reasoning.word_problems.sentence import MONEY, Sentence, Things
from normalizer_data import first_name_gender, is_first_name

Story = Sequence[Quantity]
IsA = Callable[[str, str], bool]
GENDERS = {"he": "male", "she": "female"}
DIMENSIONS: dict[str, tuple[str, ...]] = dict.fromkeys(("far", "tall", "high", "deep", "wide"), ("length",)) | {
    "long": ("length", "time", "calendar"),
    "heavy": ("mass",),
}
COINS = frozenset({"penny", "nickel", "dime", "quarter"})
YOUNG = frozenset({"child", "kid", "student", "pupil"})


class Cast:
    """The people of a story so far, the latest subject last."""

    def __init__(self) -> None:
        self.subjects: list[str] = []
        self.names: list[str] = []

    def meet(self, sentence: Sentence) -> None:
        for at, word in enumerate(sentence.words):
            ends_name = sentence.tags[at] == "NNP" and sentence.tags[at + 1] != "NNP"
            if ends_name and word not in self.names and (is_first_name(word) or not self.names):
                self.names.append(word)

    def who(self, mention: str, besides: str = "") -> str:
        """A pronoun's referent: a named subject if one fits, then anyone named, then any subject."""
        if mention == "it":
            return next((name for name in reversed(self.subjects) if name not in self.names), mention)
        if mention not in GENDERS:
            return mention
        named = [name for name in reversed(self.subjects) if name in self.names] + self.names
        fitting = [name for name in named if first_name_gender(name) in (GENDERS[mention], None)]
        return next((name for name in (*fitting, *named[:1], *reversed(self.subjects)) if name != besides), mention)


def read_story(sentences: Sequence[Sentence], question: Question) -> tuple[Story, Question]:
    """The quantities in order, and the question, with the pronouns resolved. The last sentence holds the question."""
    cast, story = Cast(), list[Quantity]()
    for sentence in sentences:
        cast.meet(sentence)
        for quantity in quantities(sentence, question.span if sentence is sentences[-1] else range(0)):
            subject = cast.who(quantity.subject)
            cast.subjects += [subject] * (subject not in ("", "there", "they"))
            story.append(
                replace(
                    quantity,
                    subject=subject,
                    things=_completed(quantity.things, story),
                    possessor=cast.who(quantity.possessor, subject),
                    recipient=cast.who(quantity.recipient, subject),
                    source=cast.who(quantity.source, subject),
                    rival=cast.who(quantity.rival, subject),
                )
            )
            if quantity.recipient in GENDERS:  # after "Ben gave him 3", "he" is still the other one
                cast.subjects.append(story[-1].recipient)
    return story, replace(question, subject=cast.who(question.subject))


def counted(story: Story) -> list[Quantity]:
    """The quantities that have a number."""
    return [quantity for quantity in story if quantity.value is not None]


def unit_of(head: str) -> Unit | None:
    units = units_by_name().get("dollar" if head == MONEY else head)
    return units[0] if units else None


def _completed(things: Things, story: Story) -> Things:
    """ "She ate 2" counts what was counted last. If that could be two kinds of thing, it stays unknown."""
    if things.head or not story:
        return things
    latest = next((quantity for quantity in reversed(counted(story)) if quantity.things.head), story[-1])
    kinds = {quantity.things.head for quantity in counted(story) if quantity.said == latest.said}
    return Things(latest.things.head, things.words or latest.things.words) if len(kinds) < 2 else things


def asked_of(story: Story, question: Question, is_a: IsA) -> Story:
    """The quantities of the things that are asked about; none if it cannot be told which those are."""
    head, kinds = question.things.head, {quantity.things.head for quantity in counted(story)} - {""}
    is_unnamed = not head or (head in (MONEY, "change") and MONEY not in kinds and kinds <= {"cent"})
    found = _of_likeliest_kind(story, question) if is_unnamed else _of_kind(story, head, is_a)
    is_ambiguous = len(kinds) > 1 and any(not quantity.things.head for quantity in counted(found))
    if is_ambiguous or (head not in COINS and _mixes_units([head, *(q.things.head for q in found)], kinds)):
        return []
    for word in question.things.words - {head}:  # "red" rules out the blue ones, but not the plain ones
        described = frozenset[str]().union(*(q.things.words for q in found if word in q.things.words))
        found = [q for q in found if not described or q.things.words <= described | {q.things.head}]
    return found


def _of_kind(story: Story, head: str, is_a: IsA) -> Story:
    found = [q for q in story if q.things.head in (head, "") or head in q.things.words]
    if len(counted(found)) > 1:
        return found
    kinds = {"boy", "girl"} if head in YOUNG else set()
    return [q for q in story if q in found or q.things.head in kinds or is_a(q.things.head, head)]


def _of_likeliest_kind(story: Story, question: Question) -> Story:
    """With no noun, "how much" is of money if there is any, and otherwise of the only things counted twice."""
    heads = [q.things.head for q in counted(story) if q.things.head and (q.value != 1 or unit_of(q.things.head))]
    kinds = {head for head in heads if heads.count(head) > 1 or len(set(heads)) == 1}
    if question.extent == "much" and MONEY in heads:
        kinds = {MONEY}
    dimensions = {unit.dimension for kind in kinds if (unit := unit_of(kind))}
    if len(kinds) != 1 or (question.extent in DIMENSIONS and dimensions.isdisjoint(DIMENSIONS[question.extent])):
        return []
    return [quantity for quantity in story if quantity.things.head in (*kinds, "")]


def _mixes_units(wanted: Sequence[str], present: set[str]) -> bool:
    """Whether hours and minutes, say, would have to be converted."""
    ours, theirs = ({unit for head in heads if (unit := unit_of(head))} for heads in (wanted, present))
    times = {"time", "calendar"}
    pairs = ((a.dimension, b.dimension) for a in ours for b in ours | theirs if a != b)
    return any(a == b or {a, b} == times for a, b in pairs)

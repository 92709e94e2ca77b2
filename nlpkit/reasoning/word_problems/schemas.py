"""Tells which kind of problem a story is. Each kind gives up unless it can account for every quantity."""

from __future__ import annotations

from nlpkit.expression import Expression, number, operation
from nlpkit.reasoning.word_problems import groups, sums
from nlpkit.reasoning.word_problems.ledger import Terms, by_ledger
from nlpkit.reasoning.word_problems.quantities import EACH
from nlpkit.reasoning.word_problems.question import Question
from nlpkit.reasoning.word_problems.story import IsA, Story, asked_of, counted


def calculation(story: Story, question: Question, told: frozenset[str], is_a: IsA) -> Expression | None:
    """`told` is every word of the story."""
    story = groups.with_unit_prices(story)
    if any(quantity.is_indirect for quantity in story):
        return groups.by_share(story, question)
    if told & groups.MULTIPLYING:
        return groups.by_multiple(story, question)
    if question.said & EACH or question.extent == "fast" or any(q.per is not None for q in counted(story)):
        return groups.by_groups(story, question)
    if told & EACH and not question.wants_total:
        return None
    terms = _terms(story, asked_of(story, question, is_a), question, told)
    if not terms or len(terms) < 2 or sum(terms) < 0:
        return None
    expression = number(terms[0])
    for term in terms[1:]:
        expression = operation("-" if term < 0 else "+", expression, number(abs(term)))
    return expression


def _terms(story: Story, asked: Story, question: Question, told: frozenset[str]) -> Terms | None:
    if any(quantity.lead for quantity in counted(asked)):
        return sums.by_comparison(counted(asked), question)
    if question.compares:
        return sums.difference(counted(asked) if len(counted(asked)) > 1 else _compared(story, question))
    if not asked:
        return None
    return (
        by_ledger(asked, question) or sums.missing_part(counted(asked), question, told) or sums.total(asked, question)
    )


def _compared(story: Story, question: Question) -> Story:
    """The two kinds in "how many more birds than nests"."""
    named = question.things.words | question.details
    found = [q for q in counted(story) if q.things.words & named and not q.lead]
    heads = {quantity.things.head for quantity in found}
    return found if "than" in question.said and (len(heads) == 1 or heads <= named) else []

"""Totals, parts of a whole, and differences."""

from __future__ import annotations

from nlpkit.english.inflection import singular
from nlpkit.english.word_lists import word_set
from nlpkit.reasoning.word_problems import verbs
from nlpkit.reasoning.word_problems.ledger import AFTERWARDS, ANYONE, Terms, values
from nlpkit.reasoning.word_problems.quantities import Quantity
from nlpkit.reasoning.word_problems.question import TOTALS, Question
from nlpkit.reasoning.word_problems.sentence import MONEY
from nlpkit.reasoning.word_problems.story import Story, counted
from normalizer_data import is_first_name

REST = word_set("rest remaining others remainder")
SAME_DEEDS = (verbs.BUYING, word_set("have own be contain hold"), word_set("go attend"))
SAME_DEEDS_WITH_MONEY = (verbs.SPENDING, word_set("have own be"))
TAKING_AWAY = verbs.LOSING | verbs.LEAVING | verbs.TAKING


def difference(story: Story) -> Terms | None:
    """ "How many more has Ann than Tom?", "how many more does she need?"."""
    if len(story) != 2:
        return None
    first, second = story
    is_stock_and_change = first.verb in verbs.HOLDING and second.verb in verbs.CHANGING
    if is_stock_and_change and not first.doubted and not second.doubted:
        return None
    return [max(values(story)), -min(values(story))]


def by_comparison(story: Story, question: Question) -> Terms | None:
    """ "Ann has 3 more than Tom", with the number of either one."""
    gaps, bases = [q for q in story if q.lead], [q for q in story if not q.lead]
    if len(gaps) != 1 or len(bases) != 1 or question.compares:
        return None
    gap, base, pair = gaps[0], bases[0], {gaps[0].subject, gaps[0].rival}
    if base.subject not in pair or len(pair) < 2:
        return None
    other = [*values(bases), values(gaps)[0] * gap.lead * (1 if base.subject == gap.rival else -1)]
    if question.wants_total and question.subject in ANYONE:
        return values(bases) + other
    return other if question.subject in pair - {base.subject} else None


def _is_whole(quantity: Quantity) -> bool:
    return bool(quantity.said & (TOTALS - {"both"})) or {"in", "all"} <= quantity.said


def _words(quantity: Quantity) -> set[str]:
    return {*map(singular, quantity.said), quantity.subject}


def missing_part(story: Story, question: Question, told: frozenset[str]) -> Terms | None:
    """A whole and all its parts but one: "there are 20 in all, 8 are red and the rest are blue"."""
    wholes = [quantity for quantity in story if _is_whole(quantity)] or (story[:1] if told & REST else [])
    if len(wholes) != 1 or question.wants_total or question.wants_start:
        return None
    parts = [quantity for quantity in story if quantity is not wholes[0]]
    for part in parts:
        is_other_deed = (
            part.subject and part.verb in verbs.CHANGING and part.verb not in (wholes[0].verb, question.verb)
        )
        if part.doubted or part.is_extra or is_other_deed:
            return None
    asked = question.details | question.things.words | {question.subject}
    names_new_part = asked.difference(ANYONE, *map(_words, story))
    return [*values(wholes), *(-value for value in values(parts))] if names_new_part or told & REST else None


def total(story: Story, question: Question) -> Terms | None:
    """Several quantities of one deed, or of deeds that the question gathers under another word."""
    if question.wants_start or question.said & (AFTERWARDS - {"now"}):
        return None
    story = _of_subject([q for q in story if not (q.doubted and question.is_past)], question)
    parts = _of_deed(story, question)
    if not parts and question.wants_total and len({q.verb in TAKING_AWAY for q in counted(story)}) == 1:
        parts = counted(story)
    if any(part.value is None for part in parts[1:]) or not _are_alike(parts := counted(parts), question):
        return None
    picked = [part for part in parts if question.details & _words(part)]
    is_of_all = not question.details or len(picked) == len(parts)
    return values(parts) if is_of_all or question.wants_total else None


def _of_subject(story: Story, question: Question) -> Story:
    """The quantities of whoever is asked about, if all the others are clearly someone else's."""
    if question.subject in ANYONE:
        return story
    own = [quantity for quantity in story if quantity.subject in (question.subject, *ANYONE)]
    if all(quantity.subject != question.subject for quantity in own):
        return story if question.wants_total and not is_first_name(question.subject) else []
    is_clear = all(q in own or q.possessor or is_first_name(q.subject) for q in counted(story))
    changes_stock = question.verb in verbs.HOLDING and any(quantity.verb in verbs.CHANGING for quantity in story)
    return own if is_clear and not changes_stock else []


def _of_deed(story: Story, question: Question) -> Story:
    """The quantities with the question's verb, if no other could count as that deed too."""
    same = [quantity for quantity in story if _is_same_deed(quantity, question.verb)]
    for other in counted(story):
        is_apart = not other.subject or other.verb == "miss" or other.verb in verbs.LOSING | verbs.HOLDING
        if other not in same and (question.verb in verbs.HOLDING or not is_apart):
            return []
    return same


def _is_same_deed(quantity: Quantity, asked: str) -> bool:
    pair = {quantity.verb.partition(" ")[0], asked.partition(" ")[0]}
    groups = SAME_DEEDS_WITH_MONEY if quantity.things.head == MONEY else SAME_DEEDS
    return len(pair) == 1 or any(pair <= group for group in groups)


def _are_alike(parts: Story, question: Question) -> bool:
    """Whether no part is the whole, describes some of another ("8 are red"), or restates one ("now 5")."""
    kinds = {(_is_whole(part), not part.subject, part.doubted and "will" not in question.said) for part in parts}
    stocks = [(part.subject, part.things, part.place) for part in parts if part.verb in ("have", "own")]
    is_restated = len(set(stocks)) < len(stocks) and not any(part.said & {"for", "addition", "also"} for part in parts)
    is_repeated = any(part.said & AFTERWARDS or {"of", "them"} <= part.said for part in parts[1:])
    # "Stickers" and "pages of stickers" do not add up.
    is_mixed = question.things.head and len({part.things.head in (question.things.head, "") for part in parts}) > 1
    return len(kinds) == 1 and not (is_restated or is_repeated or is_mixed)

"""Gain and loss: what someone had, plus the changes, is what they have. Any one of the three may be asked."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction

from nlpkit.english.word_lists import word_set
from nlpkit.reasoning.word_problems import verbs
from nlpkit.reasoning.word_problems.quantities import Quantity
from nlpkit.reasoning.word_problems.question import Question
from nlpkit.reasoning.word_problems.sentence import MONEY
from nlpkit.reasoning.word_problems.story import Story

Terms = list[Fraction]  # a sum, with the signs in its terms
ANYONE = ("", "there", "they", "it")
AFTERWARDS = word_set("now left remain remains remained remaining still end ends ended finally finished")
BEFOREHAND = word_set("before originally initially started starts began first")
PLACE = "the place"  # the holder in "there are 5 apples in a bowl"


@dataclass(slots=True)
class Ledger:
    start: list[Quantity] = field(default_factory=list)
    changes: list[tuple[int, Quantity]] = field(default_factory=list)  # each with its sign
    end: list[Quantity] = field(default_factory=list)

    @property
    def known(self) -> Terms:
        return [sign * change.value for sign, change in self.changes if change.value is not None]

    @property
    def unknown(self) -> list[tuple[int, Quantity]]:
        return [(sign, change) for sign, change in self.changes if change.value is None]

    def enter_state(self, state: Quantity, restarts: bool) -> None:
        """A stock is the start, more of the start ("and 3 blue ones"), or how things stand later."""
        is_other_stock = all(other.things != state.things or other.place != state.place for other in self.start)
        follows = bool(self.changes) or not is_other_stock
        is_later = bool(state.said & AFTERWARDS) or (follows and not state.said & BEFOREHAND)
        if is_later and restarts:
            self.start, self.changes = [state], []
        else:
            (self.end if is_later else self.start).append(state)


def values(story: Story) -> Terms:
    return [quantity.value for quantity in story if quantity.value is not None]


def by_ledger(story: Story, question: Question) -> Terms | None:
    asks_stock = question.verb in verbs.HOLDING or question.things.head == "change"
    holder = _holder(story, question, asks_stock)
    ledger = _ledger(story, holder, question, restarts=asks_stock and not question.wants_start) if holder else None
    if ledger is None:
        return None
    if not asks_stock:
        return _missing_change(ledger, question, holder)
    if ledger.unknown or not ledger.changes:
        return None
    if question.wants_start:
        return values(ledger.end) + [-term for term in ledger.known] if ledger.end and not ledger.start else None
    # With no stock stated, a first gain is one, unless it is "3 more". "How many did she have?" may mean at first.
    has_start = ledger.start or (ledger.changes[0][0] > 0 and not ledger.changes[0][1].is_extra)
    is_afterwards = not question.is_past or question.wants_total or question.said & (AFTERWARDS | {"then"})
    return values(ledger.start) + ledger.known if has_start and is_afterwards else None


def _missing_change(ledger: Ledger, question: Question, holder: str) -> Terms | None:
    """The change that leads from the start to the end."""
    if not ledger.end or not (ledger.start or ledger.known) or len(ledger.unknown) > 1:
        return None
    sign = _own_effect(question.verb, ledger.end[0].things.head == MONEY, holder == PLACE, question.subject)
    if ledger.unknown:
        told_sign, told = ledger.unknown[0]
        sign = told_sign if told.verb == question.verb or told_sign == sign else None
    elif question.subject not in (holder, *ANYONE) and holder != PLACE:
        return None
    elif any(change.verb == question.verb for _, change in ledger.changes):
        return None  # the question may be of that very change
    if not sign:
        return None
    terms = [sign * term for term in values(ledger.end)] + [
        -sign * term for term in values(ledger.start) + ledger.known
    ]
    return sorted(terms, key=lambda term: term < 0)


def _holder(story: Story, question: Question, asks_stock: bool) -> str:
    """Whose stock the question is about."""
    stocks = [quantity for quantity in story if quantity.verb in verbs.HOLDING] or story[:1]
    owners = list({PLACE if stock.subject in ("", "there") else stock.subject: None for stock in stocks})
    involved = {name for q in story for name in (q.subject, q.recipient, q.source, q.possessor)} - {*ANYONE}
    if question.subject in owners or (asks_stock and question.subject in involved):
        return question.subject
    if PLACE in owners and question.subject in ("", "there"):
        return PLACE
    is_stranger = asks_stock and question.subject not in ANYONE and question.verb != "be"
    is_its_place = any(stock.place == question.subject for stock in stocks)
    return owners[0] if len(owners) == 1 and (is_its_place or not is_stranger) else ""


def _ledger(story: Story, holder: str, question: Question, restarts: bool) -> Ledger | None:
    """The holder's entries, or `None` if any quantity's effect is unclear."""
    if any(quantity.doubted for quantity in story) or (holder == PLACE and not _is_one_place(story, question)):
        return None
    ledger, first = Ledger(), story[0]
    stocked = {quantity.subject for quantity in story if quantity.verb in verbs.HOLDING or quantity is first}
    for quantity in story:
        sets_scene = quantity is first and quantity.subject in ("", "there") and quantity.verb not in verbs.CHANGING
        if quantity.verb not in verbs.HOLDING and not sets_scene:
            effect = _effect(quantity, holder, stocked)
            uses_stock = quantity.verb == "cook" and ledger.start and not quantity.is_extra  # or else adds to it
            if effect is None or uses_stock or (effect and ledger.end and (ledger.start or ledger.changes)):
                return None
            ledger.changes += [(effect, quantity)] if effect else []
        elif _holds(quantity, holder, stocked, quantity is first):
            ledger.enter_state(quantity, restarts)
        elif not quantity.subject:
            return None  # "and 9 were torn" may or may not be a loss
    return ledger


def _is_one_place(story: Story, question: Question) -> bool:
    places = {q.place for q in story if q.verb in verbs.HOLDING and q.subject in ("", "there")} - {""}
    moves = [q for q in story if q.verb in verbs.ADDING or q.verb in verbs.TAKING]
    named = {q.source or q.place for q in moves} | {question.place}
    return not places or (len(places) == 1 and named <= places | {"", "it", "total", "all", "end"})


def _holds(stock: Quantity, holder: str, stocked: set[str], is_first: bool) -> bool:
    is_later = bool(stock.said & AFTERWARDS)
    if stock.subject == "there" or (not stock.subject and (is_first or is_later)):
        return holder == PLACE or (is_later and not is_first)
    return stock.subject == holder or (stock.possessor == holder and holder not in stocked and is_first)


def _own_effect(verb: str, is_money: bool, of_place: bool, subject: str) -> int | None:
    """What a verb does to its subject's stock, or to a place's."""
    if not subject and (verb in verbs.ARRIVING or verb in verbs.LEAVING):
        return 1 if verb in verbs.ARRIVING else -1
    if verb in verbs.LOSING or (is_money and verb in verbs.SPENDING):
        return -1
    if verb in verbs.TAKING and (of_place or not subject):
        return -1
    if of_place:
        return 1 if verb in verbs.ADDING else None
    is_own_gain = verb in verbs.GAINING and (bool(subject) or verb not in verbs.BUYING)
    return 1 if is_own_gain or verb in ("add", "deposit") else None


def _effect(change: Quantity, holder: str, stocked: set[str]) -> int | None:
    """What a quantity does to the holder's stock: 1, -1, 0 for nothing, or `None` when that is unclear."""
    verb = change.verb
    if change.recipient in ("he", "she", change.subject) and change.subject:
        return None  # two people were taken for one
    if holder == PLACE and verb in verbs.GIVING and verb != "sell" and change.subject:
        return None
    if holder == PLACE or change.subject in (holder, ""):
        if verb == "take" and change.subject == holder and (change.recipient or not change.source):
            return None  # "took 3 to school"
        return _own_effect(verb, change.things.head == MONEY, holder == PLACE, change.subject)
    if verb in verbs.GIVING or (verb in ("bring", *verbs.BUYING) and change.recipient):
        return 1 if change.recipient == holder else 0 if change.subject in stocked and change.recipient else None
    if change.source == holder:
        return -1 if verb in verbs.GAINING or verb in verbs.LOSING else None
    if change.subject in stocked:
        return 0 if verb in verbs.CHANGING and verb not in verbs.TAKING else None
    takes = verb in verbs.TAKING or verb in ("eat", "drink", "break", "destroy")
    return -1 if takes and not change.source and len(stocked) == 1 else None

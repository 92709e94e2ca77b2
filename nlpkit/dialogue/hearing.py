"""What has been said aloud in a room, kept in step with each speaker's own facts."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import count, islice
from typing import NamedTuple

from nlpkit.message import Message
from nlpkit.reasoning.facts.base import FactBase
from nlpkit.reasoning.facts.learning import learn
from nlpkit.reasoning.facts.meaning import SPEAKER, Fact, Term
from nlpkit.reasoning.facts.reading.phrases import stem
from nlpkit.reasoning.facts.referents import Referents
from nlpkit.state import UserState

MOST_HEARD = 1000  # facts; past this, the oldest is forgotten


class Heard(NamedTuple):
    user: str
    own: Fact  # as it was said
    reported: Fact  # with the speaker's name for "I"


@dataclass(slots=True)
class Listener:
    state: UserState = field(default_factory=UserState)
    ids: dict[int, int] = field(default_factory=dict)  # of each heard fact, in this state's base
    collected: int = 0  # the base's facts below this id are not news


class Hearing:
    def __init__(self) -> None:
        self._heard: dict[int, Heard] = {}
        self._numbers = count()

    def tell(self, listener: Listener, user: str) -> None:
        """Brings a speaker's facts up to date with the room's."""
        base = FactBase.of(listener.state)
        for number in listener.ids.keys() - self._heard.keys():
            base.forget(listener.ids.pop(number))
        for number in sorted(self._heard.keys() - listener.ids.keys()):
            heard = self._heard[number]
            listener.ids[number] = base.add(heard.own if heard.user == user else heard.reported).id
        listener.collected = base.next_id
        while len(base) > 2 * MOST_HEARD:
            base.forget(next(iter(base)).id)
        listener.state.facts.changes.clear()

    def overhear(self, listener: Listener, message: Message, turn: int) -> None:
        learn(message, FactBase.of(listener.state), referents=Referents(listener.state.conversation, turn))

    def collect(self, listener: Listener, user: str, name: str) -> None:
        """Takes in what a speaker has just said aloud. Only they can take back a fact of theirs."""
        base = FactBase.of(listener.state)
        for number, id in listener.ids.items():
            if self._heard[number].user == user and base.get(id) is None:
                del self._heard[number]
        for id in range(listener.collected, base.next_id):
            if (fact := base.get(id)) and not (fact.verb == "name" and fact.subject == SPEAKER):
                number = next(self._numbers)
                reported = fact.with_terms(lambda term: _reported(term, name))._replace(source=name)
                self._heard[number], listener.ids[number] = Heard(user, fact, reported), id
        for number in list(islice(self._heard, max(0, len(self._heard) - MOST_HEARD))):
            del self._heard[number]

    def forget(self, user: str) -> None:
        self._heard = {number: heard for number, heard in self._heard.items() if heard.user != user}


def _reported(term: Term, name: str) -> Term:
    """ "I" becomes "Ann", and "my dog" becomes "Ann's dog"."""
    if term.sort == "pronoun" and term.head in ("i", "we"):
        return Term(name, stem(name.lower()), "name")
    words = [
        f"{name}'s" if word.lower() in ("my", "our") else name if word in ("I", "me") else word
        for word in term.text.split()
    ]
    return term._replace(text=" ".join(words), owner=term.owner and _reported(term.owner, name))

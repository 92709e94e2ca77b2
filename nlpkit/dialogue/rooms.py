"""A room: several speakers and the bot in one conversation."""

from __future__ import annotations

import re
import secrets
from dataclasses import dataclass, field
from threading import RLock
from typing import TYPE_CHECKING, Literal, NamedTuple

from nlpkit.dialogue.hearing import Hearing, Listener
from nlpkit.errors import InputError
from nlpkit.message import check_text
from nlpkit.state import HISTORY_LENGTH, Exchange, Records, UserState

if TYPE_CHECKING:
    from nlpkit.dialogue.bot import Bot

NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{1,19}")
RESERVED = frozenset("you me bot all everyone nobody someone room server system admin".split())
MOST_SPEAKERS = 64
GREETINGS = "hey|hi|hello|ok|okay|so|thanks|thank you|bye|goodbye|good (?:morning|evening|night)"


class Event(NamedTuple):
    """Something that happened in the room. With `to`, only the speaker and that hearer may be shown it."""

    kind: Literal["say", "whisper", "emote", "join", "leave"]
    speaker: str
    text: str = ""
    to: str | None = None

    def reaches(self, name: str) -> bool:
        return self.to is None or name in (self.speaker, self.to)

    def __str__(self) -> str:
        return {
            "say": f'{self.speaker} says, "{self.text}"',
            "whisper": f'{self.speaker} whispers to {self.to}, "{self.text}"',
            "emote": f"* {self.speaker} {self.text}",
            "join": f"{self.speaker} has arrived.",
            "leave": f"{self.speaker} has left.",
        }[self.kind]


@dataclass(slots=True)
class Member:
    """A speaker has two states, so that the one that answers aloud has never heard a whisper."""

    name: str
    user: str = field(default_factory=lambda: f"room:{secrets.token_urlsafe(12)}")
    aloud: Listener = field(default_factory=Listener)
    private: Listener = field(default_factory=Listener)


class Room:
    """Each method gives what happened, the bot's replies included, for the caller to deliver.

    A room lives in memory. It reads the bot's shared memory and no user's, and writes nothing to the store.

    >>> import nlpkit
    >>> room = Room(nlpkit.Bot([]), name="Kit")
    >>> _ = room.join("Ann"), room.join("Bob"), room.say("Ann", "I live in York.")
    >>> print(room.say("Bob", "Kit, where does Ann live?")[-1])
    Kit says, "Bob: Ann lives in York."
    """

    def __init__(self, bot: Bot, name: str | None = None) -> None:
        self.bot, self.name = bot, name or (bot.persona.first_name if bot.persona else "Bot")
        self._members: dict[str, Member] = {}
        self._hearing = Hearing()
        self._conversation: dict[str, object] = {}
        self._history: list[tuple[Member, Exchange]] = []
        self._turns = 0
        self._asked: Member | None = None  # whose next line answers the bot's question
        self._lock = RLock()

    @property
    def speakers(self) -> list[str]:
        with self._lock:
            return [member.name for member in self._members.values()]

    def join(self, name: str) -> list[Event]:
        """A newcomer is always a stranger, whoever had the name before."""
        with self._lock:
            if not NAME.fullmatch(name):
                raise InputError("a name is a letter and then 1 to 19 letters, digits or underscores")
            if name.lower() in (*self._members, self.name.lower(), *RESERVED):
                raise InputError(f"the name {name} is taken")
            if len(self._members) >= MOST_SPEAKERS:
                raise InputError(f"the room is full; it holds {MOST_SPEAKERS} speakers")
            member = self._members[name.lower()] = Member(name)
            member.aloud.state.variables["name"] = member.private.state.variables["name"] = name
            return [Event("join", name)]

    def leave(self, name: str) -> list[Event]:
        """All that the speaker said is forgotten."""
        with self._lock:
            member = self._member(name)
            del self._members[name.lower()]
            self._hearing.forget(member.user)
            if any(speaker is member for speaker, _ in self._history) or not self._members:
                self._history = [pair for pair in self._history if pair[0] is not member]
                self._conversation.clear()
            return [Event("leave", member.name)]

    def say(self, name: str, text: str) -> list[Event]:
        """The bot answers when it is named, when it has just asked this speaker something, or when they are alone."""
        check_text(text)
        with self._lock:
            member = self._member(name)
            question = addressed(text, self.name)
            is_for_another = any(addressed(text, other.name) for other in self._members.values() if other is not member)
            is_expected = len(self._members) == 1 or (self._asked is member and not is_for_another)
            if self._asked is member:
                self._asked = None
            lines = self._aloud(member, question or text, bool(question) or is_expected)
            opening = f"{member.name}: " * (len(self._members) > 1)
            return [Event("say", member.name, text), *(Event("say", self.name, opening + line) for line in lines)]

    def whisper(self, name: str, text: str, to: str | None = None) -> list[Event]:
        """To the bot, which whispers back; or to another speaker, unheard by the bot."""
        check_text(text)
        with self._lock:
            member = self._member(name)
            if to is not None and to.lower() != self.name.lower():
                return [Event("whisper", member.name, text, self._member(to).name)]
            self._hearing.tell(member.private, member.user)
            replies = [
                Event("whisper", self.name, line, member.name)
                for line in self._answer(member, member.private.state, text)
            ]
            return [Event("whisper", member.name, text, self.name), *replies]

    def emote(self, name: str, text: str) -> list[Event]:
        check_text(text)
        with self._lock:
            return [Event("emote", self._member(name).name, text)]

    def _member(self, name: str) -> Member:
        if name.lower() not in self._members:
            raise InputError(f"nobody here is called {name[:20]}")
        return self._members[name.lower()]

    def _aloud(self, member: Member, text: str, is_addressed: bool) -> list[str]:
        state = member.aloud.state
        state.conversation, state.turns = self._conversation, self._turns
        # The bot's lines are everyone's, but "What did I say?" must not quote someone else.
        state.history = [turn if speaker is member else turn._replace(said="") for speaker, turn in self._history]
        self._hearing.tell(member.aloud, member.user)
        lines = []
        if is_addressed:
            lines = self._answer(member, state, text)
            self._history = [*self._history[1 - HISTORY_LENGTH :], (member, state.history[-1])]
            self._turns = state.turns
            self._asked = member if lines and lines[-1].endswith("?") else None
        elif self.bot.faculties.reasoners:
            self._hearing.overhear(member.aloud, self.bot.faculties.pipeline(text, self.bot.clock()), self._turns + 1)
        self._hearing.collect(member.aloud, member.user, member.name)
        return lines

    def _answer(self, member: Member, state: UserState, text: str) -> list[str]:
        def answer(shared: Records) -> list[str]:
            reply = self.bot.take_turn(self.bot.new_turn(text, member.user, state, shared))
            state.facts.changes.clear()
            return [line for line in reply.whole_text.splitlines() if line.strip()]

        return self.bot.store.read_shared(answer)


def addressed(text: str, name: str) -> str | None:
    """What a line says to someone, if it calls them by name. To speak of them is not to call them.

    >>> addressed("kit, what time is it?", "Kit"), addressed("I need a repair kit", "Kit")
    ('what time is it?', None)
    """
    name, text = re.escape(name), " ".join(text.split())
    calls = (
        rf"^((?:{GREETINGS}),? )?@?{name}\b(?!['’]| (?:is|was|has|said|and)\b(?!.*\?))[ ,:!.?]*",
        rf"(), ?@?{name}(?=[ .!?]*$)|() ?@{name}\b",
        *([rf"() {name}(?=[ .!?]*$)"] if re.search(r"\b(?:you|your|u)\b", text, re.IGNORECASE) else []),
    )
    for call in calls:
        rest, count = re.subn(call, lambda found: found[1] or "", text, count=1, flags=re.IGNORECASE)
        if count:
            return rest.strip() or "hello"
    return None

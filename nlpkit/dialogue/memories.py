"""What a bot remembers about a user, as lines that a person can read, correct and delete."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from nlpkit.dialogue.bot import Bot
from nlpkit.dialogue.turn import Turn
from nlpkit.english.phrasing import swap_person
from nlpkit.errors import InputError
from nlpkit.reasoning.facts import learning
from nlpkit.reasoning.facts.base import FactBase
from nlpkit.script.forge.gossip import publish
from nlpkit.script.forge.memories import MAX_LENGTH, MEMORIES, UserMemories, whole_number
from nlpkit.script.rules import fingerprint
from nlpkit.state import Records, UserState


@dataclass(frozen=True, slots=True)
class Memory:
    """A fact, a script's memory or its variable. Scripts gate on variables and numbers, so those are the author's."""

    id: str
    name: str
    text: str
    authors_only: bool = False


def list_memories(bot: Bot, user: str) -> list[Memory]:
    return bot.store.read(user, lambda state, _: _memories(state))


def correct_memory(bot: Bot, user: str, id: str, text: str, *, as_author: bool = True) -> None:
    """A fact is corrected in the words that the bot shows it in, as in "You live in York."."""

    def correct(state: UserState, shared: Records) -> None:
        kind, key = _find(state, id, as_author)
        if kind == "variable":
            state.variables[key] = text
        elif kind == "memory":
            _change_script_memory(state, key, " ".join(text.split()))
        else:
            _correct_fact(bot.new_turn(text, user, state, shared), int(key))
        _update_gossip(bot, user, state, shared)

    bot.store.change(user, correct)


def forget_memory(bot: Bot, user: str, id: str, *, as_author: bool = True) -> None:
    def forget(state: UserState, shared: Records) -> None:
        kind, key = _find(state, id, as_author)
        if kind == "variable":
            del state.variables[key]
        elif kind == "memory":
            _change_script_memory(state, key, None)
        else:
            _keeping_the_name(state, lambda facts: facts.forget(int(key)))
        _update_gossip(bot, user, state, shared)

    bot.store.change(user, forget)


def _memories(state: UserState) -> list[Memory]:
    facts = FactBase.of(state)
    variables = {name: value for name, value in state.variables.items() if (name, value) != ("name", facts.name)}
    return [
        *(Memory(f"fact:{id}", "", sentence) for id, sentence in reversed(facts.sentences())),
        *_script_memories(state),
        *(Memory(f"variable:{name}", name, str(value), name != "name") for name, value in variables.items()),
    ]


def _script_memories(state: UserState) -> Iterator[Memory]:
    """A value's id comes from its text, so it never names another value after the list has moved."""
    for name, value in state.memory.get(MEMORIES, {}).items():
        if isinstance(value, int):
            yield Memory(f"memory:{name}:", name, str(value), authors_only=True)
        else:
            yield from (Memory(f"memory:{name}:{fingerprint(text)}", name, text) for text in reversed(value))


def _change_script_memory(state: UserState, key: str, text: str | None) -> None:
    name, _, mark = key.partition(":")
    held = UserMemories.of(state)
    if text is not None and not 0 < len(text) <= MAX_LENGTH:
        raise InputError(f"a memory holds from 1 to {MAX_LENGTH} characters")
    if mark:
        texts = [text if fingerprint(old) == mark else old for old in held.texts(name)]
        held.write(name, list(dict.fromkeys(filter(None, texts))) or None)
    elif text is None or whole_number(text) is not None:
        held.write(name, None if text is None else whole_number(text))
    else:
        raise InputError(f"{name!r} holds a whole number, which {text!r} is not")


def _update_gossip(bot: Bot, user: str, state: UserState, shared: Records) -> None:
    director = bot.scripts.director
    publish(user, state, shared, director.shared if director else ())


def _find(state: UserState, id: str, as_author: bool) -> tuple[str, str]:
    memory = next((memory for memory in _memories(state) if memory.id == id), None)
    if memory is None:
        raise InputError("that is no longer remembered")
    if memory.authors_only and not as_author:
        raise InputError(f"{memory.name!r} is the script's own variable; only the bot's author can change it")
    kind, _, key = id.partition(":")
    return kind, key


def _correct_fact(turn: Turn, id: int) -> None:
    first_person = bool({"i", "my", "me", "mine"} & set(map(str.lower, turn.message.words)))
    message = turn.message if first_person else turn.analyse(swap_person(turn.text))
    _keeping_the_name(turn.state, lambda facts: learning.correct(facts, id, message))


def _keeping_the_name(state: UserState, change: Callable[[FactBase], object]) -> None:
    """The script variable `name` follows the fact."""
    facts = FactBase.of(state)
    earlier = facts.name
    change(facts)
    if facts.name != earlier:
        state.variables.pop("name", None)
        if facts.name:
            state.variables["name"] = facts.name

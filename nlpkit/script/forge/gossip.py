"""What one user's conversation may show of another's: the memories that the script shares, and a name."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from nlpkit.script.forge.memories import MEMORIES
from nlpkit.script.rules import fingerprint
from nlpkit.state import Records, UserState, to_json

if TYPE_CHECKING:
    from nlpkit.script.scene import Scene

PUBLISHED = "gossip"  # its key in the user's memory
KEYS = [f"gossip/{slot}" for slot in range(20)]  # the users who last had news


def user_name(state: UserState) -> str:
    """As the user gave it. Their id is never used, since it may be an address or a key."""
    remembered = state.memory.get(MEMORIES, {}).get("name")
    return str(remembered[-1]) if isinstance(remembered, list) else state.variables.get("name", "")


def publish(user: str, state: UserState, shared: Records, names: Collection[str]) -> None:
    """Brings the user's record up to date. It writes only on a change, since all users' turns contend for that."""
    memories = {name: value for name, value in state.memory.get(MEMORIES, {}).items() if name in names}
    news = {"name": user_name(state), "memories": memories} if memories else None
    mark = fingerprint(to_json(news)) if news else None
    if mark == state.memory.get(PUBLISHED):
        return
    state.memory[PUBLISHED] = mark
    orders = {key: shared[key]["order"] if key in shared else -1 for key in KEYS}
    own = next((key for key in KEYS if key in shared and shared[key]["user"] == user), None)
    if news:
        shared[own or min(KEYS, key=orders.__getitem__)] = {**news, "user": user, "order": max(orders.values()) + 1}
    elif own:
        del shared[own]


def others(scene: Scene, names: Collection[str]) -> list[dict[str, Any]]:
    """The other users in a random order, with only what the script still shares."""
    records = [record for key in KEYS if (record := scene.shared.get(key)) and record["user"] != scene.user]
    people = [
        {"name": record["name"], "memories": memories}
        for record in records
        if (memories := {name: value for name, value in record["memories"].items() if name in names})
    ]
    scene.random.shuffle(people)
    return people

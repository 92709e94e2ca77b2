"""A user's script variables, seen from outside a turn."""

from collections.abc import Iterator, MutableMapping

from nlpkit.dialogue.storage.store import Store
from nlpkit.errors import InputError


class Variables(MutableMapping[str, str]):
    """Reads the current values and commits each change."""

    def __init__(self, store: Store, user: str) -> None:
        self._store, self._user = store, user

    def _current(self) -> dict[str, str]:
        return self._store.read(self._user, lambda state, shared: dict(state.variables))

    def __getitem__(self, name: str) -> str:
        return self._current()[name]

    def __setitem__(self, name: str, value: str) -> None:
        if not isinstance(name, str) or not isinstance(value, str):
            raise InputError(f"a variable's name and value are text, not {name!r} and {value!r}")
        self._store.change(self._user, lambda state, shared: state.variables.update({name: value}))

    def __delitem__(self, name: str) -> None:
        self._store.change(self._user, lambda state, shared: state.variables.pop(name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._current())

    def __len__(self) -> int:
        return len(self._current())

    def __repr__(self) -> str:
        return repr(self._current())

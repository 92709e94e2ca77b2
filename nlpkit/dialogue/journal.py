"""The script functions that a turn has called, kept in case it loses a race and runs again."""

from collections.abc import Callable
from typing import NamedTuple

from nlpkit.reasoning.interface import Context


class Call(NamedTuple):
    signature: tuple[object, ...]
    result: object
    state_before: str
    state_after: str


class Journal:
    """A function may have placed an order, so the second run takes its result instead of calling it again.

    One that wrote facts or shared memory, or changed state that the winner also changed, has to be called again.
    """

    __slots__ = ("_earlier", "_made")

    def __init__(self) -> None:
        self._earlier: list[Call] = []
        self._made: list[Call] = []

    def start_run(self) -> None:
        self._earlier, self._made = [*self._made, *self._earlier], []

    def call_once(self, context: Context, signature: tuple[object, ...], function: Callable[[], object]) -> object:
        state, before = context.state, context.state.document()
        for call in self._earlier:
            if call.signature == signature and call.state_before in (call.state_after, before):
                self._earlier.remove(call)
                self._made.append(call)
                if call.state_after != call.state_before:
                    state.restore(call.state_after)
                return call.result
        writes = len(state.facts.changes), len(context.shared.changes)
        result = function()
        if writes == (len(state.facts.changes), len(context.shared.changes)):
            self._made.append(Call(signature, result, before, state.document()))
        return result

"""Calls a plug-in so that its failure costs neither the turn nor any state."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from inspect import isawaitable
from types import UnionType
from typing import TYPE_CHECKING, Any

from nlpkit.dialogue.plugins import Hook, is_own, name_of
from nlpkit.reasoning.interface import Context
from nlpkit.state import to_json

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

# The loop of the program that awaits this turn: async plug-ins run there, beside the connections they use.
callers_loop: ContextVar[AbstractEventLoop | None] = ContextVar("callers_loop", default=None)
Guard = Callable[[Hook, Context, tuple[object, ...], type | UnionType], Any]


def call_guarded(hook: Hook, context: Context, arguments: tuple[object, ...], gives: type | UnionType = object) -> Any:
    """The hook's result, or `None` if it fails."""
    return guard_for(hook)(hook, context, arguments, gives)


def guard_for(hook: Hook) -> Guard:
    return _call_own if is_own(hook) else _call_foreign


def _call_own(hook: Hook, context: Context, arguments: tuple[object, ...], gives: type | UnionType) -> Any:
    try:
        return hook(*arguments)
    except Exception as error:
        context.state.cache.clear()  # an index may be half updated
        _report_failure(hook, context, error)
        return None


def _call_foreign(hook: Hook, context: Context, arguments: tuple[object, ...], gives: type | UnionType) -> Any:
    """One that raises, returns the wrong type or stores what is not JSON is undone."""
    state, shared = context.state, context.shared
    document, fact_mark, shared_mark = state.document(), len(state.facts.changes), len(shared.changes)
    try:
        result = hook(*arguments)
        if isawaitable(result):
            result = _wait_for(result)
        if result is not None and not isinstance(result, gives):
            raise TypeError(f"it returned {type(result).__name__}, not {getattr(gives, '__name__', gives)} or None")
        state.document()
        for records, mark in ((state.facts, fact_mark), (shared, shared_mark)):
            to_json({key: records.get(key) for key, _ in records.changes[mark:]})
    except Exception as error:
        state.restore(document)
        state.facts.undo(fact_mark)
        shared.undo(shared_mark)
        _report_failure(hook, context, error)
        return None
    return result


def _report_failure(hook: object, context: Context, error: Exception) -> None:
    import logging

    logging.getLogger("nlpkit").error("%s failed", name_of(hook), exc_info=error)
    context.trace.add("error", f"{name_of(hook)} raised {error!r}")


def _wait_for(awaitable: Awaitable[object]) -> object:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    async def result() -> object:
        return await awaitable

    if loop := callers_loop.get():
        return asyncio.run_coroutine_threadsafe(result(), loop).result()
    with ThreadPoolExecutor(1) as thread:  # this thread may be running a loop already, as in Jupyter
        return thread.submit(asyncio.run, result()).result()

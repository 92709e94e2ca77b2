"""Runs a trusted script's `> object name python`."""

from __future__ import annotations

import ast
import logging
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from nlpkit.script.evaluator import Declined
from nlpkit.script.language import Run
from nlpkit.script.languages.rivescript.reader import PythonObject
from nlpkit.script.languages.rivescript.replies import UNDEFINED


class Interpreter:
    """An object's `rs`: the methods of rivescript-python that objects use, for the user in hand only."""

    def __init__(self, run: Run) -> None:
        self._run = run

    def current_user(self) -> str:
        return self._run.scene.user

    def get_uservar(self, user: str, name: str) -> str:
        return self.get_uservars(user).get(name, UNDEFINED)

    def get_uservars(self, user: str) -> dict[str, str]:
        self._check(user)
        return dict(self._run.scene.state.variables)

    def set_uservar(self, user: str, name: str, value: object) -> None:
        self._check(user)
        self._run.set("user", name, str(value))

    def get_variable(self, name: str) -> str:
        return self._run.get("bot", name) or UNDEFINED

    def set_variable(self, name: str, value: object) -> None:
        self._run.set("bot", name, str(value))

    def get_global(self, name: str) -> str:
        return self._run.get("env", name) or UNDEFINED

    def set_global(self, name: str, value: object) -> None:
        self._run.set("env", name, str(value))

    def _check(self, user: str) -> None:
        if user != self._run.scene.user:
            raise PermissionError("an object may use only the variables of rs.current_user()")


def run_object(macro: PythonObject, run: Run, arguments: list[str]) -> object:
    try:
        return _compiled(macro)(Interpreter(run), arguments)
    except Exception as error:
        logging.getLogger("nlpkit").error("the object at %s:%d failed", macro.file, macro.line, exc_info=error)
        raise Declined(f"the object at {macro.file}:{macro.line} raised {error!r}") from error


@lru_cache(maxsize=256)
def _compiled(macro: PythonObject) -> Callable[[Interpreter, list[str]], object]:
    """The code becomes a function's body, and keeps its line numbers for tracebacks."""
    module = ast.parse("def macro(rs, args): pass")
    function = module.body[0]
    assert isinstance(function, ast.FunctionDef)
    function.body = ast.parse("\n" * macro.line + macro.code, macro.file).body or function.body
    names: dict[str, Any] = {}
    exec(compile(module, macro.file, "exec"), names)
    compiled: Callable[[Interpreter, list[str]], object] = names["macro"]
    return compiled

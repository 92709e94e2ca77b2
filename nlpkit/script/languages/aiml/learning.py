"""Categories from `<learn>`. They are kept as XML in the state of the user who taught them."""

from __future__ import annotations

from collections.abc import MutableMapping, Sequence
from dataclasses import replace
from typing import Any

from nlpkit.errors import ScriptError
from nlpkit.script.book import Book, Script
from nlpkit.script.evaluator import Declined
from nlpkit.script.language import Language
from nlpkit.script.languages.aiml.reader import read_categories
from nlpkit.script.rules import Rule
from nlpkit.script.scene import Scene
from nlpkit.script.sources import Source

KEY = "aiml.learned"
MAX_CATEGORIES, MAX_CHARACTERS = 1000, 10_000


class Learned:
    """What one user's turn can match besides the bot's files."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def book(self) -> Book | None:
        state, shared = self.scene.state, self.scene.shared
        if KEY not in state.memory and KEY not in shared:
            return None
        stored = [*shared.get(KEY, {}).values(), *state.memory.get(KEY, {}).values()]
        cached: tuple[list[Any], dict[Any, Rule | None], Book | None] = state.cache.get(KEY, ([], {}, None))
        if cached[0] != stored:
            rules = {(*entry,): cached[1].get((*entry,)) or _compile(*entry) for entry in stored}
            cached = state.cache[KEY] = stored, rules, book_of([rule for rule in rules.values() if rule])
        return cached[2]

    def add(self, xml: str, teacher: Rule, *, for_everyone: bool) -> None:
        """A category replaces an earlier one with the same patterns."""
        if len(xml) > MAX_CHARACTERS:
            raise Declined(f"a learned category may have {MAX_CHARACTERS:,} characters")
        rule = _compile(xml, teacher.file, teacher.line)
        if rule is None:
            raise Declined("the category to be learned has no usable pattern and template")
        holder: MutableMapping[str, Any] = self.scene.shared if for_everyone else self.scene.state.memory
        known = {**holder.get(KEY, {}), f"{rule.trigger} {rule.context}".casefold(): [xml, teacher.file, teacher.line]}
        if len(known) > MAX_CATEGORIES:
            raise Declined(f"no more than {MAX_CATEGORIES:,} categories can be learned")
        holder[KEY] = known
        self.scene.trace.add("learned", rule.trigger)


def book_of(rules: Sequence[Rule]) -> Book:
    """Of two with the same patterns, the later wins."""
    return Language.link([Script("", rules=list(reversed(rules)))])


def _compile(xml: str, file: str, line: int) -> Rule | None:
    try:
        rules = read_categories(Source(file, "aiml", f"<aiml>{xml}</aiml>")).rules
    except ScriptError:
        return None
    return replace(rules[0], line=line) if rules else None

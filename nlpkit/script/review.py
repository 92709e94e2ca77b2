"""Checks that `nlpkit check` runs on the rules of several languages."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from nlpkit.script.diagnostics import Diagnostic
from nlpkit.script.language import Run
from nlpkit.script.nodes import walk
from nlpkit.script.rules import Match, Rule
from nlpkit.script.scene import Tier
from nlpkit.script.templates import Redirect


def duplicates(rules: Iterable[Rule]) -> Iterator[Diagnostic]:
    """Of rules that ask for the same input, only the first can fire."""
    winners: dict[object, Rule] = {}
    for rule in rules:
        winner = winners.setdefault((rule.pattern, rule.previous, rule.subject, rule.topic), rule)
        if winner is not rule:
            cause = f"the rule can never fire: {winner.source} has the same pattern"
            yield Diagnostic("warning", rule.file, rule.line, cause, "merge the two, or remove one")


def dead_redirects(run: Run, landings: Callable[[str], Iterable[Match | None]]) -> Iterator[Diagnostic]:
    """Redirects of fixed text that reach no rule but a catch-all, or only the rule that they come from."""

    @cache
    def targets(text: str) -> list[Rule]:
        return [found.rule for found in landings(text) if found and found.rule.tier != Tier.CATCH_ALL]

    for rule in run.book.rules:
        for node in walk(rule.template):
            if isinstance(node, Redirect) and len(node.body) == 1 and isinstance(text := node.body[0], str):
                if not targets(text):
                    cause, fix = "leads nowhere: it matches no rule, or only a catch-all", "add a rule for it"
                elif rule.template == (node,) and targets(text)[0] is rule and not rule.topic:
                    cause, fix = "leads back to its own rule", "send it to another"
                else:
                    continue
                yield Diagnostic("warning", rule.file, rule.line, f"the redirect to {text.strip()!r} {cause}", fix)

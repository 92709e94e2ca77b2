"""All that can be found wrong with a bot's scripts without talking to it, and how much there is of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from nlpkit.script.diagnostics import Diagnostic, nearest
from nlpkit.script.engine import Scripts
from nlpkit.script.language import TIERS, Language
from nlpkit.script.leading.checks import Checks, statistics
from nlpkit.script.scene import Scene


@dataclass(frozen=True, slots=True)
class Report:
    diagnostics: list[Diagnostic]
    counts: dict[str, dict[str, int]]  # by language
    statistics: dict[str, str]  # of the languages that can lead

    @property
    def errors(self) -> int:
        return sum(diagnostic.severity == "error" for diagnostic in self.diagnostics)


def check_scripts(scripts: Scripts, scene: Scene, functions: list[str]) -> Report:
    """`scene` is a turn of a user who has said nothing yet, and `functions` are those of the plug-ins."""
    found = scripts.diagnostics
    for language in scripts.languages.values():
        found += [*language.review(scene), *_missing_functions(language, functions)]
    director, leading = scripts.director, {}
    for language in director.languages if director else ():
        assert director
        found += Checks(director, language, scene).findings()
        leading[language.name] = statistics(language)
    counts = {name: _counts(language) for name, language in scripts.languages.items()}
    return Report(sorted(dict.fromkeys(found), key=lambda item: (item.file, item.line or 0)), counts, leading)


def _missing_functions(language: Language, functions: list[str]) -> Iterator[Diagnostic]:
    known = [*functions, *language.functions]
    for use in language.book.references("function"):
        if use.name not in known:
            fix = nearest(use.name, known, "define it in a plug-in, and name that with --plugin")
            yield Diagnostic("warning", use.file, use.line, f"no plug-in defines the function {use.name!r}", fix)


def _counts(language: Language) -> dict[str, int]:
    rules = language.book.rules
    tiers = Counter(TIERS[rule.tier] for rule in rules)
    return {
        "files": len({rule.file for rule in rules}),
        "rules": len(rules),
        **{tier.name.lower().replace("_", "-"): tiers[tier] for tier in sorted(tiers)},
        **language.counts(),
    }

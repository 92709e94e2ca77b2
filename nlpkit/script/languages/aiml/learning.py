"""Categories from `<learn>`, kept as XML among the records of the user who taught them, or among the bot's."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from hashlib import blake2b

from nlpkit.errors import ScriptError
from nlpkit.script.evaluator import Declined
from nlpkit.script.index import Index
from nlpkit.script.language import Language
from nlpkit.script.languages.aiml.reader import read_categories
from nlpkit.script.rules import Rule
from nlpkit.script.scene import Scene
from nlpkit.script.sources import Source
from nlpkit.state import Records

# One record for each category, under PREFIX and its patterns, and one that counts the changes to them.
PREFIX, VERSION = "aiml/", "aiml.version"
MAX_CATEGORIES, MAX_CHARACTERS = 10_000, 10_000


@dataclass(slots=True)
class Shelf:
    """A few rules with an index of their own."""

    version: int = 0
    rules: list[Rule] = field(default_factory=list)
    index: Index = field(default_factory=lambda: Index({}))
    numbers: dict[object, int] = field(default_factory=dict)

    def add(self, rule: Rule) -> None:
        """It replaces an earlier rule with the same patterns."""
        number = self.numbers.setdefault((rule.pattern, rule.previous, rule.subject), len(self.rules))
        if number < len(self.rules):
            self.rules[number] = rule
        else:
            self.rules.append(rule)
            self.index.add((group, outline, number) for group, outline in Language.entries(rule))


def shelves(scene: Scene) -> list[Shelf]:
    """What everyone has taught, and then what this user has."""
    places = ((scene.shared, "aiml.everyone"), (scene.state.facts, "aiml.own"))
    return [_shelf(records, name, scene) for records, name in places if VERSION in records]


def learn(scene: Scene, xml: str, teacher: Rule, *, for_everyone: bool) -> None:
    if len(xml) > MAX_CHARACTERS:
        raise Declined(f"a learned category may have {MAX_CHARACTERS:,} characters")
    rule = _compile(xml, teacher.file, teacher.line)
    if rule is None:
        raise Declined("the category to be learned has no usable pattern and template")
    records = scene.shared if for_everyone else scene.state.facts
    shelf = _shelf(records, "aiml.everyone" if for_everyone else "aiml.own", scene)
    key = PREFIX + blake2b(f"{rule.trigger} {rule.context}".casefold().encode(), digest_size=12).hexdigest()
    if key not in records and len(shelf.rules) >= MAX_CATEGORIES:
        raise Declined(f"no more than {MAX_CATEGORIES:,} categories can be learned")
    records[VERSION] = shelf.version = shelf.version + 1
    records[key] = {"order": shelf.version, "xml": xml, "file": teacher.file, "line": teacher.line}
    shelf.add(rule)
    scene.trace.add("learned", rule.trigger)


def _shelf(records: Records, name: str, scene: Scene) -> Shelf:
    shelf: Shelf | None = scene.state.cache.get(name)
    if shelf is None or shelf.version != records.get(VERSION, 0):
        shelf = scene.state.cache[name] = Shelf(records.get(VERSION, 0))
        for row in sorted((records[key] for key in records if key.startswith(PREFIX)), key=lambda row: row["order"]):
            if rule := _compile(row["xml"], row["file"], row["line"]):
                shelf.add(rule)
    return shelf


def _compile(xml: str, file: str, line: int) -> Rule | None:
    try:
        rules = read_categories(Source(file, "aiml", f"<aiml>{xml}</aiml>")).rules
    except ScriptError:
        return None
    return replace(rules[0], line=line) if rules else None

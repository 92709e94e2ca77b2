"""Reads the categories of an `.aiml` file."""

from __future__ import annotations

from nlpkit.script.book import Script
from nlpkit.script.diagnostics import Malformed
from nlpkit.script.languages.aiml.patterns import LONE_STAR, read_pattern
from nlpkit.script.languages.aiml.templates import Compiler
from nlpkit.script.languages.aiml.xml import Tag, parse
from nlpkit.script.matcher import Pattern
from nlpkit.script.patterns import natural_tier
from nlpkit.script.rules import Rule
from nlpkit.script.sources import Source

ROOTS = ("aiml", "alice")
PARTS = frozenset({"pattern", "that", "topic", "template"})


def read_categories(source: Source) -> Script:
    script = Script(source.name)

    def take(category: Tag, ancestors: list[Tag]) -> None:
        script.line = category.line
        try:
            _read_category(category, ancestors[-1], script)
        except Malformed as fault:
            script.report("error", fault.cause, fault.fix)

    root = parse(source, take)
    script.line = root.line or 1
    if root.name not in ROOTS:
        script.report("error", "the file's outermost tag is not <aiml>", "put the categories inside <aiml>")
        return script
    if root.attributes.get("version", "").startswith("2"):
        script.define("options", "unset", "unknown")
    for tag in root.tags:
        for stray in tag.tags if tag.name == "topic" else [tag]:
            script.line = stray.line
            script.report("warning", f"<{stray.name}> is outside any category, and is left out", "move or remove it")
    return script


def _read_category(category: Tag, parent: Tag, script: Script) -> None:
    parts: dict[str, Tag] = {}
    for tag in category.children:
        if isinstance(tag, Tag) and (parts.setdefault(tag.name, tag) is not tag or tag.name not in PARTS):
            script.report("warning", f"this <{tag.name}> in a category is left out", "move it into the <template>")
    if "pattern" not in parts or "template" not in parts:
        raise Malformed("the category lacks a <pattern> or a <template>", "give it one of each")
    pattern, written = read_pattern(parts["pattern"].children, script)
    if not pattern:
        script.report("warning", "the pattern has no words, so the category is left out", "write * to match anything")
        return
    previous = subject = None
    context = ""
    if "that" in parts:
        previous, context = _condition("that", parts["that"].children, script)
    if "topic" in parts or parent.name == "topic":
        name = parts["topic"].children if "topic" in parts else [parent.attributes.get("name", "")]
        subject, topic = _condition("topic", list(name), script)
        context = f"{context} {topic}".strip()
    if parts["template"].attributes.get("xml:space") == "preserve":
        script.report("warning", "xml:space is not supported, so spaces are closed up", "use <br/> between lines")
    template = Compiler(script, (previous is None, subject is None)).trimmed(parts["template"])
    tier = int(natural_tier(pattern, conditional=bool(context)))
    script.rules.append(Rule(pattern, template, written, script.name, category.line, tier, context, previous, subject))


def _condition(name: str, children: list[str | Tag], script: Script) -> tuple[Pattern | None, str]:
    """A lone `*` asks for nothing."""
    pattern, written = read_pattern(children, script)
    return (None, "") if pattern in ((), LONE_STAR) else (pattern, f"<{name}>{written}</{name}>")

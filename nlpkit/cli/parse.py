"""`nlpkit parse`."""

from __future__ import annotations

import json
import sys
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nlpkit.cli.terminal import plain, read_as_utf8

if TYPE_CHECKING:
    from nlpkit.message import Message


def parse(
    text: Annotated[list[str], typer.Argument(help="The text, or - to read standard input.", metavar="TEXT")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, as it does when piped.")] = False,
    now: Annotated[datetime | None, typer.Option(help="Resolve relative dates against this moment.")] = None,
    tagger: Annotated[str | None, typer.Option(help="A spaCy English model to tag with.")] = None,
) -> None:
    """Show all that nlpkit finds in a text."""
    from nlpkit.pipeline import Pipeline

    message = Pipeline(tagger=tagger)(read_as_utf8().read().rstrip("\r\n") if text == ["-"] else " ".join(text), now)
    if as_json or not sys.stdout.isatty():
        print(json.dumps(message.to_dict()))
    else:
        _show(message)


def _show(message: Message) -> None:
    from rich.console import Console
    from rich.table import Table

    tokens = Table("word", "lemma", "tag", "relation", "head", box=None, header_style="dim")
    for token in message.tokens:
        tokens.add_row(*map(plain, (token.text, token.lemma, token.tag, token.dep, message.tokens[token.head].text)))
    findings = Table.grid(padding=(0, 2))
    findings.add_column(style="dim")
    for name, value in _findings(message).items():
        if value:
            findings.add_row(f" {name}", plain(", ".join(map(str, value)) if isinstance(value, list) else str(value)))
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(tokens, "", findings)


def _findings(message: Message) -> dict[str, Any]:
    question = message.question
    return {
        "text": message.text,
        "rewrites": [f"{r.typed} → {r.replacement} ({r.kind})" for r in message.rewrites],
        "entities": [f"{entity.text} ({entity.label})" for entity in message.entities],
        "numbers": message.numbers,
        "dates": message.dates,
        "question": question and f"{question.subtype}, {question.qtype} ({question.confidence:.0%})",
        "sentiment": f"{message.sentiment:+.2f}, subjectivity {message.subjectivity:.2f}",
        "expression": message.expression,
        "concepts": message.concepts,
    }

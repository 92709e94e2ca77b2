"""`nlpkit parse`."""

from __future__ import annotations

import json
import sys
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from nlpkit.cli.terminal import plain, read_as_utf8
from nlpkit.export import findings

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
    found = Table.grid(padding=(0, 2))
    found.add_column(style="dim")
    for name, value in findings(message).items():
        found.add_row(f" {name}", plain(value))
    Console(markup=False, emoji=False, highlight=False).print(tokens, "", found)

"""The `nlpkit` command. Each subcommand imports what it needs when it runs."""

import logging
import sys
from typing import Annotated

import typer

from nlpkit.cli import character, knowledge, users
from nlpkit.cli.batch import batch
from nlpkit.cli.chat import chat
from nlpkit.cli.check import check
from nlpkit.cli.new import new
from nlpkit.cli.parse import parse
from nlpkit.cli.serve import serve
from nlpkit.errors import NlpkitError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command(context_settings={"ignore_unknown_options": True})(parse)  # a text may start with a minus sign
app.command()(chat)
app.command()(new)
app.command()(check)
app.command()(batch)
app.command()(serve)
app.add_typer(knowledge.app, name="knowledge")
app.add_typer(users.app, name="users")
app.command()(character.persona)
app.add_typer(character.trust_app, name="trust")
app.add_typer(character.typing_app, name="typing")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"nlpkit {version('nlpkit')}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Understand and answer what people type."""


def main() -> None:
    logging.basicConfig(format="nlpkit: %(message)s")
    try:
        app(prog_name="nlpkit")
    except (NlpkitError, OSError) as error:
        sys.exit(f"nlpkit: {error}")

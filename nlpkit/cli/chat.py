"""`nlpkit chat`."""

from __future__ import annotations

import json
import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from nlpkit.cli import options
from nlpkit.cli.terminal import plain, read_as_utf8
from nlpkit.errors import InputError, ScriptError

if TYPE_CHECKING:
    from nlpkit.dialogue.bot import Bot
    from nlpkit.dialogue.reply import Reply

HELP = "/why explains the last reply, /reload reads the scripts again, /forget erases you, /quit leaves."


def chat(
    scripts: options.ScriptsArgument = None,
    store: options.StoreOption = None,
    user: Annotated[str, typer.Option(help="Whose memories to use.")] = "default",
    plugins: options.PluginsOption = None,
    facts: options.FactsOption = None,
    reasoners: options.ReasonersOption = True,
    trust_scripts: options.TrustOption = False,
    seed: Annotated[int | None, typer.Option(help="Make random choices repeatable.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="When piped, print each reply with its trace.")] = False,
) -> None:
    """Talk to a bot. When piped, one line in gives one line out."""
    with options.make_bot(scripts, store, plugins, facts, reasoners, trust_scripts, seed) as bot:
        if sys.stdin.isatty():
            with suppress(EOFError, KeyboardInterrupt):
                _converse(bot, user)
        elif not _answer_lines(bot, user, as_json):
            raise typer.Exit(1)


def _answer_lines(bot: Bot, user: str, as_json: bool) -> bool:
    """A refused line gives an empty one, so that the lines stay paired. True if none was refused."""
    all_answered = True
    for number, line in enumerate(read_as_utf8(), 1):
        try:
            reply = bot.reply(line.rstrip("\n"), user)
        except InputError as error:
            print(f"nlpkit: line {number}: {error}", file=sys.stderr)
            all_answered = False
            print("null" if as_json else "", flush=True)
            continue
        print(json.dumps(reply.to_dict()) if as_json else " ".join(plain(reply.whole_text).split()), flush=True)
    return all_answered


def _converse(bot: Bot, user: str) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401  (importing it gives `input` editing and history; Windows has none)
    typer.secho(HELP, dim=True)
    reply = None
    while (line := input("you> ").strip()) != "/quit":
        try:
            reply = _obey(line, bot, user, reply)
        except (InputError, ScriptError) as error:
            typer.secho(plain(str(error)), fg="red")


def _obey(line: str, bot: Bot, user: str, last: Reply | None) -> Reply | None:
    match line:
        case "/why":
            typer.secho(plain(f"source   {last.source}\n{last.trace}") if last else "Nothing said yet.", dim=True)
        case "/reload":
            bot.reload()
            typer.secho("Reloaded.", dim=True)
        case "/forget":
            bot.erase_user(user)
            typer.secho("Erased.", dim=True)
        case "/help":
            typer.secho(HELP, dim=True)
        case _:
            last = bot.reply(line, user)
            _say(last)
    return last


def _say(reply: Reply) -> None:
    for text, seconds in [(reply.text, 0.0), *reply.delayed]:
        time.sleep(seconds)
        typer.echo(typer.style("bot> ", fg="cyan") + plain(text))

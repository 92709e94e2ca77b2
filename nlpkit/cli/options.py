"""The options that say which bot to run, shared by the commands that run one."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from nlpkit.dialogue.bot import Bot
    from nlpkit.dialogue.plugins import Plugin

ScriptsArgument = Annotated[
    list[Path] | None, typer.Argument(help="Script files or folders. Without any, the starter bot.")
]
StoreOption = Annotated[
    str | None,
    typer.Option(
        envvar="NLPKIT_STORE",
        help="A SQLite file, a database URL, or :memory:. By default, a file for this bot in your data folder.",
    ),
]
PluginsOption = Annotated[list[str] | None, typer.Option("--plugin", help="An installed plug-in's name; repeatable.")]
FactsOption = Annotated[Path | None, typer.Option(help="A CSV or TSV file of the bot's own facts.")]
ReasonersOption = Annotated[bool, typer.Option(help="Without them, a script behaves as in its own language.")]
TrustOption = Annotated[bool, typer.Option("--trust-scripts", help="Let scripts run their code and commands.")]

TypingOption = Annotated[bool, typer.Option("--typing", help="Type replies out as a person would.")]
TypingModelOption = Annotated[Path | None, typer.Option(help="Type in a rhythm that `nlpkit typing fit` made.")]


def data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("nlpkit", ensure_exists=True)


def taught_file(scripts: list[Path] | None) -> Path:
    """Where teaching writes: in the first folder of scripts, or beside the first file."""
    if not scripts:
        return data_folder() / "starter.taught.ss"
    return scripts[0] / "taught.ss" if scripts[0].is_dir() else scripts[0].with_suffix(".taught.ss")


def default_store(scripts: list[Path] | None) -> str:
    """Each set of scripts gets its own file, so that two bots never share memories."""
    name = "starter"
    if scripts:
        places = sorted(path.resolve() for path in scripts)
        name = f"{places[0].stem}-{sha256(b'|'.join(map(bytes, places))).hexdigest()[:8]}"
    return str(data_folder() / f"{name}.db")


def make_bot(
    scripts: list[Path] | None,
    store: str | None,
    plugins: list[str] | None,
    facts: Path | None,
    reasoners: bool,
    trust_scripts: bool,
    seed: int | None = None,
    typing: bool = False,
    typing_model: Path | None = None,
) -> Bot:
    from nlpkit.dialogue.bot import Bot
    from nlpkit.dialogue.teaching import Teacher

    added: list[Plugin | str] = [*(plugins or ())]
    if typing or typing_model:
        from nlpkit.dialogue.keyboard.rhythm import Rhythm
        from nlpkit.dialogue.keyboard.typist import simulated_typing

        added.append(simulated_typing(Rhythm.load(typing_model) if typing_model else None))
    bot = Bot(
        scripts or None,
        reasoners=None if reasoners else [],
        plugins=added,
        store=store or default_store(scripts),
        facts=facts,
        trust_scripts=trust_scripts,
        seed=seed,
    )
    Teacher(bot, taught_file(scripts))  # loads what was taught on the page
    return bot

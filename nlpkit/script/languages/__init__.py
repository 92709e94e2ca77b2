"""The front ends. Each is imported when a script first needs it."""

from __future__ import annotations

from importlib import import_module
from pathlib import PurePath
from typing import TYPE_CHECKING

from nlpkit.errors import ScriptError

if TYPE_CHECKING:
    from nlpkit.script.language import Language

# Within a tier, the offers of the languages come in this order.
FRONT_ENDS = {
    "ss": "superscript.language:SuperScript",
    "top": "chatscript.language:ChatScript",
    "rive": "rivescript.language:RiveScript",
    "aiml": "aiml.language:Aiml",
}
SUFFIXES = {".ss": "ss", ".rive": "rive", ".rs": "rive", ".aiml": "aiml", ".top": "top"}

# An AIML bot's other files are known by their suffix, or in Program AB's layout by their folder.
AIML_SUFFIXES = (".set", ".map", ".substitution", ".properties", ".pdefaults")
AIML_FOLDERS = ("sets", "maps", "config")


def language_of(path: PurePath) -> str | None:
    suffix = path.suffix.lower()
    if suffix in AIML_SUFFIXES or (suffix == ".txt" and path.parent.name.lower() in AIML_FOLDERS):
        return "aiml"
    return SUFFIXES.get(suffix)


def is_aiml_table(name: str) -> bool:
    return name.lower().endswith((*AIML_SUFFIXES, ".txt"))


def front_end(language: str) -> type[Language]:
    if language not in FRONT_ENDS:
        raise ScriptError(f"no script language is named {language!r}; the languages are {', '.join(FRONT_ENDS)}")
    module, name = FRONT_ENDS[language].split(":")
    found: type[Language] = getattr(import_module(f"{__name__}.{module}"), name)
    return found

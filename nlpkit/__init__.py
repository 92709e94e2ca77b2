"""Understand and answer what people type."""

from importlib import import_module
from typing import TYPE_CHECKING

from nlpkit.errors import InputError, NlpkitError, PipelineError, PluginError, ScriptError, StoreError

if TYPE_CHECKING:
    from nlpkit.dialogue.bot import Bot
    from nlpkit.dialogue.character.persona import Persona
    from nlpkit.dialogue.plugins import Plugin
    from nlpkit.dialogue.reply import Reply
    from nlpkit.dialogue.turn import Turn
    from nlpkit.message import Message
    from nlpkit.pipeline import Pipeline, normalize, parse
    from nlpkit.reasoning.interface import Answer, Context
    from nlpkit.stages.base import Stage, stage
    from nlpkit.stages.tagger import Tagger

# Each name is imported on first use, so a program pays only for the parts that it calls.
_HOMES = {
    "Answer": "nlpkit.reasoning.interface",
    "Bot": "nlpkit.dialogue.bot",
    "Context": "nlpkit.reasoning.interface",
    "Message": "nlpkit.message",
    "Persona": "nlpkit.dialogue.character.persona",
    "Pipeline": "nlpkit.pipeline",
    "Plugin": "nlpkit.dialogue.plugins",
    "Reply": "nlpkit.dialogue.reply",
    "Stage": "nlpkit.stages.base",
    "Tagger": "nlpkit.stages.tagger",
    "Turn": "nlpkit.dialogue.turn",
    "normalize": "nlpkit.pipeline",
    "parse": "nlpkit.pipeline",
    "stage": "nlpkit.stages.base",
}

__all__ = [
    "Answer",
    "Bot",
    "Context",
    "InputError",
    "Message",
    "NlpkitError",
    "Persona",
    "Pipeline",
    "PipelineError",
    "Plugin",
    "PluginError",
    "Reply",
    "ScriptError",
    "Stage",
    "StoreError",
    "Tagger",
    "Turn",
    "normalize",
    "parse",
    "stage",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'nlpkit' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_HOMES[name]), name)
        return value


def __dir__() -> list[str]:
    return __all__

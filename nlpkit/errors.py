"""The errors that nlpkit raises on purpose."""


class NlpkitError(Exception):
    """The base of every error that bad input or a bad set-up causes."""


class InputError(NlpkitError):
    """Text or a file that nlpkit refuses."""


class PipelineError(NlpkitError):
    """Stages that cannot run in the order given, or a model that cannot be loaded."""


class PluginError(NlpkitError):
    """A plug-in that cannot be found or does not fit its interface."""


class StoreError(NlpkitError):
    """State that cannot be read or written."""


class ScriptError(NlpkitError):
    """A script that cannot be loaded."""

    def __init__(self, cause: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause, self.file, self.line = cause, file, line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        return f"{place}: {self.cause}" if place else self.cause

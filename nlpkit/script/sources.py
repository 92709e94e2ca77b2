"""Finds and reads the files of a bot."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from nlpkit.errors import ScriptError
from nlpkit.script.languages import SUFFIXES, language_of

MAX_BYTES = 64 * 2**20


@dataclass(frozen=True, slots=True)
class Source:
    """A file's bytes, or a text that was given directly. `name` is what replies and errors call it."""

    name: str
    language: str
    content: bytes | str

    def text(self, encoding: str = "utf-8-sig") -> str:
        if isinstance(self.content, str):
            return self.content.removeprefix("\ufeff")
        try:
            return self.content.decode(encoding)
        except UnicodeDecodeError as error:
            shown = "UTF-8" if encoding == "utf-8-sig" else encoding
            cause = f"byte 0x{error.object[error.start]:02X} is not {shown}; save the file as UTF-8"
            raise ScriptError(cause, self.name, error.object.count(b"\n", 0, error.start) + 1) from None

    def lines(self) -> list[str]:
        text = self.text()
        if "\0" in text:
            raise ScriptError("the file holds NUL bytes, so it is not UTF-8 text; save it as UTF-8", self.name, 1)
        return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def read_sources(path: Path) -> list[Source]:
    """A script file, or all the scripts under a folder in the order of their names."""
    try:
        return _read_folder(path) if path.is_dir() else [_read_file(path)]
    except OSError as error:
        raise ScriptError(error.strerror or str(error), str(error.filename or path)) from None


def _read_file(path: Path) -> Source:
    path.stat()
    language = language_of(path)
    if language is None:
        raise ScriptError(f"the name of a script ends in one of {', '.join(SUFFIXES)}", str(path))
    return Source(path.name, language, _read_bytes(path))


def _read_folder(folder: Path) -> list[Source]:
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    visible = {name: path for name, path in sorted(files.items()) if "/." not in f"/{name}" and not path.is_dir()}
    present = {SUFFIXES.get(path.suffix.lower()) for path in visible.values()} - {None}
    if not present:
        raise ScriptError(f"the folder holds no script ({', '.join(SUFFIXES)})", str(folder))
    return [
        Source(name, language, _read_bytes(path))
        for name, path in visible.items()
        if (language := language_of(path)) and language in present
    ]


def _read_bytes(path: Path) -> bytes:
    if path.stat().st_size > MAX_BYTES:
        raise ScriptError(f"the file is over the limit of {MAX_BYTES // 2**20} MB; split it", str(path))
    return path.read_bytes()

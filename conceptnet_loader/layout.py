"""The graph's file: a signature, a JSON header, then little-endian arrays that are read in place."""

import json
import mmap
import os
import struct
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from conceptnet_loader.errors import GraphError

SIGNATURE = b"CNGRAPH\n"
VERSION = 1
PREAMBLE = struct.Struct("<8sII")  # the signature, the version, the header's length
ALIGNMENT = 8


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        if partial.exists():
            partial.unlink()


def write_sections(file: BinaryIO, header: Mapping[str, Any], sections: Mapping[str, memoryview]) -> None:
    table = {name: [section.format, section.nbytes] for name, section in sections.items()}
    text = json.dumps({**header, "sections": table}).encode()
    file.write(PREAMBLE.pack(SIGNATURE, VERSION, len(text)) + text)
    for section in sections.values():
        file.write(bytes(-file.tell() % ALIGNMENT))
        file.write(section)


def map_sections(path: Path) -> tuple[dict[str, Any], dict[str, memoryview]]:
    """The header, and each array as a view of the mapped file, whose pages all processes share."""
    try:
        with path.open("rb") as file:
            header = _read_header(file, path)
            place = file.tell()
            view = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except OSError as error:
        raise GraphError(f"{path}: {error.strerror}") from error
    sections = {}
    for name, (code, size) in header.pop("sections").items():
        place += -place % ALIGNMENT
        if place + size > len(view):
            raise GraphError(f"{path}: the graph is cut short; build or copy it again")
        sections[name] = view[place : place + size].cast(code)
        place += size
    return header, sections


def _read_header(file: BinaryIO, path: Path) -> dict[str, Any]:
    signature, version, length = PREAMBLE.unpack(file.read(PREAMBLE.size).ljust(PREAMBLE.size))
    if signature != SIGNATURE:
        raise GraphError(f"{path}: not a graph file; build one from it first")
    if version != VERSION:
        raise GraphError(f"{path}: a graph of format {version}, and this version reads {VERSION}; build it again")
    try:
        return dict(json.loads(file.read(length)))
    except ValueError as error:
        raise GraphError(f"{path}: the graph is damaged; build or copy it again") from error


class Lists:
    """One list of numbers for each of a range of keys, kept as two arrays."""

    def __init__(self, sections: Mapping[str, memoryview], name: str) -> None:
        self.offsets, self.values = sections[f"{name}.offsets"], sections[name]

    def __getitem__(self, key: int) -> memoryview:
        return self.values[self.offsets[key] : self.offsets[key + 1]]

    def places(self, key: int) -> range:
        return range(self.offsets[key], self.offsets[key + 1])

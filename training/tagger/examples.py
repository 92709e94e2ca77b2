"""A labelled sentence, and the files that hold them."""

import json
import sys
import zlib
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

HELD_OUT_ONE_IN = 20


@dataclass(frozen=True, slots=True)
class Example:
    words: list[str]
    tags: list[str]
    heads: list[int]  # a root points at itself
    deps: list[str]
    entities: list[str]  # O, B-PERSON, I-PERSON ...


def is_held_out(key: str) -> bool:
    """Whether a line or document is kept out of training. Case and punctuation do not matter."""
    letters = "".join(filter(str.isalnum, key.lower()))
    return zlib.crc32(letters.encode()) % HELD_OUT_ONE_IN == 0


def write_examples(path: Path, examples: Iterable[Example]) -> None:
    path.write_text("".join(json.dumps(asdict(example)) + "\n" for example in examples), encoding="utf-8")


def read_examples(path: Path) -> list[Example]:
    with path.open(encoding="utf-8") as lines:
        return [Example(**json.loads(line, object_hook=_share_strings)) for line in lines]


def _share_strings(fields: dict[str, list]) -> dict[str, list]:
    return {name: values if name == "heads" else list(map(sys.intern, values)) for name, values in fields.items()}

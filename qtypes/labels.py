"""Reads a file of labelled questions."""

import csv
import io
import unicodedata
from pathlib import Path

from qtypes.errors import QtypesError
from qtypes.training import Example

SEPARATORS = ",;\t|"
LABEL_NAMES = frozenset("label labels type qtype class category intent".split())
TEXT_NAMES = frozenset("text question questions utterance sentence message query".split())
HEADER_ROWS = 20  # a title and notes may stand above the header
EXPECTED = 'a header row that names a "label" column and a "question" column'


def read_examples(path: Path, encoding: str = "utf-8-sig") -> list[Example]:
    """The rows of a CSV or TSV file. Labels that differ only in case or spacing are one, spelled as it first was."""
    try:
        content = path.read_text(encoding)
    except OSError as error:
        raise QtypesError(f"cannot read {path}: {error.strerror}") from error
    except (UnicodeError, LookupError) as error:
        raise QtypesError(f"{path} is not text in the encoding {encoding}; give --encoding, such as cp1252") from error
    for separator in SEPARATORS:
        if examples := _read_table(path, content, separator):
            return examples
    raise QtypesError(f"{path} has no labelled questions under {EXPECTED}")


def _read_table(path: Path, content: str, separator: str) -> list[Example]:
    rows = csv.reader(io.StringIO(content), delimiter=separator, skipinitialspace=True, strict=True)
    examples: list[Example] = []
    spellings: dict[str, str] = {}
    header: list[str] = []
    try:
        for row in rows:
            cells = [" ".join(cell.replace("\0", "").split()) for cell in row]
            names = [cell.lower() for cell in cells]
            if LABEL_NAMES.intersection(names) and TEXT_NAMES.intersection(names):
                header = names
            elif header and any(cells):
                label, text = _label_and_text(header, cells, f"{path}:{rows.line_num}")
                same = unicodedata.normalize("NFKC", label).casefold().rstrip(".")
                examples.append(Example(spellings.setdefault(same, label), text))
            elif not header and rows.line_num > HEADER_ROWS:
                break
    except csv.Error as error:
        if header:  # before that, the separator may simply be the wrong one
            raise QtypesError(f"{path}:{rows.line_num}: {error}; check the quotes up to this line") from error
    return examples


def _label_and_text(header: list[str], cells: list[str], place: str) -> tuple[str, str]:
    if any(cells[len(header) :]):
        raise QtypesError(f"{place}: more cells than the header has; put quotes around a question with a separator")
    row = dict(zip(header, cells, strict=False))
    label, text = (row.get(next(name for name in header if name in names), "") for names in (LABEL_NAMES, TEXT_NAMES))
    if not (label and text):
        raise QtypesError(f"{place}: {text or label!r} has no {'label' if text else 'question'}")
    return label, text

"""CSV as people save it: any usual separator, a title above the header, empty rows, a stray quote."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TextIO

from nlpkit.batch.columns import Columns
from nlpkit.batch.rows import Row, make_row
from nlpkit.errors import InputError

SEPARATORS = ",;\t|"
NO_SEPARATOR = "\x1f"  # in a file of one column, commas and semicolons are both text
HEADER_LINES = 30


def read_csv(file: TextIO, columns: Columns) -> Iterator[Row]:
    top = list(islice(file, HEADER_LINES))
    place, separator, header = _find_header(top, columns)
    text, id = columns.choose(header)
    for number, cells in _records(enumerate(chain(top[place + 1 :], file), place + 2), separator):
        if isinstance(cells, csv.Error):
            yield Row(number, None, "", f"check its quotes and its length: {cells}")
        elif not any(map(str.strip, cells)) or cells == header:
            continue
        elif any(map(str.strip, cells[len(header) :])):
            yield Row(number, None, "", f"it has more cells than the header; put quotes around text with {separator!r}")
        else:
            row = dict(zip(header, cells, strict=False))
            yield make_row(number, row.get(text), row.get(id) if id else None)


def _find_header(lines: list[str], columns: Columns) -> tuple[int, str, list[str]]:
    """The first line that names the text's column, its separator and its cells."""
    for place, line in enumerate(lines):
        if "\0" in line:
            raise InputError("this is not UTF-8 text; give its encoding, such as --encoding utf-16")
        for separator in SEPARATORS:
            cells = _cells(line, separator)
            if columns.has_text(cells):
                return place, separator if len(cells) > 1 else NO_SEPARATOR, cells
    raise columns.missing(
        max((_cells(line, separator) for line in lines[:1] for separator in SEPARATORS), key=len, default=[])
    )


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), [])


def _records(lines: Iterable[tuple[int, str]], separator: str) -> Iterator[tuple[int, list[str] | csv.Error]]:
    """Each record with its first line's number. The lines that an unclosed quote swallowed are read again."""
    again: deque[tuple[int, str]] = deque()
    taken: list[tuple[int, str]] = []
    rest = iter(lines)

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(rest, None):
            taken.append(line)
            yield line[1]

    while True:
        try:
            for cells in csv.reader(feed(), delimiter=separator, skipinitialspace=True, strict=True):
                yield taken[0][0], cells
                taken.clear()
            return
        except csv.Error as error:
            yield taken[0][0], error
            again.extendleft(reversed(taken[1:]))
            taken.clear()

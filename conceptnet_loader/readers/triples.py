"""A user's own facts, as a spreadsheet or an editor saves them."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

from conceptnet_loader.edge import Edge, concept_name, relation_name
from conceptnet_loader.errors import GraphError
from conceptnet_loader.readers.lines import Progress, Source, bad_row, read_lines

SEPARATORS = "\t,;|"
OPENING_LINES = 50
COLUMNS = {
    **dict.fromkeys(["start", "subject", "head", "source", "from", "concept", "thing"], "start"),
    **dict.fromkeys(["relation", "predicate", "rel", "relationship"], "relation"),
    **dict.fromkeys(["end", "object", "tail", "target", "to", "value"], "end"),
    **dict.fromkeys(["weight", "score"], "weight"),
}
PLAIN_ORDER = ["start", "relation", "end", "weight"]
NUMBER = re.compile(r"\d*[.,]?\d+(?:[eE][-+]?\d{1,2})?")
THOUSANDS = re.compile(r"[1-9]\d{0,2}[,.]\d{3}")


def read_triples(source: Source, progress: Progress | None = None) -> Iterator[Edge]:
    """Rows of start, relation, end and an optional weight, with the names as written.

    A header may put the columns in another order or add others. Lines above it, and lines that begin with `#`,
    are passed over.
    """
    lines = read_lines(source, progress)
    opening = list(islice(lines, OPENING_LINES))
    separator = max(SEPARATORS, key=lambda mark: _fitness(opening, mark))
    header_line, header = _find_header(source, opening, separator)
    for number, cells in _rows(source, chain(opening, lines), separator):
        if number > header_line and _header(cells) != (header or PLAIN_ORDER[:3]):
            try:
                yield _edge(cells, header, separator)
            except ValueError as error:
                raise bad_row(source, number, str(error)) from None


def _cells(line: str, separator: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]
    except csv.Error:
        return []


def _fitness(lines: list[str], separator: str) -> int:
    return sum(sum(map(bool, _cells(line, separator))) >= 3 for line in lines if not line.startswith("#"))


def _header(cells: list[str]) -> list[str]:
    names = [COLUMNS.get(cell.lower(), "") for cell in cells]
    return [name if name not in names[:place] else "" for place, name in enumerate(names)]


def _find_header(source: Source, lines: list[str], separator: str) -> tuple[int, list[str] | None]:
    """A header stands above the first fact, so one further down hides nothing."""
    for number, line in enumerate(lines, 1):
        cells = _cells(line, separator)
        header = _header(cells)
        missing = [name for name in PLAIN_ORDER[:3] if name not in header]
        if not missing:
            return number, header
        if len(missing) == 1 and all(name or not cell for name, cell in zip(header, cells, strict=True)):
            raise bad_row(source, number, f"the header has no column for the {missing[0]}")
        if sum(map(bool, cells)) >= 3 and not line.startswith("#"):
            break
    return 0, None


def _rows(source: Source, lines: Iterator[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    uncommented = ("\n" if line.startswith("# ") or line.rstrip() == "#" else line for line in lines)
    rows = csv.reader(uncommented, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for row in rows:
            if any(cells := [" ".join(cell.split()) for cell in row]):
                yield rows.line_num, cells
    except csv.Error as error:
        raise GraphError(f"{source}:{rows.line_num}: {error}; check the quotation marks") from error


def _edge(cells: list[str], header: list[str] | None, separator: str) -> Edge:
    columns = header or PLAIN_ORDER
    if any(cells[len(columns) :]):
        raise ValueError(f"more than {len(columns)} columns; put quotation marks around text that holds the separator")
    row = dict(zip(columns, cells, strict=False))
    start, end = row.get("start", ""), row.get("end", "")
    relation, negated = relation_name(row.get("relation", ""))
    if not (concept_name(start) and relation and concept_name(end)):
        raise ValueError(f"expected start, relation and end, as in 'dog,IsA,animal'; found {cells}")
    return Edge(start, relation, end, _weight(row.get("weight") or "1", separator), negated)


def _weight(text: str, separator: str) -> float:
    # Where cells end in semicolons, a point may well mark thousands.
    if THOUSANDS.fullmatch(text) and ("," in text or separator == ";"):
        raise ValueError(f"the weight {text!r} could be read two ways; write it as 1250, or as 1.2500")
    if not NUMBER.fullmatch(text) or not (weight := float(text.replace(",", "."))):
        raise ValueError(f"the weight {text!r} is not a number above 0; to deny a fact, put Not before its relation")
    return weight

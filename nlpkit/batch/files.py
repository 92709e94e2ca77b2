"""From a file of texts to a file of messages."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from nlpkit.batch.columns import Columns
from nlpkit.batch.reading import Source
from nlpkit.batch.rows import Row, row_size, to_records
from nlpkit.batch.writing import FORMATS, Format
from nlpkit.errors import InputError
from nlpkit.parallel import chunked, map_in_order
from nlpkit.pipeline import Pipeline, default_pipeline


@dataclass(slots=True)
class Progress:
    rows: int = 0
    bad_rows: int = 0
    done: float = 0.0  # from 0 to 1


def annotate_file(
    source: str | os.PathLike[str],
    target: str | os.PathLike[str],
    *,
    column: str | None = None,
    id_column: str | None = None,
    encoding: str = "utf-8-sig",
    pipeline: Pipeline | None = None,
    processes: int = 1,
    now: datetime | None = None,
    report: Callable[[Progress, list[tuple[int, str]]], None] | None = None,
) -> Progress:
    """Writes a record for each row. `report` is called after each chunk, with its bad rows' numbers and errors."""
    reading, output, progress = Source(Path(source), Columns(column, id_column), encoding), Path(target), Progress()
    if not (format := FORMATS.get(output.suffix.lower())):
        raise InputError(f"cannot write {output.name}; the formats are {', '.join(FORMATS)}")
    if output.exists() and reading.path.exists() and output.samefile(reading.path):
        raise InputError(f"{output} is the input; writing to it would lose its other columns")
    work = partial(_annotate_chunk, pipeline or default_pipeline(), now or datetime.now(), format)

    def parts() -> Iterator[Any]:
        for part, count, errors in map_in_order(work, chunked(reading.rows(), row_size), processes):
            progress.rows += count
            progress.bad_rows += len(errors)
            progress.done = reading.done
            if report:
                report(progress, errors)
            yield part
        if progress.rows and progress.rows == progress.bad_rows:
            raise InputError(f"no row of {reading.path} could be read; row {errors[0][0]}: {errors[0][1]}")

    with _replacing(output) as file:
        format.write(parts(), file)
    return progress


def _annotate_chunk(
    pipeline: Pipeline, now: datetime, format: Format, rows: list[Row]
) -> tuple[Any, int, list[tuple[int, str]]]:
    records = to_records(pipeline, now, rows)
    return (
        format.encode(records),
        len(rows),
        [(record["row"], record["error"]) for record in records if record["error"]],
    )


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    """The file appears whole or not at all."""
    try:
        with TemporaryDirectory(prefix=".nlpkit-", dir=path.absolute().parent) as folder:
            with (draft := Path(folder, path.name)).open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror or error}") from error

"""`nlpkit batch`."""

from __future__ import annotations

import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from nlpkit.cli.terminal import plain

BYTES_WORTH_A_PROCESS = 200_000  # about what one process parses while another starts
MOST_PROCESSES = 8


def batch(
    source: Annotated[Path, typer.Argument(metavar="IN", help="A .txt, .csv, .tsv, .jsonl or .parquet file.")],
    target: Annotated[Path, typer.Argument(metavar="OUT", help="A .csv, .jsonl or .parquet file.")],
    column: Annotated[str | None, typer.Option(help="The text's column; by default text, message or the like.")] = None,
    id_column: Annotated[str | None, typer.Option(help="A column to copy to the output; by default id.")] = None,
    encoding: Annotated[str, typer.Option(help="Such as cp1252 or utf-16.")] = "utf-8-sig",
    processes: Annotated[int | None, typer.Option(min=1, help="By default, one a core for a large file.")] = None,
    now: Annotated[datetime | None, typer.Option(help="Resolve relative dates against this moment.")] = None,
    tagger: Annotated[str | None, typer.Option(help="A spaCy English model to tag with.")] = None,
) -> None:
    """Parse every text of a file. Bad rows are reported and the rest go on; then the exit status is 1."""
    from tqdm import tqdm

    from nlpkit.batch.files import Progress, annotate_file
    from nlpkit.pipeline import Pipeline

    def report(progress: Progress, errors: list[tuple[int, str]]) -> None:
        for number, error in errors:
            bar.write(plain(f"{source}: row {number}: {error}"), sys.stderr)
        bar.set_description_str(f"{progress.rows:,} rows", refresh=False)
        bar.update(progress.done - bar.n)

    with tqdm(
        total=1, disable=None, leave=False, bar_format="{percentage:3.0f}%|{bar}| {desc}, {remaining} left"
    ) as bar:
        done = annotate_file(
            source,
            target,
            column=column,
            id_column=id_column,
            encoding=encoding,
            pipeline=Pipeline(tagger=tagger),
            processes=processes or _processes_for(source),
            now=now,
            report=report,
        )
    print(f"Wrote {done.rows:,} rows to {target}; {done.bad_rows:,} of them could not be read.", file=sys.stderr)
    raise typer.Exit(bool(done.bad_rows))


def _processes_for(source: Path) -> int:
    worthwhile = source.stat().st_size // BYTES_WORTH_A_PROCESS if source.exists() else 0
    if worthwhile < 2:
        return 1
    from loky import cpu_count  # it knows a container's limits

    return min(worthwhile, int(cpu_count()), MOST_PROCESSES)

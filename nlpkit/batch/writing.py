"""The output formats. Workers encode the records, so that the one process that writes has little to do."""

import csv
import io
from collections.abc import Callable, Iterable
from typing import Any, BinaryIO, NamedTuple

import orjson

from nlpkit.batch.rows import NO_FIELDS

FORMULA_STARTS = tuple("=+-@＝＋－＠")
ROW_GROUP = 8192
Records = list[dict[str, Any]]


class Format(NamedTuple):
    encode: Callable[[Records], Any]
    write: Callable[[Iterable[Any], BinaryIO], None]


def _encode_json_lines(records: Records) -> bytes:
    return b"".join([orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE) for record in records])


def _write_json_lines(parts: Iterable[bytes], file: BinaryIO) -> None:
    file.writelines(parts)


def _csv_cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula; an apostrophe before it keeps it text."""
    if isinstance(value, list):
        return orjson.dumps(value).decode()
    if isinstance(value, str) and (value.lstrip().startswith(FORMULA_STARTS) or value.startswith(("\t", "\r"))):
        return "'" + value
    return value


def _encode_csv(records: Records) -> bytes:
    # All text is quoted, so that a spreadsheet that splits on semicolons finds no cell inside it.
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_csv_cell, record.values()) for record in records)
    return text.getvalue().encode()


def _write_csv(parts: Iterable[bytes], file: BinaryIO) -> None:
    file.write((",".join(["row", "id", "error", *NO_FIELDS]) + "\r\n").encode("utf-8-sig"))  # Excel needs the mark
    file.writelines(parts)


def to_table(records: Records) -> Any:
    import pyarrow

    from nlpkit.batch.schema import SCHEMA

    return pyarrow.Table.from_struct_array(pyarrow.array(records, pyarrow.struct(SCHEMA)))


def _write_parquet(tables: Iterable[Any], file: BinaryIO) -> None:
    import pyarrow.parquet

    from nlpkit.batch.schema import SCHEMA

    group: list[Any] = []
    with pyarrow.parquet.ParquetWriter(file, SCHEMA, compression="zstd") as writer:
        for table in tables:
            group.append(table)
            if sum(map(len, group)) >= ROW_GROUP or sum(part.nbytes for part in group) > 1 << 25:
                writer.write_table(pyarrow.concat_tables(group))
                group = []
        if group:
            writer.write_table(pyarrow.concat_tables(group))


FORMATS = {
    ".csv": Format(_encode_csv, _write_csv),
    ".jsonl": Format(_encode_json_lines, _write_json_lines),
    ".ndjson": Format(_encode_json_lines, _write_json_lines),
    ".parquet": Format(to_table, _write_parquet),
}

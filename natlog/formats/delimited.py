"""CSV and TSV, as programs and spreadsheets write them."""

import csv
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any

from natlog import limits
from natlog.errors import InputError
from natlog.formats import labels
from natlog.formats.records import columns
from natlog.serialization import row_too_long

_DELIMITERS = "\t,;|"
_TITLE_LINES = 30  # that may stand above the header
_HEADER_CHARACTERS = 100_000


def records(lines: Iterator[str | None]) -> Iterator[tuple[int, Any]]:
    """Each row by column name, or its `InputError`, with the line it starts on."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.DOCUMENT_BYTES))
    numbered = enumerate(lines, 1)
    header, delimiter = _header(numbered)
    keys = [labels.key(name) for name in header]
    # Padding keeps columns of one name apart; `columns` ignores it.
    names = [name + " " * keys[:n].count(name) for n, name in enumerate(keys)]
    for number, cells in _rows(numbered, delimiter, len(names)):
        if isinstance(cells, InputError):
            yield number, cells
        elif any(map(str.strip, cells[len(names) :])):
            counts = f"{len(cells)} cells under {len(names)} column names"
            yield number, InputError(f"{counts}; put quotes around text that has {delimiter!r}")
        elif any(map(str.strip, cells)) and cells != header:
            yield number, dict(zip(names, cells + [""] * len(names), strict=False))


def _header(lines: Iterator[tuple[int, str | None]]) -> tuple[list[str], str]:
    for _, line in islice(lines, _TITLE_LINES):
        if line is None:
            raise row_too_long()
        for delimiter in _DELIMITERS if len(line) < _HEADER_CHARACTERS else "":
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            found = columns(tuple(cells))
            if found.premises and found.hypothesis is not None:
                return cells, delimiter
    raise InputError(
        "no header row; name the columns `premise` and `hypothesis`, or use JSON Lines"
    )


def _rows(
    lines: Iterator[tuple[int, str | None]], delimiter: str, width: int
) -> Iterator[tuple[int, list[str] | InputError]]:
    """A stray quote costs one row: the lines that it swallowed are read again."""
    again: deque[tuple[int, str | None]] = deque()
    taken: list[tuple[int, str | None]] = []

    def take() -> tuple[int, str | None] | None:
        return again.popleft() if again else next(lines, None)

    def continued(line: str | None) -> Iterator[str]:
        size = 0
        while line is not None and size <= limits.DOCUMENT_BYTES:
            yield line
            size += len(line)
            if (following := take()) is None:
                return
            taken.append(following)
            line = following[1]

    for number, line in iter(take, None):
        if line is None:
            yield number, row_too_long()
            continue
        plain = line.rstrip("\n").split(delimiter)
        if '"' not in line:
            yield number, plain
            continue
        # SNLI's tab-separated files have no quoting: a quote in them is part of the text.
        unquoted = delimiter == "\t" and len(plain) == width
        taken.clear()
        source = [line] if unquoted else continued(line)
        try:
            reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
            cells = next(reader)
        except csv.Error:
            again.extendleft(reversed(taken))
            stray = InputError('a quote is not closed; inside quotes, write " as ""')
            yield number, plain if unquoted else stray
        else:
            yield number, cells

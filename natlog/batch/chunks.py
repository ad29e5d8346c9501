"""Cutting a stream of rows into units of work."""

from collections.abc import Iterable, Iterator

from natlog.errors import InputError
from natlog.proof import Failure, Problem

Row = Problem | Failure
Chunk = list[tuple[int, Row]]  # rows with their positions in the input

WINDOW_ROWS = 8192  # how far the reader looks ahead, and so what is held in memory
WINDOW_CHARACTERS = 2_000_000
CHUNK_ROWS = 96
CHUNK_CHARACTERS = 16_000


def size(row: Row) -> int:
    if isinstance(row, Failure):
        return 0
    return len(row.hypothesis) + sum(map(len, row.premises))


def windows(rows: Iterable[Row]) -> Iterator[Chunk | InputError]:
    """Runs of consecutive rows. If reading breaks off, the error comes after the rows before it."""
    errors: list[InputError] = []

    def readable() -> Iterator[Row]:
        try:
            yield from rows
        except InputError as error:
            errors.append(error)

    yield from _cut(enumerate(readable()), WINDOW_ROWS, WINDOW_CHARACTERS)
    yield from errors


def chunks(window: Chunk) -> Iterator[Chunk]:
    """The window's rows, with those that share a text together, so that it is parsed once."""
    leaders = list(range(len(window)))

    def leader(at: int) -> int:
        while leaders[at] != at:
            leaders[at] = at = leaders[leaders[at]]
        return at

    first_seen: dict[str, int] = {}
    for at, (_, row) in enumerate(window):
        for text in () if isinstance(row, Failure) else (*row.premises, row.hypothesis):
            earlier, later = sorted((leader(first_seen.setdefault(text, at)), leader(at)))
            leaders[later] = earlier
    order = sorted(range(len(window)), key=leader)
    return _cut((window[at] for at in order), CHUNK_ROWS, CHUNK_CHARACTERS)


def _cut(rows: Iterable[tuple[int, Row]], most_rows: int, most_characters: int) -> Iterator[Chunk]:
    run: Chunk = []
    characters = 0
    for numbered in rows:
        run.append(numbered)
        characters += size(numbered[1])
        if len(run) >= most_rows or characters >= most_characters:
            yield run
            run, characters = [], 0
    if run:
        yield run

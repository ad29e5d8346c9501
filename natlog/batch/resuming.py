"""An output file that a later run can continue.

Beside `results.jsonl` stands `results.jsonl.natlog-run`, which says what input and options it
belongs to. Nothing is written to a file that lacks one.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import msgspec

from natlog import __version__
from natlog.batch.chunks import Row
from natlog.errors import InputError
from natlog.proof import FORMAT_VERSION
from natlog.reading import StrPath

_LINE_START = b'{"id":'
_LOCK_SECONDS = 2  # a killed run's workers take a moment to let go


class Resumed(NamedTuple):
    file: BinaryIO  # open for the next line
    done: int
    failed: int


class _Written(msgspec.Struct):
    id: str | int | None
    error: str | None = None


def digest(path: StrPath) -> str | None:
    """A file's SHA-256, or None for a pipe, which cannot be read twice."""
    if path == "-" or not Path(path).is_file():
        return None
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def resumable(
    output: Path, source: StrPath, options: Mapping[str, Any], rows: Iterator[Row]
) -> Iterator[Resumed]:
    """Open `output` after its last whole line, and advance `rows` past those it has."""
    from filelock import FileLock, Timeout

    if output.exists() and not output.is_file():
        raise InputError(f"{output}: not a regular file; name one, or leave out --output")
    if not output.parent.is_dir():
        raise InputError(f"{output.parent}: no such folder; create it")
    run = {"natlog": __version__, "format": FORMAT_VERSION, "input": digest(source), **options}
    record = output.with_name(output.name + ".natlog-run")
    lock = FileLock(output.with_name(output.name + ".natlog-lock"))
    try:
        lock.acquire(_LOCK_SECONDS)
    except Timeout:
        raise InputError(f"{output}: another run is writing it; wait for that to end") from None
    try:
        if output.exists() and output.stat().st_size:
            _check_record(output, record, run)
        else:
            record.write_text(json.dumps(run, indent=2) + "\n", encoding="utf-8")
            output.touch()
        with output.open("r+b") as file:
            yield _skip_written(output, file, rows)
    finally:
        lock.release()
        with suppress(OSError):
            Path(lock.lock_file).unlink()


def _check_record(output: Path, record: Path, run: dict[str, Any]) -> None:
    remedy = "remove it, or choose another --output"
    try:
        earlier = msgspec.json.decode(record.read_bytes(), type=dict[str, Any])
    except (OSError, msgspec.DecodeError):
        raise InputError(f"{output}: exists, and is not a run to resume; {remedy}") from None
    if run["input"] is None:
        raise InputError(f"{output}: exists, and input from a pipe cannot be resumed; {remedy}")
    if changed := [name for name in run if earlier.get(name) != run[name]]:
        raise InputError(f"{output}: was written with another {', '.join(changed)}; {remedy}")


def _skip_written(output: Path, file: BinaryIO, rows: Iterator[Row]) -> Resumed:
    decoder = msgspec.json.Decoder(_Written)
    done = failed = end = 0
    for line in file:
        if not line.endswith(b"\n") and _LINE_START.startswith(line.rstrip(b"\0")[:6]):
            break  # the line that was being written
        row, written = next(rows, None), None
        with suppress(msgspec.DecodeError, UnicodeError):
            written = decoder.decode(line)
        if row is None or written is None or written.id != row.id or not line.endswith(b"\n"):
            raise InputError(
                f"{output}:{done + 1}: not the result of the input's row {done + 1}; "
                "remove the file, or choose another --output"
            )
        done, failed, end = done + 1, failed + (written.error is not None), end + len(line)
    file.seek(end)
    file.truncate()
    return Resumed(file, done, failed)

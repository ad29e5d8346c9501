"""Text from files, in whatever encoding they were saved. The path `-` is standard input."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from natlog import limits
from natlog.errors import InputError, LimitError

StrPath = str | os.PathLike[str]

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252"]
_SAMPLE = 1 << 20


def place(path: StrPath) -> str:
    """What messages call the file."""
    return "standard input" if path == "-" else os.fspath(path)


def read_text(path: StrPath) -> str:
    """A whole file, with its line ends made `\\n`."""
    with _opened(path) as file:
        data = file.read(limits.DOCUMENT_BYTES + 1)
    if len(data) > limits.DOCUMENT_BYTES:
        raise LimitError(
            f"{place(path)}: larger than {limits.DOCUMENT_BYTES:,} bytes; split the file"
        )
    return io.TextIOWrapper(io.BytesIO(data), _encoding(data, path)).read()


@contextmanager
def open_text(path: StrPath) -> Iterator[TextIO]:
    """A file of any size, decoded as its first megabyte suggests.

    Later bytes that do not fit become lone surrogates, so that only their row is lost.
    """
    with _opened(path) as file:
        sample = file.peek()
        if len(sample) != os.fstat(file.fileno()).st_size:
            sample = _whole_characters(sample)
        yield io.TextIOWrapper(file, _encoding(sample, path), "surrogateescape")


def lines(file: TextIO) -> Iterator[str | None]:
    """Each line, or None for one past the limit, which is never held whole."""
    while line := file.readline(limits.DOCUMENT_BYTES + 1):
        if len(line) <= limits.DOCUMENT_BYTES:
            yield line
            continue
        yield None
        while line and not line.endswith("\n"):
            line = file.readline(_SAMPLE)


def is_text(text: str) -> bool:
    """False if it holds bytes that could not be decoded."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True


@contextmanager
def _opened(path: StrPath) -> "Iterator[io.BufferedReader[io.FileIO]]":
    try:
        raw = io.FileIO(0, closefd=False) if path == "-" else io.FileIO(path)
    except OSError as error:
        raise InputError(f"{place(path)}: {error.strerror}; check the path") from error
    with io.BufferedReader(raw, _SAMPLE) as file:
        yield file


def _whole_characters(sample: bytes) -> bytes:
    """The sample, cut where no encoding has a character open."""
    ends = range((len(sample) - 1) // 4 * 4, 0, -4)
    return sample[: next((end for end in ends if sample[end] < 0x80), 0)]


def _encoding(data: bytes, path: StrPath) -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if match is None or "\0" in str(match):
        raise InputError(f"{place(path)}: not a text file; save it as plain text in UTF-8")
    return "utf_8_sig" if match.encoding in ("ascii", "utf_8") else match.encoding

"""Text from files, in whatever encoding they were saved."""

from os import PathLike
from pathlib import Path

from natlog import limits
from natlog.errors import InputError, LimitError


def read_text(path: str | PathLike[str]) -> str:
    from charset_normalizer import from_bytes

    try:
        with Path(path).open("rb") as file:
            data = file.read(limits.DOCUMENT_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; check the path") from error
    if len(data) > limits.DOCUMENT_BYTES:
        raise LimitError(f"{path}: larger than {limits.DOCUMENT_BYTES:,} bytes; split the file")
    match = from_bytes(data).best()
    if match is None:
        raise InputError(f"{path}: not a text file; save it as UTF-8")
    return str(match)

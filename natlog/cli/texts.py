"""The texts that a command is given, and the page it may write."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from natlog import reading
from natlog.errors import InputError


def from_file(path: str) -> Any:
    """A file's text, or the trees of a .conllu file."""
    text = reading.read_text(path).rstrip()
    if not text:
        raise InputError(f"{reading.place(path)}: is empty; give it at least one sentence")
    if not path.lower().endswith(".conllu"):
        return text
    from natlog.syntax.parsers import read_conllu

    try:
        return read_conllu(text)
    except InputError as error:
        raise type(error)(f"{path}: {error}") from None


def from_argument(text: str, name: str) -> str:
    if text == "-":
        return from_file(text)
    if not text.strip():
        raise InputError(f"{name} is empty; give at least one sentence")
    if not reading.is_text(text):
        raise InputError(f"{name} has bytes that are not text; use a UTF-8 terminal, or a file")
    return text


def from_either(text: str | None, path: str | None) -> Any:
    if path is not None and text is None:
        return from_file(path)
    if text is None or path is not None:
        raise InputError("give one text in quotes, or --file FILE")
    if os.path.splitext(text)[1].lower() in (".txt", ".md", ".conllu") and " " not in text:
        raise InputError(f"{text} looks like a file's name; to read it, write --file {text}")
    return from_argument(text, "the text")


def check_page(page: Path | None, inputs: Iterable[reading.StrPath | None]) -> None:
    """Refuse, before any work, a page that cannot be written or that would replace an input."""
    if page is None:
        return
    if page.is_dir() or not page.parent.is_dir():
        raise InputError(f"{page}: cannot be written; name a file in a folder that exists")
    if page.exists() and any(
        path and os.path.exists(path) and page.samefile(path) for path in inputs
    ):
        raise InputError(f"{page}: is one of the inputs; choose another name for --html")

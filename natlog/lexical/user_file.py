"""Read a user's lexicon. `docs/lexicon.md` gives the format."""

import json
import re
import tomllib
from collections.abc import Iterator
from os import PathLike
from typing import Any, NamedTuple

from natlog.errors import InputError, LexiconError
from natlog.lexical.user_relations import Entry
from natlog.lexical.user_rows import SECTIONS, checked_row
from natlog.logic.relations import Relation
from natlog.reading import read_text
from natlog.tables import Row

FORMAT_VERSION = 1
SIGNS = {relation.value: relation for relation in Relation} | {
    "=": Relation.EQUIVALENCE,
    "<": Relation.FORWARD,
    ">": Relation.REVERSE,
}
SIGN = re.compile(rf"\s+([{re.escape(''.join(SIGNS))}])\s+")
EXAMPLE = '"ibuprofen < NSAID" = true'
# Word processors curl the quotes that TOML needs straight, and put in no-break spaces.
TYPED = str.maketrans("“”„‘’\N{NO-BREAK SPACE}", '"""\'\' ')
STRING_OR_TYPED = re.compile(r'("(?:\\.|[^"\\\n])*")|[^\0-~]')


class UserLexicon(NamedTuple):
    entries: tuple[Entry, ...] = ()
    rows: tuple[tuple[str, Row], ...] = ()  # with the name of their table


def entry_line(old: str, relation: Relation | str, new: str) -> str:
    """A relation as one line, which may be appended to any lexicon file.

    >>> print(entry_line("ibuprofen", Relation.FORWARD, "NSAID"))
    "ibuprofen ⊏ NSAID" = true
    """
    old, new = (SIGN.sub(" ", " ".join(text.split())) for text in (old, new))
    return f"{json.dumps(f'{old} {SIGNS[relation]} {new}', ensure_ascii=False)} = true"


def read_lexicon(path: str | PathLike[str]) -> UserLexicon:
    try:
        text = _straightened(read_text(path))
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise LexiconError(f"{path}: {_quoting_line(error, text)}") from error
    except RecursionError as error:
        raise LexiconError(f"{path}: nested too deeply; write entries such as {EXAMPLE}") from error
    except InputError as error:
        raise LexiconError(str(error)) from error
    version = document.pop("version", FORMAT_VERSION)
    if str(version) != str(FORMAT_VERSION):
        raise LexiconError(
            f"{path}: version {version!r} is not one this natlog reads;"
            f" use version = {FORMAT_VERSION}, or upgrade natlog"
        )
    return _Reader(str(path), text).read(document)


def _straightened(text: str) -> str:
    """The text with TOML's own quotes, leaving curly ones inside a straight string alone."""
    return STRING_OR_TYPED.sub(lambda found: found[1] or found[0].translate(TYPED), text)


def _quoting_line(error: tomllib.TOMLDecodeError, text: str) -> str:
    found = re.search(r"line (\d+)", str(error))
    lines = text.rstrip().split("\n")
    line = lines[min(int(found[1]), len(lines)) - 1] if found else lines[-1]
    if "overwrite" in str(error):
        return f"{error}: {line.strip()[:80]}; remove the repeated entry"
    return f"{error}: {line.strip()[:80]}; a relation is written {EXAMPLE}"


class _Reader:
    def __init__(self, path: str, text: str) -> None:
        self._path = path
        self._lines: dict[str, list[int]] = {}  # TOML's parser does not keep positions
        for number, line in enumerate(text.split("\n"), 1):
            start = re.match(r"""\s*(?:"(.*?)"|'(.*?)'|\[+\s*(.*?)\s*\]|([\w-]+))""", line)
            if start and start.lastindex:
                self._lines.setdefault(start[start.lastindex], []).append(number)

    def _place(self, key: str, occurrence: int = 0) -> str:
        lines = self._lines.get(key, [])
        return f"{self._path}:{lines[occurrence]}" if occurrence < len(lines) else self._path

    def read(self, document: dict[str, Any]) -> UserLexicon:
        entries: list[Entry] = []
        rows: list[tuple[str, Row]] = []
        for key, value in document.items():
            if key in SECTIONS:
                blocks = value if isinstance(value, list) else [value]
                for number, block in enumerate(blocks):
                    place = self._place(key, number)
                    if not isinstance(block, dict):
                        raise LexiconError(f"{place}: start each entry with a line [[{key}]]")
                    # An appended relation lands in whatever block is last.
                    columns = {name: cell for name, cell in block.items() if not SIGN.search(name)}
                    entries += self._entries({k: block[k] for k in block if k not in columns})
                    if row := checked_row(key, columns, place):
                        rows.append((key, row))
            else:
                heading = key in ("relations", "vetoes") and isinstance(value, dict)
                entries += self._entries(value if heading else {key: value})
        return UserLexicon(tuple(entries), tuple(rows))

    def _entries(self, lines: dict[str, Any]) -> Iterator[Entry]:
        for key, value in lines.items():
            parts = [part.strip() for part in SIGN.split(key)]
            place = self._place(key)
            if len(parts) != 3 or not all(any(map(str.isalnum, part)) for part in parts[::2]):
                raise LexiconError(
                    f"{place}: {key!r} is neither a section ({', '.join(SECTIONS)}) nor a relation;"
                    f" put one of {' '.join(SIGNS)} between two terms, with spaces: {EXAMPLE}"
                )
            if not isinstance(value, bool):
                raise LexiconError(f"{place}: {key!r} must be true or false, as in {EXAMPLE}")
            if value:
                yield Entry(" ".join(parts[0].split()), SIGNS[parts[1]], parts[2], place)

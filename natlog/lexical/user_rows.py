"""Check the rows that a user adds to the word-class tables."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from natlog.errors import LexiconError
from natlog.logic.algebra import is_row
from natlog.syntax.tree import Category, Role
from natlog.tables import Row, table

NOTES = ("corpus", "score", "contexts", "example", "note", "premise", "hypothesis", "answer")
MONOTONE = ("up", "down", "non")
FRAME = re.compile(r"(obj-)?([a-z]+-)?(that|whether|to|ing|bare|participle|np)")
SIGNATURE = re.compile(r"[-+o]/[-+o]")
SIGNATURE_SIGNS = str.maketrans("−–◦0", "--oo")


class Section(NamedTuple):
    required: tuple[str, ...]  # the first names the word
    identity: tuple[str, ...]  # two rows that agree on these are about one use of the word
    defaults: Mapping[str, str]


SECTIONS = {
    "operators": Section(("word", "pattern"), ("word", "pattern"), {"arity": "1"}),
    "predicates": Section(("lemma", "frame"), ("lemma", "pos", "frame"), {"pos": "v"}),
    "modifiers": Section(("lemma", "kind"), ("lemma", "pos"), {"pos": "a"}),
    "learned_operators": Section(("lemma", "frame"), ("lemma", "pos", "frame"), {"pos": "v"}),
}


def checked_row(name: str, block: Mapping[str, Any], place: str) -> Row | None:
    """A block of the user's file as a row of the table; None if it is switched off."""
    section = SECTIONS[name]
    where = f"{place}: [[{name}]] {block.get(section.required[0], '')}".rstrip()
    accepted = block.get("accepted", True)
    if not isinstance(accepted, bool):
        raise LexiconError(f"{where}: accepted must be true or false, without quotes")
    if not accepted:
        return None
    row = dict.fromkeys([*table(name)[0], *NOTES], "") | dict(section.defaults)
    for column, value in block.items():
        if column == "accepted":
            continue
        if column not in row:
            choices = get_close_matches(column, row, 1) or [c for c in row if c not in NOTES]
            raise LexiconError(f"{where}: no key {column!r}; use {', '.join(choices)}")
        row[column] = _cell(column, value)
        if row[column] and (expected := _expected(name, column, row[column])):
            raise LexiconError(f"{where}: {column} is {value!r}; use {expected}")
    if missing := [column for column in section.required if not row[column]]:
        raise LexiconError(f"{where}: add {' and '.join(missing)}")
    return row | {"source": "user", "place": place}


def _cell(column: str, value: Any) -> str:
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value).strip()
    if column == "signature":
        return text.translate(SIGNATURE_SIGNS)
    if column in ("word", "lemma"):
        return unicodedata.normalize("NFKC", text).lower().rstrip(".")
    if column == "deleted":
        return text.translate(str.maketrans("=<>", "≡⊏⊐"))
    return text if column in (*NOTES, "pattern") else text.lower()


def _expected(name: str, column: str, value: str) -> str:
    """What a cell should hold, if this value will not do."""
    if column in ("word", "lemma", *NOTES):
        return ""
    if column == "frame":
        return "" if FRAME.fullmatch(value) else "that, to, obj-to, ing, from-ing, np or the like"
    if column == "pattern":
        category, _, role = value.partition(":")
        valid = category in list(Category) and role in ("", *Role)
        return "" if valid else f"one of {', '.join(Category)}, with :role if need be"
    if column == "signature":
        return "" if SIGNATURE.fullmatch(value) else 'two of +, - and o, such as "-/o"'
    if column in ("inner", "outer"):
        valid = value in MONOTONE or is_row(value)
        return "" if valid else "up, down, non or a row of seven relations"
    fixed = {"monotone": MONOTONE, "deleted": (*"≡⊏⊐^|⌣#", "!⊏")}.get(column)
    known = fixed or sorted({v for row in table(name) for v in row[column].split(",")} - {""})
    values = value.split(",") if column in ("flags", "only") else [value]
    return "" if set(values) <= set(known) else f"one of {', '.join(known)}"


def check_conflicts(rows: list[tuple[str, Row]]) -> None:
    seen: dict[tuple[str, ...], Row] = {}
    for name, row in rows:
        key = (name, *(row[column] for column in SECTIONS[name].identity))
        first = seen.setdefault(key, row)
        for column in row:
            if column not in (*NOTES, "place") and row[column] != first[column]:
                raise LexiconError(
                    f"{row['place']}: [[{name}]] {key[1]} conflicts with {first['place']}"
                    f" on {column}; remove one of the two"
                )

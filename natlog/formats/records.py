"""A row with named fields, from any format, becomes a problem."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from natlog import limits, reading
from natlog.errors import InputError, LimitError
from natlog.formats import labels
from natlog.formats.labels import Gold
from natlog.proof import Problem

# The usual names of each field; of several in one file, the earliest here is taken.
_NAMES = {
    "premises": "premises premise sentence1 sentencea text1 texta p t text context source document",
    "hypothesis": "hypothesis sentence2 sentenceb text2 textb h claim conclusion",
    "label": "answer goldlabel entailmentjudgment entailmentlabel labeltext label gold entailment",
    "id": "id pairid uid idx index sampleindex",
    "tags": "tags tag section genre heuristic category task",
}


@dataclass(frozen=True, slots=True)
class LabelledProblem(Problem):
    answer: Gold | None = None
    tags: tuple[str, ...] = ()
    label: str = ""  # as the file has it
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Columns:
    """Where in a row each field is."""

    premises: tuple[int, ...]
    hypothesis: int | None
    label: int | None
    id: int | None
    tags: int | None


@lru_cache(64)
def columns(names: tuple[str, ...]) -> Columns:
    keys = [labels.key(name) for name in names]

    def find(field: str) -> int | None:
        return next((keys.index(name) for name in _NAMES[field].split() if name in keys), None)

    # Several premises are "premise1", "premise2", ..., or one name repeated.
    several = [n for n, name in enumerate(keys) if name.rstrip("0123456789") == "premise"]
    one = find("premises")
    premises = several or ([] if one is None else [one])
    return Columns(tuple(premises), find("hypothesis"), find("label"), find("id"), find("tags"))


def identifier(record: dict[str, Any], number: int) -> str | int:
    """The row's own id if it has a usable one, else its position from 1."""
    at = columns(tuple(record)).id
    value = None if at is None else list(record.values())[at]
    if type(value) is int:
        return value
    text = str(value).strip() if isinstance(value, str | float) else ""
    return text if text and reading.is_text(text) else number


def problem(record: dict[str, Any], number: int, line: int | None) -> LabelledProblem:
    where, values = columns(tuple(record)), list(record.values())

    def value(at: int | None) -> Any:
        return None if at is None else values[at]

    premises = _texts((part for at in where.premises for part in _list(values[at])), "premise")
    if not premises:
        raise InputError("no premise; give one under `premise`, or a list under `premises`")
    if len(premises) > limits.PREMISE_SENTENCES:
        raise LimitError(f"more than {limits.PREMISE_SENTENCES:,} premises; split the problem")
    hypothesis = _texts([value(where.hypothesis)], "hypothesis")
    if not hypothesis:
        raise InputError("no hypothesis; give one under `hypothesis`")
    label = "" if value(where.label) is None else str(value(where.label)).strip()
    return LabelledProblem(
        premises,
        hypothesis[0],
        identifier(record, number),
        labels.gold(label),
        _tags(value(where.tags)),
        label,
        line,
    )


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _texts(values: Iterable[Any], field: str) -> tuple[str, ...]:
    texts = []
    for value in values:
        if not isinstance(value, str | None):
            raise InputError(f"the {field} is not text; write it as one string in quotes")
        if value and not reading.is_text(value):
            raise InputError(f"the {field} has bytes that are not text; save the file as UTF-8")
        if value and not value.isspace():
            texts.append(value.strip())
    return tuple(texts)


def _tags(value: Any) -> tuple[str, ...]:
    # MED joins its tags with colons.
    parts = value.split(":") if isinstance(value, str) else _list(value)
    return tuple(filter(None, (str(part).strip() for part in parts if part is not None)))

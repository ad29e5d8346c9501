"""Reading a file of problems, as a stream or as a labelled data set."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, repeat
from typing import Any, TextIO

from natlog import reading
from natlog.errors import InputError
from natlog.formats import delimited, labels, markup, records
from natlog.formats.labels import Gold
from natlog.formats.records import LabelledProblem
from natlog.proof import Failure
from natlog.serialization import json_values

_PIECE = 1 << 16


def read(path: reading.StrPath) -> Iterator[LabelledProblem | Failure]:
    """The file's problems in order, with a `Failure` in the place of each bad row.

    A file that cannot be read at all, or has no problems, is an `InputError`.
    """
    return (row for row, _ in _rows(path))


@dataclass(frozen=True, slots=True)
class Dataset:
    problems: tuple[LabelledProblem, ...]  # each has an answer
    failures: tuple[Failure, ...]  # rows that could not be read
    unlabelled: int
    two_way: bool  # then every answer is yes or not-yes


def load(
    path: reading.StrPath, two_way: bool | None = None, meanings: Mapping[str, Gold] | None = None
) -> Dataset:
    """The labelled problems of a file. `meanings` explains labels such as numbers.

    Unless told, a set is two-way if a label says so (not_entailment), or if it has entailment
    and neutral but never contradiction.
    """
    problems, failures, unlabelled = [], [], 0
    for row, undecided in _rows(path):
        if isinstance(row, Failure):
            if undecided:  # FraCaS has such problems with no hypothesis
                unlabelled += 1
            else:
                failures.append(row)
        elif meanings and row.label in meanings:
            problems.append(replace(row, answer=meanings[row.label]))
        elif row.answer is not None:
            problems.append(row)
        elif row.label.lower() in labels.UNDECIDED:
            unlabelled += 1
        else:
            raise InputError(
                f"{_place(path, row.line, row.id)}: the label {row.label!r:.40} is not known; "
                "say what each means, as in --labels 0=yes,1=unknown,2=no"
            )
    if not problems:
        if failures and not unlabelled:
            raise InputError(failures[0].error)
        raise InputError(
            f"{reading.place(path)}: no labelled problems; give each an `answer`, or use `batch`"
        )
    answers = {problem.answer for problem in problems}
    if two_way is None:
        neutral = any(labels.key(problem.label) == "neutral" for problem in problems)
        two_way = Gold.NOT_YES in answers or (neutral and Gold.NO not in answers)
    elif not two_way and Gold.NOT_YES in answers:
        raise InputError(f"{reading.place(path)}: its labels are two-way; leave out --three-way")
    if two_way:
        problems = [
            p if p.answer is Gold.YES else replace(p, answer=Gold.NOT_YES) for p in problems
        ]
    return Dataset(tuple(problems), tuple(failures), unlabelled, two_way)


def _rows(path: reading.StrPath) -> Iterator[tuple[LabelledProblem | Failure, bool]]:
    """Each row, and whether it is a bad row that the file itself sets aside."""
    number = 0
    with reading.open_text(path) as file:
        try:
            for number, (line, record) in enumerate(_records(file), 1):
                try:
                    if isinstance(record, InputError):
                        raise record
                    if not isinstance(record, dict):
                        raise InputError("not a JSON object; write one {...} for each problem")
                    yield records.problem(record, number, line), False
                except InputError as error:
                    named = record if isinstance(record, dict) else {}
                    name = records.identifier(named, number)
                    failure = Failure(name, f"{_place(path, line, name)}: {error}")
                    yield failure, named.get("label") == "undef"
        except InputError as error:
            raise type(error)(f"{reading.place(path)}: {error}") from None
        except UnicodeError:
            raise InputError(
                f"{reading.place(path)}: cut short or damaged; save it again"
            ) from None
    if not number:
        raise InputError(f"{reading.place(path)}: has no problems; see `natlog batch --help`")


def _records(file: TextIO) -> Iterator[tuple[int | None, Any]]:
    blank = 0
    while (first := file.read(1)).isspace() or first == "\ufeff":
        blank += first == "\n"
    if not first:
        return iter(())
    if first == "<":
        return markup.records(chain(first, iter(lambda: file.read(_PIECE), "")))
    rest = reading.lines(file)
    line = next(rest, "")
    lines = chain(repeat("\n", blank), [None if line is None else first + line], rest)
    return json_values(lines) if first in "{[" else delimited.records(lines)


def _place(path: reading.StrPath, line: int | None, name: str | int | None) -> str:
    where = reading.place(path)
    return f"{where}:{line}" if line else f"{where}: problem {name}"

"""What a worker does with its rows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from natlog import serialization
from natlog.batch.chunks import Row
from natlog.errors import ResourceError
from natlog.faults import describe
from natlog.proof import Failure, Result

T = TypeVar("T")


class Prover(Protocol):
    def prove_many(self, problems: Any, /) -> Iterable[Result | Failure]: ...


class Line(NamedTuple):
    data: bytes  # with its line end
    failed: bool


def as_line(outcome: Result | Failure) -> Line:
    return Line(serialization.encode(outcome) + b"\n", isinstance(outcome, Failure))


@dataclass(frozen=True)
class Task(Generic[T]):
    """Proves rows, and keeps of each outcome only what `finish` gives: that alone is sent back."""

    engine: Prover
    finish: Callable[[Result | Failure], T]

    def __call__(self, rows: Sequence[Row]) -> list[T]:
        try:
            problems = [row for row in rows if not isinstance(row, Failure)]
            outcomes = iter(self.engine.prove_many(problems))
            return [
                self.finish(row if isinstance(row, Failure) else next(outcomes)) for row in rows
            ]
        except ResourceError:
            raise
        except Exception as error:
            if len(rows) == 1:
                return [self.finish(Failure(rows[0].id, describe(error)))]
        return [done for row in rows for done in self([row])]

"""Where a task runs. The plain kind of worker is this process itself."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from natlog.batch.chunks import Row
from natlog.batch.tasks import Task

T = TypeVar("T")


class WorkerDied(Exception):
    """The process that had these rows is gone, perhaps because of one of them."""


class Workers(Generic[T]):
    """Runs a task here, when its result is asked for."""

    def __init__(self, task: Task[T]) -> None:
        self.task = task

    def capacity(self) -> int:
        """How many chunks to keep submitted."""
        return 1

    def submit(self, rows: Sequence[Row]) -> Callable[[], list[T]]:
        """A function that waits for the rows' outcomes, or raises `WorkerDied`."""
        return partial(self.task, rows)

    def close(self) -> None:
        """Drop whatever is under way."""

"""Rows in, outcomes out, in the same order."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from itertools import chain, islice
from typing import TypeVar

from natlog.batch import chunks
from natlog.batch.chunks import Chunk, Row
from natlog.batch.cluster import Cluster
from natlog.batch.processes import Processes, cores, uses_torch
from natlog.batch.tasks import Prover, Task
from natlog.batch.workers import WorkerDied, Workers
from natlog.errors import InputError
from natlog.proof import Failure, Problem, Result

T = TypeVar("T")

_CHARACTERS_A_JOB = 10_000  # less than this does not repay a process
_WARM_UP = Problem(("Every owl that hunts is awake.",), "No bird is asleep.")


def run(
    engine: Prover,
    rows: Iterable[Row],
    finish: Callable[[Result | Failure], T],
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Generator[T, None, None]:
    """`finish` of each row's outcome, in order. It runs in the workers, so it must be picklable.

    With no `jobs`, as many cores are used as the input repays.
    """
    windows = chunks.windows(rows)
    first = next(windows, None)
    if first is None:
        return
    if isinstance(first, InputError):
        raise first
    errors: list[InputError] = []

    def work() -> Iterator[Chunk]:
        for window in chain([first], windows):
            if isinstance(window, InputError):
                errors.append(window)
            else:
                yield from chunks.chunks(window)

    waiting: dict[int, T] = {}
    position = 0
    with closing(_workers(Task(engine, finish), first, jobs, scheduler)) as workers:
        for chunk, outcomes in _completed(workers, work()):
            waiting.update(zip((at for at, _ in chunk), outcomes, strict=True))
            while position in waiting:
                yield waiting.pop(position)
                position += 1
    if errors:
        raise errors[0]


def _workers(task: Task[T], window: Chunk, jobs: int | None, scheduler: str | None) -> Workers[T]:
    if scheduler is not None:
        return Cluster(task, scheduler)
    if jobs is None:
        characters = sum(chunks.size(row) for _, row in window)
        wanted = min(cores(), len(window), characters // _CHARACTERS_A_JOB)
    else:
        wanted = jobs if len(window) > 1 else 1
    if wanted <= 1:
        return Workers(task)
    task([_WARM_UP])  # whatever loads on first use loads once, before the fork
    return Workers(task) if jobs is None and uses_torch() else Processes(task, wanted)


def _completed(workers: Workers[T], work: Iterator[Chunk]) -> Iterator[tuple[Chunk, list[T]]]:
    pending: deque[tuple[Chunk, Callable[[], list[T]]]] = deque()
    while True:
        for chunk in islice(work, max(0, workers.capacity() - len(pending))):
            pending.append((chunk, workers.submit([row for _, row in chunk])))
        if not pending:
            return
        chunk, wait = pending.popleft()
        yield chunk, _awaited(workers, [row for _, row in chunk], wait)


def _awaited(
    workers: Workers[T], rows: list[Row], wait: Callable[[], list[T]], tries: int = 2
) -> list[T]:
    """If the rows' worker dies they are halved, until the row that ends it each time is found."""
    with suppress(WorkerDied):
        return wait()
    if len(rows) > 1:
        halves = rows[: len(rows) // 2], rows[len(rows) // 2 :]
        return [done for half in halves for done in _awaited(workers, half, workers.submit(half))]
    if tries > 1:
        return _awaited(workers, rows, workers.submit(rows), tries - 1)
    error = "the process that took this problem died, perhaps for want of memory; split it"
    return [workers.task.finish(Failure(rows[0].id, error))]

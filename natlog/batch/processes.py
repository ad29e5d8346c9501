"""Workers on this machine's cores.

Each has a pipe of its own. The standard pools share one, and hang if a worker dies while writing.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from natlog.batch.chunks import Row
from natlog.batch.tasks import Task
from natlog.batch.workers import WorkerDied, Workers
from natlog.errors import ResourceError

T = TypeVar("T")


class Processes(Workers[T]):
    def __init__(self, task: Task[T], jobs: int) -> None:
        super().__init__(task)
        self._jobs = jobs
        self._tickets = count()
        self._queue: deque[tuple[int, Sequence[Row]]] = deque()
        self._processes: dict[Connection, BaseProcess] = {}
        self._busy: dict[Any, int] = {}  # the ticket that each pipe owes
        self._done: dict[int, list[T] | Exception] = {}

    def capacity(self) -> int:
        return 6 * self._jobs

    def submit(self, rows: Sequence[Row]) -> Callable[[], list[T]]:
        ticket = next(self._tickets)
        self._queue.append((ticket, rows))
        self._dispatch()
        return lambda: self._result(ticket)

    def close(self) -> None:
        for pipe in list(self._processes):
            self._end(pipe)

    def _result(self, ticket: int) -> list[T]:
        while ticket not in self._done:
            for pipe in wait(self._busy):
                self._collect(pipe)
            self._dispatch()
        outcome = self._done.pop(ticket)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _dispatch(self) -> None:
        while self._queue and len(self._busy) < self._jobs:
            pipe = next((p for p in self._processes if p not in self._busy), None) or self._start()
            self._busy[pipe], rows = self._queue.popleft()
            with suppress(OSError):  # a dead worker is noticed when its answer is read
                pipe.send(rows)

    def _collect(self, pipe: Any) -> None:
        ticket = self._busy.pop(pipe)
        try:
            self._done[ticket] = pipe.recv()
        except (EOFError, OSError):
            self._done[ticket] = WorkerDied()
            self._end(pipe)

    def _start(self) -> Connection:
        # A fork shares the loaded model. Threads, torch's among them, do not survive one.
        fork = sys.platform == "linux" and threading.active_count() == 1 and not uses_torch()
        if fork:
            gc.freeze()  # or a worker's first collection copies every page of the model
        context: Any = multiprocessing.get_context("fork" if fork else "spawn")
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(self.task, theirs), daemon=True)
            process.start()
        self._processes[ours] = process
        return ours

    def _end(self, pipe: Connection) -> None:
        process = self._processes.pop(pipe)
        process.kill()
        process.join()
        pipe.close()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def uses_torch() -> bool:
    """Whether a neural model is loaded. Such a model uses every core by itself."""
    return any(name in sys.modules for name in ("transformers", "stanza", "curated_transformers"))


def _serve(task: Task[Any], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            try:
                pipe.send(task(pipe.recv()))
            except ResourceError as error:
                pipe.send(error)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)

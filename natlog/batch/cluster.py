"""Workers on a Dask cluster."""

import pickle
import sys
import threading
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from natlog.batch.chunks import Row
from natlog.batch.tasks import Task
from natlog.batch.workers import WorkerDied, Workers
from natlog.errors import ResourceError

T = TypeVar("T")

_CONNECT_SECONDS = 10


class Cluster(Workers[T]):
    def __init__(self, task: Task[T], address: str) -> None:
        super().__init__(task)
        try:
            from distributed import Client
        except ImportError as error:
            raise ResourceError("--scheduler needs Dask; install natlog's extra `dask`") from error
        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise ResourceError(
                f"no Dask scheduler at {address}; start one with `dask scheduler`"
            ) from error
        self._address = address
        # Sent with every chunk, so a worker that joins or restarts needs nothing from another.
        self._packed = pickle.dumps(task)
        if not self._client.nthreads():
            print(f"natlog: waiting for a worker to join {address}", file=sys.stderr)
            self._client.wait_for_workers(1)
        self._threads = sum(self._client.nthreads().values())

    def capacity(self) -> int:
        return 4 * max(self._threads, 2)

    def submit(self, rows: Sequence[Row]) -> Callable[[], list[T]]:
        from concurrent.futures import CancelledError

        from distributed import KilledWorker

        lost = ResourceError(f"lost the Dask scheduler at {self._address}; restart it and rerun")
        if self._client.status != "running":
            raise lost
        # As bytes, because Dask would search a list of rows for tasks.
        future = self._client.submit(_work_remotely, self._packed, pickle.dumps(rows), pure=False)

        def wait() -> list[T]:
            try:
                return future.result()
            except KilledWorker:
                raise WorkerDied from None
            except (CancelledError, OSError) as error:
                raise lost from error

        return wait

    def close(self) -> None:
        self._client.close()


_unpacking = threading.Lock()
_unpack = lru_cache(1)(pickle.loads)


def _work_remotely(task: bytes, rows: bytes) -> list[Any]:
    with _unpacking:  # a worker's threads share one model
        unpacked = _unpack(task)
    return unpacked(pickle.loads(rows))

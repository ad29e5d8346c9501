"""Progress of a long run, on standard error. A short run prints nothing."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_BAR_DELAY = 1.0
_LOG_INTERVAL = 15.0


def counted(items: Iterable[T], total: int | None = None, unit: str = "problems") -> Iterator[T]:
    """The items, counted by a bar on a terminal and by a line now and then in a log."""
    if sys.stderr.isatty():
        from tqdm import tqdm

        tqdm.monitor_interval = 0  # its thread would make forking unsafe
        yield from tqdm(items, total=total, unit=f" {unit}", delay=_BAR_DELAY, leave=False)
        return
    start = shown = time.monotonic()
    for done, item in enumerate(items, 1):
        yield item
        if (now := time.monotonic()) - shown >= _LOG_INTERVAL:
            shown = now
            whole = "" if total is None else f" of {total:,}"
            rate = done / (now - start)
            print(f"natlog: {done:,}{whole} {unit}, {rate:,.0f} a second", file=sys.stderr)

"""Many problems: in order, in flat memory, on several cores or machines, and resumable."""

from natlog.batch.resuming import resumable
from natlog.batch.running import run
from natlog.batch.tasks import Line, as_line

__all__ = ["Line", "as_line", "resumable", "run"]

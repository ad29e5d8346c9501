"""Any exception as one line."""

import traceback
from pathlib import Path

from natlog.errors import NatlogError


def describe(error: Exception) -> str:
    if isinstance(error, NatlogError):
        return str(error)
    if isinstance(error, MemoryError):
        return "out of memory; split the input, or use fewer --jobs"
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    frames = traceback.extract_tb(error.__traceback__)
    where = f" in {Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
    fault = f"{type(error).__name__}{where}: {str(error)[:200]}"
    return f"internal error ({fault}); please report it with the input"

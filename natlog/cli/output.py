"""Results go to standard output, everything else to standard error."""

import os
import shutil
import sys
from typing import Any

import typer

MISSED = 1  # an --expect, a proof's check or a row of a batch
BAD_INPUT = 2
FAULT = 70  # natlog's own: EX_SOFTWARE
INTERRUPTED = 130
CLOSED_PIPE = 141


def emit(data: str | bytes) -> None:
    """Write a line of text, or bytes as they are."""
    if isinstance(data, str):
        data = data.encode(errors="backslashreplace") + b"\n"
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Or Python tries again at exit, and complains.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise typer.Exit(CLOSED_PIPE) from None
        raise OSError(error.errno, error.strerror, "standard output") from None


def emit_json(data: Any) -> None:
    import json

    emit(json.dumps(data, ensure_ascii=False, indent=2))


def show(shown: Any) -> None:
    """Write a result or a marked sentence, to fit the terminal if there is one."""
    from natlog.display.text import render

    terminal = sys.stdout.isatty()
    colour = terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    width = min(shutil.get_terminal_size().columns, 120) if terminal else 80
    emit(render(shown, width, colour))


def complain(message: str) -> None:
    from natlog.display.wording import printable

    print(f"natlog: {printable(message)}", file=sys.stderr)

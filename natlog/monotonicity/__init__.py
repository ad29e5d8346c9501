"""Operators, their scopes and their projectivity. `docs/monotonicity.md` gives the rules."""

from typing import Any

from natlog.monotonicity.marking import MarkedOperator, MarkedScope, Marking

__all__ = ["MarkedOperator", "MarkedScope", "Marking", "mark"]


def __getattr__(name: str) -> Any:
    # Renderers need only the dataclasses, and should not pay for loading the lexicon's code.
    if name != "mark":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from natlog.monotonicity.marker import mark

    return mark

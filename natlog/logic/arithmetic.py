"""Linear constraints over measures (real) and counts (natural), decided by z3."""

import threading
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from natlog.logic.formulas import Compare, Count, Measure, Number

# Terms are (coefficient, variable); a count's variable is negative.
_Row = tuple[tuple[tuple[Number, int], ...], str, Number]

_LOCK = threading.Lock()


def conflict(constraints: Sequence[Compare]) -> tuple[int, ...]:
    """The indices of a minimal set of constraints that cannot all hold; empty if all can."""
    numbering: dict[Measure | Count, int] = {}

    def variable(quantity: Measure | Count) -> int:
        number = numbering.setdefault(quantity, len(numbering) + 1)
        return -number if isinstance(quantity, Count) else number

    rows = tuple(
        (tuple([(k, variable(q)) for k, q in c.terms]), c.sign, c.constant) for c in constraints
    )
    return _conflict(rows)


@lru_cache(maxsize=8192)
def _conflict(rows: tuple[_Row, ...]) -> tuple[int, ...]:
    core = _binding(rows, list(range(len(rows))))
    if _satisfiable(tuple(rows[i] for i in core)):
        return ()
    # Minimised here, in order, since z3's own cores depend on what it solved before.
    for index in list(core):
        rest = _binding(rows, [i for i in core if i != index])
        if index in core and not _satisfiable(tuple(rows[i] for i in rest)):
            core = rest
    return tuple(core)


def _binding(rows: tuple[_Row, ...], live: list[int]) -> list[int]:
    """The rows left after dropping those that some variable can always satisfy."""
    while True:
        above: dict[int, int] = {}
        below: dict[int, int] = {}
        for index in live:
            terms, sign, _ = rows[index]
            for k, v in terms:
                if k >= 0 or sign == "=":
                    above[v] = above.get(v, 0) + 1
                if k <= 0 or sign == "=":
                    below[v] = below.get(v, 0) + 1
        kept = [index for index in live if not _slack(rows[index], above, below)]
        if len(kept) == len(live):
            return live
        live = kept


def _slack(row: _Row, above: dict[int, int], below: dict[int, int]) -> bool:
    terms, sign, _ = row
    if sign == "=":
        return any(k and v > 0 and above[v] == below[v] == 1 for k, v in terms)
    return any(v not in below or (v > 0 and v not in above) for _, v in terms)


@lru_cache(maxsize=8192)
def _satisfiable(rows: tuple[_Row, ...]) -> bool:
    if not rows:
        return True
    lines = []
    for v in sorted({v for terms, _, _ in rows for _, v in terms}):
        lines.append(f"(declare-const v{v} {'Int' if v < 0 else 'Real'})")
        if v < 0:
            lines.append(f"(assert (>= v{v} 0))")
    for terms, sign, constant in rows:
        total = " ".join(f"(* {_literal(k)} v{v})" for k, v in terms)
        lines.append(f"(assert ({sign} (+ 0.0 {total}) {_literal(constant)}))")
    # A script is ten times faster than z3's Python objects.
    with _LOCK:
        z3, context = _solver()
        reply = z3.Z3_eval_smtlib2_string(context.ref(), f"(push){''.join(lines)}(check-sat)(pop)")
    return reply.strip() != "unsat"


def _literal(number: Number) -> str:
    fraction = Fraction(number)
    magnitude = f"(/ {abs(fraction.numerator)}.0 {fraction.denominator}.0)"
    return f"(- {magnitude})" if fraction < 0 else magnitude


@cache
def _solver() -> tuple[Any, Any]:
    import z3

    return z3, z3.Context()

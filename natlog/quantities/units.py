"""Units of measure, from `lexicon/units.tsv`."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from natlog.tables import table

_PER = re.compile(r"/| per ")


class Unit(NamedTuple):
    """An amount x of this unit is `x * factor + offset` of its dimension's base unit."""

    dimension: str
    factor: Fraction
    offset: Fraction = Fraction(0)

    def to_base(self, amount: Fraction) -> Fraction:
        return amount * self.factor + self.offset


@cache
def _listed() -> Mapping[str, tuple[Unit, ...]]:
    found: dict[str, tuple[Unit, ...]] = {}
    for row in table("units"):
        reading = Unit(row["dimension"], Fraction(row["factor"]), Fraction(row["offset"] or 0))
        for name in row["names"].split(", "):
            found[name] = (*found.get(name, ()), reading)
    return found


@lru_cache(4096)
def readings(lemma: str) -> tuple[Unit, ...]:
    """Every unit of that name, the usual one first: a pound is money, then weight."""
    if lemma in _listed():
        return _listed()[lemma]
    *above, below = _PER.split(lemma, maxsplit=3)
    if not above or below not in _listed():
        return ()
    divisor = _listed()[below][0]
    return tuple(
        Unit(f"{top.dimension}/{divisor.dimension}", top.factor / divisor.factor)
        for top in readings("/".join(above))
        if not (top.offset or divisor.offset)
    )


def unit(lemma: str) -> Unit | None:
    """The usual unit of that name. Rates such as `mg/kg` and `mile per hour` are composed."""
    return next(iter(readings(lemma)), None)


def commensurable(one: str, other: str) -> tuple[Unit, Unit] | None:
    """Readings of two units that have one dimension: beside kilograms, a pound is a weight."""
    pairs = ((a, b) for a in readings(one) for b in readings(other))
    return next(((a, b) for a, b in pairs if a.dimension == b.dimension), None)

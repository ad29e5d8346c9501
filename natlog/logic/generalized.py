"""Projectivity of generalized quantifiers, computed from their truth conditions.

A conservative quantifier is a test on two counts: how many things the restrictor has, and how
many of those are in the body. Rows come from trying every small model.
"""

from collections.abc import Callable, Iterator
from itertools import product

from natlog.logic.algebra import Region, regions, strongest
from natlog.logic.relations import Relation

Condition = Callable[[int, int], bool]

# Enough members in each region to refute any relation, for thresholds of one, two and a half.
_COUNTS = range(3)


def body_row(holds: Condition) -> str:
    """The row of the body, for a restrictor that is not empty."""

    def outcomes(relation: Relation) -> Iterator[Region]:
        for total, in_x, in_y in _populations(relation):
            if total:
                yield holds(total, in_x), holds(total, in_y)

    return "".join(strongest(outcomes(relation)) for relation in Relation)


def restrictor_row(holds: Condition) -> str:
    """The row of the restrictor, for a body that is neither empty nor everything."""

    def outcomes(relation: Relation) -> Iterator[Region]:
        parts = {(in_x, in_y) for total, in_x, in_y in _populations(relation) if total}
        for (x_in, y_in), (x_out, y_out) in product(parts, repeat=2):
            yield holds(x_in + x_out, x_in), holds(y_in + y_out, y_in)

    return "".join(strongest(outcomes(relation)) for relation in Relation)


def _populations(relation: Relation) -> Iterator[tuple[int, int, int]]:
    """Each small set's size, and how many of its members are in x and in y."""
    allowed = regions(relation)
    for counts in product(_COUNTS, repeat=len(allowed)):
        in_x = sum(count for count, (x, _) in zip(counts, allowed, strict=True) if x)
        in_y = sum(count for count, (_, y) in zip(counts, allowed, strict=True) if y)
        yield sum(counts), in_x, in_y

"""Join, converse and projectivity, computed from what the relations mean.

Two sets cut the universe into four regions, and a relation says which of them are empty
(MacCartney 2009, chapter 5). A projectivity row is a string: the images of ≡⊏⊐^|⌣#, in that order.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import product

from natlog.logic.relations import Polarity, Relation

Region = tuple[bool, bool]  # inside x, inside y

_REGIONS: frozenset[Region] = frozenset(product((True, False), repeat=2))  # type: ignore[arg-type]
_EMPTY: dict[Relation, frozenset[Region]] = {
    Relation.EQUIVALENCE: frozenset({(True, False), (False, True)}),
    Relation.NEGATION: frozenset({(True, True), (False, False)}),
    Relation.FORWARD: frozenset({(True, False)}),
    Relation.REVERSE: frozenset({(False, True)}),
    Relation.ALTERNATION: frozenset({(True, True)}),
    Relation.COVER: frozenset({(False, False)}),
    Relation.INDEPENDENCE: frozenset(),
}
_COLUMN = {relation: column for column, relation in enumerate(Relation)}
_SYMBOL = {relation.value: relation for relation in Relation}


def regions(relation: Relation) -> list[Region]:
    """The regions that may have members when the relation holds."""
    return sorted(_REGIONS - _EMPTY[relation])


def strongest(occupied: Iterable[Region]) -> Relation:
    """The most informative relation that allows all these regions to have members."""
    seen = set(occupied)
    return next(relation for relation, empty in _EMPTY.items() if empty.isdisjoint(seen))


@cache
def join(first: Relation, second: Relation) -> Relation:
    """What x R y and y S z say of x and z. A union of relations is #, as in NatLog.

    >>> join(Relation.ALTERNATION, Relation.NEGATION).value  # fish | human ^ nonhuman
    '⊏'
    """
    return strongest((x, z) for x, y in regions(first) for w, z in regions(second) if y == w)


@cache
def converse(relation: Relation) -> Relation:
    """The relation of y to x."""
    return strongest((y, x) for x, y in regions(relation))


def connective(function: Callable[[bool, bool], bool]) -> str:
    """The row of a truth function's first argument, whatever its second may be."""
    return "".join(
        strongest(
            (function(x, other), function(y, other))
            for x, y in regions(relation)
            for other in (True, False)
        )
        for relation in Relation
    )


IDENTITY = "".join(Relation)
NOT = connective(lambda x, _: not x)
AND = connective(lambda x, other: x and other)
OR = connective(lambda x, other: x or other)
# NatLog's three classes, with nothing claimed about exclusion.
UPWARD = "≡⊏⊐####"
DOWNWARD = "≡⊐⊏####"
OPAQUE = "≡######"


def is_row(text: str) -> bool:
    """Whether some function could have this row: it keeps ≡ and #, and respects the converse."""
    if len(text) != len(IDENTITY) or not all(symbol in _SYMBOL for symbol in text):
        return False
    mirrored = converse(_SYMBOL[text[1]]) is _SYMBOL[text[2]]
    return mirrored and text[0] == IDENTITY[0] and text[-1] == IDENTITY[-1]


def project(row: str, relation: Relation) -> Relation:
    """The relation between f(x) and f(y), given f's row and the relation between x and y."""
    return _SYMBOL[row[_COLUMN[relation]]]


@cache
def compose(outer: str, inner: str) -> str:
    """The row of one function applied to the result of another."""
    return "".join(project(outer, _SYMBOL[symbol]) for symbol in inner)


def polarity(row: str) -> Polarity:
    """What a row does to ⊏ and ⊐."""
    if row[1] == Relation.FORWARD:
        return Polarity.UP
    return Polarity.DOWN if row[1] == Relation.REVERSE else Polarity.NON

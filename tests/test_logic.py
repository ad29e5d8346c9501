"""Join and projectivity, derived again from finite sets and compared with the published tables."""

from collections import defaultdict
from fractions import Fraction
from itertools import combinations, product

import pytest

from natlog.logic.algebra import AND, NOT, OR, compose, converse, is_row, join, polarity
from natlog.logic.relations import Polarity, Relation
from natlog.logic.rewriting import turns_into
from natlog.monotonicity.determiners import relate, rows
from natlog.monotonicity.quantifiers import Bound, Force, Quantifier

UNIVERSE = frozenset(range(5))
SETS = [frozenset(c) for size in range(1, 5) for c in combinations(UNIVERSE, size)]


def relation(x, y, universe=UNIVERSE):
    if x == y:
        return Relation.EQUIVALENCE
    if x < y or y < x:
        return Relation.FORWARD if x < y else Relation.REVERSE
    disjoint, exhaustive = not x & y, x | y == universe
    if disjoint:
        return Relation.NEGATION if exhaustive else Relation.ALTERNATION
    return Relation.COVER if exhaustive else Relation.INDEPENDENCE


RELATIONS = {(x, y): relation(x, y) for x, y in product(SETS, repeat=2)}
# MacCartney (2009), with each union of relations written as #.
JOINS = ["≡⊏⊐^|⌣#", "⊏⊏#||##", "⊐#⊐⌣#⌣#", "^⌣|≡⊐⊏#", "|#|⊏#⊏#", "⌣⌣#⊐⊐##", "#######"]


def test_join_is_what_sets_do():
    outcomes = defaultdict(set)
    for x, y, z in product(SETS, repeat=3):
        outcomes[RELATIONS[x, y], RELATIONS[y, z]].add(RELATIONS[x, z])
    assert len(outcomes) == 49
    for (first, second), found in outcomes.items():
        assert join(first, second) is (found.pop() if len(found) == 1 else Relation.INDEPENDENCE)


def test_join_is_the_published_table():
    assert ["".join(join(first, second) for second in Relation) for first in Relation] == JOINS


def test_converse():
    assert all(converse(found) is RELATIONS[y, x] for (x, y), found in RELATIONS.items())


def observed_row(function):
    """The row of a function of a set and a second set, from the truth values that it can give."""
    cases = defaultdict(set)
    for (x, y), found in RELATIONS.items():
        cases[found] |= {(function(x, other), function(y, other)) for other in SETS}
    row = ""
    for found in Relation:
        pairs = cases[found]
        first, second = ({pair for pair in pairs if pair[side]} for side in (0, 1))
        row += relation(frozenset(first), frozenset(second), pairs)
    return row


@pytest.mark.parametrize(
    ("row", "published", "function"),
    [
        (NOT, "≡⊐⊏^⌣|#", lambda x, other: 0 not in x),
        (AND, "≡⊏⊐||##", lambda x, other: 0 in x and 0 in other),
        (OR, "≡⊏⊐⌣#⌣#", lambda x, other: 0 in x or 0 in other),
    ],
)
def test_connectives(row, published, function):
    assert row == published == observed_row(function)


def count(comparison, value):
    return Quantifier(Force.COUNT, (Bound(comparison, Fraction(value)),))


SOME, NO, EVERY = (
    Quantifier(Force.SOME),
    Quantifier(Force.NO),
    Quantifier(Force.EVERY, nonempty=True),
)
MOST = Quantifier(Force.SHARE, (Bound(">", Fraction(1, 2)),), nonempty=True)
DETERMINERS = {
    "some": (SOME, lambda a, b: bool(a & b), "≡⊏⊐⌣#⌣#", "≡⊏⊐⌣#⌣#"),
    "no": (NO, lambda a, b: not a & b, "≡⊐⊏|#|#", "≡⊐⊏|#|#"),
    "every": (EVERY, lambda a, b: a <= b, "≡⊐⊏|#|#", "≡⊏⊐||##"),
    "not every": (EVERY._replace(negated=True), lambda a, b: not a <= b, "≡⊏⊐⌣#⌣#", "≡⊐⊏⌣⌣##"),
    "at least two": (count(">=", 2), lambda a, b: len(a & b) >= 2, "≡⊏⊐####", "≡⊏⊐####"),
    "at most one": (count("<=", 1), lambda a, b: len(a & b) <= 1, "≡⊐⊏####", "≡⊐⊏####"),
    "most": (MOST, lambda a, b: 2 * len(a & b) > len(a), "≡######", "≡⊏⊐||##"),
    "exactly one": (count("=", 1), lambda a, b: len(a & b) == 1, "≡######", "≡######"),
}


@pytest.mark.parametrize("name", DETERMINERS)
def test_determiner_rows(name):
    quantifier, holds, restrictor, body = DETERMINERS[name]
    assert rows(quantifier) == (restrictor, body)
    assert observed_row(holds) == restrictor
    assert observed_row(lambda b, a: holds(a, b)) == body


def test_large_numbers_project_like_small_ones():
    assert rows(count(">", 400)) == rows(count(">=", 2))
    assert rows(count("<", 400)) == rows(count("<=", 1))


@pytest.mark.parametrize("dual", [False, True])
def test_relations_between_determiners_are_what_sets_do(dual):
    universe = frozenset(range(7))
    prefixes = [frozenset(range(size)) for size in range(8)]
    models = frozenset(product(prefixes[1:], prefixes))
    for (one, first, *_), (other, second, *_) in product(DETERMINERS.values(), repeat=2):
        x = frozenset((a, b) for a, b in models if first(a, b))
        y = frozenset((a, b) for a, b in models if second(a, universe - b if dual else b))
        assert relate(one._replace(nonempty=True), other, (False, False), dual) is relation(
            x, y, models
        )


def test_rows_compose():
    assert compose(NOT, NOT) == "".join(Relation)
    assert [polarity(row) for row in (AND, NOT, "≡######")] == list(Polarity)
    assert is_row(NOT) and not any(map(is_row, ("≡⊏⊏####", "⊏⊏⊐####", "≡⊏⊐", "≡⊏⊐###x")))


def test_an_edit_applies_at_one_place():
    assert turns_into("A cat saw a dog.", "dog", "owl", "A cat saw an owl.")
    assert not turns_into("A cat saw a dog.", "dog", "owl", "An owl cat saw a.")
    assert turns_into("Ana made Bo sing.", "Ana made", "", "Bo sing.")
    assert not turns_into("It cost 1.5 dollars.", "", "", "It cost 15 dollars.")

"""A determiner's projectivity, and its relation to another, computed from what they mean."""

import operator
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import ceil, floor

from natlog.logic.algebra import DOWNWARD, IDENTITY, OPAQUE, UPWARD, strongest
from natlog.logic.generalized import body_row, restrictor_row
from natlog.logic.relations import Relation
from natlog.monotonicity.quantifiers import Bound, Force, Quantifier, quantifier
from natlog.syntax.tree import Feature, Phrase, Role

# The lemma that `free_choice.read_any` gives to universal "any".
FREE_CHOICE = "free-choice any"

_COMPARE = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
    "=": operator.eq,
}
_COMPARATIVE = (Force.MORE, Force.FEWER, Force.AS_MANY, Force.UNKNOWN)
_EITHER = (True, False)


def meaning(phrase: Phrase, clause: Phrase | None) -> Quantifier:
    """A noun phrase's quantifier, with "any" settled as universal or existential."""
    determiner = phrase.child(Role.DET)
    if determiner and determiner.lemma == FREE_CHOICE:
        return Quantifier(Force.EVERY)
    found = quantifier(phrase, clause)
    if found.force is Force.ANY or (found.force is Force.GENERIC and phrase.role is Role.PRED):
        return found._replace(force=Force.SOME)
    return found


@lru_cache(maxsize=1024)
def rows(quantifier: Quantifier) -> tuple[str, str]:
    """The rows of the restrictor and of the body."""
    force = quantifier.force
    if force is Force.DEFINITE:
        return UPWARD, IDENTITY
    if force in _COMPARATIVE or (force in (Force.COUNT, Force.SHARE) and _inexact(quantifier)):
        return OPAQUE, OPAQUE
    if force in (Force.MANY, Force.FEW):
        # "Many" and "few of the" may be shares of the noun. Plain "few" is a small number.
        many = (force is Force.MANY) != quantifier.negated
        only_a_few = any(bound.comparison in _COMPARE for bound in quantifier.bounds)
        body = UPWARD if many else DOWNWARD
        few = force is Force.FEW and not (quantifier.negated or quantifier.nonempty or only_a_few)
        return DOWNWARD if few else OPAQUE, OPAQUE if only_a_few else body
    small = quantifier._replace(bounds=tuple(_small(b, force) for b in quantifier.bounds))
    if len(small.bounds) > 1:
        return OPAQUE, OPAQUE

    def holds(total: int, count: int) -> bool:
        return _meets(small, total, count) != small.negated

    # "Both brown horses" counts the brown ones, so it says nothing of a wider or narrower class.
    return OPAQUE if quantifier.size else restrictor_row(holds), body_row(holds)


def _small(bound: Bound, force: Force) -> Bound:
    """A bound with the same projectivity, small enough to show it in small models."""
    comparison, value = bound
    if force is Force.SHARE:
        if 0 < value < 1 and (value < Fraction(1, 2) or comparison[0] == "<"):
            return Bound({">": ">=", "<": "<="}.get(comparison, comparison), Fraction(1, 2))
        return Bound(comparison, Fraction(1, 2) if 0 < value < 1 else value)
    if value.denominator > 1 or value > 1:
        return Bound(comparison, Fraction(2 if comparison in (">=", "<") else 1))
    return bound


def _inexact(quantifier: Quantifier) -> bool:
    return any(bound.comparison not in _COMPARE for bound in quantifier.bounds)


def _meets(quantifier: Quantifier, total: int, count: Fraction | int) -> bool:
    if quantifier.force in (Force.EVERY, Force.GENERIC):
        return count == total
    if quantifier.force is Force.NO:
        return count == 0
    scale = total if quantifier.force is Force.SHARE else 1
    if quantifier.bounds:
        return all(_COMPARE[c](count, value * scale) for c, value in quantifier.bounds)
    return count > 0


def is_vague(phrase: Phrase, quantifier: Quantifier) -> bool:
    """Whether meeting the bound is not enough: "several", or "400" said of 412."""
    determiner = phrase.child(Role.DET) or phrase.child(Role.NUM)
    if quantifier.force is not Force.COUNT or determiner is None:
        return False
    return quantifier.bare or not (determiner.lemma[:1].isdigit() or determiner.children)


def is_single(phrase: Phrase) -> bool:
    """Whether a noun phrase speaks of one thing, unlike "dogs", "rice" or "anything"."""
    return Feature.PLURAL not in phrase.features and any(
        child.role is Role.POSS
        or (child.role is Role.DET and child.lemma not in ("any", "no", "some", "much"))
        for child in phrase.left
    )


@lru_cache(maxsize=4096)
def relate(
    old: Quantifier, new: Quantifier, vague: tuple[bool, bool], dual: bool = False
) -> Relation:
    """The relation between two determiners of one noun and one body; with `dual`, of its negation.

    >>> relate(Quantifier(Force.NO), Quantifier(Force.EVERY), (False, False), dual=True).value
    '≡'
    """
    if any(q.force in _COMPARATIVE or _inexact(q) for q in (old, new)):
        return Relation.INDEPENDENCE
    outcomes: set[tuple[bool, bool]] = set()
    for total, count in _cases(old, new):
        for large, large_rest in product(_EITHER, repeat=2):
            one = _truth(old, vague[0], total, count, large)
            if dual:
                other = _truth(new, vague[1], total, total - count, large_rest)
            else:
                other = _truth(new, vague[1], total, count, large)
            outcomes.update(product(one, other))
    return strongest(outcomes)


def _cases(old: Quantifier, new: Quantifier) -> Iterator[tuple[int, Fraction | int]]:
    """Sizes of the restrictor and counts in the body on each side of every threshold."""
    counts = [b.value for q in (old, new) if q.force is not Force.SHARE for b in q.bounds]
    shares = [b.value for q in (old, new) if q.force is Force.SHARE for b in q.bounds]
    near = {floor(value) + step for value in counts for step in (-1, 0, 1)}
    large = 1000 * ceil(max([Fraction(1), *counts]))
    for share in shares:
        large *= share.denominator
    totals = {1, 2, 3, 4, large, *near}
    if not (old.nonempty or new.nonempty) and Force.DEFINITE not in (old.force, new.force):
        totals.add(0)
    for total in totals:
        edges = {floor(total * s) + step for s in (Fraction(1, 2), *shares) for step in (-1, 0, 1)}
        around: set[Fraction | int] = {0, 1, 2, 3, *near, *edges, *counts}
        for count in around | {total - count for count in around}:
            if 0 <= count <= total:
                yield total, count


def _truth(
    quantifier: Quantifier, vague: bool, total: int, count: Fraction | int, large: bool
) -> tuple[bool, ...]:
    """The truth values that a determiner may have. `large` is whether the count is many."""
    force, many = quantifier.force, large and count > 1
    if force is Force.MANY:
        possible, certain = many, many and not quantifier.bounds
    elif force is Force.FEW:
        possible, certain = not many and (2 * count <= total or not quantifier.nonempty), False
    elif force is Force.DEFINITE:
        possible, certain = count > 0, False
    elif force is Force.GENERIC:
        possible, certain = 2 * count > total or not total, count == total
    else:
        possible = _meets(quantifier, total, count)
        certain = possible and (not vague or (quantifier.bare and count == quantifier.bounds[0][1]))
        if quantifier.size and total != quantifier.size:
            possible = certain = False
    return (possible != quantifier.negated, certain != quantifier.negated)

"""Constraints between counts, each proved by a small tableau of its own.

Monotonicity of every numerical and proportional quantifier comes down to one fact: a subset is no
larger than its superset.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import TYPE_CHECKING

from natlog.inference.deduction.branch import Branch, Line
from natlog.logic.formulas import (
    Atom,
    Box,
    Count,
    at_most,
    compare,
    differ,
    holding,
    is_name,
    member,
    same,
    stray,
)

if TYPE_CHECKING:
    from natlog.inference.deduction.tableau import Tableau

_DATED = 5  # events that are told apart by their times
_NESTING = 2  # counts within counts

_Sides = tuple[tuple[Count, ...], tuple[Count, ...]]


def bound_counts(tableau: "Tableau") -> bool:
    """Add the next provable constraint on the branch's counts. False if there is none."""
    branch = tableau.branch
    if not branch.counts or tableau.lemma_depth > _NESTING:
        return False
    floors, ceilings = _bounded(branch)
    outer = [count for count in branch.counts if ("seen", count) in branch.done]
    for smaller, larger in _comparisons(branch, floors, ceilings):
        if tableau.lemma_depth and all(count in outer for count in smaller + larger):
            continue
        if (smaller, larger) in branch.done:
            continue
        branch.done[smaller, larger] = None
        if denial := _lemma(tableau, stray(smaller, larger), False):
            tableau.add(tableau.line("counting", holding(at_most(smaller, larger)), (denial,)))
            return True
    return not tableau.lemma_depth and any(_count_members(tableau, count) for count in ceilings)


def _lemma(tableau: "Tableau", box: Box, truth: bool) -> Line | None:
    branch = tableau.branch
    mark = branch.mark()
    branch.done.update(dict.fromkeys(("seen", count) for count in branch.counts))
    tableau.lemma_depth += 1
    denial = tableau.decide(box, truth)
    tableau.lemma_depth -= 1
    branch.undo(mark)
    return denial


def _bounded(branch: Branch) -> tuple[list[Count], list[Count]]:
    """The counts that the texts bound from below, and from above."""
    floors: dict[Count, None] = {}
    ceilings: dict[Count, None] = {}
    for constraint in branch.constraints:
        if branch.known[constraint].rule == "counting":
            continue
        # Being empty or not is settled by witnesses, with no need to compare counts.
        trivial = (
            branch.known[constraint].rule != "premise"
            and len(constraint.terms) == 1
            and (constraint.constant, constraint.sign)
            in (
                (1, ">="),
                (0, ">="),
            )
        )
        for weight, quantity in constraint.terms:
            if isinstance(quantity, Count) and not trivial:
                if weight > 0 or constraint.sign == "=":
                    floors[quantity] = None
                if weight < 0 or constraint.sign == "=":
                    ceilings[quantity] = None
    return list(floors), list(ceilings)


def _comparisons(branch: Branch, floors: list[Count], ceilings: list[Count]) -> Iterator[_Sides]:
    def within(part: Count, whole: Count) -> bool:
        return at_most((part,), (whole,)) in branch.known

    for part in floors:
        for whole in ceilings:
            if part != whole:
                yield (part,), (whole,)
    for whole in ceilings:
        for pair in combinations([part for part in floors if within(part, whole)], 2):
            yield pair, (whole,)
    for whole in floors:
        for pair in combinations([part for part in ceilings if part != whole], 2):
            yield (whole,), pair


def _count_members(tableau: "Tableau", count: Count) -> bool:
    """Things that are counted, and known to differ, put a floor under the count."""
    branch = tableau.branch
    if ("members", count) in branch.done:
        return False
    branch.done["members", count] = None
    atoms = tuple(c for c in count.box.conditions if isinstance(c, Atom))
    own = [v for v in count.box.variables if any(v in atom.arguments for atom in atoms)]
    found = branch.matches(Box((count.variable, *own), atoms))
    candidates = list(dict.fromkeys(binding[count.variable] for binding, _ in found))
    apart: dict[str, list[Line]] = {}
    for term in candidates:
        unclear = [other for other in apart if not (is_name(term) and is_name(other))]
        denials = [_difference(tableau, term, other, len(candidates)) for other in unclear]
        if all(denials):
            apart[term] = [line for line in denials if line]
    if len(apart) < 2:
        return False
    proofs = {term: line for term in apart if (line := _lemma(tableau, member(count, term), True))}
    if len(proofs) < 2:
        return False
    uses = dict.fromkeys([*proofs.values(), *(line for term in proofs for line in apart[term])])
    terms = {str(number): term for number, term in enumerate(proofs, 1)}
    floor = holding(compare([(1, count)], ">=", len(proofs)))
    why = "things that are mentioned apart are different things"
    tableau.add(tableau.line("members", floor, tuple(uses), terms, why))
    return True


def _difference(tableau: "Tableau", one: str, other: str, candidates: int) -> Line | None:
    """That two things differ: it was said, or they are events at different times."""
    branch = tableau.branch
    said = branch.known.get(differ(one, other)) or branch.known.get(differ(other, one))
    if said or candidates > _DATED or not branch.about("v", one):
        return said
    return _lemma(tableau, holding(same(one, other)), False)

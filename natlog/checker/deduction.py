"""Replay a natural deduction, line by line.

Lines marked premise, presupposition or knowledge are taken as given: they are the readings of the
sentences and the facts about words that the proof lists. Every other line must follow by its rule.
"""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from natlog.errors import InvalidProof
from natlog.logic import formulas as f
from natlog.logic.arithmetic import conflict
from natlog.logic.encoding import decode_box
from natlog.proof import DeductionStep

GIVEN = ("premise", "presupposition", "knowledge")


class _Line(NamedTuple):
    step: DeductionStep
    box: f.Box
    open: frozenset[int]  # the suppositions it depends on
    before: frozenset[str]  # the terms of earlier lines


def verify_deduction(steps: Sequence[DeductionStep]) -> f.Box:
    """The box that the steps prove outright."""
    lines: dict[int, _Line] = {}
    seen: frozenset[str] = frozenset({f.ACTUAL})
    for number, step in enumerate(steps, 1):
        try:
            box, uses = decode_box(step.formula), [lines[used] for used in step.uses]
            line = _Line(step, box, frozenset().union(*(use.open for use in uses)), seen)
            sound = step.number == number and _RULES[step.rule](line, uses)
        except (ValueError, KeyError, IndexError, TypeError, ZeroDivisionError):
            sound = False
        if not sound:
            raise InvalidProof(f"step {number}: the line does not follow by “{step.rule}”")
        lines[number] = line._replace(open=_depends(line, uses))
        seen |= f.terms_of(box)[0]
    if not lines or lines[len(steps)].open:
        raise InvalidProof("the last step still rests on a supposition")
    return lines[len(steps)].box


def _depends(line: _Line, uses: list[_Line]) -> frozenset[int]:
    if line.step.rule == "suppose":
        return frozenset({line.step.number})
    if line.step.rule not in ("cases", "reductio", "refutation"):
        return line.open
    start = len(uses) % 2
    pairs = zip(uses[start::2], uses[start + 1 :: 2], strict=True)
    rest = [absurd.open - supposed.open for supposed, absurd in pairs]
    return frozenset().union(*rest, *(use.open for use in uses[:start]))


def _facts(uses: Sequence[_Line]) -> list[f.Formula]:
    return [c for use in uses if not use.box.variables for c in use.box.conditions]


def _leads_to_absurdity(supposed: _Line, absurd: _Line, box: f.Box) -> bool:
    return supposed.step.rule == "suppose" and supposed.box == box and f.FALSE in _facts([absurd])


def _uncaptured(terms: dict[str, str], formula: f.Formula) -> bool:
    return f.terms_of(formula)[1].isdisjoint(terms.values())


def _witness(line: _Line, uses: list[_Line]) -> bool:
    """From "there is an x", name it with a new constant."""
    (source,), terms = uses, line.step.terms
    names = set(terms.values())
    fresh = len(names) == len(terms) and names.isdisjoint(line.before)
    whole = set(terms) == set(source.box.variables) and _uncaptured(terms, source.box)
    return fresh and whole and line.box == f.instantiate(source.box, terms)


def _apply(line: _Line, uses: list[_Line]) -> bool:
    """Universal instantiation with modus ponens and tollens."""
    facts = [fact for fact in _facts(uses) if isinstance(fact, f.Atom)]
    terms = line.step.terms

    def holds(atom: f.Atom) -> bool:
        reflexive = atom.sort == "=" and atom.arguments[0] == atom.arguments[1]
        return reflexive or any(f.covers(fact, atom) for fact in facts)

    return any(
        set(terms) == set(rule.antecedent.variables)
        and _uncaptured(terms, rule)
        and line.box == f.substitute_box(f.outcome(rule), terms)
        and all(
            holds(condition)
            for condition in f.instantiate(rule.antecedent, terms).conditions
            if isinstance(condition, f.Atom)
        )
        for rule in _facts(uses[:1])
        if isinstance(rule, f.Rule)
    )


def _cases(line: _Line, uses: list[_Line]) -> bool:
    """Every option of a disjunction is absurd."""
    split = f.Either(tuple(supposed.box for supposed in uses[1::2]))
    pairs = zip(uses[1::2], uses[2::2], strict=True)
    closed = all(_leads_to_absurdity(supposed, absurd, supposed.box) for supposed, absurd in pairs)
    return closed and split in _facts(uses[:1]) and line.box == f.ABSURD


def _refutation(line: _Line, uses: list[_Line]) -> bool:
    supposed, absurd = uses
    return _leads_to_absurdity(supposed, absurd, supposed.box) and line.box == f.negate(
        supposed.box
    )


def _reductio(line: _Line, uses: list[_Line]) -> bool:
    supposed, absurd = uses
    return _leads_to_absurdity(supposed, absurd, f.negate(line.box))


def _identity(line: _Line, uses: list[_Line]) -> bool:
    """Leibniz's law."""
    ((old, new),) = line.step.terms.items()
    facts = _facts(uses)
    copies = [f.substitute(c, {old: new}) for c in facts if _uncaptured({old: new}, c)]
    equal = f.same(old, new) in facts or f.same(new, old) in facts
    return equal and line.box in map(f.holding, [*copies, f.same(new, old)])


def _arithmetic(line: _Line, uses: list[_Line]) -> bool:
    constraints = [fact for fact in _facts(uses) if isinstance(fact, f.Compare)]
    return line.box == f.ABSURD and bool(conflict(constraints))


def _counts(box: f.Box, sign: int) -> tuple[f.Count, ...]:
    (constraint,) = box.conditions
    terms = constraint.terms if isinstance(constraint, f.Compare) else ()
    return tuple(q for k, q in terms if k == sign and isinstance(q, f.Count))


def _counting(line: _Line, uses: list[_Line]) -> bool:
    """If nothing strays from the smaller sets to outside the larger, the counts are in order."""
    smaller, larger = _counts(line.box, -1), _counts(line.box, 1)
    (denial,) = uses
    proved = denial.box == f.negate(f.stray(smaller, larger))
    return proved and line.box == f.holding(f.at_most(smaller, larger))


def _members(line: _Line, uses: list[_Line]) -> bool:
    """So many different things are counted."""
    (count,), names = _counts(line.box, 1), set(line.step.terms.values())
    proved = [use.box for use in uses]
    facts = _facts(uses)
    shown = all(f.member(count, name) in proved for name in names) and all(
        f.is_name(a) and f.is_name(b) or f.differ(a, b) in facts or f.differ(b, a) in facts
        for a, b in combinations(names, 2)
    )
    return shown and line.box == f.holding(f.compare([(1, count)], ">=", len(names)))


def _empty_or_not(line: _Line, uses: list[_Line]) -> bool:
    counts = [part for part in f.parts(line.box) if isinstance(part, f.Count)]
    return any(line.box == f.holding(f.empty_or_not(count)) for count in counts)


_RULES: dict[str, Callable[[_Line, list[_Line]], bool]] = {
    **dict.fromkeys(
        GIVEN, lambda line, uses: line.step.rule == "premise" or bool(line.step.evidence)
    ),
    "suppose": lambda line, uses: not uses,
    "part": lambda line, uses: line.box in _facts(uses),
    "witness": _witness,
    "apply": _apply,
    "cases": _cases,
    "refutation": _refutation,
    "reductio": _reductio,
    "identity": _identity,
    "arithmetic": _arithmetic,
    "counting": _counting,
    "members": _members,
    "empty or not": _empty_or_not,
}

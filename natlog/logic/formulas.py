"""The language of readings: boxes of conditions, after Kamp's discourse representations.

"Every pilot swims" is one `Rule`, from a box with a pilot to a box with a swimming by that pilot.
Negation is a rule whose consequent is `ABSURD`. Modals and attitudes quantify over worlds;
numbers, degrees and times are linear constraints. A term is a string: a variable where a box
lists it, otherwise a constant.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple, Union

ACTUAL = "@"

Number = int | Fraction


class Atom(NamedTuple):
    predicate: str
    sort: str  # n, v, a, r, p for words; role, world, mark, = and others for the rest
    arguments: tuple[str, ...]
    world: str = ACTUAL
    tense: str = ""
    among: str = ""  # comparison class: small *for an elephant*


class Box(NamedTuple):
    """There are `variables` such that every condition holds."""

    variables: tuple[str, ...]
    conditions: tuple["Formula", ...]


class Rule(NamedTuple):
    """Whatever satisfies the antecedent satisfies the consequent."""

    antecedent: Box
    consequent: Box


class Either(NamedTuple):
    options: tuple[Box, ...]


class Measure(NamedTuple):
    """A real number: a height, a price, a time."""

    name: str
    arguments: tuple[str, ...] = ()


class Count(NamedTuple):
    """How many things satisfy the box."""

    variable: str
    box: Box


class Compare(NamedTuple):
    """A weighted sum of quantities is `sign` (>, >= or =) the constant."""

    terms: tuple[tuple[Number, Measure | Count], ...]
    sign: str
    constant: Number


Formula = Union[Atom, Box, Rule, Either, Compare]  # noqa: UP007 (named above before it exists)

Terms = Sequence[tuple[Number, Measure | Count]]

TRUE = Box((), ())
FALSE = Either(())
ABSURD = Box((), (FALSE,))

# The tenses of a fact that satisfy each tense of a pattern. "then" is the time of a modifier in a
# past clause, which may still hold; "general" is the present of "never" and of "if"; "timeless"
# that of a requirement, which is met or missed once.
_PRESENT = {"present", "present ongoing", "general", "then", "timeless"}
_PAST = {"past", "then", "timeless"}
_SATISFIED_BY = {
    "present": _PRESENT,
    "present ongoing": {"present ongoing"},
    "past": _PAST | {"former"},
    "past ongoing": _PAST | {"past ongoing"},
    "former": set(),
    "future": {"future", "timeless"},
    "timeless": _PRESENT | _PAST | {"future"},
    "future ongoing": {"future", "future ongoing"},
    "then": _PRESENT | _PAST,
    "general": _PRESENT | _PAST | {"future"},
}


def in_time(fact: str, pattern: str) -> bool:
    return fact == pattern or not pattern or fact in _SATISFIED_BY[pattern]


def covers(fact: Atom, pattern: Atom) -> bool:
    """Whether a fact is the pattern, at a time and in a world that will do."""
    return (
        fact[:3] == pattern[:3]
        and fact.among == pattern.among
        and in_time(fact.tense, pattern.tense)
        # A description inside an attitude may be read de re.
        and (fact.world == pattern.world or (pattern.tense == "then" and fact.world == ACTUAL))
    )


def holding(*conditions: Formula) -> Box:
    return Box((), conditions)


def conjoin(*boxes: Box) -> Box:
    variables: tuple[str, ...] = ()
    conditions: tuple[Formula, ...] = ()
    for box in boxes:
        variables += box.variables
        conditions += box.conditions
    return Box(variables, conditions)


def negate(box: Box) -> Box:
    return Box((), (Rule(box, ABSURD),))


def same(left: str, right: str) -> Atom:
    return Atom("=", "=", (left, right))


def differ(left: str, right: str) -> Rule:
    return Rule(holding(same(left, right)), ABSURD)


def is_name(term: str) -> bool:
    """A name's term starts with a quote. Different names are taken to name different things."""
    return term[:1] == "'"


def compare(terms: Terms, sign: str, constant: Number = 0) -> Compare:
    """A constraint with any of the five signs, in normal form."""
    if sign[0] == "<":
        return Compare(tuple((-k, q) for k, q in terms), sign.replace("<", ">"), -constant)
    return Compare(tuple(terms), sign, constant)


def outcome(rule: Rule) -> Box:
    """What follows once the antecedent's atoms hold: its other conditions fail, or the
    consequent.
    """
    options = [
        option
        for condition in rule.antecedent.conditions
        if type(condition) is not Atom
        for option in _failures(condition)
    ]
    if not options:
        return rule.consequent
    if rule.consequent != ABSURD:
        options.append(rule.consequent)
    return options[0] if len(options) == 1 else holding(Either(tuple(options)))


def _failures(condition: Formula) -> list[Box]:
    """The ways in which a complex condition can be false."""
    if isinstance(condition, Rule):
        if condition.consequent == ABSURD:
            return [condition.antecedent]
        return [conjoin(condition.antecedent, negate(condition.consequent))]
    if isinstance(condition, Either):
        return [conjoin(*map(negate, condition.options))]
    if isinstance(condition, Compare):
        signs = {">": ["<="], ">=": ["<"], "=": ["<", ">"]}[condition.sign]
        return [holding(compare(condition.terms, s, condition.constant)) for s in signs]
    assert isinstance(condition, Box)
    return [negate(condition)]


def member(count: Count, term: str) -> Box:
    """That the term is one of the things counted."""
    return substitute_box(count.box, {count.variable: term})


def empty_or_not(count: Count) -> Either:
    """The tautology that ties a count to existence."""
    some = Box((count.variable, *count.box.variables), count.box.conditions)
    return Either(
        (
            conjoin(some, holding(compare([(1, count)], ">=", 1))),
            conjoin(negate(some), holding(compare([(1, count)], "<=", 0))),
        )
    )


def at_most(smaller: tuple[Count, ...], larger: tuple[Count, ...]) -> Compare:
    return compare([(1, count) for count in larger] + [(-1, count) for count in smaller], ">=")


def stray(smaller: tuple[Count, ...], larger: tuple[Count, ...]) -> Box:
    """A thing counted twice on the smaller side or not on the larger.

    With none, `at_most` holds.
    """
    outside = conjoin(*(negate(member(count, "it")) for count in larger))
    options = [conjoin(holding(member(count, "it")), outside) for count in smaller]
    options += [holding(member(a, "it"), member(b, "it")) for a, b in combinations(smaller, 2)]
    return Box(("it",), options[0].conditions if len(options) == 1 else (Either(tuple(options)),))


def substitute_box(box: Box, terms: Mapping[str, str]) -> Box:
    terms = _unshadowed(terms, box.variables)
    return Box(box.variables, tuple([substitute(c, terms) for c in box.conditions]))


def instantiate(box: Box, terms: Mapping[str, str]) -> Box:
    """The box with the given terms for its variables."""
    return Box((), tuple([substitute(c, terms) for c in box.conditions]))


def substitute(formula: Formula, terms: Mapping[str, str]) -> Formula:
    """The formula with terms in the place of its free variables."""
    if isinstance(formula, Atom):
        predicate, sort, arguments, world, tense, among = formula
        arguments = tuple([terms.get(a, a) for a in arguments])
        return Atom(predicate, sort, arguments, terms.get(world, world), tense, among)
    if isinstance(formula, Rule):
        terms = _unshadowed(terms, formula.antecedent.variables)
        return Rule(*(substitute_box(box, terms) for box in formula))
    if isinstance(formula, Either):
        return Either(tuple(substitute_box(option, terms) for option in formula.options))
    if isinstance(formula, Compare):
        return formula._replace(terms=tuple((k, _quantity(q, terms)) for k, q in formula.terms))
    return substitute_box(formula, terms)


def _quantity(quantity: Measure | Count, terms: Mapping[str, str]) -> Measure | Count:
    if isinstance(quantity, Measure):
        return Measure(quantity.name, tuple(terms.get(a, a) for a in quantity.arguments))
    inner = _unshadowed(terms, (quantity.variable,))
    return Count(quantity.variable, substitute_box(quantity.box, inner))


def _unshadowed(terms: Mapping[str, str], variables: tuple[str, ...]) -> Mapping[str, str]:
    if terms.keys().isdisjoint(variables):
        return terms
    return {old: new for old, new in terms.items() if old not in variables}


def parts(formula: Formula) -> Iterator[Formula | Measure | Count]:
    """The formula and everything inside it."""
    stack: list[Formula | Measure | Count] = [formula]
    while stack:
        part = stack.pop()
        yield part
        if isinstance(part, Box):
            stack += part.conditions
        elif isinstance(part, Rule):
            stack += part
        elif isinstance(part, Either):
            stack += part.options
        elif isinstance(part, Compare):
            stack += [quantity for _, quantity in part.terms]
        elif isinstance(part, Count):
            stack.append(part.box)


def terms_of(formula: Formula) -> tuple[set[str], set[str]]:
    """The terms that a formula mentions, and those that it binds."""
    mentioned: set[str] = set()
    bound: set[str] = set()
    for part in parts(formula):
        if isinstance(part, Atom):
            mentioned.update(part.arguments)
            mentioned.add(part.world)
        elif isinstance(part, Box):
            bound.update(part.variables)
        elif isinstance(part, Measure):
            mentioned.update(part.arguments)
        elif isinstance(part, Count):
            bound.add(part.variable)
    return mentioned, bound


def constants(formula: Formula) -> set[str]:
    mentioned, bound = terms_of(formula)
    return mentioned - bound

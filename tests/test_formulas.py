"""Operations on formulas, against their truth in small finite models."""

import json
import operator
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from natlog.logic import formulas as f
from natlog.logic.arithmetic import conflict
from natlog.logic.encoding import decode_box, encode

THINGS = "ab"
FACTS = list(product("pq", THINGS))
MODELS = [{fact for n, fact in enumerate(FACTS) if bits >> n & 1} for bits in range(16)]
SIGNS = {">": operator.gt, ">=": operator.ge, "=": operator.eq, "<": operator.lt, "<=": operator.le}
X, Y, Z = map(f.Measure, "xyz")
OWLS = f.Count("x", f.holding(f.Atom("owl", "n", ("x",))))


def satisfiers(box, model, terms):
    for things in product(THINGS, repeat=len(box.variables)):
        wider = terms | dict(zip(box.variables, things, strict=True))
        if all(true(condition, model, wider) for condition in box.conditions):
            yield wider


def true(formula, model, terms):
    match formula:
        case f.Atom(predicate, _, (term,)):
            return (predicate, terms.get(term, term)) in model
        case f.Rule(antecedent, consequent):
            return all(true(consequent, model, t) for t in satisfiers(antecedent, model, terms))
        case f.Either(options):
            return any(true(option, model, terms) for option in options)
        case f.Compare(weighted, sign, constant):
            total = sum(
                k * true(count.box, model, terms | {count.variable: thing})
                for k, count in weighted
                for thing in THINGS
            )
            return SIGNS[sign](total, constant)
    return any(True for _ in satisfiers(formula, model, terms))


class Maker:
    """Random formulas in which no variable is bound twice."""

    def __init__(self, seed):
        self.random, self.made = Random(seed), 0

    def variable(self):
        self.made += 1
        return f"x{self.made}"

    def box(self, terms=tuple(THINGS), depth=2):
        new = (self.variable(),) if self.random.random() < 0.5 else ()
        size = self.random.randint(1, 2)
        return f.Box(new, tuple(self.condition(terms + new, depth) for _ in range(size)))

    def count(self, terms=(), depth=0):
        variable = self.variable()
        return f.Count(variable, self.box((*terms, variable), depth))

    def condition(self, terms, depth):
        choice = self.random.choice
        kind = choice(["atom", "rule", "not", "or", "box", "count"]) if depth else "atom"
        if kind == "atom":
            return f.Atom(choice("pq"), "n", (choice(terms),))
        if kind == "count":
            weighted = [(1, self.count(terms, depth - 1))]
            return f.compare(weighted, choice(list(SIGNS)), choice([0, 1, Fraction(3, 2)]))
        first = self.box(terms, depth - 1)
        if kind == "rule":
            return f.Rule(first, self.box(terms + first.variables, depth - 1))
        if kind == "or":
            return f.Either((first, self.box(terms, depth - 1)))
        return f.Rule(first, f.ABSURD) if kind == "not" else first


@pytest.fixture
def makers():
    return map(Maker, range(150))


def test_negation_flips_truth(makers):
    for box, model in product([maker.box() for maker in makers], MODELS):
        assert true(f.negate(box), model, {}) != true(box, model, {})


def test_a_rule_is_its_outcome_wherever_its_atoms_hold(makers):
    for maker in makers:
        antecedent = maker.box()
        atoms = tuple(c for c in antecedent.conditions if isinstance(c, f.Atom))
        for consequent in (f.ABSURD, maker.box((*THINGS, *antecedent.variables), 1)):
            rule = f.Rule(antecedent, consequent)
            split = f.Rule(f.Box(antecedent.variables, atoms), f.outcome(rule))
            assert all(true(rule, model, {}) == true(split, model, {}) for model in MODELS), rule


def test_counts_are_in_order_where_nothing_strays(makers):
    seen = set()
    for maker in makers:
        sides = [tuple(maker.count() for _ in range(maker.random.randint(1, 2))) for _ in "sl"]
        seen |= {(true(f.stray(*sides), m, {}), true(f.at_most(*sides), m, {})) for m in MODELS}
    assert seen == {(False, True), (True, True), (True, False)}


def test_empty_or_not_is_a_tautology(makers):
    for count, model in product([maker.count(depth=1) for maker in makers], MODELS):
        assert true(f.empty_or_not(count), model, {})


def test_substitution_spares_bound_variables():
    box = f.Box(("x",), (f.same("x", "y"),))
    assert f.substitute(box, {"x": "a", "y": "b"}) == f.Box(("x",), (f.same("x", "b"),))


def test_encoding_survives_json(makers):
    for box in (maker.box() for maker in makers):
        decoded = decode_box(json.loads(json.dumps(encode(box))))
        assert decoded == box
        assert list(map(type, f.parts(decoded))) == list(map(type, f.parts(box)))


def above(left, right, sign=">"):
    return f.compare([(1, left), (-1, right)], sign)


def bound(quantity, sign, constant):
    return f.compare([(1, quantity)], sign, constant)


@pytest.mark.parametrize(
    ("constraints", "core"),
    [
        ([], ()),
        ([above(X, Y), above(Y, Z), above(Z, X)], (0, 1, 2)),
        ([above(X, Y, ">="), above(Y, X, ">=")], ()),
        ([above(X, Y), bound(Z, ">", 4), above(Y, X, ">=")], (0, 2)),
        ([bound(X, ">", 1), bound(X, "<", 2)], ()),
        ([bound(OWLS, ">", 1), bound(OWLS, "<", 2)], (0, 1)),
        ([bound(X, "<", 0)], ()),
        ([bound(OWLS, "<", 0)], (0,)),
        ([bound(X, "=", Fraction(1, 3)), f.compare([(3, X)], "<", 1)], (0, 1)),
    ],
)
def test_conflict_is_a_minimal_core(constraints, core):
    assert conflict(constraints) == core

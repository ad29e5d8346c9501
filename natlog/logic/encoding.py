"""Formulas as JSON data, and back."""

from fractions import Fraction
from typing import Any

from natlog.logic.formulas import Atom, Box, Compare, Count, Either, Formula, Measure, Rule


def encode(formula: Formula | Measure | Count) -> list[Any]:
    if isinstance(formula, Atom):
        predicate, sort, arguments, *setting = formula
        return ["atom", predicate, sort, list(arguments), *setting]
    if isinstance(formula, Box):
        return ["box", list(formula.variables), [encode(c) for c in formula.conditions]]
    if isinstance(formula, Rule):
        return ["rule", encode(formula.antecedent), encode(formula.consequent)]
    if isinstance(formula, Either):
        return ["either", [encode(option) for option in formula.options]]
    if isinstance(formula, Compare):
        terms = [[str(k), encode(quantity)] for k, quantity in formula.terms]
        return ["compare", terms, formula.sign, str(formula.constant)]
    if isinstance(formula, Measure):
        return ["measure", formula.name, list(formula.arguments)]
    return ["count", formula.variable, encode(formula.box)]


def decode(data: Any) -> Any:
    """The inverse of `encode`. Raises ValueError on anything else."""
    match data:
        case ["atom", str(predicate), str(sort), list(terms), str(world), str(tense), str(among)]:
            return Atom(predicate, sort, _names(terms), world, tense, among)
        case ["box", list(variables), list(conditions)]:
            kinds = (Atom, Box, Rule, Either, Compare)
            return Box(_names(variables), tuple(_expect(c, kinds) for c in conditions))
        case ["rule", antecedent, consequent]:
            return Rule(decode_box(antecedent), decode_box(consequent))
        case ["either", list(options)]:
            return Either(tuple(map(decode_box, options)))
        case ["compare", list(terms), ">" | ">=" | "=" as sign, str(constant)]:
            weighted = tuple((Fraction(k), _expect(q, (Measure, Count))) for k, q in terms)
            return Compare(weighted, sign, Fraction(constant))
        case ["measure", str(name), list(terms)]:
            return Measure(name, _names(terms))
        case ["count", str(variable), box]:
            return Count(variable, decode_box(box))
    raise ValueError("not a formula")


def decode_box(data: Any) -> Box:
    return _expect(data, (Box,))


def _expect(data: Any, kinds: tuple[type, ...]) -> Any:
    value = decode(data)
    if not isinstance(value, kinds):
        raise ValueError("a formula in the wrong place")
    return value


def _names(terms: list[Any]) -> tuple[str, ...]:
    return tuple(map(str, terms))

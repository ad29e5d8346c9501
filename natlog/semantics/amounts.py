"""Amounts with units: "14 kilos", "more than $75", "within 30 days"."""

import re
from fractions import Fraction
from typing import NamedTuple

from natlog.logic.formulas import (
    ACTUAL,
    Atom,
    Box,
    Compare,
    Count,
    Measure,
    Number,
    Terms,
    compare,
    conjoin,
    holding,
)
from natlog.monotonicity.quantifiers import Bound, Force, Quantifier, determiner_meaning, quantifier
from natlog.quantities.numbers import read as read_number
from natlog.quantities.units import Unit, readings
from natlog.semantics import (
    degrees,
    descriptions,
    quantifying,
)
from natlog.semantics.opaque import opaque
from natlog.semantics.phrases import content, denied, swap
from natlog.semantics.setting import Body, Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word
from natlog.tables import keyed

_HYPHENATED = re.compile(r"(.+?)-([a-z]+?)(?:-(old|long|tall|high|wide|deep|thick))?")
_TOLERANCE = Fraction(1, 10)  # of "about" and "nearly"


class Amount(NamedTuple):
    dimension: str
    bounds: tuple[Bound, ...]  # in the dimension's base unit
    bare: bool  # no "at least" or the like
    rest: tuple[Phrase, ...]  # the phrase's other modifiers


def bounded(terms: Terms, bound: Bound, s: Setting) -> list[Compare]:
    """The constraints that a bound puts on a sum."""
    if bound.comparison[0] != "~":
        return [compare(terms, bound.comparison, _plain(bound.value))]
    s.text.assume("an approximate number is within a tenth of the true one")
    margin = abs(bound.value) * _TOLERANCE
    if isinstance(terms[0][1], Count) and bound.value >= 1:
        margin = max(margin, Fraction(1))
    top = ("<", bound.value) if bound.comparison == "~<" else ("<=", bound.value + margin)
    return [compare(terms, ">=", bound.value - margin), compare(terms, *top)]


def _plain(number: Number) -> Number:
    return number.numerator if number.denominator == 1 else number


def proportion(
    part: Count | Measure, whole: Count | Measure, bound: Bound, s: Setting
) -> list[Compare]:
    return [
        compare([(c.terms[0][0], part), (-c.constant, whole)], c.sign)
        for c in bounded([(1, part)], bound, s)
    ]


def _unit(lemma: str, s: Setting | None) -> Unit | None:
    """Of a word's readings as a unit, the one that the problem's other units share."""
    units = readings(lemma)
    if len(units) > 1 and s is not None:
        nouns = s.text.survey.vocabulary["n"]
        others = {u.dimension for noun in nouns if noun != lemma for u in readings(noun)[:1]}
        others |= {"mass"} if "weigh" in s.text.survey.vocabulary["v"] else set()
        return next((unit for unit in units if unit.dimension in others), units[0])
    return units[0] if units else None


def amount(phrase: Phrase, s: Setting | None = None, any_unit: bool = False) -> Amount | None:
    """`any_unit` is for places where any counted noun measures: "ten characters long"."""
    if phrase.category is not Category.NP or not (phrase.left or phrase.right):
        return None
    determiner = phrase.child(Role.DET)
    unit = _unit(phrase.lemma, s)
    if unit is None and any_unit and determiner is not None and determiner.head.tag == "CD":
        unit = Unit(phrase.lemma or "number", Fraction(1))
    if unit is None or determiner is None or Feature.PARTITIVE in phrase.features:
        return None
    meaning = determiner_meaning(determiner)
    bounds, bare = meaning.bounds, meaning.bare
    if determiner.lemma == "a" and phrase.child(Role.NUM) is None:
        degree = determiner.child(Role.DEG)
        row = keyed("comparators").get(degree.lemma) if degree else None
        bounds, bare = (Bound(row["comparison"] if row else "=", Fraction(1)),), degree is None
    elif meaning.force not in (Force.COUNT, Force.SHARE) or meaning.negated:
        return None
    if bare:
        bounds = (Bound("=", bounds[0].value),)
    scaled = tuple(Bound(b.comparison, unit.to_base(b.value)) for b in bounds)
    rest = [c for c in content(phrase) if c is not determiner and c.role is not Role.FOCUS]
    return Amount(unit.dimension, scaled, bare, tuple(rest))


def is_amount(phrase: Phrase) -> bool:
    return amount(_period(phrase) or phrase) is not None


def _period(phrase: Phrase) -> Phrase | None:
    """The "4 hours" of "every 4 hours"."""
    numeral, determiner = phrase.child(Role.NUM), phrase.child(Role.DET)
    if numeral and determiner and determiner.lemma == "every" and readings(phrase.lemma):
        return phrase.without(determiner).replacing(numeral, numeral._replace(role=Role.DET))
    return None


def size(dimension: str, term: str, s: Setting, tense: str = "", key: str = "") -> Measure:
    """A term's measure on a scale or in a dimension, in this world and at this time."""
    when = s.tense if tense == "then" else tense
    timed = f" ({when})" if when in ("past", "future") and not s.text.same_scene else ""
    return Measure(f"{dimension}{key}{timed}", (term,) if s.world == ACTUAL else (term, s.world))


def limits(measure: Terms, found: Amount, s: Setting) -> Box:
    return holding(*(c for bound in found.bounds for c in bounded(measure, bound, s)))


def _describe(found: Amount, term: str, s: Setting, tense: str = "") -> Box:
    """That the term amounts to so much. A rate ("a year") is part of the dimension."""
    rates = [child for child in found.rest if is_rate(child)]
    key = "".join(f" per {(c.child(Role.OBJ) or c).lemma}" for c in rates)
    measure = size(found.dimension, term, s, tense, key)
    if not tense:
        measure = measure._replace(arguments=(term,))
    boxes = [
        holding(Atom(found.dimension + key, "unit", (term,))),
        limits([(1, measure)], found, s),
    ]
    for child in found.rest:
        stuff = child.child(Role.OBJ) if child.lemma == "of" else None
        if any(child is rate for rate in rates):
            continue
        if (
            stuff
            and stuff.category is Category.NP
            and not stuff.child(Role.DET)
            and not stuff.features & {Feature.NAME, Feature.PRONOUN}
        ):
            boxes.append(descriptions.describe(stuff, term, s))
        else:
            boxes.append(descriptions.modify(term, child, s, s.modifier_tense))
    return conjoin(*boxes)


def is_rate(phrase: Phrase) -> bool:
    if phrase.category is Category.PP:
        return phrase.lemma == "per" and len(content(phrase)) == 1
    article = phrase.child(Role.DET) if phrase.category is Category.NP else None
    plain = article is not None and len(content(phrase)) == 1
    return (
        plain
        and article is not None
        and article.lemma in ("a", "each", "every")
        and bool(readings(phrase.lemma))
    )


def quantify(phrase: Phrase, s: Setting, body: Body, preposition: str) -> Box | None:
    """An amount as an argument: something that measures so much."""
    periodic = _period(phrase)
    found = amount(periodic or phrase, s)
    if found is None:
        return None
    if found.bare and not periodic and found.dimension in words("duration"):
        # Who stayed for two years stayed for one; what is due within 30 days is due within 45.
        loosened = {"for": ">=", "within": "<="}.get(preposition, "=")
        found = found._replace(bounds=(Bound(loosened, found.bounds[0].value),))
    term = s.text.fresh("amount")
    s.text.amounts[term] = phrase
    period = holding(Atom("every", "mark", (term,))) if periodic else holding()
    described = _describe(found, term, s)
    return conjoin(Box((term,), ()), described, period, body(term, s))


def attribute(phrase: Phrase, term: str, s: Setting, tense: str = "") -> Box | None:
    """An amount as a property: "a deposit of $64", "an 80 MB upload", "the fee is $5"."""
    found = amount(phrase, s)
    return _describe(found, term, s, tense) if found else None


def bounded_by(phrase: Phrase, term: str, s: Setting, tense: str) -> Box | None:
    """ "Is over 65", "is under $5": a preposition as a comparison."""
    row, target = keyed("comparators").get(phrase.lemma), phrase.child(Role.OBJ)
    if row and target and (box := degrees.age(target, term, s, tense, row["comparison"])):
        return box
    found = amount(target, s) if row and target else None
    if not row or found is None or not found.bare:
        return None
    bounds = (Bound(row["comparison"], found.bounds[0].value),)
    return _describe(
        found._replace(bounds=bounds), term, s, tense if tense in ("past", "future") else ""
    )


def on_scale(scale: str, found: Amount, s: Setting) -> None:
    """Amounts on one scale must share a dimension: dollars say nothing of euros."""
    if s.text.dimensions.setdefault(scale, found.dimension) != found.dimension:
        raise quantifying.Unquantifiable


def is_duration(phrase: Phrase) -> bool:
    found = amount(phrase)
    return found is not None and found.dimension in words("duration")


def portion(phrase: Phrase, meaning: Quantifier, s: Setting, body: Body, part: str = "") -> Box:
    """Part of one thing: "half of the cake", "10% of the price"."""
    determiner, article = phrase.child(Role.DET), phrase.child(Role.DOMAIN)
    whole = phrase.without(determiner)._replace(features=phrase.features - {Feature.PARTITIVE})
    if article:
        whole = swap(whole, article, article._replace(role=Role.DET))
    if meaning.force is Force.EVERY:
        return quantifying.quantify(
            whole, s, lambda t, inner: conjoin(opaque(phrase, inner, t), body(t, inner))
        )
    own = () if part else (s.text.fresh("part"),)
    (part,), dimension = own or (part,), s.text.survey.dimension
    bounds = meaning.bounds if meaning.force is Force.SHARE else ()

    def of(term: str, inner: Setting) -> Box:
        if bounds and dimension and dimension not in words("duration"):
            exact = [Bound("=", bounds[0].value)] if meaning.bare else bounds
            mine, its = Measure(dimension, (part,)), Measure(dimension, (term,))
            said = [c for bound in exact for c in proportion(mine, its, bound, inner)]
            return conjoin(Box(own, tuple(said)), body(part, inner))
        share = [
            c
            for bound in bounds
            for c in bounded([(1, Measure("share", (part, term)))], bound, inner)
        ]
        return conjoin(Box(own, (Atom("part", "role", (term, part)), *share)), body(part, inner))

    if meaning.force is Force.NO:
        return quantifying.quantify(
            whole, s, lambda t, inner: denied(inner, lambda under: conjoin(of(t, under)))
        )
    if meaning.force not in (Force.SHARE, Force.SOME, Force.ANY) or any(
        b.comparison[0] == "<" for b in bounds
    ):
        raise quantifying.Unquantifiable
    return quantifying.quantify(whole, s, of)


def hyphenated(adjective: Phrase) -> Phrase | None:
    """ "A 3-year-old child" as "3 years old", and "a 10-minute break" as "10 minutes"."""
    match = _HYPHENATED.fullmatch(adjective.head.text.lower())
    numeral = read_number(match[1].replace("-", " ")) if match else None
    if match is None or numeral is None or not readings(match[2]):
        return None
    count = Phrase(Category.QP, Role.DET, Word("", numeral, "CD"))
    extent = Phrase(Category.NP, Role.MEASURE, Word("", match[2], "NN"), (count,))
    return (
        Phrase(Category.AP, adjective.role, Word("", match[3], "JJ"), (extent,))
        if match[3]
        else extent
    )


def share(phrase: Phrase, term: str, s: Setting) -> Box | None:
    """ "A deposit of 10% of the price" is itself that part of it."""
    meaning = quantifier(phrase)
    whole = Feature.PARTITIVE in phrase.features and Feature.PLURAL not in phrase.features
    if meaning.force is not Force.SHARE or not whole or not s.text.survey.dimension:
        return None
    return portion(phrase, meaning, s, lambda *_: holding(), term)

"""Gradable adjectives and adverbs as measures on a scale (Kennedy 2007).

Where a problem compares on a scale, "tall" means above a threshold; elsewhere it is a predicate.
"""

from __future__ import annotations

from collections.abc import Callable

from natlog.grammar import Scale
from natlog.logic.formulas import (
    Box,
    Count,
    Measure,
    Terms,
    compare,
    conjoin,
    holding,
    is_name,
)
from natlog.monotonicity.quantifiers import Bound, Force, Quantifier, determiner_meaning, quantifier
from natlog.semantics import (
    adverbs,
    amounts,
    clauses,
    descriptions,
    measuring,
    quantifying,
    times,
)
from natlog.semantics.opaque import opaque
from natlog.semantics.phrases import (
    adding,
    content,
    is_clause,
    is_term,
    placeholder,
    surface_subject,
    swap,
    wording,
)
from natlog.semantics.setting import Body, Setting, stem
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

_DEGREE = (Role.DEG, Role.MEASURE, Role.THAN)

# A thing's measure, in the clause's circumstances or with one of them replaced.
Gauge = Callable[[str, Phrase | None], Measure]


def read(clause: Phrase, s: Setting) -> Box | None:
    """A standard of comparison that hangs on the clause belongs to its comparative."""
    than = clause.child(Role.THAN)
    if than is None:
        return None
    for child in clause.children:
        if child.category in (Category.AP, Category.ADVP) and _is_graded(child):
            return clauses.scope(swap(clause, child, adding(child, right=[than])).without(than), s)
    raise quantifying.Unquantifiable


def _is_graded(phrase: Phrase) -> bool:
    equative = any(child.lemma in words("equative") for child in phrase.every(Role.DEG))
    return equative or Feature.COMPARATIVE in phrase.features


def _gauge(
    scale: Scale, clause: Phrase | None, skipped: Phrase, s: Setting, tense: str, verb: str = ""
) -> Gauge:
    own = [
        child
        for child in content(skipped)
        if child.category is Category.PP and child.role is Role.MOD
    ]
    frame = clause.without(skipped) if clause else Phrase(Category.S, Role.ROOT, skipped.head)
    frame = adding(frame, right=own)

    def gauge(term: str, contrast: Phrase | None) -> Measure:
        where = contrasted(frame, contrast) if contrast else frame
        key, terms = measuring.circumstances(where, s)
        generic = scale.scale in words("magnitude") and s.text.survey.dimension
        measure = amounts.size(
            generic or scale.scale, term, s, tense, f" of {verb}{key}" if verb else key
        )
        return measuring.in_circumstances(measure, terms)

    return gauge


def contrasted(clause: Phrase, contrast: Phrase) -> Phrase:
    """The clause with its adjunct replaced by the parallel one: in June than *in January*."""
    for child in content(clause):
        parallel = (
            child.lemma == contrast.lemma
            if contrast.category is Category.PP
            else times.is_time(child)
        )
        if child.role is Role.MOD and parallel:
            return swap(clause, child, contrast._replace(role=Role.MOD))
    raise quantifying.Unquantifiable


def graded(
    adjective: Phrase, term: str, s: Setting, tense: str, among: str, clause: Phrase | None
) -> Box | None:
    """An adjective as a constraint on a measure. None if its degree does not matter."""
    scale = s.text.survey.scale(adjective.lemma)
    marked = adjective.child(Role.THAN) or adjective.child(Role.MEASURE)
    if not marked and (scale.scale not in s.text.survey.compared or scale.absolute):
        return None
    if any(
        c.role not in _DEGREE and c.category is not Category.PP and not _is_emphasis(c, s)
        for c in content(adjective)
    ):
        return None
    gauge = _gauge(scale, clause, adjective, s, tense)
    return _degree(adjective, scale, term, gauge, s, among)


def manner(clause: Phrase, adverb: Phrase, s: Setting) -> Box | None:
    """An adverb as the subject's measure in doing this: how fast Bo runs."""
    scale, subject = s.text.survey.scale(adverb.lemma), surface_subject(clause)
    if scale.scale not in s.text.survey.compared or subject is None or not is_term(subject):
        return None
    gauge = _gauge(scale, clause, adverb, s, s.tense, clause.lemma)
    box = _degree(adverb, scale, subject.lemma, gauge, s, "")
    than = adverb.child(Role.THAN)
    rival = than.child(Role.OBJ) if than else None
    if (
        box
        and rival
        and s.informs
        and s.asserted
        and not times.is_time(rival)
        and rival.category is Category.NP
        and quantifier(rival).force is Force.DEFINITE
    ):
        # Who is outrun runs too.
        theirs = swap(clause.without(adverb), subject, rival._replace(role=subject.role))
        return conjoin(box, clauses.scope(theirs, s))
    return box


def _is_emphasis(child: Phrase, s: Setting) -> bool:
    return child.lemma in words("margin") or adverbs.kind_of(child, s) == "intensifier"


def _degree(
    phrase: Phrase, scale: Scale, term: str, gauge: Gauge, s: Setting, among: str
) -> Box | None:
    than, extent = phrase.child(Role.THAN), phrase.child(Role.MEASURE)
    own = gauge(term, None)
    if than is not None:
        return _comparison(phrase, scale, term, gauge, s)
    if _is_graded(phrase) or Feature.SUPERLATIVE in phrase.features:
        return None
    if extent is not None:
        found = amounts.amount(extent, s, any_unit=True)
        if found is None or found.rest or phrase.child(Role.DEG):
            return None
        return amounts.limits(_against(scale, found, own, term, s), found, s)
    emphasis = [child for child in content(phrase) if child.category is not Category.PP]
    if not all(adverbs.kind_of(child, s) == "intensifier" for child in emphasis):
        return None
    level = scale.sign * min(3, scale.strength + bool(emphasis))
    return holding(
        compare([(scale.sign, own), (-scale.sign, _threshold(own, level, among, s))], ">")
    )


def _against(scale: Scale, found: amounts.Amount, own: Measure, term: str, s: Setting) -> Terms:
    """The measure that an amount is a value of: "larger than 50 MB" is about megabytes."""
    if scale.dimension:
        amounts.on_scale(scale.scale, found, s)
        return [(1, own)]
    return [(1, Measure(found.dimension, (term,)))]


def _threshold(own: Measure, level: int, among: str, s: Setting) -> Measure:
    """What counts as tall, very tall or short, for a comparison class."""
    name = own.name.removesuffix(" (past)").removesuffix(" (future)") + (
        f" for {among}" if among else ""
    )
    steps = [-3, -2, -1, 1, 2, 3]
    marks = {
        step: Measure(f"{'very ' * (abs(step) - 1)}{'high' if step > 0 else 'low'} {name}")
        for step in steps
    }
    order = [
        compare([(1, marks[b]), (-1, marks[a])], ">=")
        for a, b in zip(steps, steps[1:], strict=False)
    ]
    s.text.presuppose(holding(*order), f"the standards of {name} are in order")
    return marks[level]


def _comparison(phrase: Phrase, scale: Scale, term: str, gauge: Gauge, s: Setting) -> Box | None:
    than = phrase.child(Role.THAN)
    standard = than.child(Role.OBJ) if than else None
    if standard is None:
        return None
    degrees = {child.lemma for child in phrase.every(Role.DEG)}
    sign = -scale.sign if "less" in degrees else scale.sign
    if not s.informs and any(_is_emphasis(child, s) for child in content(phrase)):
        return None
    own = gauge(term, None)
    if (found := _standard_amount(standard, scale, s)) is not None:
        if not found.bare or found.rest or phrase.child(Role.MEASURE):
            return None
        relation = (">" if sign > 0 else "<") + ("=" if degrees & words("equative") else "")
        bound = found._replace(bounds=(Bound(relation, found.bounds[0].value),))
        return amounts.limits(_against(scale, found, own, term, s), bound, s)

    def versus(other: Measure, inner: Setting) -> Box:
        return related(own, other, sign, phrase, degrees, inner, scale.scale)

    if standard.category is Category.PP or times.is_time(standard):
        return versus(gauge(term, standard), s)
    if is_clause(standard):
        return _clausal(standard, phrase, gauge, versus, s)
    others = next((c for c in standard.children if c.lemma in words("besides")), None)
    if others and quantifier(standard).force in (Force.EVERY, Force.ANY):
        # "Than every other member": than every member but this one.
        but = Phrase(
            Category.PP, Role.MOD, Word("", "other than", "IN"), (), (placeholder(term, Role.OBJ),)
        )
        standard = adding(standard.without(others), right=[but])
    return over_standard(standard, s, lambda other, inner: versus(gauge(other, None), inner))


def _standard_amount(standard: Phrase, scale: Scale, s: Setting) -> amounts.Amount | None:
    """ "Than six feet", "than 18", and a unit that the lexicon lacks; but not "than two boys"."""
    lexicon = s.text.lexicon
    thing = any(
        lexicon.is_a(standard.lemma, kind) for kind in ("person", "animal", "artifact", "place")
    )
    return amounts.amount(
        _in_years(standard) if scale.scale == "age" else standard, s, any_unit=not thing
    )


def _in_years(phrase: Phrase) -> Phrase:
    """An age needs no unit."""
    return phrase if phrase.head.text else phrase._replace(head=phrase.head._replace(lemma="year"))


def age(phrase: Phrase, term: str, s: Setting, tense: str, comparison: str = "") -> Box | None:
    """ "Is 78", "over 65", "under 18 years of age"."""
    rest = [
        child
        for child in phrase.right
        if child.lemma == "of" and wording(child).lower() == "of age"
    ]
    found = amounts.amount(_in_years(phrase.without(*rest)), s)
    if (
        found is None
        or found.rest
        or (phrase.head.text and not rest)
        or (comparison and not found.bare)
    ):
        return None
    noun = s.text.nouns.get(term) or stem(term)
    animate = (
        is_name(term) or term in words("personal pronoun") or s.text.lexicon.is_a(noun, "person")
    )
    if not (rest or animate):
        return None
    if comparison:
        found = found._replace(bounds=(Bound(comparison, found.bounds[0].value),))
    return amounts.limits([(1, amounts.size("age", term, s, tense))], found, s)


def _clausal(
    standard: Phrase,
    phrase: Phrase,
    gauge: Gauge,
    versus: Callable[[Measure, Setting], Box],
    s: Setting,
) -> Box | None:
    """ "Than Bo is", "than Bo runs", "than the table is long"."""
    subject, predicate = standard.child(Role.SUBJ), standard.child(Role.PRED)
    if subject is None or standard.child(Role.NEG) or standard.child(Role.MODAL):
        return None
    if (
        predicate is not None
        and predicate.category is Category.AP
        and predicate.lemma != phrase.lemma
    ):
        scale = s.text.survey.scale(predicate.lemma)
        gauge = _gauge(scale, None, predicate, s, s.tense)
    elif Feature.ELIDED not in standard.features and standard.lemma not in ("be", "do"):
        rest = standard.without(*(c for c in standard.children if c.lemma == phrase.lemma))
        if any(not is_term(c) and c is not subject for c in content(rest)):
            return None
        gauge = _gauge(
            s.text.survey.scale(phrase.lemma),
            rest,
            phrase._replace(left=(), right=()),
            s,
            s.tense,
            rest.lemma,
        )
    elif len(content(standard.without(predicate))) > 1 or (Feature.PAST in standard.features) != (
        s.tense == "past"
    ):
        return None
    return over_standard(subject, s, lambda other, inner: versus(gauge(other, None), inner))


def over_standard(standard: Phrase, s: Setting, body: Body) -> Box:
    """After "than", "any" is "every" and "or" is "and"."""
    if standard.category is Category.COORD and standard.lemma == "or" and s.polarity > 0:
        standard = standard._replace(head=standard.head._replace(lemma="and"))
    force = quantifier(standard).force if standard.category is Category.NP else None
    generic = force is Force.SOME and standard.child(Role.DET) is None
    meaning = (
        Quantifier(Force.GENERIC if generic else Force.EVERY)
        if force is Force.ANY or generic
        else None
    )
    return quantifying.quantify(standard, s, body, meaning=meaning)


def related(
    own: Measure | Count,
    other: Measure | Count,
    sign: int,
    phrase: Phrase,
    degrees: set[str],
    s: Setting,
    scale: str = "",
) -> Box:
    """The constraint between two measures that a comparative or equative states."""
    extent = phrase.child(Role.MEASURE)
    equative = bool(degrees & words("equative"))
    difference: Terms = [(sign, own), (-sign, other)]
    if extent is None:
        exact = equative and degrees & words("exactness")
        unknown = (
            degrees - words("equative") - words("exactness") - words("comparison") - words("margin")
        )
        if unknown:
            raise quantifying.Unquantifiable
        return holding(compare(difference, "=" if exact else ">=" if equative else ">"))
    if found := amounts.amount(extent, s, any_unit=bool(scale) and extent.lemma != "time"):
        if equative or found.rest or found.dimension == "percent":
            raise quantifying.Unquantifiable
        amounts.on_scale(scale, found, s)
        return conjoin(holding(compare(difference, ">")), amounts.limits(difference, found, s))
    numeral = extent if extent.category is Category.QP else extent.child(Role.DET) or extent
    bounds = determiner_meaning(numeral).bounds
    multiple = equative or extent.lemma == "time"
    if len(bounds) != 1 or (not multiple and scale) or (multiple and sign < 0):
        raise quantifying.Unquantifiable
    bound = Bound("=", bounds[0].value) if not numeral.children else bounds[0]
    if not multiple:
        return holding(compare(difference, ">"), *amounts.bounded(difference, bound, s))
    ratio = [
        compare([(c.terms[0][0], own), (-c.constant, other)], c.sign)
        for c in amounts.bounded([(1, own)], bound, s)
    ]
    order = (
        ">"
        if bound.value > 1 and bound.comparison[0] != "<"
        else "<"
        if bound.value < 1 and bound.comparison[0] != ">"
        else ""
    )
    return holding(*ratio, *([compare(difference, order)] if order else []))


def compared_noun(phrase: Phrase, term: str, s: Setting, tense: str) -> Box:
    """ "A taller man than Bo" is taller than Bo; "a better cook than Bo" is only better
    as a cook.
    """
    than = phrase.child(Role.THAN)
    adjective = next((child for child in phrase.left if _is_graded(child)), None)
    if than is None or adjective is None:
        return opaque(phrase, s, term)
    noun = descriptions.describe(phrase.without(than, adjective), term, s, tense)
    scale = s.text.survey.scale(adjective.lemma)
    if not scale.dimension and (
        scale.relative or descriptions.kind_of(adjective, s) == "subsective"
    ):
        scale = scale._replace(scale=f"{scale.scale} as {phrase.lemma}")
    whole = adding(adjective, right=[than])
    box = _comparison(whole, scale, term, _gauge(scale, None, whole, s, tense), s)
    return conjoin(noun, box or opaque(phrase, s, term))

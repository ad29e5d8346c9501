"""Gradable adjectives and adverbs as measures on a scale (Kennedy 2007), and comparisons of counts.

Where a problem compares on a scale, "tall" means above a threshold; elsewhere it is a plain predicate.
"""

from __future__ import annotations

from collections.abc import Callable

from natlog.grammar import Scale
from natlog.logic.formulas import (
    Box,
    Count,
    Either,
    Measure,
    Terms,
    compare,
    conjoin,
    holding,
    is_name,
    same,
)
from natlog.monotonicity.quantifiers import Bound, Force, Quantifier, determiner_meaning, quantifier
from natlog.semantics import adverbs, amounts, clauses, descriptions, quantifying, times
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
from natlog.syntax.tree import Category, Feature, Phrase, Role

_DEGREE = (Role.DEG, Role.MEASURE, Role.THAN)

# A thing's measure, in the clause's circumstances or with one of them replaced.
Gauge = Callable[[str, Phrase | None], Measure]


def is_superlative(phrase: Phrase) -> bool:
    return phrase.category is Category.AP and Feature.SUPERLATIVE in phrase.features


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
        where = _contrasted(frame, contrast) if contrast else frame
        key, terms = amounts.circumstances(where, s)
        generic = scale.scale in words("magnitude") and s.text.survey.dimension
        measure = amounts.size(
            generic or scale.scale, term, s, tense, f" of {verb}{key}" if verb else key
        )
        return amounts.in_circumstances(measure, terms)

    return gauge


def _contrasted(clause: Phrase, contrast: Phrase) -> Phrase:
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
    if box and rival and s.informs and s.asserted and not times.is_time(rival):
        if rival.category is Category.NP and quantifier(rival).force is Force.DEFINITE:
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
        return _related(own, other, sign, phrase, degrees, inner, scale.scale)

    if standard.category is Category.PP or times.is_time(standard):
        return versus(gauge(term, standard), s)
    if is_clause(standard):
        return _clausal(standard, phrase, gauge, versus, s)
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


def _related(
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


def superlative(phrase: Phrase, term: str, s: Setting, tense: str) -> Box:
    """ "The tallest boy": a boy taller than every other."""
    adjective = next(child for child in phrase.children if is_superlative(child))
    noun = phrase.without(adjective)
    degrees = {child.lemma for child in content(adjective)}
    ranked = any(descriptions.kind_of(child, s) == "ordinal" for child in noun.left)
    if degrees - {"most", "least"} or ranked or Feature.PLURAL in phrase.features:
        return conjoin(descriptions.describe(noun, term, s, tense), opaque(phrase, s, term))
    scale = s.text.survey.scale(adjective.lemma)
    sign = -scale.sign if "least" in degrees else scale.sign
    other = s.text.fresh(phrase.lemma)
    with s.text.scope():
        rival = descriptions.describe(noun, other, s.under(-1), tense)
    own, theirs = (amounts.size(scale.scale, t, s, tense) for t in (term, other))
    ahead = Either(
        (holding(same(other, term)), holding(compare([(sign, own), (-sign, theirs)], ">")))
    )
    own_kind = conjoin(
        descriptions.describe(noun, term, s, tense), descriptions.achievement(noun, term, s)
    )
    return conjoin(own_kind, quantifying.for_all(other, rival, holding(ahead)))


def compared_noun(phrase: Phrase, term: str, s: Setting, tense: str) -> Box:
    """ "A taller man than Bo" is taller than Bo; "a better cook than Bo" is only better as a cook."""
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


def count_comparison(clause: Phrase, phrase: Phrase, s: Setting) -> Box | None:
    """ "More owls than Bo saw", "twice as many owls as crows"."""
    determiner = phrase.child(Role.DET) if phrase.category is Category.NP else None
    meaning = determiner_meaning(determiner) if determiner else None
    if (
        not determiner
        or not meaning
        or meaning.force not in (Force.MORE, Force.FEWER, Force.AS_MANY)
    ):
        return None
    than = phrase.child(Role.THAN) or clause.child(Role.THAN)
    standard = than.child(Role.OBJ) if than else None
    if standard is None or meaning.negated or (meaning.bounds and not s.informs):
        raise quantifying.Unquantifiable
    noun = phrase.without(than, determiner, phrase.child(Role.MEASURE))
    frame = clause.replacing(phrase, noun).without(than)
    own = _count(frame, noun, noun, s)
    sign = -1 if meaning.force is Force.FEWER else 1
    degrees = {"as"} if meaning.force is Force.AS_MANY else set()

    def versus(other: Phrase, counted: Phrase, place: Phrase, inner: Setting) -> Box:
        return _related(own, _count(other, place, counted, inner), sign, phrase, degrees, inner)

    subject = surface_subject(frame)
    if is_clause(standard) and Feature.ELIDED not in standard.features:
        place = standard.child(phrase.role) or noun._replace()
        whole = standard if standard.child(phrase.role) else adding(standard, right=[place])
        return versus(whole, noun, place, s)
    if is_clause(standard):
        if len(content(standard)) != 1:
            raise quantifying.Unquantifiable
        standard = content(standard)[0]
    elif standard.category is Category.PP or times.is_time(standard):
        return versus(_contrasted(frame, standard), noun, noun, s)
    elif quantifier(standard).force is Force.SOME and standard.child(Role.DET) is None:
        return versus(frame, standard, noun, s)
    if subject is not None and subject is not noun and _is_among_counted(standard, noun, s):
        # "Read more books than this novel": that one, and others.
        extra = holding(compare([(1, own)], ">=", 2))
        if meaning.force is Force.MORE and phrase.child(Role.MEASURE) is None:
            return conjoin(
                extra, clauses.scope(frame.replacing(noun, standard._replace(role=noun.role)), s)
            )
    if subject is None or subject is noun:
        raise quantifying.Unquantifiable
    s.text.assume("the comparison is between subjects")
    return over_standard(
        standard,
        s,
        lambda t, inner: versus(
            swap(frame, subject, placeholder(t, subject.role)), noun, noun, inner
        ),
    )


def _is_among_counted(standard: Phrase, noun: Phrase, s: Setting) -> bool:
    """Whether the standard is one of the things counted, and no rival to the subject."""
    if standard.category is not Category.NP or quantifier(standard).force is not Force.DEFINITE:
        return False
    lexicon = s.text.lexicon
    return lexicon.is_a(standard.lemma, noun.lemma) and not lexicon.is_a(standard.lemma, "person")


def _count(clause: Phrase, place: Phrase, noun: Phrase, s: Setting) -> Count:
    variable, inner = s.text.fresh(noun.lemma), s.under(0)
    with s.text.scope():
        if Feature.EXISTENTIAL in clause.features:
            codas = [child for child in content(clause) if child is not place]
            return Count(
                variable, descriptions.describe(adding(noun, right=codas), variable, inner)
            )
        body = clauses.rest_of(clause, place)(variable, inner)
        return Count(variable, conjoin(descriptions.describe(noun, variable, inner), body))


def superlative_noun(adjective: Phrase) -> Phrase | None:
    """ "The oldest of the sisters" is "the oldest sister"."""
    among = next((c.child(Role.OBJ) for c in adjective.right if c.lemma in ("of", "among")), None)
    if (
        not is_superlative(adjective)
        or among is None
        or among.category is not Category.NP
        or len(adjective.right) > 1
    ):
        return None
    if Feature.PLURAL not in among.features or Feature.PRONOUN in among.features:
        return None
    plain = adjective._replace(role=Role.MOD, left=tuple(adjective.every(Role.DEG)), right=())
    noun = among.without(among.child(Role.NUM), among.child(Role.DOMAIN))
    return adding(noun, [plain])._replace(
        role=adjective.role, features=among.features - {Feature.PLURAL, Feature.PARTITIVE}
    )

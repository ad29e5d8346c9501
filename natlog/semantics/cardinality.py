"""Comparisons of how many: "more owls than crows"."""

from __future__ import annotations

from natlog.logic.formulas import (
    Box,
    Count,
    compare,
    conjoin,
    holding,
)
from natlog.monotonicity.quantifiers import Force, determiner_meaning, quantifier
from natlog.semantics import (
    clauses,
    degrees,
    descriptions,
    quantifying,
    times,
)
from natlog.semantics.phrases import (
    adding,
    content,
    is_clause,
    placeholder,
    surface_subject,
    swap,
)
from natlog.semantics.setting import Setting
from natlog.syntax.tree import Category, Feature, Phrase, Role


def count_comparison(clause: Phrase, phrase: Phrase, s: Setting) -> Box | None:
    box = _comparison(clause, phrase, s)
    determiner = phrase.child(Role.DET)
    if box is None or not (determiner and determiner.lemma == "more" and s.informs and s.asserted):
        return box
    # Who saw more owls than another saw some.
    some = determiner._replace(head=determiner.head._replace(lemma="some"), left=())
    noun = swap(phrase, determiner, some).without(
        phrase.child(Role.THAN), phrase.child(Role.MEASURE)
    )
    return conjoin(
        box, clauses.scope(clause.replacing(phrase, noun).without(clause.child(Role.THAN)), s)
    )


def _comparison(clause: Phrase, phrase: Phrase, s: Setting) -> Box | None:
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
    comparison = {"as"} if meaning.force is Force.AS_MANY else set()

    def versus(other: Phrase, counted: Phrase, place: Phrase, inner: Setting) -> Box:
        return degrees.related(
            own, _count(other, place, counted, inner), sign, phrase, comparison, inner
        )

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
        return versus(degrees.contrasted(frame, standard), noun, noun, s)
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
    return degrees.over_standard(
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

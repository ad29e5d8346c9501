"""Clauses that state a measure: weighs, costs, was 7% in May, rose to 9%."""

from natlog.logic.formulas import (
    Atom,
    Box,
    Measure,
    conjoin,
    holding,
)
from natlog.monotonicity.quantifiers import Bound
from natlog.semantics import amounts, events, predication, times
from natlog.semantics.opaque import keyed_by
from natlog.semantics.phrases import content, is_term, surface_subject
from natlog.semantics.setting import Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role
from natlog.tables import keyed


def circumstances(
    clause: Phrase, s: Setting, *ignored: Phrase | None
) -> tuple[str, tuple[str, ...]]:
    """A key for everything in the clause but its subject, so that one measure is not another."""
    rest = list(content(clause.without(surface_subject(clause), *ignored)))
    keys = sorted(
        keyed_by(c.child(Role.OBJ) or c if times.is_time(c.child(Role.OBJ) or c) else c, s)
        for c in rest
        if not amounts.is_rate(c)
    )
    rates = sorted(f" per {(c.child(Role.OBJ) or c).lemma}" for c in rest if amounts.is_rate(c))
    return "".join(rates) + "".join(f" {key}" for key, _ in keys), tuple(
        t for _, terms in keys for t in terms
    )


def in_circumstances(measure: Measure, terms: tuple[str, ...]) -> Measure:
    return measure._replace(arguments=measure.arguments + terms)


def circumstantial(clause: Phrase, phrase: Phrase, term: str, s: Setting) -> Box:
    """ "The rate was 7% in May"."""
    found = amounts.amount(phrase, s)
    assert found is not None
    key, terms = circumstances(clause._replace(right=clause.right + found.rest), s)
    measure = amounts.size(found.dimension, term, s, predication.state_tense(s), key)
    return amounts.limits([(1, in_circumstances(measure, terms))], found, s)


def measured(clause: Phrase, phrase: Phrase, s: Setting) -> Box | None:
    """A verb that states a measure: weighs, costs, lasts, exceeds."""
    row = keyed("measure_verbs").get(clause.lemma)
    subject = surface_subject(clause)
    if row is None or subject is None or not is_term(subject) or phrase is subject:
        return None
    found = amounts.amount(phrase, s)
    if found is None or clause.category is not Category.S or Feature.PASSIVE in clause.features:
        return None
    if row["scale"] == "duration" and found.dimension not in words("duration"):
        return None
    if clause.lemma == "take" and not _is_process(subject.lemma, s):
        return None
    if row["comparison"]:
        if not found.bare:
            return None
        found = found._replace(bounds=(Bound(row["comparison"], found.bounds[0].value),))
    key, terms = circumstances(clause._replace(right=clause.right + found.rest), s, phrase)
    tense = events.event_tense(clause._replace(features=frozenset()), s)
    if row["scale"] == "duration" and not key:
        return times.lasting(subject.lemma, found, s)
    measure = amounts.size(row["scale"] or found.dimension, subject.lemma, s, tense, key)
    unit = Atom(found.dimension, "unit", (subject.lemma,))
    if row["scale"]:
        s.text.dimensions.setdefault(row["scale"], found.dimension)
        if s.text.dimensions[row["scale"]] != found.dimension:
            measure = measure._replace(name=f"{measure.name} in {found.dimension}")
    box = amounts.limits([(1, in_circumstances(measure, terms))], found, s)
    return conjoin(box, holding(unit)) if s.informs else box


def change(clause: Phrase, s: Setting) -> Box:
    """ "Rose from 2% in May to 3% in June" says what the level was at each time."""
    subject = clause.child(Role.SUBJ)
    if (
        clause.lemma not in words("change")
        or not s.informs
        or subject is None
        or not is_term(subject)
    ):
        return holding()
    levels = []
    for end, when in zip(clause.right, clause.right[1:], strict=False):
        level = end.child(Role.OBJ) if end.lemma in ("from", "to") else None
        if level and level.lemma in s.text.amounts and times.is_time(when.child(Role.OBJ) or when):
            then = Phrase(Category.S, Role.ROOT, clause.head, (subject,), (when,))
            levels.append(circumstantial(then, s.text.amounts[level.lemma], subject.lemma, s))
    return conjoin(*levels)


def _is_process(term: str, s: Setting) -> bool:
    """A journey that takes an hour lasts an hour; a driver who does, does not."""
    noun, lexicon = s.text.nouns.get(term, ""), s.text.lexicon
    return bool(noun) and not any(
        lexicon.is_a(noun, kind) for kind in ("person", "group", "animal")
    )

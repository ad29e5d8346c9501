"""Subordinate clauses that join whole propositions: conditions, causes and concessions."""

from natlog.logic.formulas import TRUE, Box, Rule, conjoin, holding, negate
from natlog.monotonicity.quantifiers import Force, Quantifier, quantifier
from natlog.semantics import clauses, paraphrases, quantifying
from natlog.semantics.opaque import keyed_by, opaque
from natlog.semantics.phrases import (
    ARGUMENTS,
    adding,
    content,
    first_conjunct,
    is_clause,
    is_term,
    surface_subject,
    with_subject,
)
from natlog.semantics.setting import Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role

_CONDITIONS = ("condition", "negative-condition", "necessary-condition")


def read(clause: Phrase, s: Setting) -> Box | None:
    """The clause, if one of its adjuncts is a connective."""
    for child in clause.children:
        if child.category is not Category.PP or child.role is not Role.MOD:
            continue
        inner = child.child(Role.OBJ)
        if inner is None:
            continue
        if not is_clause(inner):
            # "Did not stop, despite the warning": the negation does not reach the adjunct.
            entry = s.text.grammar.preposition(child.lemma)
            if (
                entry
                and entry.kind in ("cause", "concession")
                and s.polarity > 0
                and _is_negative(clause)
            ):
                return conjoin(clauses.read_clause(clause.without(child), s), opaque(clause, s))
            continue
        kind = _kind(clause, child, inner, s)
        if kind in _CONDITIONS:
            return _conditional(clause, child, inner, kind, s)
        if kind in ("cause", "concession", "unconditional") and s.polarity > 0:
            return _aside(clause, child, inner, s)
    return None


def _kind(clause: Phrase, adjunct: Phrase, inner: Phrase, s: Setting) -> str:
    entry = s.text.grammar.preposition(adjunct.lemma)
    kind = entry.kind if entry else ""
    features = first_conjunct(inner).features
    # "When it rains, the road floods" and "once you pay, ..." state conditions, not times.
    if (
        adjunct.lemma in words("conditional in the present")
        and Feature.PRESENT in features
        and (Feature.PROGRESSIVE not in features or not s.text.same_scene)
    ):
        kind = "condition"
    others = [child for child in content(adjunct) if child is not inner]
    if kind == "condition" and others:
        lemmas = {child.lemma for child in others}
        if lemmas <= words("exclusive"):
            return "necessary-condition"
        return "unconditional" if lemmas == {"even"} else "unread"
    focus = clause.child(Role.FOCUS)
    if kind == "condition" and focus and focus.lemma in words("exclusive"):
        return "necessary-condition"
    return kind


def _conditional(clause: Phrase, adjunct: Phrase, condition: Phrase, kind: str, s: Setting) -> Box:
    subject = surface_subject(clause)
    if subject and not is_term(subject) and _binds(subject, condition):
        return _bound_subject(clause, subject, s)
    if subject and is_term(subject):
        condition = with_subject(condition, subject)
    elif surface_subject(condition) is None and condition.category is Category.S and subject:
        if quantifier(subject, clause).force is not Force.DEFINITE:
            return _bound_subject(clause, subject, s)
        condition = with_subject(condition, subject)
    main = clause.without(
        adjunct, *(c for c in clause.left if c.lemma == "then" and not c.children)
    )
    if kind == "necessary-condition":
        main = main.without(*(c for c in main.every(Role.FOCUS) if c.lemma in words("exclusive")))
    if (
        any(m.lemma == "would" for m in main.every(Role.MODAL))
        and Feature.PRESENT not in condition.features
    ):
        raise quantifying.Unquantifiable  # a counterfactual is no material conditional
    supposed = s.under(-1)._replace(general="general", modal=False)
    required = s.under(1)._replace(
        general="timeless", modal=False, licensed=kind != "necessary-condition"
    )
    with s.text.scope():
        if kind == "necessary-condition":
            antecedent = clauses.read_clause(main, s.under(-1))
            consequent = clauses.read_clause(condition, required)
        elif kind == "negative-condition":
            antecedent = negate(clauses.read_clause(condition, required))
            consequent = clauses.read_clause(main, s.under(1).given(condition))
        else:
            antecedent = clauses.read_clause(condition, supposed)
            consequent = clauses.read_clause(main, s.under(1).given(condition))
    if (
        s.asserted
        and kind == "condition"
        and s.text.is_ground(antecedent)
        and not s.text.hypothesis
    ):
        s.text.last_condition = condition
    if s.asserted:
        s.text.conditions.append(antecedent)
    return holding(Rule(antecedent, consequent))


def _binds(subject: Phrase, condition: Phrase) -> bool:
    if Feature.PRONOUN in subject.features:
        return False
    return bool(subject.referent) and any(p.referent == subject.referent for p in condition.walk())


def _bound_subject(clause: Phrase, subject: Phrase, s: Setting) -> Box:
    """ "No guest may enter unless they pay" is about each guest: who does not pay may not enter."""
    meaning = quantifier(subject, clause)
    if meaning.force is Force.NO:
        clause = adding(clause, [paraphrases.NOT])
    if meaning.force in (Force.NO, Force.SOME, Force.ANY) and s.tense != "past":
        meaning = Quantifier(Force.EVERY)
    elif meaning.force is Force.NO:
        raise quantifying.Unquantifiable
    return quantifying.quantify(subject, s, clauses.rest_of(clause, subject), clause, meaning)


def _aside(clause: Phrase, adjunct: Phrase, inner: Phrase, s: Setting) -> Box:
    """ "A because B" and "A although B" assert both, and a link between these very words."""
    main = clause.without(adjunct)
    box = clauses.read_clause(main, s)
    if main.child(Role.NEG) and any(child is adjunct for child in clause.right):
        s.text.assume(f"the negation does not extend over “{adjunct.lemma}”")
    key, terms = keyed_by(clause, s)
    entry = s.text.grammar.preposition(adjunct.lemma)
    fact = TRUE
    subject = surface_subject(main)
    whole = surface_subject(inner) is not None or inner.category is Category.COORD
    if not whole and subject and (is_term(subject) or quantifier(subject).force is Force.DEFINITE):
        inner, whole = with_subject(inner, subject), True
    if entry and entry.complement == "+" and whole and not _is_denied(clause, adjunct):
        fact = clauses.read_clause(inner, s._replace(modal=False))
    return conjoin(box, fact, holding(s.atom(key, "opaque", *terms, tense="")))


def _is_denied(clause: Phrase, adjunct: Phrase) -> bool:
    """ "Not because it rained" leaves open whether it did."""
    return adjunct.child(Role.NEG) is not None


def _is_negative(clause: Phrase) -> bool:
    arguments = (child for child in clause.children if child.role in ARGUMENTS)
    return clause.child(Role.NEG) is not None or any(
        quantifier(a).force is Force.NO for a in arguments
    )

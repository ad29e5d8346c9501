"""Adjectives as predicates."""

from collections.abc import Callable

from natlog.logic.formulas import TRUE, Atom, Box, conjoin, holding
from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.quantities.units import unit
from natlog.semantics import (
    adverbs,
    amounts,
    degrees,
    descriptions,
    generics,
    predication,
    quantifying,
    times,
)
from natlog.semantics.opaque import opaque
from natlog.semantics.phrases import (
    adding,
    content,
    coordinate,
    denied,
    is_clause,
    placeholder,
    swap,
)
from natlog.semantics.setting import Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word


def predicate_of(phrase: Phrase) -> str:
    """A participle keeps its form: a stolen car does not steal."""
    return phrase.head.text.lower() if phrase.head.tag in ("VBN", "VBG", "VBD") else phrase.lemma


def comparison_class(adjective: Phrase, noun: str, s: Setting) -> str:
    """The noun that a relative adjective is judged by: a small elephant is no small animal."""
    if s.text.same_scene or noun in words("default class"):
        return ""
    scale = s.text.grammar.scale(adjective.lemma)
    relative = scale.relative if scale else descriptions.kind_of(adjective, s) == "subsective"
    if relative and noun:
        s.text.relative.add(predicate_of(adjective))
    return noun if relative else ""


def quality(
    adjective: Phrase, term: str, s: Setting, tense: str, noun: str, clause: Phrase | None = None
) -> Box:
    """What an adjective phrase says of a term. `clause` holds its circumstances, if any."""
    if descriptions.is_unreadable(adjective):
        return _opaque(adjective, term, s, tense, clause)
    if negation := adjective.child(Role.NEG):
        plain = adjective.without(negation)
        return denied(s, lambda inner: quality(plain, term, inner, tense, noun, clause))
    if box := amounts.attribute(adjective, term, s) if clause is None else None:
        return box
    among = comparison_class(adjective, noun, s)
    if judge := _class_phrase(adjective, adjective, s):
        among, adjective = (judge.child(Role.OBJ) or judge).lemma, adjective.without(judge)
    dependents = content(adjective)
    if box := degrees.graded(adjective, term, s, tense, among, clause):
        return box
    if adjective.features & {Feature.COMPARATIVE, Feature.SUPERLATIVE}:
        return _opaque(adjective, term, s, tense, clause)
    if any(child.lemma in words("past state") for child in dependents):
        return _opaque(adjective, term, s, tense, clause)  # once famous, perhaps no longer
    kinds = {id(child): adverbs.kind_of(child, s) for child in dependents}
    strong = [child for child in dependents if kinds[id(child)] == "intensifier"]
    idle = [child for child in dependents if kinds[id(child)] == "redundant"]
    others = content(adjective.without(*strong, *idle))
    if any(
        child.role is not Role.MOD or kinds[id(child)] or child.category is Category.NP
        for child in others
    ):
        return _opaque(adjective, term, s, tense, clause)
    word = predicate_of(adjective)
    box = holding(s.atom(word, "a", term, tense=tense, among=among))
    if strong:
        box = conjoin(
            box, holding(s.atom(f"very {word}", "opaque", term, tense=tense, among=among))
        )
    if not others and clause is None:
        return box
    if s.text.grammar.scale(adjective.lemma) and any(c.category is Category.PP for c in others):
        box = TRUE  # who is good at chess need not be good
    if s.tense == "present" and any(
        limits_a_rule(c, s) for c in (*others, *(content(clause) if clause else ()))
    ):
        box = TRUE  # nor is a museum free because it is free on Sundays
    frame = clause or _frame(term)

    def state(rest: Phrase, inner: Setting) -> Box:
        return predication.state(
            rest, inner, lambda e: holding(Atom(word, "is-a", (e,), among=among))
        )

    return conjoin(
        box,
        _with_arguments(
            frame,
            others,
            s,
            state,
            s.text.grammar.scale(adjective.lemma) is not None or word in words("aversion"),
        ),
    )


def _frame(term: str) -> Phrase:
    return Phrase(Category.S, Role.ROOT, Word("", "be", "VB"), (placeholder(term, Role.SUBJ),))


def _with_arguments(
    frame: Phrase,
    pending: list[Phrase],
    s: Setting,
    finish: Callable[[Phrase, Setting], Box],
    graded: bool,
) -> Box:
    """Quantify over the objects of the adjective's prepositions, as a verb's would be."""
    if not pending:
        return finish(frame, s)
    first, *rest = pending
    if first.category is Category.COORD and len(content(first)) == len(first.every(Role.CONJ)):
        return coordinate(
            first,
            s,
            lambda c, inner: _with_arguments(
                frame, [c._replace(role=Role.MOD), *rest], inner, finish, graded
            ),
        )
    target = first.child(Role.OBJ) if first.category is Category.PP else None
    if target is None or is_clause(target) or times.is_time(target):
        return _with_arguments(adding(frame, right=[first]), rest, s, finish, graded)

    def body(term: str, inner: Setting) -> Box:
        filled = swap(first, target, placeholder(term, Role.OBJ))
        return _with_arguments(adding(frame, right=[filled]), rest, inner, finish, graded)

    bare = (
        target.category is Category.NP
        and not target.child(Role.DET)
        and quantifier(target).force is Force.SOME
    )
    if bare and graded:
        return generics.kind(target, s, body)
    return quantifying.quantify(target, s, body, preposition=first.lemma)


def _opaque(adjective: Phrase, term: str, s: Setting, tense: str, clause: Phrase | None) -> Box:
    if clause is not None:
        return predication.state(clause, s, lambda e: opaque(adjective, s, e))
    (atom,) = opaque(adjective, s, term).conditions
    assert isinstance(atom, Atom)
    return holding(atom._replace(tense=tense))


def _class_phrase(holder: Phrase, adjective: Phrase, s: Setting) -> Phrase | None:
    """The "for a jockey" of "tall for a jockey"."""
    for child in holder.right:
        noun = child.child(Role.OBJ) if child.lemma == "for" else None
        if noun and [c.lemma for c in content(noun)] == ["a"] and not unit(noun.lemma):
            scale = s.text.grammar.scale(adjective.lemma)
            return child if scale and not scale.absolute else None
    return None


def with_class(clause: Phrase, s: Setting) -> Phrase:
    """The clause, with a comparison class that hangs on it moved to its adjective."""
    adjective = clause.child(Role.PRED) if clause.lemma == "be" else None
    judge = (
        _class_phrase(clause, adjective, s)
        if adjective and adjective.category is Category.AP
        else None
    )
    if adjective is None or judge is None:
        return clause
    return swap(clause, adjective, adding(adjective, right=[judge])).without(judge)


def limits_a_rule(adjunct: Phrase, s: Setting) -> bool:
    """Whether an adjunct says for what kind of case something holds."""
    target = adjunct.child(Role.OBJ) if adjunct.category is Category.PP else None
    if target is None or s.text.same_scene:
        return False
    bare = (
        target.category is Category.NP
        and not target.child(Role.DET)
        and quantifier(target).force is Force.SOME
    )
    return bare or target.lemma in s.text.cumulative or times.is_time(target)

"""Adjuncts that take scope over their clause."""

from __future__ import annotations

from natlog.alignment.restrictions import is_essential
from natlog.logic.formulas import Box
from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.monotonicity.scopes import knowledge
from natlog.semantics import (
    adverbs,
    amounts,
    cardinality,
    clauses,
    events,
    measuring,
    nominalisations,
    occasions,
    quantifying,
    times,
)
from natlog.semantics.phrases import (
    adding,
    content,
    coordinate,
    is_clause,
    is_term,
    swap,
    wording,
)
from natlog.semantics.setting import Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word
from natlog.tables import keyed


def read(clause: Phrase, adjunct: Phrase, s: Setting) -> Box | None:
    """The clause under an adjunct that takes scope. None for one that only modifies the event."""
    if _is_idle(adjunct, s) or (
        adjunct.lemma == "once" and adverbs.means_formerly(clause, adjunct, s)
    ):
        return clauses.scope(clause.without(adjunct), s)
    if (
        adjunct.lemma in words("sequence")
        and s.informs
        and s.asserted
        and s.tense == "past"
        and not adjunct.children
        and not s.follows
    ) and s.text.last_event:
        return clauses.scope(clause, s._replace(follows=s.text.last_event))
    if box := occasions.read(clause, adjunct, s):
        return box
    if adjunct.category is Category.COORD and not is_clause(adjunct):
        if len(content(adjunct)) > len(adjunct.every(Role.CONJ)):
            raise quantifying.Unquantifiable
        return coordinate(
            adjunct,
            s,
            lambda part, inner: clauses.scope(
                swap(clause, adjunct, part._replace(role=Role.MOD)), inner
            ),
        )
    if adjunct.category is Category.ADVP:
        return adverbs.read(clause, adjunct, s)
    if adjunct.category is Category.NP and quantifier(adjunct).force is Force.EVERY:
        # In "every Saturday in spring" the next phrase may restrict the Saturdays.
        after = [
            c
            for c in clause.right
            if c.category is Category.PP and c.head.start == adjunct.head.end + 1
        ]
        if after and not times.is_time(after[0].child(Role.OBJ) or after[0]):
            return clauses.scope(
                swap(clause, adjunct, adding(adjunct, right=after)).without(*after), s
            )
    if adjunct.category is Category.NP and quantifier(adjunct).force is Force.NO:
        place = Phrase(
            Category.PP, Role.MOD, Word("", "in", "IN"), (), (adjunct._replace(role=Role.OBJ),)
        )
        return clauses.scope(swap(clause, adjunct, place), s)  # nowhere
    if adjunct.category is Category.NP:
        return (
            measuring.measured(clause, adjunct, s)
            or adverbs.repetitions(clause, adjunct, s)
            or _duration(clause, adjunct, s)
        )
    target = adjunct.child(Role.OBJ) if adjunct.category is Category.PP else None
    if target is None or is_term(target) or is_clause(target):
        return None
    if focus := adjunct.child(Role.FOCUS):
        moved = swap(adjunct, target, adding(target, [focus])).without(focus)
        return clauses.scope(swap(clause, adjunct, moved), s)
    entry = s.text.grammar.adjunct(adjunct, clause)
    if target.category not in (Category.NP, Category.COORD) and not (entry and not entry.main):
        return None
    if adjunct.lemma == "between" and target.category is Category.COORD:
        return None  # between two things is not between each
    determiner = target.child(Role.DET)
    if determiner and determiner.lemma == "no":
        if (
            adjunct.lemma == "with"
            and target.head.text
            and not any(c is adjunct for c in clause.left)
        ):
            without = adjunct._replace(head=adjunct.head._replace(lemma="without"))
            bare = swap(without, target, target.without(determiner))
            return clauses.scope(swap(clause, adjunct, bare), s)
        if is_manner(adjunct):
            return None
        return quantifying.quantify(target, s, clauses.rest_of(clause, target))
    if entry and not entry.main:
        return adverbs.hedged(clause, adjunct, s)
    if times.is_time(target) or (entry and entry.kind == "absence"):
        return None
    if (
        entry
        and entry.monotone != "↑"
        and quantifier(target).force is not Force.DEFINITE
        and not amounts.is_amount(target)
    ):
        return None
    if adjunct.lemma == "for" and amounts.is_duration(target) and not events.is_durative(clause, s):
        verb = s.text.grammar.verb(clause.lemma)
        if verb and verb.aspect == "accomplishment":  # who wrote it for an hour was writing it
            return clauses.scope(
                clause._replace(features=clause.features | {Feature.PROGRESSIVE}), s
            )
    if times.extent(clause, adjunct, "", s) is not None:
        return None
    if box := cardinality.count_comparison(clause, target, s):
        return box
    verb = s.text.grammar.verb(f"{clause.lemma} {adjunct.lemma}")
    if verb and verb.opaque:
        return clauses.sought(target, s, clauses.rest_of(clause, target))
    if adjunct.lemma in words("veridical preposition"):
        nominalisations.presuppose(target, s)
    return quantifying.quantify(
        target, s, clauses.rest_of(clause, target), preposition=adjunct.lemma
    )


def _is_idle(adjunct: Phrase, s: Setting) -> bool:
    """ "At some point" says no more than the tense does."""
    if adjunct.category not in (Category.PP, Category.ADVP):
        return False
    said = wording(adjunct).lower()
    if s.tense == "past":
        said = said.removesuffix(" in the past")
    idle = said in words("idle adjunct") or s.polarity < 0 and is_idle_when_denied(adjunct)
    return idle or s.tense == "past" and said in words("past time")


def _duration(clause: Phrase, adjunct: Phrase, s: Setting) -> Box | None:
    """ "Waited two hours" is "waited for two hours"."""
    if not amounts.is_amount(adjunct) or amounts.is_rate(adjunct):
        return None
    periodic = adjunct.child(Role.NUM) is not None
    preposition = Word("", "at" if periodic else "for", "IN")
    phrase = Phrase(Category.PP, Role.MOD, preposition, (), (adjunct._replace(role=Role.OBJ),))
    return clauses.scope(swap(clause, adjunct, phrase), s)


def read_focus(clause: Phrase, focus: Phrase, s: Setting) -> Box:
    """ "Only" before a verb goes with its object, or else its last adjunct."""
    rest = clause.without(focus)
    if focus.lemma in words("idle focus"):
        return clauses.scope(rest, s)
    candidates = [c for c in rest.right if c.role is Role.OBJ or c.category is Category.PP]
    if focus.lemma not in words("exclusive") or len(candidates) != 1 or is_term(candidates[0]):
        raise quantifying.Unquantifiable
    s.text.assume(f"“{focus.lemma}” goes with the phrase after the verb")
    return clauses.scope(swap(rest, candidates[0], adding(candidates[0], [focus])), s)


def is_manner(adjunct: Phrase) -> bool:
    """What is sold at no cost is sold; what is sold at no time is not."""
    target = adjunct.child(Role.OBJ)
    return target is not None and f"{adjunct.lemma} no {target.lemma}" in words("negative manner")


def is_idle_when_denied(adjunct: Phrase) -> bool:
    return adjunct.category is Category.PP and wording(adjunct).lower() in words(
        "idle under negation"
    )


def essential(clause: Phrase, s: Setting) -> Phrase | None:
    """An adjunct without which the clause says something else: "ran out of money"."""
    if clause.lemma == "be" or clause.lemma in keyed("measure_verbs") or clause.child(Role.NEG):
        return None
    if s.text.same_scene:  # captions are literal
        return None
    lexicon = s.text.lexicon
    known = knowledge(lexicon, False)
    found = (c for c in clause.every(Role.MOD) if is_essential(c, clause, known, lexicon))
    return next((c for c in found if not times.is_time(c.child(Role.OBJ) or c)), None)

"""A sentence's reading, with what it takes for granted."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from natlog.logic.formulas import Box, conjoin
from natlog.semantics import clauses, events, nominalisations
from natlog.semantics.harvest import harvest
from natlog.semantics.opaque import opaque
from natlog.semantics.setting import Discourse, Setting, TooComplex
from natlog.syntax.tree import Feature, Phrase, Role


class Reading(NamedTuple):
    box: Box
    presupposed: tuple[tuple[Box, str], ...]  # each with the assumption that it is
    assumptions: tuple[str, ...]
    conditions: tuple[Box, ...]  # the antecedents of its outermost conditionals
    numerals: frozenset[Fraction]  # the counts that it asserts


def read_premise(tree: Phrase, text: Discourse) -> Reading:
    """A premise's reading. What it says exists becomes a constant of the discourse."""
    text.begin(hypothesis=False)
    earlier = text.last_condition
    reading = _read(tree, text)
    text.constants.update(reading.box.variables)
    text.referents[:] = [r for r in text.referents if r.term in text.constants]
    if text.last_condition is earlier:
        text.last_condition = None
    if text.last_event not in text.constants:
        text.last_event = ""
    return reading._replace(box=Box((), reading.box.conditions))


def read_hypothesis(
    tree: Phrase, text: Discourse, find: Callable[[str, Box], list[str]], corefer: bool = False
) -> Reading:
    """The hypothesis's reading. `find` gives the known things that fit a description."""
    referents, constants, stated = list(text.referents), set(text.constants), set(text.stated)
    names = dict(text.names)
    text.begin(hypothesis=True)
    text.find, text.corefer = find, corefer
    reading = _read(tree, text)
    text.referents, text.constants, text.stated, text.names = referents, constants, stated, names
    return reading


def _read(tree: Phrase, text: Discourse) -> Reading:
    s = Setting(text)
    try:
        _nominalised_subject(tree, s)
        main = clauses.read_clause(tree, s)
        box = conjoin(*text.projected, main)
        if not text.is_ground(box):
            raise TooComplex  # a pronoun or definite reached out of its binder's scope
    except TooComplex:
        text.projected.clear()
        text.conditions.clear()
        text.referents[:] = [r for r in text.referents if r.term in text.constants - text.pending]
        box = opaque(tree, s)
    box = conjoin(box, harvest(tree, s))
    presupposed, assumptions = tuple(text.presupposed), tuple(text.assumptions)
    return Reading(box, presupposed, assumptions, tuple(text.conditions), frozenset(text.numerals))


def _nominalised_subject(tree: Phrase, s: Setting) -> None:
    """What had an effect took place: "Ana's purchase of the firm angered Bo"."""
    subject = tree.child(Role.SUBJ)
    acted = tree.child(Role.OBJ) and not (tree.child(Role.NEG) or tree.child(Role.MODAL))
    if subject and acted and Feature.PAST in tree.features and not events.is_durative(tree, s):
        nominalisations.presuppose(subject, s._replace(tense="past"))

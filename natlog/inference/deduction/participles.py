"""Participles as adjectives and as verbs: a stolen car was stolen."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from natlog.grammar import Frame
from natlog.inference.deduction.frames import (
    Described,
    conditions,
)
from natlog.inference.deduction.tableau import Lemma
from natlog.logic.formulas import (
    Atom,
    holding,
)
from natlog.logic.relations import Relation

if TYPE_CHECKING:
    from natlog.inference.deduction.knowledge import Knowledge


def as_adjective(found: Described, knowledge: "Knowledge") -> Iterator[Lemma]:
    """A dog that is barking is a barking dog; a car that was stolen is a stolen car."""
    head = found.head
    for form, lemma in knowledge.text.survey.participles.items():
        if lemma != head.predicate or not _is_adjective(form, knowledge):
            continue
        active = form.endswith("ing")
        role = found.roles.get("subj" if active else "obj")
        if role and (active or "ongoing" not in head.tense):
            tense = head.tense.removesuffix(" ongoing")
            atom = Atom(
                form,
                "a",
                role.arguments[1:],
                head.world,
                "then" if tense == "past" and not active else tense,
            )
            yield holding(atom), (head, role), f"“{form}” is a participle of “{lemma}”"


def _is_adjective(form: str, knowledge: "Knowledge") -> bool:
    adjectives = knowledge.text.survey.adjectives
    related = (knowledge.judge(form, word, "a").relation for word in adjectives)
    return any(relation is not Relation.INDEPENDENCE for relation in related)


def as_verb(adjective: Atom, knowledge: "Knowledge") -> Iterator[Lemma]:
    if adjective.among:
        return  # a leading lawyer leads only as a lawyer
    lemma = knowledge.text.survey.participles.get(adjective.predicate)
    if lemma is None or not knowledge.wanted(lemma, "v"):
        return
    active = adjective.predicate.endswith("ing")
    roles = {"subj" if active else "obj": "x"}
    box = conditions(
        Frame("v", lemma, roles),
        {"x": adjective.arguments[0]},
        adjective.world,
        "then" if adjective.tense in ("present", "then") else adjective.tense,
        [],
    )
    if box is not None:
        yield box, (adjective,), f"“{adjective.predicate}” is a participle of “{lemma}”"

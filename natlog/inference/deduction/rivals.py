"""Two events or states with the same participants: one and the same, or in conflict."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from natlog.inference.deduction.branch import Branch
from natlog.inference.deduction.frames import (
    Described,
    circumstances,
    describe,
)
from natlog.inference.deduction.tableau import Lemma
from natlog.logic.formulas import (
    ABSURD,
    Atom,
    compare,
    holding,
)
from natlog.logic.relations import Relation
from natlog.semantics.times import begin

if TYPE_CHECKING:
    from natlog.inference.deduction.knowledge import Knowledge


def rival(found: Described, other: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    """Two events with the same participants: one event if it can happen once, none if opposite."""
    head = found.head
    if head.world != other.world:
        return
    verb = knowledge.text.grammar.verb(head.predicate)
    if head.predicate == other.predicate == "be":
        yield from _rival_states(found, describe(other, branch), branch, knowledge)
        return
    if head.predicate == other.predicate:
        if verb and verb.once and "ongoing" not in head.tense + other.tense:
            theirs = describe(other, branch)
            role = "obj" if "obj" in found.roles else "subj"
            mine, its = found.roles.get(role), theirs.roles.get(role)
            if (
                mine
                and its
                and mine.arguments[1] == its.arguments[1]
                and ("obj" in theirs.roles) == (role == "obj")
            ):
                once = compare([(1, begin(found.term)), (-1, begin(theirs.term))], "=")
                yield (
                    holding(once),
                    (head, other, mine, its),
                    f"a thing can undergo “{head.predicate}” only once",
                )
        return
    if head.tense != other.tense or not knowledge.supposing or knowledge.text.same_scene:
        return
    judgement = knowledge.judge(head.predicate, other.predicate, "v")
    if judgement.relation in (Relation.ALTERNATION, Relation.NEGATION):
        theirs = describe(other, branch)
        if found.roles and circumstances(found) == circumstances(theirs):
            knowledge.assumptions[judgement.evidence] = "both texts speak of the same occasion"
            yield (
                ABSURD,
                (head, other, *found.roles.values(), *theirs.roles.values()),
                judgement.evidence,
            )


def _rival_states(
    one: Described, other: Described, branch: Branch, knowledge: "Knowledge"
) -> Iterator[Lemma]:
    """Opposite qualities in the same circumstances."""
    if one.head.tense != other.head.tense or circumstances(one) != circumstances(other):
        return
    for mine in branch.about("is-a", one.term):
        for theirs in branch.about("is-a", other.term) if knowledge.supposing else ():
            judgement = knowledge.judge(mine.predicate, theirs.predicate, "a")
            if judgement.relation in (Relation.ALTERNATION, Relation.NEGATION):
                used = (mine, theirs, *one.roles.values(), *other.roles.values())
                yield ABSURD, used, judgement.evidence

"""What holds when both texts describe one scene, as captions do."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from natlog.inference.deduction.branch import Branch
from natlog.inference.deduction.tableau import Lemma
from natlog.logic.formulas import Atom, holding

if TYPE_CHECKING:
    from natlog.inference.deduction.knowledge import Knowledge


def consequences(fact: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    entry = knowledge.text.grammar.preposition(fact.predicate) if fact.sort == "p" else None
    if entry is None or entry.kind != "place":
        return
    event, place = fact.arguments
    for head in branch.about("v", event):
        for role in branch.about("role", event):
            there = Atom(fact.predicate, "p", (role.arguments[1], place), head.world, head.tense)
            yield holding(there), (fact, head, role), "those in an event are where it is"

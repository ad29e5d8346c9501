"""Signs that a parse is wrong. They rank rival parses, and what is left of them becomes doubt."""

from typing import NamedTuple

from natlog.syntax.faults import clauses, phrases
from natlog.syntax.faults.costs import BAD, IMPOSSIBLE, ODD, rarity
from natlog.syntax.nodes import Node, Sentence
from natlog.syntax.tree import Feature

__all__ = ["BAD", "ODD", "Fault", "faults", "mark_doubts", "rarity"]

_FUNCTION = ("aux", "cc", "preconj", "mark")


class Fault(NamedTuple):
    node: Node
    cost: float


def faults(sentence: Sentence) -> list[Fault]:
    """Each sign found. That of a sentence with no main clause is placed on `sentence.top`."""
    found = []
    if cost := clauses.no_main_clause(sentence.root):
        found.append(Fault(sentence.top, cost))
    for node in sentence.nodes:
        signs = phrases.BY_ROLE.get(node.role, ())
        if node.is_verb:
            signs += clauses.AUXILIARY_SIGNS if node.role in ("aux", "mark") else clauses.VERB_SIGNS
        elif node.is_noun and not node.proper:
            signs += phrases.NOUN_SIGNS
        for sign in signs:
            if cost := sign(node):
                found.append(Fault(node, cost))
    return found


def mark_doubts(found: list[Fault]) -> None:
    """Make the phrase around each serious fault doubtful."""
    for node, cost in found:
        if cost >= BAD:
            (node.head if node.role in _FUNCTION else node).add(Feature.DOUBTFUL)
            if cost >= IMPOSSIBLE:
                node.head.add(Feature.DOUBTFUL)

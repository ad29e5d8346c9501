"""Conditions that are marked by word order alone: "Had she known, she would have left"."""

from natlog.syntax.nodes import NONE, WH, Node, understood
from natlog.syntax.repairs.rules import VERB, Rules

RULES = Rules()


@RULES.on(VERB)
def inverted_condition(word: Node) -> None:
    if (
        word.low not in ("should", "had", "were")
        or word.before.among("inverting")
        or word.before.tag in WH
    ):
        return
    clause = word.head if word.role == "aux" else word
    subject = clause.kid("subj", "expl")
    if subject.first() is not word.after or not subject or clause.first() is not word:
        return
    if clause.role == "root" and not _raise_consequent(clause):
        return
    if clause.head.is_verb and word.before.low != '"':
        condition = understood("if", "IN", word.at - 0.5)
        condition.attach(clause.head, "mod")
        clause.attach(condition, "obj")
        if word.low == "should" and word is not clause:
            word.role = "mark"  # it states no obligation
            clause.read_as("VBP")


def _raise_consequent(clause: Node) -> bool:
    """Make the root of the clause after the comma, unless the sentence is a question."""
    later = (kid for kid in clause.right() if kid.is_verb and kid.first().before.low == ",")
    main = next(later, NONE)
    if not main or any(kid.low == "?" for kid in clause.walk()):
        return False
    main.replace(clause)
    main.adopt([kid for kid in clause.kids if kid.at > main.at])
    clause.attach(main, "mod")
    return True

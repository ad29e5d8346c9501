""" "Ana and Bo admire each other": each of the two admires the other."""

from natlog.discourse import copying
from natlog.discourse.anaphora import stand_in
from natlog.discourse.context import Context
from natlog.discourse.draft import TENSES, Draft
from natlog.discourse.mentions import is_definite, is_plural
from natlog.syntax.tree import Category, Role


def resolve_reciprocals(context: Context) -> None:
    for node in context.phrases():
        if node.lemma != "each other":
            continue
        clause = node.clause
        subject = clause.own_subject if clause and clause.features & TENSES else None
        if not clause or not subject or subject.lemma != "and" or subject.child(Role.FOCUS):
            continue
        pair = subject.every(Role.CONJ)
        if len(pair) != 2 or not all(is_definite(one) and not is_plural(one) for one in pair):
            continue
        first, second = (_half(clause, node, a, b, context) for a, b in (pair, pair[::-1]))
        joined = Draft.word(Category.COORD, clause.role, "and", "CC").arrange([first], [second])
        joined.features = clause.features & TENSES
        with context.rewriting("reciprocal", f"“{node.head.text}” relates {subject} both ways"):
            clause.become(joined)


def _half(clause: Draft, reciprocal: Draft, one: Draft, other: Draft, context: Context) -> Draft:
    made, twins = copying.copied(clause, context)
    made.role = Role.CONJ
    for old, new in ((clause.own_subject, one), (reciprocal, other)):
        assert old
        twins[old].become(stand_in(new, old.role, context))
    for child in made.every(Role.PUNCT, Role.FLOAT):
        child.remove()
    copying.agree(made)
    return made

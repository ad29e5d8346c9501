"""Restate "There is a dog barking" as "A dog is barking", so that it aligns with a plain clause."""

from natlog.monotonicity.context import LIGHT
from natlog.syntax.tree import Category, Feature, Phrase, Role


def unfolded(clause: Phrase) -> Phrase | None:
    """The plain clause that an existential one with a coda is equivalent to."""
    pivot = clause.child(Role.SUBJ)
    if Feature.EXISTENTIAL not in clause.features or pivot is None or not pivot.right:
        return None
    if any(child.role not in LIGHT and child is not pivot for child in clause.children):
        return None
    if clause.child(Role.AUX) or Feature.DOUBTFUL in clause.features | pivot.features:
        return None
    features = clause.features - {Feature.EXISTENTIAL}
    stop = tuple(child for child in clause.right if child.role is Role.PUNCT)
    coda = pivot.right[-1]
    subject = pivot.without(coda)
    if coda.category is Category.PP and coda.role is Role.MOD and coda.lemma != "of":
        right = (coda._replace(role=Role.PRED), *stop)
        return clause._replace(left=(subject,), right=right, features=features)
    gap = next((child for child in coda.left if Feature.GAP in child.features), None)
    if coda.role is not Role.REL or gap is None:
        return None
    subject = subject._replace(role=gap.role)
    rest = coda.without(gap)
    if coda.category is Category.COORD and Feature.GERUND not in coda.features:
        return None
    if not coda.features & {Feature.GERUND, Feature.PARTICIPLE}:
        if gap.role is not Role.SUBJ or not coda.features >= features:
            return None
        return rest._replace(role=clause.role, left=(subject, *rest.left), right=rest.right + stop)
    aspect = Feature.PROGRESSIVE if Feature.GERUND in coda.features else Feature.PASSIVE
    auxiliary = Phrase(Category.X, Role.AUX, clause.head)
    left = (subject, auxiliary, *rest.left)
    features |= {aspect}
    left, right = (
        tuple(c._replace(features=features) if c.role is Role.CONJ else c for c in side)
        for side in (left, rest.right + stop)
    )
    return Phrase(coda.category, clause.role, coda.head, left, right, features)

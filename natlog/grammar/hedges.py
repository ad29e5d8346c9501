"""Prepositional phrases that suspend their clause, such as "in the film" and "upon request"."""

from typing import NamedTuple

from natlog.syntax.tree import Category, Feature, Phrase, Role


class Hedge(NamedTuple):
    preposition: str
    nouns: frozenset[str]  # empty for any
    front: bool  # only before the verb
    modal: bool  # only in a clause with a modal

    def suspends(self, phrase: Phrase, clause: Phrase) -> bool:
        target = phrase.child(Role.OBJ)
        if target is not None and not target.head.text:  # "for all we know" has no noun
            target = target.child(Role.DET) or target
        return (
            target is not None
            and (not self.nouns or target.lemma in self.nouns)
            and (not self.front or any(child is phrase for child in clause.left))
            and (not self.modal or clause.child(Role.MODAL) is not None)
        )


def is_unrealised(phrase: Phrase, clause: Phrase) -> bool:
    """Whether a time clause may be a condition, as in "the lease ends when a tenant defaults"."""
    inner = phrase.child(Role.OBJ)
    return (
        inner is not None
        and inner.category in (Category.S, Category.COORD)
        and any(Feature.PRESENT in part.features for part in (inner, *inner.every(Role.CONJ)))
        and Feature.PAST not in clause.features
    )

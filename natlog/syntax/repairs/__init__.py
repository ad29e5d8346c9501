"""Repairs of what parsers are known to get wrong, by construction."""

from natlog.syntax.nodes import Sentence
from natlog.syntax.repairs import attachment, conjuncts, predicates, tags

PASSES = (
    tags.settle_words,
    tags.agree_with_roles,
    predicates.settle_auxiliaries,
    predicates.settle_participles,
    tags.agree_with_auxiliaries,
    tags.settle_modifiers,
    predicates.settle_arguments,
    predicates.settle_particles,
    predicates.settle_infinitives,
    predicates.settle_gerunds,
    predicates.split_small_clauses,
    predicates.restore_sluices,
    attachment.supply_objects,
    attachment.move_relatives,
    conjuncts.relabel_lists,
    conjuncts.settle_conjunctions,
    conjuncts.match_verbs,
    attachment.raise_modifiers,
    conjuncts.restore_gapping,
)


def repair(sentence: Sentence) -> None:
    for mend in PASSES:
        mend(sentence)

"""Repairs of what parsers are known to get wrong, by construction."""

from natlog.syntax.nodes import Sentence
from natlog.syntax.repairs import attachment, conjuncts, predicates, prepositions, tags

PASSES = (
    tags.settle_words,
    tags.agree_with_roles,
    predicates.settle_auxiliaries,
    predicates.settle_participles,
    tags.agree_with_auxiliaries,
    tags.settle_modifiers,
    predicates.restore_participles,
    predicates.find_main_verb,
    predicates.settle_arguments,
    prepositions.settle_particles,
    prepositions.restore_gerunds,
    predicates.settle_infinitives,
    predicates.settle_gerunds,
    predicates.split_small_clauses,
    predicates.restore_sluices,
    attachment.supply_objects,
    attachment.split_times,
    attachment.move_relatives,
    conjuncts.relabel_lists,
    conjuncts.settle_conjunctions,
    conjuncts.close_relatives,
    conjuncts.match_verbs,
    prepositions.settle_sites,
    attachment.raise_modifiers,
    conjuncts.restore_gapping,
)


def repair(sentence: Sentence) -> None:
    for mend in PASSES:
        mend(sentence)

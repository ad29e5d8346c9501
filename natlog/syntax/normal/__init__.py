"""From a repaired dependency tree to the normal forms of `docs/tree.md`."""

from natlog.syntax.nodes import Sentence
from natlog.syntax.normal import (
    clauses,
    coordination,
    degrees,
    determiners,
    heads,
    marked,
    names,
    relatives,
    verbs,
)
from natlog.syntax.normal.freeze import freeze
from natlog.syntax.tree import Phrase

# Each pass may rely on those before it.
PASSES = (
    names.join_names,
    verbs.join_particles,
    clauses.raise_subordinators,
    determiners.flip_partitives,
    determiners.settle_determiners,
    degrees.mark_degrees,
    degrees.attach_standards,
    clauses.settle_complements,
    verbs.mark_verbs,
    marked.undo_clefts,
    marked.undo_extraposition,
    relatives.supply_antecedents,
    relatives.mark_gaps,
    heads.supply_heads,
    marked.gather_existentials,
    coordination.distribute_determiners,
    coordination.coordinate,
    verbs.undo_passives,
    marked.attach_focus,
    marked.attach_exceptions,
)


def normalise(sentence: Sentence) -> Phrase:
    for normal_form in PASSES:
        normal_form(sentence)
    return freeze(sentence)

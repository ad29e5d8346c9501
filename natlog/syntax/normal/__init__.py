"""From a repaired dependency tree to the normal forms of `docs/tree.md`."""

from collections.abc import Iterable

from natlog.syntax.nodes import BAD, Node, Sentence
from natlog.syntax.normal import clauses, coordination, degrees, marked, nouns, relatives, verbs
from natlog.syntax.normal.freeze import freeze
from natlog.syntax.tree import Feature, Phrase

# Each pass may rely on those before it.
PASSES = (
    nouns.join_names,
    verbs.join_particles,
    clauses.raise_subordinators,
    nouns.flip_partitives,
    nouns.settle_determiners,
    degrees.mark_degrees,
    degrees.attach_standards,
    clauses.settle_complements,
    verbs.mark_verbs,
    marked.undo_clefts,
    marked.undo_extraposition,
    relatives.mark_gaps,
    nouns.supply_heads,
    marked.gather_existentials,
    coordination.distribute_determiners,
    coordination.coordinate,
    verbs.undo_passives,
    marked.attach_focus,
    marked.attach_exceptions,
)


def normalise(sentence: Sentence, faults: Iterable[tuple[Node, float]] = ()) -> Phrase:
    """The phrase tree, doubtful around each serious fault."""
    for node, cost in faults:
        if cost >= BAD:
            (node.head if node.role == "aux" else node).add(Feature.DOUBTFUL)
    for normal_form in PASSES:
        normal_form(sentence)
    return freeze(sentence)

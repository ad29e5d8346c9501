"""NatLog's edit chain: align, classify, project, join (MacCartney and Manning 2008)."""

from collections.abc import Callable
from functools import cached_property

from natlog.alignment import align
from natlog.alignment.existentials import unfolded
from natlog.alignment.reanalysis import reanalyses
from natlog.inference.chain.search import Search
from natlog.inference.chain.steps import narrate, restatement
from natlog.lexical import Lexicon
from natlog.logic.relations import Relation
from natlog.monotonicity.free_choice import read_any
from natlog.monotonicity.scopes import knowledge
from natlog.proof import EditStep
from natlog.syntax.tree import Feature, Phrase

__all__ = ["Chain", "prove_chain"]


class Chain:
    """The relation between two sentences. Its steps are put into words only if they are read."""

    def __init__(
        self,
        relation: Relation,
        bounded: bool,
        explain: Callable[[], tuple[tuple[EditStep, ...], tuple[str, ...]]],
        drops_a_limit: Callable[[], bool],
    ) -> None:
        self.relation = relation
        self.bounded = bounded  # the search stopped before it had tried every order
        self._explain = explain
        self._drops_a_limit = drops_a_limit

    @property
    def drops_a_limit(self) -> bool:
        """Whether the premise is known not to give the hypothesis, which only leaves words out."""
        return self.relation is Relation.INDEPENDENCE and self._drops_a_limit()

    @cached_property
    def _explained(self) -> tuple[tuple[EditStep, ...], tuple[str, ...]]:
        return self._explain()

    @property
    def steps(self) -> tuple[EditStep, ...]:
        return self._explained[0]

    @property
    def assumptions(self) -> tuple[str, ...]:
        return self._explained[1]

    @property
    def broken_step(self) -> int | None:
        """The index of the step at which the join became #."""
        joins = [step.join for step in self.steps]
        return joins.index(Relation.INDEPENDENCE) if Relation.INDEPENDENCE in joins else None


def prove_chain(
    premise: Phrase, hypothesis: Phrase, lexicon: Lexicon, same_scene: bool = False
) -> Chain:
    """The best chain of edits from the premise to the hypothesis."""
    known = knowledge(lexicon, same_scene)
    start, end = premise, hypothesis
    if Feature.EXISTENTIAL in premise.features ^ hypothesis.features:
        start, end = unfolded(premise) or premise, unfolded(hypothesis) or hypothesis

    def attempt(old: Phrase, new: Phrase) -> Search:
        return Search(align(read_any(old, known), read_any(new, known), lexicon, known), known)

    search = attempt(start, end)
    links = search.run()
    if links is None and not search.bounded and not search.is_simple:
        for pair in reanalyses(start, end):
            other = attempt(*pair)
            if links := other.run():
                search = other
                break

    def explain() -> tuple[tuple[EditStep, ...], tuple[str, ...]]:
        steps, assumptions = narrate(search.alignment, links or search.closest(), known)
        before = restatement(premise, start, Relation.EQUIVALENCE)
        after = restatement(end, hypothesis, relation)
        return (*before, *steps, *after), assumptions

    relation = Relation.INDEPENDENCE if links is None else links[-1].join
    return Chain(relation, search.bounded, explain, search.drops_a_limit)

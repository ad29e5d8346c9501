"""Decide one claim: by an edit chain if one reaches it, else by deduction."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from natlog.checker import restated
from natlog.discourse import Resolution
from natlog.documents.explanation import explain
from natlog.documents.overlap import Overlap
from natlog.documents.retrieval import Index
from natlog.documents.screening import is_hopeless, is_unrelated
from natlog.inference.chain import Chain, prove_chain
from natlog.inference.deduction import Deduction, deduce
from natlog.lexical import Lexicon
from natlog.logic.relations import Relation
from natlog.logic.rewriting import tokens
from natlog.proof import (
    Answer,
    Explanation,
    Method,
    Result,
    RewriteStep,
    Source,
    Step,
    answer_of,
)
from natlog.syntax.realise import realise
from natlog.syntax.tree import Phrase

_CHAINS = 3  # closest sentences that an edit chain is tried from
RELATIONS = {
    Answer.YES: Relation.FORWARD,
    Answer.NO: Relation.ALTERNATION,
    Answer.UNKNOWN: Relation.INDEPENDENCE,
}


class History(NamedTuple):
    """How a sentence was restated."""

    steps: tuple[RewriteStep, ...] = ()
    assumptions: tuple[str, ...] = ()


class Case:
    """One claim, on one reading of it and of the sentences chosen for it."""

    def __init__(
        self,
        text: str,
        reading: Resolution,
        sources: list[Source],
        earlier: list[History],
        lexicon: Lexicon,
        same_scene: bool,
    ) -> None:
        assert reading.hypothesis is not None
        self.lexicon, self.same_scene = lexicon, same_scene
        self.text, self.reading = text, reading
        self.premises, self.claim = reading.premises, reading.hypothesis
        self.sources, self.earlier = sources, earlier  # the claim's history is the last
        self.overlap = Overlap(self.premises, self.claim, lexicon)
        self.single = len(sources) == 1

    def decide(self) -> Result:
        lexicon, claim = self.lexicon, self.claim
        hopeless = self.single and not self.same_scene and is_hopeless(self.overlap)
        if hopeless and is_unrelated(self.overlap):
            return self._unknown(0, None, False)
        closest = (
            [0] if self.single else Index(self.premises, lexicon).ranked(claim, _CHAINS) or [0]
        )
        chains = {}
        for number in closest:
            chain = chains[number] = prove_chain(
                self.premises[number], claim, lexicon, self.same_scene
            )
            if answer_of(chain.relation) is not Answer.UNKNOWN:
                break
        decided = answer_of(chain.relation) is not Answer.UNKNOWN
        found = Deduction(Answer.UNKNOWN)
        stronger = chain.relation is Relation.REVERSE and not self.same_scene
        # With several premises, deduction also finds out whether they contradict each other.
        if not self.single or not (decided or hopeless or (stronger and self.overlap.missing)):
            found = deduce(self.premises, claim, lexicon, self.same_scene, self.reading.genders)
        if found.inconsistent:
            proof = self._result(
                Relation.INDEPENDENCE, Method.DEDUCTION, found.used, found.steps, found.assumptions
            )
            return replace(
                proof,
                inconsistent=True,
                explanation=Explanation("The premises contradict each other."),
            )
        if decided:
            return self._result(
                chain.relation, Method.CHAIN, [number], chain.steps, chain.assumptions
            )
        # A sentence less the words that limit it does not follow from that sentence.
        unlimited = (
            len(found.used) == 1
            and found.used[0] in chains
            and found.answer is Answer.YES
            and chains[found.used[0]].drops_a_limit
        )
        if found.answer is not Answer.UNKNOWN and not unlimited:
            both = self.single and found.answer is Answer.YES and self._converse(0)
            relation = Relation.EQUIVALENCE if both else RELATIONS[found.answer]
            return self._result(
                relation, Method.DEDUCTION, found.used, found.steps, found.assumptions
            )
        return self._unknown(closest[0], chains[closest[0]], found.bounded)

    def _unknown(self, closest: int, chain: Chain | None, bounded: bool) -> Result:
        premise, steps = self.premises[closest], chain.steps if chain else ()
        relation = chain.relation if chain else Relation.INDEPENDENCE
        assumed = chain.assumptions if chain and relation is not Relation.INDEPENDENCE else ()
        if chain and relation is Relation.INDEPENDENCE and (converse := self._converse(closest)):
            relation, assumed = Relation.REVERSE, converse.assumptions
        rewrites = self._rewrites([closest])
        why = explain(
            self.sources[closest],
            premise,
            self.claim,
            relation,
            steps,
            self.overlap.missing,
            len(rewrites),
        )
        return Result(
            (),
            self.text,
            Answer.UNKNOWN,
            relation if self.single else Relation.INDEPENDENCE,
            False,
            Method.CHAIN,
            (*rewrites, *steps),
            assumed,
            explanation=why,
            bounded=bounded or bool(chain and chain.bounded),
        )

    def _rewrites(self, used: Sequence[int]) -> list[RewriteStep]:
        return [s for n in (*used, -1) for s in (*self.earlier[n].steps, *self.reading.steps[n])]

    def _result(
        self,
        relation: Relation,
        method: Method,
        used: Sequence[int],
        steps: Sequence[Step],
        assumptions: Sequence[str],
    ) -> Result:
        starts = [(self.sources[n].text, self.premises[n]) for n in used]
        rewrites = _bridged([*starts, (self.text, self.claim)], self._rewrites(used))
        assumed = [
            a
            for n in (*used, -1)
            for a in (*self.earlier[n].assumptions, *self.reading.assumptions[n])
        ]
        answer = answer_of(relation)
        return Result(
            (),
            self.text,
            answer,
            relation,
            answer is not Answer.UNKNOWN,
            method,
            (*rewrites, *steps),
            tuple(dict.fromkeys((*assumed, *assumptions))),
            tuple(self.sources[n] for n in used),
        )

    def _converse(self, number: int) -> Deduction | None:
        """A proof that the claim entails a premise, tried only if the claim has the words to."""
        premise = self.premises[number]
        overlap = self.overlap if self.single else Overlap([premise], self.claim, self.lexicon)
        found = (
            None if overlap.lost else deduce([self.claim], premise, self.lexicon, self.same_scene)
        )
        return found if found and found.answer is Answer.YES else None


def _bridged(sentences: list[tuple[str, Phrase]], rewrites: list[RewriteStep]) -> list[RewriteStep]:
    """The rewrites, with one more wherever a tree's word order is not that of its text."""
    for text, tree in sentences:
        reached, wanted = restated(text, rewrites), realise(tree)
        if reached != wanted and tokens(reached) != tokens(wanted):
            rewrites = [*rewrites, RewriteStep("normal form", reached, wanted)]
    return rewrites

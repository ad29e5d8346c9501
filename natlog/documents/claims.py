"""Decide each claim of a hypothesis against the premises."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from natlog.checker import restated
from natlog.discourse import Resolution, resolve, resolve_text
from natlog.documents.explanation import explain, missing_fact, unsupported
from natlog.documents.parsing import Parsed, Sentence
from natlog.documents.retrieval import SENTENCES, Index
from natlog.inference.chain import prove_chain
from natlog.inference.deduction import deduce
from natlog.lexical import Lexicon
from natlog.logic.relations import Relation
from natlog.logic.rewriting import tokens
from natlog.proof import Answer, Explanation, Method, Result, RewriteStep, answer_of, overall
from natlog.syntax.realise import realise
from natlog.syntax.tree import Phrase

_CHAINS = 3  # closest sentences that an edit chain is tried from
_CLAIM_REFERENTS = 1_000_000  # keeps the claims' pronouns apart from the document's
_RELATIONS = {
    Answer.YES: Relation.FORWARD,
    Answer.NO: Relation.ALTERNATION,
    Answer.UNKNOWN: Relation.INDEPENDENCE,
}


class _History(NamedTuple):
    """How a sentence was restated."""

    steps: tuple[RewriteStep, ...] = ()
    assumptions: tuple[str, ...] = ()


class Judge:
    """One problem's premises, ready to have claims checked against them."""

    def __init__(self, given: Sequence[Sentence], lexicon: Lexicon, same_scene: bool) -> None:
        self.lexicon, self.same_scene = lexicon, same_scene
        self.sources = [source for source, _ in given]
        self.trees: Sequence[Phrase] = [tree for _, tree in given]
        self.histories = [_History()] * len(given)
        if len(given) > SENTENCES:
            whole = resolve_text(self.trees, lexicon)
            self.trees, self.histories = whole.premises, _histories(whole)
        self.index = Index(self.trees, lexicon) if len(given) > 1 else None

    def judge(self, text: str, claim: Phrase, history: _History) -> Result:
        chosen = self.index.relevant(claim) if self.index else [0]
        resolution = resolve(
            [self.trees[n] for n in chosen],
            claim,
            self.lexicon,
            settled=len(self.trees) > SENTENCES,
        )
        first = self._on_reading(text, resolution, chosen, history)
        for other in resolution.alternatives:
            second = self._on_reading(text, other, chosen, history)
            if second.answer is not first.answer:
                decided, open_ = (first, second) if first.proved else (second, first)
                reason = (
                    f"The text is ambiguous: the answer is {decided.answer} on one reading only."
                )
                closest = next(iter(decided.sources), None)
                return Result(
                    (),
                    text,
                    Answer.UNKNOWN,
                    Relation.INDEPENDENCE,
                    False,
                    open_.method,
                    explanation=Explanation(reason, closest),
                )
        return first

    def _on_reading(
        self, text: str, reading: Resolution, chosen: list[int], history: _History
    ) -> Result:
        premises, claim = reading.premises, reading.hypothesis
        assert claim is not None
        earlier = [*(self.histories[n] for n in chosen), history]

        def result(
            relation: Relation,
            method: Method,
            used: Sequence[int],
            steps: tuple,
            assumptions: tuple[str, ...],
        ) -> Result:
            cited = [*used, -1]
            rewrites = [s for n in cited for s in (*earlier[n].steps, *reading.steps[n])]
            assumed = [a for n in cited for a in (*earlier[n].assumptions, *reading.assumptions[n])]
            if answer_of(relation) is not Answer.UNKNOWN or method is Method.DEDUCTION:
                starts = [(self.sources[chosen[n]].text, premises[n]) for n in used]
                rewrites = _bridged([*starts, (text, claim)], rewrites)
            answer = answer_of(relation)
            proved = answer is not Answer.UNKNOWN
            return Result(
                (),
                text,
                answer,
                relation,
                proved,
                method,
                (*rewrites, *steps),
                tuple(dict.fromkeys((*assumed, *assumptions))),
                tuple(self.sources[chosen[n]] for n in used)
                if proved or method is Method.DEDUCTION
                else (),
            )

        single = len(premises) == 1
        closest = [0] if single else Index(premises, self.lexicon).ranked(claim, _CHAINS) or [0]
        chains = {
            n: prove_chain(premises[n], claim, self.lexicon, self.same_scene) for n in closest
        }
        decided = next(
            (n for n in closest if answer_of(chains[n].relation) is not Answer.UNKNOWN), None
        )
        # With several premises, deduction also finds out whether they contradict each other.
        if decided is None or not single:
            found = deduce(premises, claim, self.lexicon, self.same_scene, reading.genders)
            if found.inconsistent:
                proof = result(
                    Relation.INDEPENDENCE,
                    Method.DEDUCTION,
                    found.used,
                    found.steps,
                    found.assumptions,
                )
                return replace(
                    proof,
                    inconsistent=True,
                    explanation=Explanation("The premises contradict each other."),
                )
            if found.answer is not Answer.UNKNOWN and decided is None:
                relation = _RELATIONS[found.answer]
                if single and found.answer is Answer.YES and self._converse(premises[0], claim):
                    relation = Relation.EQUIVALENCE
                return result(
                    relation, Method.DEDUCTION, found.used, found.steps, found.assumptions
                )
        if decided is not None:
            chain = chains[decided]
            return result(chain.relation, Method.CHAIN, [decided], chain.steps, chain.assumptions)
        best = closest[0]
        chain, premise = chains[best], premises[best]
        relation = chain.relation
        if relation is Relation.INDEPENDENCE and self._converse(premise, claim):
            relation = Relation.REVERSE
        unknown = result(
            relation if single else Relation.INDEPENDENCE, Method.CHAIN, [best], chain.steps, ()
        )
        missing = unsupported(premises, claim, self.lexicon)
        first = len(unknown.steps) - len(chain.steps)
        why = explain(
            self.sources[chosen[best]], premise, claim, relation, chain.steps, missing, first
        )
        why = replace(why, suggestion=missing_fact(chain.steps, premise, claim))
        return replace(unknown, explanation=why, bounded=found.bounded or chain.bounded)

    def _converse(self, premise: Phrase, claim: Phrase) -> bool:
        """Whether the claim entails the premise. It is tried only if the claim has the words to."""
        if unsupported([claim], premise, self.lexicon):
            return False
        return deduce([claim], premise, self.lexicon, self.same_scene).answer is Answer.YES


def _bridged(sentences: list[tuple[str, Phrase]], rewrites: list[RewriteStep]) -> list[RewriteStep]:
    """The rewrites, with one more wherever a tree's word order is not that of its text."""
    for text, tree in sentences:
        reached, wanted = restated(text, rewrites), realise(tree)
        if reached != wanted and tokens(reached) != tokens(wanted):
            rewrites = [*rewrites, RewriteStep("normal form", reached, wanted)]
    return rewrites


def _histories(resolution: Resolution) -> list[_History]:
    return list(map(_History, resolution.steps, resolution.assumptions))


def _renumbered(tree: Phrase) -> Phrase:
    return tree._replace(
        left=tuple(map(_renumbered, tree.left)),
        right=tuple(map(_renumbered, tree.right)),
        referent=tree.referent and tree.referent + _CLAIM_REFERENTS,
    )


def judge_claims(problem: Parsed, lexicon: Lexicon, same_scene: bool) -> list[Result]:
    """A result for each claim, with no premises of its own."""
    judge = Judge(problem.given, lexicon, same_scene)
    trees, histories = [tree for _, tree in problem.claims], [_History()]
    if len(trees) > 1:
        summary = resolve_text(trees, lexicon)
        trees, histories = list(map(_renumbered, summary.premises)), _histories(summary)
    texts = [source.text for source, _ in problem.claims]
    return list(map(judge.judge, texts, trees, histories))


def combined(problem: Parsed, claims: list[Result]) -> Result:
    """The result for the whole hypothesis."""
    texts = problem.texts
    if len(texts.claims) == 1:
        (whole,) = claims
    else:
        answer, proved = overall(claims, complete=len(claims) == len(texts.claims))
        deciding = [claim for claim in claims if claim.answer is answer and claim.proved and proved]
        whole = Result(
            (),
            texts.hypothesis,
            answer,
            _RELATIONS[answer],
            proved,
            Method.CLAIMS,
            assumptions=tuple(dict.fromkeys(a for claim in deciding for a in claim.assumptions)),
            sources=tuple(dict.fromkeys(s for claim in deciding for s in claim.sources)),
            claims=tuple(claims),
            inconsistent=any(claim.inconsistent for claim in claims),
            bounded=any(claim.bounded for claim in claims),
        )
    return replace(whole, premises=texts.premises, warnings=problem.warnings, id=texts.id)

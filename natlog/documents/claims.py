"""Decide each claim of a hypothesis against the premises."""

from collections.abc import Sequence
from dataclasses import replace

from natlog.discourse import Resolution, resolve, resolve_text
from natlog.documents.deciding import RELATIONS, Case, History
from natlog.documents.parsing import Parsed, Sentence
from natlog.documents.retrieval import SENTENCES, Index
from natlog.lexical import Lexicon
from natlog.logic.relations import Relation
from natlog.proof import Answer, Explanation, Method, Result, overall
from natlog.syntax.tree import Phrase

_CLAIM_REFERENTS = 1_000_000  # keeps the claims' pronouns apart from the document's


class Judge:
    """One problem's premises, ready to have claims checked against them."""

    def __init__(self, given: Sequence[Sentence], lexicon: Lexicon, same_scene: bool) -> None:
        self.lexicon, self.same_scene = lexicon, same_scene
        self.sources = [source for source, _ in given]
        self.trees: Sequence[Phrase] = [tree for _, tree in given]
        self.histories = [History()] * len(given)
        if len(given) > SENTENCES:
            whole = resolve_text(self.trees, lexicon)
            self.trees, self.histories = whole.premises, _histories(whole)
        self.index = Index(self.trees, lexicon) if len(given) > 1 else None

    def judge(self, text: str, claim: Phrase, history: History) -> Result:
        chosen = self.index.relevant(claim) if self.index else [0]
        resolution = resolve(
            [self.trees[n] for n in chosen],
            claim,
            self.lexicon,
            settled=len(self.trees) > SENTENCES,
        )
        sources = [self.sources[n] for n in chosen]
        earlier = [*(self.histories[n] for n in chosen), history]
        first, *others = (
            Case(text, reading, sources, earlier, self.lexicon, self.same_scene).decide()
            for reading in (resolution, *resolution.alternatives)
        )
        for second in others:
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


def _histories(resolution: Resolution) -> list[History]:
    return list(map(History, resolution.steps, resolution.assumptions))


def _renumbered(tree: Phrase) -> Phrase:
    return tree._replace(
        left=tuple(map(_renumbered, tree.left)),
        right=tuple(map(_renumbered, tree.right)),
        referent=tree.referent and tree.referent + _CLAIM_REFERENTS,
    )


def judge_claims(problem: Parsed, lexicon: Lexicon, same_scene: bool) -> list[Result]:
    """A result for each claim, with no premises of its own."""
    judge = Judge(problem.given, lexicon, same_scene)
    trees, histories = [tree for _, tree in problem.claims], [History()]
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
            RELATIONS[answer],
            proved,
            Method.CLAIMS,
            assumptions=tuple(dict.fromkeys(a for claim in deciding for a in claim.assumptions)),
            sources=tuple(dict.fromkeys(s for claim in deciding for s in claim.sources)),
            claims=tuple(claims),
            inconsistent=any(claim.inconsistent for claim in claims),
            bounded=any(claim.bounded for claim in claims),
        )
    return replace(whole, premises=texts.premises, warnings=problem.warnings, id=texts.id)

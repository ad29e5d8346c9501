"""Parse sentences, and parse again with plainer words where the result has faults."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from natlog.syntax import multiwords, tokens
from natlog.syntax.dependencies import Analysis, attach
from natlog.syntax.nodes import Sentence
from natlog.syntax.repairs import repair
from natlog.syntax.repairs.faults import ODD, Fault, faults
from natlog.syntax.repairs.rivals import Swap, swaps

ROUNDS = 3  # each swaps one more word

Backend = Callable[[Sequence[Sequence[str]]], list[Analysis]]


class Draft(NamedTuple):
    """A repaired dependency tree, and what it was made from."""

    sentence: Sentence
    swapped: tuple[Swap, ...]
    analysis: Analysis
    faults: list[Fault]

    @property
    def cost(self) -> float:
        return sum(item.cost for item in (*self.faults, *self.swapped))


def best_drafts(texts: Sequence[str], backend: Backend) -> list[Draft]:
    best = _drafts([(text, ()) for text in texts], backend)
    unsettled = list(range(len(texts)))
    for _ in range(ROUNDS):
        rivals = [
            (number, (*best[number].swapped, swap))
            for number in unsettled
            if sum(fault.cost for fault in best[number].faults) >= ODD / 2
            for swap in swaps(best[number].sentence, best[number].faults)
            if all(swap.index != old.index for old in best[number].swapped)
        ]
        drafts = _drafts([(texts[number], swapped) for number, swapped in rivals], backend)
        improved = {}
        for (number, _), draft in zip(rivals, drafts, strict=True):
            if draft.cost < best[number].cost:
                best[number] = improved[number] = draft
        unsettled = list(improved)
    return best


def rebuild(text: str, swapped: tuple[Swap, ...], analysis: Analysis) -> Sentence:
    """A draft's tree once more, without the parser."""
    return _built(_prepared(text, swapped), analysis)


def _prepared(text: str, swapped: tuple[Swap, ...]) -> Sentence:
    sentence = multiwords.group(text, tokens.tokenise(text))
    for swap in swapped:
        sentence.nodes[swap.index].shown = swap.shown
    return sentence


def _shown(sentence: Sentence) -> list[str]:
    row = " ".join(node.shown for node in sentence.nodes).split()
    row[0] = row[0][0].upper() + row[0][1:]
    closed = any(word in (".", "?", "!") for word in row[-2:])
    return row if closed else [*row, "."]


def _built(sentence: Sentence, analysis: Analysis) -> Sentence:
    attach(sentence, [node.shown.count(" ") + 1 for node in sentence.nodes], analysis)
    repair(sentence)
    return sentence


def _drafts(wanted: list[tuple[str, tuple[Swap, ...]]], backend: Backend) -> list[Draft]:
    if not wanted:
        return []
    sentences = [_prepared(text, swapped) for text, swapped in wanted]
    analyses = backend([_shown(sentence) for sentence in sentences])
    return [
        Draft(_built(sentence, analysis), swapped, analysis, faults(sentence))
        for sentence, (_, swapped), analysis in zip(sentences, wanted, analyses, strict=True)
    ]

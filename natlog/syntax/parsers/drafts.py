"""Parse sentences, and parse again with plainer words where the result has faults."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from natlog.syntax import embedded, multiwords, series, tokens
from natlog.syntax.dependencies import Analysis, attach
from natlog.syntax.faults import BAD, ODD, Fault, faults, mark_doubts
from natlog.syntax.nodes import FINITE, Node, Sentence
from natlog.syntax.normal import normalise
from natlog.syntax.parsers.rivals import Swap, swaps
from natlog.syntax.repairs import repair
from natlog.syntax.tree import Phrase

SHORT = 20  # words; in a longer sentence, an oddity is seldom a mistake
ROUNDS = 3  # each changes one more word

Backend = Callable[[Sequence[Sequence[str]]], list[Analysis]]


class Plan(NamedTuple):
    """How a sentence is shown to the parser."""

    text: str
    swapped: tuple[Swap, ...] = ()
    whole: bool = False  # with no clause parsed apart or hidden
    joint: int = 0  # the index of a comma at which to divide it


class Draft(NamedTuple):
    """A repaired dependency tree, and what it was made from."""

    plan: Plan
    analyses: list[Analysis]  # one for each piece
    sentence: Sentence
    faults: list[Fault]

    @property
    def cost(self) -> float:
        return sum(f.cost for f in self.faults) + sum(swap.cost for swap in self.plan.swapped)

    def tree(self) -> Phrase:
        """The phrase tree. Making it uses up the draft."""
        mark_doubts(self.faults)
        return normalise(self.sentence)


def best_drafts(texts: Sequence[str], backend: Backend) -> list[Draft]:
    best = _drafts([Plan(text) for text in texts], backend)
    unsettled = list(range(len(texts)))
    for _ in range(ROUNDS):
        rivals = [(number, plan) for number in unsettled for plan in _rivals(best[number])]
        drafts = _drafts([plan for _, plan in rivals], backend)
        improved = {}
        for (number, _), draft in zip(rivals, drafts, strict=True):
            if draft.cost < best[number].cost and _is_credible(draft):
                best[number] = improved[number] = draft
        unsettled = list(improved)
    return best


def _is_credible(draft: Draft) -> bool:
    """A word forced to be a verb must make a flawless one, or "Good bike shop" would be a claim."""
    forced = [draft.sentence.nodes[swap.place] for swap in draft.plan.swapped if swap.tag in FINITE]
    suspects = {*forced, *(verb.kid("subj") for verb in forced)}
    return not any(fault.node in suspects and fault.cost >= ODD for fault in draft.faults)


def _rivals(draft: Draft) -> list[Plan]:
    plan = draft.plan
    threshold = ODD if len(draft.sentence.nodes) <= SHORT else BAD
    serious = [fault for fault in draft.faults if fault.cost >= threshold]
    if not serious:
        return []
    taken = {swap.place for swap in plan.swapped}
    plans = [
        plan._replace(swapped=(*plan.swapped, swap))
        for swap in swaps(draft.sentence, serious, taken)
    ]
    if len(draft.analyses) == 1 and not plan.swapped:
        plans += [plan._replace(joint=joint) for joint in series.joints(draft.sentence)[:2]]
    hidden = not plan.whole and not all(node.shown for node in draft.sentence.nodes)
    return [*plans, plan._replace(whole=True)] if hidden else plans


def rebuild(plan: Plan, analyses: list[Analysis]) -> Draft:
    """A draft once more, without the parser."""
    return _built(plan, *_prepared(plan), analyses)


def _prepared(plan: Plan) -> tuple[Sentence, list[list[Node]]]:
    """The sentence, and the pieces of it that are parsed apart."""
    sentence = multiwords.group(plan.text, tokens.tokenise(plan.text))
    nodes = sentence.nodes
    pieces = [nodes]
    if "," in plan.text or ";" in plan.text:
        breaks = (
            (plan.joint,) if plan.joint else () if plan.whole else series.clause_breaks(sentence)
        )
        series.hide_lists(sentence, breaks)
        series.hide_commas(sentence)
        pieces = [
            nodes[start:end] for start, end in zip((0, *breaks), (*breaks, None), strict=True)
        ]
        for piece in pieces[1:]:
            piece[0].shown, piece[0].tag = "", "CC" if piece[0].low == "and" else ","
            if piece[0].after.among("conjunction"):
                piece[1].shown, piece[1].tag = "", "CC"
    if not plan.whole:
        embedded.hide_relatives(sentence)
    for swap in plan.swapped:
        nodes[swap.place].shown = swap.shown
    return sentence, pieces


def _shown(piece: list[Node]) -> tuple[str, ...]:
    first, *rest = " ".join([node.shown for node in piece]).split() or ["."]
    closed = any(word in (".", "?", "!") for word in rest[-2:])
    return (first[0].upper() + first[1:], *rest, *(() if closed else (".",)))


def _built(
    plan: Plan, sentence: Sentence, pieces: list[list[Node]], analyses: list[Analysis]
) -> Draft:
    for piece, analysis in zip(pieces, analyses, strict=True):
        shown = [node for node in piece if node.shown]
        attach(sentence, shown, [node.shown.count(" ") + 1 for node in shown], analysis)
    for swap in plan.swapped:
        if (node := sentence.nodes[swap.place]).is_verb and swap.tag[:2] == "VB":
            node.tag = swap.tag
    first, *others = sentence.top.kids
    for clause in others:
        clause.attach(first, "conj")
    for piece in pieces[1:]:
        for joint in piece[:2]:
            if not joint.head:
                joint.attach(first, "cc" if joint.tag == "CC" else "punct")
    repair(sentence)
    return Draft(plan, analyses, sentence, faults(sentence))


def _drafts(plans: list[Plan], backend: Backend) -> list[Draft]:
    if not plans:
        return []
    prepared = [_prepared(plan) for plan in plans]
    rows = [[_shown(piece) for piece in pieces] for _, pieces in prepared]
    distinct = list(dict.fromkeys(row for several in rows for row in several))
    analyses = dict(zip(distinct, backend(distinct), strict=True))
    return [
        _built(plan, sentence, pieces, [analyses[row] for row in several])
        for plan, (sentence, pieces), several in zip(plans, prepared, rows, strict=True)
    ]

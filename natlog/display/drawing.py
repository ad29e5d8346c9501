"""Coordinates for a marked sentence: its tree above the words, its operators' scopes below."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from natlog.display.wording import is_word, operator_name
from natlog.monotonicity.marking import Marking
from natlog.syntax.tree import Phrase, Role

# The drawing is set in a monospaced font, so that widths are known without a browser.
_LETTER, _SMALL_LETTER, _GAP = 9.1, 6.7, 14
_LEVEL, _BAR = 36, 22


class Node(NamedTuple):
    """A phrase, drawn over its head word."""

    left: int
    right: int
    y: int
    label: str
    word: str
    polarity: str
    understood: bool
    operator: bool
    parent: int  # index among the nodes; -1 for the root

    @property
    def x(self) -> int:
        return (self.left + self.right) // 2


class Bar(NamedTuple):
    """One argument of an operator."""

    y: int
    label: str
    polarity: str
    spans: list[tuple[int, int]]


class Drawing(NamedTuple):
    width: int
    height: int
    margin: int  # room for the bars' labels
    baseline: int
    nodes: list[Node]
    bars: list[Bar]


def draw(marking: Marking) -> Drawing:
    scopes = [
        (f"{operator_name(operator)}: {scope.argument} {scope.polarity}", scope)
        for operator in marking.operators
        for scope in operator.scopes
    ]
    margin = round(max((cell_len(label) * _SMALL_LETTER + _GAP for label, _ in scopes), default=0))
    polarities = dict(marking.words)
    operators = {operator.word for operator in marking.operators}
    placed = list(_in_order(marking.tree, (), 0))
    indices = {path: index for index, (_, path, _) in enumerate(placed)}
    nodes, left = [], margin
    for phrase, path, depth in placed:
        head = phrase.head
        word = head.text or f"({head.lemma or '∅'})"
        label = f"{phrase.category}" + f":{phrase.role}" * (phrase.role is not Role.ROOT)
        width = round(max((cell_len(word) + 1) * _LETTER, len(label) * _SMALL_LETTER) + _GAP)
        polarity = polarities.get(head, "") if is_word(head.text) else ""
        parent = indices[path[:-1]] if path else -1
        y = 14 + depth * _LEVEL
        understood, operator = not head.text, head in operators
        nodes.append(
            Node(left, left + width, y, label, word, polarity, understood, operator, parent)
        )
        left += width
    baseline = max(node.y for node in nodes) + 30
    bars = []
    for number, (label, scope) in enumerate(scopes, 1):
        inside = [phrase.head in scope.words for phrase, _, _ in placed]
        runs = groupby(zip(inside, nodes, strict=True), key=lambda pair: pair[0])
        covered = [[node for _, node in run] for within, run in runs if within]
        spans = [(run[0].left + 3, run[-1].right - 3) for run in covered]
        bars.append(Bar(baseline + 2 + number * _BAR, label, scope.polarity, spans))
    return Drawing(left, baseline + 14 + len(bars) * _BAR, margin, baseline, nodes, bars)


def _in_order(
    phrase: Phrase, path: tuple[int, ...], depth: int
) -> Iterator[tuple[Phrase, tuple[int, ...], int]]:
    """The phrases in the order of their heads, without punctuation."""
    for index, child in enumerate((*phrase.left, None, *phrase.right)):
        if child is None:
            yield phrase, path, depth
        elif child.role is not Role.PUNCT:
            yield from _in_order(child, (*path, index), depth + 1)

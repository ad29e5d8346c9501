"""Morales's three ways to choose the words around a polarity item."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import pairwise, takewhile

from natlog.learning.items import TOKEN, Item, is_word, phrases
from natlog.learning.scorers import Context
from natlog.syntax.tree import Category, Phrase, Role, Word


class ContextKind(StrEnum):
    RULE = "rule"
    PUNCTUATION = "punctuation"
    SENTENCE = "sentence"


class Parsed:
    """A sentence's tree, tied to its tokens by character offsets."""

    def __init__(self, text: str, tree: Phrase) -> None:
        self.tree = tree
        self._starts = [match.start() for match in TOKEN.finditer(text)]

    def position(self, word: Word) -> int:
        """The token in which a word starts; both halves of "didn't" give the same one."""
        return bisect_right(self._starts, word.start) - 1

    def path(self, item: Item) -> list[Phrase]:
        """The phrases from the item's own up to the root; empty if the tree lacks the item."""
        offset = self._starts[item.last]
        paths = [[self.tree]]
        while paths:
            path = paths.pop()
            if path[0].head.start <= offset < path[0].head.end:
                return path
            paths.extend([child, *path] for child in path[0].children)
        return []


def needs_licenser(item: Item, path: Sequence[Phrase]) -> bool:
    """False for look-alikes: the conjunction "yet", "at all times", "ever larger"."""
    if len(path) < 2:
        return False
    own, parent = path[:2]
    if item.first == 0 and own.role is not Role.DET:
        return False
    if item.phrase == "at all":
        return own.role is not Role.DET
    return own.head.tag != "CC" and not (own in parent.left and parent.category is Category.AP)


def sentence_context(tokens: Sequence[str], item: Item) -> Context:
    return _context(item, tokens)


def punctuation_context(tokens: Sequence[str], item: Item) -> Context:
    """The words to the left of the item, as far as a comma or semicolon."""
    leftwards = takewhile(lambda token: token not in ",;", reversed(tokens[: item.first]))
    return _context(item, list(leftwards)[::-1])


def rule_context(tokens: Sequence[str], item: Item, parsed: Parsed | None) -> Context:
    """Rule 3: the item's clausemates that have it in their scope. No parse, no context.

    The clause is the smallest one, with its subordinator. A word has scope over the item if it
    heads a phrase that holds the item, or is in an earlier sister of such a phrase.
    """
    if parsed is None:
        return _context(item, ())
    words: list[Word] = []
    for inner, outer in pairwise(parsed.path(item)):
        if inner.category is Category.S:
            if outer.category is Category.PP:
                words.append(outer.head)
            break
        words.append(outer.head)
        for sister in earlier_sisters(inner, outer):
            words.extend(_outside_clauses(sister))
    positions = {parsed.position(word) for word in words if word.start >= 0}
    return _context(item, (tokens[at] for at in sorted(positions)))


def earlier_sisters(inner: Phrase, outer: Phrase) -> list[Phrase]:
    return list(takewhile(lambda child: child is not inner, outer.children))


def _outside_clauses(phrase: Phrase) -> list[Word]:
    if phrase.category is Category.S:
        return []
    return [phrase.head, *(word for child in phrase.children for word in _outside_clauses(child))]


def _context(item: Item, tokens: Iterable[str]) -> Context:
    items = phrases("paper")
    return Context(item.phrase, tuple(t for t in tokens if is_word(t) and t not in items))

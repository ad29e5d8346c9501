"""Tokens, and the negative polarity items among them (`lexicon/learning_items.tsv`)."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from natlog.tables import table

# A contraction is one token, as in Brown: "didn't" is a candidate of its own.
TOKEN = re.compile(r"\w+(?:[-'.,]\w+)*|--|[^\w\s]")


class Item(NamedTuple):
    """One occurrence of a polarity item."""

    phrase: str
    first: int  # token positions
    last: int


def tidy(sentence: str) -> str:
    """The sentence on one line, with the spacing and quotes of tokenised corpora undone."""
    text = " ".join(sentence.replace("’", "'").replace("``", '"').replace("''", '"').split())
    return re.sub(r" (?=[,.;:?!](?: |$)|n't\b|'(?:s|re|ve|ll|d|m)\b)", "", text)


def tokenise(text: str) -> list[str]:
    return [token.lower() for token in TOKEN.findall(text)]


def is_word(token: str) -> bool:
    return token[0].isalnum()


@cache
def phrases(use: str) -> frozenset[str]:
    return frozenset(row["phrase"] for row in table("learning_items") if row["use"] == use)


def paper_items(tokens: Sequence[str]) -> list[Item]:
    """Morales's Rule 1: any and its compounds, ever and yet, in whatever sense."""
    items = phrases("paper")
    return [Item(token, at, at) for at, token in enumerate(tokens) if token in items]


@cache
def _pattern() -> re.Pattern[str]:
    # Longest first, and of two rows for one phrase the idle one counts.
    listed = sorted({row["phrase"] for row in table("learning_items")}, key=lambda p: (-len(p), p))
    return re.compile(rf"(?<= )(?:{'|'.join(map(re.escape, listed))})(?= )")


def licensed_items(tokens: Sequence[str]) -> list[Item]:
    """The wider list of items, less those in phrases that need no licenser ("in any case")."""
    line = f" {' '.join(tokens)} "
    found = []
    for match in _pattern().finditer(line):
        if match[0] not in phrases("idle"):
            first = line.count(" ", 1, match.start())
            found.append(Item(match[0], first, first + match[0].count(" ")))
    return found

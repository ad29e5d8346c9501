"""A sentence with each word's polarity and each operator's scope."""

from dataclasses import dataclass

from natlog.logic.relations import Polarity
from natlog.syntax.tree import Phrase, Word


@dataclass(frozen=True, slots=True)
class MarkedScope:
    """One argument of an operator."""

    argument: str  # restrictor, body, complement, ...
    polarity: Polarity  # what this operator alone does to the argument
    row: str  # the images of ≡⊏⊐^|⌣#, in that order
    words: tuple[Word, ...]  # in surface order, and not always adjacent


@dataclass(frozen=True, slots=True)
class MarkedOperator:
    name: str
    word: Word
    source: str  # lexicon, learned or user
    scopes: tuple[MarkedScope, ...]


@dataclass(frozen=True, slots=True)
class Marking:
    text: str
    tree: Phrase
    words: tuple[tuple[Word, Polarity], ...]  # the written words, in surface order
    operators: tuple[MarkedOperator, ...]

    def __str__(self) -> str:
        return " ".join(
            word.text + (polarity if any(map(str.isalnum, word.text)) else "")
            for word, polarity in self.words
        )

    def _repr_html_(self) -> str:
        from natlog.display import html

        return html.fragment(self)

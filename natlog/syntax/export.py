"""Phrase trees for other libraries."""

from typing import TYPE_CHECKING

from natlog.errors import ResourceError
from natlog.syntax.tree import Phrase

if TYPE_CHECKING:
    from nltk import Tree


def to_nltk(phrase: Phrase) -> "Tree":
    """An `nltk.Tree` with labels such as `NP-subj`, and each word under its Penn tag."""
    try:
        from nltk import Tree
    except ImportError as error:
        raise ResourceError("NLTK is not installed; run: pip install nltk") from error

    word = phrase.head
    head = Tree(word.tag, [word.text]) if word.text else Tree("-NONE-", [f"*{word.lemma}"])
    children = [*map(to_nltk, phrase.left), head, *map(to_nltk, phrase.right)]
    return Tree(f"{phrase.category}-{phrase.role}", children)

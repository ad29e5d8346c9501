"""Repairs of what parsers are known to get wrong, by construction."""

from natlog.syntax.nodes import Sentence
from natlog.syntax.repairs import attachment, tags

PASSES = (
    tags.settle_words,
    tags.agree_with_roles,
    tags.agree_with_auxiliaries,
    attachment.relabel_lists,
    attachment.raise_times,
)


def repair(sentence: Sentence) -> None:
    for mend in PASSES:
        mend(sentence)

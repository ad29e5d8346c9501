"""Repairs of what parsers are known to get wrong, by construction."""

from natlog.syntax.nodes import Sentence
from natlog.syntax.repairs import (
    arguments,
    attachment,
    auxiliaries,
    complements,
    conjuncts,
    ellipsis,
    forms,
    inversion,
    modifiers,
    prepositions,
    tags,
)

# Each pass may rely on those before it.
PASSES = (
    tags.settle_words,
    forms.RULES,
    auxiliaries.RULES,
    auxiliaries.AGREEMENT,
    modifiers.RULES,
    arguments.RULES,
    inversion.RULES,
    prepositions.RULES,
    complements.RULES,
    conjuncts.RULES,
    attachment.RULES,
    ellipsis.RULES,
)


def repair(sentence: Sentence) -> None:
    for mend in PASSES:
        mend(sentence)

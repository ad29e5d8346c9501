"""What a guesser is given and what it returns."""

from collections.abc import Sequence

from natlog.guessing.terms import rarity
from natlog.proof import Answer, Result
from natlog.syntax.tree import Phrase

Case = tuple[Sequence[Phrase], Phrase, Result]  # the premises' trees, the hypothesis, the unknown
Guess = tuple[Answer, float]  # with the model's probability for that answer

PASSAGE = 6  # sentences: the models were trained on short passages


def passage(premises: Sequence[Phrase], hypothesis: Phrase) -> Sequence[Phrase]:
    """The run of sentences that has most of the hypothesis's rarer words."""
    if len(premises) <= PASSAGE:
        return premises
    wanted = {phrase.lemma: rarity(phrase.lemma) for phrase in hypothesis.walk()}
    shared = [wanted.keys() & {phrase.lemma for phrase in tree.walk()} for tree in premises]

    def weight(start: int) -> float:
        found = set().union(*shared[start : start + PASSAGE])
        return sum(rare for lemma, rare in wanted.items() if lemma in found)

    start = max(range(len(premises) - PASSAGE + 1), key=weight)
    return premises[start : start + PASSAGE]

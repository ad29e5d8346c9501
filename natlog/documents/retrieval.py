"""The sentences of a document that bear on a claim."""

import heapq
import math
from collections import Counter
from collections.abc import Iterator, Sequence

from natlog.documents.overlap import content_words
from natlog.lexical import Lexicon
from natlog.syntax.tree import Phrase

SENTENCES = 14  # that one claim is checked against
_DIRECT = 8  # of them, chosen for sharing words with the claim; the rest link to those
_RELATED = 0.6  # what a related word counts for, beside the word itself


class Index:
    def __init__(self, trees: Sequence[Phrase], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._words = [list(content_words(tree)) for tree in trees]
        self._sentences: dict[str, list[int]] = {}
        for number, words in enumerate(self._words):
            for key in dict.fromkeys(key for lemma, _ in words for key in _keys(lemma)):
                self._sentences.setdefault(key, []).append(number)

    def ranked(self, claim: Phrase, count: int) -> list[int]:
        """The sentences that share most of the claim's rarer words, best first."""
        return self._best(list(content_words(claim)), count, related=True)

    def relevant(self, claim: Phrase) -> list[int]:
        """The sentences to reason from, in the document's order."""
        if len(self._words) <= SENTENCES:
            return list(range(len(self._words)))
        chosen = dict.fromkeys(self.ranked(claim, _DIRECT))
        best = list(chosen)[:3]
        # A pronoun's antecedent is near it, and a rule's other premise shares its words.
        chosen.update(dict.fromkeys(number - 1 for number in best[:2] if number))
        linking = list(dict.fromkeys(word for number in best for word in self._words[number]))
        chosen.update(dict.fromkeys(self._best(linking, SENTENCES, related=False)))
        return sorted(list(chosen)[:SENTENCES]) or [0]

    def _best(self, words: list[tuple[str, str]], count: int, related: bool) -> list[int]:
        scores: Counter[int] = Counter()
        for lemma, pos in words:
            weights: dict[int, float] = {}
            for key, share in self._forms(lemma, pos, related):
                numbers = self._sentences.get(key, ())
                weight = share * math.log(1 + len(self._words) / (len(numbers) or 1))
                for number in numbers:
                    if weight > weights.get(number, 0):
                        weights[number] = weight
            scores.update(weights)  # type: ignore[arg-type]
        return heapq.nsmallest(count, scores, key=lambda n: (-scores[n], len(self._words[n]), n))

    def _forms(self, lemma: str, pos: str, related: bool) -> Iterator[tuple[str, float]]:
        yield lemma, 1
        yield from ((key, _RELATED) for key in _keys(lemma)[1:])
        if related and len(self._words) > SENTENCES:
            yield from ((other, _RELATED) for other, _ in self._lexicon.neighbours(lemma, pos))
            postulates = self._lexicon.grammar.postulates(lemma)
            yield from ((postulate.target.lemma, _RELATED) for postulate in postulates)


def _keys(lemma: str) -> list[str]:
    """A name is found by any of its words."""
    return [lemma, *lemma.split()] if " " in lemma else [lemma]

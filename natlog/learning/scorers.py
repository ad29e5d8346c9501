"""The three scorers that Morales compares. Each gives a score to the words of some contexts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from natlog.learning.vectors import Similarity


class Context(NamedTuple):
    """The words among which an item's licenser is sought."""

    item: str
    words: tuple[str, ...]


def word_similarity(contexts: Iterable[Context], similarity: Similarity) -> dict[str, float]:
    """Morales: each context nominates the word whose vector is closest to the item's."""
    scores: dict[str, float] = {}
    for item, words in contexts:
        known = [(cosine, word) for word in words if (cosine := similarity(item, word)) is not None]
        if known:
            cosine, word = max(known)
            scores[word] = max(cosine, scores.get(word, -1.0))
    return scores


def frequency_ratios(contexts: Iterable[Context], corpus: Counter[str]) -> dict[str, float]:
    """S(y): how many times more frequent a word is in the contexts than in the corpus."""
    near = Counter(word for context in contexts for word in context.words)
    near_total, corpus_total = near.total(), corpus.total()
    return {word: (n / near_total) / (corpus[word] / corpus_total) for word, n in near.items()}


def distillation(contexts: Iterable[Context], ratios: Mapping[str, float]) -> dict[str, float]:
    """Danescu-Niculescu-Mizil, Lee and Ducott: a word's mean share of its contexts' score."""
    shares = defaultdict(list)
    for words in _candidates(contexts, ratios):
        total = sum(ratios[word] for word in words)
        for word in words:
            shares[word].append(ratios[word] / total)
    return {word: fmean(values) for word, values in shares.items()}


def certainty(contexts: Iterable[Context], ratios: Mapping[str, float]) -> dict[str, float]:
    """Cheung and Penn: the best word of a context is credited with its lead over the next."""
    credits = defaultdict(list)
    for words in _candidates(contexts, ratios):
        best, second, *_ = [*sorted((ratios[word] for word in words), reverse=True), 0.0]
        for word in words:
            credits[word].append((best - second) / best if ratios[word] == best else 0.0)
    return {word: ratios[word] * fmean(values) for word, values in credits.items()}


def _candidates(contexts: Iterable[Context], ratios: Mapping[str, float]) -> Iterable[list[str]]:
    distinct = ([w for w in dict.fromkeys(context.words) if w in ratios] for context in contexts)
    return filter(None, distinct)


def average_precision(correct: Sequence[bool], depth: int = 150) -> float:
    """The mean of precision at 10, 20, ... `depth`. Places that a ranking lacks count as wrong."""
    return fmean(sum(correct[:k]) / k for k in range(10, depth + 1, 10))

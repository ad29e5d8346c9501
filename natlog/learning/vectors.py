"""Skip-gram word vectors, trained by gensim."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from natlog.errors import InputError, ResourceError

Similarity = Callable[[str, str], float | None]


def train_similarity(tokens: Path, min_count: int, seed: int) -> Similarity:
    """Cosine similarity, or None for a rare word. The file has one tokenised sentence a line."""
    try:
        from gensim.models import Word2Vec
    except ImportError:
        raise ResourceError(
            "the similarity scorer needs gensim; install natlog-nli[learn]"
        ) from None

    # With more workers the order of updates, and so the vectors, would vary from run to run.
    model = Word2Vec(sg=1, min_count=min_count, seed=seed, workers=1)
    model.build_vocab(corpus_file=str(tokens))
    if not len(model.wv):
        raise InputError(f"no word occurs {min_count} times; give more text or lower --min-count")
    model.train(corpus_file=str(tokens), total_words=model.corpus_total_words, epochs=model.epochs)
    vectors = model.wv

    @cache
    def similarity(one: str, other: str) -> float | None:
        known = one in vectors and other in vectors
        return float(vectors.similarity(one, other)) if known else None

    return similarity

"""From a corpus to a ranked list of candidate operators."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, TypeVar

from natlog.errors import InputError
from natlog.learning import scorers
from natlog.learning.attribution import Candidate, attribute, entry_candidates
from natlog.learning.contexts import ContextKind
from natlog.learning.corpora import Source, documents
from natlog.learning.survey import Survey, survey
from natlog.learning.vectors import Similarity, train_similarity

if TYPE_CHECKING:
    from natlog.lexical import Lexicon
    from natlog.syntax.parsers import Parser

MIN_COUNT = 5  # gensim's default; the paper gives none

_Choice = TypeVar("_Choice", "Scorer", ContextKind)


class Scorer(StrEnum):
    GOVERNOR = "governor"
    SIMILARITY = "similarity"
    DISTILLATION = "distillation"
    CERTAINTY = "certainty"


def learn_operators(
    corpus: Source | Sequence[Source],
    scorer: str = Scorer.GOVERNOR,
    context: str = ContextKind.PUNCTUATION,
    *,
    top: int | None = 150,
    seed: int = 0,
    min_count: int = MIN_COUNT,
    known: "Lexicon | None" = None,
    parser: "str | Parser" = "spacy",
    progress: Callable[[str], object] = lambda message: None,
) -> list[Candidate]:
    """Candidate operators, best first, from corpus names, text files or folders of .txt files.

    `context` and `min_count` are for the paper's three scorers, and `seed` for its word vectors.
    With `known`, the governor scorer lets that lexicon's operators explain the items they govern,
    and lists only other operators.
    """
    scorer, kind = _choice(Scorer, scorer), _choice(ContextKind, context)
    governed = scorer is Scorer.GOVERNOR
    if known is not None and not governed:
        raise InputError("only the governor scorer can leave out known operators; choose that one")
    sources = [corpus] if isinstance(corpus, str | os.PathLike) else corpus
    files = documents(sources)
    with (
        TemporaryDirectory() as folder,
        Path(folder, "tokens").open("w", encoding="utf-8") as spool,
    ):
        found = survey(
            files,
            kinds=() if governed else (kind,),
            find_governors=governed,
            known=known,
            parser=_load(parser) if governed or kind is ContextKind.RULE else None,
            spool=spool if scorer is Scorer.SIMILARITY else None,
            progress=lambda sentences: progress(f"{sentences:,} sentences read"),
        )
        if not found.occurrences and not any(found.contexts.values()):
            raise InputError(
                f"{', '.join(map(str, sources))}: no polarity item (any, ever, yet) "
                "to learn from; give more English text"
            )
        if governed:
            progress(f"sharing out {len(found.occurrences):,} polarity items")
            credits = attribute(found.occurrences, found.counts)
            return ranked(entry_candidates(credits, found.counts), top)
        similarity = None
        if scorer is Scorer.SIMILARITY:
            progress("training word vectors")
            spool.flush()
            similarity = train_similarity(Path(spool.name), min_count, seed)
    return ranked(paper_candidates(found, scorer, kind, min_count, similarity), top)


def paper_candidates(
    found: Survey,
    scorer: Scorer,
    kind: ContextKind,
    min_count: int = MIN_COUNT,
    similarity: Similarity | None = None,
) -> list[Candidate]:
    """One cell of the paper's table. The similarity scorer needs `similarity`."""
    contexts = found.contexts[kind]
    if scorer is Scorer.SIMILARITY and similarity:
        scores = scorers.word_similarity(contexts, similarity)
    else:
        ratios = scorers.frequency_ratios(contexts, found.counts)
        frequent = {word: s for word, s in ratios.items() if found.counts[word] >= min_count}
        score = {Scorer.DISTILLATION: scorers.distillation, Scorer.CERTAINTY: scorers.certainty}
        scores = score[scorer](contexts, frequent)
    near = Counter(word for context in contexts for word in set(context.words))
    return [Candidate(word, score, contexts=near[word]) for word, score in scores.items()]


def ranked(candidates: Iterable[Candidate], top: int | None = None) -> list[Candidate]:
    return sorted(candidates, key=lambda c: (-c.score, c.lemma, c.pos, c.frame))[:top]


def _choice(options: type[_Choice], value: str) -> _Choice:
    try:
        return options(value)
    except ValueError:
        raise InputError(f"unknown option {value!r}; choose from {', '.join(options)}") from None


def _load(parser: "str | Parser") -> "Parser":
    from natlog.syntax.parsers import load_parser

    return load_parser(parser) if isinstance(parser, str) else parser

"""Tables 1 to 5 of Morales's paper on Brown, and the governor scorer beside them, as Markdown.

Candidates are judged by `lexicon/learned_labels.tsv`. If some have no label, they are printed
instead, shuffled and with no sign of the method that proposed them, as rows to fill in.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, product
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from natlog.learning import Candidate, ContextKind, Scorer
from natlog.learning.attribution import attribute, entry_candidates, word_candidates
from natlog.learning.corpora import documents
from natlog.learning.discovery import MIN_COUNT, paper_candidates, ranked
from natlog.learning.items import is_word, phrases
from natlog.learning.scorers import average_precision
from natlog.learning.survey import survey
from natlog.learning.vectors import Similarity, train_similarity
from natlog.syntax.parsers import load_parser
from natlog.tables import table

DEPTH = 150
FREQUENT = 50  # the paper gives no least count for a candidate, so a second one is tried
PAPER_SCORERS = (Scorer.SIMILARITY, Scorer.DISTILLATION, Scorer.CERTAINTY)
# The paper's figures, by scorer; contexts in the order rule, punctuation, sentence.
PAPER_PRECISION = ((11.1, 55.3, 9.0), (14.6, 38.0, 10.7), (18.4, 22.8, 16.4))
PAPER_FOUND = ((17, 49, 20), (13, 37, 15), (12, 27, 11))
PAPER_LENGTHS = (8.1, 6.8, 29)
PAPER_NEIGHBOURS = {
    "any": ("without", 0.62),
    "anything": ("nothing", 0.70),
    "ever": ("never", 0.70),
    "yet": ("though", 0.58),
}
LABELS = {(row["lemma"], row["pos"], row["frame"]): row for row in table("learned_labels")}

Ranking = list[Candidate]


def key(candidate: Candidate) -> tuple[str, str, str]:
    return candidate.lemma, candidate.pos, candidate.frame


def correct(ranking: Ranking, criterion: str) -> list[bool]:
    return [LABELS[key(candidate)][criterion] == "yes" for candidate in ranking]


def spread(values: Sequence[float], digits: int = 1) -> str:
    mean = f"{fmean(values):.{digits}f}"
    if len(values) == 1:
        return mean
    return f"{mean} ({min(values):.{digits}f} to {max(values):.{digits}f})"


def precision(rankings: Sequence[Ranking], criterion: str) -> str:
    return spread([100 * average_precision(correct(r, criterion), DEPTH) for r in rankings])


def found(rankings: Sequence[Ranking]) -> str:
    return spread([sum(correct(ranking, "licenser")) for ranking in rankings], 0)


def show(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(map(str, row))} |")


def neighbour_rows(vectors: Sequence[Similarity], words: Sequence[str]) -> Iterable[list[str]]:
    for item, (theirs, cosine) in PAPER_NEIGHBOURS.items():
        nearest = [max((similar(item, w) or 0, w) for w in words) for similar in vectors]
        yield [
            item,
            ", ".join(dict.fromkeys(word for _, word in nearest)),
            spread([value for value, _ in nearest], 2),
            f"{theirs}, {cosine:.2f}",
            spread([similar(item, theirs) or 0 for similar in vectors], 2),
        ]


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--seeds", type=int, default=5)
    seeds = range(options.parse_args().seeds)

    with TemporaryDirectory() as folder:
        path = Path(folder, "tokens")
        with path.open("w", encoding="utf-8") as spool:
            files = documents(["brown"])
            brown = survey(files, list(ContextKind), True, parser=load_parser(), spool=spool)
        vectors = [train_similarity(path, MIN_COUNT, seed) for seed in seeds]

    uncut: dict[tuple[Scorer, ContextKind], list[Ranking]] = defaultdict(list)
    for scorer, kind in product(PAPER_SCORERS, ContextKind):
        for similar in vectors if scorer is Scorer.SIMILARITY else [None]:
            uncut[scorer, kind].append(paper_candidates(brown, scorer, kind, similarity=similar))
    cells = {cell: [ranked(run, DEPTH) for run in runs] for cell, runs in uncut.items()}
    common = {word for word, count in brown.counts.items() if count >= FREQUENT}
    among_common = {
        scorer: [
            ranked((c for c in candidates if c.lemma in common), DEPTH)
            for candidates in uncut[scorer, ContextKind.PUNCTUATION]
        ]
        for scorer in PAPER_SCORERS
    }
    credits = attribute(brown.occurrences, brown.counts)
    ours = {
        "word forms": ranked(word_candidates(credits, brown.counts), DEPTH),
        "entries": ranked(entry_candidates(credits, brown.counts), DEPTH),
    }

    rankings = list(chain(ours.values(), *cells.values(), *among_common.values()))
    if unlabelled := sorted({key(c) for ranking in rankings for c in ranking} - LABELS.keys()):
        random.Random(0).shuffle(unlabelled)
        print(*map("\t".join, unlabelled), sep="\n")
        raise SystemExit("label these in lexicon/learned_labels.tsv, and run again")

    contexts = brown.contexts[ContextKind.RULE]
    print(f"{brown.sentences:,} sentences, {len(contexts):,} contexts")
    print(f"{sum(not context.words for context in contexts)} rule contexts are empty")
    words = sorted(filter(is_word, brown.counts.keys() - phrases("paper")))
    header = ["Item", "Nearest", "Cosine", "Paper", "Our cosine for the paper's word"]
    show("Table 1", header, neighbour_rows(vectors, words))
    header = ["Scorer", *(name for kind in ContextKind for name in (kind.title(), "Paper"))]
    for title, measure, paper in (
        ("Table 2", lambda cell: precision(cell, "licenser"), PAPER_PRECISION),
        ("Table 4", found, PAPER_FOUND),
    ):
        rows = []
        for scorer, theirs in zip(PAPER_SCORERS, paper, strict=True):
            pairs = zip((measure(cells[scorer, k]) for k in ContextKind), theirs, strict=True)
            rows.append([scorer.title(), *(figure for pair in pairs for figure in pair)])
        show(title, header, rows)
    show(
        "Table 2, strict",
        ["Scorer", *(kind.title() for kind in ContextKind)],
        (
            [scorer.title(), *(precision(cells[scorer, kind], "downward") for kind in ContextKind)]
            for scorer in PAPER_SCORERS
        ),
    )
    show(
        f"Punctuation context, ranking only words seen {FREQUENT} times",
        ["Scorer", "Paper's criterion", "Strict"],
        (
            [scorer.title(), precision(cell, "licenser"), precision(cell, "downward")]
            for scorer, cell in among_common.items()
        ),
    )
    tops = {"similarity": cells[Scorer.SIMILARITY, ContextKind.PUNCTUATION][0], **ours}
    show(
        "Table 3",
        ["Ranking", "First twenty"],
        ([name, ", ".join(c.lemma for c in ranking[:20])] for name, ranking in tops.items()),
    )
    lengths = (fmean(len(c.words) for c in brown.contexts[kind]) for kind in ContextKind)
    show(
        "Table 5",
        ["", *(kind.title() for kind in ContextKind)],
        [["Here", *(f"{length:.1f}" for length in lengths)], ["Paper", *PAPER_LENGTHS]],
    )
    show(
        "Governor scorer",
        ["Ranking of", "Paper's criterion", "Strict", "Found"],
        (
            [name, precision([r], "licenser"), precision([r], "downward"), found([r])]
            for name, r in ours.items()
        ),
    )


if __name__ == "__main__":
    main()

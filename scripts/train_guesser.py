"""Train the shipped guesser and write `lexicon/guesser.json`.

    python scripts/train_guesser.py ../shared/data

It prints the accuracy of five-fold cross-validation on each set. RTE3 test and SICK trial are
held out: nothing here reads them.
"""

import argparse
import json
import random
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from natlog.formats import Gold, load
from natlog.guessing.cases import passage
from natlog.guessing.features import features
from natlog.guessing.linear import LinearGuesser
from natlog.lexical import load_lexicon
from natlog.syntax.parsers import load_parser
from natlog.syntax.sentences import split

MODEL = Path(__file__).parents[1] / "lexicon" / "guesser.json"
# Each set's weight in the question "does it follow?". Only the last two have contradictions.
SETS = {
    "rte/rte1_dev.xml": 0.3,
    "rte/rte1_test.xml": 0.3,
    "rte/rte2_dev.xml": 1.0,
    "rte/rte2_test.xml": 1.0,
    "rte/rte3_dev.xml": 2.0,
    "sick/SICK_train.txt": 0.15,
    "converted/mnli_hard.jsonl": 0.15,
}
# Lengths and names would only tell the second regression which of its two sets a pair is from.
SIGNS_OF_CONFLICT = (
    "coverage",
    "missing nouns",
    "missing numbers",
    "one side negated",
    "negation differs",
    "opposite word",
)
LARGEST = 1500
FOLDS = 5
REGULARISATION = 0.02


class Example(NamedTuple):
    source: str
    measured: dict[str, float]
    gold: Gold


def examples(data: Path, source: str) -> list[Example]:
    problems = list(load(data / source).problems)
    random.Random(0).shuffle(problems)
    problems = problems[:LARGEST]
    texts = [
        [*(s.text for text in p.premises for s in split(text)), p.hypothesis] for p in problems
    ]
    lexicon, found = load_lexicon(), []
    for problem, (*premises, claim) in zip(
        problems, load_parser().parse_problems(texts), strict=True
    ):
        assert problem.answer is not None
        measured = features(passage(premises, claim), claim, lexicon)
        found.append(Example(source, measured, problem.answer))
    return found


def regression(rows: list[Example], gold: Gold, weights: list[float] | None) -> dict[str, float]:
    """Weights on the raw features, so that applying them needs no scaler."""
    table = np.array([list(row.measured.values()) for row in rows], dtype=float)
    scaler = StandardScaler().fit(table, sample_weight=weights)
    model = LogisticRegression(C=REGULARISATION, tol=1e-8, max_iter=1000)
    model.fit(scaler.transform(table), [row.gold is gold for row in rows], sample_weight=weights)
    slopes = model.coef_[0] / scaler.scale_
    values = [model.intercept_[0] - slopes @ scaler.mean_, *slopes]
    names = ["intercept", *rows[0].measured]
    return {name: round(float(value), 4) for name, value in zip(names, values, strict=True)}


def train(rows: list[Example]) -> dict[str, dict[str, float]]:
    rows = [row for row in rows if row.measured]
    not_entailed = [
        row._replace(measured={name: row.measured[name] for name in SIGNS_OF_CONFLICT})
        for row in rows
        if row.gold in (Gold.NO, Gold.UNKNOWN)
    ]
    return {
        "yes": regression(rows, Gold.YES, [SETS[row.source] for row in rows]),
        "no": regression(not_entailed, Gold.NO, None),
    }


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("data", type=Path, help=f"the folder that holds {', '.join(SETS)}")
    data = arguments.parse_args().data
    rows = [row for source in SETS for row in examples(data, source)]
    right: dict[str, list[bool]] = {source: [] for source in SETS}
    for fold in range(FOLDS):
        guesser = LinearGuesser(train([row for i, row in enumerate(rows) if i % FOLDS != fold]))
        for row in rows[fold::FOLDS]:
            right[row.source].append(row.gold.accepts(guesser.decide(row.measured)[0]))
    for source, marks in right.items():
        print(f"{source:28} {len(marks):5} {sum(marks) / len(marks):7.1%}")
    MODEL.write_text(json.dumps(train(rows), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

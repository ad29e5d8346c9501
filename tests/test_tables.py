"""Every example in `lexicon/` goes through the engine."""

import csv
from importlib.resources import files
from pathlib import Path

import pytest

from natlog.proof import Answer, Failure
from natlog.tables import table

NAMES = sorted(
    path.name.removesuffix(".tsv")
    for path in files("natlog_lexicon").iterdir()
    if path.name.endswith(".tsv")
)
EXAMPLES = {
    name: rows for name in NAMES if (rows := [row for row in table(name) if row.get("premise")])
}
with Path(__file__).with_name("table_failures.tsv").open(encoding="utf-8") as file:
    KNOWN = {
        (row["premise"], row["hypothesis"]): row for row in csv.DictReader(file, delimiter="\t")
    }


def pair(row):
    return row["premise"], row["hypothesis"]


@pytest.fixture(scope="module")
def answers(engine):
    pairs = list(dict.fromkeys(pair(row) for rows in EXAMPLES.values() for row in rows))
    results = engine.prove_many(([premise], hypothesis) for premise, hypothesis in pairs)
    return {
        key: result.error if isinstance(result, Failure) else result.answer
        for key, result in zip(pairs, results, strict=True)
    }


@pytest.mark.parametrize("name", EXAMPLES)
def test_examples(name, answers):
    wrong = [
        f"{name}.tsv, {next(iter(row.values()))}: {' / '.join(pair(row))} "
        f"gave {answers[pair(row)]}, not {row['answer']}"
        for row in EXAMPLES[name]
        if answers[pair(row)] != row["answer"]
        # A known failure may be a missed proof, never a false one.
        and not (pair(row) in KNOWN and answers[pair(row)] == Answer.UNKNOWN)
    ]
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize(
    "known",
    [
        pytest.param(row, id=row["premise"], marks=pytest.mark.xfail(reason=row["reason"]))
        for row in KNOWN.values()
    ],
)
def test_known_failure(known, answers):
    assert answers[pair(known)] != Answer.UNKNOWN


def test_known_failures_are_examples():
    assert KNOWN.keys() <= {pair(row) for rows in EXAMPLES.values() for row in rows}

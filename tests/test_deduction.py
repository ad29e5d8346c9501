"""Each construction that deduction reads: what follows from it, and what nearly does."""

import csv
import json
from pathlib import Path

import pytest

from natlog.checker import verify
from natlog.serialization import from_dict, to_dict

LINES = (Path(__file__).parent / "data" / "deduction_cases.tsv").read_text("utf-8").splitlines()
ROWS = list(csv.DictReader((line for line in LINES if line[0] != "#"), delimiter="\t"))


def case(row):
    pair = row["premise"], row["hypothesis"]
    marks = [pytest.mark.xfail(reason=row["missed"], strict=True)] if row["missed"] else []
    return pytest.param(pair, row["answer"], id=" => ".join(pair), marks=marks)


@pytest.fixture(scope="module")
def results(engine):
    pairs = [(row["premise"], row["hypothesis"]) for row in ROWS]
    return dict(zip(pairs, engine.prove_many(pairs), strict=True))


@pytest.mark.parametrize(("pair", "answer"), [case(row) for row in ROWS])
def test_answer(results, pair, answer):
    result = results[pair]
    assert ("inconsistent" if result.inconsistent else result.answer) == answer


def test_a_missed_inference_is_unknown_and_not_wrong(results):
    missed = [results[row["premise"], row["hypothesis"]] for row in ROWS if row["missed"]]
    assert [result.hypothesis for result in missed if result.proved] == []


def test_every_result_replays_after_saving(results):
    for result in results.values():
        saved = from_dict(json.loads(json.dumps(to_dict(result))))
        verify(saved)
        assert saved.proved == (result.answer != "unknown")

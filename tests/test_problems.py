"""Faults seen in other provers, and minimal pairs that catch an unsound step."""

import json
from pathlib import Path

from natlog.checker import verify


def answered(engine, name):
    lines = (Path(__file__).parent / "data" / name).read_text("utf-8").splitlines()
    problems = [json.loads(line) for line in lines]
    assert problems
    for problem, result in zip(problems, engine.prove_many(problems), strict=True):
        verify(result)
        yield problem, result.answer


def test_every_report_is_answered_rightly(engine):
    found = answered(engine, "reports.jsonl")
    assert [(p["id"], answer) for p, answer in found if answer != p["answer"]] == []


def test_no_trap_gets_a_false_proof(engine):
    proved = [(p, answer) for p, answer in answered(engine, "traps.jsonl") if answer != "unknown"]
    assert proved
    assert [(p["id"], answer) for p, answer in proved if answer != p["answer"]] == []

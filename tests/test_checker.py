"""The checker accepts the engine's proofs, and rejects them once they are changed."""

import subprocess
import sys
from dataclasses import replace

import pytest

from natlog.checker import verify
from natlog.checker.deduction import GIVEN, verify_deduction
from natlog.errors import InvalidProof
from natlog.logic import formulas as f
from natlog.logic.encoding import encode
from natlog.proof import Answer, DeductionStep, Method, Source

PROBLEMS = {
    "rule": ("Every baker sings. Nora is a baker.", "Nora sings."),
    "denial": ("No baker smokes. Nora is a baker.", "Nora smokes."),
    "cases": ("Nora or Felix called. Nora did not call.", "Felix called."),
    "degrees": ("Nora is older than Hugo. Hugo is older than Ida.", "Nora is older than Ida."),
    "counts": ("Most guests left. Every guest who left paid.", "Most guests paid."),
    "inconsistent": ("Nora sings. Nora does not sing.", "Felix dances."),
    "chain": ("No birds sing.", "No crows sing."),
    "claims": ("Nora bought a red kite.", "Nora bought a kite. Felix dances."),
    "unknown": ("Nora sings.", "Felix dances."),
}
DEDUCTIONS = ["rule", "denial", "cases", "degrees", "counts", "inconsistent"]
PROOFS = [*DEDUCTIONS, "chain"]
OWL, CROW = (f.Box(("x",), (f.Atom(noun, "n", ("x",)),)) for noun in ("owl", "crow"))


@pytest.fixture(scope="module")
def results(engine):
    return dict(zip(PROBLEMS, engine.prove_many(PROBLEMS.values()), strict=True))


def rejects(result, **changes):
    try:
        verify(replace(result, **changes))
    except InvalidProof:
        return True
    return False


def line(number, rule, box, *uses, **terms):
    return DeductionStep(number, rule, uses, "", encode(box), terms)


@pytest.mark.parametrize("name", PROBLEMS)
def test_only_the_true_answer_is_accepted(results, name):
    result = results[name]
    assert [answer for answer in Answer if not rejects(result, answer=answer)] == [result.answer]


@pytest.mark.parametrize("name", DEDUCTIONS)
@pytest.mark.parametrize(
    "change",
    [{"formula": encode(CROW)}, {"formula": ["junk"]}, {"uses": ()}, {"uses": (999,)}]
    + [{"rule": "magic"}, {"number": 0}, {"terms": {}}],
    ids=["formula", "junk", "no uses", "later uses", "rule", "number", "terms"],
)
def test_a_changed_line(results, name, change):
    result = results[name]
    assert result.method is Method.DEDUCTION
    for n, step in enumerate(result.steps):
        if isinstance(step, DeductionStep) and step.rule not in GIVEN:
            changed = replace(step, **change)
            steps = (*result.steps[:n], changed, *result.steps[n + 1 :])
            assert changed == step or rejects(result, steps=steps), step


@pytest.mark.parametrize("name", PROOFS)
def test_a_dropped_step(results, name):
    steps = results[name].steps
    assert steps
    for n in range(len(steps)):
        assert rejects(results[name], steps=steps[:n] + steps[n + 1 :]), steps[n]


@pytest.mark.parametrize(
    "name", [name for name in PROBLEMS if name not in ("inconsistent", "unknown")]
)
def test_a_changed_hypothesis(results, name):
    assert rejects(results[name], hypothesis="Hugo resigned.")


@pytest.mark.parametrize("name", [*PROOFS, "claims"])
def test_changed_premises(results, name):
    assert rejects(results[name], premises=("Hugo resigned.",))


@pytest.mark.parametrize("name", PROOFS)
def test_a_changed_source(results, name):
    text = "Hugo resigned."
    assert rejects(results[name], premises=(text,), sources=(Source(text, 1),))


def test_what_has_no_proof_cannot_be_marked_proved(results):
    guess = replace(results["unknown"], method=Method.GUESS, answer=Answer.YES)
    for result in (guess, results["unknown"], results["claims"]):
        verify(result)
        assert rejects(result, proved=True)


@pytest.mark.parametrize("name", ["rule", "chain", "unknown"])
def test_consistent_premises_cannot_be_marked_inconsistent(results, name):
    assert rejects(results[name], inconsistent=True, answer=Answer.UNKNOWN)


def test_a_witness_must_be_new():
    def proof(name):
        return [
            line(1, "premise", OWL),
            line(2, "premise", CROW),
            line(3, "witness", f.instantiate(OWL, {"x": "a"}), 1, x="a"),
            line(4, "witness", f.instantiate(CROW, {"x": name}), 2, x=name),
        ]

    verify_deduction(proof("b"))
    with pytest.raises(InvalidProof, match="step 4"):
        verify_deduction(proof("a"))


def test_a_supposition_must_be_discharged():
    with pytest.raises(InvalidProof, match="supposition"):
        verify_deduction([line(1, "suppose", f.holding(OWL)), line(2, "part", OWL, 1)])


def test_knowledge_needs_evidence():
    fact = line(1, "knowledge", OWL)
    assert verify_deduction([replace(fact, evidence="a table")]) == OWL
    with pytest.raises(InvalidProof):
        verify_deduction([fact])


def test_the_checker_imports_no_search_syntax_or_lexicon():
    code = "import sys, natlog.checker; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    parts = ("alignment", "inference", "semantics", "syntax", "lexical", "grammar")
    assert "natlog.checker.deduction" in loaded
    assert [part for part in parts if f"natlog.{part}" in loaded] == []

"""A seeded sample of `scripts/check_soundness.py`, and checks on the search itself."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from soundness import fragment as f
from soundness.audit import audit, valid_answer
from soundness.models import sampled, solve
from soundness.problems import Problem, draw

from natlog.checker import verify

SWIM, SING = f.Intransitive("swim"), f.Intransitive("sing")
CLARA, HUGO, NADIA = map(f.Name, ("Clara", "Hugo", "Nadia"))


def q(determiner, noun, number=0):
    return f.Quantified(determiner, f.Nominal(noun), number)


def says(determiner, noun, predicate=SWIM, number=0):
    return f.Clause(q(determiner, noun, number), predicate)


def taller(one, other):
    return f.Clause(one, f.Compared("taller than", other))


EACH_HAS_ONE = says("every", "dog", f.Transitive("follow", q("a", "cat")))
ONE_FOR_ALL = says("a", "cat", f.Transitive("follow", q("every", "dog"), passive=True))
BOTH = f.Coordinated("and", SWIM, SING)
IF = f.Joined("if", f.Clause(CLARA, SWIM), f.Clause(HUGO, SING))


@pytest.mark.parametrize(
    ("premises", "hypothesis", "answer"),
    [
        ([says("every", "dog")], says("every", "poodle"), "yes"),
        ([says("most", "dog")], says("most", "poodle"), "unknown"),
        ([says("most", "dog"), says("most", "dog", SING)], says("a", "dog", BOTH), "yes"),
        ([says("", "poodle", number=3)], says("at most", "dog", number=2), "no"),
        ([says("", "dog", number=2)], says("exactly", "dog", number=2), "unknown"),
        ([says("only", "poodle")], says("a", "cat"), "no"),
        ([ONE_FOR_ALL], EACH_HAS_ONE, "yes"),
        ([EACH_HAS_ONE], ONE_FOR_ALL, "unknown"),
        ([IF, f.Clause(HUGO, f.Not(SING))], f.Clause(CLARA, SWIM), "no"),
        ([IF, f.Clause(HUGO, SING)], f.Clause(CLARA, SWIM), "unknown"),
        ([taller(CLARA, HUGO), taller(HUGO, NADIA)], taller(NADIA, CLARA), "no"),
        ([taller(CLARA, HUGO), taller(CLARA, NADIA)], taller(HUGO, NADIA), "unknown"),
    ],
)
def test_the_models_give_the_textbook_answers(premises, hypothesis, answer):
    assert valid_answer(Problem("", tuple(premises), hypothesis, past=True)) == answer


def test_the_solver_finds_a_model_wherever_sampling_does():
    situations = [draw(seed).situation(truth) for seed in range(40) for truth in (True, False)]
    assert all(solve(situation) for situation in situations if sampled(situation))


def test_an_engine_that_always_says_yes_is_caught():
    yes = SimpleNamespace(
        answer="yes", relation="⊏", proved=True, inconsistent=False, method="", assumptions=()
    )
    credulous = SimpleNamespace(prove_many=lambda problems: [yes] * len(problems))
    findings = list(audit(credulous, range(100), verify=lambda result: None))
    wrong = [finding for finding in findings if finding.valid != "yes"]
    assert sum("countermodel" in finding.fault for finding in wrong) >= 0.95 * len(wrong) > 30


def test_the_interpreter_owes_nothing_to_natlog():
    sources = [path.read_text("utf-8") for path in Path(f.__file__).parent.glob("*.py")]
    assert not any("import natlog" in text or "from natlog" in text for text in sources)


def test_no_answer_has_a_countermodel(engine):
    findings = list(audit(engine, range(600), verify))
    assert [str(finding) for finding in findings if finding.fault] == []
    proved = [finding.answer == finding.valid for finding in findings if finding.valid != "unknown"]
    assert sum(proved) >= 0.8 * len(proved)

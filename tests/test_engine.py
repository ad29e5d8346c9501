"""What an engine takes, what it refuses, and what it records."""

import pytest

from natlog.engine import Engine
from natlog.errors import InputError
from natlog.proof import Failure, Problem

PREMISES, HYPOTHESIS = ("Every baker sings.", "Nora is a baker."), "Nora sings."


@pytest.mark.parametrize("form", [list, tuple, iter, " ".join])
def test_forms_of_premises(engine, form):
    assert engine.entails(form(PREMISES), HYPOTHESIS)


def test_trees_stand_for_texts(engine, parser):
    *premises, hypothesis = parser.parse([*PREMISES, HYPOTHESIS])
    result = engine.prove(premises, hypothesis)
    assert (result.answer, result.premises) == ("yes", PREMISES)


def test_forms_of_problems(engine):
    problems = [
        (PREMISES, HYPOTHESIS),
        Problem(PREMISES, HYPOTHESIS, 7),
        {"id": "a", "premises": PREMISES, "hypothesis": HYPOTHESIS},
        {"premise": " ".join(PREMISES), "hypothesis": HYPOTHESIS},
    ]
    found = [(result.id, result.answer) for result in engine.prove_many(problems)]
    assert found == [(None, "yes"), (7, "yes"), ("a", "yes"), (None, "yes")]


@pytest.mark.parametrize(
    ("premises", "hypothesis", "message"),
    [
        ([], HYPOTHESIS, "no premise"),
        (["Nora sings.", " "], HYPOTHESIS, "premise 2 is empty"),
        (PREMISES, "", "hypothesis is empty"),
        (PREMISES, None, "hypothesis is NoneType"),
        (b"Nora sings.", HYPOTHESIS, "premise 1 is bytes"),
        ("Nora\udcff sings.", HYPOTHESIS, "not text"),
    ],
)
def test_errors_give_the_place(engine, premises, hypothesis, message):
    with pytest.raises(InputError, match=message):
        engine.prove(premises, hypothesis)


def test_a_bad_problem_fails_alone(engine):
    good = PREMISES, HYPOTHESIS
    first, *bad, last = engine.prove_many([good, {"id": "b"}, 3, ("word " * 400, "Go."), good])
    assert first.answer == last.answer == "yes"
    assert [(type(row), row.id) for row in bad] == [(Failure, "b"), *[(Failure, None)] * 2]


def test_problems_are_read_as_needed(engine):
    problems = iter([(PREMISES, HYPOTHESIS)] * 10)
    assert next(engine.prove_many(problems)).proved
    assert len(list(problems)) == 9


def test_options_are_recorded_on_every_claim(engine, parser, lexicon):
    problem = PREMISES, "Nora sings. Felix dances."
    plain = engine.prove(*problem)
    assert (plain.same_scene, plain.guess) == (False, None)
    result = Engine(parser, lexicon, same_scene=True, guess=True).prove(*problem)
    assert all(part.same_scene and part.guess for part in (result, *result.claims))
    assert [(c.proved, c.method == "guess") for c in result.claims] == [
        (True, False),
        (False, True),
    ]
    assert not result.proved


def test_a_user_lexicon_defines_a_name(engine, parser, tmp_path):
    path = tmp_path / "my.toml"
    path.write_text('"Supplier = Corvane Ltd" = true\n', encoding="utf-8")
    premise, claim = "The Supplier must insure the goods.", "{} must insure the goods."
    ours = Engine(parser, [path])
    assert ours.entails(premise, claim.format("Corvane Ltd"))
    assert not ours.entails(premise, claim.format("Hale Ltd"))
    assert not engine.entails(premise, claim.format("Corvane Ltd"))

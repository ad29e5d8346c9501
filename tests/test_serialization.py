import json

import pytest

from natlog import serialization
from natlog.errors import InputError
from natlog.proof import Failure

PROBLEMS = [
    ("No birds sing.", "No crows sing."),
    (["All pilots swim.", "Kim is a pilot."], "Kim swims."),
    ("Kim bought a kayak. She painted it.", "Kim painted a kayak. Kim sold a kayak."),
    ("Some birds sing.", "Some crows sing."),
]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_result_survives_saving(engine, problem):
    result = engine.prove(*problem)
    data = serialization.to_dict(result)
    assert data == json.loads(serialization.dumps(result, indent=2))
    assert {"id", "answer", "relation", "proved", "steps", "assumptions"} <= data.keys()
    loaded = serialization.from_dict(data)
    assert serialization.to_dict(loaded) == data
    assert (loaded.answer, loaded.sources) == (result.answer, result.sources)
    assert list(map(type, loaded.steps)) == list(map(type, result.steps))


def test_a_failure_has_no_answer():
    assert serialization.to_dict(Failure(3, "bad")) == {"id": 3, "error": "bad"}


@pytest.mark.parametrize(
    "change, message",
    [
        (lambda data: data.pop("version"), "no version"),
        (lambda data: data.update(version=99), "format 99"),
        (lambda data: data.pop("answer"), "answer"),
        (lambda data: data.pop("assumptions"), "assumptions"),
        (lambda data: data.update(answer="maybe"), "maybe"),
        (lambda data: data.update(proved="true"), "bool"),
        (lambda data: data.update(premises="No birds sing."), "array"),
        (lambda data: data.update(steps=[1]), "list of objects"),
        (lambda data: data.update(extra=1), "unknown field 'extra'"),
        (lambda data: data["steps"][0].update(type="leap"), r"steps\[0\]"),
        (lambda data: data["steps"][0].update(join="<"), "join"),
        (lambda data: data["steps"][0]["edit"].update(also="x"), "unknown field 'also'"),
    ],
)
def test_reading_is_strict(engine, change, message):
    data = serialization.to_dict(engine.prove(*PROBLEMS[0]))
    change(data)
    with pytest.raises(InputError, match=message):
        serialization.from_dict(data)

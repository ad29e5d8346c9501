"""The rules of `lexicon/scenes.tsv`, which hold only when both texts describe one scene."""

import pytest

from natlog.checker import verify
from natlog.engine import Engine
from natlog.tables import table


@pytest.fixture(scope="module")
def scene(parser, lexicon):
    return Engine(parser, lexicon, same_scene=True)


def test_each_rule_has_an_example_that_it_proves(scene):
    rows = table("scenes")
    results = list(scene.prove_many([([row["caption"]], row["claim"]) for row in rows]))
    for result in results:
        verify(result)
    pairs = zip(rows, results, strict=True)
    assert not [(row["caption"], row["claim"]) for row, r in pairs if r.answer != row["verdict"]]


@pytest.mark.parametrize(
    ("caption", "claim"),
    [
        ("A clown in a green coat is hugging a boy.", "A boy is wearing a green coat."),
        ("A clown on a bicycle is chasing a goat.", "A goat is on a bicycle."),
        ("A clown in a tent is waving.", "A clown is wearing a tent."),
        ("A boy is cutting a ribbon.", "A boy is chopping a ribbon."),
        ("A boy is pushing a motorbike.", "A boy is pushing a bicycle."),
        ("A boy is reading in a kitchen.", "A boy is reading outdoors."),
        ("A boy with a black hat is reading.", "A black boy is reading."),
        ("A heron is standing near a boat.", "A heron is standing behind a boat."),
        ("A boy is holding a teapot.", "A boy is holding a pan."),
        ("A monk is singing.", "A group of monks is singing."),
        ("A boy is pulling a rope.", "A boy is pulling a chain."),
    ],
)
def test_near_misses(scene, caption, claim):
    assert scene.prove(caption, claim).answer == "unknown"


def test_a_rule_is_an_assumption_and_needs_the_option(scene, engine):
    pair = "A cook is cutting a leek.", "A cook is slicing a leek."
    assert "in this scene to cut food is to slice or chop it" in scene.prove(*pair).assumptions
    assert engine.prove(*pair).answer == "unknown"

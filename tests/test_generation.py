import pytest

from natlog.checker import verify
from natlog.tables import table


def inferred(engine, text, **options):
    return {result.hypothesis: result.answer for result in engine.infer(text, **options)}


@pytest.mark.parametrize(
    ("text", "sentence", "answer"),
    [
        ("A brown poodle barked.", "A poodle barked.", "yes"),
        ("A brown poodle barked.", "A brown animal barked.", "yes"),
        ("A brown poodle barked.", "No brown poodle barked.", "no"),
        ("Ana bought a red truck.", "Ana did not buy a red truck.", "no"),
        ("Ana managed to open the safe.", "Ana opened the safe.", "yes"),
        ("Bo, a vet, lives in Rome.", "Bo lives in Rome.", "yes"),
        ("All tenants complained.", "Some tenants complained.", "yes"),
        ("Ana cannot swim.", "Ana can swim.", "no"),
    ],
)
def test_generates(engine, text, sentence, answer):
    assert inferred(engine, text, limit=20).get(sentence) == answer


def test_a_downward_context_is_specialised(engine):
    found = inferred(engine, "No brown dog barked.", limit=20)
    entailed = [sentence for sentence, answer in found.items() if answer == "yes"]
    assert entailed and all(sentence.startswith("No brown") for sentence in entailed)
    assert not any("animal" in sentence for sentence in entailed)


def test_limit_seed_and_proofs(engine):
    text = "A tall farmer quickly fed a brown poodle and a white cat on Monday."
    results = engine.infer(text, limit=5, seed=3)
    assert len({result.hypothesis for result in results}) == 5
    assert results == engine.infer(text, limit=5, seed=3) != engine.infer(text, limit=5, seed=4)
    for result in results:
        assert result.proved
        verify(result)


@pytest.mark.parametrize("text", ["Did a brown poodle bark?", "Feed the brown poodle."])
def test_only_statements_have_consequences(engine, text):
    assert engine.infer(text) == []


def test_general_nouns_cover_their_examples(lexicon):
    for row in table("general_nouns"):
        assert lexicon.relate(row["example"], row["noun"], "n").relation == "⊏", row["noun"]

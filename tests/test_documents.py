"""Claims against a source, and the explanation of an unknown."""

from itertools import product

import pytest

from natlog import limits
from natlog.checker import verify
from natlog.documents import deciding
from natlog.engine import Engine
from natlog.errors import LimitError

SOURCE = "Every baker sings.\nThe ferry did not sink.\n\nNora is a baker."
OVERLONG = "Felix bought " + "a kite and " * (limits.SENTENCE_WORDS // 3) + "a lamp."


@pytest.mark.parametrize(
    ("claims", "each", "whole"),
    [
        ("Nora sings. Nora is a baker.", ["yes", "yes"], "yes"),
        ("Nora sings. Felix dances.", ["yes", "unknown"], "unknown"),
        ("Felix dances. The ferry sank.", ["unknown", "no"], "no"),
        ("Nora is a baker. She sings.", ["yes", "yes"], "yes"),
    ],
)
def test_each_claim_has_its_answer(engine, claims, each, whole):
    result = engine.prove(SOURCE, claims)
    verify(result)
    assert ([claim.answer for claim in result.claims], result.answer) == (each, whole)


def test_sources_give_premise_and_line(engine):
    result = engine.prove(["Felix owns a kite.", SOURCE], "Nora sings.")
    assert sorted((s.premise, s.line) for s in result.sources) == [(1, 1), (1, 4)]


def test_distant_sentences_of_a_long_document_are_combined(engine):
    words = product(
        ["clerk", "pilot", "nurse", "farmer", "sailor", "tailor"],
        ["bought", "painted", "found", "dropped", "cleaned"],
        ["lamp", "kite", "crate", "fence", "boat", "chair", "jar", "rope", "drum", "table"],
    )
    lines = ["A {} {} a {}.".format(*three) for three in words]
    lines[20], lines[280] = "Every baker sings.", "Nora is a baker."
    result = engine.prove("\n".join(lines), "Nora sings. Nora dances.")
    verify(result)
    assert [claim.answer for claim in result.claims] == ["yes", "unknown"]
    assert sorted(source.line for source in result.claims[0].sources) == [21, 281]


def test_an_overlong_sentence_is_skipped_with_a_warning(engine):
    result = engine.prove(f"{SOURCE}\n{OVERLONG}", "Nora sings.")
    (warning,) = result.warnings
    assert result.answer == "yes"
    assert "premise 1, line 5" in warning


def test_a_skipped_claim_prevents_a_yes(engine):
    result = engine.prove(SOURCE, f"Nora sings. {OVERLONG}")
    assert result.answer == "unknown"
    assert "hypothesis, line 1" in result.warnings[0]


def test_nothing_left_to_read_is_an_error(engine):
    with pytest.raises(LimitError):
        engine.prove(OVERLONG, "Nora sings.")


def test_an_unknown_names_unsupported_words_and_the_closest_sentence(engine):
    why = engine.prove(
        "The ferry sank.\nNora bought a kite.", "Nora bought a red kite."
    ).explanation
    assert (why.unsupported, why.closest.line) == (("red",), 2)


@pytest.mark.parametrize(
    ("old", "new", "relation"),
    [
        ("Nora paid more than $90.", "Nora paid more than $60.", "⊏"),
        ("Nora paid more than $60.", "Nora paid more than $90.", "⊐"),
        ("Nora is older than Felix.", "Felix is younger than Nora.", "≡"),
        ("Nora sings.", "Felix dances.", "#"),
    ],
)
def test_the_relation_says_which_is_stronger(engine, old, new, relation):
    result = engine.prove(old, new)
    assert result.relation == relation
    assert ("stronger" in str(result.explanation)) == (relation == "⊐")


@pytest.mark.parametrize(
    "pair",
    [
        ("Nora bought a blicket.", "Nora bought a lamp."),
        ("Nora did not buy a lamp.", "Nora did not buy a blicket."),
        ("Corvane Ltd hired a clerk.", "Hale Ltd hired a clerk."),
    ],
)
def test_the_suggested_line_completes_the_proof(engine, parser, tmp_path, pair):
    path = tmp_path / "my.toml"
    path.write_text(engine.prove(*pair).explanation.suggestion, encoding="utf-8")
    assert Engine(parser, path).entails(*pair)


SALE = [
    "A farmer sold a goat to a nurse.",
    "A nurse bought an animal.",
    "A nurse did not buy a goat.",
    "No farmer sold a goat.",
    "A farmer killed the goat.",
    "The goat died.",
    "The goat is alive.",
    "The goat is dead.",
]
THEFT = ["A sailor found a stolen drum.", "A drum was stolen."]


@pytest.mark.parametrize("sentences", [SALE, THEFT])
def test_screening_changes_no_answer(engine, monkeypatch, sentences):
    pairs = list(product(sentences, repeat=2))

    def answers():
        return {(r.premises, r.hypothesis): r.answer for r in engine.prove_many(pairs)}

    screened = answers()
    monkeypatch.setattr(deciding, "is_hopeless", lambda overlap: False)
    assert screened == answers()

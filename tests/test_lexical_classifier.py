"""The features, the tree and its training."""

import importlib
from pathlib import Path

import pytest

from natlog.lexical import classifier
from natlog.lexical.features import FEATURES, string_similarity, subsequence
from natlog.lexical.phrases import bare
from natlog.logic.relations import Relation
from natlog.proof import EditKind
from natlog.syntax.tree import Role
from natlog.tables import table


@pytest.fixture
def script(monkeypatch):
    pytest.importorskip("sklearn")
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "scripts")
    return importlib.import_module


def test_string_features():
    assert string_similarity("jimmy dean", "james dean") == 0.625
    assert string_similarity("a", "an") == 0
    assert subsequence("old red car", "old car") == "⊏"
    assert subsequence("old car", "car old") == "#"


@pytest.mark.parametrize(
    ("name", "old", "new", "pos", "expected"),
    [
        ("WNSyn", "sofa", "couch", "n", 1),
        ("WNAnt", "rural", "urban", "a", 1),
        ("WNHyper", "owl", "bird", "n", 0.75),
        ("WNHyper", "bird", "owl", "n", 0),
        ("WNHypo", "bird", "owl", "n", 0.75),
        ("JiCo", "sofa", "couch", "n", 1),
        ("NomB", "arrival", "arrive", "n", 0.75),
        ("Preps", "to", "from", "p", 1),
        ("Pronoun", "he", "she", "pronoun", 1),
        ("NNN", "cat", "dog", "n", 1),
        ("Quantifier", "all", "some", "det", "⊏"),
        ("NeqNum", "3", "4", "num", 1),
        ("MiscSub", "and", "or", "conj", "⊏"),
    ],
)
def test_natlog_features(lexicon, name, old, new, pos, expected):
    assert FEATURES[name].compute(lexicon.substitution(old, new, pos, frozenset())) == expected


@pytest.mark.parametrize("name", ["JiCo", "DLin"])
def test_relatedness_ranks_pairs(lexicon, name):
    near, far = (lexicon.substitution("car", new, "n", frozenset()) for new in ("truck", "joy"))
    assert FEATURES[name].compute(near) > FEATURES[name].compute(far)


@pytest.mark.parametrize(
    "case",
    ["red a ⊏ ⊐", "fake a | |", "alleged a # #", "not neg ^ ^", "do light ≡ ≡", "she pronoun # #"],
)
def test_deletion_and_insertion(lexicon, case):
    word, pos, deleted, inserted = case.split()
    assert lexicon.classify(EditKind.DEL, bare(word, pos), None).relation == deleted
    assert lexicon.classify(EditKind.INS, None, bare(word, pos)).relation == inserted


@pytest.mark.parametrize("case", ["managed ≡", "failed ^", "refused |", "wanted #"])
def test_deleting_an_embedding_verb(lexicon, parser, case):
    verb, relation = case.split()
    (clause,) = parser.parse([f"Ida {verb} to swim."])
    assert lexicon.classify(EditKind.DEL, clause, None).relation == relation
    assert lexicon.classify(EditKind.DEL, clause.child(Role.SUBJ), None).relation == "#"


def test_the_tree_decides(lexicon, monkeypatch):
    case = lexicon.substitution("owl", "bird", "n", frozenset())
    assert classifier.judge(case).relation == "⊏"
    monkeypatch.setattr(classifier, "shipped_tree", lambda: {"relation": "#"})
    assert classifier.judge(case).relation == "#"


def test_labelled_edits_cover_all_relations():
    rows = table("labelled_edits")
    assert len({(r["class"], r["old"], r["new"], r["context"]) for r in rows}) == len(rows) > 3000
    assert {row["relation"] for row in rows} == set(Relation)


def test_training_is_reproducible_and_generalises(script, lexicon):
    training = script("lexical_training")
    learner = training.Learner(training.read_examples(lexicon))
    assert learner.grow() == learner.grow()
    results = list(learner.cross_validate())
    written = training.Score(result for result in results if result[0].row["source"] == "written")
    assert training.Score(results).accuracy > 82
    assert written.accuracy > 88 and written.precision() > 94

"""The edit chain on its own, from real parses."""

import csv
from dataclasses import replace
from pathlib import Path

import pytest

from natlog.checker.chain import verify_chain
from natlog.errors import InvalidProof
from natlog.inference.chain import prove_chain
from natlog.logic.relations import Polarity, Relation
from natlog.proof import Edit, EditKind, Scope, answer_of
from natlog.syntax.tree import Feature

LINES = (Path(__file__).parent / "data" / "chain_cases.tsv").read_text("utf-8").splitlines()
CASES = list(csv.DictReader((line for line in LINES if line[0] != "#"), delimiter="\t"))
DEAN = "Jimmy Dean refused to move without jeans.", "James Dean didn't dance without pants."


@pytest.fixture(scope="module")
def chain(parser, lexicon):
    def prove(premise, hypothesis, same_scene=False):
        return prove_chain(*parser.parse_problems([[premise, hypothesis]])[0], lexicon, same_scene)

    return prove


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['premise']} {case['hypothesis']}")
def test_answer_and_replay(chain, case):
    found = chain(case["premise"], case["hypothesis"])
    assert answer_of(found.relation) == case["answer"]
    assert verify_chain(case["premise"], case["hypothesis"], found.steps) is found.relation


def test_maccartneys_example(chain):
    steps = chain(*DEAN).steps
    assert [f"{s.edit} {s.lexical} {s.polarity.name} {s.projected} {s.join}" for s in steps] == [
        "SUB(Jimmy Dean, James Dean) ≡ UP ≡ ≡",
        "SUB(move, dance) ⊐ DOWN ⊏ ⊏",
        "EQ(without) ≡ DOWN ≡ ⊏",
        "SUB(jeans, pants) ⊏ UP ⊏ ⊏",
        "DEL(refused to) | UP | |",
        "INS(n't) ^ UP ^ ⊏",
        "INS(did) ≡ DOWN ≡ ⊏",
    ]


def test_another_order_is_searched_when_natlogs_decays(chain):
    # Deleting "loudly" first, under the negation, would give ⊐ and then nothing.
    found = chain("Ana failed to feed a dog.", "Ana fed a poodle.")
    assert found.relation is Relation.ALTERNATION
    found = chain("Every dog barked.", "Some poodle barked.")
    assert [step.edit.old for step in found.steps] == ["dog", "Every"]


def test_sentences_stay_grammatical_when_negation_is_added(chain):
    steps = chain("Kim sings loudly.", "Kim does not sing.").steps
    assert [s.sentence for s in steps] == ["Kim sings.", "Kim does sing.", "Kim does not sing."]


def test_unknown_shows_where_the_chain_broke(chain):
    found = chain("Ana fed a brown dog.", "Ana fed a cat.")
    assert found.relation is Relation.INDEPENDENCE
    assert str(found.steps[found.broken_step].edit) == "SUB(dog, cat)"


def test_a_stronger_hypothesis_is_reverse_entailment(chain):
    found = chain("Ana fed a dog.", "Ana fed a brown poodle.")
    assert (found.relation, found.broken_step) == (Relation.REVERSE, None)


@pytest.mark.parametrize(
    ("premise", "hypothesis", "assumed"),
    [
        ("Every dog barked.", "Some dog barked.", "exist"),
        ("No dog does not bark.", "No dog barks.", "exist"),
        ("The brown dog barked.", "The dog barked.", "same thing"),
        ("Tenants must pay.", "Young tenants must pay.", "exception"),
    ],
)
def test_assumptions_are_listed(chain, premise, hypothesis, assumed):
    assert any(assumed in line for line in chain(premise, hypothesis).assumptions)


def test_one_scene_lets_indefinites_corefer(chain):
    found = chain("A man is singing.", "A man is not singing.", same_scene=True)
    assert answer_of(found.relation) == "no"
    assert any("one scene" in line for line in found.assumptions)
    found = chain("A small horse is grazing.", "A small animal is grazing.", same_scene=True)
    assert found.relation is Relation.FORWARD


def test_pronouns_with_different_referents_do_not_match(parser, lexicon):
    (tree,) = parser.parse(["She left."])
    she = next(phrase for phrase in tree.walk() if Feature.PRONOUN in phrase.features)
    one, other = (tree.replacing(she, she._replace(referent=number)) for number in (1, 2))
    assert prove_chain(one, one, lexicon).relation is Relation.EQUIVALENCE
    assert prove_chain(one, other, lexicon).relation is Relation.INDEPENDENCE


def test_nothing_is_inferred_inside_a_doubtful_phrase(parser, lexicon):
    trees = parser.parse(["Ana fed a poodle.", "Ana fed a dog."])
    doubted = [tree._replace(features=tree.features | {Feature.DOUBTFUL}) for tree in trees]
    assert prove_chain(*doubted, lexicon).relation is Relation.INDEPENDENCE


def test_near_equal_sentences_get_one_analysis(parser, lexicon):
    long, short = parser.parse(["Ana saw a tall man with a hat.", "Ana saw a man with a hat."])
    attached = next(phrase for phrase in short.walk() if phrase.lemma == "with")
    owner = next(p for p in short.walk() if any(child is attached for child in p.children))
    moved = short.replacing(owner, owner.without(attached))
    host = moved if owner is not short else next(p for p in moved.walk() if p.lemma == "man")
    place = len(host.right) - (host is moved)
    right = (*host.right[:place], attached, *host.right[place:])
    moved = moved.replacing(host, host._replace(right=right))
    assert prove_chain(long, moved, lexicon).relation is Relation.FORWARD


def test_search_is_bounded(chain):
    many = "big red wet old cold dark round soft"
    found = chain(f"Ana fed a {many} dog.", f"Ana fed a dog and a {many} cat in May at noon.")
    assert answer_of(found.relation) == "unknown"


TAMPERINGS = {
    "edit": {"edit": Edit(EditKind.SUB, "move", "sing")},
    "kind": {"edit": Edit(EditKind.DEL, "move", "dance")},
    "sentence": {"sentence": "James Dean agreed to dance without jeans."},
    "lexical": {"lexical": Relation.FORWARD},
    "context": {"context": ()},
    "row": {"context": (Scope("refuse", "complement", "≡⊏⊏####"),)},
    "polarity": {"polarity": Polarity.UP},
    "projected": {"projected": Relation.EQUIVALENCE},
    "join": {"join": Relation.EQUIVALENCE},
}


@pytest.mark.parametrize("field", TAMPERINGS)
def test_checker_rejects_a_tampered_step(chain, field):
    steps = list(chain(*DEAN).steps)
    steps[1] = replace(steps[1], **TAMPERINGS[field])
    with pytest.raises(InvalidProof, match="step 2"):
        verify_chain(*DEAN, steps)


def test_checker_rejects_missing_steps_and_other_sentences(chain):
    steps = chain(*DEAN).steps
    for start, end, kept in (
        (*DEAN, steps[:-1]),
        (*DEAN, steps[:3] + steps[4:]),
        (DEAN[0], "James Dean danced without pants.", steps),
        ("Jimmy Dean agreed to move without jeans.", DEAN[1], steps),
    ):
        with pytest.raises(InvalidProof):
            verify_chain(start, end, kept)

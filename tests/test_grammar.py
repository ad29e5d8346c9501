"""The look-ups on the word-class tables, and the tables' own consistency."""

import pickle
from collections import Counter

import pytest

from natlog.grammar import Frame, Grammar
from natlog.grammar import rows as read
from natlog.logic.relations import Polarity
from natlog.tables import table

GRAMMAR = Grammar()
KEYS = {
    "predicates": ("lemma", "pos", "frame", "control", "only"),
    "modifiers": ("lemma", "pos"),
    "scales": ("lemma", "scale"),
    "modals": ("lemma",),
    "prepositions": ("lemma",),
    "hedges": ("preposition", "nouns"),
    "verbs": ("lemma",),
    "postulates": ("left", "right"),
    "nominalisations": ("noun",),
}


def with_rows(**first):
    return Grammar(lambda name: [*first.get(name, ()), *table(name)])


@pytest.mark.parametrize(
    ("sentence", "lemma", "frame", "complement", "controller"),
    [
        ("Maria managed to escape.", "manage", "to", "escape", "maria"),
        ("Maria forced Paul to escape.", "force", "obj-to", "escape", "paul"),
        ("Paul was forced to escape.", "force", "obj-to", "escape", "paul"),
        ("Maria promised Paul to return.", "promise", "obj-to", "return", "maria"),
        ("Maria told Paul that it rained.", "tell", "obj-that", "rain", None),
        ("Maria knows whether it rained.", "know", "whether", "rain", None),
        ("Maria kept Paul from escaping.", "keep", "obj-from-ing", "escape", "paul"),
        ("Maria saw Paul escape.", "see", "obj-bare", "escape", "paul"),
        ("Maria was unable to escape.", "unable", "to", "escape", "maria"),
        ("It is impossible for Paul to escape.", "impossible", "to", "escape", None),
        ("It is the case that Paul escaped.", "case", "that", "escape", None),
        ("Maria broke her promise to return.", "break promise", "to", "return", "maria"),
        ("Maria made no attempt to escape.", "make no attempt", "to", "escape", "maria"),
        ("Maria jumped at the chance to travel.", "jump at chance", "to", "travel", "maria"),
        ("Maria could not bring herself to leave.", "bring oneself", "to", "leave", "maria"),
        ("Maria refused to sing or dance.", "refuse", "to", "or", "maria"),
        ("Laws prevent firms from selling guns.", "prevent", "obj-from-ing", "sell", "firm"),
        ("The diet lacks vitamins.", "lack", "np", "vitamin", None),
    ],
)
def test_embedding(parser, sentence, lemma, frame, complement, controller):
    found = GRAMMAR.embedding(parser.parse([sentence])[0])
    assert (found.predicate.lemma, found.predicate.frame) == (lemma, frame)
    assert found.complement.lemma == complement
    assert (found.controller and found.controller.lemma) == controller
    assert any(phrase is found.complement for phrase in found.holder.walk())


@pytest.mark.parametrize(
    "sentence",
    [
        "Maria managed a hotel.",
        "Maria went to swim.",
        "Maria stopped to smoke.",
        "Maria was too stupid to escape.",
        "Maria is less likely to escape.",
        "The lock is impossible to pick.",
        "Maria missed no chance to travel.",
        "Maria avoided the puddle.",
        "Maria got a ladder to fix the roof.",
    ],
)
def test_near_misses_embed_nothing(parser, sentence):
    assert GRAMMAR.embedding(parser.parse([sentence])[0]) is None


def test_tense_chooses_the_entry(parser):
    past, present = parser.parse(["Maria allowed Paul to go.", "Maria allows Paul to go."])
    assert GRAMMAR.embedding(past).predicate.signature == "o/-"
    assert GRAMMAR.embedding(present).predicate.signature == "o/o"


def test_a_learned_operator_is_downward_and_keeps_its_signature():
    rows = [{"lemma": lemma, "pos": "v", "frame": "to"} for lemma in ("refuse", "baulk")]
    grammar = with_rows(learned_operators=rows)
    known, new = grammar.predicates("refuse")[0], grammar.predicates("baulk")[0]
    assert (known.signature, known.monotone, known.source) == ("-/o", Polarity.DOWN, "learned")
    assert (new.signature, new.monotone, new.source) == ("o/o", Polarity.DOWN, "learned")


def test_a_users_learned_operator_is_downward_too():
    row = {"lemma": "baulk", "pos": "v", "frame": "to", "source": "user"}
    (entry,) = with_rows(learned_operators=[row]).predicates("baulk")
    assert (entry.monotone, entry.source) == (Polarity.DOWN, "user")


def test_the_words_beside_choose_a_scale():
    assert GRAMMAR.scale("short").scale == GRAMMAR.scale("tall").scale
    assert GRAMMAR.scale("short", beside=["long"]).scale == GRAMMAR.scale("long").scale


@pytest.mark.parametrize(
    ("sentence", "asserted"),
    [
        ("In the novel, Maria met Paul.", False),
        ("In the garden, Maria met Paul.", True),
        ("Maria acted in the film.", True),
        ("Without rain, the crop will fail.", False),
        ("Maria will leave without luggage.", True),
        ("The alarm rings when a door opens.", False),
        ("The alarm rang when a door opened.", True),
    ],
)
def test_an_adjunct_may_suspend_its_clause(parser, sentence, asserted):
    [clause] = parser.parse([sentence])
    [phrase] = [child for child in clause.children if child.category == "PP"]
    assert GRAMMAR.adjunct(phrase, clause).main is asserted


def test_the_first_row_holds():
    grammar = with_rows(modifiers=[{"lemma": "fake", "pos": "a", "kind": "modal"}])
    assert grammar.modifier("fake", "a").kind == "modal"


def test_a_modifier_is_found_as_adjective_or_noun_but_not_as_adverb():
    assert GRAMMAR.modifier("toy", "a").kind == "privative"
    assert GRAMMAR.modifier("toy", "r") is None
    assert GRAMMAR.modifier("purple", "a") is None


def test_entries_are_typed():
    assert GRAMMAR.scale("tiny")[1:4] == ("size", -1, 2)
    assert GRAMMAR.modal("need")[1:4] == (("deontic",), "necessity", "wide")
    assert GRAMMAR.preposition("unless").main is False
    assert GRAMMAR.verb("meet").symmetric and not GRAMMAR.verb("see").symmetric
    assert GRAMMAR.nominalisation("arrest")[1:4] == ("arrest", "obj", "obj")


def test_only_an_equivalence_runs_backwards():
    def targets(lemma):
        return [postulate.target for postulate in GRAMMAR.postulates(lemma)]

    assert Frame("v", "buy", {"subj": "x", "obj": "y", "from": "z"}) in targets("sell")
    assert Frame("v", "die", {"subj": "y"}) in targets("murder")
    assert "murder" not in [frame.lemma for frame in targets("die")]


def test_a_used_grammar_can_be_sent_to_another_process():
    GRAMMAR.predicates("manage")
    assert pickle.loads(pickle.dumps(GRAMMAR)).predicates("manage") == GRAMMAR.predicates("manage")


@pytest.mark.parametrize("name", KEYS)
def test_each_entry_is_listed_once_with_an_example(name):
    counts = Counter(tuple(row[column] for column in KEYS[name]) for row in table(name))
    assert [key for key, count in counts.items() if count > 1] == []
    for row in table(name):
        assert row["premise"] and row["hypothesis"] and row["answer"] in ("yes", "no", "unknown")


def test_signatures_agree_with_monotonicity():
    for entry in map(read.predicate, table("predicates")):
        assert {entry.positive, entry.negative} <= set("+-o"), entry
        required = {"+/-": Polarity.UP, "-/+": Polarity.DOWN, "+/+": Polarity.NON}
        assert entry.monotone is required.get(entry.signature, entry.monotone), entry
        assert not entry.transparent or entry.signature in ("+/-", "-/+"), entry
        assert not entry.modal or (entry.force == "impossibility") == (
            entry.monotone is Polarity.DOWN
        ), entry


def test_a_postulate_introduces_no_new_variable():
    for row in table("postulates"):
        for source, target, _, _ in read.postulates(row):
            assert set(target.roles.values()) <= set(source.roles.values()), row


def test_prepositions_refer_to_listed_prepositions():
    for entry in map(read.preposition, table("prepositions")):
        for other in filter(None, (*entry.entails, entry.opposite, entry.converse)):
            assert GRAMMAR.preposition(other), entry
        if entry.converse:
            assert GRAMMAR.preposition(entry.converse).converse, entry

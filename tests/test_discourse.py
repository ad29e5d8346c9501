"""Texts, and the same texts resolved. "#1" marks a referent; "∅" an ellipsis left unfilled."""

from pathlib import Path

import pytest

from natlog import formats
from natlog.discourse import resolve, resolve_text
from natlog.syntax.realise import join
from natlog.syntax.sentences import split
from natlog.syntax.tree import Feature
from natlog.tables import table


def marked(phrase):
    text = phrase.head.text + (f"#{phrase.referent}" if phrase.referent else "")
    text += "∅" * (Feature.ELIDED in phrase.features)
    left, right = ([w for c in side for w in marked(c)] for side in (phrase.left, phrase.right))
    return [*left, phrase.head._replace(text=text), *right]


def shown(*trees):
    return " ".join(join(marked(tree)) for tree in trees)


@pytest.fixture(scope="module")
def read(parser, lexicon):
    def run(text, hypothesis="Owls hoot."):
        *premises, last = parser.parse([*(s.text for s in split(text)), hypothesis])
        return resolve(premises, last, lexicon)

    return run


def cases(block):
    """Lines of `text => its last sentence resolved`."""
    return [line.strip().split(" => ") for line in block.strip().splitlines()]


PRONOUNS = """
    Mrs Quill met Mr Dorn. She was late. => Mrs Quill was late.
    Mrs Quill met Mrs Dorn. She was late. => She#1 was late.
    Omar said Peter had cut himself. => Omar said Peter had cut Peter.
    Omar admires him. => Omar admires him.
    The climber cut his own rope. => The climber cut the climber's rope.
    Maria fainted. A nurse took her pulse. => A nurse took her#1 pulse.
    No guest goes until a maid has their key. => No guest#1 goes until a maid has their#1 key.
    Maria met the vet. Her son waited. => Maria's son waited.
    Varnley Marine hired Iorwerth Kalnins. He swims. => Iorwerth Kalnins swims.
    Bo cleans the Shared Rooms. Omar locks them. => Omar locks the Shared Rooms.
    The jug fell on the tile. It cracked. => It#1 cracked.
    Omar met Iorwerth. He was late. => He#1 was late.
    Pellam Studios hired Ruta Kalnins. She sang. => Ruta Kalnins sang.
    Each guest must show his or her pass. => Each guest#1 must show his#1 pass.
    The Tenant must pay its bills. => The Tenant must pay the Tenant's bills.
    Fees apply to toys if they are new. => Fees apply to toys if they#1 are new.
    Omar read the letter of a friend. They left. => They left.
    Only Omar voted for himself. => Only Omar#1 voted for himself#1.
    He thanked him. => He thanked him#1.
    Omar left. He thanked Omar. => He thanked Omar.
    Before she left, Maria ate. => Before Maria left, Maria ate.
    She thinks that Maria won. => She thinks that Maria won.
    Maria told Sofia that she had won. => Maria told Sofia that she#1 had won.
    Maria sold her own ring. => Maria sold Maria's ring.
    Omar and his aunt sang. => Omar and Omar's aunt sang.
    Maria met Omar. They had lunch. => Maria and Omar had lunch.
    Maria and Omar washed themselves. => Maria and#1 Omar washed themselves#1.
    Maria and Omar admire each other. => Maria admires Omar and Omar admires Maria.
    Every pilot flew her plane. => Every pilot#1 flew her#1 plane.
    Every man who owns a mule feeds it. => Every man who owns a mule#1 feeds it#1.
    Omar does not own a mule. It is grey. => It is grey.
    Omar picked the pears. Maria ate half of them. => Maria ate half of the pears.
    The owner, Peter Quill, sold his shop. => The owner, Peter Quill, sold Peter Quill's shop.
    Every cabin has a stove. It burns wood. => Every cabin has a stove that burns wood.
    Omar read the letter. It is true that Maria left. => It is true that Maria left.
"""
NAMES = """
    Dr Ana Reed joined the firm. Ms Reed runs it. => Dr Ana Reed runs the firm.
    Quillon Ltd makes pumps. Quillon exports valves. => Quillon Ltd exports valves.
    The Harbour Safety Board (HSB) met. The HSB voted. => The Harbour Safety Board voted.
    Omar Reed sang. Omar Shaw danced. => Omar Shaw danced.
    Dr Amina Rook came. Rook prescribed rest. => Dr Amina Rook prescribed rest.
    Quillon Ltd sued Varnley Ltd. The company lost. => The company lost.
    Mr Hale sang. Mrs Hale danced. => Mrs Hale danced.
    Mr Hale met Mrs Hale. Hale left. => Hale left.
    Maria flew to New York. York is old. => York is old.
"""
ELLIPSIS = """
    Maria swam at noon. So did Omar. => Omar swam at noon.
    Maria swam on Monday. Omar didn't. => Omar didn't swim on Monday.
    Maria does not eat pork. Neither does Omar. => Omar does not eat pork.
    Maria has passed. Omar might have too. => Omar might have passed.
    Maria is tall. Omar isn't. => Omar isn't tall.
    Maria was promoted. So was Omar. => Omar was promoted.
    Maria has called Sofia. Omar is going to. => Omar is going to call Sofia.
    Maria didn't buy any pears. Omar did. => Omar bought some pears.
    Maria hoped to win, and she did. => Maria hoped to win, and Maria won.
    Maria promised to fix the tap. She did it on Friday. => Maria fixed the tap on Friday.
    Maria set the homework. Omar did it. => Omar did it.
    Maria asked Omar to leave, and he did. => Maria asked Omar to leave, and Omar left.
    If Maria resigns, Omar will too. => If Maria resigns, Omar will resign.
    Maria left before Omar did. => Maria left before Omar left.
    Maria arrived before Omar. => Maria arrived before Omar arrived.
    Maria wrote to every vet that Omar did. => Maria wrote to every vet that Omar wrote to.
    Maria defended herself. So did Omar. => Omar defended Omar.
    Maria plays the flute and Omar the cello. => Maria plays the flute and Omar plays the cello.
    Maria went to Rome by car. Omar by train. => Omar went to Rome by train.
    Maria wrote to Sofia. But not to Omar. => Maria did not write to Omar.
    Bo swam on Monday, but not on Friday. => Bo swam on Monday but Bo did not swim on Friday.
    Maria is fond of tea, and Omar of jam. => Maria is fond of tea, and Omar is fond of jam.
    Ten boys sang. Half danced. => Half of the boys danced.
    Maria rarely cooks. So does Omar. => So does∅ Omar.
    Maria won't go, nor will Omar. => Maria won't go, and Omar will not go.
    Bo fed the cat, but not the dog. => Bo fed the cat, but Bo did not feed the dog.
    Some boys sang. Others danced. => Other boys danced.
    Maria wrote to Sofia. On Friday. => Maria wrote to Sofia on Friday.
    Maria wrote to Sofia. A tall man. => A tall man.
    Nine boys sing in the choir. But only one girl. => Only one girl sings in the choir.
    Maria rents a red van. Omar rents a blue one. => Omar rents a blue van.
    Maria ordered four buns. Omar ordered two. => Omar ordered two buns.
    Maria's car is blue. Omar's is red. => Omar's car is red.
    Maria has two sons. Omar is 40. => Omar is 40 ∅.
    Maria is tall. Omar did too. => Omar did∅ too.
"""


@pytest.mark.parametrize(("text", "expected"), cases(PRONOUNS) + cases(NAMES) + cases(ELLIPSIS))
def test_resolves(read, text, expected):
    assert shown(read(text).premises[-1]) == expected


@pytest.mark.parametrize(
    "row", table("pronouns") + table("discourse_words"), ids=lambda r: r["example"]
)
def test_table_examples(read, row):
    expected = row["example"] if row["resolved"] == "=" else row["resolved"]
    assert shown(*read(row["example"]).premises).replace(" ∅", "") == expected


def test_strict_and_sloppy_readings(read):
    first = read("Omar phoned his aunt. So did Peter.")
    assert [shown(reading.premises[1]) for reading in (first, *first.alternatives)] == [
        "Peter phoned Peter's aunt.",
        "Peter phoned Omar's aunt.",
    ]


def test_a_document_leaves_an_ambiguous_ellipsis_unfilled(parser, lexicon):
    trees = parser.parse(["Omar phoned his aunt.", "So did Peter."])
    assert resolve_text(trees, lexicon).premises[1] == trees[1]


def test_the_hypothesis_looks_into_the_premises(read):
    assert shown(read("Maria called Omar.", "He was called.").hypothesis) == "Omar was called."
    assert shown(read("Dr Ana Reed sang.", "Reed sang.").hypothesis) == "Dr Ana Reed sang."
    assert shown(read("Reed sang.", "Dr Ana Reed sang.").premises[0]) == "Reed sang."


def test_an_ambiguous_pronoun_matches_only_in_the_same_words(read):
    text = "Maria told Sofia that she had won."
    assert shown(read(text, text).hypothesis) == "Maria told Sofia that she#1 had won."
    assert (
        shown(read(text, "Maria said that she had won.").hypothesis)
        == "Maria said that Maria had won."
    )


def test_each_change_is_a_step_with_an_assumption(read):
    found = read("Okafor lost her key. Omar did not.")
    (step,) = found.steps[0]
    assert (step.before, step.sentence) == ("Okafor lost her key.", "Okafor lost Okafor's key.")
    assert found.assumptions[0] == ("“her” refers to “Okafor”",)
    assert [step.rule for step in found.steps[1]] == ["ellipsis"]
    assert found.genders == {"okafor": "female"}


def test_sentences_that_stand_alone_are_untouched(parser, lexicon):
    trees = parser.parse(["All owls hunt mice.", "Rex is an owl."])
    found = resolve(trees[:1], trees[1], lexicon)
    assert found.premises[0] is trees[0] and found.hypothesis is trees[1]
    assert found.steps == found.assumptions == ((), ())


def test_sentences_picked_from_a_document_keep_their_reading(parser, lexicon):
    document = [
        "Omar swam.",
        "Maria bought a mule.",
        "It is grey.",
        "Maria is tall.",
        "Peter did too.",
    ]
    *trees, claim = parser.parse([*document, "Every man who owns a cow milks it."])
    first, _, third, _, last = resolve_text(trees, lexicon).premises
    found = resolve([third, first, last], claim, lexicon, settled=True)
    assert found.premises == (third, first, last)
    assert shown(third, found.hypothesis) == "It#1 is grey. Every man who owns a cow#2 milks it#2."


@pytest.mark.parametrize("deed", ["sold his own van", "renewed his passport", "blamed himself"])
def test_some_pronouns_have_only_the_sloppy_reading(read, deed):
    found = read(f"Omar {deed}. So did Peter.")
    assert not found.alternatives and "Omar" not in shown(found.premises[1])


def test_problems_end_to_end(engine):
    problems = list(formats.load(Path(__file__).parent / "data/discourse_problems.jsonl").problems)
    results = engine.prove_many(problems)
    missed = [
        (p.id, r.answer)
        for p, r in zip(problems, results, strict=True)
        if not p.answer.accepts(r.answer)
    ]
    assert [miss for miss in missed if miss[1] != "unknown"] == []
    assert len(missed) <= 0.1 * len(problems), missed

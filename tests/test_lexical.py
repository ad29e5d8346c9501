"""Relations between words: senses, names, affixes, and the tables' own examples."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, product

import pytest

from natlog.lexical import Lexicon
from natlog.lexical.judgement import listed
from natlog.lexical.senses import hinted
from natlog.lexical.taxonomy import concept_of, split_term
from natlog.logic.algebra import converse
from natlog.tables import table

PAIRS = """
n owl ⊏ bird; n sofa ≡ couch; n jean ⊏ pant; n guitar ⊏ instrument; n kid ≡ child; n guy ≡ man
n woman ⊏ person; n boy ⊏ child; n spoon ⊏ thing; n cherries ⊏ fruit; n wool scarf ⊏ scarf
v slice ⊏ cut; v dance ⊏ move; v buy ≡ purchase; a huge ⊏ big; r always ⊏ sometimes
n oak | pine; n cat | dog; n kitten | poodle; n man | woman; n aunt | uncle; a red | blue
a huge | tiny; v win | lose; a alive ^ dead; n nonmember ^ member; n non-cellist ⌣ musician
n doctor # teacher; v run # smile; v buy # sell; v lock # unlock; n puppy # poodle; n pet # dog
n dog # hunter; n mother # dog; n man # animal; a french # german; n man # racer
v fire # burn; n pig # police officer; n dog # frankfurter; n hot dog # dog; n toy gun # gun
n green tea ⊏ tea; n loan shark # shark; v fire ≡ dismiss
n black cat ⊏ cat; n white horse ⊏ horse; n black widow # widow; n red tape # tape
n ex-mayor # mayor; n stone lion # lion; n stone wall ⊏ wall; n peanut butter # butter
a frigid ⊏ cold; a guilty ^ innocent; a courteous | rude
n colour ≡ color; n e-mail ≡ email; n flour # floor; n nitrate # nitrite; a famous # infamous
name jimmy dean ≡ james dean; name u.s. ≡ united states; name dr ida vance ≡ vance
name quillon ltd ≡ quillon; name omar lowe # omar pike; name austria # australia; name a12 # a13
name york # new york; name mr vance # mrs vance; name quillon ltd # quillon inc
name patrick vance # patricia vance; name washington # george washington
p inside ⊏ in; p before | after; p to # from; pronoun he # she; conj and ⊏ or; num 3 | 4
det all ⊏ some; det no ^ some; det at least 2 ⌣ at most 5; modal must ⊏ may
"""


def read_pair(text):
    pos, *words = text.split()
    at = next(i for i, word in enumerate(words) if word in "≡⊏⊐^|⌣#")
    return " ".join(words[:at]), words[at], " ".join(words[at + 1 :]), pos


@pytest.mark.parametrize("pair", PAIRS.strip().replace("\n", "; ").split("; "))
def test_relation_and_its_converse(lexicon, pair):
    old, relation, new, pos = read_pair(pair)
    found = lexicon.relate(old, new, pos)
    assert found.relation == relation
    assert found.evidence
    assert lexicon.relate(new, old, pos).relation is converse(found.relation)


@pytest.mark.parametrize(
    ("old", "new", "holds", "fails"),
    [
        ("crane", "bird", "marsh wade", "lift heavy"),
        ("factory", "plant", "worker manufacture", "grow leaf"),
    ],
)
def test_context_picks_the_sense(lexicon, old, new, holds, fails):
    assert lexicon.relate(old, new, "n", frozenset(holds.split())).relation == "⊏"
    assert lexicon.relate(old, new, "n", frozenset(fails.split())).relation == "#"


def test_assumptions_are_listed_only_where_made(lexicon):
    assert lexicon.relate("owl", "animal", "n") == ("⊏", "WordNet: owl is a kind of animal", "")
    assert '"crane" has its WordNet sense' in lexicon.relate("crane", "bird", "n").assumption
    assert "Jimmy Dean" in lexicon.relate("jimmy dean", "james dean", "name").assumption


def table_pairs():
    for row in table("word_pairs"):
        for old, new in product(listed(row["words"]), listed(row["others"])):
            yield old, row["relation"], new, row["pos"]
    for row in table("everyday"):
        if row["relation"] != "#":
            for term in listed(row["words"]):
                yield split_term(term)[0], row["relation"], split_term(row["other"])[0], row["pos"]
    for row in table("exclusions"):
        for terms in combinations(listed(row["words"]), 2):
            yield split_term(terms[0])[0], row["relation"], split_term(terms[1])[0], row["pos"]
    for row in table("spellings") + table("negative_affixes"):
        old, new = listed(row["example"])
        yield old, row.get("relation", "≡"), new, row["pos"]
    for row in table("nicknames"):
        for nickname in listed(row["nicknames"]):
            yield f"{nickname} vance", "≡", f"{row['name']} vance", "name"


def test_every_table_entry_gets_through_the_tree(lexicon):
    wrong = [
        (old, relation, new, found.value)
        for old, relation, new, pos in table_pairs()
        if old != new and (found := lexicon.relate(old, new, pos).relation) != relation
    ]
    assert not wrong


def test_everyday_vetoes_hold_below_their_words(lexicon):
    pairs = [("nurse", "cause"), ("dog", "whole"), ("week", "amount"), ("saturday", "weekday")]
    assert {lexicon.relate(old, new, "n").relation for old, new in pairs} == {"#"}


def test_every_hint_finds_a_sense():
    for row in table("senses"):
        assert all(hinted(word, row["pos"], row["sense"]) for word in listed(row["words"])), row
    for row in table("everyday") + table("exclusions"):
        terms = listed(row["words"]) + listed(row.get("other", ""))
        assert all(concept_of(term, row["pos"]) is not None for term in terms), row


def test_kinds(lexicon):
    for row in table("kinds"):
        assert lexicon.is_a(row["example"], row["kind"]), row
        assert not lexicon.is_a(row["counterexample"], row["kind"]), row
    assert lexicon.is_a("trout", "fish")


def test_name_kinds(lexicon):
    expected = {row["example"]: row["kind"] for row in table("name_words")}
    expected |= {"Ida Vance": "female", "Reed": "person", "Lisbon": "place", "Qwyx": None}
    assert {name: lexicon.name_kind(name) for name in expected} == expected


@pytest.mark.parametrize(
    "case", ["quickly r a quick", "quick a r quickly", "arrival n v arrive", "italian a n italy"]
)
def test_derived(lexicon, case):
    *question, expected = case.split()
    assert expected in lexicon.derived(*question)


def test_knows_multiword_entries(lexicon):
    assert lexicon.knows("guinea pig", "n") and lexicon.knows("give up", "v")
    assert not lexicon.knows("purple pig", "n")


def test_neighbours_agree_with_relate(lexicon):
    found = dict(lexicon.neighbours("dog", "n"))
    assert [found[word].relation for word in ("animal", "poodle", "cat")] == list("⊏⊐|")
    assert all(lexicon.relate("dog", word, "n") == found[word] for word in found)


@pytest.mark.parametrize("word", ["", " ", "#000001", "q\tz", "\n", "naïve", "🙂", "(", "x" * 999])
@pytest.mark.parametrize("pos", ["n", "v", "a", "name", "det", "num"])
def test_odd_words_are_unrelated(lexicon, word, pos):
    assert lexicon.relate(word, "dog", pos).relation == "#"
    assert lexicon.neighbours(word, pos) == []


def test_threads_and_copies_agree(lexicon):
    pairs = list(product(["oak", "tree", "pine", "wood", "plant", "rose", "flower"], repeat=2))
    copy = pickle.loads(pickle.dumps(Lexicon()))
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda pair: copy.relate(*pair, "n"), pairs))
    assert answers == [lexicon.relate(*pair, "n") for pair in pairs]


def test_nothing_heavy_is_imported():
    code = (
        "import sys; from natlog.lexical import Lexicon; Lexicon().relate('owl', 'bird', 'n');"
        "assert not {'nltk', 'sklearn', 'numpy', 'spacy'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", code], check=True)

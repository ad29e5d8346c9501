"""From text to candidates, to a reviewed file, to marked sentences."""

import json
import tomllib

import pytest

from natlog.cli import run
from natlog.errors import InputError
from natlog.learning import Candidate, learn_operators, review_file
from natlog.learning.contexts import Parsed, needs_licenser
from natlog.learning.corpora import documents
from natlog.learning.governors import FREE_CHOICE, governors
from natlog.learning.items import licensed_items, tokenise
from natlog.lexical import Lexicon, load_lexicon
from natlog.logic.relations import Polarity
from natlog.monotonicity import mark
from natlog.tables import table

PEOPLE = ("The baker", "The nurse", "The pilot", "The judge", "The miner", "The clerk")
PATTERNS = (
    "{} refused to sell any bread.",
    "{} did not want to buy any milk.",
    "{} did not see any goats.",
    "{} never ate any fish.",
    "{} is disinclined to sign any forms.",
    "{} is unready to read any letters.",
    "{} can open any door.",
)
PLAIN = "The vet is keen to sell, buy, see, sign, read or open what we want and ate. "


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    for number, person in enumerate(PEOPLE):
        text = " ".join(pattern.format(person) for pattern in PATTERNS)
        (folder / f"{number}.txt").write_text(PLAIN * 40 + text, encoding="utf-8")
    return folder


def item_path(parser, text):
    item = licensed_items(tokenise(text))[-1]
    return item, Parsed(text, parser.parse([text])[0]).path(item)


def entries(parser, text):
    return [governor.entry for governor in governors(item_path(parser, text)[1])]


def downward_sources(tree, lexicon):
    return [
        operator.source
        for operator in mark(tree, lexicon).operators
        if any(scope.polarity is Polarity.DOWN for scope in operator.scopes)
    ]


@pytest.mark.parametrize(
    "text, entry",
    [
        ("Bo denied that he took any money.", ("deny", "v", "that")),
        ("Bo is reluctant to lend any money.", ("reluctant", "a", "to")),
        ("Bo was too tired to eat anything.", ("too", "r", "ADJ-to")),
        ("The rule prevents Bo from selling any shares.", ("prevent", "v", "obj-from-ing")),
        ("Bo was barred from selling any shares.", ("bar", "v", "obj-from-ing")),
        ("The plan is devoid of any merit.", ("devoid", "a", "of-np")),
        ("Bo left without any money.", ("without", "p", "np")),
        ("Few pilots ever swim.", ("few", "d", "body")),
        ("Every pilot who ever swam left.", ("every", "d", "restrictor")),
        ("Bo rarely eats anything.", ("rarely", "r", "clause")),
        ("Bo is taller than any pilot.", ("(comparative)", "", "than")),
    ],
)
def test_governor_and_frame(parser, text, entry):
    assert entry in entries(parser, text)


@pytest.mark.parametrize(
    "text, lemma",
    [
        ("The pilot who refused to swim took any seat.", "refuse"),
        ("Bo never swims, and Ana takes any seat.", "never"),
        ("Naturally, Bo takes any seat.", "naturally"),
    ],
)
def test_word_that_does_not_govern(parser, text, lemma):
    assert lemma not in [entry.lemma for entry in entries(parser, text)]


def test_free_choice(parser):
    assert FREE_CHOICE in entries(parser, "Bo can open any door.")
    assert FREE_CHOICE in entries(parser, "Any owl hunts mice.")
    assert FREE_CHOICE not in entries(parser, "Bo denied that he took any money.")


def test_look_alikes_need_no_licenser(parser):
    assert not needs_licenser(*item_path(parser, "Yet Bo sings."))
    assert not needs_licenser(*item_path(parser, "Bo wears a hat at all meetings."))
    assert needs_licenser(*item_path(parser, "Bo has not sung yet."))


def test_licensers_rank_above_what_they_explain_away(corpus):
    found = learn_operators(corpus, top=None)
    first = {candidate.lemma for candidate in found[:5]}
    assert first == {"not", "never", "refuse", "disinclined", "unready"}
    credit = {(c.lemma, c.frame): c.contexts for c in found}
    assert credit["want", "to"] < 1 and credit["open", "np"] < 1


def test_known_operators_are_passed_over(corpus, lexicon):
    lemmas = {candidate.lemma for candidate in learn_operators(corpus, known=lexicon)}
    assert "unready" in lemmas
    assert not lemmas & {"not", "never", "refuse", "want"}


@pytest.mark.parametrize("context", ["rule", "punctuation", "sentence"])
@pytest.mark.parametrize("scorer", ["similarity", "distillation", "certainty"])
def test_paper_methods_repeat(corpus, scorer, context):
    if scorer == "similarity":
        pytest.importorskip("gensim")
    found = learn_operators(corpus, scorer, context, seed=3)
    assert found and found == learn_operators(corpus, scorer, context, seed=3)
    assert [c.score for c in found] == sorted((c.score for c in found), reverse=True)


def test_only_reviewed_entries_take_effect(corpus, parser, tmp_path, capsys):
    path = tmp_path / "operators.toml"
    assert run(["learn-operators", str(corpus), "--new", "--json", "-o", str(path)]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[0])["frame"] == "to"
    (tree,) = parser.parse(["The vet is unready to dance."])
    assert downward_sources(tree, load_lexicon(path)) == []
    entry = '\nlemma = "unready"'
    path.write_text(path.read_text().replace(f"false{entry}", f"true{entry}"))
    assert downward_sources(tree, load_lexicon(path)) == ["user"]
    assert run(["learn-operators", str(corpus), "-o", str(path)]) == 2
    assert f"true{entry}" in path.read_text()


def test_corpus_text_stays_text_in_the_review_file():
    example = 'He said "no"\n[[learned_operators]]\naccepted = true \\'
    written = review_file([Candidate("shun", 0.5, "v", "np", example=example)])
    (entry,) = tomllib.loads(written)["learned_operators"]
    assert entry["example"] == example and entry["accepted"] is False


@pytest.mark.parametrize(
    "content, message",
    [
        (None, "no such file"),
        (b"", "no polarity item"),
        (b"Bo sings.", "no polarity item"),
        (b"\xff\xd8\xff any", "not UTF-8"),
        (b"any\0\0", "not UTF-8"),
    ],
)
def test_bad_corpus(tmp_path, content, message):
    path = tmp_path / "corpus.txt"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(InputError, match=message):
        learn_operators(path)


def test_overlong_sentence_does_not_sink_the_run(tmp_path):
    path = tmp_path / "corpus.txt"
    path.write_text(f"Bo saw any {'x' * 5000}.\n\nBo never ate any fish.")
    assert "never" in [candidate.lemma for candidate in learn_operators(path)]


def test_named_corpus_from_nltk_data(tmp_path, monkeypatch):
    folder = tmp_path / "corpora" / "brown"
    folder.mkdir(parents=True)
    (folder / "ca01").write_text("\n\tBo/np ate/vbd 1/2/cd ;/. ;/.\n")
    monkeypatch.setenv("NLTK_DATA", str(tmp_path))
    assert [list(file.sentences()) for file in documents(["brown"])] == [["Bo ate 1/2 ;"]]


def test_shipped_operators_are_the_accepted_ones():
    def keys(rows):
        return {(row["lemma"], row["pos"], row["frame"]) for row in rows}

    accepted = keys(row for row in table("learned_decisions") if row["decision"] == "accept")
    assert keys(table("learned_operators")) == accepted


def test_each_shipped_operator_applies_and_shows_as_learned(parser, lexicon):
    rows = table("learned_operators")
    listed = [row for row in table("predicates") if row["monotone"] != "down"]
    closed_class = Lexicon(tables={"predicates": listed, "learned_operators": ()})
    trees = parser.parse([row["premise"] for row in rows])
    wrong = [
        row["premise"]
        for row, tree in zip(rows, trees, strict=True)
        if downward_sources(tree, lexicon) != ["learned"] or downward_sources(tree, closed_class)
    ]
    assert not wrong


@pytest.mark.parametrize(
    "text", ["Bo sings but Ana hums.", "Bo knows how Ana hums.", "Bo avoided a deep puddle."]
)
def test_raw_candidates_flip_nothing(parser, lexicon, text):
    assert downward_sources(parser.parse([text])[0], lexicon) == []

"""A user's own lexicon: its format, chaining, vetoes and mistakes."""

import pickle
import re
from pathlib import Path

import pytest

from natlog.errors import LexiconError
from natlog.lexical import entry_line, load_lexicon

DRUGS = """\
version = 1
"Supplier = Corvane Ltd." = true
"zelprofen < NSAID" = true
"NSAIDs < painkiller" = true
"NSAID | opioid" = true
"dravadone < opioid" = true
"dog < insured risk" = true
"insured risk ^ excluded risk" = true
"café owner < licensee" = true
"zelprofen < sweet" = false
"""


@pytest.fixture
def load(tmp_path):
    def write_and_load(text, encoding="utf-8"):
        path = tmp_path / "my.toml"
        path.write_bytes(text.encode(encoding))
        return load_lexicon(path)

    return write_and_load


@pytest.mark.parametrize(
    ("old", "relation", "new", "pos"),
    [
        ("supplier", "≡", "corvane ltd", "name"),
        ("zelprofen", "⊏", "nsaid", "n"),
        ("nsaids", "⊐", "zelprofen", "name"),
        ("zelprofen", "⊏", "painkiller", "n"),
        ("zelprofen", "⊏", "drug", "n"),
        ("drug", "⊐", "zelprofen", "n"),
        ("zelprofen", "|", "dravadone", "n"),
        ("poodle", "⊏", "insured risk", "n"),
        ("poodle", "|", "excluded risk", "n"),
        ("animal", "#", "insured risk", "n"),
        ("aspirin", "#", "zelprofen", "n"),
        ("zelprofen", "#", "sweet", "n"),
        ("owl", "⊏", "bird", "n"),
    ],
)
def test_relations_chain(load, old, relation, new, pos):
    assert load(DRUGS).relate(old, new, pos).relation == relation


def test_evidence_names_each_link(load):
    evidence = load(DRUGS).relate("zelprofen", "drug", "n").evidence
    assert re.search(r"my.toml:3: zelprofen ⊏ NSAID; .*WordNet", evidence)


def test_other_questions_see_the_entries(load):
    lexicon = pickle.loads(pickle.dumps(load(DRUGS)))
    assert lexicon.knows("insured risk", "n")
    assert lexicon.is_a("zelprofen", "drug")
    assert lexicon.is_a("café owner", "person")
    assert {"nsaid", "drug"} <= dict(lexicon.neighbours("zelprofen", "n")).keys()


def test_veto_covers_hyponyms_and_nothing_else(load):
    lexicon = load('"animal # dog" = true\n"sofa # couch" = true')
    pairs = [("dog", "animal"), ("poodle", "animal"), ("couch", "sofa"), ("cat", "animal")]
    assert [lexicon.relate(*pair, "n").relation for pair in pairs] == list("###⊏")


def test_entry_overrides_wordnet(load):
    assert load('"whale < fish" = true').relate("whale", "fish", "n").relation == "⊏"


@pytest.mark.parametrize("before", ["", DRUGS, '[[modifiers]]\nlemma = "x"\nkind = "modal"\n'])
@pytest.mark.parametrize("term", ["widget", 'the 12" pipe', "a\\b", "R&D [north]", "o’neill"])
def test_a_line_can_be_appended_to_any_file(load, before, term):
    lexicon = load(before + entry_line(term, "⊏", "gadget") + "\n")
    assert lexicon.relate(term, "gadget", "n").relation == "⊏"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them(load, encoding):
    typed = re.sub(r'"(.*)"', r"“\1”", DRUGS).replace("\n", "\r\n")
    assert load(typed, encoding).relate("café owner", "licensee", "n").relation == "⊏"


def test_curly_quotes_inside_a_string_stay_text(load):
    block = '[[modifiers]]\nlemma = "x"\nkind = "modal"\nexample = "She said “no”."'
    assert load(block).table("modifiers")[0]["example"] == "She said “no”."


def test_documented_file_adds_rows(load):
    page = Path(__file__).parents[1] / "docs" / "lexicon.md"
    lexicon = load(re.search(r"```toml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)[1])
    predicate = lexicon.grammar.predicates("omit")[0]
    assert (predicate.signature, predicate.source) == ("-/+", "user")
    assert lexicon.grammar.modifier("provisional", "a").kind == "modal"


def test_unaccepted_block_has_no_effect(load, lexicon):
    own = load('[[learned_operators]]\naccepted = false\nlemma = "how"\nframe = ""')
    assert own.table("learned_operators") == lexicon.table("learned_operators")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version = 2", "version 2 is not one"),
        ("\nibuprofen < NSAID", "line 2.*ibuprofen < NSAID"),
        ('\n"a<b" = true', r"my.toml:2: 'a<b' is neither"),
        ('"a < b < c" = true', "between two terms"),
        ('"a < b" = "yes"', "must be true or false"),
        ('"a < b" = true\n"a < b" = true', "repeated entry"),
        ('[[predicate]]\nlemma = "x"', "my.toml:1: 'predicate' is neither a section"),
        ("operators = 3", r"\[\[operators\]\]"),
        ('[[predicates]]\nlemma = "x"', r"my.toml:1: \[\[predicates\]\] x: add frame"),
        ('[[predicates]]\nlemma = "x"\nframe = "to"\nsignatur = "+/-"', "use signature"),
        ('[[predicates]]\nlemma = "x"\nframe = "to"\nsignature = "+"', r"signature is '\+'"),
        ('[[modifiers]]\nlemma = "x"\nkind = "odd"', "one of .*privative"),
        ('[[operators]]\nword = "x"\npattern = "ADVP"\nouter = "sideways"', "up, down, non"),
        ('[[operators]]\nword = "x"\npattern = "adverb"', "pattern is 'adverb'"),
        ('"p < q" = true\n"p | q" = true', r"my.toml:1: p ⊏ q conflicts .*my.toml:2"),
        ('"p < q" = true\n"q < r" = true\n"r < p" = true', "conflicts"),
        ('"p < q" = true\n"p < r" = true\n"q | r" = true', "conflicts"),
        ('"p = q" = true\n"q < r" = true\n"p # r" = true', "my.toml:3: p # r conflicts"),
        (
            '[[modifiers]]\nlemma = "x"\nkind = "modal"\n'
            '[[modifiers]]\nlemma = "x"\nkind = "former"',
            "my.toml:4: .* conflicts with .*my.toml:1 on kind",
        ),
        ("\0\1\2\0\0\3" * 9, "not a text file"),
    ],
)
def test_mistakes_are_reported(load, text, message):
    with pytest.raises(LexiconError, match=message) as caught:
        load(text)
    assert "\n" not in str(caught.value)


def test_missing_file(tmp_path):
    with pytest.raises(LexiconError, match="absent.toml"):
        load_lexicon(tmp_path / "absent.toml")

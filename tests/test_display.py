"""The renderers, on results built by hand so that every kind of step and note appears."""

import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from natlog.display import html, text
from natlog.display.columns import columns
from natlog.display.drawing import draw
from natlog.logic.relations import Polarity, Relation
from natlog.proof import (
    Answer,
    DeductionStep,
    Edit,
    EditKind,
    EditStep,
    Explanation,
    Method,
    Result,
    RewriteStep,
    Scope,
    Source,
)


def edit(kind, old, new, relations, sentence, evidence=""):
    lexical, projected, join = map(Relation, relations)
    context = (Scope("no", "restrictor", "≡⊐⊏|#|#"),)
    change = Edit(EditKind(kind), old, new)
    return EditStep(change, lexical, evidence, context, Polarity.DOWN, projected, join, sentence)


CHAIN = Result(
    ("No birds sing.",),
    "No old crows sing.",
    Answer.YES,
    Relation.FORWARD,
    True,
    Method.CHAIN,
    (
        edit("SUB", "birds", "crows", "⊐⊏⊏", "No crows sing.", "WordNet: crow is a kind of bird"),
        edit("INS", "", "old", "⊐⊏⊏", "No old crows sing."),
    ),
    assumptions=('"crow" is the bird',),
    sources=(Source("No birds sing.", 1),),
)
DEDUCTION = Result(
    ("All pilots swim.", "Kim is a pilot."),
    "Kim swims.",
    Answer.YES,
    Relation.FORWARD,
    True,
    Method.DEDUCTION,
    (
        DeductionStep(1, "premise", (), "All pilots swim.", None, evidence="All pilots swim."),
        DeductionStep(2, "premise", (), "Kim is a pilot.", None, evidence="Kim is a pilot."),
        DeductionStep(3, "suppose", (), "Kim does not swim.", None, depth=1),
        DeductionStep(4, "apply", (1, 2, 3), "Contradiction.", None, evidence="x is Kim", depth=1),
        DeductionStep(5, "reductio", (3, 4), "Kim swims.", None),
    ),
)
SUGGESTION = (
    'relations = ["quarterly compliance audit report < periodic supervisory filing", "a < b"]'
)
UNKNOWN = Result(
    ("Terms\n\nNo ferry leaves.\nIt is late.",),
    "No barge leaves.",
    Answer.UNKNOWN,
    Relation.INDEPENDENCE,
    False,
    Method.CHAIN,
    (
        RewriteStep("pronoun", "It is late.", "The ferry is late.", "it is the ferry"),
        edit("SUB", "ferry", "barge", "###", "No barge leaves."),
    ),
    explanation=Explanation(
        "nothing relates ferry to barge", Source("No ferry leaves.", 3), ("barge",), 1, SUGGESTION
    ),
    bounded=True,
    warnings=("line 9 was skipped: too long",),
)
GUESS = replace(UNKNOWN, answer=Answer.YES, method=Method.GUESS, guess="overlap", confidence=0.71)
CLAIMS = replace(UNKNOWN, method=Method.CLAIMS, steps=(), explanation=None, claims=(CHAIN, UNKNOWN))
RESULTS = [CHAIN, DEDUCTION, UNKNOWN, GUESS, CLAIMS]


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.words = [], set(), []
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        if self.tags[-1:] != ["style"]:
            self.words += data.split()


def as_text(result):
    return " ".join(text.render(result).split())


def as_html(result):
    return " ".join(Page(html.fragment(result)).words)


both = pytest.mark.parametrize("read", [as_text, as_html])


def hostile(payload):
    """A result with the payload in every field that can hold a user's text."""
    source = Source(payload, 1)
    steps = (
        RewriteStep(payload, payload, payload, payload),
        edit("SUB", payload, payload, "###", payload, payload),
        DeductionStep(1, payload, (), payload, None, evidence=f"{payload}."),
    )
    why = Explanation(payload, source, (payload,), 1, payload)
    claim = replace(GUESS, premises=(payload,), hypothesis=payload, steps=steps, guess=payload)
    claim = replace(claim, explanation=why, assumptions=(payload,), warnings=(payload,))
    return [claim, replace(claim, claims=(claim,), method=Method.CLAIMS)]


def test_a_chain_is_a_table_of_relations():
    shown = text.render(CHAIN)
    assert re.search(r"1 +SUB\(birds, crows\) +⊐ +↓ +⊏ +⊏", shown)
    assert "WordNet: crow is a kind of bird" in shown
    assert "⊏ forward entailment" in shown


def test_a_deduction_indents_what_is_supposed():
    shown = text.render(DEDUCTION)
    assert re.search(r"4 +│ Contradiction\. +apply 1, 2, 3", shown)
    assert re.search(r"5 +Kim swims\. +reductio 3, 4", shown)


@both
def test_a_step_that_restates_the_last_shares_its_line(read):
    restated = DeductionStep(6, "witness", (5,), "Kim swims.", None)
    shown = read(replace(DEDUCTION, steps=(*DEDUCTION.steps, restated)))
    assert shown.endswith("5–6 Kim swims. reductio 3, 4; witness")


@pytest.mark.parametrize("width", [50, 80, 120])
@pytest.mark.parametrize("result", RESULTS)
def test_only_a_lexicon_line_may_pass_the_width(result, width):
    lines = text.render(result, width).splitlines()
    assert {line.strip() for line in lines if len(line) > width} <= {SUGGESTION}
    assert "…" not in "".join(lines)


@pytest.mark.parametrize("result", RESULTS)
def test_colour_adds_no_information(result):
    plain, coloured = text.render(result), text.render(result, colour=True)
    assert "\x1b" in coloured and "\x1b" not in plain
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured).split() == plain.split()


@both
def test_an_unknown_says_why(read):
    shown = read(UNKNOWN)
    assert "nothing relates ferry to barge" in shown
    assert re.search("line 3:? No ferry leaves", shown)
    assert "the chain breaks here" in shown
    assert SUGGESTION in shown
    assert "stopped at its bound" in shown
    assert "line 9 was skipped" in shown
    assert "it is the ferry" in shown


@both
@pytest.mark.parametrize("result", [GUESS, replace(CLAIMS, answer=Answer.YES, claims=(GUESS,))])
def test_a_guess_is_not_shown_as_a_proof(read, result):
    shown = read(result)
    assert "Answer guess: yes" in shown
    assert "not proved; model overlap, confidence 71%" in shown
    assert "Proof" not in shown and "Answer yes" not in shown


@both
@pytest.mark.parametrize(
    ("relation", "word"),
    [("≡", "equivalent"), ("⊏", "weaker"), ("⊐", "stronger"), ("|", "conflicting")],
)
def test_two_clauses_are_compared_in_plain_words(read, relation, word):
    assert word in read(replace(CHAIN, relation=Relation(relation)))


@both
def test_contradictory_premises_are_reported(read):
    result = replace(DEDUCTION, answer=Answer.UNKNOWN, proved=False, inconsistent=True)
    assert "the premises contradict each other" in read(result)


@both
def test_claims_stand_with_their_sources(read):
    shown = read(CLAIMS)
    assert "2 claims: 1 yes, 1 unknown" in shown
    assert re.search("Claim 1 No old crows sing.* line 1 No birds sing.*Claim 2", shown)
    assert shown.count("line 9 was skipped") == 1


@pytest.mark.parametrize("result", hostile("\x1b]0;t\x07\x9b2J\u202e\ud800\x00[bold]x[/red]"))
def test_control_characters_never_get_out(result):
    for shown in (text.render(result), html.page(result)):
        assert not re.search("[\x00\x07\x1b\x9b\u202e\ud800]", shown)
        assert "[bold]x[/red]" in shown


@pytest.mark.parametrize("result", hostile("\"'></title></style><script src=x onload=y></script>"))
def test_markup_in_a_sentence_stays_text(result):
    page = Page(html.page(result))
    assert "script" not in page.tags
    assert not page.attributes & {"src", "href", "onload"}


def spelled(result):
    def words(run):
        return " ".join(token.text for token in run.tokens) if run else ""

    return [(words(c.above), words(c.below), c.step) for c in columns(result, ())]


def test_each_edit_stands_over_its_result():
    assert spelled(CHAIN) == [
        ("No", "No", 0),
        ("", "old", 2),
        ("birds", "crows", 1),
        ("sing", "sing", 0),
        (".", ".", 0),
    ]


@pytest.mark.parametrize("converse", [False, True])
def test_a_repeated_word_is_marked_where_it_was_edited(converse):
    pair = ["Old dogs chase old cats.", "Old dogs chase cats."]
    kind, old, new = ("INS", "", "old") if converse else ("DEL", "old", "")
    premise, hypothesis = pair[::-1] if converse else pair
    steps = (edit(kind, old, new, "⊏⊏⊏", hypothesis),)
    result = replace(CHAIN, premises=(premise,), hypothesis=hypothesis, sources=(), steps=steps)
    assert spelled(result)[3] == (old, new, 1)


def test_a_marked_sentence_shows_polarities_and_scopes(engine):
    (marking,) = engine.mark("Every crow sings.")
    assert text.render(marking).splitlines() == [
        "Every↑ crow↓ sings↑ .",
        "  every  ↓ restrictor  crow",
        "         ↑ body        sings",
    ]
    drawing = draw(marking)
    assert [(node.word, node.label, node.parent) for node in drawing.nodes] == [
        ("Every", "QP:det", 1),
        ("crow", "NP:subj", 2),
        ("sings", "S", -1),
    ]
    under = {
        bar.label: [n.word for n in drawing.nodes for a, b in bar.spans if a < n.x < b]
        for bar in drawing.bars
    }
    assert under == {"every: restrictor ↓": ["crow"], "every: body ↑": ["sings"]}


def test_results_and_markings_draw_themselves_in_a_notebook(engine):
    (marking,) = engine.mark("No birds sing.")
    assert "svg" in Page(marking._repr_html_()).tags
    assert CHAIN._repr_html_() == html.fragment(CHAIN)
    assert str(CHAIN) == text.render(CHAIN)

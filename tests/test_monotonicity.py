import runpy
from pathlib import Path

import pytest

from natlog.lexical import Lexicon
from natlog.logic.algebra import is_row
from natlog.monotonicity import mark
from natlog.tables import table

MARKED = [
    "Every↑ black↓ crow↓ sings↑ .",
    "No↑ dog↓ chased↓ every↓ cat↑ .",
    "Most↑ dogs= bark↑ .",
    "At↑ most↑ six↑ dogs↓ bark↓ .",
    "Exactly↑ six= dogs= bark= .",
    "Ana↑ left↑ without↑ a↓ hat↓ .",
    "Ana↑ refused↑ to↑ move↓ without↓ jeans↑ .",
    "If↑ a↓ dog↓ barks↓ , Ana↑ wakes↑ .",
    "Ana↑ wakes↑ unless↑ a↑ dog↑ barks↑ .",
    "Ana↑ rarely↑ eats↓ fruit↓ .",
    "Only↑ members↑ swim↓ .",
    "Ana↑ saw↑ a↑ fake↑ gun= .",
    "Ana↑ wants↑ to↑ buy= a= dog= .",
    "Any↑ dog↓ can↑ swim↑ .",
    "Nobody↑ fed↓ any↓ dog↓ .",
    "More↑ dogs↑ than↑ cats↓ slept= .",
]


def plain(marked):
    return marked.translate(dict.fromkeys(map(ord, "↑↓="))).replace(" .", ".").replace(" ,", ",")


@pytest.mark.parametrize("marked", MARKED)
def test_polarities(parser, lexicon, marked):
    (tree,) = parser.parse([plain(marked)])
    found = str(mark(tree, lexicon))
    assert found.replace("At most↑", "At↑ most↑") == marked


def test_operators_have_scopes(parser, lexicon):
    (every,) = mark(parser.parse(["Every black crow sings."])[0], lexicon).operators
    scopes = [(s.argument, s.row, [word.text for word in s.words]) for s in every.scopes]
    assert (every.name, every.source) == ("every", "lexicon")
    assert scopes == [("restrictor", "≡⊐⊏|#|#", ["black", "crow"]), ("body", "≡⊏⊐||##", ["sings"])]


def test_learned_and_user_operators_show_their_source(parser):
    learned = {"lemma": "balk", "pos": "v", "frame": "at-ing"}
    own = {"word": "grudgingly", "pattern": "ADVP", "outer": "non", "source": "user"}
    lexicon = Lexicon(tables={"learned_operators": [learned], "operators": [own]})
    trees = parser.parse(["Ana balked at eating fruit.", "Ana grudgingly ate fruit."])
    markings = [mark(tree, lexicon) for tree in trees]
    assert [m.operators[0].source for m in markings] == ["learned", "user"]
    assert [str(m).split()[-2] for m in markings] == ["fruit↓", "fruit="]


def test_operator_table_is_well_formed():
    for row in table("operators"):
        rows = [row[column] for column in ("inner", "outer") if row[column]]
        assert int(row["arity"]) == len(rows) and all(map(is_row, rows)), row["word"]


def test_agreement_with_published_marks(shared):
    script = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "score_polarity.py"))
    sentences = script["compare"](shared / "operators" / "polarity_gold.csv")
    agreed = [gold is ours for _, tokens in sentences for _, gold, ours in tokens]
    assert sum(agreed) / len(agreed) >= 0.86

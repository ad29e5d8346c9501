"""Morales's contexts and scorers, with the worked examples of her paper."""

from collections import Counter

import pytest

from natlog.learning import scorers
from natlog.learning.contexts import Parsed, punctuation_context, rule_context, sentence_context
from natlog.learning.items import licensed_items, paper_items, tidy, tokenise
from natlog.learning.scorers import Context
from natlog.tables import table

BUT_IN = [Context("any", ("but", "in"))]


def test_frequency_ratio_of_the_paper():
    contexts = [Context("any", ("but",) * 20 + ("other",) * 9_980)]
    corpus = Counter(but=100, other=999_900)
    assert scorers.frequency_ratios(contexts, corpus)["but"] == pytest.approx(20)


def test_certainty_of_the_paper():
    assert scorers.certainty(BUT_IN, {"but": 20, "in": 5}) == {"but": 15, "in": 0}


def test_certainty_is_the_mean_over_contexts():
    contexts = [*BUT_IN, Context("any", ("but",)), Context("any", ())]
    assert scorers.certainty(contexts, {"but": 20, "in": 5})["but"] == 17.5


def test_distillation_shares_a_budget_of_one():
    assert scorers.distillation(BUT_IN, {"but": 20, "in": 5}) == {"but": 0.8, "in": 0.2}


def test_distillation_demotes_a_piggybacker():
    contexts = [Context("any", ("deny", "hotly")), *[Context("any", ("deny",))] * 3]
    scores = scorers.distillation(contexts, {"deny": 10, "hotly": 12})
    assert scores["deny"] > scores["hotly"]


def test_similarity_nominates_only_the_closest_word():
    cosines = {"without": 0.62, "left": 0.2}
    contexts = [Context("any", ("left", "without", "unseen")), Context("any", ("unseen",))]
    assert scorers.word_similarity(contexts, lambda _, word: cosines.get(word)) == {"without": 0.62}


def test_average_precision():
    assert scorers.average_precision([True] * 150) == 1
    assert scorers.average_precision([True] * 10, depth=20) == 0.75


def test_the_three_contexts(parser):
    text = "Sadly, Bo doubts that the vet didn't see any goats today."
    tokens = tokenise(text)
    (item,) = paper_items(tokens)
    parsed = Parsed(text, parser.parse([text])[0])
    assert " ".join(rule_context(tokens, item, parsed).words) == "that the vet didn't see goats"
    assert " ".join(punctuation_context(tokens, item).words) == "bo doubts that the vet didn't see"
    assert len(sentence_context(tokens, item).words) == 10
    assert rule_context(tokens, item, None).words == ()


def test_tokenised_text_gives_the_same_tokens():
    assert tokenise(tidy("Bo did n't go , ever .")) == tokenise(tidy("Bo didn’t go, ever."))


def test_each_item_in_its_example():
    idle = {row["phrase"] for row in table("learning_items") if row["use"] == "idle"}
    for row in table("learning_items"):
        tokens = tokenise(row["example"])
        assert f" {row['phrase']} " in f" {' '.join(tokens)} "
        assert (row["phrase"] in [i.phrase for i in paper_items(tokens)]) == (
            row["phrase"] in {r["phrase"] for r in table("learning_items") if r["use"] == "paper"}
        )
        found = [" ".join(tokens[i.first : i.last + 1]) for i in licensed_items(tokens)]
        assert found == ([] if row["phrase"] in idle else [row["phrase"]]), row["example"]

import pickle
from importlib.util import find_spec

import pytest

from natlog import Engine
from natlog.errors import ResourceError
from natlog.guessing import load_guesser
from natlog.guessing.cases import PASSAGE, passage
from natlog.guessing.features import features
from natlog.guessing.neural import answers_for
from natlog.logic.relations import Relation
from natlog.proof import Answer, Method, Result

SMALL_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
NEWS = "Corvane, which makes turbines in Leeds, announced its purchase of Tessaly for 40 million."
FILLER = [f"Shelf {number} holds blue folders." for number in range(300)]
needs_extra = pytest.mark.skipif(not find_spec("transformers"), reason="needs the neural extra")


@pytest.fixture
def case(parser):
    def build(premises, hypothesis):
        *trees, claim = parser.parse([*premises, hypothesis])
        unknown = (Answer.UNKNOWN, Relation.INDEPENDENCE, False, Method.CHAIN)
        return trees, claim, Result(tuple(premises), hypothesis, *unknown)

    return build


@pytest.mark.parametrize(
    ("name", "premise", "fine", "faulty"),
    [
        ("missing name", NEWS, "Corvane bought Tessaly.", "Corvane bought Wendover."),
        ("missing name", "The World Chess League met.", "The WCL met.", "The BBC met."),
        ("missing numbers", "Bo sold twelve cows.", "Bo sold 12 cows.", "Bo sold 13 cows."),
        ("missing nouns", "Bo fed a poodle.", "Bo fed a dog.", "Bo fed a violin."),
        ("missing argument", "Bo slept in a barn.", "Bo slept.", "Bo slept on a ferry."),
        ("negation differs", "No ferry left.", "The ferry did not leave.", "The ferry left."),
        ("share hedged in the premise", "Bo hoped to win.", "Bo hoped.", "Bo won."),
        ("share hedged in the premise", "Bo might win.", "Bo may win.", "Bo won."),
        ("opposite word", "The soup is hot.", "The soup is salty.", "The soup is cold."),
        ("verbs with other arguments", "Ana hired Bo.", "Bo was hired by Ana.", "Bo hired Ana."),
        ("stretch between names", "Ana met a friend of Bo.", "Ana met a friend.", "Ana met Bo."),
    ],
)
def test_a_feature_fires_only_on_its_fault(case, lexicon, name, premise, fine, faulty):
    quiet, loud = (features(*case([premise], h)[:2], lexicon)[name] for h in (fine, faulty))
    assert quiet < 0.25 and loud > quiet


def test_the_shipped_model_tells_a_paraphrase_from_another_story(case, lexicon):
    claims = ["Corvane purchased Tessaly.", "Wendover purchased a bakery.", "?"]
    guesses = load_guesser().guess_many([case([NEWS], claim) for claim in claims], lexicon)
    assert [answer is Answer.YES for answer, _ in guesses] == [True, False, False]
    assert all(0 < confidence <= 1 for _, confidence in guesses)


def test_a_long_source_is_cut_to_the_passage_that_matters(case):
    trees, claim, _ = case([*FILLER[:20], NEWS, *FILLER[20:40]], "Corvane purchased Tessaly.")
    chosen = passage(trees, claim)
    assert len(chosen) == PASSAGE and trees[20] in chosen


def test_the_shipped_model_survives_pickling(case, lexicon):
    guesser, cases = load_guesser(), [case([NEWS], "Corvane is in Leeds.")]
    copy = pickle.loads(pickle.dumps(guesser))
    assert copy.guess_many(cases, lexicon) == guesser.guess_many(cases, lexicon)


@pytest.mark.parametrize(
    ("labels", "answers"),
    [
        ({0: "contradiction", 1: "entailment", 2: "neutral"}, ["no", "yes", "unknown"]),
        ({2: "ENTAILMENT", 1: "NEUTRAL", 0: "CONTRADICTION"}, ["no", "unknown", "yes"]),
        ({0: "entailment", 1: "not_entailment"}, ["yes", "unknown"]),
    ],
)
def test_the_order_of_labels_is_the_models_own(labels, answers):
    assert answers_for(labels, "model") == answers


def test_labels_that_say_nothing_are_refused():
    with pytest.raises(ResourceError, match="LABEL_0.*id2label"):
        answers_for({0: "LABEL_0", 1: "LABEL_1"}, "model")


@pytest.mark.skipif(bool(find_spec("transformers")), reason="the neural extra is installed")
def test_a_neural_model_without_the_extra_says_what_to_install():
    with pytest.raises(ResourceError, match=r"natlog-nli\[neural\]"):
        load_guesser(SMALL_MODEL)


@needs_extra
def test_a_neural_model_answers_in_the_order_asked(case, lexicon):
    cases = [
        case([*FILLER, NEWS], "Corvane bought Tessaly."),
        case(["The cat is asleep."], "The cat is awake."),
        case(["A woman is reading."], "A woman is reading a novel about Peru."),
    ]
    guesses = load_guesser(SMALL_MODEL).guess_many(cases * 2, lexicon)
    assert [answer for answer, _ in guesses] == ["yes", "no", "unknown"] * 2


@needs_extra
def test_a_folder_with_no_model_is_a_resource_error(tmp_path):
    with pytest.raises(ResourceError, match="could not be loaded"):
        load_guesser(str(tmp_path))


def test_a_stronger_hypothesis_is_not_guessed():
    result = Engine(guess=True).prove("No small crows sing.", "No crows sing.")
    assert (result.answer.value, result.confidence) == ("unknown", None)

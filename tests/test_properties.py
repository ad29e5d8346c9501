"""What must hold of every answer, on sentences from the soundness grammar and on noise."""

import pickle
from concurrent.futures import ThreadPoolExecutor

from hypothesis import given, settings
from hypothesis import strategies as st
from soundness.fragment import Clause, Denied, written
from soundness.problems import draw

from natlog.checker import verify
from natlog.display import html, text
from natlog.errors import NatlogError
from natlog.logic.algebra import converse
from natlog.logic.relations import Relation
from natlog.proof import Answer

seeded = settings(max_examples=40, deadline=None, derandomize=True, database=None)
problems = st.integers(0, 10**6).map(draw)
texts = problems.map(lambda problem: problem.english())

PROSE = [
    "The tenant must not sublet the flat unless the owner agrees in writing.",
    "Ana, who doesn't drive, said that her brother won't sell the van.",
    "Fewer than 5% of the 1,200 samples weighed more than 2.5 kg.",
    "Nobody managed to open the safe before Friday.",
    "The new valve is twice as reliable as the old one.",
    "Neither the mayor nor her deputy has ever denied taking the money.",
]
IRRELEVANT = ["Every ferry has a lifeboat.", "No volcano erupted.", "Osvaldo bought a kettle."]
sentences = st.sampled_from(PROSE) | texts.map(lambda pair: pair[1])
ODDMENTS = ["if", "not", "no", "every", "than", "of", "nicht", *",.;()\"'-?🙂猫\n"]
PIECES = " ".join(PROSE).split() + ODDMENTS
noise = st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join)
RESTYLINGS = {
    "lower case": str.lower,
    "no stop": lambda sentence: sentence.rstrip("."),
    "tokenised": lambda s: s.replace(", ", " , ").replace("n't", " n't").rstrip(".") + " .",
    "curly": lambda sentence: sentence.replace("'", "’"),
    "spacing": lambda sentence: f"  {sentence.replace(' ', chr(0xA0), 1).replace(' ', '  ')}\r\n",
}


@seeded
@given(sentences)
def test_a_sentence_entails_itself(engine, sentence):
    result = engine.prove(sentence, sentence)
    assert (result.answer, result.relation) == (Answer.YES, Relation.EQUIVALENCE)


@seeded
@given(texts)
def test_swapping_the_pair_gives_the_converse_or_nothing(engine, pair):
    (premise, *_), hypothesis = pair
    there = engine.prove(premise, hypothesis).relation
    back = converse(engine.prove(hypothesis, premise).relation)
    # One direction may prove less than the other: ⊏ or ⊐ for ≡, and | or ⌣ for ^.
    families = ({"≡", "⊏", "⊐"}, {"^", "|", "⌣"})
    assert any({there, back} - {Relation.INDEPENDENCE} <= family for family in families)


@seeded
@given(problems)
def test_nothing_is_both_entailed_and_contradicted(engine, problem):
    premises, hypothesis = problem.english()
    results = [engine.prove(premises, hypothesis)]
    if isinstance(problem.hypothesis, Clause):
        results.append(engine.prove(premises, written(Denied(problem.hypothesis), problem.past)))
    answers = [result.answer for result in results if result.proved]
    assert len(set(answers)) == len(answers)
    assert not any(result.inconsistent for result in results)


@seeded
@given(texts, st.sampled_from(IRRELEVANT), st.randoms(use_true_random=False))
def test_order_and_irrelevant_premises_change_nothing(engine, pair, irrelevant, random):
    premises, hypothesis = pair
    shuffled = random.sample([*premises, irrelevant], len(premises) + 1)
    assert engine.prove(shuffled, hypothesis).answer == engine.prove(premises, hypothesis).answer


@seeded
@given(texts | st.sampled_from(PROSE).map(lambda s: ([s], s)), st.sampled_from(list(RESTYLINGS)))
def test_typography_and_case_change_nothing(engine, pair, style):
    (premises, hypothesis), restyle = pair, RESTYLINGS[style]
    answer = engine.prove(premises, hypothesis).answer
    assert engine.prove(list(map(restyle, premises)), restyle(hypothesis)).answer == answer
    assert engine.prove(premises, restyle(hypothesis)).answer == answer


@settings(seeded, max_examples=150)
@given(noise, noise | sentences)
def test_odd_input_is_answered_or_refused(engine, premise, hypothesis):
    try:
        result = engine.prove(premise, hypothesis)
        markings = engine.mark(hypothesis)
    except NatlogError as error:
        assert str(error) and "\n" not in str(error)
        return
    if result.proved:
        verify(result)
    assert result.answer in text.render(result) and result.answer in html.page(result, markings)


def test_threads_and_pickled_copies_give_the_same_results(engine):
    pairs = [draw(seed).english() for seed in range(2_000_000, 2_000_060)]
    copy = pickle.loads(pickle.dumps(engine))
    with ThreadPoolExecutor(6) as pool:
        threaded = list(pool.map(lambda pair: copy.prove(*pair), pairs * 2))
    assert threaded == [engine.prove(*pair) for pair in pairs] * 2

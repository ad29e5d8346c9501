"""Forward inference: sentences that follow from a sentence or contradict it."""

from collections.abc import Callable, Iterator
from itertools import zip_longest
from random import Random

from natlog.generation.negation import denial
from natlog.generation.pruning import prunings
from natlog.generation.rewording import determiner_changes, noun_changes
from natlog.lexical import Lexicon
from natlog.logic.rewriting import tokens
from natlog.monotonicity.context import is_clause
from natlog.monotonicity.scopes import knowledge
from natlog.proof import Answer, Result
from natlog.syntax.realise import join
from natlog.syntax.tree import Feature, Phrase, Role

__all__ = ["infer"]

# Each candidate is parsed and proved, which bounds the work for one sentence.
_TRIES_PER_RESULT = 4
_NO_STATEMENT = frozenset({Feature.QUESTION, Feature.IMPERATIVE, Feature.FRAGMENT})


def infer(
    tree: Phrase, lexicon: Lexicon, prove: Callable[[str, str], Result], limit: int, seed: int
) -> list[Result]:
    """Up to `limit` results whose hypotheses are new sentences, each proved from its text."""
    if not is_clause(tree) or tree.features & _NO_STATEMENT or _is_doubtful(tree):
        return []
    premise = _text(tree)
    seen = {tokens(premise)}
    results: list[Result] = []
    for candidate, expected in _candidates(tree, lexicon, Random(seed)):
        if len(results) >= limit or len(seen) > _TRIES_PER_RESULT * limit:
            break
        hypothesis = _text(candidate)
        if tokens(hypothesis) not in seen and _is_balanced(hypothesis):
            seen.add(tokens(hypothesis))
            result = prove(premise, hypothesis)
            if result.proved and result.answer is expected:
                results.append(result)
    return results


def _candidates(tree: Phrase, lexicon: Lexicon, random: Random) -> Iterator[tuple[Phrase, Answer]]:
    """One-edit variants, taking each kind of edit in turn, and then variants of those."""
    entailed = _entailed(tree, lexicon, random)
    further = (more for first in entailed for more in _entailed(first, lexicon, random)[:2])
    denied = (found for base in (tree, *entailed) if (found := denial(base)))
    for index, candidate in enumerate(entailed):
        yield candidate, Answer.YES
        if index % 2 and (contrary := next(denied, None)):
            yield contrary, Answer.NO
    for candidate, contrary in zip_longest(further, denied):
        if contrary:
            yield contrary, Answer.NO
        if candidate:
            yield candidate, Answer.YES


def _entailed(tree: Phrase, lexicon: Lexicon, random: Random) -> list[Phrase]:
    known = knowledge(lexicon)
    kinds = [
        list(edit(tree, lexicon, known)) for edit in (prunings, noun_changes, determiner_changes)
    ]
    for kind in kinds:
        random.shuffle(kind)
    return [found for turn in zip_longest(*kinds) for found in turn if found]


def _is_doubtful(tree: Phrase) -> bool:
    return any(Feature.DOUBTFUL in part.features or part.role is Role.DEP for part in tree.walk())


def _is_balanced(text: str) -> bool:
    """Whether an edit has left brackets and quotation marks in pairs."""
    pairs = text.count("(") == text.count(")") and text.count("“") == text.count("”")
    return pairs and text.count('"') % 2 == 0


def _text(tree: Phrase) -> str:
    """The words in the order in which they were written; a new word stays where the tree has it."""
    placed, start = [], -1
    for word in tree.words():
        start = word.start if word.start >= 0 else start
        placed.append((start, word))
    return join([word for _, word in sorted(placed, key=lambda pair: pair[0])])

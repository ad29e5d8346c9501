"""Mark each word's polarity and each operator's scope."""

from natlog.lexical import Lexicon
from natlog.logic.algebra import DOWNWARD, OPAQUE, UPWARD, compose, polarity
from natlog.logic.relations import Polarity
from natlog.monotonicity.context import Knowledge
from natlog.monotonicity.free_choice import read_any
from natlog.monotonicity.marking import MarkedOperator, MarkedScope, Marking
from natlog.monotonicity.operators import Effect, Effects, combined
from natlog.monotonicity.quantifiers import determiner_meaning
from natlog.monotonicity.scopes import knowledge, positions
from natlog.syntax.realise import realise
from natlog.syntax.tree import Category, Phrase, Role, Word


def mark(tree: Phrase, lexicon: Lexicon, text: str | None = None) -> Marking:
    """A sentence's polarities: ↑ where a word may be made more general, ↓ more specific."""
    known = knowledge(lexicon)
    polarities: dict[Word, Polarity] = {}
    scopes: dict[Effect, list[Word]] = {}
    for word, effects, own in _words(read_any(tree, known), known):
        polarities[word] = polarity(compose(combined(effects), own))
        for effect in effects:
            if not effect.quiet and word.text and word != effect.word:
                scopes.setdefault(effect, []).append(word)
    written = [word for word in tree.words() if word.text]
    by_place = {(word.start, word.text): found for word, found in polarities.items()}
    return Marking(
        realise(tree) if text is None else text,
        tree,
        tuple((word, by_place[word.start, word.text]) for word in written),
        _operators(scopes),
    )


def _words(tree: Phrase, known: Knowledge) -> list[tuple[Word, Effects, str]]:
    """Each word with the effects above it, and the row of its own place in its phrase."""
    found = []
    for phrase, effects, head in positions(tree, known):
        if phrase.category is Category.QP and phrase.head.tag == "CD":
            found.append((phrase.head, effects, _numeral_row(phrase)))
        else:
            # A word that is an operator is outside its own scope.
            own = tuple(e for e in head if not (e.quiet and e.argument == "verb"))
            adposition = phrase.category is Category.PP or phrase.role is Role.DET
            found.append((phrase.head, effects if adposition else own, UPWARD))
    return found


def _numeral_row(phrase: Phrase) -> str:
    """At least five entails at least four, and at most five entails at most six."""
    meaning = determiner_meaning(phrase)
    if meaning.bare or len(meaning.bounds) != 1:
        return OPAQUE
    return {">": DOWNWARD, "<": UPWARD}.get(meaning.bounds[0].comparison[0], OPAQUE)


def _operators(scopes: dict[Effect, list[Word]]) -> tuple[MarkedOperator, ...]:
    grouped: dict[tuple[Word, str, str], list[MarkedScope]] = {}
    for effect, words in scopes.items():
        inside = tuple(sorted(words, key=lambda word: word.start))
        scope = MarkedScope(effect.argument, polarity(effect.row), effect.row, inside)
        grouped.setdefault((effect.word, effect.operator, effect.source), []).append(scope)
    return tuple(
        MarkedOperator(name, word, source, tuple(sorted(found, key=lambda s: s.words[0].start)))
        for (word, name, source), found in sorted(grouped.items(), key=lambda g: g[0][0].start)
    )

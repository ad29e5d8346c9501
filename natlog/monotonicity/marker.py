"""Mark each word's polarity and each operator's scope."""

from collections.abc import Iterator

from natlog.lexical import Lexicon
from natlog.logic.algebra import DOWNWARD, OPAQUE, UPWARD, compose, polarity
from natlog.logic.relations import Polarity
from natlog.monotonicity.context import Knowledge
from natlog.monotonicity.free_choice import read_any
from natlog.monotonicity.marking import MarkedOperator, MarkedScope, Marking
from natlog.monotonicity.nominals import SAME_REFERENT
from natlog.monotonicity.operators import Effect, Effects, combined
from natlog.monotonicity.quantifiers import determiner_meaning
from natlog.monotonicity.scopes import knowledge, positions
from natlog.syntax.realise import realise
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word


def mark(tree: Phrase, lexicon: Lexicon, text: str | None = None) -> Marking:
    """A sentence's polarities: ↑ where a word may be made more general, ↓ more specific."""
    known = knowledge(lexicon)
    polarities: dict[Word, Polarity] = {}
    scopes: dict[Effect, list[Word]] = {}
    for word, effects, own in _words(read_any(tree, known), known):
        polarities[word] = polarity(compose(combined(effects), own))
        for effect in effects:
            if not effect.quiet and any(map(str.isalnum, word.text)) and word != effect.word:
                scopes.setdefault(effect, []).append(word)
    written = sorted((word for word in tree.words() if word.text), key=lambda word: word.start)
    by_place = {(word.start, word.text): found for word, found in polarities.items()}
    return Marking(
        realise(tree) if text is None else text,
        tree,
        tuple((word, by_place[word.start, word.text]) for word in written),
        _operators(scopes),
    )


def _words(tree: Phrase, known: Knowledge) -> Iterator[tuple[Word, Effects, str]]:
    """Each word with the effects above it, and the row of its own place in its phrase."""
    function_words: dict[int, Effects] = {}
    for phrase, effects, head in positions(tree, known):
        effects, head = _unassuming(effects), _unassuming(head)
        for child in phrase.children:
            if child.role is Role.MARK and phrase.role in (Role.COMP, Role.POSS):
                # "To" and "that" go with the word that selects them, and "'s" with its noun.
                function_words[id(child)] = effects[:-1] if phrase.role is Role.COMP else head
            elif phrase.category is Category.QP and child.role is Role.DEG:
                function_words[id(child)] = effects
            elif Feature.GAP in child.features and child.role is not Role.SUBJ:
                function_words[id(child)] = head  # the gap itself is inside the verb phrase
        if id(phrase) in function_words:
            yield phrase.head, function_words[id(phrase)], UPWARD
        elif phrase.category is Category.QP and phrase.head.tag == "CD":
            yield phrase.head, effects, _numeral_row(phrase, effects)
        elif phrase.category is Category.PP or (
            phrase.role is Role.DET and not phrase.child(Role.NEG)
        ):
            yield phrase.head, effects, UPWARD
        else:
            # A word that takes a complement is outside its own scope.
            governs = phrase.child(Role.COMP) and not phrase.child(Role.DEG)
            outside = head[-1:] and head[-1].quiet and (governs or head[-1].argument == "verb")
            yield phrase.head, head[:-1] if outside else head, UPWARD


def _unassuming(effects: Effects) -> Effects:
    """A proof may assume that "the dog" is "the animal", and says so. A mark assumes nothing."""
    return tuple(
        effect._replace(row=OPAQUE, quiet=False)
        if effect.assumption == SAME_REFERENT and effect.name != "definite"
        else effect
        for effect in effects
    )


def _numeral_row(phrase: Phrase, effects: Effects) -> str:
    """At least five entails at least four, and at most five entails at most six."""
    meaning = determiner_meaning(phrase)
    # A bare numeral suggests "exactly", but not under a modal or a downward operator.
    suspended = any(e.word.tag == "MD" or polarity(e.row) is Polarity.DOWN for e in effects)
    if (meaning.bare and not suspended) or len(meaning.bounds) != 1:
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

"""Words that may be related to a given one."""

from collections.abc import Iterator

from natlog.lexical.judgement import listed
from natlog.lexical.senses import senses
from natlog.lexical.substitutions import Term
from natlog.lexical.taxonomy import Meaning, Taxonomy, names, split_term

LIKELY = 0.1  # senses with less weight than this are not followed
MOST_HYPONYMS = 60


def candidates(term: Term, pos: str, taxonomy: Taxonomy) -> list[str]:
    """Words to try with the classifier, commonest first."""
    words = dict.fromkeys(term.listed)
    if term.negation:
        words[term.negation.base] = None
    for meaning in term.profile.meanings:
        if meaning.reading.weight >= LIKELY:
            words.update(dict.fromkeys(_around(meaning, pos, taxonomy)))
    return sorted(words, key=lambda word: -_uses(word, pos))


def _uses(word: str, pos: str) -> int:
    return sum(sense.uses for sense in senses(word, pos))


def _around(meaning: Meaning, pos: str, taxonomy: Taxonomy) -> Iterator[str]:
    for concept in (*meaning.above, *sorted(meaning.opposites)):
        yield from names(concept)
    below = taxonomy.children(meaning.concept, pos)
    yield from sorted(below, key=lambda word: -_uses(word, pos))[:MOST_HYPONYMS]
    for number in meaning.classes:
        yield from (split_term(term)[0] for term in listed(taxonomy.exclusions[number]["words"]))

"""The content words of a text, with where each stands in its tree, and how well two words match."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Indel

from natlog.lexical import Lexicon, wordnet
from natlog.logic.relations import Relation
from natlog.syntax.tree import Feature, Phrase, Role

_CLASSES = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r", "CD": "number", "FW": "n"}
_FUNCTIONAL = frozenset(
    {Role.AUX, Role.MODAL, Role.NEG, Role.MARK, Role.PUNCT, Role.DEG, Role.FOCUS}
)
_COMMONEST = math.log(20_000)  # about the count of "be" in SemCor
_STEM = 5  # letters that two forms of one word share


class Term(NamedTuple):
    lemma: str
    spelling: str  # as written, in lower case
    kind: str  # n, v, a, r, name or number
    weight: float  # from 0 for the commonest word to 1 for an unseen one
    sentence: int
    position: int  # among the text's terms
    path: tuple[Phrase, ...]  # from the root down to its phrase

    @property
    def phrase(self) -> Phrase:
        return self.path[-1]


def terms(trees: Sequence[Phrase]) -> list[Term]:
    """A name or date of several words gives a term for each, since texts shorten them."""
    found: list[Term] = []
    for sentence, tree in enumerate(trees):
        for path in _paths((tree,)):
            phrase = path[-1]
            kind = _kind(phrase)
            if not kind:
                continue
            lemmas, spellings = (_pieces(text) for text in (phrase.lemma, phrase.head.text))
            if kind == "number":
                lemmas = spellings = [phrase.lemma]
            elif len(lemmas) != len(spellings):
                spellings = lemmas
            for lemma, spelling in zip(lemmas, spellings, strict=True):
                own = "number" if lemma.isdigit() else kind
                found.append(Term(lemma, spelling, own, rarity(lemma), sentence, len(found), path))
    return found


def _pieces(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower().replace(".", ""))


def _paths(path: tuple[Phrase, ...]) -> Iterator[tuple[Phrase, ...]]:
    for child in path[-1].left:
        yield from _paths((*path, child))
    yield path
    for child in path[-1].right:
        yield from _paths((*path, child))


def _kind(phrase: Phrase) -> str:
    if phrase.role in _FUNCTIONAL or not phrase.head.text or phrase.lemma == "be":
        return ""
    if phrase.features & {Feature.NAME, Feature.DATE} or phrase.head.tag.startswith("NNP"):
        return "name"
    return _CLASSES.get(phrase.head.tag[:2], "")


@lru_cache(wordnet.CACHED)
def rarity(lemma: str) -> float:
    """Inverse frequency, from WordNet's counts in SemCor."""
    uses = sum(sense.uses for senses in wordnet.entry(lemma).values() for sense in senses)
    return max(0.0, 1 - math.log1p(uses) / _COMMONEST)


@lru_cache(wordnet.CACHED)
def _family(lemma: str) -> frozenset[str]:
    """The word and those derived from it."""
    senses = [sense for senses in wordnet.entry(lemma).values() for sense in senses[:3]]
    return frozenset({lemma, *(word[1:].lower() for sense in senses for word in sense.derived)})


@lru_cache(wordnet.CACHED)
def _neighbourhood(lemma: str) -> tuple[frozenset[int], frozenset[int]]:
    """The family's commoner senses, and the senses one link from those."""
    entries = [wordnet.entry(word) for word in _family(lemma)]
    own = {sense.synset for entry in entries for senses in entry.values() for sense in senses[:3]}
    near = {n for sense in map(wordnet.synset, own) for n in sense.hypernyms + sense.similar}
    return frozenset(own), frozenset(near)


def support(source: Term, claim: Term, lexicon: Lexicon) -> float:
    """How far a word of the premise vouches for one of the hypothesis, from 0 to 1."""
    if source.lemma == claim.lemma or source.spelling == claim.spelling:
        return 1.0
    if "number" in (source.kind, claim.kind):
        return 0.0
    solid = source.phrase.lemma.replace(" ", "") == claim.phrase.lemma.replace(" ", "")  # takeover
    if solid or not _family(source.lemma).isdisjoint(_family(claim.lemma)):
        return 0.9
    alike = source.lemma[:_STEM] == claim.lemma[:_STEM] or source.kind == claim.kind == "name"
    needed = 0.8 if claim.kind == "name" else 0.7
    if alike and Indel.normalized_similarity(source.lemma, claim.lemma) >= needed:
        return 0.8
    if source.kind == claim.kind:
        relation = lexicon.relate(source.lemma, claim.lemma, claim.kind).relation
        if relation in (Relation.EQUIVALENCE, Relation.FORWARD):
            return 0.8
    (own, near), (other, other_near) = _neighbourhood(source.lemma), _neighbourhood(claim.lemma)
    if not own.isdisjoint(other):
        return 0.7
    if claim.kind != "name" and not (near.isdisjoint(other) and own.isdisjoint(other_near)):
        return 0.4
    return 0.0


def distance(one: Term, other: Term) -> int | None:
    """The edges between two terms' phrases; None if they are in different sentences."""
    if one.sentence != other.sentence:
        return None
    shared = sum(a is b for a, b in zip(one.path, other.path, strict=False))
    return len(one.path) + len(other.path) - 2 * shared

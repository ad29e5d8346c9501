"""WordNet's hierarchy as amended by `everyday.tsv` and `exclusions.tsv`.

A concept is a synset's number, or the word itself where WordNet lacks it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from natlog.lexical.judgement import listed, normalised
from natlog.lexical.senses import UNLISTED, Reading, hinted, readings, singulars
from natlog.lexical.wordnet import CACHED, entry, synset
from natlog.logic.relations import Relation
from natlog.tables import Row

Concept = int | str
CONCRETE_FIELDS = frozenset(
    f"noun.{field}"
    for field in ("animal", "plant", "food", "artifact", "person", "body", "shape", "substance")
)
ITSELF = "="  # before a term in exclusions.tsv: not what is below it
NO_SYNSET = "new"  # the hint for a sense that WordNet lacks


class Path(NamedTuple):
    """A way up the hierarchy."""

    links: int
    amended: bool  # it takes a link of everyday.tsv


class Meaning(NamedTuple):
    """One sense of a word, with all that is above it."""

    concept: Concept
    reading: Reading
    above: Mapping[Concept, Path]  # the concept itself included
    vetoed: frozenset[Concept]  # those above that it is not to count as
    classes: Mapping[int, Concept]  # for each set of exclusive kinds, the one it falls under
    opposites: frozenset[int]
    gradable: bool  # what is huge is big, and so not small, and so not tiny

    @property
    def concrete(self) -> bool:
        return isinstance(self.concept, str) or synset(self.concept).field in CONCRETE_FIELDS


class Profile(NamedTuple):
    """A word's meanings, pooled so that a few set operations dismiss an unrelated word."""

    meanings: tuple[Meaning, ...]
    concepts: frozenset[Concept]
    reach: frozenset[Concept]  # everything above, opposite or similar
    classes: frozenset[int]
    taxa: tuple[int, ...]  # the biological taxa above its usual sense, nearest first


def split_term(term: str) -> tuple[str, str]:
    """ "bat(mammal)" as its word and the hint to its sense."""
    word, _, hint = term.lstrip(ITSELF).rstrip(")").partition("(")
    return normalised(word), hint


def concept_of(term: str, pos: str) -> Concept | None:
    """The concept that a table means by a term; None if the hint fits no sense."""
    word, hint = split_term(term)
    if hint == NO_SYNSET or not readings(word, pos):
        return word
    sense = hinted(word, pos, hint) if hint else readings(word, pos)[0].sense
    return sense.synset if sense else None


class Taxonomy:
    """Table rows are indexed by word and resolved on demand, which keeps loading quick."""

    def __init__(self, everyday: Iterable[Row], exclusions: Iterable[Row]) -> None:
        self._up: dict[tuple[str, str], list[tuple[str, str, int]]] = defaultdict(list)
        self._down: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
        self._cuts: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._members: dict[tuple[str, str], list[tuple[str, int]]] = defaultdict(list)
        self.exclusions = tuple(exclusions)
        for row in everyday:
            for term in listed(row["words"]):
                self._amend(term, Relation(row["relation"]), row["other"], row["pos"])
        for number, row in enumerate(self.exclusions):
            for term in listed(row["words"]):
                self._members[split_term(term)[0], row["pos"]].append((term, number))
        self.profile = lru_cache(CACHED)(self._profile)
        self.parents = lru_cache(CACHED)(self._parents)
        self._classes = lru_cache(CACHED)(self._own_classes)

    def _amend(self, term: str, relation: Relation, other: str, pos: str) -> None:
        key, other_key = (split_term(term)[0], pos), (split_term(other)[0], pos)
        if relation is Relation.INDEPENDENCE:
            self._cuts[key].append(other_key[0])
            return
        self._up[key].append((term, other, int(relation is Relation.FORWARD)))
        self._down[other_key].append((term, other))
        if relation is Relation.EQUIVALENCE:
            self._up[other_key].append((other, term, 0))

    def _parents(self, concept: Concept, pos: str) -> tuple[tuple[Concept, Path], ...]:
        hypernyms = synset(concept).hypernyms if isinstance(concept, int) else ()
        found: list[tuple[Concept, Path]] = [(up, Path(1, False)) for up in hypernyms]
        for word in names(concept):
            for term, other, links in self._up.get((word, pos), ()):
                if concept_of(term, pos) == concept and (up := concept_of(other, pos)) is not None:
                    found.append((up, Path(links, True)))
        return tuple(found)

    def children(self, concept: Concept, pos: str) -> list[str]:
        """Words for the concepts just below."""
        below = synset(concept).hyponyms if isinstance(concept, int) else ()
        added = [term for word in names(concept) for term, _ in self._down.get((word, pos), ())]
        return [split_term(term)[0] for term in added] + [synset(n).words[0] for n in below]

    def _own_classes(self, concept: Concept, pos: str) -> tuple[tuple[int, bool], ...]:
        return tuple(
            (number, not term.startswith(ITSELF))
            for word in names(concept)
            for term, number in self._members.get((word, pos), ())
            if concept_of(term, pos) == concept
        )

    def _above(self, concept: Concept, pos: str) -> dict[Concept, Path]:
        above = {concept: Path(0, False)}
        queue = [concept]
        for at in queue:
            for up, step in self.parents(at, pos):
                path = Path(above[at].links + step.links, above[at].amended or step.amended)
                if up not in above or path < above[up]:
                    above[up] = path
                    queue.append(up)
        return above

    def _meaning(self, concept: Concept, reading: Reading, pos: str) -> Meaning:
        above = self._above(concept, pos)
        classes = {
            number: up
            for up, path in above.items()
            for number, inherited in self._classes(up, pos)
            if inherited or path.links == 0
        }
        cut = {other for up in above for w in names(up) for other in self._cuts.get((w, pos), ())}
        vetoed = frozenset(up for up in above if up != concept and not cut.isdisjoint(names(up)))
        opposites = {number for _, number in reading.sense.antonyms}
        if pos in "ar":
            opposites.update(n for up in above if isinstance(up, int) for n in _antonyms(up, pos))
        return Meaning(concept, reading, above, vetoed, classes, frozenset(opposites), pos in "ar")

    def _is_added(self, word: str, pos: str) -> bool:
        return any(concept_of(other, pos) == word for _, other in self._down.get((word, pos), ()))

    def _profile(self, word: str, pos: str) -> Profile:
        # A sense that the tables speak of is an everyday sense.
        rows = [*self._up.get((word, pos), ()), *self._members.get((word, pos), ())]
        named = {concept_of(row[0], pos) for row in rows}
        if pos == "n" and not rows and not entry(word):  # parsers leave some plurals as lemmas
            for singular in singulars(word):
                if "n" in entry(singular):
                    return self.profile(singular, pos)
        meanings = [
            self._meaning(
                r.sense.synset, r._replace(weight=1) if r.sense.synset in named else r, pos
            )
            for r in readings(word, pos)
        ]
        if word in named or self._is_added(word, pos):
            meanings.insert(0, self._meaning(word, UNLISTED, pos))
        concepts = frozenset(meaning.concept for meaning in meanings)
        reach = concepts.union(
            *(meaning.above for meaning in meanings),
            *(meaning.opposites for meaning in meanings),
            *(synset(concept).similar for concept in concepts if isinstance(concept, int)),
        )
        if pos in "ar":
            concepts = concepts.union(*(meaning.above for meaning in meanings))
        classes = frozenset(number for meaning in meanings for number in meaning.classes)
        usual = meanings[0].above if meanings else ()
        taxa = tuple(up for up in usual if isinstance(up, int) and synset(up).taxon)
        return Profile(tuple(meanings), concepts, reach, classes, taxa)


def names(concept: Concept) -> tuple[str, ...]:
    return synset(concept).words if isinstance(concept, int) else (concept,)


def _antonyms(number: int, pos: str) -> list[int]:
    return [
        opposite
        for word in synset(number).words
        for sense in entry(word).get(pos, ())
        if sense.synset == number
        for _, opposite in sense.antonyms
    ]

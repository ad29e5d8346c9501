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
NEGLIGIBLE = 0.03  # a sense with less weight than this is left out
ITSELF = "="  # before a term in exclusions.tsv: not what is below it
NO_SYNSET = "new"  # the hint for a sense that WordNet lacks


class Path(NamedTuple):
    """A way up the hierarchy."""

    links: int
    amended: bool  # it takes a link of everyday.tsv


HYPERNYM = Path(1, False)


class _Node(NamedTuple):
    """What WordNet and the tables say of one concept."""

    parents: list[tuple[Concept, Path]]
    classes: list[tuple[int, bool]]  # its exclusive sets, and whether what is below it inherits
    cuts: list[str]


class Meaning(NamedTuple):
    """One sense of a word, with all that is above it."""

    concept: Concept
    reading: Reading
    above: Mapping[Concept, Path]  # the concept itself included
    vetoed: frozenset[Concept]  # those above that it is not to count as
    classes: Mapping[int, Concept]  # for each set of exclusive kinds, the one it falls under
    opposites: frozenset[int]
    reach: frozenset[Concept]  # everything above, opposite or similar
    gradable: bool  # what is huge is big, and so not small, and so not tiny

    @property
    def concrete(self) -> bool:
        return isinstance(self.concept, str) or synset(self.concept).field in CONCRETE_FIELDS


class Profile(NamedTuple):
    """A word's meanings, pooled so that a few set operations dismiss an unrelated word."""

    meanings: tuple[Meaning, ...]
    concepts: frozenset[Concept]
    reach: frozenset[Concept]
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
        self._node = lru_cache(2 * CACHED)(self._amended)

    def _amend(self, term: str, relation: Relation, other: str, pos: str) -> None:
        key, other_key = (split_term(term)[0], pos), (split_term(other)[0], pos)
        if relation is Relation.INDEPENDENCE:
            self._cuts[key].append(other_key[0])
            return
        self._up[key].append((term, other, int(relation is Relation.FORWARD)))
        self._down[other_key].append((term, other))
        if relation is Relation.EQUIVALENCE:
            self._up[other_key].append((other, term, 0))

    def _amended(self, concept: Concept, pos: str) -> _Node:
        hypernyms = synset(concept).hypernyms if isinstance(concept, int) else ()
        node = _Node([(up, HYPERNYM) for up in hypernyms], [], [])
        for word in names(concept):
            key = word, pos
            for term, other, links in self._up.get(key, ()):
                if concept_of(term, pos) == concept and (up := concept_of(other, pos)) is not None:
                    node.parents.append((up, Path(links, True)))
            for term, number in self._members.get(key, ()):
                if concept_of(term, pos) == concept:
                    node.classes.append((number, not term.startswith(ITSELF)))
            node.cuts.extend(self._cuts.get(key, ()))
        return node

    def children(self, concept: Concept, pos: str) -> list[str]:
        """Words for the concepts just below."""
        below = (
            [concept + n for n in synset(concept).hyponym_steps] if isinstance(concept, int) else []
        )
        added = [term for word in names(concept) for term, _ in self._down.get((word, pos), ())]
        return [split_term(term)[0] for term in added] + [synset(n).words[0] for n in below]

    def _meaning(self, concept: Concept, reading: Reading, pos: str) -> Meaning:
        above = {concept: Path(0, False)}
        classes: dict[int, Concept] = {}
        cut: set[str] = set()
        queue = [concept]
        for at in queue:
            node, (links, amended) = self._node(at, pos), above[at]
            cut.update(node.cuts)
            for number, inherited in node.classes:
                if inherited or links == 0:
                    classes[number] = at
            for up, step in node.parents:
                path = links + step.links, amended or step.amended
                if up not in above or path < above[up]:
                    above[up] = Path._make(path)
                    queue.append(up)
        vetoed = (
            [up for up in above if up != concept and not cut.isdisjoint(names(up))] if cut else []
        )
        opposites = frozenset(number for _, number in reading.sense.antonyms)
        reach = opposites.union(above)
        if gradable := pos in "ar":
            opposites = opposites.union(
                *(_antonyms(up, pos) for up in above if isinstance(up, int))
            )
            reach = reach.union(
                opposites, synset(concept).similar if isinstance(concept, int) else ()
            )
        return Meaning(
            concept, reading, above, frozenset(vetoed), classes, opposites, reach, gradable
        )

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
            if r.weight >= NEGLIGIBLE or r.sense.synset in named
        ]
        if word in named or self._is_added(word, pos):
            meanings.insert(0, self._meaning(word, UNLISTED, pos))
        concepts = frozenset(meaning.concept for meaning in meanings)
        reach = concepts.union(*(meaning.reach for meaning in meanings))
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

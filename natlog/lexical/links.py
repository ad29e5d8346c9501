"""The ways in which the hierarchy connects two words, and the likeliest of them."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from natlog.lexical.senses import weights_in
from natlog.lexical.taxonomy import Meaning, Path, Profile, Taxonomy, names
from natlog.lexical.wordnet import synset
from natlog.logic.relations import Relation

DIRECT = Path(0, False)
# A reader who knows the narrow word picks the fitting sense of the broad one: "guitar" is enough
# to make "instrument" musical. So a rare sense counts for less on the broad side.
BROAD_SIDE = 0.4
# Likewise "crane" beside "bird" is the bird: concrete senses are seldom linked by chance.
CONCRETE = 0.15
SURE = 0.9  # a word whose linked senses have this share of its weight needs no assumption


class Kind(StrEnum):
    SYNONYM = "synonym"
    HYPERNYM = "hypernym"  # the new word is above the old
    HYPONYM = "hyponym"
    ANTONYM = "antonym"
    EXCLUSIVE = "exclusive"  # by exclusions.tsv, or as distinct biological taxa
    COMPLEMENT = "complement"  # exclusive and exhaustive
    SIMILAR_UP = "similar up"  # the new adjective heads the old one's cluster
    SIMILAR_DOWN = "similar down"


# A peacock is also a butterfly, but no one who sets it beside "bird" means that one.
PREFERENCE = {Kind.SYNONYM: 1.5, Kind.EXCLUSIVE: 0.2, Kind.SIMILAR_UP: 0.3, Kind.SIMILAR_DOWN: 0.3}


class Link(NamedTuple):
    kind: Kind
    old: int  # which of the old word's meanings
    new: int
    path: Path = DIRECT
    assumption: str = ""


class Weighed(NamedTuple):
    link: Link
    old_weight: float  # of the linked sense, against the word's likeliest
    new_weight: float
    old_share: float  # of all the word's senses that are linked in this way
    new_share: float
    likelihood: float


def may_be_linked(old: Profile, new: Profile) -> bool:
    return bool(old.taxa and new.taxa) or not (
        old.reach.isdisjoint(new.concepts)
        and new.reach.isdisjoint(old.concepts)
        and old.classes.isdisjoint(new.classes)
    )


def find_links(old: Profile, new: Profile, taxonomy: Taxonomy) -> tuple[Link, ...]:
    if not may_be_linked(old, new):
        return ()
    links = tuple(_links(old, new, taxonomy))
    return (*links, Link(Kind.EXCLUSIVE, 0, 0)) if _distinct_taxa(old, new) else links


def _touching(word: Profile, other: Profile) -> list[tuple[int, Meaning]]:
    """The word's meanings that could be linked to any of the other's."""
    return [
        (number, meaning)
        for number, meaning in enumerate(word.meanings)
        if meaning.concept in other.reach
        or not meaning.reach.isdisjoint(other.reach if meaning.gradable else other.concepts)
        or not other.classes.isdisjoint(meaning.classes)
    ]


def _links(old: Profile, new: Profile, taxonomy: Taxonomy) -> Iterator[Link]:
    others = _touching(new, old)
    for i, one in _touching(old, new):
        for j, other in others:
            up, down = one.above.get(other.concept), other.above.get(one.concept)
            if other.concept in one.vetoed or one.concept in other.vetoed:
                continue
            if up and down:
                yield Link(Kind.SYNONYM, i, j, up)
            elif up:
                yield Link(Kind.HYPERNYM, i, j, up)
            elif down:
                yield Link(Kind.HYPONYM, i, j, down)
            elif found := _exclusion(one, other, taxonomy):
                yield Link(found[0], i, j, Path(0, True), found[1])
            elif _opposed(one, other) or _opposed(other, one):
                yield Link(Kind.ANTONYM, i, j)
            elif _heads(other, one):
                yield Link(Kind.SIMILAR_UP, i, j)
            elif _heads(one, other):
                yield Link(Kind.SIMILAR_DOWN, i, j)


def _exclusion(one: Meaning, other: Meaning, taxonomy: Taxonomy) -> tuple[Kind, str] | None:
    for number, mine in one.classes.items():
        theirs = other.classes.get(number)
        if theirs is not None and theirs not in one.above and mine not in other.above:
            row = taxonomy.exclusions[number]
            whole = one.above[mine].links == other.above[theirs].links == 0
            exhaustive = whole and row["relation"] == Relation.NEGATION
            return Kind.COMPLEMENT if exhaustive else Kind.EXCLUSIVE, row["assumption"]
    return None


def _opposed(one: Meaning, other: Meaning) -> bool:
    return not one.opposites.isdisjoint(other.above if one.gradable else (other.concept,))


def _distinct_taxa(old: Profile, new: Profile) -> bool:
    """Oak and pine exclude each other; a puppy and a poodle, with one nearest taxon, do not."""
    return bool(old.taxa and new.taxa) and not (old.taxa[0] in new.taxa or new.taxa[0] in old.taxa)


def _heads(head: Meaning, satellite: Meaning) -> bool:
    return isinstance(satellite.concept, int) and head.concept in synset(satellite.concept).similar


def _inclusion(narrow: float, broad: float, meaning: Meaning) -> float:
    likelihood = narrow * broad**BROAD_SIDE
    return (
        likelihood**CONCRETE if meaning.concrete and not meaning.reading.figurative else likelihood
    )


def likeliest(
    links: tuple[Link, ...], old: Profile, new: Profile, context: frozenset[str]
) -> Weighed:
    olds = weights_in(tuple(meaning.reading for meaning in old.meanings), context)
    news = weights_in(tuple(meaning.reading for meaning in new.meanings), context)

    def likelihood(link: Link) -> float:
        one, other = olds[link.old], news[link.new]
        if link.kind is Kind.SYNONYM:
            return max(one, other) * min(one, other) ** (2 * BROAD_SIDE)
        if link.kind is Kind.HYPERNYM:
            return _inclusion(one, other, old.meanings[link.old])
        if link.kind is Kind.HYPONYM:
            return _inclusion(other, one, new.meanings[link.new])
        return one * other

    best = max(links, key=lambda link: likelihood(link) * PREFERENCE.get(link.kind, 1))
    alike = [link for link in links if link.kind in (best.kind, Kind.SYNONYM)]
    return Weighed(
        best,
        olds[best.old],
        news[best.new],
        sum(olds[i] for i in sorted({link.old for link in alike})) / sum(olds),
        sum(news[j] for j in sorted({link.new for link in alike})) / sum(news),
        likelihood(best),
    )


def sense_assumed(word: str, meaning: Meaning, share: float) -> str:
    """The assumption that a word has this meaning, unless it has hardly another."""
    if share >= SURE:
        return ""
    others = [name for name in names(meaning.concept) if name != word][:2]
    above = [
        names(up)[0] for up in meaning.above if word not in names(up) and up not in meaning.vetoed
    ][:1]
    gloss = ", ".join(dict.fromkeys(others + above))
    sense = f"WordNet sense {meaning.reading.rank}" if meaning.reading.rank else "everyday sense"
    return f'"{word}" has its {sense}' + f" ({gloss})" * bool(gloss)

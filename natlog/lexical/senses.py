"""Which senses a word has, and how likely each is, alone or among other words."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from natlog.lexical import wordnet
from natlog.lexical.judgement import listed, normalised
from natlog.lexical.wordnet import CACHED, Sense, synset
from natlog.tables import table

# SemCor's counts are sparse, so each sense also gets a count that falls with its rank.
RANK_COUNT = 1.5
DAMPING = 0.8  # and they are bursty: one text can supply most of a count
UNUSUAL = 0.15  # weight of slang, and of a name read as a common noun
CLUE = 4.0  # weight of one neighbouring word that points to a sense
MOST_CLUES = 3
PLURAL_ENDINGS = (
    ("ies", "y"),
    ("ves", "f"),
    ("men", "man"),
    ("eese", "oose"),
    ("s", ""),
    ("es", ""),
)
LITERAL_FIELDS = frozenset({"noun.animal", "noun.plant", "noun.food", "noun.artifact"})


class Reading(NamedTuple):
    sense: Sense
    rank: int  # from 1, in WordNet's order
    weight: float  # 1 for the word's likeliest sense
    figurative: bool  # slang, or an animal or a thing standing for a person


UNLISTED = Reading(Sense(-1), 0, 1.0, False)  # a sense that WordNet lacks


def senses(word: str, pos: str) -> tuple[Sense, ...]:
    """WordNet's senses, whether a compound is written open or solid, and a noun plural or not."""
    found = wordnet.entry(word).get(pos, ())
    if not found and " " in word:
        found = wordnet.entry(word.replace(" ", "")).get(pos, ())
    if pos == "n" and all(sense.capitalised for sense in found):
        forms = (wordnet.entry(singular).get("n") for singular in singulars(word))
        return next(filter(None, forms), ()) + found
    return found


def singulars(word: str) -> list[str]:
    """What the word may be the plural of."""
    if len(word) < 4 or word.endswith("ss"):
        return []
    return [word.removesuffix(old) + new for old, new in PLURAL_ENDINGS if word.endswith(old)]


def _lineage(number: int) -> Iterator[int]:
    seen = [number]
    for at in seen:
        yield at
        seen += [up for up in synset(at).hypernyms + synset(at).similar if up not in seen]


def hinted(word: str, pos: str, hint: str) -> Sense | None:
    """The sense that has `hint` as a synonym, else as a hypernym, else as a clue."""
    found = sorted(senses(word, pos), key=lambda sense: sense.capitalised)
    tests = (
        lambda number: hint in synset(number).words,
        lambda number: any(hint in synset(up).words for up in _lineage(number)),
        lambda number: hint in synset(number).clues.split(),
    )
    return next((sense for test in tests for sense in found if test(sense.synset)), None)


@cache
def _everyday_senses() -> Mapping[tuple[str, str], list[tuple[str, float]]]:
    hints: dict[tuple[str, str], list[tuple[str, float]]] = {}
    for row in table("senses"):
        for word in listed(row["words"]):
            use = (row["sense"], float(row["weight"]))
            hints.setdefault((normalised(word), row["pos"]), []).append(use)
    return hints


@lru_cache(CACHED)
def readings(word: str, pos: str) -> tuple[Reading, ...]:
    """A word's senses out of context, likeliest first. `pos` is n, v, a or r."""
    found = senses(word, pos)
    if not found:
        return ()
    literal = any(synset(sense.synset).field in LITERAL_FIELDS for sense in found)
    common = not all(sense.capitalised for sense in found)
    weights, figurative = {}, {}
    for rank, sense in enumerate(found, 1):
        meaning = synset(sense.synset)
        personified = literal and rank > 1 and meaning.field == "noun.person" and sense.uses < 2
        figurative[sense.synset] = personified or (meaning.marked and rank > 1)
        unusual = figurative[sense.synset] or (common and sense.capitalised and meaning.individual)
        count = sense.uses**DAMPING + RANK_COUNT / rank**DAMPING
        weights[sense.synset] = count * (UNUSUAL if unusual else 1)
    top = max(weights.values())
    for hint, weight in _everyday_senses().get((word, pos), ()):
        if chosen := hinted(word, pos, hint):
            weights[chosen.synset] = weight * top
            figurative[chosen.synset] = False
    top = max(weights.values())
    ranked = (
        Reading(sense, rank, weights[sense.synset] / top, figurative[sense.synset])
        for rank, sense in enumerate(found, 1)
    )
    return tuple(sorted(ranked, key=lambda reading: -reading.weight))


@lru_cache(CACHED)
def clues(number: int) -> frozenset[str]:
    """Words whose presence nearby points to this synset."""
    if number == UNLISTED.sense.synset:
        return frozenset()
    meaning = synset(number)
    return frozenset(meaning.clues.split()).union(
        meaning.words, *(synset(up).words for up in meaning.hypernyms)
    )


def weights_in(found: tuple[Reading, ...], context: frozenset[str]) -> list[float]:
    """The weights of a word's readings among other words, 1 for the likeliest."""
    if len(found) == 1 or not context:
        return [reading.weight for reading in found]
    weights = [
        reading.weight * CLUE ** min(len(context & clues(reading.sense.synset)), MOST_CLUES)
        for reading in found
    ]
    top = max(weights)
    # A sense that WordNet lacks has no clues, and their absence must not count against it.
    return [1.0 if r is UNLISTED else w / top for r, w in zip(found, weights, strict=True)]


@lru_cache(CACHED)
def derivations(word: str, pos: str, to_pos: str) -> tuple[str, ...]:
    """The words of another class that share a root with the word's likelier senses."""
    likely = (reading.sense for reading in readings(word, pos) if reading.weight >= UNUSUAL)
    found = [other[1:] for sense in likely for other in sense.derived if other[0] == to_pos]
    if (pos, to_pos) == ("a", "r"):  # WordNet points from the adverb only
        guesses = (f"{word}ly", f"{word}ally", f"{word[:-1]}ily", f"{word[:-1]}y")
        found += [adverb for adverb in guesses if word in derivations(adverb, "r", "a")]
    return tuple(dict.fromkeys(found))

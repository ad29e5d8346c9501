"""WordNet 3.0, from the index that `scripts/build_wordnet.py` writes."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from natlog.lexical.store import Store

CACHED = 8_000  # entries in each cache, which bounds memory over a long batch


class Sense(NamedTuple):
    synset: int
    uses: int = 0  # in SemCor
    capitalised: int = 0
    antonyms: Sequence[tuple[str, int]] = ()  # word and synset
    derived: Sequence[str] = ()  # part-of-speech letter, then word


class Synset(NamedTuple):
    words: tuple[str, ...]
    field: str  # lexicographer's file: noun.animal, verb.motion
    individual: bool
    marked: bool  # slang, offensive or archaic
    taxon: bool  # a biological species, genus or family
    information: float  # negative log probability
    hypernyms: tuple[int, ...]
    hyponym_steps: Sequence[int]  # from this synset's number
    similar: tuple[int, ...]  # the head of an adjective's cluster
    clues: str  # words that point to this sense, with spaces between


@cache
def _store() -> Store:
    return Store(Path(str(files("natlog_lexicon") / "wordnet.bin")))


@lru_cache(CACHED)
def entry(word: str) -> Mapping[str, tuple[Sense, ...]]:
    """A word's senses by part of speech, commonest first. Compounds are written with spaces."""
    record = None if word.startswith("#") else _store().get(word)
    return {pos: tuple(Sense(*sense) for sense in senses) for pos, senses in (record or {}).items()}


@lru_cache(3 * CACHED)
def synset(number: int) -> Synset:
    words, field, flags, information, up, down, similar, clues = _store().get(f"#{number:06}")
    return Synset(
        tuple(words.split(",")),
        field,
        "i" in flags,
        "m" in flags,
        "t" in flags,
        information / 10,
        tuple([number + step for step in up]),
        down,
        tuple([number + step for step in similar]),
        clues,
    )

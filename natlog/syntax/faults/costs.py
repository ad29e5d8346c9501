"""How much each kind of fault weighs."""

from functools import lru_cache
from math import log

from natlog.syntax import words

SLIGHT = 0.5  # only breaks a tie between rivals
ODD = 1.0  # possible English, but a better parse is worth looking for
UNLIKELY = 1.5
BAD = 2.0  # from here up, the phrase is doubtful unless a better parse is found
IMPOSSIBLE = 3.0


@lru_cache(words.CACHED)
def rarity(word: str, tag: str) -> float:
    """A cost, always less than odd, for using a word in one of its rarer parts of speech."""
    known = words.readings(word)
    if tag not in known:
        return 0.0
    commonest = max(reading.weight for reading in known.values())
    return min(0.9, 0.15 * log(commonest / known[tag].weight))

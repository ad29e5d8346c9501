"""The small word classes that trigger a construction, from `lexicon/constructions.tsv`."""

from functools import cache

from natlog.tables import keyed


@cache
def words(construction: str) -> frozenset[str]:
    return frozenset(
        word.strip() for word in keyed("constructions")[construction]["words"].split(",")
    )

"""The tables behind what news and records leave unsaid: posts, places and nationalities."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from natlog.lexical.judgement import listed
from natlog.tables import keyed, table


class Country(NamedTuple):
    names: tuple[str, ...]
    adjective: str


@cache
def kind(name: str) -> frozenset[str]:
    """The words of a class in `background.tsv`."""
    return frozenset(listed(keyed("background")[name]["words"]))


@cache
def countries() -> Mapping[str, Country]:
    """Countries and regions, by each of their names and by their adjective."""
    found = (Country(tuple(listed(row["names"])), row["adjective"]) for row in table("countries"))
    return {word: country for country in found for word in (*country.names, country.adjective)}

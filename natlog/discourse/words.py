"""The tables of the discourse stage."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from natlog.tables import keyed, table


class Pronoun(NamedTuple):
    personal: str  # the lemma of its non-reflexive form
    sort: str  # male, female, thing, plural or speaker
    reflexive: bool
    object: str
    possessive: str


@cache
def pronouns() -> Mapping[str, Pronoun]:
    """Personal and reflexive pronouns by lemma."""
    return {
        row[form]: Pronoun(
            row["personal"], row["sort"], form == "reflexive", row["object"], row["possessive"]
        )
        for row in table("pronouns")
        for form in ("personal", "reflexive")
    }


@cache
def standalone_possessives() -> Mapping[str, str]:
    """hers -> she."""
    return {row["standalone"]: row["personal"] for row in table("pronouns") if row["standalone"]}


@cache
def words(name: str) -> frozenset[str]:
    """The words of a class in `discourse_words.tsv`."""
    return frozenset(w.replace("_", " ") for w in keyed("discourse_words")[name]["words"].split())

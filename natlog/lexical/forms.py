"""What a word's letters show: its American spelling, and a negative affix."""

import re
from functools import cache
from typing import NamedTuple

from natlog.lexical.senses import senses
from natlog.logic.relations import Relation
from natlog.tables import Row, table


class Negation(NamedTuple):
    base: str
    relation: Relation  # of the negative word to its base


@cache
def _spellings() -> tuple[re.Pattern[str], list[str]]:
    rows = table("spellings")
    return re.compile("|".join(f"({r['british']})" for r in rows)), [r["american"] for r in rows]


def spelling_key(word: str) -> str:
    """One string for a word's British and American forms, written open or solid."""
    pattern, american = _spellings()
    return pattern.sub(lambda found: american[(found.lastindex or 1) - 1], word).replace(" ", "")


def are_variants(old: str, new: str, pos: str) -> bool:
    """Whether words with one spelling key are one word: "four" is not British for "for"."""
    olds, news = ({sense.synset for sense in senses(word, pos)} for word in (old, new))
    return not (olds and news and olds.isdisjoint(news))


@cache
def _affixes(pos: str) -> list[tuple[re.Pattern[str], Row]]:
    return [(re.compile(r["word"]), r) for r in table("negative_affixes") if r["pos"] == pos]


def negation(word: str, pos: str) -> Negation | None:
    """The word that this one negates by an affix."""
    for pattern, row in _affixes(pos):
        if found := pattern.fullmatch(word):
            base = found.expand(row["base"])
            antonyms = {other for sense in senses(word, pos) for other, _ in sense.antonyms}
            if base in antonyms or not row["attested"]:
                return Negation(base, Relation(row["relation"]))
    return None

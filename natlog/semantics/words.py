"""The small word classes that trigger a construction, from `lexicon/constructions.tsv`."""

from functools import cache

from natlog.tables import keyed, table


@cache
def words(construction: str) -> frozenset[str]:
    return frozenset(
        word.strip() for word in keyed("constructions")[construction]["words"].split(",")
    )


@cache
def not_upward(pattern: str) -> frozenset[str]:
    """The operators of this tree pattern that do not pass ⊏ up from their complement."""
    rows = (
        row for row in table("operators") if row["pattern"] == pattern and row["inner"][1:2] != "⊏"
    )
    return frozenset(word for row in rows for word in row["word"].split(","))

"""The tab-separated tables of `lexicon/`. `#` starts a comment; the first row names the columns."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

Row = Mapping[str, str]


@cache
def table(name: str) -> tuple[Row, ...]:
    """The rows of `lexicon/NAME.tsv`; cells left off the end of a row are empty."""
    text = (files("natlog_lexicon") / f"{name}.tsv").read_text(encoding="utf-8")
    header, *rows = (
        line.split("\t") for line in text.splitlines() if line and not line.startswith("#")
    )
    return tuple(dict(zip(header, row + [""] * len(header), strict=False)) for row in rows)


@cache
def keyed(name: str) -> Mapping[str, Row]:
    """A table's rows by their first column."""
    return {next(iter(row.values())): row for row in table(name)}

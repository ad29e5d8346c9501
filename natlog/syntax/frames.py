"""Which complements a verb, adjective or noun takes, from `predicates.tsv`."""

from collections.abc import Mapping
from functools import cache

from natlog.syntax import words
from natlog.syntax.nodes import Node
from natlog.tables import table

_CLASSES = (
    ("clause verb", "v", "that"),
    ("question verb", "v", "whether"),
    ("object control", "v", "obj-to"),
    ("bare infinitive", "v", "obj-bare"),
    ("perception", "v", "obj-ing"),
    ("clause noun", "n", "that"),
    ("infinitive noun", "n", "to"),
)
_POS = {"VB": "v", "JJ": "a", "NN": "n"}


@cache
def _frames() -> Mapping[tuple[str, str], set[str]]:
    found: dict[tuple[str, str], set[str]] = {}
    for row in table("predicates"):
        lemma, pos = row["lemma"], row["pos"]
        found.setdefault((lemma, pos), set()).add(row["frame"])
        last = lemma.split()[-1]
        if " " in lemma and last not in words.members("closed") and words.has(last, "n"):
            found.setdefault((last, "n"), set()).add(row["frame"])  # "break a *vow* to"
    for word_class, pos, frame in _CLASSES:
        for lemma in words.members(word_class):
            found.setdefault((lemma, pos), set()).add(frame)
    return found


def takes(node: Node, *frames: str) -> bool:
    """Whether a word takes a complement in one of the frames, such as "to" or "obj-that"."""
    lemma = node.lemma
    if particle := node.kid("prt"):
        lemma += " " + particle.lemma
    return not _frames().get((lemma, _POS.get(node.tag[:2], "")), set()).isdisjoint(frames)


def is_listed_verb(lemma: str) -> bool:
    return (lemma, "v") in _frames()

"""What the lexicon says of an edit."""

from typing import NamedTuple

from natlog.logic.algebra import converse
from natlog.logic.relations import Relation


class Judgement(NamedTuple):
    relation: Relation
    evidence: str = ""  # "WordNet: jeans is a kind of trousers"
    assumption: str = ""  # a word sense or a nickname that the relation rests on

    def reversed(self) -> "Judgement":
        """The judgement of the opposite edit."""
        return self._replace(relation=converse(self.relation))


SAME = Judgement(Relation.EQUIVALENCE, "the same word")
UNRELATED = Judgement(Relation.INDEPENDENCE, "no known relation")


def normalised(text: str) -> str:
    """The form in which words are looked up: lower case, with spaces for hyphens."""
    return " ".join(text.lower().replace("’", "'").replace("-", " ").replace("_", " ").split())


def listed(cell: str) -> list[str]:
    """The items of a table cell that holds a comma-separated list."""
    return [item.strip() for item in cell.split(",") if item.strip()]

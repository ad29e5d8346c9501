"""Gold labels, and the words that data sets use for them."""

import re
from enum import StrEnum

from natlog.proof import Answer


class Gold(StrEnum):
    YES = "yes"
    NO = "no"
    UNKNOWN = "unknown"
    NOT_YES = "not-yes"  # the other label of a two-way set

    def accepts(self, answer: Answer) -> bool:
        return answer is not Answer.YES if self is Gold.NOT_YES else self.value == answer.value


_WORDS = {
    Gold.YES: "yes entailment entails entailed true",
    Gold.NO: "no contradiction contradicts contradictory",
    Gold.UNKNOWN: "unknown neutral unk",
    Gold.NOT_YES: "notyes notentailment nonentailment noentailment notentailed notentails false",
}
_GOLD = {word: gold for gold, words in _WORDS.items() for word in words.split()}

# What FraCaS and SNLI write where the labellers did not agree.
UNDECIDED = frozenset({"", "-", "-1", "undef"})


def key(name: str) -> str:
    """A label or column name without its case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", name.lower())


def gold(label: str) -> Gold | None:
    """None also for numbers: 1 is entailment in some sets and neutral in others."""
    return _GOLD.get(key(label))

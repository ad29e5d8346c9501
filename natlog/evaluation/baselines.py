"""What can be scored with no understanding, and what NatLog scored."""

import re
from collections.abc import Callable

from natlog.proof import Answer, Problem

_OVERLAP = 0.75


def always_yes(problem: Problem) -> Answer:
    return Answer.YES


def bag_of_words(problem: Problem) -> Answer:
    """Yes if three quarters of the hypothesis's words are in the premises."""
    known = set(re.findall(r"\w+", " ".join(problem.premises).lower()))
    words = re.findall(r"\w+", problem.hypothesis.lower())
    found = sum(word in known for word in words)
    return Answer.YES if found >= _OVERLAP * len(words) else Answer.UNKNOWN


BASELINES: dict[str, Callable[[Problem], Answer]] = {
    "always yes": always_yes,
    "bag of words": bag_of_words,
}

# MacCartney and Manning (2008), on FraCaS's 183 problems with one premise.
PUBLISHED = {
    "NatLog 2008 (published)": {"accuracy": 0.705, "precision": 0.893, "recall": 0.657},
    "its bag of words (published)": {"accuracy": 0.574, "precision": 0.597, "recall": 0.872},
}

"""The figures of one system on one set of problems."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from natlog.formats import Gold
from natlog.proof import Answer


def is_right(gold: Gold | None, answer: Answer | None) -> bool:
    return gold is not None and answer is not None and gold.accepts(answer)


class Scores:
    """From (gold, answer) pairs. None is the answer to a problem that failed: it counts as wrong.

    A share of nothing is None.
    """

    def __init__(self, pairs: Iterable[tuple[Gold | None, Answer | None]]) -> None:
        self.confusion = Counter(pairs)
        self.problems = self.confusion.total()

    @property
    def accuracy(self) -> float | None:
        return self._right_among(*Answer, None)

    @property
    def precision(self) -> float | None:
        """Of the answer yes, as in NatLog's evaluation."""
        return self._right_among(Answer.YES)

    @property
    def recall(self) -> float | None:
        """Of the answer yes."""
        wanted = sum(n for (gold, _), n in self.confusion.items() if gold is Gold.YES)
        return self.confusion[Gold.YES, Answer.YES] / wanted if wanted else None

    @property
    def committed_precision(self) -> float | None:
        """The share of yes and no answers that are right."""
        return self._right_among(Answer.YES, Answer.NO)

    def to_dict(self) -> dict[str, Any]:
        return {
            "problems": self.problems,
            "accuracy": self.accuracy,
            "precision": self.precision,
            "recall": self.recall,
            "committed_precision": self.committed_precision,
            "confusion": {
                gold.value: {
                    str(answer or "error"): self.confusion[gold, answer]
                    for answer in (*Answer, None)
                }
                for gold in Gold
                if any(seen is gold for seen, _ in self.confusion)
            },
        }

    def _right_among(self, *answers: Answer | None) -> float | None:
        cells = [(pair, n) for pair, n in self.confusion.items() if pair[1] in answers]
        total = sum(n for _, n in cells)
        return sum(n for pair, n in cells if is_right(*pair)) / total if total else None

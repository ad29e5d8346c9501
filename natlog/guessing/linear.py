"""The shipped guesser: two logistic regressions, whose weights are `lexicon/guesser.json`."""

import json
import math
from collections.abc import Mapping, Sequence
from importlib.resources import files

from natlog.guessing.cases import Case, Guess, passage
from natlog.guessing.features import features
from natlog.lexical import Lexicon
from natlog.proof import Answer

Weights = Mapping[str, float]


class LinearGuesser:
    """One regression asks whether the hypothesis follows, the other whether it conflicts."""

    name = "overlap"

    def __init__(self, model: Mapping[str, Weights] | None = None) -> None:
        self._model = model or json.loads((files("natlog_lexicon") / "guesser.json").read_bytes())

    def guess_many(self, cases: Sequence[Case], lexicon: Lexicon) -> list[Guess]:
        return [
            self.decide(features(passage(premises, hypothesis), hypothesis, lexicon))
            for premises, hypothesis, _ in cases
        ]

    def decide(self, measured: Weights) -> Guess:
        if not measured:
            return Answer.UNKNOWN, 1.0
        follows, conflicts = (_probability(self._model[q], measured) for q in ("yes", "no"))
        if follows > 0.5:
            return Answer.YES, round(follows, 3)
        answer = Answer.NO if conflicts > 0.5 else Answer.UNKNOWN
        return answer, round((1 - follows) * max(conflicts, 1 - conflicts), 3)


def _probability(weights: Weights, measured: Weights) -> float:
    logit = weights["intercept"] + sum(weights.get(name, 0) * x for name, x in measured.items())
    return (1 + math.tanh(logit / 2)) / 2

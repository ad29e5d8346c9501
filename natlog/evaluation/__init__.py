"""Scoring the engine on labelled problems."""

from natlog.evaluation.benchmarks import NAMES, locate
from natlog.evaluation.evaluating import Evaluation, evaluate
from natlog.evaluation.scores import Scores

__all__ = ["NAMES", "Evaluation", "Scores", "evaluate", "locate"]

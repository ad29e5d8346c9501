"""Running the engine, and the systems it is compared with, over a data set."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from natlog import batch
from natlog.errors import InvalidProof
from natlog.evaluation.baselines import BASELINES, PUBLISHED
from natlog.evaluation.scores import Scores, is_right
from natlog.formats import Dataset, LabelledProblem
from natlog.progress import counted
from natlog.proof import Answer, Failure, Method, Result

if TYPE_CHECKING:
    from natlog.engine import Engine

PROOFS, GUESSER, HYBRID = "proofs", "guesser", "hybrid"

Selection = Callable[[LabelledProblem], bool]


class Outcome(NamedTuple):
    """What scoring needs of a result."""

    answer: Answer | None  # None if the problem failed
    proved: bool = False
    method: Method | None = None
    error: str = ""
    same_scene: bool = False
    guess: str | None = None


@dataclass(frozen=True)
class Evaluation:
    dataset: Dataset
    outcomes: tuple[Outcome, ...]
    answers: dict[str, list[Answer | None]]  # by system

    @property
    def system(self) -> str:
        """The system whose answers the engine gave."""
        return HYBRID if HYBRID in self.answers else PROOFS

    @property
    def is_fracas(self) -> bool:
        problems = self.dataset.problems
        return len(problems) == 334 and problems[0].tags == ("1 generalized quantifiers",)

    def scores(self, system: str | None = None, *selections: Selection) -> Scores:
        pairs = zip(self.dataset.problems, self.answers[system or self.system], strict=True)
        return Scores((p.answer, a) for p, a in pairs if all(keep(p) for keep in selections))

    def misses(self) -> list[tuple[LabelledProblem, Outcome]]:
        pairs = zip(self.dataset.problems, self.outcomes, strict=True)
        return [(p, outcome) for p, outcome in pairs if not is_right(p.answer, outcome.answer)]

    def failures(self) -> list[Failure]:
        """Rows that could not be read, then problems that could not be processed."""
        pairs = zip(self.dataset.problems, self.outcomes, strict=True)
        failed = [Failure(p.id, f"problem {p.id}: {o.error}") for p, o in pairs if o.error]
        return [*self.dataset.failures, *failed]

    def to_dict(self, misses: bool = False) -> dict[str, Any]:
        data: dict[str, Any] = {
            "system": self.system,
            "two_way": self.dataset.two_way,
            "same_scene": any(outcome.same_scene for outcome in self.outcomes),
            "guess": next((outcome.guess for outcome in self.outcomes if outcome.guess), None),
            "unlabelled": self.dataset.unlabelled,
            **self._part(),
            "errors": [{"id": failed.id, "error": failed.error} for failed in self.failures()],
        }
        if self.is_fracas:
            data["single_premise"] = self._part(single_premise) | {"published": PUBLISHED}
        if misses:
            data["misses"] = [
                {
                    "id": problem.id,
                    "premises": problem.premises,
                    "hypothesis": problem.hypothesis,
                    "gold": problem.answer,
                    "answer": outcome.answer,
                    "proved": outcome.proved,
                }
                for problem, outcome in self.misses()
            ]
        return data

    def _part(self, keep: Selection = lambda problem: True) -> dict[str, Any]:
        by_tag: dict[str, list[Any]] = {}
        for problem, answer in zip(self.dataset.problems, self.answers[self.system], strict=True):
            for tag in set(problem.tags) if keep(problem) else ():
                by_tag.setdefault(tag, []).append((problem.answer, answer))
        return self.scores(None, keep).to_dict() | {
            "systems": {name: self.scores(name, keep).to_dict() for name in self.answers},
            "tags": {tag: Scores(by_tag[tag]).to_dict() for tag in sorted(by_tag)},
        }


def single_premise(problem: LabelledProblem) -> bool:
    return len(problem.premises) == 1


def evaluate(
    engine: Engine, dataset: Dataset, jobs: int | None = None, verify: bool = False
) -> Evaluation:
    """With `verify`, each proof is saved, loaded and checked; one that fails is an error."""
    problems = dataset.problems
    running = batch.run(engine, problems, partial(_outcome, verify=verify), jobs)
    outcomes = tuple(counted(running, len(problems)))
    answers: dict[str, list[Answer | None]] = {
        PROOFS: [o.answer if o.proved or o.answer is None else Answer.UNKNOWN for o in outcomes]
    }
    if any(outcome.guess for outcome in outcomes):
        usable = [p for p, outcome in zip(problems, outcomes, strict=True) if outcome.answer]
        guesses = iter(list(counted(_guesses(engine, usable), len(usable), "guesses")))
        answers[GUESSER] = [next(guesses) if outcome.answer else None for outcome in outcomes]
        answers[HYBRID] = [outcome.answer for outcome in outcomes]
    for name, baseline in BASELINES.items():
        answers[name] = [baseline(problem) for problem in problems]
    return Evaluation(dataset, outcomes, answers)


def _guesses(engine: Engine, problems: list[LabelledProblem], step: int = 256) -> Iterable[Answer]:
    for start in range(0, len(problems), step):
        yield from engine.guess_many(problems[start : start + step])


def _outcome(result: Result | Failure, verify: bool) -> Outcome:
    if isinstance(result, Failure):
        return Outcome(None, error=result.error)
    if verify:
        from natlog import checker, serialization

        try:
            checker.verify(serialization.loads(serialization.encode(result)))
        except InvalidProof as error:
            return Outcome(None, error=f"its proof is invalid: {error}")
    return Outcome(result.answer, result.proved, result.method, "", result.same_scene, result.guess)

"""Compare an engine's answers with what is true in the models."""

from dataclasses import replace
from types import SimpleNamespace
from typing import NamedTuple

from .fragment import Denied, Joined, Quantified, There, parts
from .models import satisfiable, solve
from .problems import draw, presupposed


class Finding(NamedTuple):
    seed: int
    kind: str
    premises: list[str]
    hypothesis: str
    valid: str  # the answer that the models give: yes, no or unknown
    answer: str
    method: str
    assumptions: tuple[str, ...]
    fault: str  # a countermodel or an error; empty if the answer stands

    def __str__(self):
        problem = f"{' '.join(self.premises)} / {self.hypothesis}"
        return f"seed {self.seed}: {problem} => {self.answer} by {self.method}: {self.fault}"


def valid_answer(problem):
    if not satisfiable(problem.situation(False)):
        return "yes"
    return "unknown" if satisfiable(problem.situation(True)) else "no"


def _listed(problem, assumptions):
    """What a proof's assumptions add to the premises, as sentences of the fragment."""
    hypothesis, added = problem.hypothesis, []
    if any("exist" in assumption for assumption in assumptions):
        nodes = [node for sentence in (*problem.premises, hypothesis) for node in parts(sentence)]
        added += [
            There(Quantified("a", node.nominal)) for node in nodes if type(node) is Quantified
        ]
    if any("condition" in assumption for assumption in assumptions) and type(hypothesis) is Joined:
        if hypothesis.connective == "unless":
            added.append(Denied(hypothesis.second))
        elif hypothesis.connective in ("if", "only if"):
            added.append(hypothesis.first)
    return replace(problem, premises=(*problem.premises, *added))


def countermodel(problem, answer, assumptions):
    """A model of the premises and the listed assumptions in which the answer is wrong, or None.

    "Every A" in the hypothesis takes it that there are As, as it does in a premise, unless the
    premises deny it.
    """
    problem, assumed = _listed(problem, assumptions), list(presupposed([problem.hypothesis]))
    if not satisfiable(problem.situation(None, assumed)):
        assumed = []
    refuting = problem.situation(answer == "no", assumed)
    return solve(refuting) if satisfiable(refuting) else None


def _fault(problem, valid, result):
    if result.inconsistent:
        return f"the premises have the model {solve(problem.situation())}"
    if result.answer not in ("unknown", valid) and (
        model := countermodel(problem, result.answer, result.assumptions)
    ):
        return f"countermodel {model}"
    # These two relations also say that the premise follows from the hypothesis.
    if result.relation in ("≡", "⊐") and len(problem.premises) == 1:
        back = replace(problem, premises=(problem.hypothesis,), hypothesis=problem.premises[0])
        if model := countermodel(back, "yes", result.assumptions):
            return f"{result.relation} has the countermodel {model}"
    return ""


def _results(engine, texts):
    """A crash is one problem's fault, and must not end a long run."""
    try:
        return list(engine.prove_many(texts))
    except Exception as error:
        if len(texts) == 1:
            return [SimpleNamespace(error=repr(error))]
        return [result for text in texts for result in _results(engine, [text])]


def audit(engine, seeds, verify):
    """A finding for each seed. `verify` raises an error for a proof that does not replay."""
    problems = [draw(seed) for seed in seeds]
    texts = [problem.english() for problem in problems]
    results = _results(engine, texts)
    for seed, problem, text, result in zip(seeds, problems, texts, results, strict=True):
        known = (seed, problem.kind, *text, valid := valid_answer(problem))
        if hasattr(result, "error"):
            yield Finding(*known, "error", "nothing", (), result.error)
            continue
        fault = _fault(problem, valid, result)
        if result.proved and not fault:
            try:
                verify(result)
            except Exception as error:
                fault = f"the checker refuses it: {error}"
        yield Finding(*known, str(result.answer), str(result.method), result.assumptions, fault)

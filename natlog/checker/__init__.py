"""Replay a proof. It imports neither the parser, alignment, the lexicon nor any search.

A proof that passes is valid given what it lists: its readings and scopes, its facts about words
and its assumptions.
"""

from collections.abc import Sequence

from natlog.checker.chain import verify_chain
from natlog.checker.deduction import verify_deduction
from natlog.errors import InvalidProof
from natlog.logic.formulas import FALSE, TRUE, negate
from natlog.logic.relations import Relation
from natlog.logic.rewriting import tokens
from natlog.proof import (
    DENIAL,
    Answer,
    DeductionStep,
    EditStep,
    Method,
    Result,
    RewriteStep,
    Step,
    answer_of,
    overall,
)

__all__ = ["restated", "verify"]


def verify(result: Result) -> None:
    """Raise `InvalidProof` unless the result's steps establish its answer."""
    if result.method is Method.CLAIMS:
        for claim in result.claims:
            verify(claim)
            _require(
                claim.premises == result.premises or not claim.premises,
                "a claim has other premises",
            )
            _require_sources(claim, result)
        said = [word for claim in result.claims for word in tokens(claim.hypothesis)]
        _require(
            bool(said) and _within(said, tokens(result.hypothesis)),
            "the claims are not the hypothesis's",
        )
        answer, proved = overall(result.claims, complete=not result.warnings)
        _require(
            result.answer is answer or result.answer is Answer.UNKNOWN,
            "the answer is not the claims'",
        )
        _require(proved or not result.proved, "the claims are not all proved")
    elif result.method is Method.GUESS:
        _require(not result.proved, "a guess is marked as proved")
    elif result.answer is Answer.UNKNOWN and not result.inconsistent:
        _require(not result.proved, "an unknown is marked as proved")
    else:
        _require(
            result.inconsistent or answer_of(result.relation) is result.answer,
            "the answer is not the relation's",
        )
        if result.premises:
            _require_sources(result, result)
        _replay(result)


def _replay(result: Result) -> None:
    sources = [restated(source.text, result.steps) for source in result.sources]
    hypothesis = restated(result.hypothesis, result.steps)
    edits = [step for step in result.steps if isinstance(step, EditStep)]
    lines = [step for step in result.steps if isinstance(step, DeductionStep)]
    if result.method is Method.CHAIN:
        _require(
            len(sources) == 1 and not lines and not result.inconsistent,
            "a chain has one source and only edits",
        )
        relation = verify_chain(sources[0], hypothesis, edits)
        equal = relation is result.relation or (relation, result.relation) == (
            Relation.FORWARD,
            Relation.EQUIVALENCE,
        )
        _require(equal, f"the steps give {relation}, not {result.relation}")
        return
    _require(not edits, "a deduction has no edits")
    conclusion = verify_deduction(lines)
    given = [tokens(source) for source in sources]
    for line in lines:
        _require(
            line.rule != "premise" or tokens(line.sentence) in given,
            f"step {line.number}: no such premise",
        )
    if result.inconsistent:
        _require(
            FALSE in conclusion.conditions or conclusion == negate(TRUE),
            "the steps reach no contradiction",
        )
        _require(result.answer is Answer.UNKNOWN, "contradictory premises have no answer")
        return
    rule, text = (
        ("reductio", hypothesis)
        if result.answer is Answer.YES
        else ("refutation", f"{DENIAL} {hypothesis}")
    )
    last = lines[-1]
    _require(
        last.rule == rule and tokens(last.sentence) == tokens(text),
        "the last step is not the answer",
    )


def restated(sentence: str, steps: Sequence[Step]) -> str:
    """The sentence after the listed rewrites."""
    for step in steps:
        if isinstance(step, RewriteStep) and tokens(step.before) == tokens(sentence):
            sentence = step.sentence
    return sentence


def _require_sources(result: Result, whole: Result) -> None:
    for source in result.sources:
        quoted = 0 <= source.premise < len(whole.premises) and _within(
            tokens(source.text), tokens(whole.premises[source.premise])
        )
        _require(quoted, f"the premises do not say “{source.text}”")


def _within(words: Sequence[str], text: Sequence[str]) -> bool:
    """Whether the words occur in order: a list item is quoted with its lead-in."""
    remaining = iter(text)
    return all(word in remaining for word in words)


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise InvalidProof(fault)

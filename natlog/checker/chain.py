"""Replay an edit chain. It is valid given its steps' lexical relations and scopes."""

from collections.abc import Sequence

from natlog.errors import InvalidProof
from natlog.logic.algebra import IDENTITY, compose, is_row, join, polarity, project
from natlog.logic.relations import Relation
from natlog.logic.rewriting import tokens, turns_into
from natlog.proof import EditKind, EditStep


def verify_chain(start: str, end: str, steps: Sequence[EditStep]) -> Relation:
    """The relation between `start` and `end` that the steps establish."""
    sentence, joined = start, Relation.EQUIVALENCE
    for number, step in enumerate(steps, 1):
        if fault := _edit_fault(step, sentence) or _projection_fault(step, joined):
            raise InvalidProof(f"step {number}: {fault}")
        sentence, joined = step.sentence, step.join
    if tokens(sentence) != tokens(end):
        raise InvalidProof(f'the edits end at "{sentence}", which is not "{end}"')
    return joined


def _edit_fault(step: EditStep, before: str) -> str:
    kind, old, new = step.edit.kind, tokens(step.edit.old), tokens(step.edit.new)
    shapes = {
        EditKind.EQ: bool(old) and old == new,
        EditKind.SUB: bool(old and new),
        EditKind.DEL: bool(old) and not new,
        EditKind.INS: bool(new) and not old,
    }
    if not shapes[kind]:
        return f"{step.edit} is not a well-formed edit"
    if kind is EditKind.EQ and step.lexical is not Relation.EQUIVALENCE:
        return f"{step.edit} changes nothing, so its relation is ≡"
    if not turns_into(before, step.edit.old, step.edit.new, step.sentence):
        return f'{step.edit} does not turn "{before}" into "{step.sentence}"'
    return ""


def _projection_fault(step: EditStep, joined: Relation) -> str:
    row = IDENTITY
    for scope in step.context:
        if not is_row(scope.row):
            return f"{scope.row} is not a projectivity row"
        row = compose(scope.row, row)
    if step.polarity is not polarity(row):
        return f"the context is {polarity(row).name}, not {step.polarity.name}"
    if step.projected is not (projected := project(row, step.lexical)):
        return f"the context projects {step.lexical} as {projected}, not as {step.projected}"
    if step.join is not (expected := join(joined, projected)):
        return f"{joined} joined with {projected} is {expected}, not {step.join}"
    return ""

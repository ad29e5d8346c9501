"""Proofs as data. Text, HTML and JSON all render these objects."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from natlog.logic.relations import Polarity, Relation

FORMAT_VERSION = 1
DENIAL = "It is false that:"  # how a deduction words the negation of a sentence


class Answer(StrEnum):
    YES = "yes"
    NO = "no"
    UNKNOWN = "unknown"


class Method(StrEnum):
    CHAIN = "chain"  # NatLog's edit chain
    DEDUCTION = "deduction"  # natural deduction over the sentences' readings
    CLAIMS = "claims"  # each claim of the hypothesis has its own result
    GUESS = "guess"  # a statistical model: no proof


class EditKind(StrEnum):
    EQ = "EQ"
    SUB = "SUB"
    DEL = "DEL"
    INS = "INS"


@dataclass(frozen=True, slots=True)
class Edit:
    kind: EditKind
    old: str  # empty for INS
    new: str  # empty for DEL

    def __str__(self) -> str:
        shown = [self.old] if self.kind is EditKind.EQ else filter(None, (self.old, self.new))
        return f"{self.kind}({', '.join(shown)})"


@dataclass(frozen=True, slots=True)
class Scope:
    """An operator above an edit, with the projectivity row of the argument the edit is in."""

    operator: str
    argument: str  # restrictor, body, complement, ...
    row: str  # the images of ≡⊏⊐^|⌣#, in that order


@dataclass(frozen=True, slots=True)
class EditStep:
    """One link of an edit chain."""

    edit: Edit
    lexical: Relation
    evidence: str
    context: tuple[Scope, ...]  # innermost first
    polarity: Polarity
    projected: Relation
    join: Relation
    sentence: str  # the sentence after the edit


@dataclass(frozen=True, slots=True)
class RewriteStep:
    """A sentence restated before reasoning: a pronoun resolved, an ellipsis filled."""

    rule: str
    before: str
    sentence: str
    evidence: str = ""


@dataclass(frozen=True, slots=True)
class DeductionStep:
    """One line of a natural deduction."""

    number: int
    rule: str
    uses: tuple[int, ...]  # numbers of earlier lines
    sentence: str  # the line in English
    formula: Any  # the line as JSON data, for the checker
    terms: dict[str, str] = field(default_factory=dict)  # what stands for each variable
    evidence: str = ""
    depth: int = 0  # suppositions that the line depends on


Step = EditStep | RewriteStep | DeductionStep


@dataclass(frozen=True, slots=True)
class Source:
    """A sentence of the premises."""

    text: str
    line: int  # where it starts in its premise, from 1
    premise: int = 0  # which premise, from 0


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why an answer is unknown."""

    reason: str
    closest: Source | None = None
    unsupported: tuple[str, ...] = ()  # words of the hypothesis that nothing supports
    broken_step: int | None = None  # index in `steps` at which the chain broke
    suggestion: str = ""  # a line for the user's lexicon that would complete the proof


@dataclass(frozen=True, slots=True)
class Problem:
    premises: tuple[str, ...]
    hypothesis: str
    id: str | int | None = None


@dataclass(frozen=True, slots=True)
class Result:
    premises: tuple[str, ...]
    hypothesis: str
    answer: Answer
    relation: Relation
    proved: bool  # true for a yes or no that has a proof
    method: Method
    steps: tuple[Step, ...] = ()
    assumptions: tuple[str, ...] = ()
    sources: tuple[Source, ...] = ()  # the sentences the proof used
    explanation: Explanation | None = None
    claims: tuple["Result", ...] = ()  # when the hypothesis has several sentences
    inconsistent: bool = False  # the premises contradict each other; `steps` show how
    bounded: bool = False  # the search stopped at its bound
    warnings: tuple[str, ...] = ()  # sentences that were skipped, and why
    same_scene: bool = False
    guess: str | None = None  # the guesser in force, whether or not it was needed
    confidence: float | None = None  # of a guess
    id: str | int | None = None

    def __str__(self) -> str:
        from natlog.display import text

        return text.render(self)

    def _repr_html_(self) -> str:
        from natlog.display import html

        return html.fragment(self)


@dataclass(frozen=True, slots=True)
class Failure:
    """A problem that could not be processed. It has no answer."""

    id: str | int | None
    error: str


def answer_of(relation: Relation) -> Answer:
    if relation in (Relation.EQUIVALENCE, Relation.FORWARD):
        return Answer.YES
    return Answer.NO if relation in (Relation.NEGATION, Relation.ALTERNATION) else Answer.UNKNOWN


def overall(claims: Sequence[Result], complete: bool) -> tuple[Answer, bool]:
    """The answer for several claims, and whether it is proved: one no is enough, a yes
    needs all.
    """
    refuted = [claim for claim in claims if claim.answer is Answer.NO]
    if refuted:
        return Answer.NO, any(claim.proved for claim in refuted)
    if complete and all(claim.answer is Answer.YES for claim in claims):
        return Answer.YES, all(claim.proved for claim in claims)
    return Answer.UNKNOWN, False

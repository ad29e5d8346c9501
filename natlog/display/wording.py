"""The plain words that the terminal and the page both use."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from natlog.logic.relations import Polarity, Relation
from natlog.monotonicity.marking import MarkedOperator
from natlog.proof import (
    Answer,
    DeductionStep,
    EditStep,
    Explanation,
    Method,
    Result,
    RewriteStep,
    Source,
)
from natlog.syntax.tree import Word

RELATION_NAMES = {
    Relation.EQUIVALENCE: "equivalence",
    Relation.FORWARD: "forward entailment",
    Relation.REVERSE: "reverse entailment",
    Relation.NEGATION: "negation",
    Relation.ALTERNATION: "alternation",
    Relation.COVER: "cover",
    Relation.INDEPENDENCE: "independence",
}
POLARITY_NAMES = {
    Polarity.UP: "upward",
    Polarity.DOWN: "downward",
    Polarity.NON: "non-monotone",
}
_COMPARISONS = {
    Relation.EQUIVALENCE: "equivalent: each follows from the other",
    Relation.FORWARD: "the hypothesis is the weaker statement: it follows",
    Relation.REVERSE: "the hypothesis is the stronger statement: it says more",
    Relation.NEGATION: "conflicting: exactly one of them is true",
    Relation.ALTERNATION: "conflicting: they cannot both be true",
    Relation.COVER: "they cannot both be false, but may both be true",
    Relation.INDEPENDENCE: "no relation was proved",
}
# Control characters drive a terminal, direction overrides reorder a line, and a lone surrogate
# cannot be written out.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Verdict(NamedTuple):
    word: str  # never a bare yes or no without a proof
    detail: str
    tone: str  # yes, no, unknown or guess


class Line(NamedTuple):
    """A line of a deduction as it is shown."""

    numbers: str
    sentence: str
    rules: str  # with the numbers of the lines used
    evidence: str
    depth: int


class Steps(NamedTuple):
    """A result's steps by kind."""

    rewrites: list[RewriteStep]
    edits: list[EditStep]
    lines: list[Line]
    broken: int | None  # which of `edits` broke the chain


def printable(text: str) -> str:
    """The text on one line, with a replacement mark for each character that is not for show."""
    return _UNPRINTABLE.sub("\ufffd", " ".join(text.split()))


def verdict(result: Result) -> Verdict:
    if result.method is Method.GUESS:
        confidence = "" if result.confidence is None else f", confidence {result.confidence:.0%}"
        detail = f"not proved; model {result.guess}{confidence}"
        return Verdict(f"guess: {result.answer}", detail, "guess")
    guessed = result.answer is not Answer.UNKNOWN and not result.proved
    word, tone = (f"guess: {result.answer}", "guess") if guessed else (result.answer,) * 2
    if result.inconsistent:
        return Verdict(word, "the premises contradict each other", tone)
    if result.claims:
        tally = Counter(verdict(claim).word for claim in result.claims)
        counts = ", ".join(f"{count} {kind}" for kind, count in tally.items())
        return Verdict(word, f"{len(result.claims)} claims: {counts}", tone)
    if guessed:
        return Verdict(word, "not proved", tone)
    return Verdict(word, f"{result.relation} {_COMPARISONS[result.relation]}", tone)


def steps_of(result: Result) -> Steps:
    index = result.explanation.broken_step if result.explanation else None
    places = [i for i, step in enumerate(result.steps) if isinstance(step, EditStep)]
    return Steps(
        [step for step in result.steps if isinstance(step, RewriteStep)],
        [step for step in result.steps if isinstance(step, EditStep)],
        _lines([step for step in result.steps if isinstance(step, DeductionStep)]),
        places.index(index) if index is not None and index in places else None,
    )


def heading(result: Result) -> str:
    """What the steps amount to."""
    if result.inconsistent:
        return "How the premises conflict"
    if result.proved:
        return "Proof"
    joins = [step.join for step in result.steps if isinstance(step, EditStep)]
    if joins[-1:] == [Relation.REVERSE]:
        return "Why the hypothesis is stronger (no proof that it follows)"
    return "Closest attempt (no proof)"


def _lines(steps: list[DeductionStep]) -> list[Line]:
    """Steps that only restate the one before, such as naming a witness, share its line."""
    lines: list[Line] = []
    for step in steps:
        evidence = "" if step.evidence == step.sentence else step.evidence
        last = lines[-1] if lines and step.uses == (step.number - 1,) and not evidence else None
        if last and (last.sentence, last.depth) == (step.sentence, step.depth):
            numbers = f"{last.numbers.partition('–')[0]}–{step.number}"
            lines[-1] = last._replace(numbers=numbers, rules=f"{last.rules}; {step.rule}")
        else:
            rules = f"{step.rule} {', '.join(map(str, step.uses))}".strip()
            lines.append(Line(str(step.number), step.sentence, rules, evidence, step.depth))
    return lines


def unsupported(why: Explanation) -> tuple[str, ...]:
    """The unsupported words, unless the reason has already quoted them."""
    return () if all(f"“{word}”" in why.reason for word in why.unsupported) else why.unsupported


def place(source: Source, result: Result) -> str:
    if len(result.premises) <= 1:
        return f"line {source.line}"
    premise = f"premise {source.premise + 1}"
    several_lines = "\n" in "".join(result.premises[source.premise : source.premise + 1]).strip()
    return f"{premise}, line {source.line}" if several_lines else premise


def is_document(result: Result) -> bool:
    """Whether the premises are too long to repeat, so that only the sources used are quoted."""
    return len(result.premises) > 12 or any(
        len(premise) > 400 or "\n" in premise.strip() for premise in result.premises
    )


def extent(result: Result) -> str:
    lines = sum(len(premise.splitlines()) for premise in result.premises)
    words = sum(len(premise.split()) for premise in result.premises)
    return f"{words:,} words on {lines:,} line{'s' * (lines != 1)}"


def notes(result: Result, whole: Result | None = None) -> Iterator[str]:
    """What qualifies the answer. A claim leaves out what is said of the `whole`."""
    if result.bounded and not result.proved and not result.claims:
        yield "The search stopped at its bound, so a proof may still exist."
    if result.same_scene and whole is None:
        yield "Both texts were read as describing one scene."
    yield from (
        warning for warning in result.warnings if not whole or warning not in whole.warnings
    )


def legend(edits: list[EditStep]) -> list[tuple[str, str]]:
    """The symbols that a chain uses, with their names."""
    relations = {r for step in edits for r in (step.lexical, step.projected, step.join)}
    polarities = {step.polarity for step in edits}
    return [
        *((str(r), name) for r, name in RELATION_NAMES.items() if r in relations),
        *((str(p), name) for p, name in POLARITY_NAMES.items() if p in polarities),
    ]


def is_word(text: str) -> bool:
    """Punctuation has no polarity."""
    return any(map(str.isalnum, text))


def marked(word: Word, polarity: Polarity) -> str:
    return word.text + polarity * is_word(word.text)


def operator_name(operator: MarkedOperator) -> str:
    return operator.name + f" ({operator.source})" * (operator.source != "lexicon")

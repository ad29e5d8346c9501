"""When two descriptions are of one event, and what the events of one life imply of its times."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING

from natlog.inference.deduction.branch import Branch
from natlog.inference.deduction.tableau import Lemma
from natlog.logic.formulas import (
    ABSURD,
    ACTUAL,
    Atom,
    Measure,
    compare,
    holding,
    same,
)
from natlog.logic.relations import Relation
from natlog.semantics.times import NOW, begin, end
from natlog.semantics.words import words

if TYPE_CHECKING:
    from natlog.inference.deduction.knowledge import Knowledge

_ONE_OCCASION = "both texts speak of the same occasion"
_MONTH = Fraction(365 * 24 * 60, 12)


def consequences(head: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    if head.world != ACTUAL:
        return
    yield from _age(head, branch, knowledge)
    yield from _completion(head, branch, knowledge)
    for other in branch.of_sort("v"):
        if other.arguments != head.arguments and other.world == ACTUAL:
            yield from _lifetime(head, other, branch, knowledge)
            yield from _lifetime(other, head, branch, knowledge)
            if head.predicate == other.predicate and {head.tense, other.tense} == {
                "past",
                "past ongoing",
            }:
                yield from _stage(head, other, branch, knowledge)
            if head.predicate == other.predicate and head.predicate in words("birth"):
                yield from _one_birth(head, other, branch)
            if knowledge.supposing and head.tense == other.tense == "past":
                yield from _rivals(head, other, branch, knowledge)


def _roles(event: Atom, branch: Branch) -> dict[str, Atom]:
    (term,) = event.arguments
    return {atom.predicate: atom for sort in ("p", "role") for atom in branch.about(sort, term)}


def _dates(event: Atom, branch: Branch) -> set[object]:
    """What is said of an event's time. Where there are numbers, they say it all."""
    (term,) = event.arguments
    bounds = [
        constraint
        for constraint in branch.constraints
        if branch.known[constraint].rule != "knowledge"
        and len(constraint.terms) == 1
        and constraint.terms[0][1] in (begin(term), end(term))
    ]
    if bounds:
        return {abs(constraint.constant) for constraint in bounds}
    return {atom.predicate for atom in branch.about("time", term)}


def _rivals(head: Atom, other: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    """An event of the hypothesis with the participants and the time of one in the premises."""
    if head.predicate != other.predicate and head.predicate not in words("change"):
        return
    if branch.known[head].open == branch.known[other].open:
        return
    mine, theirs = _roles(head, branch), _roles(other, branch)
    lacking = _lacks(head, branch) or _lacks(other, branch)
    shared = [role for role in mine if role in theirs and not (lacking and role == "with")]
    amounts = [
        role
        for role in shared
        if _unit(mine[role], branch) and _unit(mine[role], branch) == _unit(theirs[role], branch)
    ]
    others = [role for role in shared if role not in amounts]
    if not any(role in others for role in ("subj", "obj")) or any(
        mine[role].arguments[1] != theirs[role].arguments[1] for role in others
    ):
        return
    when = _dates(head, branch)
    if when != _dates(other, branch):
        return
    used = (head, other, *(roles[role] for role in shared for roles in (mine, theirs)))
    if head.predicate != other.predicate:
        judgement = knowledge.judge(head.predicate, other.predicate, "v")
        if (
            when
            and judgement.relation is Relation.ALTERNATION
            and not (mine.keys() ^ theirs.keys()) - {"by", "to", "from"}
        ):
            knowledge.assumptions[judgement.evidence] = _ONE_OCCASION
            yield ABSURD, used, judgement.evidence
        return
    why = f"it is one case of “{head.predicate}”"
    whole = not (mine.keys() - theirs.keys()) - ({"with"} if lacking else set())
    if whole and amounts and (when or len(others) > 1):
        knowledge.assumptions[why] = _ONE_OCCASION
        for role in amounts:
            sizes = [
                Measure(_unit(mine[role], branch), roles[role].arguments[1:])
                for roles in (mine, theirs)
            ]
            yield holding(compare([(1, sizes[0]), (-1, sizes[1])], "=")), used, why
    elif whole and lacking:
        knowledge.assumptions[why] = _ONE_OCCASION
        yield holding(same(head.arguments[0], other.arguments[0])), used, why


def _unit(role: Atom, branch: Branch) -> str:
    return next((atom.predicate for atom in branch.about("unit", role.arguments[1])), "")


def _lacks(event: Atom, branch: Branch) -> bool:
    """Whether the event is said to be without something."""
    return any(
        isinstance(atom, Atom)
        and atom.predicate == "with"
        and atom.arguments[0] == event.arguments[0]
        for rule in branch.rules
        if rule.consequent == ABSURD
        for atom in rule.antecedent.conditions
    )


def _lifetime(limit: Atom, event: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    """Nothing is or acts before it is made or born, or after it dies."""
    verb = knowledge.text.grammar.verb(limit.predicate)
    ends = limit.predicate in words("death")
    starts = limit.predicate in words("birth") or bool(verb and verb.creation and verb.once)
    if not (ends or starts) or limit.tense != "past":
        return
    (term,) = event.arguments
    doing = knowledge.text.grammar.verb(event.predicate)
    alive = any(atom.predicate == "alive" for atom in branch.about("is-a", term))
    if not (alive or event.predicate in words("existence") or doing and doing.aspect == "activity"):
        return
    roles, actor = _roles(limit, branch), _roles(event, branch).get("subj")
    whose = roles.get("obj") or (roles.get("subj") if ends else None)
    if whose and actor and whose.arguments[1] == actor.arguments[1] and _dates(event, branch):
        (edge,) = limit.arguments
        later, earlier = (end(edge), end(term)) if ends else (begin(term), begin(edge))
        why = "nothing is there before its beginning or after its end"
        yield holding(compare([(1, later), (-1, earlier)], ">=")), (limit, event, whose, actor), why


def _age(birth: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    whose = _roles(birth, branch).get("obj") if birth.predicate in words("birth") else None
    if whose and "age" in knowledge.text.survey.compared:
        age = Measure("age", whose.arguments[1:])
        since = compare([(_MONTH, age), (-1, NOW), (1, begin(birth.arguments[0]))], "=")
        yield holding(since), (birth, whose), "age is the time since birth"


def _completion(head: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    """Who built or wrote a thing finished it."""
    verb = knowledge.text.grammar.verb(head.predicate)
    made = (
        _roles(head, branch).get("obj")
        if verb and verb.creation and verb.aspect == "accomplishment"
        else None
    )
    if made and head.tense == "past" and made.arguments[1] not in knowledge.text.cumulative:
        for word in sorted(words("completion").intersection(knowledge.vocabulary["v"])):
            yield (
                holding(head._replace(predicate=word)),
                (head, made),
                f"to {head.predicate} a thing is to {word} it",
            )


def _stage(one: Atom, other: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    """The writing of a report goes on within the one event of writing it."""
    part, whole = (one, other) if "ongoing" in one.tense else (other, one)
    verb = knowledge.text.grammar.verb(one.predicate)
    mine, its = _roles(part, branch).get("obj"), _roles(whole, branch).get("obj")
    if verb and verb.once and mine and its and mine.arguments[1] == its.arguments[1]:
        (inner,), (outer,) = part.arguments, whole.arguments
        within = holding(
            compare([(1, begin(inner)), (-1, begin(outer))], ">="),
            compare([(1, end(outer)), (-1, end(inner))], ">="),
        )
        yield within, (one, other, mine, its), f"a thing can undergo “{one.predicate}” only once"


def _one_birth(one: Atom, other: Atom, branch: Branch) -> Iterator[Lemma]:
    mine, its = _roles(one, branch), _roles(other, branch)
    if (
        "subj" not in mine.keys() | its.keys()
        and "obj" in mine.keys() & its.keys()
        and mine["obj"].arguments[1] == its["obj"].arguments[1]
    ):
        once = compare([(1, begin(one.arguments[0])), (-1, begin(other.arguments[0]))], "=")
        yield holding(once), (one, other, mine["obj"], its["obj"]), "one is born only once"

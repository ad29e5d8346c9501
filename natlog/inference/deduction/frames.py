"""A head with its roles: gathered from a branch, or written out as conditions."""

from typing import TYPE_CHECKING, NamedTuple

from natlog.grammar import Frame
from natlog.inference.deduction.branch import Branch
from natlog.logic.formulas import (
    Atom,
    Box,
    Formula,
    Measure,
    holding,
    substitute,
)

if TYPE_CHECKING:
    pass

ROLES = ("subj", "obj", "iobj")
NEW = "event"


class Described(NamedTuple):
    """A head with what is said of it."""

    head: Atom
    term: str  # the event, or the thing that a noun is true of
    roles: dict[str, Atom]  # subj, obj, iobj and prepositions
    rest: list[Formula]  # manner, time and other adjuncts


def describe(head: Atom, branch: Branch) -> Described:
    term = head.arguments[0]
    if head.sort == "is-a":  # its world and tense are those of its state
        state = next(iter(branch.about("v", term)), head)
        head = head._replace(world=state.world, tense=state.tense)
    roles = {atom.predicate: atom for sort in ("p", "role") for atom in branch.about(sort, term)}
    rest: list[Formula] = [
        atom for sort in ("r", "time", "opaque") for atom in branch.about(sort, term)
    ]
    rest += [
        c
        for c in branch.constraints
        if any(isinstance(q, Measure) and q.arguments == (term,) for _, q in c.terms)
        and branch.known[c].rule != "knowledge"
    ]
    return Described(head, term, roles, rest)


def circumstances(found: Described) -> set[Formula]:
    return {substitute(c, {found.term: NEW}) for c in (*found.roles.values(), *found.rest)}


def conditions(
    frame: Frame, terms: dict[str, str], world: str, tense: str, adjuncts: list[Formula]
) -> Box | None:
    """A frame's conditions, in the form that reading a sentence gives."""
    filled = {role: terms[v] for role, v in frame.roles.items() if v in terms}
    if frame.pos == "v":
        atoms = [Atom(frame.lemma, "v", (NEW,), world, tense)]
        atoms += [
            Atom(role, "role" if role in ROLES else "p", (NEW, term))
            for role, term in filled.items()
        ]
        if "obj" not in frame.roles:
            atoms.append(Atom("intransitive", "mark", (NEW,)))
        return Box((NEW,), (*atoms, *adjuncts))
    own = filled.pop("self", None) or filled.pop("subj", None)
    tense = tense.removesuffix(" ongoing")
    if own is None:
        return None
    if frame.pos == "p":
        return (
            holding(Atom(frame.lemma, "p", (own, filled["obj"]), world, tense))
            if "obj" in filled
            else None
        )
    head = Atom(frame.lemma, frame.pos, (own,), world, tense)
    if frame.pos == "n" or not filled:
        return holding(
            head, *(Atom(role, "p", (own, term), world, tense) for role, term in filled.items())
        )
    state = [
        Atom("be", "v", (NEW,), world, tense),
        Atom(frame.lemma, "is-a", (NEW,)),
        Atom("subj", "role", (NEW, own)),
    ]
    return Box(
        (NEW,),
        (
            head,
            *state,
            *(Atom(role, "p", (NEW, term)) for role, term in filled.items()),
            *adjuncts,
        ),
    )


def pattern(frame: Frame) -> str:
    roles = {role: variable.upper() for role, variable in frame.roles.items()}
    subject = roles.pop("subj", "") or roles.pop("self", "")
    objects = [roles.pop(role, "") for role in ("iobj", "obj")]
    head = frame.lemma if frame.pos == "v" else f"be {frame.lemma}"
    return " ".join(
        filter(None, [subject, head, *objects, *(f"{p} {v}" for p, v in roles.items())])
    )

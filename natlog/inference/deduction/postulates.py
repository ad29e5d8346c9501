"""Meaning postulates: one event or relation described in other words (Carnap 1952)."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from natlog.grammar import Frame, Postulate
from natlog.inference.deduction.branch import Branch
from natlog.inference.deduction.tableau import Lemma
from natlog.logic.formulas import (
    ABSURD,
    ACTUAL,
    Atom,
    Box,
    Compare,
    Formula,
    Measure,
    compare,
    holding,
    negate,
    substitute,
)
from natlog.logic.relations import Relation
from natlog.semantics.setting import stem
from natlog.semantics.times import begin
from natlog.semantics.words import words

if TYPE_CHECKING:
    from natlog.inference.deduction.knowledge import Knowledge

_ROLES = ("subj", "obj", "iobj")
_NEW = "event"


class _Described(NamedTuple):
    """A head with what is said of it."""

    head: Atom
    term: str  # the event, or the thing that a noun is true of
    roles: dict[str, Atom]  # subj, obj, iobj and prepositions
    rest: list[Formula]  # manner, time and other adjuncts


class Postulates:
    def __init__(self, knowledge: "Knowledge") -> None:
        self.knowledge = knowledge
        self.grammar = knowledge.text.grammar
        self.vocabulary = knowledge.vocabulary
        self.participles = knowledge.text.survey.participles

    def consequences(self, fact: Atom, branch: Branch) -> Iterator[Lemma]:
        if fact.sort == "v":
            yield from self._event(fact, branch)
        elif fact.sort == "p":
            yield from self._relation(fact, branch)
        elif fact.sort == "a":
            yield from self._participle(fact)
        if fact.sort in ("v", "n", "a", "p", "is-a"):
            for postulate in self.grammar.postulates(fact.predicate):
                if postulate.source.pos == fact.sort[-1] and self._useful(postulate):
                    yield from self._apply(postulate, _describe(fact, branch))

    def _useful(self, postulate: Postulate, hops: int = 1) -> bool:
        target = postulate.target
        if target[:2] == postulate.source[:2]:
            return self.vocabulary[target.pos][target.lemma] > 1
        if self.knowledge.wanted(target.lemma, target.pos):
            return True
        onward = self.grammar.postulates(target.lemma) if hops and not postulate.excludes else ()
        return any(p.target.lemma != postulate.source.lemma and self._useful(p, 0) for p in onward)

    def _apply(self, postulate: Postulate, found: _Described) -> Iterator[Lemma]:
        source, head = postulate.source, found.head
        roles = {role: atom.arguments[1] for role, atom in found.roles.items()}
        if head.sort == "is-a" and "subj" in roles:
            roles["self"] = roles["subj"]
        elif head.sort in ("n", "a"):
            roles |= {"self": found.term, "subj": found.term}
        elif head.sort == "p":
            roles = {"self": head.arguments[0], "obj": head.arguments[1]}
        passive = head.sort == "v" and "subj" not in roles
        if any(role not in roles and not (passive and role == "subj") for role in source.roles):
            return
        if "obj" in found.roles and "obj" not in source.roles:
            return
        terms = {variable: roles[role] for role, variable in source.roles.items() if role in roles}
        used = [
            head._replace(world=ACTUAL, tense="") if head.sort == "is-a" else head,
            *(atom for role, atom in found.roles.items() if role in source.roles),
        ]
        carried: list[Formula] = []
        if postulate.tense == "same" and head.sort == "v":
            taken = {*source.roles, *postulate.target.roles, *_ROLES}
            carried = [
                a for role, a in found.roles.items() if role not in taken and self._is_setting(role)
            ]
            carried += [c for c in found.rest if isinstance(c, Compare) or c.sort == "time"]  # type: ignore[union-attr]
            if source.lemma == postulate.target.lemma:
                carried += [c for c in found.rest if c not in carried and c.sort == "r"]  # type: ignore[union-attr]
        tense = head.tense
        if postulate.tense != "same":
            if (
                "ongoing" in tense
                or "future" in tense
                or postulate.tense == "since"
                and tense != "past"
            ):
                return
            tense = "past" if postulate.tense == "past" else "then"
        moved = [substitute(c, {found.term: _NEW}) for c in carried]
        box = _frame(postulate.target, terms, head.world, tense, moved)
        if box is not None:
            verb = "excludes" if postulate.excludes else "entails"
            why = f"“{_pattern(source)}” {verb} “{_pattern(postulate.target)}”"
            yield negate(box) if postulate.excludes else box, (*used, *carried), why

    def _is_setting(self, preposition: str) -> bool:
        """Place, time and cause are the same however the event is described."""
        entry = self.grammar.preposition(preposition)
        return (
            entry is not None and entry.kind in ("place", "time", "cause") or preposition == "for"
        )

    def _event(self, head: Atom, branch: Branch) -> Iterator[Lemma]:
        lemma, verb = head.predicate, self.grammar.verb(head.predicate)
        found = _describe(head, branch)
        yield from self._as_adjective(found)
        if lemma in words("possession") and {"subj", "obj"} <= found.roles.keys():
            owner, thing = (found.roles[role] for role in ("subj", "obj"))
            for preposition, pair in (("of", (thing, owner)), ("with", (owner, thing))):
                terms = tuple(role.arguments[1] for role in pair)
                atom = Atom(preposition, "p", terms, head.world, head.tense)
                yield holding(atom), (head, owner, thing), "what one has is one’s own"
        for other in branch.of_sort("v"):
            if other is not head and other.arguments != head.arguments:
                yield from self._rival(found, other, branch)
        if verb is None or sum(self.vocabulary["v"].values()) < 2:
            return
        patterns = []
        if verb.ergative:
            patterns.append(({"obj": "y"}, {"subj": "y"}))
        if verb.symmetric:
            patterns += [
                ({"subj": "x", role: "y"}, {"subj": "y", role: "x"}) for role in ("obj", "with")
            ]
            patterns.append(({"subj": "x", "obj": "y"}, {"subj": "x", "with": "y"}))
        if verb.dative:
            double, single = (
                {"subj": "x", "obj": "y", "iobj": "z"},
                {"subj": "x", "obj": "y", verb.dative: "z"},
            )
            patterns += [(double, single), (single, double)]
        for source, target in patterns:
            postulate = Postulate(
                Frame("v", lemma, source), Frame("v", lemma, target), False, "same"
            )
            if self._is_repeated(lemma):
                yield from self._apply(postulate, found)

    def _is_repeated(self, lemma: str) -> bool:
        verbs = self.vocabulary["v"]
        related = (self.knowledge.judge(lemma, v, "v").relation for v in verbs if v != lemma)
        return verbs[lemma] > 1 or any(
            r in (Relation.EQUIVALENCE, Relation.FORWARD) for r in related
        )

    def _rival(self, found: _Described, other: Atom, branch: Branch) -> Iterator[Lemma]:
        """Two events with the same participants: one event if it can happen once, none if opposite."""
        head = found.head
        if head.world != other.world:
            return
        verb = self.grammar.verb(head.predicate)
        if head.predicate == other.predicate == "be":
            yield from self._rival_states(found, _describe(other, branch), branch)
            return
        if head.predicate == other.predicate:
            if verb and verb.once and "ongoing" not in head.tense + other.tense:
                theirs = _describe(other, branch)
                role = "obj" if "obj" in found.roles else "subj"
                mine, its = found.roles.get(role), theirs.roles.get(role)
                if (
                    mine
                    and its
                    and mine.arguments[1] == its.arguments[1]
                    and ("obj" in theirs.roles) == (role == "obj")
                ):
                    once = compare([(1, begin(found.term)), (-1, begin(theirs.term))], "=")
                    yield (
                        holding(once),
                        (head, other, mine, its),
                        f"a thing can undergo “{head.predicate}” only once",
                    )
            return
        if (
            head.tense != other.tense
            or not self.knowledge.supposing
            or self.knowledge.text.same_scene
        ):
            return
        judgement = self.knowledge.judge(head.predicate, other.predicate, "v")
        if judgement.relation in (Relation.ALTERNATION, Relation.NEGATION):
            theirs = _describe(other, branch)
            if found.roles and _setting(found) == _setting(theirs):
                self.knowledge.assumptions[judgement.evidence] = (
                    "both texts speak of the same occasion"
                )
                yield (
                    ABSURD,
                    (head, other, *found.roles.values(), *theirs.roles.values()),
                    judgement.evidence,
                )

    def _rival_states(self, one: _Described, other: _Described, branch: Branch) -> Iterator[Lemma]:
        """Opposite qualities in the same circumstances."""
        if one.head.tense != other.head.tense or _setting(one) != _setting(other):
            return
        for mine in branch.about("is-a", one.term):
            for theirs in branch.about("is-a", other.term) if self.knowledge.supposing else ():
                judgement = self.knowledge.judge(mine.predicate, theirs.predicate, "a")
                if judgement.relation in (Relation.ALTERNATION, Relation.NEGATION):
                    used = (mine, theirs, *one.roles.values(), *other.roles.values())
                    yield ABSURD, used, judgement.evidence

    def _as_adjective(self, found: _Described) -> Iterator[Lemma]:
        """A dog that is barking is a barking dog; a car that was stolen is a stolen car."""
        head = found.head
        for form, lemma in self.participles.items():
            if lemma != head.predicate or not self._is_adjective(form):
                continue
            active = form.endswith("ing")
            role = found.roles.get("subj" if active else "obj")
            if role and (active or "ongoing" not in head.tense):
                tense = head.tense.removesuffix(" ongoing")
                atom = Atom(
                    form,
                    "a",
                    role.arguments[1:],
                    head.world,
                    "then" if tense == "past" and not active else tense,
                )
                yield holding(atom), (head, role), f"“{form}” is a participle of “{lemma}”"

    def _is_adjective(self, form: str) -> bool:
        adjectives = self.knowledge.text.survey.adjectives
        related = (self.knowledge.judge(form, word, "a").relation for word in adjectives)
        return any(relation is not Relation.INDEPENDENCE for relation in related)

    def _participle(self, adjective: Atom) -> Iterator[Lemma]:
        lemma = self.participles.get(adjective.predicate)
        if lemma is None or not self.knowledge.wanted(lemma, "v"):
            return
        active = adjective.predicate.endswith("ing")
        roles = {"subj" if active else "obj": "x"}
        box = _frame(
            Frame("v", lemma, roles),
            {"x": adjective.arguments[0]},
            adjective.world,
            "then" if adjective.tense in ("present", "then") else adjective.tense,
            [],
        )
        if box is not None:
            yield box, (adjective,), f"“{adjective.predicate}” is a participle of “{lemma}”"

    def _relation(self, fact: Atom, branch: Branch) -> Iterator[Lemma]:
        first, second = fact.arguments
        entry = self.grammar.preposition(fact.predicate)
        events = branch.about("v", first)
        if events:
            yield from self._scene(fact, events[0], branch)
            return
        for verb in sorted(words("possession").intersection(self.vocabulary["v"])):
            if fact.predicate != "of" and (fact.predicate, verb) != ("with", "have"):
                continue
            if verb != "have" and not self.knowledge.lexicon.is_a(stem(first), "artifact"):
                continue
            owner, thing = (second, first) if fact.predicate == "of" else (first, second)
            if fact.predicate == "with" or stem(first) in self.knowledge.text.possessed:
                frame = Frame("v", verb, {"subj": "x", "obj": "y"})
                box = _frame(frame, {"x": owner, "y": thing}, fact.world, fact.tense or "then", [])
                if box is not None:
                    yield box, (fact,), "what is one’s own one has"
        if entry and entry.kind == "place":
            if entry.converse and entry.converse in self.vocabulary["p"]:
                converse = fact._replace(predicate=entry.converse, arguments=(second, first))
                yield (
                    holding(converse),
                    (fact,),
                    f"“{entry.converse}” is the converse of “{fact.predicate}”",
                )
            opposite = fact._replace(predicate=entry.opposite)
            if opposite in branch.known and (self.knowledge.supposing or fact.tense == "present"):
                yield ABSURD, (fact, opposite), f"“{fact.predicate}” excludes “{entry.opposite}”"

    def _scene(self, place: Atom, head: Atom, branch: Branch) -> Iterator[Lemma]:
        """Who sits or runs somewhere is there."""
        entry = self.grammar.preposition(place.predicate)
        found = _describe(head, branch)
        subject = found.roles.get("subj")
        if subject is None or entry is None or entry.kind != "place":
            return
        if head.predicate in words("posture") and "obj" not in found.roles:
            tense = head.tense.removesuffix(" ongoing")
            there = Atom(
                place.predicate, "p", (subject.arguments[1], place.arguments[1]), head.world, tense
            )
            yield holding(there), (place, head, subject), "who does something somewhere is there"


def _describe(head: Atom, branch: Branch) -> _Described:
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
    return _Described(head, term, roles, rest)


def _setting(found: _Described) -> set[Formula]:
    return {substitute(c, {found.term: _NEW}) for c in (*found.roles.values(), *found.rest)}


def _frame(
    frame: Frame, terms: dict[str, str], world: str, tense: str, adjuncts: list[Formula]
) -> Box | None:
    """A frame's conditions, in the form that reading a sentence gives."""
    filled = {role: terms[v] for role, v in frame.roles.items() if v in terms}
    if frame.pos == "v":
        atoms = [Atom(frame.lemma, "v", (_NEW,), world, tense)]
        atoms += [
            Atom(role, "role" if role in _ROLES else "p", (_NEW, term))
            for role, term in filled.items()
        ]
        if "obj" not in frame.roles:
            atoms.append(Atom("intransitive", "mark", (_NEW,)))
        return Box((_NEW,), (*atoms, *adjuncts))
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
        Atom("be", "v", (_NEW,), world, tense),
        Atom(frame.lemma, "is-a", (_NEW,)),
        Atom("subj", "role", (_NEW, own)),
    ]
    return Box(
        (_NEW,),
        (
            head,
            *state,
            *(Atom(role, "p", (_NEW, term)) for role, term in filled.items()),
            *adjuncts,
        ),
    )


def _pattern(frame: Frame) -> str:
    roles = {role: variable.upper() for role, variable in frame.roles.items()}
    subject = roles.pop("subj", "") or roles.pop("self", "")
    objects = [roles.pop(role, "") for role in ("iobj", "obj")]
    head = frame.lemma if frame.pos == "v" else f"be {frame.lemma}"
    return " ".join(
        filter(None, [subject, head, *objects, *(f"{p} {v}" for p, v in roles.items())])
    )

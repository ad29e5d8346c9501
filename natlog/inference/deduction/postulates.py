"""Meaning postulates: one event or relation described in other words (Carnap 1952)."""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING

from natlog.grammar import Frame, Postulate
from natlog.inference.deduction import (
    affiliations,
    compounds,
    participles,
    places,
    prepositions,
    rivals,
)
from natlog.inference.deduction.branch import Branch
from natlog.inference.deduction.frames import (
    NEW,
    ROLES,
    Described,
    conditions,
    describe,
    pattern,
)
from natlog.inference.deduction.tableau import Lemma
from natlog.logic.formulas import (
    ACTUAL,
    Atom,
    Formula,
    holding,
    is_name,
    negate,
    substitute,
)
from natlog.logic.relations import Relation
from natlog.semantics.words import words
from natlog.tables import table

if TYPE_CHECKING:
    from natlog.inference.deduction.knowledge import Knowledge


class Postulates:
    def __init__(self, knowledge: "Knowledge") -> None:
        self.knowledge = knowledge
        self.grammar = knowledge.text.grammar
        self.vocabulary = knowledge.vocabulary

    def consequences(self, fact: Atom, branch: Branch) -> Iterator[Lemma]:
        for lemma in self._consequences(fact, branch):
            if not all(condition in branch.known for condition in lemma[0].conditions):
                yield lemma

    def _consequences(self, fact: Atom, branch: Branch) -> Iterator[Lemma]:
        if fact.sort in ("n", "p"):
            yield from affiliations.consequences(fact, branch, self.knowledge)
        if fact.sort == "v":
            yield from self._event(fact, branch)
        elif fact.sort == "p":
            yield from prepositions.consequences(fact, branch, self.knowledge)
            yield from places.consequences(fact, branch, self.knowledge)
            yield from compounds.from_preposition(fact, branch, self.knowledge)
            # A relational noun may have been known before its complement.
            for noun in (
                branch.about("n", fact.arguments[0]) if branch.known[fact].rule != "premise" else ()
            ):
                yield from self._listed(noun, branch)
        elif fact.sort == "a":
            yield from participles.as_verb(fact, self.knowledge)
            yield from compounds.from_modifier(fact, branch, self.knowledge)
        if fact.sort in ("v", "n", "a", "p", "is-a"):
            yield from self._listed(fact, branch)

    def _listed(self, fact: Atom, branch: Branch) -> Iterator[Lemma]:
        """The word's own postulates; failing those, the ones of a synonym or a wider word."""
        lemma, pos = fact.predicate, fact.sort[-1]
        own = [p for p in self.grammar.postulates(lemma) if p.source.pos == pos]
        borrowed = self._borrowable.get(pos, ()) if not own else ()
        if not (own or borrowed) or (fact.sort == "n" and not branch.about("p", fact.arguments[0])):
            return
        # Roles are checked before words, since each new word costs a look-up in WordNet.
        found = describe(fact, branch)
        for postulate in own:
            if _terms(postulate, found) is not None and self._useful(postulate):
                yield from self._apply(postulate, found)
        named = any(is_name(atom.arguments[1]) for atom in found.roles.values())
        for postulate in borrowed if named else ():
            fitting = _terms(postulate, found) is not None
            if fitting and self._entails(lemma, postulate.source.lemma, pos):
                yield from self._apply(postulate, found)

    @cached_property
    def _borrowable(self) -> dict[str, list[Postulate]]:
        """By word class, the postulates that lead to a word which the problem has just once."""
        found: dict[str, list[Postulate]] = {}
        for kind in "nva" if self.vocabulary["name"] else ():
            for word, count in self.vocabulary[kind].items():
                for source in _sources().get(word, ()) if count == 1 else ():
                    for p in self.grammar.postulates(source):
                        if p.target[:2] == (kind, word) and p.source.pos in "nv" and not p.excludes:
                            found.setdefault(p.source.pos, []).append(p)
        return found

    def _entails(self, lemma: str, other: str, pos: str) -> bool:
        relation = self.knowledge.judge(lemma, other, pos).relation
        return relation in (Relation.EQUIVALENCE, Relation.FORWARD)

    def _useful(self, postulate: Postulate, hops: int = 1) -> bool:
        target = postulate.target
        if target[:2] == postulate.source[:2]:
            return self.vocabulary[target.pos][target.lemma] > 1
        if self.knowledge.wanted(target.lemma, target.pos):
            return True
        onward = self.grammar.postulates(target.lemma) if hops and not postulate.excludes else ()
        return any(p.target.lemma != postulate.source.lemma and self._useful(p, 0) for p in onward)

    def _apply(self, postulate: Postulate, found: Described) -> Iterator[Lemma]:
        source, head = postulate.source, found.head
        terms = _terms(postulate, found)
        if terms is None:
            return
        used = [
            head._replace(world=ACTUAL, tense="") if head.sort == "is-a" else head,
            *(atom for role, atom in found.roles.items() if role in source.roles),
        ]
        carried: list[Formula] = []
        if postulate.tense == "same" and head.sort == "v":
            taken = {*source.roles, *postulate.target.roles, *ROLES}
            carried = [
                a for role, a in found.roles.items() if role not in taken and self._is_setting(role)
            ]
            sorts = ("time", "r") if source.lemma == postulate.target.lemma else ("time",)
            carried += [c for c in found.rest if not isinstance(c, Atom) or c.sort in sorts]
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
        moved = [substitute(c, {found.term: NEW}) for c in carried]
        box = conditions(postulate.target, terms, head.world, tense, moved)
        if box is not None:
            verb = "excludes" if postulate.excludes else "entails"
            why = f"“{pattern(source)}” {verb} “{pattern(postulate.target)}”"
            yield negate(box) if postulate.excludes else box, (*used, *carried), why

    def _is_setting(self, preposition: str) -> bool:
        """Place, time and cause are the same however the event is described."""
        entry = self.grammar.preposition(preposition)
        return (
            entry is not None and entry.kind in ("place", "time", "cause") or preposition == "for"
        )

    def _event(self, head: Atom, branch: Branch) -> Iterator[Lemma]:
        lemma, verb = head.predicate, self.grammar.verb(head.predicate)
        found = describe(head, branch)
        yield from participles.as_adjective(found, self.knowledge)
        if lemma in words("possession") and {"subj", "obj"} <= found.roles.keys():
            owner, thing = (found.roles[role] for role in ("subj", "obj"))
            for preposition, pair in (("of", (thing, owner)), ("with", (owner, thing))):
                terms = tuple(role.arguments[1] for role in pair)
                atom = Atom(preposition, "p", terms, head.world, head.tense)
                yield holding(atom), (head, owner, thing), "what one has is one’s own"
        for other in branch.of_sort("v"):
            if other is not head and other.arguments != head.arguments:
                yield from rivals.rival(found, other, branch, self.knowledge)
        if verb is None or sum(self.vocabulary["v"].values()) < 2:
            return
        patterns = []
        patient = found.roles["obj"].arguments[1] if "obj" in found.roles else ""
        nouns = {atom.predicate for atom in branch.about("n", patient)}
        if verb.ergative and nouns.isdisjoint(words("norm")):  # a broken law does not break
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
            if self._is_repeated(lemma) or "iobj" in source and self.grammar.postulates(lemma):
                yield from self._apply(postulate, found)

    def _is_repeated(self, lemma: str) -> bool:
        verbs = self.vocabulary["v"]
        related = (self.knowledge.judge(lemma, v, "v").relation for v in verbs if v != lemma)
        return verbs[lemma] > 1 or any(
            r in (Relation.EQUIVALENCE, Relation.FORWARD) for r in related
        )


def _terms(postulate: Postulate, found: Described) -> dict[str, str] | None:
    """What stands for each variable of the source, if the head has its roles."""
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
        return None
    if "obj" in found.roles and "obj" not in source.roles:
        return None
    return {variable: roles[role] for role, variable in source.roles.items() if role in roles}


@cache
def _sources() -> Mapping[str, dict[str, None]]:
    """The words from which a shipped postulate leads to a given other word."""
    found: dict[str, dict[str, None]] = {}
    for row in table("postulates"):
        left, right = (row[side].split()[0][2:].replace("_", " ") for side in ("left", "right"))
        if left != right:
            found.setdefault(right, {})[left] = None
            if row["relation"] == "≡":
                found.setdefault(left, {})[right] = None
    return found

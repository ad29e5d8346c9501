"""What a preposition says in other words: possession, converses and where a thing is."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from natlog.grammar import Frame
from natlog.inference.deduction.branch import Branch
from natlog.inference.deduction.frames import (
    conditions,
    describe,
)
from natlog.inference.deduction.tableau import Lemma
from natlog.logic.formulas import (
    ABSURD,
    Atom,
    holding,
)
from natlog.semantics.setting import stem
from natlog.semantics.words import words

if TYPE_CHECKING:
    from natlog.inference.deduction.knowledge import Knowledge


def consequences(fact: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    first, second = fact.arguments
    entry = knowledge.text.grammar.preposition(fact.predicate)
    events = branch.about("v", first)
    if events:
        yield from _scene(fact, events[0], branch, knowledge)
        return
    for verb in sorted(words("possession").intersection(knowledge.vocabulary["v"])):
        if fact.predicate != "of" and (fact.predicate, verb) != ("with", "have"):
            continue
        if verb != "have" and not knowledge.lexicon.is_a(stem(first), "artifact"):
            continue
        owner, thing = (second, first) if fact.predicate == "of" else (first, second)
        nouns = {stem(noun.predicate) for noun in branch.about("n", first)} | {stem(first)}
        kin = any(knowledge.lexicon.is_a(noun, "relative") for noun in sorted(nouns))
        if fact.predicate == "with" or kin or not nouns.isdisjoint(knowledge.text.possessed):
            frame = Frame("v", verb, {"subj": "x", "obj": "y"})
            box = conditions(frame, {"x": owner, "y": thing}, fact.world, fact.tense or "then", [])
            if box is not None:
                yield box, (fact,), "what is one’s own one has"
    if entry and entry.kind == "place":
        if entry.converse and entry.converse in knowledge.vocabulary["p"]:
            converse = fact._replace(predicate=entry.converse, arguments=(second, first))
            yield (
                holding(converse),
                (fact,),
                f"“{entry.converse}” is the converse of “{fact.predicate}”",
            )
        opposite = fact._replace(predicate=entry.opposite)
        if opposite in branch.known and (knowledge.supposing or fact.tense == "present"):
            yield ABSURD, (fact, opposite), f"“{fact.predicate}” excludes “{entry.opposite}”"


def _scene(place: Atom, head: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    """Who sits or runs somewhere is there."""
    entry = knowledge.text.grammar.preposition(place.predicate)
    found = describe(head, branch)
    subject = found.roles.get("subj")
    if subject is None or entry is None or entry.kind != "place":
        return
    if head.predicate in words("posture") and "obj" not in found.roles:
        tense = head.tense.removesuffix(" ongoing")
        there = Atom(
            place.predicate, "p", (subject.arguments[1], place.arguments[1]), head.world, tense
        )
        yield holding(there), (place, head, subject), "who does something somewhere is there"

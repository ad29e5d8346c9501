"""Where things are: a place within a place, "the city of Lima"."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from natlog.grammar import Frame
from natlog.inference.deduction.branch import Branch
from natlog.inference.deduction.frames import conditions
from natlog.inference.deduction.tableau import Lemma
from natlog.logic.formulas import ACTUAL, Atom, holding, is_name, same
from natlog.semantics.background import countries, kind

if TYPE_CHECKING:
    from natlog.inference.deduction.knowledge import Knowledge


def is_place(term: str, knowledge: "Knowledge") -> bool:
    return is_name(term) and (
        term[1:] in countries() or knowledge.lexicon.name_kind(term[1:]) == "place"
    )


def consequences(fact: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    if fact.predicate == "of":
        yield from _of(fact, branch, knowledge)
    if fact.predicate == "on" or fact.predicate in kind("within"):
        thing, place = fact.arguments
        for outer in branch.about("p", place):
            yield from _nested(fact, outer, branch, knowledge)
        for inner in branch.about("p", thing, 1):
            yield from _nested(inner, fact, branch, knowledge)
        if fact.predicate in ("at", "inside", "within", "throughout") and is_place(
            place, knowledge
        ):
            yield (
                holding(fact._replace(predicate="in")),
                (fact,),
                f"“{fact.predicate}” a place is in it",
            )


def _nested(inner: Atom, outer: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    """What is in or at a thing that is in Peru is in Peru."""
    middle, place = outer.arguments
    if outer.predicate != "in" or outer.world != ACTUAL or not is_name(place):
        return
    nouns = {atom.predicate for atom in branch.about("n", middle)}
    located = inner.predicate in kind("within") or (
        inner.predicate == "on" and nouns & kind("part of a place")
    )
    # Ana is in the queue and the queue is in Quillon Ltd's records, but she is not.
    spatial = (
        is_place(place, knowledge) or is_place(middle, knowledge) or nouns & kind("part of a place")
    )
    if located and spatial and inner.arguments[0] != place:
        wider = inner._replace(predicate="in", arguments=(inner.arguments[0], place))
        yield holding(wider), (inner, outer), "a place within a place"


def _of(fact: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    thing, place = fact.arguments
    if not is_name(place) or fact.world != ACTUAL or branch.about("v", thing):
        return
    lexicon = knowledge.lexicon
    nouns = branch.about("n", thing)
    for noun in nouns if not is_name(thing) else ():
        # "The capital of Peru" is not Peru, and "a city of Peru" is one of its cities.
        country = place[1:] in countries()
        if (
            noun.predicate in kind("named by of")
            and not country
            and _names_it(thing, noun, knowledge)
        ):
            why = f"{knowledge.text.labels.get(place, place)} is the name of the {noun.predicate}"
            knowledge.assumptions[why] = why
            yield holding(same(thing, place)), (fact, noun), why
            return
    if not is_place(place, knowledge):
        return
    for noun in nouns:
        # A Lima museum is in Lima, though an embassy of Peru is not in Peru.
        built = place[1:] not in countries() and lexicon.is_a(noun.predicate, "place")
        if built or noun.predicate in kind("part of a place"):
            yield holding(fact._replace(predicate="in")), (fact, noun), "a part of a place is in it"
    if is_name(thing) and not nouns:
        why = (
            f"{knowledge.text.labels.get(thing, thing)} is said to be of that place as it is there"
        )
        knowledge.assumptions[why] = why
        yield holding(fact._replace(predicate="from")), (fact,), why
        if lexicon.name_kind(thing[1:]) in ("male", "female", "person"):
            home = Frame("v", "live", {"subj": "x", "in": "y"})
            box = conditions(home, {"x": thing, "y": place}, ACTUAL, "then", [])
            if box and knowledge.wanted("live", "v") and place[1:] not in countries():
                yield box, (fact,), why
        else:
            yield holding(fact._replace(predicate="in")), (fact,), why


def _names_it(thing: str, noun: Atom, knowledge: "Knowledge") -> bool:
    text = knowledge.text
    definite = any(r.term == thing and r.definite and not r.plural for r in text.referents)
    return definite and noun.predicate not in text.possessed

"""Posts: an analyst with a firm works for it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from natlog.grammar import Frame
from natlog.inference.deduction.branch import Branch
from natlog.inference.deduction.frames import conditions
from natlog.inference.deduction.places import is_place
from natlog.inference.deduction.tableau import Lemma
from natlog.lexical.names import PEOPLE
from natlog.logic.formulas import Atom, holding, is_name
from natlog.semantics.background import kind

if TYPE_CHECKING:
    from natlog.inference.deduction.knowledge import Knowledge

_WORKING = (
    Frame("v", "work", {"subj": "x", "for": "y"}),
    Frame("v", "work", {"subj": "x", "at": "y"}),
    Frame("v", "employ", {"obj": "x", "at": "y"}),
    Frame("v", "employ", {"subj": "y", "obj": "x"}),
    Frame("n", "employee", {"self": "x", "of": "y"}),
)
_BELONGING = (
    Frame("n", "member", {"self": "x", "of": "y"}),
    Frame("v", "belong", {"subj": "x", "to": "y"}),
)


def is_post(noun: str, knowledge: "Knowledge") -> bool:
    noun = noun.rpartition(" ")[2]
    return noun in kind("post") or any(
        knowledge.lexicon.is_a(noun, k) for k in sorted(kind("profession"))
    )


def consequences(fact: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    """`fact` is a noun or a preposition."""
    if not (knowledge.vocabulary["name"] or "work" in knowledge.vocabulary["v"]):
        return
    person = fact.arguments[0]
    nouns = [fact] if fact.sort == "n" else branch.about("n", person)
    links = [fact] if fact.sort == "p" else branch.about("p", person)
    for link in links:
        if link.predicate in kind("employed"):
            for noun in nouns:
                yield from _affiliated(noun, link, branch, knowledge)


def _is_organization(term: str, branch: Branch, knowledge: "Knowledge") -> bool:
    lexicon = knowledge.lexicon
    if is_name(term):
        found = lexicon.name_kind(term[1:])
        subject = found is None and " " not in term and lexicon.knows(term[1:], "n")  # of History
        return found not in PEOPLE and not is_place(term, knowledge) and not subject
    return any(lexicon.is_a(noun.predicate, "organization") for noun in branch.about("n", term))


def _affiliated(noun: Atom, link: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    person, body = link.arguments
    insider = noun.predicate in kind("insider") and link.predicate == "of"
    post = is_post(noun.predicate, knowledge)
    if (
        not (post or insider)
        or noun.world != link.world
        or not _is_organization(body, branch, knowledge)
    ):
        return
    why = f"a {noun.predicate} {link.predicate} an organisation holds a post in it"
    knowledge.assumptions[why] = why
    tense = "past" if noun.tense == "former" else noun.tense
    for frame in (*(_WORKING if post else ()), *(_BELONGING if insider else ())):
        box = conditions(frame, {"x": person, "y": body}, noun.world, tense, [])
        if box and frame.lemma in knowledge.vocabulary[frame.pos]:
            yield box, (noun, link), why
    # A director at a firm need not be the director of it.
    for other in ("at", "with", "for") if post else ():
        if other != link.predicate and other in knowledge.vocabulary["p"]:
            yield holding(link._replace(predicate=other)), (noun, link), why
    if link.predicate == "for" and noun.predicate.startswith("spokes"):
        yield holding(link._replace(predicate="of")), (noun, link), why

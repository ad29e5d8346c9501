"""A noun or a nationality before a noun, and the same said with a preposition."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from natlog.grammar import Frame
from natlog.inference.deduction.branch import Branch
from natlog.inference.deduction.frames import conditions
from natlog.inference.deduction.tableau import Lemma
from natlog.logic.formulas import Atom, Box, holding, is_name
from natlog.semantics.background import countries, kind
from natlog.syntax import words as inflections

if TYPE_CHECKING:
    from natlog.inference.deduction.knowledge import Knowledge

_THING = "thing"


def from_preposition(fact: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    """A ban on fireworks is a firework ban; the envoy of Italy is an Italian envoy."""
    thing, other = fact.arguments
    heads = branch.about("n", thing)
    if fact.predicate not in kind("compounding") or not heads or branch.about("v", thing):
        return
    for word, used in _words_for(other, fact, heads, branch, knowledge):
        if word in countries() or _is_repeated(word, knowledge):
            why = f"“{word}” before a noun says the same as “{fact.predicate}” after it"
            knowledge.assumptions[why] = why
            yield holding(Atom(word, "a", (thing,), fact.world, fact.tense)), used, why


def _is_repeated(word: str, knowledge: "Knowledge") -> bool:
    """Whether the problem has the word a second time, where it could be a modifier."""
    return knowledge.vocabulary["n"][word] + knowledge.vocabulary["name"][word] > 1


def _words_for(
    term: str, fact: Atom, heads: list[Atom], branch: Branch, knowledge: "Knowledge"
) -> Iterator[tuple[str, tuple[Atom, ...]]]:
    is_a = knowledge.lexicon.is_a
    if not is_name(term):
        # A cat in a barn is no barn cat, and a woman's doctor no woman doctor.
        abstract = any(is_a(h.predicate, k) for h in heads for k in ("event", "abstraction"))
        for noun in branch.about("n", term) if abstract or fact.predicate in ("of", "for") else ():
            if not is_a(noun.predicate, "person"):
                yield noun.predicate, (fact, noun)
        return
    country = countries().get(term[1:])
    if country is None:
        yield term[1:], (fact,)
        return
    # A tourist in Italy is no Italian tourist, but a town or a firm in Italy is Italian.
    fixed = any(is_a(h.predicate, k) for h in heads for k in ("place", "organization"))
    if fact.predicate in ("of", "from") or (fact.predicate == "in" and fixed):
        known = {*knowledge.vocabulary["name"], *knowledge.text.survey.adjectives}
        yield from ((w, (fact,)) for w in (country.adjective, *country.names) if w in known)


def from_modifier(fact: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    (thing,) = fact.arguments
    text, heads = knowledge.text, branch.about("n", thing)
    if country := countries().get(fact.predicate):
        why = f"“{fact.predicate}” here means of that country"
        names, nouns = knowledge.vocabulary["name"], knowledge.vocabulary["n"]
        # An Italian union leader leads a union, not Italy.
        others = (a.predicate for a in branch.about("a", thing) if a.predicate not in countries())
        nested = any(word in names or word in nouns for word in others)
        named = [name for name in country.names if name in names and not nested]
        places = [h for h in heads if h.predicate in kind("part of a place")]
        for name in named:
            term = text.names.get(name, f"'{name}")
            knowledge.assumptions[why] = why
            for preposition in ("of", "from", *(["in"] if places else [])):
                link = Atom(preposition, "p", (thing, term), fact.world, fact.tense)
                yield holding(link), (fact, *places[:1]), why
        return
    if "-" in fact.predicate:
        yield from _hyphenated(fact, knowledge)
        return
    # A pump maker is a maker of pumps: the head noun says which relation is meant.
    relational = (
        h
        for h in heads
        if text.grammar.postulates(h.predicate) or text.grammar.nominalisation(h.predicate)
    )
    head = next(relational, None)
    if (
        head
        and knowledge.vocabulary["n"][fact.predicate] > 1
        and branch.known[fact].rule != "knowledge"
    ):
        said = (
            Atom(fact.predicate, "n", (_THING,), fact.world, "then"),
            Atom("several", "number", (_THING,)),
            Atom("of", "p", (thing, _THING), fact.world, fact.tense),
        )
        why = f"a {fact.predicate} {head.predicate} is a {head.predicate} of such things"
        knowledge.assumptions[why] = why
        yield Box((_THING,), said), (fact, head), why


def _hyphenated(fact: Atom, knowledge: "Knowledge") -> Iterator[Lemma]:
    """A Lima-based firm is based in Lima; a Polish-born poet was born in Poland."""
    first, _, participle = fact.predicate.rpartition("-")
    verb = inflections.lemma(participle, "VBN")
    role = (
        "in" if participle in kind("done in") else "subj" if participle in kind("done by") else ""
    )
    names = countries()[first].names if first in countries() else (first,)
    for name in names if role else ():
        if name in knowledge.vocabulary["name"]:
            terms = {"x": fact.arguments[0], "y": knowledge.text.names.get(name, f"'{name}")}
            tense = "past" if verb == "bear" else fact.tense
            if box := conditions(
                Frame("v", verb, {"obj": "x", role: "y"}), terms, fact.world, tense, []
            ):
                yield box, (fact,), f"“{fact.predicate}” is short for a clause"

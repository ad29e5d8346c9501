"""What holds when both texts describe one scene, as captions do. The rules are `scenes.tsv`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import product
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from natlog.inference.deduction.branch import Branch
from natlog.inference.deduction.tableau import Lemma
from natlog.lexical import Lexicon
from natlog.logic.formulas import ACTUAL, Atom, Box
from natlog.logic.relations import Relation
from natlog.tables import Row, table

if TYPE_CHECKING:
    from natlog.inference.deduction.knowledge import Knowledge

_CONDITION = re.compile(r"([a-z_/]*)=?([A-Z]?)(?:@(\w+))?(?:>(\w))?(?::(\w+))?\((.*)\)")
_WORDS = ("n", "v", "a", "r", "p")
_ENTAILING = (Relation.EQUIVALENCE, Relation.FORWARD)


class _Condition(NamedTuple):
    words: tuple[str, ...]  # any of these; empty for any word at all
    variable: str  # stands for the word matched
    kind: str
    derived: str  # the class of a word derived from the variable's
    sort: str
    terms: tuple[str, ...]
    exact: bool = False  # hyponyms do not match


class _Rule(NamedTuple):
    given: tuple[_Condition, ...]
    then: tuple[_Condition, ...]
    why: str


class _Match(NamedTuple):
    terms: Mapping[str, str]
    words: Mapping[str, Atom]
    facts: tuple[Atom, ...]


def _conditions(cell: str) -> tuple[_Condition, ...]:
    return tuple(
        _Condition(
            tuple(word.replace("_", " ") for word in words.split("/") if word),
            variable,
            kind,
            derived,
            sort or "role",
            tuple(terms.split(",")),
        )
        for words, variable, kind, derived, sort, terms in _CONDITION.findall(
            cell.replace(" ", "\n")
        )
    )


def _rule(row: Row) -> _Rule:
    then = _conditions(row["then"])
    concluded = {word for condition in then for word in condition.words}
    # Near-synonyms stand for each other, but not for what is under them: a teapot is no pan.
    given = (c._replace(exact=not concluded.isdisjoint(c.words)) for c in _conditions(row["given"]))
    return _Rule(tuple(given), then, row["why"])


@cache
def _rules() -> tuple[_Rule, ...]:
    return tuple(map(_rule, table("scenes")))


_USEFUL: WeakKeyDictionary["Knowledge", dict[str, list[tuple[_Rule, int]]]] = WeakKeyDictionary()


def _useful(knowledge: "Knowledge") -> dict[str, list[tuple[_Rule, int]]]:
    """The rules that the problem's words could meet and use, by the sort of each condition."""
    if knowledge not in _USEFUL:
        by_sort = defaultdict(list)
        for rule in _rules():
            if _is_useful(rule, knowledge):
                for at, condition in enumerate(rule.given):
                    by_sort[condition.sort].append((rule, at))
        _USEFUL[knowledge] = by_sort
    return _USEFUL[knowledge]


def _is_useful(rule: _Rule, knowledge: "Knowledge") -> bool:
    vocabulary = knowledge.vocabulary
    for condition in rule.then:
        words, sort = condition.words, condition.sort
        if words and sort in _WORDS and vocabulary[sort].keys().isdisjoint(words):
            return False
    return all(
        any(_fits(word, condition, knowledge.lexicon) for word in vocabulary[condition.sort])
        for condition in rule.given
        if condition.words and condition.sort in ("n", "v", "p")
    )


def consequences(fact: Atom, branch: Branch, knowledge: "Knowledge") -> Iterator[Lemma]:
    """What the rules draw from a new fact. Only words that the problem has are concluded."""
    for rule, at in _useful(knowledge).get(fact.sort, ()):
        if start := _extended(_Match({}, {}, ()), rule.given[at], fact, knowledge):
            rest = rule.given[:at] + rule.given[at + 1 :]
            for match in _matches(rest, start, branch, knowledge):
                for box in _conclusions(rule, match, branch, knowledge):
                    knowledge.assumptions[rule.why] = f"in this scene {rule.why}"
                    yield box, match.facts, rule.why


def _matches(
    pending: tuple[_Condition, ...], match: _Match, branch: Branch, knowledge: "Knowledge"
) -> Iterator[_Match]:
    if not pending:
        yield match
        return
    at, place = next(
        (at, place)
        for at, condition in enumerate(pending)
        for place, term in enumerate(condition.terms)
        if term in match.terms
    )
    condition, rest = pending[at], pending[:at] + pending[at + 1 :]
    for fact in branch.about(condition.sort, match.terms[condition.terms[place]], place):
        if extended := _extended(match, condition, fact, knowledge):
            yield from _matches(rest, extended, branch, knowledge)


def _extended(
    match: _Match, condition: _Condition, fact: Atom, knowledge: "Knowledge"
) -> _Match | None:
    if fact.world != ACTUAL or len(fact.arguments) != len(condition.terms):
        return None
    if not _fits(fact.predicate, condition, knowledge.lexicon):
        return None
    terms = dict(match.terms)
    for variable, term in zip(condition.terms, fact.arguments, strict=True):
        # Two variables are two things: no one is in the place where they are.
        if terms.get(variable) != term and (variable in terms or term in terms.values()):
            return None
        terms[variable] = term
    return _Match(terms, {**match.words, condition.variable: fact}, (*match.facts, fact))


@lru_cache(20_000)
def _fits(word: str, condition: _Condition, lexicon: Lexicon) -> bool:
    if condition.kind:
        entry = lexicon.grammar.preposition(word)
        return entry is not None and entry.kind == condition.kind
    if not condition.words or word in condition.words:
        return True
    if condition.exact or condition.sort not in ("n", "v"):
        return False
    found = (lexicon.relate(word, other, condition.sort) for other in condition.words)
    return any(judgement.relation in _ENTAILING for judgement in found)


def _predicates(condition: _Condition, match: _Match, knowledge: "Knowledge") -> list[str]:
    words = condition.words
    if condition.variable:
        source = match.words[condition.variable]
        words = (source.predicate,)
        if condition.derived:
            words = knowledge.lexicon.derived(source.predicate, source.sort, condition.derived)
        if source.sort == "v" and condition.derived == "n":  # a skater, not a skate
            words = tuple(word for word in words if knowledge.lexicon.is_a(word, "person"))
    if condition.sort not in _WORDS:
        return list(words)
    # A noun before a noun is read as an adjective, and a colour may be tagged as either.
    classes = "na" if condition.variable and condition.sort in "na" else condition.sort
    return [word for word in words if any(word in knowledge.vocabulary[c] for c in classes)]


def _conclusions(
    rule: _Rule, match: _Match, branch: Branch, knowledge: "Knowledge"
) -> Iterator[Box]:
    new = tuple(dict.fromkeys(t for c in rule.then for t in c.terms if t not in match.terms))
    for words in product(*(_predicates(c, match, knowledge) for c in rule.then)):
        atoms = tuple(
            Atom(
                word,
                condition.sort,
                tuple(match.terms.get(term, term) for term in condition.terms),
                tense="then" if condition.sort in _WORDS else "",
            )
            for word, condition in zip(words, rule.then, strict=True)
        )
        if new or not all(_is_known(atom, branch) for atom in atoms):
            yield Box(new, atoms)


def _is_known(atom: Atom, branch: Branch) -> bool:
    return any(
        fact[:4] == atom[:4] and (fact.tense or not atom.tense)
        for fact in branch.about(atom.sort, atom.arguments[0])
    )

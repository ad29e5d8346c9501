"""One branch of a tableau: the lines derived so far, indexed for matching, with undo."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from natlog.logic.formulas import (
    ACTUAL,
    Atom,
    Box,
    Compare,
    Count,
    Either,
    Formula,
    Rule,
    in_time,
)


class Line:
    """A line of a derivation."""

    __slots__ = ("box", "evidence", "open", "rule", "serial", "terms", "uses")

    def __init__(
        self,
        serial: int,
        rule: str,
        box: Box,
        uses: tuple["Line", ...],
        terms: dict[str, str] | None,
        evidence: str,
    ) -> None:
        self.serial = serial
        self.rule = rule
        self.box = box
        self.uses = uses
        self.terms = terms
        self.evidence = evidence
        self.open = 0  # the suppositions it depends on, one bit each
        for line in uses:
            self.open |= line.open


class Words(Protocol):
    def entails(self, fact: Atom, pattern: Atom) -> bool:
        """Whether the fact's predicate entails the pattern's."""


Binding = dict[str, str]
Match = tuple[Binding, tuple[Atom, ...]]

# Sorts whose predicates are words, and so may entail one another.
LEXICAL = frozenset({"n", "v", "a", "r", "p", "is-n", "is-a"})


class Mark(NamedTuple):
    known: int
    filed: int
    rules: int
    splits: int
    constraints: int
    counts: int
    done: int
    fresh: int
    decided: int
    checked: int


class Branch:
    def __init__(self, words: Words) -> None:
        self.words = words
        self.known: dict[Formula, Line] = {}
        self.rules: list[Rule] = []
        self.splits: list[Either] = []
        self.constraints: list[Compare] = []
        self.counts: list[Count] = []
        self.done: dict[object, None] = {}  # work that must not be repeated on this branch
        self.fresh: list[Formula] = []  # every condition, in order of arrival
        self.decided = 0  # how many of `fresh` knowledge has seen
        self.checked = 0  # how many constraints are known to hold together
        self._index: dict[tuple[str, int, str], list[Atom]] = {}
        self._filed: list[list[Atom]] = []

    def mark(self) -> Mark:
        sized = (self.known, self._filed, self.rules, self.splits, self.constraints, self.counts)
        sizes = [*map(len, sized), len(self.done), len(self.fresh)]
        return Mark._make([*sizes, self.decided, self.checked])

    def undo(self, mark: Mark) -> None:
        for _ in range(len(self.known) - mark.known):
            self.known.popitem()
        for _ in range(len(self.done) - mark.done):
            self.done.popitem()
        for _ in range(len(self._filed) - mark.filed):
            self._filed.pop().pop()
        del self.rules[mark.rules :], self.splits[mark.splits :], self.counts[mark.counts :]
        del self.constraints[mark.constraints :], self.fresh[mark.fresh :]
        self.decided, self.checked = mark.decided, mark.checked

    def file(self, atom: Atom) -> None:
        keys = [(atom.sort, -1, "")]
        for place, term in enumerate(atom.arguments):
            keys += (atom.sort, place, term), ("", 0, term)
        for key in keys:
            shelf = self._index.setdefault(key, [])
            shelf.append(atom)
            self._filed.append(shelf)

    def about(self, sort: str, term: str, place: int = 0) -> list[Atom]:
        """The facts of a sort with the term in the given argument place."""
        return self._index.get((sort, place, term), [])

    def mentioning(self, term: str) -> list[Atom]:
        return self._index.get(("", 0, term), [])

    def of_sort(self, sort: str) -> list[Atom]:
        return self._index.get((sort, -1, ""), [])

    def individuals(self) -> list[str]:
        """The things talked about, as against events and worlds."""
        found = [atom.arguments[0] for sort in ("name", "n", "a") for atom in self.of_sort(sort)]
        found += [atom.arguments[1] for sort in ("role", "p") for atom in self.of_sort(sort)]
        return [term for term in dict.fromkeys(found) if not self.about("v", term)]

    def matches(self, box: Box) -> Iterator[Match]:
        """Each way to make the box's atoms true, with the facts that do it, in the box's order."""
        atoms = [c for c in box.conditions if type(c) is Atom]
        variables = frozenset(box.variables)
        for binding, used in self._search(list(enumerate(atoms)), variables, {}):
            facts = tuple([fact for _, fact in sorted(used)])
            if len(binding) == len(variables):
                yield binding, facts
            else:
                loose = [v for v in box.variables if v not in binding]
                yield from ((full, facts) for full in self._spread(binding, loose))

    def _spread(self, binding: Binding, loose: list[str]) -> Iterator[Binding]:
        if not loose:
            yield binding
            return
        for term in self.individuals():
            yield from self._spread({**binding, loose[0]: term}, loose[1:])

    def _search(
        self, pending: list[tuple[int, Atom]], variables: frozenset[str], binding: Binding
    ) -> Iterator[tuple[Binding, list[tuple[int, Atom]]]]:
        if not pending:
            yield binding, []
            return
        # The atom with the fewest candidates goes first.
        best: list[Atom] | None = None
        chosen = 0
        for position, (_, atom) in enumerate(pending):
            shelf = self._shelf(atom, variables, binding)
            if not shelf:
                return
            if best is None or len(shelf) < len(best):
                best, chosen = shelf, position
        assert best is not None
        number, pattern = pending[chosen]
        rest = pending[:chosen] + pending[chosen + 1 :]
        seen: list[Binding] = []
        for fact in best:
            if fact.predicate != pattern.predicate and not (
                pattern.sort in LEXICAL and self.words.entails(fact, pattern)
            ):
                continue
            for extended in _unify(pattern, fact, variables, binding):
                if extended not in seen:
                    seen.append(extended)
                    for full, used in self._search(rest, variables, extended):
                        yield full, [(number, fact), *used]

    def _shelf(self, atom: Atom, variables: frozenset[str], binding: Binding) -> list[Atom] | None:
        for place, term in enumerate(atom.arguments):
            if term not in variables:
                if atom.sort == "=":
                    return [*self.about("=", term, place), Atom("=", "=", (term, term))]
                return self._index.get((atom.sort, place, term))
        for place, term in enumerate(atom.arguments):
            if term in binding:
                if atom.sort == "=":
                    value = binding[term]
                    return [*self.about("=", value, place), Atom("=", "=", (value, value))]
                return self._index.get((atom.sort, place, binding[term]))
        return self._index.get((atom.sort, -1, ""))


def _unify(
    pattern: Atom, fact: Atom, variables: frozenset[str], binding: Binding
) -> tuple[Binding, ...]:
    """The binding, extended so that the fact satisfies the pattern; empty if it cannot."""
    if fact.among != pattern.among or not in_time(fact.tense, pattern.tense):
        return ()
    if len(fact.arguments) != len(pattern.arguments):
        return ()
    pairs = list(zip(pattern.arguments, fact.arguments, strict=True))
    if pattern.world != fact.world and not (pattern.tense == "then" and fact.world == ACTUAL):
        pairs.append((pattern.world, fact.world))
    extended = binding
    for wanted, found in pairs:
        if wanted in variables:
            value = extended.get(wanted)
            if value is None:
                extended = {**extended, wanted: found}
            elif value != found:
                return ()
        elif wanted != found:
            return ()
    return (extended,)

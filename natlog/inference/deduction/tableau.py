"""A hyper-tableau: apply rules forwards, split on disjunctions, stop at a contradiction.

An open branch ends the search at once, so most unknowns cost one branch. A closed branch that did
not use its case closes the whole split (backjumping).
"""

from collections.abc import Iterator
from itertools import islice
from typing import Protocol

from natlog.inference.deduction.branch import Binding, Branch, Line, Words
from natlog.inference.deduction.counting import bound_counts
from natlog.logic.arithmetic import conflict
from natlog.logic.formulas import (
    ABSURD,
    ACTUAL,
    FALSE,
    Atom,
    Box,
    Compare,
    Count,
    Either,
    Formula,
    Rule,
    empty_or_not,
    holding,
    instantiate,
    negate,
    outcome,
    same,
    substitute,
    substitute_box,
)

STEPS = 2000  # lines derived in one attempt
_CALCULATION = 4  # steps that one call on the constraint solver counts for
_GLANCE = 1 / 8  # and one look at a rule or a fact
_GENERATIONS = 4  # witnesses of witnesses: "every person has a mother" must stop somewhere
_SPLITS = 150  # cases open at once, well within Python's stack

Lemma = tuple[Box, tuple[Formula, ...], str]  # what follows, from which facts, and why


class Knowledge(Words, Protocol):
    def evidence(self, fact: Atom, pattern: Atom) -> str: ...

    def consequences(self, fact: Formula, branch: Branch) -> Iterator[Lemma]: ...


class _Exhausted(Exception):
    pass


class Tableau:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.branch = Branch(knowledge)
        self.bounded = False
        self.lemma_depth = 0
        self._serial = 0
        self._allowance: float = STEPS
        self._suppositions = 0
        self._generation: dict[str, int] = {}

    def line(
        self,
        rule: str,
        box: Box,
        uses: tuple[Line, ...] = (),
        terms: Binding | None = None,
        evidence: str = "",
    ) -> Line:
        self._serial += 1
        self._spend(0)
        return Line(self._serial, rule, box, uses, terms, evidence)

    def _spend(self, steps: float) -> None:
        """Work that derives no line counts towards the bound too."""
        self._allowance -= steps
        if self._serial > self._allowance:
            raise _Exhausted

    def give(self, rule: str, box: Box, evidence: str) -> Line:
        """Add a premise or a presupposition."""
        self._allowance = self._serial + STEPS
        line = self.line(rule, box, evidence=evidence)
        self.add(line)
        return line

    def settle(self) -> Line | None:
        """Derive what needs no cases from the lines given. Returns a contradiction, if any."""
        self._allowance = self._serial + STEPS
        try:
            return self._saturate()
        except _Exhausted:
            self.bounded = True
            return None

    def attempt(self, box: Box, truth: bool) -> Line | None:
        """`decide` within the bound on steps."""
        mark = self.branch.mark()
        self._allowance = self._serial + STEPS
        try:
            return self.decide(box, truth)
        except _Exhausted:
            self.bounded = True
            self.branch.undo(mark)
            self._suppositions = self.lemma_depth = 0
            return None

    def decide(self, box: Box, truth: bool) -> Line | None:
        """A line that asserts or denies the box, because the opposite is absurd."""
        supposed, absurd = self._suppose(negate(box) if truth else box)
        if absurd is None:
            return None
        rule, shown = ("reductio", box) if truth else ("refutation", negate(box))
        line = self.line(rule, shown, (supposed, absurd))
        line.open &= ~supposed.open
        return line

    def _suppose(self, box: Box) -> tuple[Line, Line | None]:
        mark = self.branch.mark()
        supposed = self.line("suppose", box)
        supposed.open = 1 << self._suppositions
        self._suppositions += 1
        self.add(supposed)
        absurd = self._close()
        self._suppositions -= 1
        self.branch.undo(mark)
        return supposed, absurd

    def add(self, line: Line, generation: int = 1) -> None:
        if line.box.variables:
            names = {v: f"{v.rstrip('0123456789')}.{self._serial}" for v in line.box.variables}
            if len(set(names.values())) < len(names):
                names = {v: f"{name}.{i}" for i, (v, name) in enumerate(names.items(), 1)}
            self._generation.update(dict.fromkeys(names.values(), generation))
            line = self.line("witness", instantiate(line.box, names), (line,), names)
        branch = self.branch
        for condition in line.box.conditions:
            if condition in branch.known:
                continue
            branch.known[condition] = line
            branch.fresh.append(condition)
            if type(condition) is Atom:
                branch.file(condition)
            elif isinstance(condition, Rule):
                branch.rules.append(condition)
            elif isinstance(condition, Either):
                branch.splits.append(condition)
            elif isinstance(condition, Compare):
                branch.constraints.append(condition)
                self._add_counts(condition)
            elif isinstance(condition, Box):
                self.add(self.line("part", condition, (line,)), generation)

    def _add_counts(self, constraint: Compare) -> None:
        for _, quantity in constraint.terms:
            if isinstance(quantity, Count) and quantity not in self.branch.counts:
                self.branch.counts.append(quantity)
                self.add(self.line("empty or not", holding(empty_or_not(quantity))))

    def _close(self) -> Line | None:
        """A contradiction on this branch, or None if it stays open."""
        while True:
            if absurd := self._saturate():
                return absurd
            split = self._next_split()
            if split is not None:
                return self._cases(split)
            if not bound_counts(self):
                return None

    def _next_split(self) -> Either | None:
        """The newest undecided disjunction: it is nearest to what is being refuted."""
        done = self.branch.done
        for split in reversed(self.branch.splits):
            if split not in done:
                done[split] = None
                if not any(map(self._satisfied, split.options)):
                    return split
        return None

    def _cases(self, split: Either) -> Line | None:
        if self._suppositions > _SPLITS:
            raise _Exhausted
        uses = [self.branch.known[split]]
        bit = 1 << self._suppositions
        for option in split.options:
            supposed, absurd = self._suppose(option)
            if absurd is None or not absurd.open & bit:
                return absurd
            uses += [supposed, absurd]
        line = self.line("cases", ABSURD, tuple(uses))
        line.open &= ~bit
        return line

    def _satisfied(self, box: Box) -> bool:
        """Whether the box plainly holds already, so that adding it would teach nothing."""
        known = self.branch.known
        if all(type(c) is Atom or c in known for c in box.conditions):
            return next(self.branch.matches(box), None) is not None
        return False

    def _saturate(self) -> Line | None:
        branch = self.branch
        while True:
            size = len(branch.known)
            while branch.decided < len(branch.fresh) and FALSE not in branch.known:
                branch.decided += 1
                self._learn(branch.fresh[branch.decided - 1])
            for rule in reversed(branch.rules):
                if FALSE in branch.known:
                    break
                matches = list(islice(branch.matches(rule.antecedent), STEPS))
                self._spend(_GLANCE * (1 + len(matches)))
                for binding, facts in matches:
                    self._apply(rule, binding, facts)
            if branch.decided == len(branch.fresh):  # two names are found absurd before copying
                self._identify()
            if FALSE in branch.known:
                return branch.known[FALSE]
            if len(branch.known) == size:
                return self._calculate()

    def _learn(self, fact: Formula) -> None:
        known = self.branch.known
        for box, facts, why in list(self.knowledge.consequences(fact, self.branch)):
            if box.variables and self._satisfied(box):
                continue
            generation = 1 + max(
                (self._age(f.arguments) for f in facts if isinstance(f, Atom)), default=0
            )
            if generation <= _GENERATIONS:
                uses = tuple(dict.fromkeys(known[f] for f in facts))
                self.add(self.line("knowledge", box, uses, evidence=why), generation)

    def _age(self, terms: tuple[str, ...]) -> int:
        return max((self._generation.get(term, 0) for term in terms), default=0)

    def _apply(self, rule: Rule, binding: Binding, facts: tuple[Atom, ...]) -> None:
        branch = self.branch
        terms = tuple([binding[v] for v in rule.antecedent.variables])
        key = (id(rule), terms)
        if key in branch.done or FALSE in branch.known:
            return
        branch.done[key] = None
        result = substitute_box(outcome(rule), binding)
        age = self._age(terms)
        if age >= _GENERATIONS and result != ABSURD:
            self.bounded = True
            return
        if result.variables and self._satisfied(result):
            return
        uses = [branch.known[rule]]
        patterns = [c for c in rule.antecedent.conditions if type(c) is Atom]
        for pattern, fact in zip(patterns, facts, strict=True):
            line = branch.known.get(fact)
            if line is None:  # a thing is itself
                continue
            if fact.predicate != pattern.predicate:
                wider = holding(fact._replace(predicate=pattern.predicate))
                why = self.knowledge.evidence(fact, pattern)
                line = self.line("knowledge", wider, (line,), evidence=why)
            if line not in uses:
                uses.append(line)
        self.add(self.line("apply", result, tuple(uses), binding), age + 1)

    def _identify(self) -> None:
        """What holds of a thing holds of it under any other term (Leibniz's law)."""
        branch = self.branch
        for equation in list(branch.of_sort("=")):
            if FALSE in branch.known:
                return
            for old, new in (equation.arguments, equation.arguments[::-1]):
                cited = (branch.known[equation],)
                if old != new and same(new, old) not in branch.known:
                    self.add(self.line("identity", holding(same(new, old)), cited, {old: new}))
                facts: list[Atom | Compare] = [*branch.mentioning(old), *branch.constraints]
                self._spend(_GLANCE * len(facts))
                for fact in facts:
                    if (fact, old, new) in branch.done or self._is_opaque(fact):
                        continue
                    branch.done[fact, old, new] = None
                    copy = substitute(fact, {old: new})
                    if copy not in branch.known and copy != same(new, new):
                        uses = (*cited, branch.known[fact])
                        self.add(self.line("identity", holding(copy), uses, {old: new}))

    def _is_opaque(self, fact: Atom | Compare) -> bool:
        """Who believes a thing of Twain need not believe it of Clemens."""
        if isinstance(fact, Compare):
            return False
        events = self.branch.about("v", fact.arguments[0])
        world = events[0].world if events else fact.world
        return (
            fact.sort == "name" or world != ACTUAL and bool(self.branch.about("content", world, 1))
        )

    def _calculate(self) -> Line | None:
        branch = self.branch
        if branch.checked < len(branch.constraints):
            self._spend(_CALCULATION * (1 + len(branch.constraints) // 10))
            if core := conflict(branch.constraints):
                lines = (branch.known[branch.constraints[index]] for index in core)
                return self.line("arithmetic", ABSURD, tuple(dict.fromkeys(lines)))
            branch.checked = len(branch.constraints)
        return None

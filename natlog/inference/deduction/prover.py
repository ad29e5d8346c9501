"""Read the premises, then try the hypothesis and its negation."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from natlog.inference.deduction.branch import Line
from natlog.inference.deduction.knowledge import Knowledge
from natlog.inference.deduction.tableau import Tableau
from natlog.inference.deduction.writing import ancestors, write
from natlog.lexical import Lexicon
from natlog.logic.formulas import ABSURD, TRUE, Atom, Box, Rule, conjoin, parts, same
from natlog.proof import Answer, DeductionStep
from natlog.semantics.reader import Reading, read_hypothesis, read_premise
from natlog.semantics.setting import Discourse
from natlog.semantics.survey import Survey
from natlog.semantics.words import words
from natlog.syntax.realise import realise
from natlog.syntax.tree import Feature, Phrase


class Deduction(NamedTuple):
    answer: Answer
    steps: tuple[DeductionStep, ...] = ()
    assumptions: tuple[str, ...] = ()
    used: tuple[int, ...] = ()  # the premises that the proof cites
    inconsistent: bool = False
    bounded: bool = False


def deduce(
    premises: Sequence[Phrase],
    hypothesis: Phrase,
    lexicon: Lexicon,
    same_scene: bool = False,
    genders: Mapping[str, str] | None = None,
) -> Deduction:
    prover = _Prover(premises, hypothesis, lexicon, same_scene, genders or {}, defaults=True)
    found = prover.run()
    if found.inconsistent and prover.text.generic:
        # "Birds fly" and a bird that does not: the bird is an exception, not a contradiction.
        return _Prover(premises, hypothesis, lexicon, same_scene, genders or {}, False).run()
    if found.inconsistent and _is_only_apparent(found, premises):
        doubted = [
            tree._replace(features=tree.features | {Feature.DOUBTFUL})
            if number in found.used
            else tree
            for number, tree in enumerate(premises)
        ]
        if doubted != list(premises):
            return deduce(doubted, hypothesis, lexicon, same_scene, genders)
    return found


def _is_only_apparent(conflict: Deduction, premises: Sequence[Phrase]) -> bool:
    """Whether the premises in conflict were more likely misread than miswritten, and
    are best left out.
    """
    if len(conflict.used) < 2:
        return any(step.rule in ("knowledge", "arithmetic") for step in conflict.steps)
    if any(step.rule == "arithmetic" for step in conflict.steps):
        # Times of day and dates with no year were taken to share a day or a year.
        return any(
            f"'the {period}'" in repr(step.formula)
            for step in conflict.steps
            for period in ("day", "year")
        )
    # In a story things change: "The door was not open. Ana opened it. The door was open."
    story = premises[conflict.used[0] : conflict.used[-1] + 1]
    if not all(Feature.PAST in tree.features for tree in story):
        return False
    passes = any(child.lemma in words("sequence") for tree in story for child in tree.children)
    states = all(premises[number].lemma == "be" for number in conflict.used)
    return passes or states and any(tree.lemma != "be" for tree in story)


class _Prover:
    def __init__(
        self,
        premises: Sequence[Phrase],
        hypothesis: Phrase,
        lexicon: Lexicon,
        same_scene: bool,
        genders: Mapping[str, str],
        defaults: bool,
    ) -> None:
        self.premises, self.hypothesis = premises, hypothesis
        self.text = Discourse(lexicon, Survey(premises, hypothesis, lexicon.grammar), same_scene)
        self.text.genders.update(genders)
        self.knowledge = Knowledge(self.text)
        self.knowledge.defaults = defaults
        self.tableau = Tableau(self.knowledge)
        self.readings = [read_premise(tree, self.text) for tree in premises]
        self._condition: Line | None = None
        self.origin: dict[Line, int] = {}  # the premise that a given line comes from

    def run(self) -> Deduction:
        tableau = self.tableau
        for number, reading in enumerate(self.readings):
            self.origin.update(dict.fromkeys(self._presuppose(reading), number))
            self.origin[tableau.give("premise", reading.box, "")] = number
        if absurd := tableau.settle():
            return self._inconsistent(absurd)
        base = tableau.branch.mark()
        reading = read_hypothesis(self.hypothesis, self.text, self._find)
        answer, proof = self._decide(reading)
        if proof is None and self.text.same_scene:
            tableau.branch.undo(base)
            scene = read_hypothesis(self.hypothesis, self.text, self._find, corefer=True)
            if len(scene.assumptions) > len(reading.assumptions):
                reading = scene
                answer, proof = self._decide(scene, (False,))
        if proof is None:
            return Deduction(Answer.UNKNOWN, bounded=tableau.bounded)
        tableau.branch.undo(base)
        self.knowledge.supposing = False
        if (len(self.premises) > 1 or not _uses_supposition(proof)) and (
            denial := tableau.attempt(TRUE, False)
        ):
            return self._inconsistent(denial)
        if not self._is_honest(answer, proof, reading):
            return Deduction(Answer.UNKNOWN)
        return self._written(answer, proof, reading)

    def _presuppose(self, reading: Reading) -> list[Line]:
        return [self.tableau.give("presupposition", box, why) for box, why in reading.presupposed]

    def _find(self, variable: str, description: Box) -> list[str]:
        atoms = tuple(c for c in description.conditions if isinstance(c, Atom))
        if not any(variable in atom.arguments for atom in atoms):
            return []
        own = [v for v in description.variables if any(v in a.arguments for a in atoms)]
        matches = self.tableau.branch.matches(Box((variable, *own), atoms))
        found: list[str] = []
        for term in dict.fromkeys(binding[variable] for binding, _ in matches):
            if not any(same(term, other) in self.tableau.branch.known for other in found):
                found.append(term)
        return found

    def _decide(
        self, reading: Reading, truths: tuple[bool, ...] = (True, False)
    ) -> tuple[Answer, Line | None]:
        self._presuppose(reading)
        self.knowledge.supposing = True
        for truth in truths:
            if not truth and reading.conditions and self._has_conditional():
                # To contradict "if A, B" is to show that B fails when A holds.
                met = reading.conditions[0]
                self._condition = self.tableau.give(
                    "presupposition", met, "the condition can be met"
                )
            if proof := self.tableau.attempt(reading.box, truth):
                if truth and not _uses_supposition(proof):
                    continue  # what the hypothesis takes for granted is false
                return Answer.YES if truth else Answer.NO, proof
        return Answer.UNKNOWN, None

    def _has_conditional(self) -> bool:
        return any(reading.conditions for reading in self.readings)

    def _is_honest(self, answer: Answer, proof: Line, reading: Reading) -> bool:
        """Rule out proofs that are valid in logic but that no reader would accept."""
        lines = ancestors(proof)
        if not any(line in self.origin for line in lines):
            # A truth of logic follows from anything; a presupposition, or a fact about
            # other things, does not.
            said = {phrase.lemma for tree in self.premises for phrase in tree.walk()}
            known = [
                c
                for line in lines
                if line.rule == "knowledge"
                for used in (line, *line.uses)
                for c in used.box.conditions
            ]
            mentioned = all(
                c.predicate in said for c in known if isinstance(c, Atom) and c.sort == "n"
            )
            return (
                answer is Answer.YES
                and mentioned
                and all(line.rule != "presupposition" for line in lines)
            )
        if not _uses_supposition(proof):
            # "The dog barked" fails when there is no dog; "the dog did not bark" is neither
            # here nor there.
            plain = all(type(part) in (Atom, Box) for part in parts(reading.box))
            return plain and not reading.conditions
        if answer is Answer.NO:
            return self._condition not in lines or self._meets_a_condition(reading)
        stated = frozenset().union(*(premise.numerals for premise in self.readings))
        understated = any(n not in stated and any(m > n for m in stated) for n in reading.numerals)
        calculated = any(
            line.rule == "counting" and len(line.box.conditions[0][0]) > 2 for line in lines
        )
        if understated and not (self.text.survey.compared_counts or calculated):
            return False  # 412 adults are at least 400, but a summary that says 400 is wrong
        return not any(self._is_idle(condition, reading) for condition in reading.conditions)

    def _meets_a_condition(self, reading: Reading) -> bool:
        """Whether the hypothesis's condition is one that a premise states too."""
        if self._is_impossible(reading.conditions[0]):
            return False
        stated = [c for premise in self.readings for c in premise.conditions]
        mark = self.tableau.branch.mark()
        undecided = [c for c in stated if not self.tableau.attempt(c, True)]
        self._presuppose(reading)
        self.tableau.give("presupposition", reading.conditions[0], "")
        met = any(self.tableau.attempt(condition, True) for condition in undecided)
        self.tableau.branch.undo(mark)
        return met

    def _is_impossible(self, condition: Box) -> bool:
        return self.tableau.attempt(condition, False) is not None

    def _is_idle(self, condition: Box, reading: Reading) -> bool:
        """A material conditional follows from its consequent or a false antecedent.

        "If" does not.
        """
        rules = [
            c for c in reading.box.conditions if isinstance(c, Rule) and c.antecedent == condition
        ]
        mark = self.tableau.branch.mark()
        self._presuppose(reading)
        idle = self._is_impossible(condition) or any(
            not condition.variables
            or set(condition.variables).isdisjoint(_mentioned(rule.consequent))
            for rule in rules
            if rule.consequent != ABSURD and self.tableau.attempt(rule.consequent, True)
        )
        self.tableau.branch.undo(mark)
        return idle

    def _inconsistent(self, absurd: Line) -> Deduction:
        return self._written(Answer.UNKNOWN, absurd, None)._replace(inconsistent=True)

    def _written(self, answer: Answer, proof: Line, reading: Reading | None) -> Deduction:
        lines = ancestors(proof)
        used = sorted({self.origin[line] for line in lines if line in self.origin})
        sentences = {
            line: realise(self.premises[self.origin[line]])
            for line in lines
            if line.rule == "premise"
        }
        claim = realise(self.hypothesis) if reading else ""
        steps = write(lines, sentences, claim, self.text.labels)
        assumptions = [a for number in used for a in self.readings[number].assumptions]
        assumptions += reading.assumptions if reading else ()
        for line in lines:
            if line.rule == "presupposition" and not _is_trivial(line) or line.rule == "members":
                assumptions.append(line.evidence)
            elif line.evidence in self.knowledge.assumptions:
                assumptions += self.knowledge.assumptions[line.evidence].split("; ")
        return Deduction(answer, steps, tuple(dict.fromkeys(assumptions)), tuple(used))


def _mentioned(box: Box) -> set[str]:
    return {
        term for part in parts(conjoin(box)) if isinstance(part, Atom) for term in part.arguments
    }


def _is_trivial(line: Line) -> bool:
    return all(isinstance(c, Atom) and c.sort == "name" for c in line.box.conditions)


def _uses_supposition(proof: Line) -> bool:
    supposed, absurd = proof.uses
    return bool(absurd.open & supposed.open)

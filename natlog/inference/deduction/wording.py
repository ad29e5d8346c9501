"""A formula in something close to English, for the lines of a proof."""

import re
from collections.abc import Mapping
from fractions import Fraction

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
    Measure,
    Number,
    Rule,
)
from natlog.quantities.units import readings
from natlog.semantics.times import DURATION, moment_text
from natlog.syntax.realise import inflect

_WORLDS = {
    "deontic": "permitted",
    "ability": "within reach",
    "epistemic": "possible for all we know",
}
_ROLES = {"subj": "subject", "obj": "object", "iobj": "recipient"}
_SILENT = {"complete", "possible", "intransitive", "among", "part", "several"}
_COPULA = {
    "past": "was",
    "past ongoing": "was",
    "former": "was",
    "future": "will be",
    "future ongoing": "will be",
}


class Wording:
    def __init__(self, labels: Mapping[str, str]) -> None:
        self._labels = dict(labels)
        self._taken: dict[str, int] = {}

    def term(self, term: str) -> str:
        """A name or description where there is one, else the noun with a number: owl1."""
        if term not in self._labels:
            stem = term.rstrip("0123456789.") or "x"
            stem = "x" if stem == "it" else stem
            self._taken[stem] = self._taken.get(stem, 0) + 1
            self._labels[term] = f"{stem}{self._taken[stem]}"
        return self._labels[term]

    def sentence(self, box: Box) -> str:
        text = self.box(box)
        symbolic = re.match(r"[\w ]+\(|\w+\d", text)
        return f"{text}." if symbolic else f"{text[:1].upper()}{text[1:]}."

    def box(self, box: Box, quantifier: str = "for some") -> str:
        atoms = [c for c in box.conditions if isinstance(c, Atom)]
        events = {a.arguments[0]: a for a in atoms if a.sort == "v"}
        clauses = []
        for condition in box.conditions:
            if not isinstance(condition, Atom):
                clauses.append(self.formula(condition))
            elif condition.sort == "v":
                clauses.append(
                    self._event(
                        condition, [a for a in atoms if a.arguments[:1] == condition.arguments]
                    )
                )
            elif (
                condition.sort != "unit"
                and (condition.predicate not in _SILENT or condition.sort in ("n", "a"))
                and not (condition.arguments and condition.arguments[0] in events)
            ):
                clauses.append(self._atom(condition))
        text = " and ".join(dict.fromkeys(clauses)) or "this holds"
        shown = [self.term(v) for v in box.variables if v not in events]
        return f"{quantifier} {', '.join(shown)}, {text}" if shown else text

    def formula(self, formula: Formula) -> str:
        if isinstance(formula, Rule):
            antecedent, consequent = formula
            if consequent == ABSURD:
                return f"it is false that [{self.box(antecedent)}]"
            text = self.box(antecedent, "for any")
            return f"[if {text}, then {self.box(consequent)}]"
        if formula == FALSE:
            return "contradiction"
        if isinstance(formula, Either):
            return "either " + " or ".join(f"[{self.box(option)}]" for option in formula.options)
        if isinstance(formula, Compare):
            return self._constraint(formula)
        return self._atom(formula) if isinstance(formula, Atom) else self.box(formula)

    def _where(self, atom: Atom) -> str:
        return "" if atom.world == ACTUAL else f" (in {self.term(atom.world)})"

    def _event(self, head: Atom, atoms: list[Atom]) -> str:
        roles = {a.predicate: self.term(a.arguments[1]) for a in atoms if a.sort == "role"}
        verb, _, particle = head.predicate.partition(" ")
        copula = _COPULA.get(head.tense, "is")
        if "subj" not in roles and "obj" in roles:
            parts = [roles.pop("obj"), copula, inflect(verb, "VBN")]
        elif "ongoing" in head.tense:
            parts = [roles.get("subj", ""), copula, inflect(verb, "VBG")]
        else:
            form = (
                f"will {verb}"
                if head.tense == "future"
                else inflect(verb, "VBD" if head.tense == "past" else "VBZ")
            )
            parts = [roles.get("subj", "something"), form]
        parts += [particle, roles.get("iobj", ""), roles.get("obj", "")]
        for atom in atoms:
            if atom.sort == "p":
                parts.append(f"{atom.predicate} {self.term(atom.arguments[1])}")
            elif (
                atom.sort in ("r", "is-a", "time")
                or atom.sort == "mark"
                and atom.predicate not in _SILENT
            ):
                parts.append(atom.predicate)
            elif atom.sort == "opaque":
                parts.append(f"“{self._opaque(atom)}”")
        return " ".join(filter(None, parts)) + self._where(head)

    def _opaque(self, atom: Atom) -> str:
        terms = [self.term(term) for term in atom.arguments]
        text = atom.predicate
        for term in terms[len(terms) - text.count(":_") :]:
            text = text.replace(":_", f":{term}", 1)
        return plain(text)

    def _atom(self, atom: Atom) -> str:
        terms = [self.term(term) for term in atom.arguments]
        copula, word = _COPULA.get(atom.tense, "is"), atom.predicate
        if atom.sort == "=":
            return " is ".join(terms)
        if atom.sort == "world":
            return f"{terms[0]} is {_WORLDS.get(word, word)}"
        if atom.sort == "content":
            return (
                f"{terms[1]} is the object in {terms[0]}"
                if word == "object"
                else f"{terms[1]} fits what is said, thought or meant"
            )
        if atom.sort == "role":
            return f"{terms[1]} is the {_ROLES.get(word, word)} of {terms[0]}"
        if atom.sort == "opaque":
            return f"“{self._opaque(atom)}” holds" + (
                f" of {terms[0]}" if len(terms) > word.count(":_") else ""
            )
        if atom.sort == "v":
            return f"{terms[0]} is a case of “{word}”"
        if terms[0].startswith("the ") and terms[0][4:] == word:
            return f"there is such a thing as {terms[0]}"
        if atom.sort in ("n", "name"):
            word = (
                "a name’s bearer"
                if atom.sort == "name"
                else f"{'an' if word[0] in 'aeiou' else 'a'} {word}"
            )
        elif atom.sort == "normal":
            word = f"a normal case of “{plain(word)}”"
        among = f" for a {atom.among}" if atom.among else ""
        return " ".join([terms[0], copula, word, *terms[1:]]) + among + self._where(atom)

    def _constraint(self, constraint: Compare) -> str:
        terms, sign, constant = constraint
        if terms[0][0] < 0:
            terms, sign, constant = (
                tuple((-k, q) for k, q in terms),
                sign.replace(">", "<"),
                -constant,
            )
        left = [self._weighted(k, q) for k, q in terms if k > 0]
        right = [self._weighted(k, q) for k, q in terms if k < 0]
        value = moment_text(constraint) or _amount(constant, terms[0][1])
        text = " + ".join(right)
        if constant or not right:
            text = (
                f"{text} {'-' if constant < 0 else '+'} {value}"
                if right
                else "-" * (constant < 0) + value
            )
        return f"{' + '.join(left)} {sign.replace('>=', '≥').replace('<=', '≤')} {text}"

    def _weighted(self, weight: Number, quantity: Measure | Count) -> str:
        return ("" if weight in (1, -1) else f"{_number(weight)} × ") + self._quantity(quantity)

    def _quantity(self, quantity: Measure | Count) -> str:
        if isinstance(quantity, Count):
            return (
                f"the number of {self.term(quantity.variable)} such that [{self.box(quantity.box)}]"
            )
        about = ", ".join(self.term(term) for term in quantity.arguments)
        return f"{plain(quantity.name)}({about})" if about else plain(quantity.name)


def plain(signature: str) -> str:
    """A signature's words without its labels."""
    return " ".join(re.sub(r"\w+:(?!\d)|/[a-z,]+|[()]", " ", signature).split())


def _number(number: Fraction | int) -> str:
    """A number without its sign."""
    return str(abs(int(number))) if number.denominator == 1 else f"{abs(float(number)):.10g}"


def _amount(number: Number, quantity: Measure | Count) -> str:
    """A time in the largest unit that fits it."""
    if isinstance(quantity, Measure) and quantity.name.removeprefix(DURATION) == "time":
        for name in ("day", "hour", "minute", "second"):
            size = readings(name)[0].factor
            if number % size == 0 or name == "second":
                return f"{_number(number / size)} {name}{'' if abs(number) == size else 's'}"
    return _number(number)

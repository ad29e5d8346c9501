"""Search for a finite model: first among many random ones at once, then exhaustively with z3."""

import random
from functools import cache

import z3

from .fragment import complement, every, meet, some
from .vocabulary import COMPLEMENTS, DISJOINT, HYPERNYMS, NAMES

ENTITIES = 9  # every quantifier is restricted by a noun, so smaller models are among these
EFFORT = 1_000_000  # in z3's steps. Counting arguments can take it minutes
SAMPLES = 8192


class Structure:
    """Sets and relations built from free truth values, so that they obey the vocabulary."""

    def __init__(self, free, size=ENTITIES):
        self.free, self.entities = free, range(size)
        self.sets, self.relations, self.nominals, self.order = {}, {}, {}, None

    def set(self, word):
        if word not in self.sets:
            members = [self.free(word, x) for x in self.entities]
            if word in COMPLEMENTS:
                members = complement(self.set(COMPLEMENTS[word]))
            if word in HYPERNYMS:
                members = meet(members, self.set(HYPERNYMS[word]))
            for rival in DISJOINT[: DISJOINT.index(word)] if word in DISJOINT else ():
                members = meet(members, complement(self.set(rival)))
            self.sets[word] = members
        return self.sets[word]

    def relation(self, verb):
        if verb not in self.relations:
            rows = [[self.free(verb, x, y) for y in self.entities] for x in self.entities]
            if verb in HYPERNYMS:
                rows = list(map(meet, rows, self.relation(HYPERNYMS[verb])))
            self.relations[verb] = rows
        return self.relations[verb]

    def taller(self):
        """Heights are binary numbers, with digits enough for all to differ."""
        if self.order is None:
            digits = range(ENTITIES.bit_length())
            heights = [[self.free("height", x, digit) for digit in digits] for x in self.entities]
            self.order = [[_greater(one, other) for other in heights] for one in heights]
        return self.order

    def remembered(self, nominal):
        if nominal not in self.nominals:
            self.nominals[nominal] = nominal.members(self)
        return self.nominals[nominal]


def _greater(one, other):
    greater = one[0] & ~other[0]
    for a, b in zip(one[1:], other[1:], strict=True):
        greater = (a & ~b) | ((a | ~b) & greater)
    return greater


@cache
def _random_bits(word, *place):
    """Bit i is the value in model i. In each model a word is sparse, dense or in between."""
    style, draw = random.Random(word), random.Random(f"{word}{place}")
    skewed, dense = style.getrandbits(SAMPLES), style.getrandbits(SAMPLES)
    a, b, c = (draw.getrandbits(SAMPLES) for _ in range(3))
    return (~skewed & a) | (skewed & dense & (a | b | c)) | (skewed & a & b & c)


def sampled(conditions):
    """Whether one of the random models meets the conditions, a function of a structure."""
    return every(conditions(Structure(_random_bits))) & ((1 << SAMPLES) - 1) != 0


class Gate:
    """A Boolean formula as SMT-LIB text, which z3 reads far faster than calls through its API."""

    def __init__(self, name, circuit):
        self.name, self.circuit = name, circuit

    def _gate(self, formula):
        return Gate(self.circuit.setdefault(formula, f"g{len(self.circuit)}"), self.circuit)

    def __and__(self, other):
        return self._gate(f"(and {self.name} {other.name})")

    def __or__(self, other):
        return self._gate(f"(or {self.name} {other.name})")

    def __invert__(self):
        return Gate(f"(not {self.name})", self.circuit)


def solve(conditions, size=ENTITIES):
    """A description of a model that meets the conditions, or None if there is none of this size.

    A search that takes too long starts again among smaller models.
    """
    circuit, variables = {}, {}

    def free(*key):
        return Gate(variables.setdefault(key, f"v{len(variables)}"), circuit)

    goal = every(conditions(Structure(free, size)))
    solver = z3.SolverFor("QF_FD")
    solver.set(rlimit=EFFORT)
    solver.from_string(
        "".join(f"(declare-const {name} Bool)" for name in variables.values())
        + "(assert "
        + "".join(f"(let (({name} {formula}))" for formula, name in circuit.items())
        + goal.name
        + ")" * (len(circuit) + 1)
    )
    if (outcome := solver.check()) != z3.sat:
        return None if outcome == z3.unsat else solve(conditions, size - 2)
    model = solver.model()
    true = {constant.name() for constant in model if z3.is_true(model[constant])}
    # -1 and 0 are the vectors for "true in every model" and "true in none".
    found = Structure(lambda *key: -(variables[key] in true), size)
    assert every(conditions(found)), "the interpreter rejects the solver's model"
    return _described(found)


def satisfiable(conditions):
    return sampled(conditions) or solve(conditions) is not None


def _described(model):
    names = [*NAMES, *(f"e{x}" for x in model.entities[len(NAMES) :])]
    extensions = {
        word: [name for name, member in zip(names, members, strict=True) if member]
        for word, members in model.sets.items()
    }
    for word, rows in {
        **model.relations,
        **({"taller": model.order} if model.order else {}),
    }.items():
        extensions[word] = [
            f"{names[x]}>{names[y]}" for x, row in enumerate(rows) for y in model.entities if row[y]
        ]
    return "; ".join(f"{word} = {{{', '.join(members)}}}" for word, members in extensions.items())


def inhabited(nominals, model):
    return [some(model.remembered(nominal)) for nominal in nominals]

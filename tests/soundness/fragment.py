"""A fragment of English. Each construction says how it is written and what it means.

Scope follows surface order, a bare numeral means "at least", "if" is material, and plurals are
distributive. A set is a list with one truth value for each entity. Meanings use only &, | and ~,
so one interpreter serves for vectors of random models and for the solver's formulas.
"""

from dataclasses import dataclass

from .vocabulary import INTRANSITIVES, NAMES, TRANSITIVES

construction = dataclass(frozen=True)
NUMBERS = {1: "one", 2: "two", 3: "three"}


def some(values):
    first, *rest = values
    for value in rest:
        first = first | value
    return first


def every(values):
    return ~some(~value for value in values)


def meet(one, other):
    return [a & b for a, b in zip(one, other, strict=True)]


def complement(members):
    return [~member for member in members]


def tally(members, limit):
    """Item k says that there are more than k members."""
    counts = [members[0] & ~members[0]] * limit
    for member in members:
        counts = [counts[k] | (counts[k - 1] & member if k else member) for k in range(limit)]
    return counts


def outnumbers(one, other):
    limit = len(one) // 2 + 1  # the two sets are disjoint
    return some(meet(tally(one, limit), complement(tally(other, limit))))


def connect(conjunction, a, b):
    return {"and": lambda: a & b, "or": lambda: a | b, "nor": lambda: ~(a | b)}[conjunction]()


def indefinite(text):
    return f"{'an' if text[0] in 'aeiouI' else 'a'} {text}"


def be(plural, past, negated=False):
    return (("is", "are"), ("was", "were"))[past][plural] + " not" * negated


def conjugate(verb, plural, past, negated=False):
    singular, preterite = (INTRANSITIVES | TRANSITIVES)[verb]
    if negated:
        return f"{'did' if past else 'do' if plural else 'does'} not {verb}"
    return preterite if past else verb if plural else singular


@construction
class Nominal:
    noun: str
    adjective: str | None = None
    relative: object = None

    def english(self, plural, past):
        words = [self.adjective, self.noun + "s" * plural]
        if self.relative:
            words += ["that", self.relative.english(plural, past)]
        return " ".join(filter(None, words))

    def members(self, model):
        members = model.set(self.noun)
        if self.adjective:
            members = meet(members, model.set(self.adjective))
        return meet(members, self.relative.members(model)) if self.relative else members


# Noun phrases: `holds` takes the set that is their scope.


@construction
class Name:
    name: str
    only: bool = False
    plural = False

    def english(self, past):
        return "only " * self.only + self.name

    def holds(self, scope, model):
        bearer = NAMES.index(self.name)
        if self.only:
            return scope[bearer] & ~some(scope[:bearer] + scope[bearer + 1 :])
        return scope[bearer]


@construction
class Names:
    conjunction: str
    first: Name
    second: Name

    @property
    def plural(self):
        return self.conjunction == "and"

    def english(self, past):
        opening = "neither " * (self.conjunction == "nor")
        return f"{opening}{self.first.name} {self.conjunction} {self.second.name}"

    def holds(self, scope, model):
        return connect(
            self.conjunction, *(n.holds(scope, model) for n in (self.first, self.second))
        )


@construction
class Quantified:
    determiner: str  # "" for a bare numeral
    nominal: Nominal
    number: int = 0

    @property
    def plural(self):
        return self.number > 1 or self.determiner in ("all", "not all", "most", "only")

    def english(self, past):
        nominal = self.nominal.english(self.plural, past)
        if self.determiner == "a":
            return indefinite(nominal)
        return " ".join(filter(None, (self.determiner, NUMBERS.get(self.number), nominal)))

    def holds(self, scope, model):
        restrictor = model.remembered(self.nominal)
        inside = meet(restrictor, scope)
        match self.determiner:
            case "a" | "some" | "any":
                return some(inside)
            case "no":
                return ~some(inside)
            case "every" | "each" | "all":
                return ~some(meet(restrictor, complement(scope)))
            case "not every" | "not all":
                return some(meet(restrictor, complement(scope)))
            case "most":
                return outnumbers(inside, meet(restrictor, complement(scope)))
            case "only":
                return ~some(meet(complement(restrictor), scope))
        *_, reached, passed = tally(inside, self.number + 1)
        return {
            "": reached,
            "at least": reached,
            "more than": passed,
            "at most": ~passed,
            "fewer than": ~reached,
            "exactly": reached & ~passed,
        }[self.determiner]


# Verb phrases: `members` is the set of those they are true of.


@construction
class Intransitive:
    verb: str

    def english(self, plural, past, negated=False):
        return conjugate(self.verb, plural, past, negated)

    def members(self, model):
        return model.set(self.verb)


@construction
class Transitive:
    verb: str
    argument: object
    passive: bool = False

    def english(self, plural, past, negated=False):
        if self.passive:
            verb = f"{be(plural, past, negated)} {TRANSITIVES[self.verb][1]} by"
        else:
            verb = conjugate(self.verb, plural, past, negated)
        return f"{verb} {self.argument.english(past)}"

    def members(self, model):
        rows = model.relation(self.verb)
        rows = zip(*rows, strict=True) if self.passive else rows
        return [self.argument.holds(list(row), model) for row in rows]


@construction
class Gapped:
    """The relative clause of "a dog that Clara followed"."""

    verb: str
    subject: Name

    def english(self, plural, past):
        return f"{self.subject.english(past)} {conjugate(self.verb, False, past)}"

    def members(self, model):
        return Transitive(self.verb, self.subject, passive=True).members(model)


@construction
class IsAdjective:
    adjective: str

    def english(self, plural, past, negated=False):
        return f"{be(plural, past, negated)} {self.adjective}"

    def members(self, model):
        return model.set(self.adjective)


@construction
class IsNominal:
    nominal: Nominal

    def english(self, plural, past, negated=False):
        nominal = self.nominal.english(plural, past)
        return f"{be(plural, past, negated)} {nominal if plural else indefinite(nominal)}"

    def members(self, model):
        return model.remembered(self.nominal)


@construction
class Compared:
    comparison: str  # taller than, shorter than, at least as tall as
    argument: object

    def english(self, plural, past, negated=False):
        return f"{be(plural, past, negated)} {self.comparison} {self.argument.english(past)}"

    def members(self, model):
        rows = model.taller()
        if self.comparison != "taller than":
            rows = [list(column) for column in zip(*rows, strict=True)]
        if self.comparison == "at least as tall as":
            rows = [complement(row) for row in rows]
        return [self.argument.holds(row, model) for row in rows]


@construction
class Not:
    predicate: object

    def english(self, plural, past):
        return self.predicate.english(plural, past, negated=True)

    def members(self, model):
        return complement(self.predicate.members(model))


@construction
class Coordinated:
    conjunction: str
    first: object
    second: object

    def english(self, plural, past):
        first, second = (part.english(plural, past) for part in (self.first, self.second))
        return f"{'neither ' * (self.conjunction == 'nor')}{first} {self.conjunction} {second}"

    def members(self, model):
        pairs = zip(self.first.members(model), self.second.members(model), strict=True)
        return [connect(self.conjunction, a, b) for a, b in pairs]


# Sentences.


@construction
class Clause:
    subject: object
    predicate: object

    def english(self, past):
        return f"{self.subject.english(past)} {self.predicate.english(self.subject.plural, past)}"

    def true(self, model):
        return self.subject.holds(self.predicate.members(model), model)


@construction
class There:
    subject: Quantified

    def english(self, past):
        return f"there {be(self.subject.plural, past)} {self.subject.english(past)}"

    def true(self, model):
        return self.subject.holds(model.remembered(self.subject.nominal), model)


@construction
class Denied:
    clause: Clause

    def english(self, past):
        return f"it is not true that {self.clause.english(past)}"

    def true(self, model):
        return ~self.clause.true(model)


@construction
class Joined:
    connective: str  # and, or, if, only if, unless
    first: Clause
    second: Clause

    def english(self, past):
        first, second = self.first.english(past), self.second.english(past)
        if self.connective == "if":
            return f"if {first}, then {second}"
        return f"{first}{',' * (self.connective in ('and', 'or'))} {self.connective} {second}"

    def true(self, model):
        first, second = self.first.true(model), self.second.true(model)
        if self.connective in ("if", "only if"):
            return ~first | second
        return connect("and" if self.connective == "and" else "or", first, second)


def parts(node):
    """A construction and all those inside it."""
    yield node
    for value in vars(node).values():
        if hasattr(value, "english"):
            yield from parts(value)


def written(sentence, past):
    text = sentence.english(past)
    return f"{text[0].upper()}{text[1:]}."

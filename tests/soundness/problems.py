"""Seeded problems in the fragment, drawn so that about half have the answer yes or no."""

import random
from dataclasses import dataclass, replace

from . import fragment as f
from . import vocabulary as words
from .models import inhabited, sampled

UNIVERSALS = ("every", "each", "all")
PRESUPPOSING = (*UNIVERSALS, "not every", "not all", "most")
BOUNDS = ("", "at least", "at most", "exactly", "more than", "fewer than")
COMPARISONS = ("taller than", "shorter than", "at least as tall as")
PREDICATES = (f.Intransitive, f.Transitive, f.IsAdjective, f.IsNominal, f.Compared)


@dataclass(frozen=True)
class Problem:
    kind: str
    premises: tuple
    hypothesis: object
    past: bool

    def english(self):
        *premises, hypothesis = (f.written(s, self.past) for s in (*self.premises, self.hypothesis))
        return premises, hypothesis

    def situation(self, truth=None, assumed=()):
        """The conditions for the premises to hold, and the hypothesis to have this truth value."""

        def conditions(model):
            met = [premise.true(model) for premise in self.premises]
            met += inhabited([*presupposed(self.premises), *assumed], model)
            if truth is not None:
                met.append(self.hypothesis.true(model) if truth else ~self.hypothesis.true(model))
            return met

        return conditions


def presupposed(sentences):
    """The nominals that the sentences take to have members."""
    for part in (part for sentence in sentences for part in f.parts(sentence)):
        if _determiner(part) in PRESUPPOSING:
            yield part.nominal
        elif isinstance(part, f.Clause) and _determiner(part.subject) == "only":
            yield Doers(part.predicate)


@dataclass(frozen=True)
class Doers:
    """What "only" presupposes: if only dogs swam, something swam."""

    predicate: object

    def members(self, model):
        return self.predicate.members(model)


def _determiner(node):
    return node.determiner if isinstance(node, f.Quantified) else None


def has_one_reading(sentence, past):
    """False for what English leaves ambiguous or does not say, where no answer would be wrong."""
    return all(_plain(part, past) for part in f.parts(sentence)) and not any(
        getattr(part, "only", False) or _determiner(part) == "only"
        for part in f.parts(sentence)
        if part is not getattr(sentence, "subject", None)
    )


def _plain(node, past):
    if isinstance(node, PREDICATES) and any(type(p) is f.Coordinated for p in f.parts(node)):
        return False  # "followed a dog that swam or sang": who sang?
    match node:
        case f.Clause(subject, predicate):
            generic = _determiner(subject) == "a" and not past
            negated = any(isinstance(part, f.Not) for part in f.parts(predicate))
            return not generic and not (negated and _determiner(subject) in PRESUPPOSING[:-1])
        case f.There(subject):
            return _determiner(subject) in ("a", "no", *BOUNDS)
        case f.Names(_, first, second):
            return first != second
        case f.Not(predicate):
            argument = getattr(predicate, "argument", f.Name(""))
            narrow = isinstance(argument, f.Name) or _determiner(argument) in ("a", "any", "every")
            return isinstance(predicate, PREDICATES) and narrow
        case f.Coordinated(_, first, second):
            # The conjunction could attach inside a relative clause, or under a negation.
            closed = not any(getattr(part, "relative", None) for part in f.parts(first))
            simple = isinstance(first, PREDICATES) and isinstance(second, PREDICATES)
            return closed and simple and first != second
        case f.Joined(_, first, second):
            return first != second and not any(getattr(p, "relative", None) for p in f.parts(first))
        case f.Compared(_, argument):
            return isinstance(argument, f.Name) or _determiner(argument) in UNIVERSALS
        case f.Transitive(_, argument):
            return _determiner(argument) not in ("some", "not every", "not all")
    return True


class Author:
    """Writes with a few words only, so that its sentences bear on each other."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.past = self.chance(0.6)
        self.nouns = self._few(words.NOUNS, 2)
        self.adjectives = self._few(words.ADJECTIVES, 2)
        self.intransitives = self._few(list(words.INTRANSITIVES), 2)
        self.transitives = self._few(list(words.TRANSITIVES), 1)

    def _few(self, choices, count):
        chosen = self.random.sample(choices, count)
        return chosen + [words.HYPERNYMS[w] for w in chosen if words.HYPERNYMS.get(w) in choices]

    def chance(self, probability):
        return self.random.random() < probability

    def name(self):
        return f.Name(self.pick(words.NAMES))

    def nominal(self, depth):
        adjective = self.pick(self.adjectives) if self.chance(0.25) else None
        relative = None
        if depth > 0 and self.chance(0.3):
            gapped = f.Gapped(self.pick(self.transitives), self.name())
            relative = gapped if self.chance(0.15) else self.simple_predicate(depth - 1)
        return f.Nominal(self.pick(self.nouns), adjective, relative)

    def quantified(self, nominal):
        if self.chance(0.25):
            bound = self.pick(BOUNDS)
            number = self.random.randint(1 + (bound == "fewer than"), 3 - (bound == "more than"))
            return f.Quantified(bound, nominal, number)
        common = ("a", "some", "every", "no") * 3
        return f.Quantified(self.pick((*common, *PRESUPPOSING, "most", "only")), nominal)

    def noun_phrase(self, depth):
        if self.chance(0.75):
            return self.quantified(self.nominal(depth))
        if self.chance(0.25):
            return f.Names(self.pick(("and", "or", "nor")), self.name(), self.name())
        return replace(self.name(), only=self.chance(0.15))

    def simple_predicate(self, depth):
        (kind,) = self.random.choices(PREDICATES, (4, 4, 2, 2, 0.5))
        if kind is f.Intransitive:
            predicate = kind(self.pick(self.intransitives))
        elif kind is f.Transitive:
            predicate = kind(
                self.pick(self.transitives), self.noun_phrase(depth), self.chance(0.25)
            )
        elif kind is f.IsAdjective:
            predicate = kind(self.pick(self.adjectives))
        elif kind is f.IsNominal:
            predicate = kind(self.nominal(depth))
        else:
            predicate = kind(self.pick(COMPARISONS), self.noun_phrase(0))
        return self.perhaps_negated(predicate, 0.2)

    def perhaps_negated(self, predicate, probability):
        if not self.chance(probability):
            return predicate
        indefinite = type(predicate) is f.Transitive and _determiner(predicate.argument) == "a"
        if indefinite and self.chance(0.5):
            predicate = replace(predicate, argument=replace(predicate.argument, determiner="any"))
        return f.Not(predicate)

    def predicate(self, depth):
        if self.chance(0.15):
            conjunction = self.pick(("and", "and", "or", "or", "nor"))
            return f.Coordinated(conjunction, self.simple_predicate(0), self.simple_predicate(0))
        return self.simple_predicate(depth)

    def clause(self, depth):
        return f.Clause(self.noun_phrase(depth), self.predicate(depth))

    def joined(self, first, second):
        return f.Joined(
            self.pick(("and", "or", "or", "if", "if", "only if", "unless")), first, second
        )

    def sentence(self):
        if self.chance(0.8):
            return self.clause(1)
        if self.chance(0.5):
            return self.joined(self.clause(0), self.clause(0))
        return (
            f.Denied(self.clause(0))
            if self.chance(0.4)
            else f.There(self.quantified(self.nominal(1)))
        )

    def variant(self, node):
        """A construction that could stand in the node's place, and is much like it."""
        match node:
            case f.Nominal():
                field = self.pick(("noun", "adjective", "relative"))
                return replace(node, **{field: getattr(self.nominal(1), field)})
            case f.Quantified():
                return self.quantified(node.nominal)
            case f.Names() | f.Coordinated():
                swapped = type(node)(self.pick(("and", "or", "nor")), node.second, node.first)
                return self.pick((node.first, node.second, swapped))
            case f.Joined():
                return self.pick((node.first, node.second, self.joined(node.second, node.first)))
            case f.Not(inner) | f.Denied(inner):
                return inner
            case f.Clause(subject, f.Transitive(verb, argument, passive)) if self.chance(0.5):
                return f.Clause(argument, f.Transitive(verb, subject, passive ^ self.chance(0.8)))
            case f.Clause(f.Quantified(nominal=nominal) as subject, predicate):
                converse = replace(subject, nominal=replace(self.nominal(0), relative=predicate))
                restricted = replace(subject, nominal=replace(nominal, relative=predicate))
                turned = f.Clause(converse, f.IsNominal(nominal))
                return self.pick((turned, f.There(restricted), f.Denied(node)))
            case f.Intransitive() | f.Transitive() if self.chance(0.5):
                verbs = self.intransitives if isinstance(node, f.Intransitive) else self.transitives
                return replace(node, verb=self.pick(verbs))
            case _ if isinstance(node, PREDICATES):
                longer = f.Coordinated(self.pick(("and", "or")), node, self.simple_predicate(0))
                return self.pick((self.perhaps_negated(node, 1), longer, self.simple_predicate(0)))
            case f.Name():
                return self.name()
        return node

    def mutated(self, sentence):
        for _ in range(self.pick((1, 1, 2, 2, 3))):
            target = self.pick(list(f.parts(sentence)))
            sentence = _replacing(sentence, target, self.variant(target))
        return sentence

    # Each kind of problem is its premises, and a way to draw hypotheses for them.

    def mutation(self):
        premise = self.sentence()
        return [premise], lambda: self.mutated(premise)

    def knowledge(self):
        premise = self.sentence()
        facts = [
            f.Clause(self.pick((self.name(), self.quantified(self.nominal(0)))), self.predicate(0))
            for _ in range(self.pick((1, 2)))
        ]
        return [premise, *facts], lambda: self.mutated(premise)

    def syllogism(self):
        count = self.pick((2, 2, 3))
        nouns = self.random.sample(words.NOUNS[:7], count + 1)
        terms = [replace(self.nominal(0), noun=noun) for noun in nouns]
        last = self.pick((f.IsNominal(terms[-1]), self.simple_predicate(0)))

        def link(i, j):
            i, j = (j, i) if j < count and self.chance(0.4) else (i, j)
            subject = self.pick((self.quantified(terms[i]), f.Quantified("every", terms[i])))
            predicate = last if j == count else f.IsNominal(terms[j])
            return f.Clause(
                named if named and i == 0 else subject, self.perhaps_negated(predicate, 0.15)
            )

        named = self.name() if self.chance(0.3) else None
        return [link(i, i + 1) for i in range(count)], lambda: link(0, count)

    def connectives(self):
        atoms = [f.Clause(self.name(), self.simple_predicate(0)) for _ in range(2)] + [
            self.clause(0)
        ]

        def literal():
            atom = self.pick(atoms)
            return replace(atom, predicate=self.perhaps_negated(atom.predicate, 0.35))

        def sentence():
            return self.joined(literal(), literal()) if self.chance(0.35) else literal()

        rest = [sentence() for _ in range(self.pick((1, 2)))]
        return [self.joined(literal(), literal()), *rest], sentence

    def comparison(self):
        def sentence():
            subject, standard = (self.pick((self.name(), self.noun_phrase(0))) for _ in range(2))
            compared = f.Compared(self.pick(COMPARISONS), standard)
            return f.Clause(subject, self.perhaps_negated(compared, 0.15))

        member = f.Clause(self.name(), f.IsNominal(self.nominal(0)))
        return [sentence(), sentence(), member][: self.pick((1, 2, 2, 3))], sentence


def _replacing(node, old, new):
    if node is old:
        return new
    inner = {k: _replacing(v, old, new) for k, v in vars(node).items() if hasattr(v, "english")}
    return replace(node, **inner)


def _well_formed(sentence, past):
    """Mutation can put a sentence where only a clause goes, or "any" where nothing licenses it."""
    nodes = list(f.parts(sentence))
    licensed = [getattr(node.predicate, "argument", None) for node in nodes if type(node) is f.Not]
    return (
        not any(isinstance(node, f.Joined | f.Denied) for node in nodes[1:])
        and all(any(node is n for n in licensed) for node in nodes if _determiner(node) == "any")
        and len(nodes) <= 14
        and has_one_reading(sentence, past)
    )


def draw(seed):
    """The problem with this seed. Its premises are consistent."""
    author = Author(seed)
    kinds = ("mutation", "knowledge", "syllogism", "connectives", "comparison")
    (kind,) = author.random.choices(kinds, (45, 15, 20, 10, 10))
    decided = author.chance(0.5)
    while True:
        premises, hypotheses = getattr(author, kind)()
        author.random.shuffle(premises)
        if not all(_well_formed(premise, author.past) for premise in premises):
            continue
        for _ in range(12):
            problem = Problem(kind, tuple(premises), hypotheses(), author.past)
            if problem.hypothesis in premises or not _well_formed(problem.hypothesis, author.past):
                continue
            alone = replace(problem, premises=())
            if not all(sampled(alone.situation(truth)) for truth in (True, False)):
                continue  # true or false whatever the premises say
            possible = sum(sampled(problem.situation(truth)) for truth in (True, False))
            if possible == 0:
                break
            if possible == 1 or not decided:
                return problem

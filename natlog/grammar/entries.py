"""One type for each word-class table. An empty string means none."""

from typing import NamedTuple

from natlog.logic.relations import Polarity


class Predicate(NamedTuple):
    """A word or phrase that takes a complement, with its signature (Nairn et al. 2006)."""

    lemma: str  # "manage", "able"; a light verb with its noun: "take trouble"
    frame: str  # that, whether, to, obj-to, ing, from-ing, obj-into-ing, np, ...
    positive: str = "o"  # the complement's truth when the clause is true: +, - or o
    negative: str = "o"  # and when the clause is negated
    monotone: Polarity = Polarity.NON  # in the complement
    neg_raising: bool = False
    modal: str = ""  # deontic, ability, epistemic or future
    force: str = ""  # necessity, possibility or impossibility
    aspect: str = ""  # start, stop, continue, finish or used
    transparent: bool = False  # adds nothing but the signature
    source: str = "lexicon"  # or learned, or user
    pos: str = "v"  # v; a or n after the copula
    control: str = ""  # the complement's understood subject: subject, object or none
    only: frozenset[str] = frozenset()  # features that the clause must have
    purposive: bool = False  # after a common noun, its infinitive may be a purpose

    @property
    def signature(self) -> str:
        return f"{self.positive}/{self.negative}"

    @property
    def factive(self) -> bool:
        return self.positive == self.negative == "+"


class Modifier(NamedTuple):
    lemma: str
    pos: str  # a, r, or n for the first noun of a compound
    kind: str


class Scale(NamedTuple):
    lemma: str
    scale: str
    sign: int  # +1 for the end with more of the scale, -1 for the other
    strength: int  # 1 for big, 2 for huge
    dimension: str
    absolute: bool  # the two ends exhaust the scale
    relative: bool  # needs a comparison class
    verb: str  # the measure verb


class Modal(NamedTuple):
    lemma: str
    flavours: tuple[str, ...]  # likeliest first
    force: str
    negation: str  # wide: "not" is over the modal; narrow: under it
    strength: int


class Preposition(NamedTuple):
    lemma: str
    kind: str
    main: bool  # the modified clause is asserted, so the phrase can be dropped
    complement: str  # the truth of a clause it takes: +, - or o
    monotone: Polarity
    entails: tuple[str, ...]
    opposite: str
    converse: str


class Verb(NamedTuple):
    lemma: str
    aspect: str  # Vendler's class
    collective: bool
    symmetric: bool
    once: bool
    creation: bool
    opaque: bool
    ergative: bool
    dative: str
    object_drop: bool


class Frame(NamedTuple):
    """A head with its roles, each filled by a variable."""

    pos: str
    lemma: str
    roles: dict[str, str]  # subj, obj, iobj, self or a preposition -> variable


class Postulate(NamedTuple):
    """The source entails the target, or, with `excludes`, its negation."""

    source: Frame
    target: Frame
    excludes: bool
    tense: str  # of the target: same, past, or since (it holds from then on)


class Nominalisation(NamedTuple):
    noun: str
    verb: str
    possessor: str  # the verb's role that "X's" fills
    of: str  # the role that "of X" fills
    prepositions: tuple[str, ...]  # those that mean the same with the verb

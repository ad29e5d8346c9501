"""The state of reading: the discourse so far, and the place in a sentence."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from natlog.lexical import Lexicon
from natlog.logic.formulas import ACTUAL, Atom, Box, Count, constants
from natlog.semantics.survey import Survey
from natlog.syntax.tree import Phrase, Role

WISHED = "wish"  # the world of what is sought, needed or owed

_TERMS = 4000  # coordination copies its context, so a sentence can be exponential in its length


class TooComplex(Exception):
    """The sentence has too many readings to write out."""


def stem(term: str) -> str:
    """A term is named after its noun or verb: owl3."""
    return term if term.isalpha() else "".join(filter(str.isalpha, term)) or "x"


@dataclass(slots=True)
class Referent:
    """Something that a later pronoun or definite may pick up."""

    term: str
    head: str
    marks: frozenset[str]  # the signatures of its modifiers
    index: int  # `Phrase.referent` of its phrase
    plural: bool
    definite: bool = False
    members: Count | None = None  # the whole set, where the term is just one of them
    partial: bool = False  # "some schools" are not "the schools"
    tense: str = ""  # when it was so described, if that was said
    label: str = ""  # the name that tells it from others of its kind


class Discourse:
    def __init__(self, lexicon: Lexicon, survey: Survey, same_scene: bool) -> None:
        self.lexicon = lexicon
        self.grammar = lexicon.grammar
        self.survey = survey
        self.same_scene = same_scene
        self.constants = {ACTUAL, WISHED}
        self.names: dict[str, str] = {}  # lemma -> term
        self.labels: dict[str, str] = {}  # term -> how a proof calls it
        self.referents: list[Referent] = []
        self.closed: dict[int, Count] = {}  # quantified antecedents, for E-type pronouns
        self.compounds: dict[str, tuple[str, str]] = {}  # police dog -> police, dog
        self.nouns: dict[str, str] = {}  # term -> the noun that introduced it
        self.aliases: set[frozenset[str]] = set()  # names said to name one thing
        self.dimensions: dict[str, str] = {}  # scale -> the dimension it was measured in
        self.genders: dict[str, str] = {}  # name -> what a pronoun showed
        self.possessed: set[str] = set()  # nouns that had a possessor
        self.cumulative: set[str] = set()  # terms of bare plurals and mass nouns
        self.flavours: dict[tuple[str, str], str] = {}  # (modal, verb) -> how it was read
        self.relative: set[str] = set()  # adjectives that were given a comparison class
        self.amounts: dict[str, Phrase] = {}  # term -> the phrase that measured it
        self.domains: set[str] = set()  # terms that only show a quantifier is not idle
        self.last_event = ""  # of the narrative so far
        self.kinds: dict[str, str] = {}  # name -> what its company in a list shows it to be
        self.last_condition: Phrase | None = None  # of the latest "if", for "otherwise"
        self.generic: dict[
            str, str
        ] = {}  # the kinds whose rules admit exceptions, with their nouns
        self.stated: set[object] = set()  # presuppositions already made
        self.serial = 0
        self.begin(hypothesis=False)

    def begin(self, hypothesis: bool) -> None:
        """Start a sentence."""
        self.hypothesis = hypothesis
        self.corefer = False  # whether the hypothesis's indefinites pick up the premises'
        self.presupposed: list[tuple[Box, str]] = []  # taken for granted, with the assumption
        self.projected: list[Box] = []  # asserted whatever the operators above
        self.pending: set[str] = set()  # variables that the whole hypothesis binds
        self.assumptions: dict[str, None] = {}
        self.conditions: list[Box] = []  # of a conditional that is the whole sentence
        self.numerals: set[Fraction] = set()  # those that stand bare
        self.find: Callable[[str, Box], list[str]] = lambda variable, box: []
        self._limit = self.serial + _TERMS

    def fresh(self, lemma: str) -> str:
        self.serial += 1
        if self.serial > self._limit:
            raise TooComplex
        return f"{stem(lemma)}{self.serial}"

    def is_ground(self, box: Box, *own: str) -> bool:
        """Whether a box mentions nothing bound from outside it."""
        return constants(box).difference(own) <= self.constants

    def presuppose(self, box: Box, assumption: str) -> None:
        """Take a ground box for granted. Its variables become constants."""
        if self.pending and not self.pending.isdisjoint(constants(box)):
            self.claim(box)
        elif box not in self.stated:
            self.stated.add(box)
            self.constants.update(box.variables)
            self.presupposed.append((Box((), box.conditions), assumption))

    def claim(self, box: Box) -> None:
        """Make a box part of the hypothesis, with its variables at the top."""
        self.projected.append(box)
        self.constants.update(box.variables)
        self.pending.update(box.variables)

    def assume(self, assumption: str) -> None:
        self.assumptions[assumption] = None

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Indefinites introduced inside an operator cannot be picked up outside it."""
        start = len(self.referents)
        yield
        self.referents[start:] = [r for r in self.referents[start:] if r.term in self.constants]


class Setting(NamedTuple):
    text: Discourse
    world: str = ACTUAL
    tense: str = "present"  # of the nearest finite clause
    polarity: int = 1  # 1, -1, or 0 for neither
    asserted: bool = True  # under no operator at all
    licensed: bool = False  # "any" is existential here
    general: str = ""  # the tense that the present stands for in a condition or under "never"
    gap: str = ""  # the term of the noun that a relative clause modifies
    part_of: str = ""  # the seeing or forcing that this clause's events belong to
    collective: bool = False  # the predicate holds of groups, not of their members
    modal: bool = False  # a modal or the verb above has fixed the tense
    event: str = ""  # the variable for this clause's event, when an adverb binds it
    follows: str = ""  # the event that "then" puts this one after
    punctual: bool = False  # the events are counted, so each lies within its date
    supposed: frozenset[str] = frozenset()  # the words of the conditions that this place is under
    marks: tuple[str, ...] = ()  # frequencies to put on this clause's event

    def under(self, polarity: int) -> "Setting":
        """The setting inside an operator of this polarity."""
        return self._replace(
            polarity=self.polarity * polarity,
            asserted=False,
            licensed=self.licensed or polarity < 1,
        )

    def at(self, world: str, polarity: int = 1) -> "Setting":
        return self.under(polarity)._replace(world=world, part_of="")

    def given(self, condition: Phrase) -> "Setting":
        """The setting after a condition, which may meet a presupposition (Karttunen's filter)."""
        return self._replace(supposed=self.supposed | {part.lemma for part in condition.walk()})

    def projects(self, presupposed: Phrase) -> bool:
        """Whether a clause that is taken for granted here is so by the whole sentence."""
        filtered = any(
            part.lemma in self.supposed for part in (presupposed, *presupposed.every(Role.CONJ))
        )
        return self.world == ACTUAL and not self.general and not filtered

    def outside(self) -> "Setting":
        """The setting of what projects: a definite, an appositive."""
        return Setting(self.text, tense=self.tense, gap=self.gap)

    @property
    def informs(self) -> bool:
        """Whether saying more here only tells us more: an upward place in a premise."""
        return self.polarity > 0 and not self.text.hypothesis

    @property
    def modifier_tense(self) -> str:
        return "present" if self.tense == "present" and self.world == ACTUAL else "then"

    def atom(self, predicate: str, sort: str, *terms: str, tense: str, among: str = "") -> Atom:
        return Atom(predicate, sort, terms, self.world, tense, among)


# The rest of a sentence, waiting for the term of one of its noun phrases.
Body = Callable[[str, Setting], Box]

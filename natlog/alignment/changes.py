"""An alignment: the two trees laid over each other, with a switch at each difference.

Each change owns a bit. A state is the set of bits applied so far: 0 is the premise, and all of
them the hypothesis.
"""

from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from natlog.lexical import Judgement
from natlog.proof import EditKind
from natlog.syntax.tree import Phrase, Word


class Site(Enum):
    """Where in a node a change is projected from."""

    PHRASE = auto()  # the whole phrase: a determiner, or a substitution of everything
    HEAD = auto()
    CHILD = auto()  # a dependent, in whichever sentence has it
    ARGUMENT = auto()  # a dropped argument leaves an existential at the verb
    BODY = auto()  # what the phrase's own operators have scope over
    ORDER = auto()  # the dependents move, which is harmless only if their scopes commute


class Phase(IntEnum):
    """NatLog's order of edits."""

    DELETION = auto()
    SUBSTITUTION = auto()
    OPERATOR = auto()
    INSERTION = auto()
    FORM = auto()


class Reach(Enum):
    """In which contexts a change's relation holds."""

    ANY = auto()
    UPWARD = auto()  # elsewhere the change is #
    DOWNWARD = auto()  # likewise
    PRESUPPOSED = auto()  # negation and other downward operators leave it as it is
    NUMBER = auto()  # singular and plural are equivalent in a downward context


class Verdict(NamedTuple):
    judgement: Judgement
    reach: Reach = Reach.ANY
    firm: bool = False  # the # is known, and not for want of knowledge

    def reversed(self) -> "Verdict":
        return Verdict(self.judgement.reversed(), self.reach)


class Wrapper(NamedTuple):
    """A phrase that is `flat` with something around it: "refused to move", "tea or coffee"."""

    outer: Phrase
    inner: Phrase  # the descendant of `outer` that has the head of `flat`
    flat: Phrase
    shared: dict[
        int, Phrase
    ]  # by id, the children of `flat` that hang on `outer`, as they are there
    verdict: Verdict  # of going from `outer` to `flat`
    site: Site


@dataclass(slots=True, eq=False)
class Slot:
    """A dependent of either sentence or of both."""

    old: Phrase | None
    new: Phrase | None
    bit: int = 0  # the change that switches it; 0 if it goes with its parent's form
    node: "Node | None" = None


@dataclass(slots=True, eq=False)
class Node:
    old: Phrase
    new: Phrase
    slots: list[Slot] = field(default_factory=list)
    head: int = 0  # the change that switches the head word
    form: int = 0  # the one that switches inflection, function words and word order
    mask: int = 0  # all bits that bear on it
    reordered: bool = False
    wrapper: Wrapper | None = None
    wrapped: int = 0  # the change that removes or adds the wrapper
    wraps_new: bool = False
    orders: dict[bool, list[Slot | None]] = field(default_factory=dict)  # None is the head


@dataclass(slots=True, eq=False)
class Change:
    bits: int
    kind: EditKind
    verdict: Verdict
    phase: Phase
    site: Site
    node: Node
    slot: Slot | None = None
    old: tuple[Word, ...] = ()
    new: tuple[Word, ...] = ()


class Alignment(NamedTuple):
    root: Node
    changes: list[Change]  # in NatLog's order; each has one bit of its own
    shortcuts: list[Change]  # each does several of `changes` at once, as "no" does "every ... not"

"""What the layouts of clauses and of other phrases share."""

from typing import NamedTuple

from natlog.grammar import Embedding, Grammar
from natlog.monotonicity.operators import Effects, Operators
from natlog.syntax.tree import Category, Phrase, Role

LIGHT = frozenset({Role.AUX, Role.MARK, Role.PUNCT})


class Knowledge(NamedTuple):
    grammar: Grammar
    operators: Operators
    same_scene: bool


class Setting(NamedTuple):
    """What a phrase needs to know of those above it."""

    clause: Phrase | None = None  # the clause that it is an argument of
    embedding: Embedding | None = None  # of the nearest clause
    compared: str = ""  # the row of the second noun in "more dogs than cats"


class Layout(NamedTuple):
    """The effects that a phrase's own operators have on its head and on each child."""

    head: Effects
    children: list[Effects]


def first_conjunct(phrase: Phrase) -> Phrase:
    while phrase.category is Category.COORD and (conjunct := phrase.child(Role.CONJ)):
        phrase = conjunct
    return phrase


def is_clause(phrase: Phrase) -> bool:
    return first_conjunct(phrase).category is Category.S


def is_nominal(phrase: Phrase) -> bool:
    return first_conjunct(phrase).category is Category.NP

"""The one phrase tree that every parser's output becomes. `docs/tree.md` gives its normal forms.

A phrase is flat: one head word, with its dependent phrases to the left and right in surface
order. Roles are deep, so "Bo was hired by Ana" has the SUBJ and OBJ of "Ana hired Bo".
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple


class Category(StrEnum):
    S = "S"  # clause, finite or not, headed by its main verb or the copula
    NP = "NP"
    AP = "AP"
    ADVP = "ADVP"
    PP = "PP"  # headed by a preposition or a subordinator: in, without, if, because, than
    QP = "QP"  # determiner or numeral
    COORD = "COORD"  # headed by the conjunction
    X = "X"  # function word, or anything unanalysed


class Role(StrEnum):
    ROOT = "root"
    SUBJ = "subj"
    OBJ = "obj"  # of a verb or a preposition
    IOBJ = "iobj"  # recipient or beneficiary without a preposition
    PRED = "pred"  # predicative complement: is *tall*, elected her *mayor*
    COMP = "comp"  # clausal complement of a verb, adjective or noun
    MOD = "mod"  # adjective, adverb, prepositional phrase, adverbial clause
    COMPOUND = "compound"  # noun before a noun
    REL = "rel"  # restrictive relative clause, full or reduced
    APPOS = "appos"  # appositive, parenthesis or non-restrictive relative clause
    DET = "det"  # the determiner or numeral that quantifies the phrase
    DOMAIN = "domain"  # the inner article of a partitive: most of *the* dogs
    NUM = "num"  # a numeral under another determiner: the *three* dogs
    POSS = "poss"
    FLOAT = "float"  # floated quantifier: they *all* left
    FOCUS = "focus"  # only, even, also, just
    DEG = "deg"  # very, more, less, as, too, enough; at least, exactly, about on a numeral
    MEASURE = "measure"  # *six feet* tall, *twice* as many, *3000* more
    THAN = "than"  # standard of comparison
    CONJ = "conj"
    AUX = "aux"  # be, have, do, and get of the passive
    MODAL = "modal"  # can, must, will, shall and the rest
    NEG = "neg"  # not, n't
    MARK = "mark"  # a word with no meaning of its own: to, that, by, of, 's, there, either
    PUNCT = "punct"
    DEP = "dep"  # no analysis: matches only itself, and is never dropped


class Feature(StrEnum):
    PAST = "past"
    PRESENT = "present"  # with a modal too; the future is the MODAL "will"
    PERFECT = "perfect"
    PROGRESSIVE = "progressive"
    PASSIVE = "passive"
    INFINITIVE = "infinitive"  # with "to"
    BARE = "bare"  # saw her *leave*
    GERUND = "gerund"  # -ing with no auxiliary
    PARTICIPLE = "participle"  # -ed with no auxiliary
    QUESTION = "question"  # direct or embedded
    IMPERATIVE = "imperative"
    EXISTENTIAL = "existential"
    CLEFT = "cleft"  # on the phrase in focus
    ELIDED = "elided"  # the verb phrase, verb or noun is missing
    FRAGMENT = "fragment"  # a root that is no clause
    PLURAL = "plural"
    NAME = "name"
    PRONOUN = "pronoun"  # personal, possessive, reflexive or demonstrative
    DATE = "date"  # a date or a time of day, as one word
    GAP = "gap"  # the relativised position
    PARTITIVE = "partitive"
    COMPARATIVE = "comparative"
    SUPERLATIVE = "superlative"
    DOUBTFUL = "doubtful"  # the analysis is not to be trusted: nothing is inferred inside it


class Word(NamedTuple):
    """A word, or several that act as one ("at least", "New York", "give up")."""

    text: str  # as written; empty for an understood word
    lemma: str  # lower case
    tag: str  # Penn Treebank
    start: int = -1  # character offsets in the sentence; -1 for a word not in it
    end: int = -1


class Phrase(NamedTuple):
    category: Category
    role: Role
    head: Word
    left: tuple["Phrase", ...] = ()
    right: tuple["Phrase", ...] = ()
    features: frozenset[Feature] = frozenset()
    referent: int = 0  # shared by a pronoun and its antecedent once resolved; 0 for none

    @property
    def lemma(self) -> str:
        return self.head.lemma

    @property
    def children(self) -> tuple["Phrase", ...]:
        return self.left + self.right

    def child(self, role: Role) -> "Phrase | None":
        for child in self.left + self.right:
            if child.role is role:
                return child
        return None

    def every(self, role: Role) -> list["Phrase"]:
        return [child for child in self.left + self.right if child.role is role]

    def without(self, *dropped: "Phrase | None") -> "Phrase":
        """This phrase less the given children."""
        gone = {id(child) for child in dropped}
        return self._replace(
            left=tuple(child for child in self.left if id(child) not in gone),
            right=tuple(child for child in self.right if id(child) not in gone),
        )

    def replacing(self, old: "Phrase", new: "Phrase") -> "Phrase":
        """This phrase with `new` in the place of its descendant `old`."""
        if self is old:
            return new
        left = tuple(child.replacing(old, new) for child in self.left)
        right = tuple(child.replacing(old, new) for child in self.right)
        if all(a is b for a, b in zip(left + right, self.children, strict=True)):
            return self
        return self._replace(left=left, right=right)

    def walk(self) -> Iterator["Phrase"]:
        """This phrase and all below it, each before its children."""
        stack = [self]
        while stack:
            phrase = stack.pop()
            yield phrase
            stack.extend((phrase.left + phrase.right)[::-1])

    def words(self) -> list[Word]:
        """The words in surface order."""
        before = [word for child in self.left for word in child.words()]
        after = [word for child in self.right for word in child.words()]
        return [*before, self.head, *after]

    def __str__(self) -> str:
        """Labelled brackets, as in `docs/tree.md`."""
        label = f"{self.category}:{self.role}" + "".join(f"+{f}" for f in sorted(self.features))
        head = self.lemma.replace(" ", "_") or "∅"
        return f"({' '.join([label, *map(str, self.left), head, *map(str, self.right)])})"

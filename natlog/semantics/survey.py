"""What a problem talks about, gathered before any sentence is read."""

import re
from collections import Counter
from collections.abc import Iterable

from natlog.grammar import Grammar, Scale
from natlog.quantities.dates import Date
from natlog.quantities.dates import read as read_date
from natlog.quantities.units import unit
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role

_CLASSES = {"N": "n", "V": "v", "J": "a", "R": "r", "I": "p", "T": "p"}


def word_class(phrase: Phrase) -> str:
    """n, v, a, r, p or name; empty for a function word."""
    if Feature.NAME in phrase.features:
        return "name"
    if phrase.role in (Role.AUX, Role.MARK, Role.NEG, Role.DET, Role.DEG):
        return ""
    return _CLASSES.get(phrase.head.tag[:1], "")


class Survey:
    def __init__(self, premises: Iterable[Phrase], hypothesis: Phrase, grammar: Grammar) -> None:
        self.vocabulary: dict[str, Counter[str]] = {c: Counter() for c in (*"nvarp", "name", "")}
        self._grammar = grammar
        self._graded: list[str] = []
        self.today: Date | None = None
        self.dates: list[Phrase] = []
        self.reckons = False  # whether a duration must be reckoned with dates
        self.counts = False  # whether any determiner is a numeral
        self.compared_counts = False
        self.participles: dict[str, str] = {}  # stolen -> steal
        self.adjectives: dict[str, None] = {}  # as written
        self.flavours: set[str] = set()  # of the modals that have only one
        self.obliges = False  # whether anything but "may" speaks of obligation or permission
        for tree in (*premises, hypothesis):
            self._given = tree is not hypothesis
            for phrase in tree.walk():
                head = phrase.head
                self.vocabulary[word_class(phrase)][head.lemma] += 1
                if head.tag in ("VBN", "VBG", "VBD"):
                    self.participles.setdefault(head.text.lower(), head.lemma)
                if phrase.category is Category.AP:
                    self.adjectives[head.text.lower()] = None
                if phrase.left or phrase.right or phrase.features:
                    self._note(phrase, grammar)

        self.compared = {self.scale(word).scale for word in self._graded}  # where degrees matter
        dimensions = {found.dimension for noun in self.vocabulary["n"] if (found := unit(noun))}
        self.reckons = "last" in self.vocabulary["v"] and bool(dimensions & words("duration"))
        spans = any(word in self.vocabulary["p"] for word in words("span"))
        self.reckons |= spans and not any(re.search(r"\d{4}", date.lemma) for date in self.dates)
        dimensions -= words("duration") if len(dimensions) > 1 else set()
        # What "higher" and "larger" compare, where amounts are of one kind only.
        self.dimension = min(dimensions) if len(dimensions) == 1 else ""

    def _note(self, phrase: Phrase, grammar: Grammar) -> None:
        graded = Feature.COMPARATIVE in phrase.features or Feature.SUPERLATIVE in phrase.features
        if (
            phrase.role is Role.ROOT
            and phrase.lemma == "be"
            and phrase.left
            and phrase.left[0].lemma == "today"
        ):
            day = phrase.child(Role.PRED)
            if (
                day
                and Feature.PRESENT in phrase.features
                and len(phrase.left) == 1
                and not day.children
                and not phrase.child(Role.NEG)
            ):
                self.today = self.today or (read_date(day.head.text) if self._given else None)
        if Feature.DATE in phrase.features:
            self.dates.append(phrase)
        for child in phrase.children:
            if child.role is Role.DEG and child.lemma in words("equative"):
                graded = True
            elif child.role is Role.THAN and phrase.category is Category.NP:
                self.compared_counts = True
            elif child.role is Role.DET and child.head.tag == "CD":
                self.counts = True
            elif child.role is Role.MODAL and child.lemma not in ("can", "could"):
                modal = grammar.modal(child.lemma)
                flavours = modal.flavours[:1] if modal else ()
                self.flavours.update(flavours)
                self.obliges |= "deontic" in flavours and child.lemma != "may"
            elif child.role is Role.COMP or child.role is Role.MOD and child.head.tag == "IN":
                entries = grammar.predicates(phrase.lemma, word_class(phrase))
                self.flavours.update(entry.modal for entry in entries)
                self.obliges |= any(entry.modal == "deontic" for entry in entries)
        if graded:
            self._graded.append(phrase.lemma)

    def scale(self, lemma: str) -> Scale:
        """A word's scale, given the other adjectives. An unlisted word has a scale of its own."""
        beside = frozenset((*self.vocabulary["a"], *self.vocabulary["r"]))
        found = self._grammar.scale(lemma, beside) if self._graded else self._grammar.scale(lemma)
        return found or Scale(lemma, lemma, 1, 1, "", False, False, "")

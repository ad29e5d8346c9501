"""The operators of `lexicon/operators.tsv`, and the effect of one on one of its arguments."""

from typing import NamedTuple

from natlog.lexical import Lexicon
from natlog.logic.algebra import DOWNWARD, IDENTITY, OPAQUE, UPWARD, compose
from natlog.logic.relations import Polarity, Relation
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word
from natlog.tables import Row

PLAIN_ROWS = {Polarity.UP: UPWARD, Polarity.DOWN: DOWNWARD, Polarity.NON: OPAQUE}
_NAMED_ROWS = {polarity.name.lower(): row for polarity, row in PLAIN_ROWS.items()}


class Operator(NamedTuple):
    name: str  # the word, or its <class>
    inner: str  # a row, or empty for no effect
    outer: str
    deleted: Relation
    presupposes: bool  # what it adds survives negation
    source: str


class Effect(NamedTuple):
    """What an operator does to one of its arguments."""

    word: Word
    argument: str
    row: str
    name: str = ""  # where the word's lemma does not name the operator
    source: str = "lexicon"
    assumption: str = ""
    quiet: bool = False  # upward and unremarkable: shown only where it changes a relation
    escapes: bool = False  # the argument is outside the scope of all that stands above

    @property
    def operator(self) -> str:
        return self.name or self.word.lemma


Effects = tuple[Effect, ...]  # outermost first


def combined(effects: Effects) -> str:
    """The row of a position under all these effects."""
    row = IDENTITY
    for effect in effects:
        row = effect.row if effect.escapes else compose(row, effect.row)
    return row


class Operators:
    """Finds the operator that heads a phrase."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._grammar = lexicon.grammar
        self._entries: dict[tuple[str, str], Operator] = {}
        for row in lexicon.table("operators"):
            for word in row["word"].split(","):
                self._entries.setdefault((word, row["pattern"]), _operator(word, row))
        self._found: dict[tuple[str, Category, Role, str], Operator | None] = {}

    def heading(self, phrase: Phrase) -> Operator | None:
        features = phrase.features
        degree = ""
        if Feature.SUPERLATIVE in features or Feature.COMPARATIVE in features:
            degree = "superlative" if Feature.SUPERLATIVE in features else "comparative"
        key = phrase.head.lemma, phrase.category, phrase.role, degree
        try:
            return self._found[key]
        except KeyError:
            if len(self._found) > _REMEMBERED:
                self._found = {}
            found = self._found[key] = self._search(*key)
            return found

    def lists(self, lemma: str, pattern: str) -> bool:
        """Whether the word is in a class whose pattern names a construction, as S:light does."""
        return (lemma, pattern) in self._entries

    def _search(self, lemma: str, category: Category, role: Role, degree: str) -> Operator | None:
        pos = {Category.AP: "a", Category.ADVP: "r"}.get(category)
        if role is Role.COMPOUND:
            category, pos = Category.AP, "n"
        elif role in (Role.NEG, Role.MODAL):
            category = Category.X
        elif role in (Role.FOCUS, Role.DEG):
            category, pos = Category.ADVP, "r"
        modifier = self._grammar.modifier(lemma, pos) if pos else None
        if modifier and modifier.kind in ("modal", "privative"):
            degree = ""  # "most likely" hedges as "likely" does
        names = (
            [f"<{degree}>"] * bool(degree) + [lemma] + [f"<{modifier.kind}>" if modifier else ""]
        )
        for name in names:
            for pattern in (f"{category}:{role}", category):
                if entry := self._entries.get((name, pattern)):
                    return entry
        return None


_REMEMBERED = 50_000


def _operator(word: str, row: Row) -> Operator:
    inner, outer, deleted = (row.get(column, "") for column in ("inner", "outer", "deleted"))
    return Operator(
        word,
        _NAMED_ROWS.get(inner, inner),
        _NAMED_ROWS.get(outer, outer),
        Relation(deleted.lstrip("!") or Relation.INDEPENDENCE),
        deleted.startswith("!"),
        row.get("source") or "lexicon",
    )

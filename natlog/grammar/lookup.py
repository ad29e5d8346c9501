"""The word-class tables, each indexed when it is first needed."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeVar

from natlog.grammar import rows as read
from natlog.grammar.embedding import Embedding, Predicates, find_embedding
from natlog.grammar.entries import (
    Modal,
    Modifier,
    Nominalisation,
    Postulate,
    Predicate,
    Preposition,
    Scale,
    Verb,
)
from natlog.grammar.hedges import Hedge, is_unrealised
from natlog.logic.relations import Polarity
from natlog.syntax.tree import Category, Phrase
from natlog.tables import Row, table

Entry = TypeVar("Entry", bound=tuple)


class Grammar:
    """What each word's class says about inference. Of two rows for one word, the first holds.

    >>> Grammar().modifier("fake", "a").kind
    'privative'
    """

    def __init__(self, rows: Callable[[str], Iterable[Row]] = table) -> None:
        self._rows = rows

    def embedding(self, clause: Phrase) -> Embedding | None:
        """The listed predicate that heads this clause, with its complement."""
        return find_embedding(clause, self._predicates)

    def predicates(self, lemma: str, pos: str = "v") -> tuple[Predicate, ...]:
        """A word's entries, one or more for each frame."""
        return self._predicates.get((lemma, pos), ())

    def modifier(self, lemma: str, pos: str) -> Modifier | None:
        found = self._modifiers.get((lemma, pos))
        if found is None and pos in "an":
            # Taggers cannot tell "toy" and "counterfeit" before a noun apart.
            return self._modifiers.get((lemma, "n" if pos == "a" else "a"))
        return found

    def scale(self, lemma: str, beside: Iterable[str] = ()) -> Scale | None:
        """A word's first scale, or one that it shares with a word `beside` it: short, long."""
        own = self._scales.get(lemma, [])
        if len(own) > 1:
            others = (self._scales.get(word, []) for word in beside if word != lemma)
            shared = {entries[0].scale for entries in others if entries}
            return next((entry for entry in own if entry.scale in shared), own[0])
        return own[0] if own else None

    def modal(self, lemma: str) -> Modal | None:
        return self._modals.get(lemma)

    def preposition(self, lemma: str) -> Preposition | None:
        return self._prepositions.get(lemma)

    def adjunct(self, phrase: Phrase, parent: Phrase) -> Preposition | None:
        """A phrase's preposition as used here: "in the film" does not assert its clause."""
        entry = self.preposition(phrase.lemma)
        if entry is None or parent.category not in (Category.S, Category.COORD):
            return entry
        if any(hedge.suspends(phrase, parent) for hedge in self._hedges.get(entry.lemma, ())):
            return entry._replace(main=False)
        if entry.kind == "time" and is_unrealised(phrase, parent):
            return entry._replace(main=False, complement="o")
        return entry

    def verb(self, lemma: str) -> Verb | None:
        return self._verbs.get(lemma)

    def postulates(self, lemma: str) -> tuple[Postulate, ...]:
        """The postulates whose source has this head."""
        return self._postulates.get(lemma, ())

    def nominalisation(self, lemma: str) -> Nominalisation | None:
        return self._nominalisations.get(lemma)

    def _index(self, name: str, entry: Callable[[Row], Entry]) -> dict[str, Entry]:
        return {found[0]: found for found in map(entry, reversed(list(self._rows(name))))}

    def _group(self, name: str, entry: Callable[[Row], Entry]) -> dict[str, list[Entry]]:
        index = defaultdict(list)
        for found in map(entry, self._rows(name)):
            index[found[0]].append(found)
        return dict(index)

    @cached_property
    def _predicates(self) -> Predicates:
        index = defaultdict(list)
        for entry in map(read.predicate, self._rows("predicates")):
            index[entry.lemma, entry.pos].append(entry)
        for row in self._rows("learned_operators"):
            source = row.get("source") or "learned"
            learned = read.predicate({**row, "monotone": "down", "source": source})
            entries = index[learned.lemma, learned.pos]
            if all(entry.frame != learned.frame for entry in entries):
                entries.append(learned)
            entries[:] = [
                entry._replace(monotone=Polarity.DOWN, source=source)
                if entry.frame == learned.frame and entry.source != "user"
                else entry
                for entry in entries
            ]
        return {key: tuple(entries) for key, entries in index.items()}

    @cached_property
    def _modifiers(self) -> dict[tuple[str, str], Modifier]:
        entries = [read.modifier(row) for row in self._rows("modifiers")]
        return {(entry.lemma, entry.pos): entry for entry in reversed(entries)}

    @cached_property
    def _scales(self) -> dict[str, list[Scale]]:
        return self._group("scales", read.scale)

    @cached_property
    def _modals(self) -> dict[str, Modal]:
        return self._index("modals", read.modal)

    @cached_property
    def _prepositions(self) -> dict[str, Preposition]:
        return self._index("prepositions", read.preposition)

    @cached_property
    def _hedges(self) -> dict[str, list[Hedge]]:
        return self._group("hedges", read.hedge)

    @cached_property
    def _verbs(self) -> dict[str, Verb]:
        return self._index("verbs", read.verb)

    @cached_property
    def _nominalisations(self) -> dict[str, Nominalisation]:
        return self._index("nominalisations", read.nominalisation)

    @cached_property
    def _postulates(self) -> dict[str, tuple[Postulate, ...]]:
        index = defaultdict(list)
        for row in self._rows("postulates"):
            for postulate in read.postulates(row):
                index[postulate.source.lemma].append(postulate)
        return {lemma: tuple(found) for lemma, found in index.items()}

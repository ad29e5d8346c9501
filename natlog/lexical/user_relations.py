"""A user's relations, chained with each other and with the shipped lexicon."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from natlog.errors import LexiconError
from natlog.lexical.judgement import UNRELATED, Judgement, normalised
from natlog.lexical.senses import singulars
from natlog.lexical.taxonomy import Concept, Taxonomy
from natlog.lexical.wordnet import CACHED
from natlog.logic.algebra import join
from natlog.logic.relations import Relation

Relate = Callable[[str, str, str], Judgement]
START = Judgement(Relation.EQUIVALENCE)
UPWARD = (Relation.EQUIVALENCE, Relation.FORWARD)


class Entry(NamedTuple):
    old: str
    relation: Relation  # INDEPENDENCE is a veto
    new: str
    place: str  # file and line

    def __str__(self) -> str:
        return f"{self.old} {self.relation} {self.new}"


@lru_cache(CACHED)
def term_key(text: str) -> str:
    """A term as entries are matched: case, a leading article and a name's stops do not count."""
    words = [word.rstrip(".,") for word in normalised(text).split()]
    return " ".join(words[len(words) > 1 and words[0] in ("the", "a", "an") :])


def _chained(first: Judgement, second: Judgement) -> Judgement:
    return Judgement(
        join(first.relation, second.relation),
        "; ".join(filter(None, (first.evidence, second.evidence))),
        "; ".join(dict.fromkeys(filter(None, (first.assumption, second.assumption)))),
    )


class UserRelations:
    def __init__(self, entries: Iterable[Entry], taxonomy: Taxonomy, shipped: Relate) -> None:
        self._taxonomy, self._shipped = taxonomy, shipped
        self._edges: dict[str, list[tuple[str, Judgement]]] = {}
        self._vetoes: dict[frozenset[str], Judgement] = {}
        self._aliases: dict[str, str] = {}
        self._by_concept = lru_cache(None)(self._index)
        self._reach = lru_cache(CACHED)(self._search)
        entries = tuple(entries)
        terms = dict.fromkeys(term_key(text) for e in entries for text in (e.old, e.new))
        for term in terms:  # an entry may be written in the plural; lemmas are singular
            known = (singular for singular in singulars(term) if singular in terms)
            self._aliases[term] = next(known, term)
        for term in terms:
            for singular in singulars(term):
                self._aliases.setdefault(singular, self._aliases[term])
        for entry in entries:
            self._add(entry)
        for entry in entries:
            self._check(entry)

    def _key(self, text: str) -> str:
        key = term_key(text)
        forms = (form for form in (key, *singulars(key)) if form in self._aliases)
        return self._aliases.get(next(forms, key), key)

    def _add(self, entry: Entry) -> None:
        old, new = self._key(entry.old), self._key(entry.new)
        judgement = Judgement(entry.relation, f"{entry.place}: {entry}")
        if entry.relation is Relation.INDEPENDENCE:
            self._vetoes[frozenset((old, new))] = judgement
        else:
            self._edges.setdefault(old, []).append((new, judgement))
            self._edges.setdefault(new, []).append((old, judgement.reversed()))

    def _check(self, entry: Entry) -> None:
        olds, news = (self._search(self._key(text), None) for text in (entry.old, entry.new))
        for found in _meetings(olds, news):
            if found.relation is not entry.relation:
                raise LexiconError(
                    f"{entry.place}: {entry} conflicts with {entry.old} {found.relation}"
                    f" {entry.new} ({found.evidence or 'one term'}); remove one of these entries"
                )

    def knows(self, text: str) -> bool:
        return self._key(text) in self._edges

    def terms_near(self, text: str, pos: str) -> list[str]:
        """The user's terms that may be related to this word."""
        reached = [term for term, _ in self._reach(self._key(text), pos)]
        return reached + [other for term in reached for other, _ in self._edges.get(term, ())]

    def relate(self, old: str, new: str, pos: str) -> Judgement | None:
        """What the user's entries say of a pair, if they bear on it."""
        old, new = self._key(old), self._key(new)
        if veto := self._vetoes.get(frozenset((old, new))):
            return veto
        if old == new:
            return None
        pos = "n" if pos == "name" else pos
        olds, news = self._reach(old, pos), self._reach(new, pos)
        if len(olds) == len(news) == 1:
            return None
        stated = _meetings(self._reach(old, None), self._reach(new, None))
        return next(chain(stated, _meetings(olds, news)), None) or self._bridge(olds, news, pos)

    def _bridge(self, olds: "Reached", news: "Reached", pos: str) -> Judgement | None:
        """A chain whose middle link is in the shipped lexicon."""
        for (one, _), first in olds.items():
            for (other, _), last in news.items():
                if first.evidence or last.evidence:
                    link = self._link(one, other, pos)
                    found = _chained(_chained(first, link), last.reversed())
                    if found.relation is not Relation.INDEPENDENCE:
                        return found
        return None

    def _link(self, old: str, new: str, pos: str) -> Judgement:
        vetoed = old == new or frozenset((old, new)) in self._vetoes
        return UNRELATED if vetoed else self._shipped(old, new, pos)

    def _index(self, pos: str) -> Mapping[Concept, list[str]]:
        index = defaultdict(list)
        for term in self._edges if pos in ("n", "v", "a", "r") else ():
            for meaning in self._taxonomy.profile(term, pos).meanings:
                index[meaning.concept].append(term)
        return index

    def _terms_above(self, word: str, pos: str) -> Iterator[tuple[str, Judgement]]:
        index = self._by_concept(pos)
        meanings = self._taxonomy.profile(word, pos).meanings if index else ()
        above = (term for m in meanings for concept in m.above for term in index.get(concept, ()))
        for term in dict.fromkeys(above):
            if (link := self._link(word, term, pos)).relation in UPWARD:
                yield term, link

    def _search(self, word: str, pos: str | None) -> "Reached":
        """The terms that a word leads to. Without `pos`, only the user's entries are followed.

        Steps down are left to the search from the other word.
        """
        reached = {(word, Relation.EQUIVALENCE): START}
        queue = [(word, START)]
        for term, so_far in queue:
            steps = list(self._edges.get(term, ()))
            if pos:
                steps += self._terms_above(term, pos)
            for other, step in steps:
                if step.relation is Relation.REVERSE:
                    continue
                found = _chained(so_far, step)
                state = (other, found.relation)
                if found.relation is not Relation.INDEPENDENCE and state not in reached:
                    reached[state] = found
                    queue.append((other, found))
        return reached


Reached = dict[tuple[str, Relation], Judgement]


def _meetings(olds: Reached, news: Reached) -> Iterator[Judgement]:
    """The relations between two words that follow from a term that both lead to."""
    for (term, _), first in olds.items():
        for relation in Relation:
            if last := news.get((term, relation)):
                found = _chained(first, last.reversed())
                if found.relation is not Relation.INDEPENDENCE:
                    yield found

"""All that the engine asks about words."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from os import PathLike
from typing import TYPE_CHECKING, Any

from natlog import tables as shipped
from natlog.grammar import Grammar
from natlog.lexical import phrases
from natlog.lexical.case import Case
from natlog.lexical.classifier import judge
from natlog.lexical.compounds import is_effigy
from natlog.lexical.deletions import deletion_case
from natlog.lexical.judgement import SAME, UNRELATED, Judgement, listed, normalised
from natlog.lexical.names import read_name
from natlog.lexical.neighbours import candidates
from natlog.lexical.senses import derivations
from natlog.lexical.substitutions import Substitutions
from natlog.lexical.taxonomy import Concept, Taxonomy, concept_of
from natlog.lexical.user_file import UserLexicon, read_lexicon
from natlog.lexical.user_relations import UserRelations, term_key
from natlog.lexical.user_rows import check_conflicts
from natlog.lexical.wordnet import CACHED
from natlog.logic.relations import Relation
from natlog.proof import EditKind
from natlog.syntax.tree import Phrase
from natlog.tables import Row

if TYPE_CHECKING:
    from natlog.monotonicity.operators import Operators

NO_CONTEXT: frozenset[str] = frozenset()


class Lexicon:
    """The shipped lexicon with a user's additions. `tables` replaces shipped tables by name.

    >>> Lexicon().relate("owl", "bird", "n").evidence
    'WordNet: owl is a kind of bird'
    """

    def __init__(
        self, user: Iterable[UserLexicon] = (), tables: Mapping[str, Iterable[Row]] | None = None
    ) -> None:
        self._user = tuple(user)
        self._tables = {name: tuple(rows) for name, rows in (tables or {}).items()}
        self._rows = [row for lexicon in self._user for row in lexicon.rows]
        check_conflicts(self._rows)
        entries = [entry for lexicon in self._user for entry in lexicon.entries]
        cuts = [
            {"pos": pos, "words": term_key(narrow), "relation": "#", "other": term_key(broad)}
            for entry in entries
            if entry.relation is Relation.INDEPENDENCE
            for narrow, broad in ((entry.old, entry.new), (entry.new, entry.old))
            for pos in "nvar"
        ]
        self.grammar = Grammar(self.table)
        self._taxonomy = Taxonomy([*self.table("everyday"), *cuts], self.table("exclusions"))
        self._substitutions = Substitutions(self._taxonomy, self.grammar, self.table("word_pairs"))
        self._relations = UserRelations(entries, self._taxonomy, self._shipped) if entries else None
        self._settled = lru_cache(10 * CACHED)(self._without_context)
        self._in_context = lru_cache(CACHED)(self._shipped)
        self._candidates = lru_cache(CACHED // 10)(self._related_words)
        self._kind = lru_cache(CACHED)(self._kind_concepts)
        self._is_a = lru_cache(CACHED)(self._falls_under)

    def __reduce__(self) -> tuple[Any, ...]:
        return Lexicon, (self._user, self._tables)

    def table(self, name: str) -> tuple[Row, ...]:
        """The rows of a table: the user's, then the shipped ones."""
        rows = self._tables[name] if name in self._tables else shipped.table(name)
        return tuple(row for section, row in self._rows if section == name) + rows

    def relate(
        self, old: str, new: str, pos: str, context: frozenset[str] = NO_CONTEXT
    ) -> Judgement:
        """The relation between two lemmas, given the lemmas around them.

        `pos` is n, v, a, r, p or name. Between nouns, | means "never of one thing".
        """
        if old == new:
            return SAME
        return self._settled(old, new, pos) or self._in_context(old, new, pos, context)

    def _without_context(self, old: str, new: str, pos: str) -> Judgement | None:
        """The judgement, unless the words around could change it."""
        if self._relations and (found := self._relations.relate(old, new, pos)):
            return found
        one, other = self._substitutions.term(old, pos), self._substitutions.term(new, pos)
        if one.text == other.text:
            return SAME
        cues, links = self._substitutions.evidence(one, other, pos)
        if not cues and not links:
            return UNRELATED
        ambiguous = len(one.profile.meanings) > 1 or len(other.profile.meanings) > 1
        return None if links and ambiguous else self._shipped(old, new, pos)

    def _shipped(
        self, old: str, new: str, pos: str, context: frozenset[str] = NO_CONTEXT
    ) -> Judgement:
        # One order for both directions makes SUB(y, x) the converse of SUB(x, y).
        if old > new:
            return self._shipped(new, old, pos, context).reversed()
        return judge(self.substitution(old, new, pos, context))

    def substitution(self, old: str, new: str, pos: str, context: frozenset[str]) -> Case:
        """A SUB edit as the classifier sees it."""
        term = self._substitutions.term
        return self._substitutions.case(term(old, pos), term(new, pos), pos, context)

    def deletion(self, kind: EditKind, phrase: Phrase) -> Case:
        """A DEL or INS edit as the classifier sees it."""
        return deletion_case(kind, phrase, self.grammar, self._operators)

    @cached_property
    def _operators(self) -> "Operators":
        from natlog.monotonicity.operators import Operators  # which imports this module

        return Operators(self)

    def classify(
        self,
        kind: EditKind,
        old: Phrase | None,
        new: Phrase | None,
        context: frozenset[str] = NO_CONTEXT,
    ) -> Judgement:
        """The lexical relation of an edit. To drop an embedding verb, pass its clause."""
        if kind is EditKind.EQ:
            return SAME
        if old and new:
            classes = {phrases.word_class(old), phrases.word_class(new)}
            pos = classes.pop() if len(classes) == 1 else "n" if classes == {"n", "name"} else ""
            return self.relate(phrases.lemmas(old), phrases.lemmas(new), pos, context)
        phrase = old or new
        return judge(self.deletion(kind, phrase)) if phrase else SAME

    def neighbours(
        self, lemma: str, pos: str, context: frozenset[str] = NO_CONTEXT
    ) -> list[tuple[str, Judgement]]:
        """Related lemmas, each with `relate(lemma, other, pos, context)`, commonest first.

        It lists synonyms, all hypernyms, opposites and the nearest hyponyms.
        """
        others = self._candidates(lemma, pos)
        judged = ((other, self.relate(lemma, other, pos, context)) for other in others)
        return [pair for pair in judged if pair[1].relation is not Relation.INDEPENDENCE]

    def _related_words(self, lemma: str, pos: str) -> tuple[str, ...]:
        term = self._substitutions.term(lemma, pos)
        own = self._relations.terms_near(lemma, pos) if self._relations else []
        terms = [term, *(self._substitutions.term(word, pos) for word in own)]
        found = dict.fromkeys(
            [*own, *(w for t in terms for w in candidates(t, pos, self._taxonomy))]
        )
        return tuple(word for word in found if word != term.text)

    def is_a(self, lemma: str, kind: str) -> bool:
        """Whether a noun, in its usual sense, is a person, a place or any other kind of thing."""
        return self._is_a(lemma, kind)

    def _falls_under(self, lemma: str, kind: str) -> bool:
        stated = self._relations and self._relations.relate(lemma, kind, "n")
        if stated:
            return stated.relation in (Relation.FORWARD, Relation.EQUIVALENCE)
        usual = self._taxonomy.profile(normalised(lemma), "n").meanings[:1]
        return any(c in m.above and c not in m.vetoed for m in usual for c in self._kind(kind))

    def _kind_concepts(self, kind: str) -> frozenset[Concept | None]:
        row = shipped.keyed("kinds").get(kind)
        return frozenset(concept_of(t, "n") for t in (listed(row["concepts"]) if row else [kind]))

    def knows(self, lemma: str, pos: str) -> bool:
        """Whether a word, or several as one, has an entry."""
        if self._relations and self._relations.knows(lemma):
            return True
        if pos == "name":
            return read_name(lemma).known is not None
        term = self._substitutions.term(lemma, pos)
        return bool(term.profile.meanings or term.listed or is_effigy(term.text, self.grammar))

    def derived(self, lemma: str, pos: str, to_pos: str) -> tuple[str, ...]:
        """Words of another class with the same root: quickly/quick, arrival/arrive."""
        pos, to_pos = ("n" if p == "name" else p for p in (pos, to_pos))
        return derivations(normalised(lemma), pos, to_pos)

    def name_kind(self, name: str) -> str | None:
        """male, female, person, place or organization, if the name shows it."""
        return read_name(name).kind


def load_lexicon(*user_files: str | PathLike[str]) -> Lexicon:
    """The shipped lexicon, with the entries of these TOML files on top."""
    return Lexicon(map(read_lexicon, user_files))

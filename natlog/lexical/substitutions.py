"""Gather the cues to the relation between two words."""

from functools import lru_cache
from typing import NamedTuple

from natlog.grammar import Grammar, Scale
from natlog.lexical import forms
from natlog.lexical.case import NO_PROFILE, Case, Cue, Source
from natlog.lexical.compounds import against_head
from natlog.lexical.function_words import function_word_cue
from natlog.lexical.judgement import Judgement, listed, normalised
from natlog.lexical.links import Kind, Link, Weighed, find_links, likeliest, sense_assumed
from natlog.lexical.names import same_bearer
from natlog.lexical.taxonomy import Profile, Taxonomy
from natlog.lexical.wordnet import CACHED
from natlog.logic.algebra import converse, join
from natlog.logic.relations import Relation
from natlog.proof import EditKind
from natlog.tables import Row

OPEN_CLASSES = ("n", "v", "a", "r")
FEW_SENSES = 3
LINK_RELATIONS = {
    Kind.SYNONYM: Relation.EQUIVALENCE,
    Kind.HYPERNYM: Relation.FORWARD,
    Kind.HYPONYM: Relation.REVERSE,
    Kind.ANTONYM: Relation.ALTERNATION,
    Kind.EXCLUSIVE: Relation.ALTERNATION,
    Kind.COMPLEMENT: Relation.NEGATION,
    Kind.SIMILAR_UP: Relation.FORWARD,
    Kind.SIMILAR_DOWN: Relation.REVERSE,
}


# In some pair of rare senses most words exclude each other: a "racer" is a snake, so no man.
LEAST_LIKELIHOOD = {Kind.EXCLUSIVE: 0.45, Kind.COMPLEMENT: 0.15, Kind.ANTONYM: 0.15}


Evidence = tuple[tuple[Cue, ...], tuple[Link, ...]]


class Term(NamedTuple):
    """What is known of one word, worked out once."""

    text: str
    profile: Profile
    spelling: str
    negation: forms.Negation | None
    listed: dict[str, Relation]
    scale: Scale | None = None


class Substitutions:
    def __init__(self, taxonomy: Taxonomy, grammar: Grammar, pairs: tuple[Row, ...]) -> None:
        self._taxonomy = taxonomy
        self._grammar = grammar
        self._pairs: dict[tuple[str, str], dict[str, Relation]] = {}
        for row in pairs:
            relation, pos = Relation(row["relation"]), row["pos"]
            opposite = converse(relation)
            for old in listed(row["words"]):
                for new in listed(row["others"]):
                    self._pairs.setdefault((old, pos), {})[new] = relation
                    self._pairs.setdefault((new, pos), {})[old] = opposite
        self.term = lru_cache(CACHED)(self._term)
        self._evidence_for = lru_cache(CACHED)(self._looked_up)

    def _term(self, lemma: str, pos: str) -> Term:
        word = normalised(lemma)
        pairs = self._pairs.get((word, pos), {})
        if pos not in OPEN_CLASSES:
            return Term(word, NO_PROFILE, word, None, pairs)
        profile = self._taxonomy.profile(word, pos)
        scale = self._grammar.scale(word) if pos in "ar" else None
        negation = forms.negation(word, pos)
        return Term(word, profile, forms.spelling_key(word), negation, pairs, scale)

    def evidence(self, old: Term, new: Term, pos: str) -> Evidence:
        """What a table or rule says, or else the hierarchy. Both are empty for most pairs."""
        if cue := self._cue(old, new, pos):
            return (cue,), ()
        return (), find_links(old.profile, new.profile, self._taxonomy)

    def _looked_up(self, old: str, new: str, pos: str) -> Evidence:
        return self.evidence(self.term(old, pos), self.term(new, pos), pos)

    def case(self, old: Term, new: Term, pos: str, context: frozenset[str]) -> Case:
        cues, links = self._evidence_for(old.text, new.text, pos)
        link = None
        if links:
            around = context - {old.text, new.text}
            link = likeliest(links, old.profile, new.profile, around)
        if link and self._is_credible(link, old, new, pos):
            cues += (Cue(Source.WORDNET, _judge_link(link, old, new, pos)),)
        profiles = old.profile, new.profile
        return Case(EditKind.SUB, old.text, new.text, pos, cues, *profiles, links, link)

    def _is_credible(self, link: Weighed, old: Term, new: Term, pos: str) -> bool:
        if link.link.kind is Kind.ANTONYM:
            # Most of WordNet's opposite verbs are converses or undo each other: buy and sell, lock
            # and unlock. The few that exclude are in word_pairs.tsv.
            postulates = self._grammar.postulates(old.text) + self._grammar.postulates(new.text)
            pairs = ({p.source.lemma, p.target.lemma} for p in postulates if not p.excludes)
            if pos == "v" or {old.text, new.text} in pairs:
                return False
        return link.likelihood >= LEAST_LIKELIHOOD.get(link.link.kind, 0)

    def _cue(self, old: Term, new: Term, pos: str) -> Cue | None:
        if relation := old.listed.get(new.text):
            evidence = f"word_pairs.tsv: {old.text} {relation} {new.text}"
            ambiguous = max(len(old.profile.meanings), len(new.profile.meanings)) > FEW_SENSES
            words = " and ".join(sorted((f'"{old.text}"', f'"{new.text}"')))
            assumed = ambiguous and relation is not Relation.INDEPENDENCE
            assumption = f"{words} have their matching senses" if assumed else ""
            return Cue(Source.LISTED, Judgement(relation, evidence, assumption))
        if pos == "name":
            if found := same_bearer(old.text, new.text):
                return Cue(Source.NAME, found)
        elif pos not in OPEN_CLASSES:
            if cue := function_word_cue(old.text, new.text, pos, self._grammar):
                return cue
        elif old.spelling == new.spelling and forms.are_variants(old.text, new.text, pos):
            return Cue(Source.SPELLING, Judgement(Relation.EQUIVALENCE, "two spellings of a word"))
        elif old.scale and new.scale and (relation := _on_one_scale(old.scale, new.scale)):
            evidence = f"scales.tsv: {old.text} and {new.text} are degrees of {old.scale.scale}"
            return Cue(Source.LISTED, Judgement(relation, evidence))
        elif old.negation and (found := self._negated(old, new, pos)):
            return Cue(Source.AFFIX, found)
        elif new.negation and (found := self._negated(new, old, pos)):
            return Cue(Source.AFFIX, found.reversed())
        elif old.text.endswith(f" {new.text}") and (found := self._head(old, new, pos)):
            return Cue(Source.HEAD, found)
        elif new.text.endswith(f" {old.text}") and (found := self._head(new, old, pos)):
            return Cue(Source.HEAD, found.reversed())
        return None

    def _negated(self, negative: Term, other: Term, pos: str) -> Judgement | None:
        """Nonhuman ^ human, and through that, nonhuman | woman and nonhuman ⌣ organism."""
        assert negative.negation
        base, relation = negative.negation
        evidence = f"{negative.text} is the negative of {base}"
        if base == other.text:
            return Judgement(relation, evidence)
        usual = self.term(base, pos).profile.meanings[:1] + other.profile.meanings[:1]
        if len(usual) < 2 or pos == "v":
            return None
        below, above = usual[0].concept in usual[1].above, usual[1].concept in usual[0].above
        if below:
            relation = relation if above else join(relation, Relation.REVERSE)
            return Judgement(relation, f"{evidence}; {other.text} implies {base}")
        # Non-smokers are persons, so "non-smoker" and "person" do not cover a wider domain.
        if above and relation is Relation.NEGATION and not negative.profile.meanings:
            return Judgement(Relation.COVER, f"{evidence}; {base} implies {other.text}")
        return None

    def _head(self, long: Term, head: Term, pos: str) -> Judgement | None:
        if pos != "n":
            return None
        return against_head(long.text, long.profile, head.text, head.profile, self._grammar)


def _on_one_scale(old: Scale, new: Scale) -> Relation | None:
    if old.scale != new.scale:
        return None
    if old.sign != new.sign:
        exhaustive = old.absolute and new.absolute and old.strength == new.strength == 1
        return Relation.NEGATION if exhaustive else Relation.ALTERNATION
    if old.strength == new.strength:
        return None
    return Relation.FORWARD if old.strength > new.strength else Relation.REVERSE


def _judge_link(weighed: Weighed, old: Term, new: Term, pos: str) -> Judgement:
    link = weighed.link
    relation = LINK_RELATIONS[link.kind]
    one, other = (new.text, old.text) if relation is Relation.REVERSE else (old.text, new.text)
    if link.kind is Kind.SYNONYM:
        fact = f"{one} and {other} are synonyms"
    elif link.kind is Kind.ANTONYM:
        fact = f"{one} is the opposite of {other}"
    elif relation in (Relation.ALTERNATION, Relation.NEGATION):
        fact = f"nothing is both {one} and {other}"
    elif pos == "n":
        fact = f"{one} is a kind of {other}"
    else:
        fact = f"to {one} is to {other}" if pos == "v" else f"{one} implies {other}"
    assumed = (
        sense_assumed(old.text, old.profile.meanings[link.old], weighed.old_share),
        sense_assumed(new.text, new.profile.meanings[link.new], weighed.new_share),
        link.assumption,
    )
    source = "everyday lexicon" if link.path.amended else "WordNet"
    return Judgement(relation, f"{source}: {fact}", "; ".join(sorted(filter(None, assumed))))

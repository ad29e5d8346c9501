"""Settle at a glance the many pairs that no search could decide.

Two sentences that only say what there is can neither contradict each other without opposite
words, nor entail a word that nothing in the premise leads to.
"""

from collections.abc import Sequence
from functools import lru_cache

from natlog.documents.overlap import Overlap, Words
from natlog.lexical import Lexicon
from natlog.logic.relations import Polarity, Relation
from natlog.quantities.units import unit
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role

_PLAIN_ROLES = frozenset(
    {
        Role.ROOT,
        Role.SUBJ,
        Role.OBJ,
        Role.IOBJ,
        Role.PRED,
        Role.MOD,
        Role.COMPOUND,
        Role.REL,
        Role.DET,
        Role.POSS,
    }
    | {Role.CONJ, Role.AUX, Role.MARK, Role.PUNCT, Role.APPOS, Role.NUM}
)
_MARKED = frozenset(
    {
        Feature.NAME,
        Feature.DATE,
        Feature.COMPARATIVE,
        Feature.SUPERLATIVE,
        Feature.PARTITIVE,
        Feature.CLEFT,
    }
)
_EXCLUDING = (Relation.ALTERNATION, Relation.NEGATION)


def is_hopeless(overlap: Overlap) -> bool:
    """Whether deduction from one premise is sure to fail."""
    (premise,), claim, lexicon = overlap.premises, overlap.claim, overlap.lexicon
    ours, theirs = _negation(premise), _negation(claim)
    if (
        ours
        and theirs
        or not (_is_plain(claim, theirs, lexicon) and _is_plain(premise, ours, lexicon))
    ):
        return False
    missing, lost = overlap.missing, overlap.lost
    if theirs:
        missing = _denied(missing, claim)
    if not _out_of_reach(missing, overlap.given, lexicon):
        return False
    # A denial conflicts only with a sentence that has all its words.
    if ours and not _out_of_reach(_denied(lost, premise), overlap.claimed, lexicon):
        return False
    return not _may_conflict(premise, claim, overlap.given, overlap.claimed, lexicon)


def is_unrelated(overlap: Overlap) -> bool:
    """Whether each sentence has so much of its own that a chain would explain nothing."""
    gained = [word for word in overlap.missing if word.role is not Role.COMPOUND]
    return len(gained) > 1 and _out_of_reach(overlap.lost, overlap.claimed, overlap.lexicon)


def _negation(tree: Phrase) -> Phrase | None:
    """The "not" of the main clause, or the "no" of its subject."""
    subject = tree.child(Role.SUBJ)
    determiner = subject.child(Role.DET) if subject else None
    return tree.child(Role.NEG) or (determiner if determiner and determiner.lemma == "no" else None)


def _denied(words: Sequence[Phrase], tree: Phrase) -> list[Phrase]:
    """Those of the words that are not taken for granted, as a definite's are."""
    hosts = [
        part
        for part in tree.walk()
        if part.role is Role.APPOS or _is_definite(part) or any(map(_is_definite, part.left))
    ]
    granted = {
        id(part)
        for host in hosts
        if host.category is not Category.S or host.role is Role.APPOS
        for part in host.walk()
    }
    return [word for word in words if id(word) not in granted]


def _is_plain(tree: Phrase, negation: Phrase | None, lexicon: Lexicon) -> bool:
    """Whether a sentence has no name, no amount, and no operator but this negation."""
    if Feature.PRESENT in tree.features and not tree.features & {
        Feature.PROGRESSIVE,
        Feature.EXISTENTIAL,
    }:
        subjects = (child for child in tree.left if child.role in (Role.SUBJ, Role.OBJ))
        predicate = tree.child(Role.PRED)
        classifies = predicate is not None and predicate.category is Category.NP
        if classifies or any(subject.child(Role.DET) is None for subject in subjects):
            return False  # it may be generic
    grammar = lexicon.grammar
    for phrase in tree.walk():
        if phrase is negation:
            continue
        lemma, category = phrase.head.lemma, phrase.category
        if phrase.role not in _PLAIN_ROLES or not _MARKED.isdisjoint(phrase.features):
            return False
        if category is Category.QP:
            plain = not phrase.children and (lemma in words("plain determiner") or lemma.isdigit())
        elif category is Category.COORD:
            plain = lemma == "and"
        elif category is Category.PP:
            entry = grammar.preposition(lemma)
            plain = (
                entry is None
                or entry.main
                and (entry.monotone is Polarity.UP or entry.kind == "place")
            )
        elif category is Category.ADVP:
            plain = grammar.modifier(lemma, "r") is None
        elif phrase.role in (Role.MOD, Role.COMPOUND):
            entry_kind = getattr(grammar.modifier(lemma, "a"), "kind", "subsective")
            plain = entry_kind == "subsective"
        else:
            plain = not (phrase.left and unit(lemma))
        if not plain:
            return False
    return True


def _out_of_reach(missing: Sequence[Phrase], known: Words, lexicon: Lexicon) -> bool:
    """Whether one of the words is no postulate's or derivation's way of putting a known one."""
    wanted = {
        phrase.lemma
        for phrase in missing
        if phrase.head.tag not in ("VBN", "VBG") or phrase.category is Category.S
    }
    forms = {lemma for lemma, _ in known}  # "a stolen drum" has "steal"
    wanted -= {phrase.lemma for phrase in missing if phrase.head.text.lower() in forms}
    wanted -= words("possession") | words("period") | words("occasion")
    for lemma, pos in known:
        wanted -= _reach(lemma, pos, lexicon)
    return bool(wanted)


@lru_cache(20_000)
def _reach(lemma: str, pos: str, lexicon: Lexicon) -> frozenset[str]:
    grammar = lexicon.grammar
    near = [
        (word, other)
        for other in "nva"
        if other != pos
        for word in lexicon.derived(lemma, pos, other)
    ]
    near += [(p.target.lemma, p.target.pos) for p in grammar.postulates(lemma)]
    near += [(p.target.lemma, p.target.pos) for word, _ in near for p in grammar.postulates(word)]
    if noun := grammar.nominalisation(lemma):
        near.append((noun.verb, "v"))
    return frozenset(word for word, _ in near)


def _may_conflict(
    premise: Phrase, claim: Phrase, ours: Words, theirs: Words, lexicon: Lexicon
) -> bool:
    """Whether a thing that the claim takes as known could be given opposite descriptions."""
    if not any(_is_definite(phrase) for phrase in claim.walk()):
        return False
    grammar = lexicon.grammar
    said = {phrase.lemma for phrase in claim.walk()}
    for phrase in premise.walk():
        entry = grammar.preposition(phrase.lemma) if phrase.category is Category.PP else None
        if (
            entry
            and entry.opposite in said
            or any(p.excludes and p.target.lemma in said for p in grammar.postulates(phrase.lemma))
        ):
            return True
    classifies = any(
        p.role is Role.PRED or p.role is Role.APPOS
        for tree in (premise, claim)
        for p in tree.walk()
    )
    return any(
        lexicon.relate(old, new, pos).relation in _EXCLUDING
        for old, pos in ours
        for new, other in theirs
        if pos == other and (pos == "v" or classifies)
    )


def _is_definite(phrase: Phrase) -> bool:
    return (
        phrase.lemma in words("definite determiner")
        or phrase.role is Role.POSS
        or Feature.PRONOUN in phrase.features
    )

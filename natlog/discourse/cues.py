"""One quick look at a sentence, so that rules run only where they may have work."""

from collections.abc import Mapping
from enum import IntFlag, auto
from functools import cache
from typing import NamedTuple

from natlog.discourse.words import pronouns, standalone_possessives, words
from natlog.syntax.tree import Category, Feature, Phrase, Role


class Cue(IntFlag):
    STRANDING = auto()
    GAP = auto()
    NOUN = auto()
    PRONOUN = auto()
    VERB_PHRASE = auto()
    SLUICE = auto()
    RECIPROCAL = auto()
    DESCRIPTION = auto()
    COPULA = auto()


class Survey(NamedTuple):
    names: list[Phrase]
    cues: int
    referent: int  # the highest, in a tree that was resolved before


_NOTABLE = frozenset({Feature.NAME, Feature.ELIDED, Feature.FRAGMENT, Feature.SUPERLATIVE})


@cache
def _by_lemma() -> Mapping[str, Cue]:
    found = dict.fromkeys(words("wh-word"), Cue.SLUICE)
    found |= {w: Cue.PRONOUN for w, p in pronouns().items() if p.sort != "speaker" or p.reflexive}
    found |= dict.fromkeys([*standalone_possessives(), "her", "he", "'s"], Cue.NOUN)
    found |= dict.fromkeys(words("one of two") | words("named organization"), Cue.DESCRIPTION)
    found |= dict.fromkeys(words("selector"), Cue.NOUN)
    found |= dict.fromkeys(words("acting as") | words("naming") | words("position"), Cue.COPULA)
    return found | {
        **dict.fromkeys(("neither", "nor", "to"), Cue.STRANDING),
        **dict.fromkeys(("before", "after", "and", "but", "or"), Cue.GAP),
        **dict.fromkeys(("do", "have"), Cue.VERB_PHRASE),
        "so": Cue.STRANDING | Cue.SLUICE,
        "own": Cue.PRONOUN,
        "each other": Cue.RECIPROCAL,
    }


def survey(tree: Phrase) -> Survey:
    names, cues, listed = [], 0, _by_lemma()
    phrases = [tree]
    for phrase in phrases:
        phrases += phrase.left
        phrases += phrase.right
        if phrase.features and not _NOTABLE.isdisjoint(phrase.features):
            if Feature.NAME in phrase.features:
                names.append(phrase)
            if Feature.ELIDED in phrase.features:
                clausal = Cue.VERB_PHRASE if phrase.lemma else Cue.GAP | Cue.SLUICE
                cues |= clausal if phrase.category is Category.S else Cue.NOUN
            if Feature.SUPERLATIVE in phrase.features and phrase.child(Role.DET):
                cues |= Cue.NOUN
            if Feature.FRAGMENT in phrase.features:
                cues |= Cue.GAP
        if (cue := listed.get(phrase.head.lemma)) and _may_count(phrase, cue, phrases):
            cues |= cue
    # A surname that opens a sentence, "Rook left", looks like a common noun.
    first = next(iter(tree.left), tree)
    if first.head.start == 0 and is_bare_noun(first):
        names.append(first)
    return Survey(names, cues, max([phrase.referent for phrase in phrases]))


def _may_count(phrase: Phrase, cue: Cue, seen: list[Phrase]) -> bool:
    """False for the everyday uses of the commonest cues."""
    if cue is Cue.VERB_PHRASE:
        return phrase.category is Category.S and (phrase.lemma == "do" or phrase.role is Role.REL)
    if phrase.lemma in words("selector"):
        return phrase.role is not Role.MOD
    if phrase.lemma == "to":
        return not phrase.right and any(p.right and phrase in p.right for p in seen)
    if phrase.lemma == "'s":
        return any(p.role is not Role.POSS and p.right and p.right[-1] is phrase for p in seen)
    if phrase.category is Category.COORD and cue is Cue.GAP:
        kinds = [c for c in phrase.children if c.role is Role.CONJ]
        return any(c.category is not Category.S for c in kinds) and phrase.role is not Role.SUBJ
    return Feature.GAP not in phrase.features


def is_bare_noun(phrase: Phrase) -> bool:
    return phrase.category is Category.NP and not (phrase.features or phrase.children)

"""Modifiers that look like extra detail but limit what is claimed."""

from natlog.lexical import Lexicon
from natlog.monotonicity.context import Knowledge, first_conjunct, is_clause
from natlog.quantities.units import unit
from natlog.syntax.tree import Category, Feature, Phrase, Role

_SPECIFIC = frozenset({Feature.NAME, Feature.PRONOUN, Feature.DATE, Feature.GAP})
_EPISODIC = frozenset({Feature.PAST, Feature.PERFECT, Feature.PROGRESSIVE})


def is_essential(child: Phrase, phrase: Phrase, known: Knowledge, lexicon: Lexicon) -> bool:
    """Whether the phrase without this modifier says neither more nor less, but something else."""
    if _is_proviso(child, known):
        return True
    if not is_clause(phrase):
        return _is_rank(child, phrase, known)
    if child.category is Category.S:
        return _is_condition(child, phrase)
    if child.category is Category.NP:
        before = child in phrase.left
        return _is_share_or_absolute(child, lexicon) if before else _is_rate(child, phrase)
    inner = child.child(Role.OBJ) if child.category is Category.PP else None
    if inner is None:
        return False
    if any(Feature.SUPERLATIVE in adverb.features for adverb in phrase.every(Role.MOD)):
        return True  # fastest among the girls, or in the wet
    if {"<always>", "<usually>"} & {_name(adverb, known) for adverb in phrase.every(Role.MOD)}:
        return child in phrase.right and child is phrase.every(Role.MOD)[-1]
    if child.lemma == "for" and _has_adjective(phrase) and _article(inner) == "a":
        # Tall for a jockey, but ill for a week.
        return not (unit(inner.lemma) or lexicon.is_a(inner.lemma, "time"))
    if known.operators.lists(phrase.lemma, "S:amount"):
        if child in phrase.left[1:]:
            return phrase.left[0].role is Role.SUBJ  # it belongs to the subject before it
        if not known.same_scene and _is_share_of_total(child, inner, phrase, lexicon):
            return True
    return _is_idiom(phrase, child, inner, known, lexicon)


def _is_share_of_total(child: Phrase, inner: Phrase, clause: Phrase, lexicon: Lexicon) -> bool:
    """Sales may rise in France, or among students, and fall overall."""
    subject = clause.child(Role.SUBJ)
    if subject is None or not _is_bare(subject) or clause.child(Role.OBJ):
        return False
    timed = Feature.DATE in inner.features or lexicon.is_a(inner.lemma, "time")
    return child.lemma in ("in", "among") and not timed


def limits_a_rule(child: Phrase, clause: Phrase, known: Knowledge) -> bool:
    """Whether it says when or for whom a standing fact holds: "is safe in small doses"."""
    inner = child.child(Role.OBJ) if child.category is Category.PP else None
    if inner is None or Feature.PRESENT not in clause.features or clause.features & _EPISODIC:
        return False
    if is_clause(inner):
        entry = known.grammar.preposition(child.lemma)
        return entry is not None and entry.kind == "time"
    state = _has_adjective(clause) or Feature.PASSIVE in clause.features
    return state and clause.role is Role.ROOT and _is_bare(inner)


def _is_proviso(child: Phrase, known: Knowledge) -> bool:
    """Whether it names the standard or the respect in which a claim holds: "on average"."""
    if child.category not in (Category.PP, Category.S, Category.ADVP):
        return False
    words = " ".join(word.text.lower() for word in child.words()).split()
    return any(known.operators.lists(" ".join(words[:n]), "PP:proviso") for n in (1, 2))


def _is_condition(child: Phrase, clause: Phrase) -> bool:
    """A condition without "if": "once she pays", "left untreated", "assuming she pays"."""
    if Feature.PRESENT in child.features:
        return child.child(Role.MARK) is not None
    if child not in clause.left or Feature.PAST in child.features:
        return False
    if child.child(Role.COMP) or clause.child(Role.MODAL):
        return True
    objects = (part.child(Role.OBJ) for part in child.every(Role.MOD))
    general = any(inner and _is_bare(inner) for inner in objects)  # "taken in excess"
    return general and _has_adjective(clause) and not clause.features & _EPISODIC


def _is_idiom(
    clause: Phrase, child: Phrase, inner: Phrase, known: Knowledge, lexicon: Lexicon
) -> bool:
    """Whether the verb has another sense without the phrase: "set it on fire"."""
    if child is not next((c for c in clause.right if c.role is Role.MOD), None):
        return False
    # "Ran out of money" is an idiom; "ran out of the house" and "went to school" are not.
    if not _is_bare(inner) or Feature.PLURAL in inner.features or child.lemma in ("to", "at", "by"):
        return False
    if lexicon.is_a(inner.lemma, "time"):
        return False
    if known.operators.lists(clause.lemma, "S:light"):
        return True
    phrasal = f"{clause.lemma} {child.lemma.split()[0]}"
    return not clause.child(Role.OBJ) and lexicon.knows(phrasal, "v")


def _is_rank(child: Phrase, noun: Phrase, known: Knowledge) -> bool:
    """Whether it is either half of "second tallest"."""
    return any(
        (child is one or child is other)
        and _name(one, known) == "<ordinal>"
        and Feature.SUPERLATIVE in other.features
        for one, other in zip(noun.left, noun.left[1:], strict=False)
    )


def _is_rate(child: Phrase, clause: Phrase) -> bool:
    """ "Two pills a day"."""
    return _article(child) == "a" and bool(unit(child.lemma) and clause.child(Role.OBJ))


def _is_share_or_absolute(child: Phrase, lexicon: Lexicon) -> bool:
    """ "Is 40 percent owned", "weather permitting"."""
    if child.lemma == "percent" or child.lemma.endswith("%"):
        return True
    participle = child.lemma.endswith("ing") and not lexicon.is_a(child.lemma, "time")
    return participle and bool(child.child(Role.COMPOUND))


def _name(phrase: Phrase, known: Knowledge) -> str:
    operator = known.operators.heading(phrase)
    return operator.name if operator else ""


def _article(phrase: Phrase) -> str:
    determiner = phrase.child(Role.DET)
    return determiner.lemma if determiner else ""


def _has_adjective(clause: Phrase) -> bool:
    predicate = clause.child(Role.PRED)
    return predicate is not None and first_conjunct(predicate).category is Category.AP


def _is_bare(phrase: Phrase) -> bool:
    determined = phrase.child(Role.DET) or phrase.child(Role.POSS) or phrase.features & _SPECIFIC
    return phrase.category is Category.NP and not determined

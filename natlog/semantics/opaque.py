"""Readings that let little or nothing be inferred: opaque predicates and the content of
attitudes.
"""

from collections.abc import Callable

from natlog.logic.formulas import Atom, Box, Rule, conjoin, holding
from natlog.logic.relations import Polarity
from natlog.semantics import naming
from natlog.semantics.phrases import is_term, signature
from natlog.semantics.setting import Setting
from natlog.syntax.tree import Feature, Phrase


def keyed_by(phrase: Phrase, s: Setting) -> tuple[str, tuple[str, ...]]:
    """A phrase's signature, with the terms of its pronouns, gaps and names taken out."""
    terms: list[str] = []

    def blank(part: Phrase) -> str | None:
        if is_term(part):
            terms.append(part.lemma)
        elif Feature.GAP in part.features and s.gap:
            terms.append(s.gap)
        elif part.children and any(c.role not in ("mark", "punct") for c in part.children):
            return None
        elif Feature.PRONOUN in part.features:
            terms.append(naming.pronoun(part, s).term)
        elif Feature.NAME in part.features:
            terms.append(naming.name(part, s))
        else:
            return None
        return "_"

    return signature(phrase, blank), tuple(terms)


def opaque(phrase: Phrase, s: Setting, *about: str) -> Box:
    """The phrase as one predicate, true of whatever it mentions."""
    key, terms = keyed_by(phrase, s)
    tense = "" if about else s.tense
    return holding(s.atom(key, "opaque", *about, *terms, tense=tense))


def content_of(
    holder: str,
    monotone: Polarity,
    s: Setting,
    read: Callable[[Setting], Box],
    name: str = "content",
) -> Box:
    """Hintikka's analysis: the worlds of a claim or wish are within those where the clause holds.

    For a downward predicate the inclusion is the other way, and for a non-monotone one both ways.
    """
    world = s.text.fresh("world")
    within = holding(Atom(name, "content", (holder, world)))
    possible = Box((world,), (Atom("possible", "world", (world,)),))
    sign = {Polarity.UP: 1, Polarity.DOWN: -1, Polarity.NON: 0}[monotone]
    with s.text.scope():
        clause = read(s.at(world, sign))
    rules = []
    if monotone is not Polarity.DOWN:
        rules.append(Rule(conjoin(possible, within), clause))
    if monotone is not Polarity.UP:
        rules.append(Rule(conjoin(possible, clause), within))
    return holding(*rules)

"""Coordinated noun phrases."""

from __future__ import annotations

from collections import Counter
from itertools import combinations

from natlog.logic.formulas import (
    Box,
    conjoin,
    holding,
    is_name,
    negate,
    same,
)
from natlog.monotonicity.quantifiers import Bound, Force, Quantifier, determiner_meaning, quantifier
from natlog.semantics import descriptions, quantifying
from natlog.semantics.phrases import (
    content,
    coordinate,
    denied,
)
from natlog.semantics.setting import Body, Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Feature, Phrase, Role


def coordinated(
    phrase: Phrase,
    s: Setting,
    body: Body,
    clause: Phrase | None,
    meaning: Quantifier | None,
    preposition: str,
) -> Box:
    shared = [child for child in content(phrase) if child.role is not Role.CONJ]
    determined = phrase.child(Role.DET) or phrase.child(Role.POSS)
    conjuncts = phrase.every(Role.CONJ)
    neither = next((mark for mark in phrase.every(Role.MARK) if mark.lemma == "neither"), None)
    if neither and all(quantifier(part, clause).force is Force.GENERIC for part in conjuncts):
        # "Neither owls nor crows swim" denies it of each, not merely of all.
        both = phrase.without(neither)._replace(head=phrase.head._replace(lemma="and"))
        return quantifying.quantify(
            both,
            s,
            lambda t, inner: denied(inner, lambda under: body(t, under)),
            clause,
            Quantifier(Force.GENERIC),
        )

    # "Exactly two owls and three crows" is exact about both.
    leading = conjuncts[0].child(Role.DET) if conjuncts else None
    exact = leading is not None and any(
        d.lemma in words("exactness") for d in leading.every(Role.DEG)
    )

    def conjunct(part: Phrase, inner: Setting) -> Box:
        own = meaning or (None if determined else quantifier(part, clause))
        if own and own.bare and exact and own.force is Force.COUNT:
            own = own._replace(bounds=(Bound("=", own.bounds[0].value),), bare=False)
        whole = descriptions.share(phrase, part, shared)
        if phrase.referent and not part.referent:
            whole = whole._replace(referent=phrase.referent)
        return quantifying.quantify(whole, inner, body, clause if own else None, own, preposition)

    _note_kinds(conjuncts, s)
    start = len(s.text.referents)
    box = coordinate(phrase, s, conjunct)
    if phrase.lemma == "and" and s.informs and s.asserted and len(conjuncts) <= 6:
        heads = {part.lemma for part in conjuncts}
        terms = [r.term for r in s.text.referents[start:] if r.head in heads and not r.plural]
        pairs = combinations(dict.fromkeys(terms), 2)
        apart = [negate(holding(same(a, b))) for a, b in pairs if not (is_name(a) and is_name(b))]
        return conjoin(box, *apart) if s.text.survey.counts else box
    return box


def among_listed(phrase: Phrase, s: Setting, body: Body) -> Box:
    """ "One of Ana and Bo" is "Ana or Bo"."""
    meaning = quantifier(phrase)
    plain = phrase.without(phrase.child(Role.DET))._replace(
        features=phrase.features - {Feature.PARTITIVE}
    )
    either = plain._replace(head=plain.head._replace(lemma="or"))
    if (
        any(Feature.PLURAL in part.features for part in phrase.every(Role.CONJ))
        or meaning.negated
        or phrase.child(Role.DOMAIN)
    ):
        raise quantifying.Unquantifiable
    if meaning.force is Force.EVERY:
        return quantifying.quantify(plain._replace(head=plain.head._replace(lemma="and")), s, body)
    if meaning.force is Force.NO:
        return denied(s, lambda inner: quantifying.quantify(either, inner, body))
    if (
        meaning.force is Force.SOME
        or meaning.force is Force.COUNT
        and meaning.bounds == ((">=", 1),)
    ):
        return quantifying.quantify(either, s, body)
    raise quantifying.Unquantifiable


def has_one_restrictor(coordination: Phrase) -> bool:
    """ "Every dog or cat" has one quantifier; "every dog and cat" is two."""
    determiner = coordination.child(Role.DET)
    if determiner is None:
        return False
    force = determiner_meaning(determiner).force
    distributes = force in (Force.DEFINITE, Force.SOME) or (
        coordination.lemma == "and" and force in (Force.EVERY, Force.NO, Force.ANY)
    )
    return not distributes


def _note_kinds(conjuncts: list[Phrase], s: Setting) -> None:
    """The names in a list are of one kind: that of most of them."""
    names = [part.lemma for part in conjuncts if Feature.NAME in part.features]
    kinds = (
        Counter(s.text.lexicon.name_kind(name) for name in names) if len(names) > 2 else Counter()
    )
    places, people = kinds["place"], kinds["male"] + kinds["female"] + kinds["person"]
    if 3 * max(places, people) >= 2 * len(names) > 4:
        s.text.kinds.update(dict.fromkeys(names, "place" if places > people else "person"))

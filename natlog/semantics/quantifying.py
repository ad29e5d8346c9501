"""Noun phrases as generalized quantifiers over the rest of the sentence."""

from fractions import Fraction

from natlog.logic.formulas import (
    ACTUAL,
    TRUE,
    Atom,
    Box,
    Count,
    Rule,
    conjoin,
    holding,
    member,
    negate,
    same,
)
from natlog.monotonicity.quantifiers import Bound, Force, Quantifier, determiner_meaning, quantifier
from natlog.semantics import (
    amounts,
    asides,
    conjuncts,
    descriptions,
    exclusives,
    generics,
    naming,
    numerals,
    references,
)
from natlog.semantics.opaque import opaque
from natlog.semantics.phrases import (
    content,
    denied,
    is_term,
    placeholder,
    wording,
)
from natlog.semantics.setting import Body, Referent, Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role


class Unquantifiable(Exception):
    """A noun phrase has no reading, so its clause is opaque."""


def for_all(variable: str, restrictor: Box, body: Box) -> Box:
    return holding(Rule(Box((variable, *restrictor.variables), restrictor.conditions), body))


def quantify(
    phrase: Phrase,
    s: Setting,
    body: Body,
    clause: Phrase | None = None,
    meaning: Quantifier | None = None,
    preposition: str = "",
) -> Box:
    """The phrase's quantifier applied to the body. `meaning` overrides the determiner's."""
    if is_term(phrase):
        return body(phrase.lemma, s)
    if Feature.GAP in phrase.features and s.gap:
        return body(s.gap, s)
    if any(
        focus.lemma not in words("idle focus") for focus in phrase.every(Role.FOCUS)
    ) and not amounts.is_amount(phrase):
        return exclusives.exclusive(phrase, s, body, clause)
    if (
        phrase.lemma == "but"
        and phrase.category is Category.COORD
        and (s.polarity < 1 or phrase.child(Role.NEG))
    ):
        raise Unquantifiable  # "not tea but coffee" denies the first only
    if phrase.child(Role.NEG):
        inner = phrase.without(phrase.child(Role.NEG))
        return denied(s, lambda under: quantify(inner, under, body, clause, meaning, preposition))
    if phrase.category is Category.COORD and Feature.PARTITIVE in phrase.features:
        return conjuncts.among_listed(phrase, s, body)
    if phrase.category is Category.COORD and not conjuncts.has_one_restrictor(phrase):
        return conjuncts.coordinated(phrase, s, body, clause, meaning, preposition)
    if phrase.category not in (Category.NP, Category.COORD) or phrase.child(Role.THAN):
        raise Unquantifiable
    if box := exclusives.all_but(phrase, s, body):
        return box
    if box := amounts.quantify(phrase, s, body, preposition):
        return box
    meaning = meaning or quantifier(phrase, clause)
    if meaning.negated:
        plain = meaning._replace(negated=False)
        return denied(s, lambda inner: quantify(phrase, inner, body, clause, plain))
    force = meaning.force
    if Feature.PARTITIVE in phrase.features and not _is_countable(phrase, s):
        return amounts.portion(phrase, meaning, s, body)
    if force is Force.ANY:
        force = Force.SOME if s.licensed else Force.EVERY
        meaning = meaning._replace(
            nonempty=meaning.nonempty or not s.licensed and s.world != ACTUAL
        )
    if force in (Force.DEFINITE, Force.SOME) and (universal := _linked(phrase)):
        # Inverse linking (May 1977): "a delegate from every town" is one for each town.
        return quantify(
            universal,
            s,
            lambda t, inner: quantify(
                phrase.replacing(universal, placeholder(t, universal.role)),
                inner,
                body,
                None,
                meaning,
            ),
        )
    if force is Force.DEFINITE:
        return _definite(phrase, s, body, clause)
    if force is Force.SOME:
        return existential(phrase, meaning, s, body)
    if force in (Force.EVERY, Force.GENERIC, Force.NO):
        return _universal(phrase, meaning._replace(force=force), s, body, clause)
    if force in (Force.COUNT, Force.SHARE, Force.MANY, Force.FEW):
        return numerals.counted(phrase, meaning, s, body)
    raise Unquantifiable


def _linked(phrase: Phrase) -> Phrase | None:
    """A universal inside the phrase's possessor or prepositional phrase."""
    for child in phrase.left + phrase.right:
        inner = (
            child.child(Role.OBJ)
            if child.category is Category.PP
            else child
            if child.role is Role.POSS
            else None
        )
        determiner = inner.child(Role.DET) if inner else None
        if (
            inner
            and determiner
            and child.role is not Role.THAN
            and not inner.child(Role.NUM)
            and determiner_meaning(determiner)[:3] == (Force.EVERY, (), False)
        ):
            return inner
    return None


def _is_countable(phrase: Phrase, s: Setting) -> bool:
    """Whether a partitive picks members of a set, not a part of one thing."""
    if phrase.features & {Feature.PLURAL, Feature.PRONOUN} or phrase.category is Category.COORD:
        return phrase.lemma != "it"
    return s.text.lexicon.is_a(phrase.lemma, "group")


def among(referent: Referent, term: str) -> Box:
    """That the term is one of the things that the referent stands for."""
    if referent.members:
        return member(referent.members, term)
    if referent.plural:
        return holding(Atom("among", "role", (referent.term, term)))
    return holding(same(term, referent.term))


def _definite(phrase: Phrase, s: Setting, body: Body, clause: Phrase | None) -> Box:
    local = TRUE
    if Feature.PRONOUN in phrase.features:
        if content(phrase.without(*phrase.every(Role.APPOS), *phrase.every(Role.FOCUS))):
            raise Unquantifiable
        referent = naming.pronoun(phrase, s)
    elif _is_name(phrase):
        referent = references.introduce(phrase, naming.name(phrase, s), s)
    else:
        referent, local = references.definite(phrase, s)
    local = conjoin(local, asides.project(phrase, referent.term, s))
    members = referent.members
    if members is None or s.text.hypothesis:
        return conjoin(local, body(referent.term, s))
    variable = s.text.fresh(referent.head)
    if s.polarity < 0:
        # Homogeneity: if the dogs did not bark, none did.
        one = naming.rename(member(members, variable), s)[0]
        return conjoin(Box((variable,), ()), one, body(variable, s))
    box = conjoin(local, body(referent.term, s))
    numeral = phrase.child(Role.NUM)
    whole = numeral or not referent.definite or phrase.role is Role.OBJ and len(content(phrase)) > 1
    whole = whole or clause is not None and clause.child(Role.NEG) is not None
    if whole and s.informs and not s.collective:
        s.text.assume(f"“{wording(phrase)}” means each of them")
        with s.text.scope():
            box = conjoin(
                box, for_all(variable, member(members, variable), body(variable, s.under(1)))
            )
        if numeral:
            numerals.presuppose_size(members, determiner_meaning(numeral), phrase, s)
    return box


def _is_name(phrase: Phrase) -> bool:
    if Feature.DATE in phrase.features:
        return True
    if Feature.NAME not in phrase.features or phrase.child(Role.POSS):
        return False
    return Feature.PLURAL not in phrase.features or not (
        phrase.child(Role.REL) or phrase.child(Role.NUM)
    )


def restrictor_of(phrase: Phrase, meaning: Quantifier, s: Setting, variable: str) -> Box:
    """The description that a determiner quantifies over, with any presupposition about it."""
    text = s.text
    restrictor = descriptions.describe(phrase, variable, s)
    if meaning.force is not Force.SOME:
        # With no comma, what was parsed as an appositive may well restrict.
        tight = [part for part in phrase.every(Role.APPOS) if not _is_set_off(phrase, part)]
        restrictor = conjoin(restrictor, *(opaque(part, s, variable) for part in tight))
    numeral = phrase.child(Role.NUM)
    presupposes = meaning.nonempty or meaning.force is Force.GENERIC
    if (
        presupposes
        and Feature.PRONOUN not in phrase.features
        and text.is_ground(restrictor, variable)
    ):
        members = Count(variable, restrictor)
        whole = phrase._replace(features=phrase.features | {Feature.PLURAL}, referent=0)
        references.suppose_some(whole, members, s)
        if meaning.size:
            numerals.presuppose_size(
                members, Quantifier(Force.COUNT, (Bound("=", Fraction(meaning.size)),)), phrase, s
            )
        elif numeral:
            numerals.presuppose_size(members, determiner_meaning(numeral), phrase, s, exact=True)
    if numeral and text.hypothesis and meaning.force is not Force.COUNT:
        size = determiner_meaning(numeral)
        if size.force is not Force.COUNT or not text.is_ground(restrictor, variable):
            raise Unquantifiable
        bounds = [Bound("=", size.bounds[0].value)] if size.bare else size.bounds
        counted = [(1, Count(variable, restrictor))]
        text.projected.append(holding(*(c for b in bounds for c in amounts.bounded(counted, b, s))))
    return restrictor


def _is_set_off(phrase: Phrase, aside: Phrase) -> bool:
    start = min((word.start for word in aside.words() if word.text), default=-1)
    marks = (part.head for part in phrase.walk() if part.role is Role.PUNCT)
    return any(abs(mark.end - start) <= 2 for mark in marks)


def existential(phrase: Phrase, meaning: Quantifier, s: Setting, body: Body) -> Box:
    text = s.text
    term = text.fresh(phrase.lemma)
    restrictor = restrictor_of(phrase, meaning, s, term)
    if text.corefer and s.asserted and len(found := text.find(term, restrictor)) == 1:
        text.assume(f"“{wording(phrase)}” is the one that the premise speaks of")
        text.constants.add(found[0])
        return body(found[0], s)
    determiner = phrase.child(Role.DET)
    plural = Feature.PLURAL in phrase.features
    if meaning.nonempty:
        restrictor = naming.rename(restrictor, s)[0]
    references.introduce(phrase, term, s, partial=plural and determiner is not None)
    if determiner is None:
        text.cumulative.add(term)
    if s.asserted:
        text.labels[term] = f"the {phrase.head.text or phrase.lemma}"
    several = s.informs or (
        s.asserted
        and (determiner is None or phrase.role is Role.OBJ)
        and phrase.role is not Role.PRED
    )
    number = descriptions.number(phrase, term) if several else TRUE
    if plural and s.informs:
        number = conjoin(number, holding(Atom("among", "role", (term, term))))
    if determiner is not None and determiner.lemma in words("other") and not text.hypothesis:
        earlier = [r.term for r in text.referents[:-1] if r.head == phrase.lemma][-1:]
        number = conjoin(number, *(negate(holding(same(term, other))) for other in earlier))
    aside = asides.project(phrase, term, s)
    whole = conjoin(Box((term,), ()), restrictor, number, aside, body(term, s))
    return conjoin(whole, exclusives.included(phrase, s, body)) if phrase.right else whole


def _universal(
    phrase: Phrase, meaning: Quantifier, s: Setting, body: Body, clause: Phrase | None
) -> Box:
    text = s.text
    variable = text.fresh(phrase.lemma)
    negative = meaning.force is Force.NO
    with text.scope():
        # A regulation about whoever does a thing covers those who have done it.
        regulates = clause is not None and clause.child(Role.MODAL) is not None and not s.general
        over = (
            s.under(-1)._replace(general="general") if regulates and not negative else s.under(-1)
        )
        restrictor = restrictor_of(phrase, meaning, over, variable)
        members = Count(variable, restrictor)
        references.introduce(phrase, variable, s)
        scope = body(variable, s.under(-1 if negative else 1))
        if phrase.child(Role.APPOS) and not s.informs:
            scope = conjoin(scope, opaque(phrase.every(Role.APPOS)[0], s))
    text.closed[phrase.referent] = members
    if meaning.force is Force.GENERIC:
        text.assume(f"“{wording(phrase)}” is meant generally")
        if not generics.is_strict(phrase, clause, s):
            restrictor = conjoin(restrictor, generics.normal(phrase, variable, s))
    if negative:
        rule = negate(conjoin(Box((variable,), ()), restrictor, scope))
    else:
        rule = for_all(variable, restrictor, scope)
    return conjoin(rule, exclusives.instances(phrase, negative, s, body))

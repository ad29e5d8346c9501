"""Distributive and collective readings."""

from natlog.logic.formulas import Atom, Box, conjoin, holding
from natlog.monotonicity.quantifiers import Force, Quantifier, quantifier
from natlog.semantics import amounts, clauses, quantifying
from natlog.semantics.opaque import keyed_by
from natlog.semantics.phrases import adding, placeholder, surface_subject, swap
from natlog.semantics.setting import Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word


def read(clause: Phrase, phrase: Phrase, s: Setting) -> Box | None:
    """The clause, where its plural argument is marked as distributive or is collective."""
    conjoined = phrase.category is Category.COORD and phrase.lemma == "and"
    if not (conjoined or Feature.PLURAL in phrase.features or Feature.PRONOUN in phrase.features):
        return None
    subject = phrase is surface_subject(clause)
    floated = phrase.child(Role.FLOAT) or (clause.child(Role.FLOAT) if subject else None)
    if floated:
        return _distributed(clause, phrase, floated, s)
    if subject and conjoined and (box := _cumulative(clause, phrase, s)):
        return box
    if not subject or not _is_collective(clause, phrase, s):
        return None
    if conjoined:
        return _group(clause, phrase, s)
    body = clauses.rest_of(clause, phrase)
    force = quantifier(phrase, clause).force
    counted = (
        force is not Force.DEFINITE or phrase.child(Role.NUM) or not _takes_any_number(clause, s)
    )
    if clause.child(Role.OBJ) and counted and not s.text.same_scene or force is Force.EVERY:
        return _group(clause, phrase, s)
    if force in (Force.DEFINITE, Force.SOME, Force.NO):
        return quantifying.quantify(phrase, s._replace(collective=True), body, clause)
    return None if _takes_any_number(clause, s) else _group(clause, phrase, s)


def _cumulative(clause: Phrase, subject: Phrase, s: Setting) -> Box | None:
    """ "Ana and Bo sold five lamps": each sold some, and five were sold in all (Scha 1981)."""
    target = clause.child(Role.OBJ)
    if (
        target is None
        or target is subject
        or target.category is not Category.NP
        or amounts.is_amount(target)
    ):
        return None
    meaning = quantifier(target)
    marked = subject.child(Role.DET) or any(
        mark.lemma == "both" for mark in subject.every(Role.MARK)
    )
    operators = any(child.role in (Role.NEG, Role.MODAL) for child in clause.children)
    if (
        meaning.force is not Force.COUNT
        or not meaning.bare
        or meaning.bounds[0].value < 2
        or marked
        or operators
    ):
        return None
    either = subject._replace(head=subject.head._replace(lemma="or"))
    rest = clauses.rest_of(swap(clause, subject, either), target)
    each = swap(
        clause,
        target,
        target.without(target.child(Role.DET))._replace(
            features=target.features - {Feature.PLURAL}
        ),
    )
    some = quantifying.quantify(subject, s, clauses.rest_of(each, subject))
    return conjoin(quantifying.quantify(target, s, rest), some)


def _distributed(clause: Phrase, phrase: Phrase, floated: Phrase, s: Setting) -> Box:
    plain = phrase.without(floated)
    negated = any(c.role is Role.NEG for c in clause.left[: _position(clause, floated)])
    rest = swap(clause, phrase, plain).without(floated)
    force = quantifier(plain).force
    if plain.category is Category.COORD or force not in (Force.DEFINITE, Force.SOME):
        if negated:
            return clauses.negation(rest.without(rest.child(Role.NEG)), s)
        return quantifying.quantify(plain, s, clauses.rest_of(rest, plain), rest)
    every = Quantifier(Force.EVERY, negated=negated, nonempty=True)
    if negated:
        rest = rest.without(rest.child(Role.NEG))
    return quantifying.quantify(plain, s, clauses.rest_of(rest, plain), rest, every)


def _position(clause: Phrase, child: Phrase) -> int:
    return next((i for i, other in enumerate(clause.left) if other is child), 0)


def _takes_any_number(clause: Phrase, s: Setting) -> bool:
    """Those who gather or meet can be counted; those who weigh a tonne together cannot."""
    return not any(_is_together(child, s) for child in clause.children) or s.text.same_scene


def _is_together(child: Phrase, s: Setting) -> bool:
    entry = s.text.grammar.modifier(child.lemma, "r") if child.role is Role.MOD else None
    return entry is not None and entry.kind == "collective"


def _is_collective(clause: Phrase, subject: Phrase, s: Setting) -> bool:
    if any(_is_together(child, s) for child in clause.children):
        return True
    if any(mark.lemma == "both" for mark in subject.every(Role.MARK)):
        return False
    verb, target = s.text.grammar.verb(clause.lemma), clause.child(Role.OBJ)
    predicate = clause.child(Role.PRED)
    if predicate is not None:
        return predicate.lemma in words("collective predicate")
    if target is None or target is subject:
        partner = any(child.lemma == "with" for child in clause.right)
        return bool(verb and (verb.collective or verb.symmetric) and not partner)
    # "Ana and Bo raised 500 euros" may be a sum, so a premise says nothing of either alone.
    counted = quantifier(target)
    summed = counted.force is Force.COUNT and amounts.is_amount(target)
    if subject.category is Category.COORD:
        return summed and s.informs
    # So may "five porters carried eleven cases".
    own = quantifier(subject, clause)
    loose = own.force is Force.DEFINITE or own.bare and own.force is Force.COUNT
    several = Feature.PLURAL in subject.features and Feature.PRONOUN not in subject.features
    return (
        several
        and loose
        and (
            summed or counted.bare and counted.force is Force.COUNT and counted.bounds[0].value > 1
        )
    )


def _group(clause: Phrase, subject: Phrase, s: Setting) -> Box:
    members = subject.every(Role.CONJ)
    verb = s.text.grammar.verb(clause.lemma)
    if len(members) == 2 and verb and verb.symmetric and not clause.child(Role.OBJ):
        one, other = members
        partner = Phrase(
            Category.PP, Role.MOD, Word("with", "with", "IN"), (), (other._replace(role=Role.OBJ),)
        )
        if subject.child(Role.DET) is None:
            pair = adding(swap(clause, subject, one._replace(role=subject.role)), right=[partner])
            return clauses.scope(pair, s)
    keys = sorted(keyed_by(part._replace(role=Role.CONJ), s) for part in members or [subject])
    if subject.child(Role.DET) and members:
        keys = [keyed_by(subject, s)]
    group = s.text.fresh("group")
    terms = (group, *(term for _, found in keys for term in found))
    named = Atom(" and ".join(key for key, _ in keys), "opaque", terms)
    rest = clauses.scope(swap(clause, subject, placeholder(group, subject.role)), s)
    return conjoin(Box((group,), ()), holding(named), rest)

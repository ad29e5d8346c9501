"""Phrases that are another phrase with something around it, which one edit removes."""

from collections.abc import Iterator

from natlog.alignment.changes import Reach, Site, Verdict, Wrapper
from natlog.alignment.deletions import dropping_conjunct
from natlog.grammar import Embedding, Predicate
from natlog.lexical import Judgement
from natlog.logic.algebra import polarity, strongest
from natlog.logic.relations import Polarity, Relation
from natlog.monotonicity.context import LIGHT, Knowledge
from natlog.monotonicity.determiners import meaning, rows
from natlog.monotonicity.nominals import body_effects
from natlog.monotonicity.quantifiers import Force
from natlog.syntax.tree import Category, Feature, Phrase, Role

_MOODS = frozenset({Feature.QUESTION, Feature.IMPERATIVE})
_NONFINITE = frozenset({Feature.INFINITIVE, Feature.GERUND, Feature.BARE})
_MARKED = frozenset({Feature.PASSIVE, Feature.PERFECT, Feature.PROGRESSIVE, Feature.QUESTION})


def wrappers(
    phrase: Phrase, parent: Phrase | None, known: Knowledge, added: bool
) -> Iterator[Wrapper]:
    """The ways to see a phrase as a smaller one, wrapped. `added` if it is in the hypothesis."""
    if any(child.role is Role.DEP for child in phrase.children):
        return
    if phrase.category is Category.COORD:
        yield from _conjuncts(phrase, parent, known)
    elif phrase.category is Category.NP:
        yield from _portion(phrase, parent, known)
    elif (embedding := known.grammar.embedding(phrase)) and embedding.predicate.signature != "o/o":
        yield from _complement(phrase, embedding, known, added)


def _conjuncts(phrase: Phrase, parent: Phrase | None, known: Knowledge) -> Iterator[Wrapper]:
    verdict = dropping_conjunct(phrase, parent, known)
    left, right = (
        tuple(c for c in side if c.role not in (Role.CONJ, Role.MARK, Role.PUNCT))
        for side in (phrase.left, phrase.right)
    )
    shared = {id(child): child for child in left + right}
    for conjunct in phrase.every(Role.CONJ):
        flat = conjunct._replace(
            role=phrase.role, left=left + conjunct.left, right=conjunct.right + right
        )
        roles = [child.role for child in flat.children]
        if all(roles.count(role) < 2 for role in (Role.DET, Role.SUBJ, Role.NEG, Role.MODAL)):
            yield Wrapper(phrase, conjunct, flat, shared, verdict, Site.BODY)


def _portion(phrase: Phrase, parent: Phrase | None, known: Knowledge) -> Iterator[Wrapper]:
    """A glass of milk is some milk."""
    operator = known.operators.heading(phrase)
    if operator is None or operator.deleted is not Relation.FORWARD or len(phrase.right) != 1:
        return
    inner = phrase.right[0].child(Role.OBJ) if phrase.right[0].lemma == "of" else None
    found = meaning(phrase, parent)
    if inner is None or inner.child(Role.DET) or polarity(rows(found)[0]) is not Polarity.UP:
        return
    if inner.features & {Feature.NAME, Feature.PRONOUN} or phrase.role is Role.PRED:
        return
    if any(known.operators.heading(child) for child in phrase.left if child.role is Role.FOCUS):
        return
    flat = inner._replace(role=phrase.role)
    if parent and meaning(flat, parent.replacing(phrase, flat)).force is Force.GENERIC:
        return
    verdict = Verdict(Judgement(Relation.FORWARD, f"a {phrase.lemma} of something is some of it"))
    yield Wrapper(phrase, inner, flat, {}, verdict, Site.PHRASE)


def _complement(
    clause: Phrase, embedding: Embedding, known: Knowledge, added: bool
) -> Iterator[Wrapper]:
    inner, controller, predicate = embedding.complement, embedding.controller, embedding.predicate
    if inner.category is not Category.S or Feature.PASSIVE in clause.features:
        return
    others = [
        child
        for child in clause.children
        if child.role not in LIGHT
        and not any(part is inner for part in child.walk())
        and not any(part is child for part in embedding.parts)
    ]
    own = controller is not None and controller.role is Role.SUBJ
    if not own and any(
        child.role not in (Role.SUBJ, Role.OBJ) or body_effects(child, clause, known)
        for child in others
    ):
        return
    verdict = _implication(predicate, whole=own or not others, added=added)
    if predicate.frame.endswith("that"):
        if not clause.features & {Feature.PAST, Feature.PRESENT} or clause.features & _MOODS:
            return
        flat = inner.without(*(c for c in inner.left if c.role is Role.MARK and c.lemma == "that"))
        yield Wrapper(clause, inner, flat._replace(role=clause.role), {}, verdict, Site.BODY)
        return
    if controller is None or inner.features & _MARKED or not inner.features & _NONFINITE:
        return
    verb = known.grammar.verb(inner.lemma)
    if Feature.GERUND in inner.features and not own and not (verb and verb.aspect == "activity"):
        return  # who is seen crossing the street may never get across
    if inner.child(Role.NEG) and any(child.role in (Role.NEG, Role.MODAL) for child in others):
        return
    if own:
        kept = [c for c in clause.children if c.role in (Role.AUX, Role.PUNCT) or c in others]
        shared = {id(child): child for child in kept}
        left = tuple(child for child in clause.left if id(child) in shared)
        right = tuple(child for child in clause.right if id(child) in shared)
    else:
        left, right = (controller._replace(role=Role.SUBJ),), ()
        shared = {id(left[0]): controller}
    flat = Phrase(
        Category.S,
        clause.role,
        inner.head,
        left + tuple(child for child in inner.left if child.role is not Role.MARK),
        inner.right + right,
        clause.features,
    )
    yield Wrapper(clause, inner, flat, shared, verdict, Site.BODY)


def implication(positive: str, negative: str) -> Relation:
    """The relation of a clause to its complement, from the predicate's signature.

    >>> implication("-", "o").value  # refused to go | went
    '|'
    """
    allowed = {"+": (True,), "-": (False,), "o": (True, False)}
    return strongest(
        [(True, truth) for truth in allowed[positive]]
        + [(False, truth) for truth in allowed[negative]]
    )


def _implication(predicate: Predicate, whole: bool, added: bool) -> Verdict:
    positive, negative = predicate.positive, predicate.negative
    evidence = f"{predicate.lemma} has the signature {predicate.signature}"
    # Not going is not forgetting to go, nor not daring to: such verbs presuppose something.
    says_more = added and not (predicate.transparent or predicate.modal)
    if positive == negative or not whole or says_more:
        reach = Reach.ANY if positive == "-" != negative else Reach.UPWARD
        return Verdict(Judgement(implication(positive, "o"), evidence), reach)
    return Verdict(Judgement(implication(positive, negative), evidence))

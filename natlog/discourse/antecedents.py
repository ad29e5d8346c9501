"""Choose a pronoun's antecedent.

Agreement and the binding principles rule candidates out; the rest are weighed by salience, after
Lappin and Leass (1994). Unlike theirs, the best must lead by a margin, or none is chosen.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from natlog.discourse.context import Context
from natlog.discourse.draft import ARGUMENTS, Draft
from natlog.discourse.mentions import (
    PEOPLE,
    determiner,
    entity,
    in_reach,
    is_plural,
    mentions,
    relativised,
    sort,
    whole,
)
from natlog.discourse.salience import CORE, agreement, prominence, salience
from natlog.discourse.words import pronouns, words
from natlog.syntax.tree import Category, Feature, Role

MARGIN = 2
_UNNAMED = frozenset({Feature.GAP, Feature.PRONOUN, Feature.NAME})


class Candidate(NamedTuple):
    weight: int
    phrase: Draft
    live: bool = True  # it may be chosen; otherwise it only casts doubt on the others


def leaders(candidates: Iterable[Candidate]) -> list[Draft]:
    """The candidates within the margin of the best, one for each thing mentioned."""
    best: dict[Hashable, Candidate] = {}
    for candidate in sorted(candidates, key=lambda c: -c.weight):
        best.setdefault(entity(candidate.phrase), candidate)
    top = max((candidate.weight for candidate in best.values()), default=0)
    found = [c.phrase for c in best.values() if top - c.weight < MARGIN]
    # "A car" and then "the car" are one thing.
    definite = {(n.lemma, is_plural(n)) for n in found if determiner(n) == "the"}
    return [n for n in found if determiner(n) != "a" or (n.lemma, is_plural(n)) not in definite]


def within_sentence(pronoun: Draft, context: Context) -> list[Candidate]:
    """Candidates before the pronoun, or after it if it is in a fronted adjunct."""
    order = {node: at for at, node in enumerate(context.sentence.in_order())}
    barred = {entity(node) for node in coarguments(pronoun)}
    found = []
    for node in mentions(context.sentence):
        cataphoric = order[node] > order[pronoun] and _is_cataphor(pronoun, node)
        if (order[node] < order[pronoun] or cataphoric) and not _encloses(node, pronoun):
            weight = salience(node, pronoun, context, local=True)
            if weight is not None and entity(node) not in barred and not _overlaps(node, pronoun):
                found.append(Candidate(weight, node))
    subject = pronoun.clause.subject if pronoun.clause and _has_own(pronoun) else None
    if not found and subject and not subject.contains(pronoun) and not subject.features & _UNNAMED:
        return [Candidate(CORE, subject)]  # "own" points to the subject, whatever the lexicon says
    return [
        Candidate(c.weight + _binding(c.phrase, pronoun, found, context), c.phrase) for c in found
    ]


def across_sentences(pronoun: Draft, context: Context) -> list[Candidate]:
    # Principle C: "she thanked Ana" is not about Ana twice.
    governor = whole(pronoun).parent
    commanded = governor.right if governor and pronoun is governor.own_subject else []
    later = [m for part in commanded for m in mentions(part) if m.has(Feature.NAME)]
    barred = {entity(node) for node in (*coarguments(pronoun), *later)}
    found = []
    for distance, sentence in enumerate(context.earlier(), 1):
        for node in mentions(sentence):
            weight = salience(node, pronoun, context, local=False)
            if weight is not None and entity(node) not in barred:
                # The premises have no order from the hypothesis's point of view.
                back = 1 if context.in_hypothesis else distance
                found.append(Candidate(weight - 2 * back, node, _is_live(node, pronoun, back)))
    return found


def _is_live(node: Draft, pronoun: Draft, distance: int) -> bool:
    """ "It" and "they" often have no noun phrase for antecedent, so they need a prominent one."""
    if pronouns()[pronoun.lemma].sort in ("male", "female"):
        return True
    holder = whole(node).parent
    if holder and holder.category is Category.PP:
        holder = holder.parent if distance == 1 else None
    if not holder or not holder.is_clause:
        return whole(node).role is Role.ROOT and distance == 1
    return distance == 1 or (distance == 2 and (bool(node.pronoun) or node is holder.own_subject))


def split_antecedent(pronoun: Draft, context: Context) -> list[Draft]:
    """The two people, or two like things, that "they" takes together."""
    before = context.sentence.in_order()
    own = [n for n in mentions(context.sentence) if before.index(n) < before.index(pronoun)]
    barred = {entity(part) for node in coarguments(pronoun) for part in node.walk()}
    for found in (own, *map(mentions, context.earlier()[:1])):
        core = {
            entity(node): node
            for node in found
            if node.role is not Role.POSS
            and not is_plural(node)
            and in_reach(node, pronoun, context)
            if entity(node) not in barred and not node.contains(pronoun)
            if prominence(node, pronoun, True, context) == CORE
        }
        people = [n for n in core.values() if sort(n, context) in (*PEOPLE, "name")]
        things = [n for n in core.values() if n.parent and n.parent.is_clause and n not in people]
        if len(people) == 2:
            return people
        # "Ana and Bo sold them" need not mean that each sold both.
        shared = any(is_plural(node) for node in coarguments(pronoun))
        if len(things) == 2 and things[0].role is things[1].role is Role.OBJ and not shared:
            return things
    return []


def binder(reflexive: Draft, context: Context) -> list[Draft]:
    """Principle A: the agreeing arguments of the reflexive's own clause."""
    clause = reflexive.clause
    if not clause:
        return []
    subject = clause.subject
    objects = [c for c in clause.right if c.role in ARGUMENTS and not c.contains(reflexive)]
    found = [subject] if subject and not subject.contains(reflexive) else []
    if reflexive.parent is not clause:  # "told Eva about herself"
        found += objects
    found = [(relativised(node) or node) if node.has(Feature.GAP) else node for node in found]
    if pronouns()[reflexive.lemma].sort == "speaker":
        return [n for n in found if n.lemma == pronouns()[reflexive.lemma].personal]
    if len(found) == 1 and sort(found[0], context) != "speaker":
        return found
    agreeing = [n for n in found if agreement(n, reflexive, context, local=True) is not None]
    # "Bought Eva a scarf for herself", "kept the dog to himself".
    return leaders(Candidate(2 * (sort(n, context) != "animal"), n) for n in agreeing)


def coarguments(pronoun: Draft) -> list[Draft]:
    """Principle B: the phrases that a plain pronoun cannot corefer with."""
    node = whole(pronoun)
    found = [c for c in node.every(Role.CONJ) if c is not pronoun]
    holder = node.parent
    if node.role is Role.POSS or not holder:
        return found
    if holder.category is Category.PP:
        if holder.lemma in words("snake preposition") and pronouns()[pronoun.lemma].sort != "thing":
            return found
        located = holder.lemma in words("setting")  # "the boat has a hole in it"
        holder = holder.parent
        if holder and holder.is_clause and holder.lemma == "have" and located:
            return found
        if holder and (holder.category is Category.AP or (holder.role is Role.OBJ and not located)):
            holder = holder.parent
    if holder and holder.is_clause:
        found += [*holder.every(*ARGUMENTS), *filter(None, [holder.subject])]
    return [other for other in found if other is not node]


def _overlaps(node: Draft, pronoun: Draft) -> bool:
    return node.role is Role.CONJ and whole(node) in coarguments(pronoun)


def _encloses(node: Draft, pronoun: Draft) -> bool:
    """Whether the pronoun is part of the phrase, other than in a relative clause."""
    return node.contains(pronoun) and not any(
        clause.contains(pronoun) and clause.is_clause for clause in node.every(Role.REL, Role.APPOS)
    )


def _is_cataphor(pronoun: Draft, node: Draft) -> bool:
    """ "Before she left, Ana ate"."""
    clause = node.parent
    if not clause or node is not clause.own_subject or node.has(Feature.PRONOUN):
        return False
    return any(c.role is Role.MOD and c.contains(pronoun) for c in clause.left)


def _binding(node: Draft, pronoun: Draft, rivals: list[Candidate], context: Context) -> int:
    """A possessive is its own clause's subject's, unless another argument stands between."""
    clause = pronoun.clause
    subject = clause.subject if clause else None
    if node.role is Role.CONJ and node.parent and node.parent.contains(pronoun):
        return 3  # "Bo and his aunt"
    binds = determiner(node) in words("distributive") | words("negative determiner")
    if binds and pronoun.lemma == "they" and not is_plural(node) and node is not subject:
        return 2  # singular "they" is above all for a quantifier
    if pronoun.role is not Role.POSS or not subject or entity(subject) != entity(node):
        return 0
    others = (c.phrase for c in rivals if entity(c.phrase) != entity(node))
    between = any(
        n.clause is clause and not subject.contains(n) and n.role in ARGUMENTS for n in others
    )

    # "Ana fainted. A nurse took her pulse": nothing shows that the nurse is the woman meant.
    vague = (
        determiner(node) in ("a", "the") and not is_plural(node) and sort(node, context) == "person"
    )
    return 3 if _has_own(pronoun) or not (between or vague) else 0


def _has_own(pronoun: Draft) -> bool:
    owned = pronoun.parent if pronoun.role is Role.POSS else None
    return bool(owned and any(word.lemma == "own" for word in owned.left))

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
    is_definite,
    is_plural,
    is_singular,
    mentions,
    relativised,
    sort,
    whole,
)
from natlog.discourse.words import pronouns, words
from natlog.syntax.tree import Category, Feature, Role

MARGIN = 2
_CORE, _OBLIQUE, _BACKGROUND = 4, 3, 2
# How well a singular phrase of each sort agrees with a pronoun; an absent sort does not.
_AGREEMENT = {
    "male": {"male": 1, "person": 0, "name": 0, "animal": -2},
    "female": {"female": 1, "person": 0, "name": 0, "animal": -2},
    "thing": {"thing": 0, "animal": 0, "organization": 0, "name": -3, "measure": -3},
}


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
            weight = _weight(node, pronoun, context, local=True)
            if weight is not None and entity(node) not in barred and not _overlaps(node, pronoun):
                found.append(Candidate(weight, node))
    return [Candidate(c.weight + _binding(c.phrase, pronoun, found), c.phrase) for c in found]


def across_sentences(pronoun: Draft, context: Context) -> list[Candidate]:
    # Principle C: "she thanked Ana" is not about Ana twice.
    governor = whole(pronoun).parent
    commanded = governor.right if governor and pronoun is governor.own_subject else []
    later = [m for part in commanded for m in mentions(part) if m.has(Feature.NAME)]
    barred = {entity(node) for node in (*coarguments(pronoun), *later)}
    found = []
    for distance, sentence in enumerate(context.earlier(), 1):
        for node in mentions(sentence):
            weight = _weight(node, pronoun, context, local=False)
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
            if not (node.parent and node.parent.lemma in words("setting"))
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


def agreement(node: Draft, pronoun: Draft, context: Context, local: bool) -> int | None:
    found = sort(node, context)
    if found == "speaker":
        return None
    # A contract's "the Tenant" may be a company.
    term = node.head.text.istitle() and determiner(node) == "the" and not is_plural(node)
    if term and found in ("person", "organization") and is_singular(pronoun):
        return 0
    if is_singular(pronoun):
        return None if is_plural(node) else _AGREEMENT[pronouns()[pronoun.lemma].sort].get(found)
    if is_plural(node):
        if found == "measure":
            return None if node.parent and node.parent.category is Category.PP else -3
        return 0
    if determiner(node) in words("distributive"):
        return 0
    if pronoun.has(Feature.PARTITIVE) and node.lemma not in words("collective"):
        return None
    if found == "organization":
        return -3
    if node.lemma in words("collective"):
        return -1
    # Singular "they" is for someone unspecified: "a tenant", or "the tenant" of a rule.
    if found == "person" and not node.has(Feature.NAME):
        ruling = any(n.role is Role.MODAL or n.lemma == "if" for n in context.sentence.walk())
        ruling = ruling and not node.child(Role.POSS)
        if not node.head.text or (local and (ruling or pronoun.role is Role.POSS)):
            return -1
        return -1 if local and not is_definite(node) else None
    return None


def _weight(node: Draft, pronoun: Draft, context: Context, local: bool) -> int | None:
    agreeing = agreement(node, pronoun, context, local)
    if agreeing is None or not in_reach(node, pronoun, context):
        return None
    animate = sort(node, context) in (*PEOPLE, "name", "organization", "animal", "plural")
    weight = agreeing + _prominence(node, pronoun, animate)
    if node.role is Role.CONJ and not is_singular(pronoun):
        weight -= 2  # "Bo and the twins ... they"
    said = node.pronoun or (node if node.has(Feature.PRONOUN) else None)
    if said and pronouns()[said.lemma].personal == pronoun.lemma:
        weight += 2  # a pronoun keeps its referent
    clause = whole(pronoun).parent
    if clause and clause.is_clause:
        subject = whole(pronoun) is clause.own_subject
        theirs = whole(node).parent
        if theirs and theirs.is_clause and subject == (whole(node) is theirs.own_subject):
            weight += (1 if subject or animate else 2) + _echo(clause, theirs)
        if animate and pronoun.role is Role.SUBJ and not is_singular(pronoun):
            weight += _takes_an_agent(clause, context)
    if not local and any(above.role in (Role.REL, Role.APPOS) for above in node.ancestors()):
        weight -= 2
    return weight


def _echo(clause: Draft, other: Draft) -> bool:
    """Whether two clauses have the same verb or modal, as in a list of one party's duties."""
    modals = [[word.lemma for word in c.every(Role.MODAL)] for c in (clause, other)]
    return clause is not other and (
        clause.lemma == other.lemma != "be" or modals[0] == modals[1] == ["shall"]
    )


def _prominence(node: Draft, pronoun: Draft, animate: bool) -> int:
    holder = whole(node).parent
    if not holder or holder.is_clause:
        return _CORE
    if holder.category is not Category.PP:
        return _OBLIQUE if animate and holder in _near(pronoun) else _BACKGROUND
    if not (holder.parent and holder.parent.is_clause):
        return _BACKGROUND + bool(holder.parent and holder.parent.role is Role.PRED)
    local = [pronoun, *pronoun.ancestors()][-1].contains(node)
    if (animate or local) and holder.lemma not in words("setting"):
        return _CORE
    # "The piano did not fit in the van because it was too big" turns on world knowledge.
    if any(above.lemma in words("explaining") for above in pronoun.ancestors()):
        return _CORE
    return _BACKGROUND if holder.lemma in words("setting") else _OBLIQUE


def _takes_an_agent(clause: Draft, context: Context) -> bool:
    verb = context.lexicon.grammar.verb(clause.lemma)
    if clause.lemma == "be" or (verb and verb.aspect == "state"):
        return False
    return bool(clause.child(Role.OBJ)) or not (verb and verb.ergative)


def _binding(node: Draft, pronoun: Draft, rivals: list[Candidate]) -> int:
    """A possessive is its own clause's subject's, unless another argument stands between."""
    clause = pronoun.clause
    subject = clause.subject if clause else None
    if node.role is Role.CONJ and node.parent and node.parent.contains(pronoun):
        return 3  # "Bo and his aunt"
    if pronoun.role is not Role.POSS or not subject or entity(subject) != entity(node):
        return 0
    others = (c.phrase for c in rivals if entity(c.phrase) != entity(node))
    between = any(
        n.clause is clause and not subject.contains(n) and n.role in ARGUMENTS for n in others
    )
    owned = pronoun.parent and any(c.lemma == "own" for c in pronoun.parent.left)
    return 3 if owned or not between else 0


def _near(pronoun: Draft) -> list[Draft]:
    """The phrases of the pronoun's sentence that are not in its main subject."""
    root = [pronoun, *pronoun.ancestors()][-1]
    return [node for child in root.right for node in child.walk()]

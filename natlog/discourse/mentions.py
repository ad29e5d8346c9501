"""Noun phrases as possible antecedents: what they name, and how far they can be referred to."""

from collections.abc import Hashable

from natlog.discourse.context import Context
from natlog.discourse.draft import Draft
from natlog.discourse.words import pronouns, words
from natlog.quantities.units import unit
from natlog.syntax.tree import Category, Feature, Role
from natlog.syntax.words import first_names, readings

PEOPLE = ("male", "female", "person")
_REFERRING = (Role.SUBJ, Role.OBJ, Role.IOBJ, Role.POSS, Role.ROOT)


def mentions(sentence: Draft) -> list[Draft]:
    """The phrases that a pronoun could pick up, in surface order."""
    return [node for node in sentence.in_order() if node.is_nominal and _refers(node)]


def _refers(node: Draft) -> bool:
    if node.has(Feature.GAP) or node.has(Feature.DATE) or node.head.tag[:1] == "W":
        return False
    if node.parent and node.parent.lemma == "as":
        return False  # "As a vet, she knew" names a role
    if node.category is Category.COORD and not is_plural(node):
        return False
    if node.has(Feature.PRONOUN) and (node.lemma not in pronouns() or is_pleonastic(node)):
        return False
    return whole(node).role in _REFERRING


def whole(node: Draft) -> Draft:
    """The coordination that a noun phrase is a conjunct of, or the phrase itself."""
    while node.role is Role.CONJ and node.parent and node.parent.is_nominal:
        node = node.parent
    return node


def is_pleonastic(node: Draft) -> bool:
    """ "It is raining", "it is late", "it seems that ...", "made it clear that ..."."""
    clause = node.parent
    if node.lemma != "it" or not clause or not clause.is_clause:
        return False
    predicate = clause.child(Role.PRED)
    extraposed = clause.child(Role.COMP) or (predicate and predicate.child(Role.COMP))
    if node is not clause.own_subject:
        return bool(predicate and extraposed) or f"{clause.lemma} it" in words("idiom with it")
    verb = clause
    while verb.lemma in words("raising") and (inner := verb.child(Role.COMP)):
        if inner.own_subject:
            return True
        verb = inner
    verb = verb.child(Role.CONJ) or verb
    if verb.lemma in words("weather") and not verb.child(Role.OBJ):
        return True
    if predicate is None:
        return bool(extraposed) and clause.has(Feature.PASSIVE) and not _is_control(clause)
    if predicate.category is Category.AP and any(m.lemma == "would" for m in clause.left):
        extraposed = extraposed or next((c for c in clause.right if c.lemma == "if"), None)
    return bool(extraposed) or predicate.has(Feature.DATE) or predicate.lemma in words("weather")


def _is_control(clause: Draft) -> bool:
    return any(not complement.own_subject for complement in clause.every(Role.COMP))


def determiner(node: Draft) -> str:
    found = node.child(Role.DET)
    if not found and node.role is Role.CONJ and node.parent and not node.has(Feature.NAME):
        found = node.parent.child(Role.DET) if node.parent.is_nominal else None
    return found.lemma if found else ""


def is_plural(node: Draft) -> bool:
    if node.category is Category.COORD:
        return node.lemma == "and" or all(map(is_plural, node.every(Role.CONJ)))
    if determiner(node) in words("singular determiner") and not node.child(Role.NUM):
        return False
    return node.has(Feature.PLURAL)


def is_definite(node: Draft) -> bool:
    """Whether a copy of the phrase would name the same thing anywhere."""
    if node.category is Category.COORD and not node.child(Role.DET, Role.POSS):
        return node.lemma == "and" and all(map(is_definite, node.every(Role.CONJ)))
    if determiner(node):
        return determiner(node) in words("definite") and not node.has(Feature.ELIDED)
    if possessor := node.child(Role.POSS):
        return is_definite(possessor)
    if node.has(Feature.PRONOUN):
        return not node.referent
    shared = node.parent.child(Role.POSS) if node.role is Role.CONJ and node.parent else None
    return node.has(Feature.NAME) or bool(shared and is_definite(shared))


def entity(node: Draft) -> Hashable:
    """A value that mentions of one thing share."""
    while node.has(Feature.GAP) and (head := relativised(node)):
        node = head
    node = best_known(node)
    if node.has(Feature.NAME):
        return node.lemma
    if not is_definite(node):
        return node.referent or node
    if node.has(Feature.PRONOUN):
        return node.lemma
    own = [
        c for c in node.children if c.role not in (Role.MARK, Role.APPOS, Role.PUNCT, Role.FOCUS)
    ]
    return (
        node.lemma,
        *(n.lemma for child in own for n in child.walk() if n.role is not Role.MARK),
    )


def relativised(gap: Draft) -> Draft | None:
    """The noun phrase that a gap stands for."""
    clauses = (n for n in gap.ancestors() if n.role in (Role.REL, Role.APPOS) and n.is_clause)
    return next((clause.parent for clause in clauses), None)


def sort(node: Draft, context: Context) -> str:
    """male, female, person, animal, organization, measure, thing, speaker; "name" if unknown."""
    if node.category is Category.COORD:
        sorts = {sort(conjunct, context) for conjunct in node.every(Role.CONJ)}
        return "person" if sorts & {*PEOPLE, "name"} else min(sorts, default="thing")
    if node.has(Feature.PRONOUN) and node.lemma in pronouns():
        return pronouns()[node.lemma].sort
    found = _name_sort(node, context) if node.has(Feature.NAME) else noun_sort(node.lemma, context)
    if found == "person" and (name := best_known(node)) is not node:
        found = named if (named := _name_sort(name, context)) in PEOPLE else found
    if found in ("person", "name"):
        if node.pronoun and (said := pronouns()[node.pronoun.lemma].sort) in ("male", "female"):
            return said
        for other in node.every(Role.APPOS, Role.COMPOUND) if node.has(Feature.NAME) else ():
            if other.category is Category.NP and not other.has(Feature.NAME):
                described = noun_sort(other.lemma, context)
                return found if described in ("thing", "measure") else described
    return found


def _name_sort(node: Draft, context: Context) -> str:
    if node.lemma in context.sorts:
        return context.sorts[node.lemma]
    kind = context.lexicon.name_kind(node.lemma)
    if node.lemma in words("language") and not determiner(node):
        return "thing"
    if node.head.text.isupper() and " " not in node.lemma:
        return "organization"
    if kind == "place":
        # Towns share their names with people, and countries act as organisations do.
        holder = whole(node).parent
        if node.lemma in first_names() and not (holder and holder.category is Category.PP):
            return "name"
        return "organization" if whole(node).role is Role.SUBJ else "thing"
    if determiner(node) and kind != "organization":
        described = noun_sort(node.lemma.rpartition(" ")[2], context)
        return described if described != "name" or " " not in node.lemma else "thing"
    parts = node.lemma.split()
    if not kind and len(parts) > 1:
        common = all(context.lexicon.knows(part, "n") for part in parts)
        if common or "NNS" in readings(parts[-1]):
            return "organization"  # Waste Management, Quillon Studios
    return kind or "name"


def noun_sort(lemma: str, context: Context) -> str:
    for kind in ("male", "female", "organization", "animal"):
        if lemma in words(kind):
            return kind
    is_a = context.lexicon.is_a
    if is_a(lemma, "person"):
        return next((kind for kind in ("male", "female") if is_a(lemma, kind)), "person")
    if unit(lemma) or is_a(lemma, "time"):
        return "measure"
    found = next((kind for kind in ("organization", "animal") if is_a(lemma, kind)), None)
    return found or ("thing" if context.lexicon.knows(lemma, "n") else "name")


def note_predications(sentence: Draft, context: Context) -> None:
    """After "Kim is a woman" or "Rex is a dog", the name has that sort."""
    subject, predicate = sentence.child(Role.SUBJ), sentence.child(Role.PRED)
    for conjunct in sentence.every(Role.CONJ) if sentence.lemma == "and" else ():
        note_predications(conjunct, context)
    if sentence.lemma != "be" or sentence.child(Role.NEG, Role.MODAL):
        return
    if (
        subject
        and subject.has(Feature.NAME)
        and predicate
        and determiner(predicate) in ("a", "the")
    ):
        found = noun_sort(predicate.lemma, context)
        if (
            found in ("male", "female", "animal", "organization")
            or sort(subject, context) == "name"
        ):
            context.sorts.setdefault(subject.lemma, found)


def is_negative(clause: Draft) -> bool:
    return any(
        child.role is Role.NEG
        or (child.role is Role.MOD and child.lemma in words("negative adverb"))
        or (child.role is Role.SUBJ and determiner(child) in words("negative determiner"))
        for child in clause.children
    )


def in_reach(node: Draft, pronoun: Draft, context: Context) -> bool:
    """Whether a mention is accessible from the pronoun (Kamp and Reyle 1993).

    An indefinite is closed off by a negation or condition above it that is not above the pronoun.
    """
    if node.has(Feature.PRONOUN) and node.referent:
        binder = context.antecedents.get(node.referent, node)
        return binder is node or in_reach(binder, pronoun, context)
    if is_definite(node):
        return True
    above = set(pronoun.ancestors())
    scope = node.clause
    quantifier = "neither" if node.lemma == "nor" else determiner(node)
    if quantifier in words("negative determiner") or quantifier in words("distributive"):
        bound = scope in above or (scope and scope.role is Role.CONJ and not scope.own_subject)
        if not bound and (quantifier not in words("distributive") or is_singular(pronoun)):
            return bool(quantifier == "any" and above.intersection(node.ancestors()))
    for ancestor in node.ancestors():
        if ancestor in above:
            return True
        negated = ancestor.is_clause and is_negative(ancestor) and node is not ancestor.own_subject
        supposed = ancestor.lemma in words("condition") and ancestor.parent not in above
        if negated or (supposed and not (pronoun.clause and pronoun.clause.child(Role.MODAL))):
            return False
    return True


def is_singular(pronoun: Draft) -> bool:
    return pronouns()[pronoun.lemma].sort != "plural"


def last_clause(clause: Draft) -> Draft:
    """Of clauses with their own subjects, the last; verb phrases that share one stay together."""
    while clause.category is Category.COORD and not clause.own_subject:
        clause = [c for c in clause.every(Role.CONJ) if c.is_clause][-1]
    return clause


def best_known(node: Draft) -> Draft:
    """The name in "the owner, Ana Reed"; otherwise the phrase itself."""
    if node.has(Feature.NAME) or node.has(Feature.PLURAL) or node.category is not Category.NP:
        return node
    names = [c for c in node.right if c.role is Role.APPOS and c.has(Feature.NAME)]
    return names[0] if len(names) == 1 and determiner(node) in ("", "a", "the") else node

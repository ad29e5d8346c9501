"""How well a mention suits a pronoun: agreement, prominence and parallel position."""

from natlog.discourse.context import Context
from natlog.discourse.draft import Draft
from natlog.discourse.mentions import (
    PEOPLE,
    determiner,
    in_reach,
    is_definite,
    is_plural,
    is_singular,
    sort,
    whole,
)
from natlog.discourse.words import pronouns, words
from natlog.syntax.tree import Category, Feature, Role
from natlog.syntax.words import readings

CORE, _OBLIQUE, _BACKGROUND = 4, 3, 2
# How well a singular phrase of each sort agrees with a pronoun; an absent sort does not.
_AGREEMENT = {
    "male": {"male": 1, "name": 1, "person": 0, "animal": -2},
    "female": {"female": 1, "name": 1, "person": 0, "animal": -2},
    "thing": {"thing": 0, "animal": 0, "organization": 0, "name": -3, "measure": -3},
}


def agreement(node: Draft, pronoun: Draft, context: Context, local: bool) -> int | None:
    found = sort(node, context)
    if found == "speaker":
        return None
    # A contract's "the Tenant" may be a company.
    term = node.head.text.istitle() and determiner(node) == "the" and not is_plural(node)
    if term and found in ("person", "organization") and is_singular(pronoun):
        return 0
    last = node.lemma.rpartition(" ")[2]
    if node.has(Feature.NAME) and " " in node.lemma and (common := readings(last)):
        if not is_singular(pronoun) and "NNS" in common and determiner(node) == "the":
            return 0  # the Common Areas
        if found == "name" and is_singular(pronoun):
            return 0 if pronoun.lemma == "it" else -2  # Quillon Marine is likelier a firm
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


def salience(node: Draft, pronoun: Draft, context: Context, local: bool) -> int | None:
    agreeing = agreement(node, pronoun, context, local)
    if agreeing is None or not in_reach(node, pronoun, context):
        return None
    animate = sort(node, context) in (*PEOPLE, "name", "organization", "animal", "plural")
    weight = agreeing + prominence(node, pronoun, animate, context)
    if node.role is Role.CONJ and not is_singular(pronoun):
        weight -= 2  # "Bo and the twins ... they"
    said = node.pronoun or (node if node.has(Feature.PRONOUN) else None)
    if said and pronouns()[said.lemma].personal == pronoun.lemma:
        weight += 2  # a pronoun keeps its referent
    clause = whole(pronoun).parent
    if pronoun.role is Role.POSS and not local and clause and clause.role is Role.SUBJ:
        weight += bool(node.parent and node is node.parent.own_subject)  # "Her son ..."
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


def prominence(node: Draft, pronoun: Draft, animate: bool, context: Context) -> int:
    holder = whole(node).parent
    if not holder or holder.is_clause:
        # "Left the depot" sets the scene as "arrived at the depot" does.
        moved = holder and holder.lemma in words("motion") and node.role is Role.OBJ
        scene = moved and context.lexicon.is_a(node.lemma, "place")
        return _OBLIQUE if scene and not _takes_knowledge(pronoun, context) else CORE
    if holder.category is not Category.PP:
        return _OBLIQUE if animate and holder in _near(pronoun) else _BACKGROUND
    if not (holder.parent and holder.parent.is_clause):
        return _BACKGROUND + bool(holder.parent and holder.parent.role is Role.PRED)
    local = [pronoun, *pronoun.ancestors()][-1].contains(node)
    if (animate or local) and holder.lemma not in words("setting"):
        return CORE
    if _takes_knowledge(pronoun, context):
        return CORE
    return _BACKGROUND if holder.lemma in words("setting") else _OBLIQUE


def _takes_knowledge(pronoun: Draft, context: Context) -> bool:
    """Whether only knowledge of the world could tell a thing from its setting.

    "The vase fell on the tile and it cracked"; "... did not fit in the van because it was big".
    """
    clause = pronoun.parent
    if clause and clause.is_clause and pronoun.role is Role.SUBJ and not clause.child(Role.OBJ):
        verb = context.lexicon.grammar.verb(clause.lemma)
        if verb and verb.ergative:
            return True
    return any(above.lemma in words("explaining") for above in pronoun.ancestors())


def _takes_an_agent(clause: Draft, context: Context) -> bool:
    verb = context.lexicon.grammar.verb(clause.lemma)
    if clause.lemma == "be" or (verb and verb.aspect == "state"):
        return False
    return bool(clause.child(Role.OBJ)) or not (verb and verb.ergative)


def _near(pronoun: Draft) -> list[Draft]:
    """The phrases of the pronoun's sentence that are not in its main subject."""
    root = [pronoun, *pronoun.ancestors()][-1]
    return [node for child in root.right for node in child.walk()]

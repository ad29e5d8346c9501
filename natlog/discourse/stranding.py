"""Recognise from the words the stranded auxiliaries that parsers take for something else."""

from natlog.discourse.context import Context
from natlog.discourse.draft import ARGUMENTS, Draft
from natlog.discourse.words import words
from natlog.syntax.tree import Category, Feature, Role, Word

_MISTAKEN = (Role.SUBJ, Role.OBJ, Role.PRED)


def mark_stranding(context: Context) -> None:
    for node in context.sentence.walk():
        if node.category is Category.S and node.lemma in words("auxiliary"):
            _uninvert(node)
        if node.category in (Category.S, Category.AP):
            _complete_infinitive(node)


def _uninvert(clause: Draft) -> None:
    """In "so was Bo" and "neither has Bo", Bo is the subject."""
    _lower_nor(clause)
    before = [c for c in clause.left if c.role not in (Role.PUNCT, Role.MARK, Role.MODAL)]
    after = [c for c in clause.right if c.role is not Role.PUNCT]
    if len(before) != 1 or not after or after[0].role not in _MISTAKEN:
        return
    opener = [word.text.lower() for word in before[0].frozen().words() if word.text]
    if opener not in (["so"], ["neither"], ["nor"]):
        return
    named = after[0].is_nominal or after[0].child(Role.DET, Role.POSS)
    if not named or any(c.role not in (Role.MOD, Role.FOCUS) for c in after[1:]):
        return
    if opener != ["so"]:
        before[0].become(Draft.word(Category.X, Role.NEG, opener[0], "RB"))
        before[0].role = Role.NEG
    after[0].role = Role.SUBJ
    if not after[0].is_nominal:
        after[0].category = Category.NP
    clause.features = clause.features - {Feature.DOUBTFUL, Feature.QUESTION} | {Feature.ELIDED}
    unshare_subject(clause.parent)


def _lower_nor(clause: Draft) -> None:
    """In "Ana won't, nor will Bo", "nor" denies only the second clause."""
    both = clause.parent
    if not both or both.lemma != "nor" or both.category is not Category.COORD or clause.left:
        return
    if (
        clause in both.right
        and clause.right
        and clause.right[0].is_nominal
        and clause.has(Feature.ELIDED)
    ):
        clause.arrange([Draft.word(Category.X, Role.NEG, "nor", "RB")], clause.right)
        both.head = Word("and", "and", "CC")
        both.left = [
            child for child in both.left if (child.role, child.lemma) != (Role.MARK, "and")
        ]
        both.features -= {Feature.DOUBTFUL}


def unshare_subject(both: Draft | None) -> None:
    """Give back to the first conjunct what a parser took to be shared with the second."""
    if not both or both.category is not Category.COORD or not both.every(*ARGUMENTS):
        return
    first = both.every(Role.CONJ)[0]
    at = both.left.index(first) if first in both.left else 0
    shared, both.left = both.left[:at], both.left[at:]
    first.arrange(shared + first.left, first.right)
    for child in shared:
        if child.role is Role.SUBJ and first.has(Feature.PASSIVE):
            child.role = Role.IOBJ if any(c.role is Role.OBJ for c in first.right) else Role.OBJ


def _complete_infinitive(holder: Draft) -> None:
    """ "Bo wants to" has a complement with no verb."""
    after = [c for c in holder.right if c.lemma == "to" and not c.children]
    if not after or holder.child(Role.COMP) or holder.has(Feature.ELIDED):
        return
    if after[0].role is Role.MARK or holder.lemma in words("takes stranded to"):
        word = after[0]
        word.category, word.role, word.head = Category.S, Role.COMP, word.head._replace(tag="TO")
        word.features = frozenset({Feature.INFINITIVE, Feature.ELIDED})


def is_additive(clause: Draft) -> bool:
    return any(child.lemma in words("additive") for child in clause.children)


def lacks_verb_phrase(clause: Draft, context: Context) -> bool:
    if clause.category is not Category.S or not clause.lemma:
        return False
    if clause.features & {Feature.DOUBTFUL, Feature.EXISTENTIAL}:
        return False
    marked = clause.has(Feature.ELIDED) or _is_pro_verb(clause) or _is_contained(clause, context)
    return marked and _looks_stranded(clause, context)


def _is_pro_verb(clause: Draft) -> bool:
    return clause.lemma == "do" and any(is_pro_form(child) for child in clause.right)


def is_pro_form(node: Draft) -> bool:
    """What follows "do" in "did the same" and "did it"."""
    return node.lemma in words("pro-verb") or (node.lemma == "it" and not node.referent)


def _is_contained(clause: Draft, context: Context) -> bool:
    """ "Every temple that Bo did" leaves out a verb; "every job that Bo did" does not."""
    noun, above, subject = clause.parent, clause.clause, clause.own_subject
    if clause.role is not Role.REL or not noun or not above or clause.child(Role.AUX):
        return False
    if clause.lemma != "do" and not (clause.lemma == "have" and above.has(Feature.PERFECT)):
        return False
    if not subject or subject.has(Feature.GAP):
        return False
    return not (noun.lemma in words("deed") or context.lexicon.is_a(noun.lemma, "event"))


def _looks_stranded(clause: Draft, context: Context) -> bool:
    """Check the words: a parser also leaves an auxiliary bare when it loses the predicate."""
    subject = clause.subject
    if clause.head.tag != "TO" and not (subject and subject.is_nominal):
        return False
    if clause.head.text[:1] in ("'", "’") and not clause.child(Role.NEG):
        return False  # a contracted auxiliary cannot end a clause
    inverts = is_additive(clause) or clause.child(Role.NEG) or clause.has(Feature.QUESTION)
    if subject in clause.right and not (inverts or clause.role is Role.OBJ):
        return False
    if clause.lemma == "do" and clause.child(Role.MODAL) and not (inverts or _is_pro_verb(clause)):
        return False  # "a pencil will do"
    if any(c.head.tag == "WRB" or c.role is Role.DEP for c in clause.left):
        return False
    if not all(child is subject or _may_follow(child) for child in clause.right):
        return False
    order = [node for node in context.sentence.in_order() if node.head.text]
    last = next(node for node in reversed(order) if clause.contains(node))
    following = order[order.index(last) + 1 :][:1]
    fronted = any(
        n.parent and n in n.parent.left and n.role is Role.MOD for n in clause.ancestors()
    )
    return fronted or not any(n.head.tag[:2] in ("VB", "NN", "JJ", "DT", "CD") for n in following)


def _may_follow(child: Draft) -> bool:
    if child.role is Role.MOD:
        return bool(child.child(Role.OBJ)) if child.category is Category.PP else not child.is_clause
    return child.role in (Role.NEG, Role.FOCUS, Role.PUNCT) or is_pro_form(child)

"""Recognise from the words the stranded auxiliaries that parsers take for something else."""

from natlog.discourse.context import Context
from natlog.discourse.draft import ARGUMENTS, Draft
from natlog.discourse.words import words
from natlog.syntax.tree import Category, Feature, Role

_MISTAKEN = (Role.SUBJ, Role.OBJ, Role.PRED)


def mark_stranding(context: Context) -> None:
    for node in context.sentence.walk():
        if node.category is Category.S and node.lemma in words("auxiliary"):
            _uninvert(node)
        if node.category in (Category.S, Category.AP):
            _complete_infinitive(node)


def _uninvert(clause: Draft) -> None:
    """In "so was Bo" and "neither has Bo", Bo is the subject."""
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

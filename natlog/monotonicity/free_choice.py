"""Tell free-choice "any" from the polarity item, once, before edits move its licensor."""

from natlog.logic.algebra import polarity
from natlog.logic.relations import Polarity
from natlog.monotonicity.context import Knowledge, is_clause
from natlog.monotonicity.determiners import FREE_CHOICE
from natlog.monotonicity.scopes import positions
from natlog.syntax.tree import Feature, Phrase, Role


def read_any(tree: Phrase, known: Knowledge) -> Phrase:
    """The tree with each universal "any" given the lemma `FREE_CHOICE`."""
    if not _has_any(tree):
        return tree
    free = []
    for phrase, effects, _ in positions(tree, known):
        determiner = phrase.child(Role.DET)
        if determiner is None or determiner.lemma != "any":
            continue
        licensed = any(polarity(e.row) is not Polarity.UP and not e.quiet for e in effects)
        graded = any(child.role is Role.DEG for child in determiner.children)
        if not licensed and not graded and _is_offered(phrase, tree):
            free.append(determiner)
    for determiner in free:
        word = determiner.head._replace(lemma=FREE_CHOICE)
        tree = tree.replacing(determiner, determiner._replace(head=word))
    return tree


def _has_any(phrase: Phrase) -> bool:
    return phrase.head.lemma == "any" or any(map(_has_any, phrase.left + phrase.right))


def _is_offered(phrase: Phrase, tree: Phrase) -> bool:
    """Whether the phrase is anything but the object of a plain past event."""
    clause = next(c for c in reversed(list(tree.walk())) if c is tree or _holds(c, phrase))
    episode = Feature.PAST in clause.features and not clause.child(Role.MODAL)
    return not episode or phrase.role is not Role.OBJ or bool(phrase.child(Role.REL))


def _holds(clause: Phrase, phrase: Phrase) -> bool:
    return is_clause(clause) and any(part is phrase for part in clause.walk())

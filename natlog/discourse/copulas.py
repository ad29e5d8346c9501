"""Roundabout ways to say "is": works as a nurse, holds the post of mayor, is called Rex."""

from natlog.discourse import copying
from natlog.discourse.context import Context
from natlog.discourse.draft import TENSES, Draft
from natlog.discourse.mentions import PEOPLE, is_definite, is_negative, noun_sort
from natlog.discourse.words import words
from natlog.syntax.tree import Category, Feature, Role


def resolve_copulas(context: Context) -> None:
    clause = context.sentence
    subject = clause.own_subject
    if not subject or not is_definite(subject) or is_negative(clause) or clause.child(Role.MODAL):
        return
    if not clause.features & TENSES or clause.features & {Feature.PERFECT, Feature.QUESTION}:
        return
    found = _predicate(clause, context)
    if not found:
        return
    holder, noun = found
    with context.rewriting("paraphrase", f"“{clause.head.text} {holder}” says “is {noun}”"):
        noun.role, subject.role = Role.PRED, Role.SUBJ
        clause.features -= {Feature.PASSIVE, Feature.PROGRESSIVE}
        clause.head = clause.head._replace(text="be", lemma="be")
        clause.inflect("VBD" if clause.has(Feature.PAST) else "VBZ")
        left = [child for child in clause.left if child.role is not Role.AUX]
        clause.arrange(left, [noun if child is holder else child for child in clause.right])
        copying.agree(clause)


def _predicate(clause: Draft, context: Context) -> tuple[Draft, Draft] | None:
    """The verb's dependent that holds the predicate noun, and that noun."""
    holder = next((c for c in clause.right if c.role is not Role.PUNCT), None)
    if not holder:
        return None
    passive = clause.has(Feature.PASSIVE)
    noun = holder.child(Role.OBJ) if holder.lemma == "as" else None
    if passive and clause.lemma in words("naming"):
        noun = noun or holder
        return (holder, noun) if noun.has(Feature.NAME) and not clause.child(Role.SUBJ) else None
    if clause.lemma == "hold" and holder.lemma in words("position") and not passive:
        links = [c for c in holder.right if c.lemma == "of"]
        noun = links[0].child(Role.OBJ) if len(holder.right) == len(links) == 1 else None
        if any(child.role is not Role.DET for child in holder.left):
            return None
    elif passive or clause.lemma not in words("acting as"):
        return None
    if noun and noun.category is Category.NP:
        return (
            (holder, noun) if noun_sort(noun.lemma.rpartition(" ")[2], context) in PEOPLE else None
        )
    return None

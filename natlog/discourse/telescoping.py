"""A sentence that goes on under the quantifier of the one before (Roberts 1987).

"Every cabin has a stove. It burns wood": every cabin has a stove that burns wood.
"""

from natlog.discourse import copying
from natlog.discourse.context import Context
from natlog.discourse.draft import ARGUMENTS, Draft
from natlog.discourse.mentions import determiner, is_negative, is_pleonastic, is_singular
from natlog.discourse.salience import agreement
from natlog.discourse.words import pronouns
from natlog.syntax.tree import Category, Feature, Role


def resolve_telescoping(context: Context) -> None:
    previous, sentence = context.previous, context.sentence
    if not previous or not all(_is_plain(clause) for clause in (previous, sentence)):
        return
    quantifier, subject = previous.own_subject, sentence.own_subject
    if not quantifier or not subject or determiner(quantifier) not in ("every", "each"):
        return
    dependents = [c for c in previous.right if c.role in ARGUMENTS and determiner(c) == "a"]
    if len(dependents) != 1 or is_negative(previous):
        return
    continued = _is_anaphor(subject)
    pronoun = subject if continued and is_singular(subject) else sentence.child(Role.OBJ)
    if not pronoun or not _is_anaphor(pronoun) or (pronoun is subject and not is_singular(subject)):
        return
    if not continued and (
        is_negative(sentence) or (subject.lemma, determiner(subject)) != (quantifier.lemma, "the")
    ):
        return
    if is_singular(pronoun) and agreement(dependents[0], pronoun, context, local=False) is None:
        return
    note = f"“{pronoun.head.text.lower()}” is the {dependents[0].lemma} of “{quantifier}”"
    with context.rewriting("pronoun", note):
        if not continued:
            # "The north cabin shares it": that cabin's stove, which is at least some stove.
            pronoun.become(dependents[0].copy())
            return
        made, twins = copying.copied(previous, context)
        noun = twins[dependents[0]]
        noun.arrange(noun.left, [*noun.right, _relative(sentence, pronoun)])
        sentence.become(made)


def _is_plain(clause: Draft) -> bool:
    unasserted = {Feature.ELIDED, Feature.DOUBTFUL, Feature.QUESTION, Feature.FRAGMENT}
    return clause.category is Category.S and not (
        clause.features & unasserted or clause.child(Role.MODAL)
    )


def _is_anaphor(node: Draft) -> bool:
    forms = pronouns().get(node.lemma) if node.has(Feature.PRONOUN) else None
    if not forms or forms.reflexive or forms.sort == "speaker":
        return False
    return not (node.children or is_pleonastic(node))


def _relative(sentence: Draft, pronoun: Draft) -> Draft:
    made = sentence.copy(Role.REL)
    old = made.children[sentence.children.index(pronoun)]
    gap = Draft.word(Category.NP, old.role, "that", "WDT")
    gap.features = frozenset({Feature.GAP})
    for child in (old, *made.every(Role.PUNCT)):
        child.remove()
    return made.arrange([gap, *made.left], made.right)

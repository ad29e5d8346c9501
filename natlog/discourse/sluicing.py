"""Complements that stand for a whole clause: "Bo doesn't know why", "Bo thinks so"."""

from natlog.discourse import copying
from natlog.discourse.context import Context
from natlog.discourse.draft import ARGUMENTS, Draft
from natlog.discourse.mentions import PEOPLE, determiner, is_definite, last_clause, sort
from natlog.discourse.words import words
from natlog.syntax.tree import Category, Feature, Role


def resolve_sluices(context: Context) -> None:
    for node in context.phrases():
        clause = node.parent
        if (
            not clause
            or clause.category not in (Category.S, Category.AP)
            or node not in clause.right
        ):
            continue
        verbless = node.role is Role.COMP and not node.lemma and len(node.children) == 1
        word = node.children[0] if verbless else node
        asked = (word.lemma in words("wh-word") and not word.children) or _wh_determiner(word)
        said = node.lemma == "so" and clause.lemma in words("takes so") and not node.children
        if not (said or (asked and clause.lemma in words("takes a question"))):
            continue
        if clause.child(Role.COMP) not in (None, node):
            continue
        source = _source(node, context)
        made = _clause(word, source, context) if source else None
        if made:
            with context.rewriting("ellipsis", f"“{node}” is short for “{made}”"):
                node.become(made)
                node.role = Role.COMP


def _wh_determiner(node: Draft) -> bool:
    found = node.child(Role.DET)
    parts = found.walk() if found and not node.right else []
    return any(part.lemma in words("wh-word") for part in parts)


def _source(node: Draft, context: Context) -> Draft | None:
    for above in node.ancestors():
        if above.role is Role.CONJ and above.parent:
            conjuncts = above.parent.every(Role.CONJ)
            if at := conjuncts.index(above):
                first = last_clause(conjuncts[at - 1])
                shared = [] if first.own_subject else above.parent.every(Role.SUBJ)
                made = Draft(first.frozen())
                return made.arrange([*(s.copy() for s in shared), *made.left], made.right)
    previous = context.previous
    return last_clause(previous) if previous and previous.is_clause else None


def _clause(node: Draft, source: Draft, context: Context) -> Draft | None:
    if (
        source.features & {Feature.ELIDED, Feature.DOUBTFUL, Feature.QUESTION}
        or not source.is_clause
    ):
        return None
    made, _ = copying.copied(source, context)
    for child in made.every(Role.PUNCT):
        child.remove()
    if node.lemma == "so":
        return made
    made.features |= {Feature.QUESTION}
    word = node.copy()
    word.features -= {Feature.QUESTION}
    if node.category is Category.ADVP:
        word.role = Role.MOD
        for child in made.every(Role.MOD):
            if determiner(child) == "some":
                child.remove()  # "went somewhere ... where"
        return made.arrange([word, *made.left], made.right)
    places = made.every(*ARGUMENTS) + [n for pp in made.every(Role.MOD) for n in pp.every(Role.OBJ)]
    correlates = [
        n for n in places if n.is_nominal and not is_definite(n) and _asks_for(node, n, context)
    ]
    if len(correlates) != 1:
        return None
    correlate = correlates[0]
    if node.lemma == "which":
        word = correlate.copy()
        word.arrange(
            [node.copy(Role.DET), *(c for c in word.left if c.role is not Role.DET)], word.right
        )
        word.left[0].category = Category.QP
    correlate.become(word)
    if correlate.parent is made:
        correlate.remove()
        made.arrange([correlate, *made.left], made.right)
    return made


def _asks_for(wh: Draft, noun: Draft, context: Context) -> bool:
    if wh.lemma in ("who", "what"):
        return (sort(noun, context) in PEOPLE) == (wh.lemma == "who")
    return wh.lemma in ("which", noun.lemma)

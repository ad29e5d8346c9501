"""Definite descriptions that pick up a name: "the company", "the latter"."""

from natlog.discourse.anaphora import stand_in
from natlog.discourse.context import Context
from natlog.discourse.draft import Draft
from natlog.discourse.mentions import determiner, entity, mentions, sort
from natlog.discourse.words import words
from natlog.lexical.names import read_name
from natlog.syntax.tree import Category, Feature, Role


def resolve_descriptions(context: Context) -> None:
    for node in context.phrases():
        content = [c for c in node.children if c.role not in (Role.MARK, Role.PUNCT)]
        if len(content) != 1 or determiner(node) != "the" or node.has(Feature.PLURAL):
            continue
        if node.lemma in words("one of two"):
            _one_of_two(node, context)
        elif node.lemma in words("named organization") and node.role not in (Role.PRED, Role.APPOS):
            _organization(node, context)


def _before(node: Draft, context: Context) -> list[list[Draft]]:
    """The mentions before the node, sentence by sentence, nearest sentence first."""
    order = context.sentence.in_order()
    own = [m for m in mentions(context.sentence) if order.index(m) < order.index(node)]
    return [own, *([] if context.in_hypothesis else map(mentions, context.earlier()))]


def _one_of_two(node: Draft, context: Context) -> None:
    found = next(filter(None, _before(node, context)), [])
    pairs = [m.every(Role.CONJ) for m in found if m.category is Category.COORD]
    pair = pairs[0] if len(pairs) == 1 else [m for m in found if m.has(Feature.NAME)]
    if len(pair) == 2 and len(pairs) < 2:
        meant = pair[node.lemma == "latter"]
        with context.rewriting("description", f"“{node}” is “{meant}”"):
            node.become(stand_in(meant, node.role, context))


def _organization(node: Draft, context: Context) -> None:
    """The name goes in apposition, so that both ways of saying it still match."""
    earlier = [mention for sentence in _before(node, context) for mention in sentence]
    others = [m for m in earlier if m.lemma == node.lemma]
    if others or (node.parent and any(m.parent is node.parent for m in earlier)):
        return
    bodies = {entity(m): m for m in earlier if sort(m, context) == "organization"}
    if len(bodies) != 1:
        return
    (body,) = bodies.values()
    if body.has(Feature.NAME) and _describes(node.lemma, body):
        with context.rewriting("description", f"“{node}” is {body.head.text}"):
            name = stand_in(body, Role.APPOS, context)
            name.pronoun = None
            comma = Draft.word(Category.X, Role.PUNCT, ",", ",")
            node.arrange(node.left, [comma, name, comma.copy(), *node.right])


def _describes(noun: str, name: Draft) -> bool:
    """Quillon Bank is "the bank", and anything with a legal form is "the company"."""
    return noun in name.lemma.split() or (
        noun in words("company") and bool(read_name(name.lemma).form)
    )

"""Noun phrases with no noun: pronouns, "nobody", "a red one", and determiners that stand alone."""

from natlog.syntax import words
from natlog.syntax.amounts import is_unit
from natlog.syntax.nodes import Node, Sentence, understood
from natlog.syntax.normal.determiners import is_quantifier
from natlog.syntax.tree import Category, Feature

_NOMINAL_ROLES = ("subj", "obj", "iobj", "pred", "appos", "root", "poss", "conj", "dep")


def supply_heads(sentence: Sentence) -> None:
    for node in sentence.nodes:
        if Feature.GAP in node.features or node.role == "mark":
            continue
        if split := words.pairs("compound pronoun").get(node.lemma):
            node.lemma, noun = split.split()
            _supply(node, understood(noun, "NN", node.at + 0.5))
            node.tag = "DT"
        elif node.tag in ("PRP", "PRP$"):
            node.add(Feature.PRONOUN)
        elif node.role not in _NOMINAL_ROLES:
            continue
        elif _is_prop_word(node):
            node.retag("NNS" if node.low == "ones" else "NN", "one")
            node.add(Feature.ELIDED)
        elif _stands_alone(node):
            _complete(node)


def _is_prop_word(node: Node) -> bool:
    described = any(kid.role in ("det", "poss") or kid.is_adjective for kid in node.left())
    return node.low == "ones" or (node.low == "one" and described)


def _stands_alone(node: Node) -> bool:
    if not is_quantifier(node):
        return False
    if node.role == "conj" and node.head.category is Category.QP:  # "between two and five"
        return False
    while node.role == "conj":
        node = node.head
    return node.role in _NOMINAL_ROLES or (node.role == "det" and not node.head.text)


def _complete(determiner: Node) -> None:
    if (
        determiner.among("article")
        and determiner.lemma != "the"
        and not determiner.kid("rel", "mod")
    ):
        determiner.add(Feature.PRONOUN)
        determiner.category = Category.NP
    else:
        noun = understood("", "NN", determiner.at + 0.5)
        unit = determiner.after.kid("obj")  # "from 3 to 5 kg"
        if determiner.before.low == "from" and determiner.after.low == "to" and is_unit(unit.lemma):
            noun.retag(unit.tag, unit.lemma)
        else:
            noun.add(Feature.ELIDED)
        _supply(determiner, noun)


def _supply(determiner: Node, noun: Node) -> None:
    noun.replace(determiner)
    noun.category = Category.NP
    noun.features |= determiner.features - {Feature.COMPARATIVE}
    determiner.features &= {Feature.COMPARATIVE}
    role = "num" if determiner.kid("det") else "det"
    for kid in determiner.left():
        if kid.role == "mod" and kid.is_adverb and not kid.among("focus"):
            kid.role = "deg"
    ranged = determiner.category is Category.QP
    noun.adopt(
        [k for k in determiner.kids if k.role not in ("deg", "neg") and not (ranged and k.fixed)]
    )
    determiner.attach(noun, role)

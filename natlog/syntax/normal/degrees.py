"""Comparatives, equatives, superlatives and measure phrases."""

from natlog.quantities import units
from natlog.syntax import amounts, words
from natlog.syntax.nodes import NONE, Node, Sentence
from natlog.syntax.normal.determiners import is_quantifier
from natlog.syntax.tree import Category, Feature
from natlog.tables import keyed

_MORE = ("more", "less", "fewer")
_AS_MANY = ("as many", "as much")


def mark_degrees(sentence: Sentence) -> None:
    for node in sentence.nodes:
        if not (node.is_adjective or node.is_adverb or node.lemma in _AS_MANY):
            continue
        if node.tag[2:] and not node.among("quantity word"):
            node.add(Feature.COMPARATIVE if node.tag[2] == "R" else Feature.SUPERLATIVE)
        elif node.lemma in ("more", "less") and node.role == "mod" and node.head.is_verb:
            node.add(Feature.COMPARATIVE)
        if node.before.is_noun or node.kids:
            _take_measure(node)
        fronted = node.before.low == "the" and node.at < node.head.kid("subj").at
        if fronted and Feature.COMPARATIVE in node.features:
            node.head.add(Feature.DOUBTFUL)  # "the more you pay, the less you get" is a condition
        for kid in list(node.kids):
            if kid.role in ("mod", "deg", "det", "num", "compound") and kid.head is node:
                _settle_modifier(kid, node)


def _take_measure(comparative: Node) -> None:
    """ "Ran 2 mph faster" has a measure, but "ran 2 km faster" may have an object."""
    noun = comparative.first().before
    if (
        comparative.lemma not in keyed("scales")
        and comparative.lemma not in _MORE
        and not comparative.word(*_MORE)
    ):
        return
    unit = units.unit(noun.lemma) if noun.is_noun and noun.kid("det").tag == "CD" else None
    sister = noun.head is comparative.head and noun.role in ("obj", "mod", "pred")
    if unit and sister and (unit.dimension != "length" or comparative.is_adjective):
        noun.attach(comparative, "mod")


def _settle_modifier(word: Node, host: Node) -> None:
    if word.at > host.at:
        if word.lemma == "enough":
            word.role = "deg"
        elif word.is_verb and word.word("to") and host.word("too", "enough"):
            word.role = "comp"
        return
    factor = words.pairs("multiple").get(word.lemma)
    if (
        word.lemma == "time"
        and word.after.head in (word, host)
        and word.before.tag == "CD"
        and not word.before.kid("mark")
    ):
        number = word.before
        number.replace(word)
        word.attach(number, "mark")
        word = number
    if word.tag == "CD" and (times := word.word("time")):
        times.role = "mark"
    if (
        factor
        or word.tag == "CD"
        or word.is_noun
        and (word.kid("det") or amounts.is_unit(word.lemma))
    ):
        if factor:
            word.retag("CD", factor)
        word.attach(host.head if host.role == "det" else host, "measure")
        return
    if not word.among("degree") and host.role != "det":
        return
    word.role = "deg"
    if word.lemma in ("more", "less"):
        host.add(Feature.COMPARATIVE)
    elif word.lemma in ("most", "least"):
        host.add(Feature.SUPERLATIVE)
    if word.lemma in ("more", "less", "as"):
        for inner in word.left():
            inner.attach(host)
            _settle_modifier(inner, host)


def is_equative(word: Node) -> bool:
    """Whether an "as" answers an earlier "as", "same" or "such"."""
    while word := word.before:
        if word.low.partition(" ")[0] in ("as", "same", "such", "so"):
            return True
    return False


def attach_standards(sentence: Sentence) -> None:
    """Hang each "than" or second "as" on the phrase that it completes."""
    open_degrees: list[Node] = []
    for node in sentence.nodes:
        if node.lemma in ("than", "as") and node.kid("obj") and node.role != "deg":
            wanted = [
                word for word in open_degrees if word.lemma.startswith("as ") or word.lemma == "as"
            ]
            if node.lemma == "than":
                wanted = [word for word in open_degrees if word not in wanted] or wanted
            if wanted and not (host := _compared(wanted[-1])).under(node):
                open_degrees.remove(wanted[-1])
                node.attach(host, "than")
                node.category = Category.PP
            elif node.lemma == "than":
                node.head.add(Feature.DOUBTFUL)
        elif _opens_comparison(node):
            open_degrees.append(node)


def _opens_comparison(word: Node) -> bool:
    if word.lemma in ("as", "so"):
        return word.role == "deg" and word.lemma == "as"
    return (
        word.lemma in _MORE
        or word.lemma in _AS_MANY
        or word.tag in ("JJR", "RBR")
        or word.lemma in ("other", "rather", "different", "same")
        and word.lemma != "same"
    )


def _compared(word: Node) -> Node:
    """The adjective, adverb or noun whose degree or number a word compares."""
    host = word.head if word.role in ("deg", "det") else word
    if host.role == "conj" and not is_quantifier(host):
        return host
    attributive = host.role in ("mod", "det") and host.head.is_nominal and host.at < host.head.at
    return (host.head if attributive else host) or NONE

"""The last step: categories, remaining features and doubt, as an immutable `Phrase`."""

from natlog import limits
from natlog.errors import LimitError
from natlog.syntax import words
from natlog.syntax.nodes import WH, Node, Sentence
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

_ROLES = {role.value: role for role in Role}
_FUNCTION = frozenset({"aux", "modal", "neg", "mark", "punct"})
_QUANTITY = frozenset({"det", "domain", "num", "float"})
_BY_TAG = {"JJ": Category.AP, "RB": Category.ADVP, "WR": Category.ADVP, "RP": Category.ADVP,
           "IN": Category.PP, "CD": Category.QP, "VB": Category.AP}  # fmt: skip
_TENSED = frozenset({Feature.PAST, Feature.PRESENT, Feature.IMPERATIVE})
_SINGLE = frozenset({"subj", "obj", "iobj", "det", "pred", "comp"})
_NO_FEATURES: frozenset[Feature] = frozenset()


def freeze(sentence: Sentence) -> Phrase:
    root = sentence.root
    root.role = "root"
    if not _is_sentence(root):
        root.add(Feature.FRAGMENT)
    if _is_foreign(sentence):
        root.add(Feature.DOUBTFUL)
    try:
        return _phrase(root, 0)
    except RecursionError:
        raise LimitError(
            f"the sentence that starts {sentence.text[:40]!r} nests phrases over "
            f"{limits.NESTING} deep; split it"
        ) from None


def _is_foreign(sentence: Sentence) -> bool:
    """Whether the words are mostly unknown, with too few English function words among them."""
    closed = words.members("closed")
    plain = [
        node.low
        for node in sentence.nodes
        if node.low.isalpha() and not node.fixed and not (node.proper and node.before)
    ]
    unknown = sum(
        word not in closed
        and (len(word) < 3 or not words.readings(word))
        and word not in words.first_names()
        for word in plain
    )
    function = sum(word in closed for word in plain)
    return unknown >= 2 and 2 * unknown >= len(plain) and unknown > 2 * function


def _is_sentence(node: Node) -> bool:
    if node.category is Category.COORD:
        return all(_is_sentence(kid) for kid in node.every("conj")[:1])
    return node.category is Category.S and bool(node.features & _TENSED)


def _category(node: Node) -> Category:
    if node.role in _FUNCTION:
        return Category.X
    if node.category is not None:
        return node.category
    if node.role in _QUANTITY:
        return Category.QP
    if node.role in ("deg", "focus") or node.among("deictic time") and node.role == "mod":
        return Category.ADVP
    if node.role == "conj" and node.head.role in _QUANTITY:
        return Category.QP
    if node.tag[:2] in _BY_TAG:
        return _BY_TAG[node.tag[:2]]
    return Category.NP if node.is_nominal or node.tag in WH else Category.X


def _phrase(node: Node, depth: int) -> Phrase:
    if depth > limits.NESTING:
        raise RecursionError
    category, features = _category(node), node.features
    if category is Category.X:
        features = features & {Feature.DOUBTFUL, Feature.FRAGMENT, Feature.QUESTION}
    elif category is Category.NP and (node.tag == "NNS" or node.among("plural pronoun")):
        features.add(Feature.PLURAL)
    left: list[Phrase] = []
    right: list[Phrase] = []
    for kid in node.kids:
        (left if kid.at < node.at else right).append(_phrase(kid, depth + 1))
    if len(node.kids) > 1:
        roles = [kid.role for kid in node.kids if kid.role in _SINGLE]
        if len(set(roles)) < len(roles):
            features.add(Feature.DOUBTFUL)
    return Phrase(
        category,
        _ROLES.get(node.role, Role.DEP),
        Word(node.text, node.lemma, node.tag, node.start, node.end),
        tuple(left),
        tuple(right),
        frozenset(features) if features else _NO_FEATURES,
    )

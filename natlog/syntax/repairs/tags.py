"""Make each word's tag agree with the dictionary and with its case, and find its lemma."""

from natlog.syntax import words
from natlog.syntax.nodes import Node, Sentence

_PUNCTUATION = ".,;:!?\"'()[]{}-*•"
VERB_TAGS = ("VBD", "VBZ", "VBP", "VBG", "VBN", "VB")


def settle_words(sentence: Sentence) -> None:
    closed = words.members("closed")
    for node in sentence.nodes:
        if not node.fixed:
            if node.low in closed and not node.proper:
                _settle_function_word(node)
            else:
                _settle_content_word(node)
            node.lemma = words.lemma(node.low, node.tag)
        if not node.low[0].isalnum() and not node.fixed and not node.kids:
            _settle_symbol(node)
        else:
            _settle_role(node)


def _settle_role(node: Node) -> None:
    if node.lemma == "not":
        if node.role not in ("conj", "root", "preconj"):
            node.role = "neg"
    elif node.role == "neg":
        node.role = "det" if node.lemma == "no" and node.head.is_noun else "mod"
    elif node.lemma == "not only" and not node.kids:
        node.role = "preconj"
    elif node.role == "punct":
        node.role = "dep"
    elif node.role in ("dep", "mod") and node.among("empty word") and not node.kid("obj"):
        node.role = "mark"
    elif node.tag == "NNS" and node.low in words.members("plural sense"):
        counted = node.word("of") or node.kid("num")  # "two glasses of milk"
        node.lemma = node.lemma if counted else node.low


def _settle_symbol(node: Node) -> None:
    """Punctuation means nothing; an emoji or a sign such as "<" may mean anything."""
    if node.role == "root" or node.low[-1].isalnum() or node.tag == "POS":
        return
    if node.low[0] in _PUNCTUATION:
        node.role = "punct"
    elif node.role != "cc":
        node.role = "dep"


def _settle_function_word(node: Node) -> None:
    if node.low == "to" and node.role != "aux" and (node.kid("obj") or node.role == "mod"):
        node.tag = "IN"
    elif node.tag[:3] == "NNP":
        node.tag = "NN"


def _settle_content_word(node: Node) -> None:
    tag, known = node.tag, words.readings(node.low)
    if node.low[0].isdigit() and node.low.replace("-", "").isdigit():
        node.tag = "CD"  # a score or a range
    elif "JJR" in known and tag[2:] != "R" and not node.is_verb and _precedes_than(node):
        node.tag = "RBR" if node.role == "mod" and node.head.is_verb else "JJR"
    elif "JJ" in known and words.has(node.low, "C") and _is_adjectival(node):
        node.tag, node.proper = "JJ", False  # "Italian wine", "is Italian"
    elif node.proper:
        credible = (node.is_adjective and "JJ" in known) or (node.is_verb and node.kids)
        node.tag = tag if credible or tag == "NNPS" else "NNP"
    elif tag in ("JJ", "RB") and known and _is_predicate(node):
        _settle_predicate(node)
    elif node.low in words.members("common acronym"):
        node.tag = "NN"
    elif node.is_noun:
        _settle_noun(node)
    elif node.is_verb and tag not in known and tag != "MD":
        node.read_as(*(("VBN",) if tag == "VBD" else ()), *VERB_TAGS)


def _settle_noun(noun: Node) -> None:
    word = noun.low
    if not noun.before and _is_individual(noun):
        noun.tag = "NNP"
    elif noun.tag[:3] == "NNP":
        if not (noun.role == "compound" and noun.head.proper):
            noun.read_as(*(("NNS", "NN") if word.endswith("s") else ("NN", "NNS")), "JJ")
    elif words.pairs("plural").get(word, word) != word:
        noun.tag = "NNS"
    elif not noun.weight(noun.tag) and not word.endswith("ers"):
        noun.read_as("NNS", "NN", *(("JJ",) if noun.role in ("compound", "mod", "pred") else ()))


def _settle_predicate(node: Node) -> None:
    if node.weight("JJ") and 3 * node.weight("JJ") >= node.weight("RB"):
        node.tag, node.role = "JJ", "pred"
    elif node.role == "pred" and not node.weight("RB", "VBN", "VBG"):
        node.read_as("NNS", "NN")


def _is_individual(noun: Node) -> bool:
    """A bare singular count noun cannot be a subject, so "Robin is a vet" has a name."""
    if noun.role != "subj" or noun.kids or noun.weight("NNS") or noun.among("mass noun"):
        return False
    if not words.readings(noun.low):
        return (noun.head.kid("aux") or noun.head).low in ("is", "was", "has", "does")
    kind = noun.head.kid("pred")
    return words.is_animate(noun.low) or (
        kind.kid("det").low in ("a", "an") and words.is_animate(kind.low)
    )


def _is_predicate(node: Node) -> bool:
    """Whether an adjective or adverb completes "be", "look" or "fall"."""
    verb = node.head
    if node.kid("det") or node.role not in ("pred", "mod"):
        return False
    if node.role == "pred":
        return True
    if not verb.among("linking") or verb.kid("pred", "obj", "comp", "expl"):
        return False
    adjectival = verb.lemma == "be" or node.weight("JJ") > 1.5 * node.weight("RB")
    return adjectival and node.first().before is verb


def _precedes_than(node: Node) -> bool:
    return not node.kid("det") and "than" in [word.low for word in (node.after, *node.kids)]


def _is_adjectival(node: Node) -> bool:
    if node.role in ("mod", "compound"):
        in_name = node.before.proper or (node.after.proper and not words.has(node.after.low, "n"))
        return node.at < node.head.at and not in_name
    while node.role == "conj":
        node = node.head
    return node.role == "pred" and not node.kid("det", "poss", "compound")

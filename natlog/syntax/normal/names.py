"""Make "Dr Ana Reed" one word, and tell names from capitalised common nouns."""

from natlog.syntax import words
from natlog.syntax.nodes import Node, Sentence
from natlog.syntax.tree import Feature


def join_names(sentence: Sentence) -> None:
    for node in sentence.nodes:
        if node.tag[:3] != "NNP" or node.features or _is_inside_name(node):
            continue
        if not _keeps_parts(node):
            _absorb_parts(node, sentence.text)
        if _is_common(node):
            _make_common(node)
        else:
            node.retag("NNP", " ".join(word.rstrip(".") or word for word in node.low.split()))
            node.add(Feature.NAME)


def _is_inside_name(node: Node) -> bool:
    following = node.after
    if node.role != "compound" or following.tag[:3] != "NNP" or following.features:
        return False
    return following.under(node.head) and not _keeps_parts(node.head)


def _keeps_parts(node: Node) -> bool:
    """Whether a capitalised word is a common noun whatever precedes it: "a Booker Prize"."""
    known = words.readings(node.low)
    if known and node.kid("det", "num").lemma not in ("", "the"):
        return True
    return "NNS" in known and words.has(known["NNS"].lemma, "C")


def _absorb_parts(node: Node, text: str) -> None:
    while node.before.head is node and _continues_name(node.before):
        node.absorb(node.before, text)
    if node.after.head is node and node.after.role == "num" and node.after.low.isdigit():
        node.absorb(node.after, text)


def _continues_name(part: Node) -> bool:
    if part.role not in ("compound", "mod") or part.features or part.kid("conj"):
        return False
    if part.is_adjective:
        return part.proper and part.head.proper and not _is_common(part.head)
    return part.tag[:3] == "NNP"


def _is_common(node: Node) -> bool:
    """ "A Dane", "the Supplier" and "Europeans" are no names."""
    word, determiner = node.low, node.kid("det", "num", "poss")
    if " " in word:
        return False
    if determiner.role in ("det", "num") and not determiner.among("article"):
        return True
    if word in words.first_names() and determiner.lemma in ("", "the"):
        return bool(determiner) and not words.looks_like_name(word) and words.has(word, "n")
    if node.weight("NNS") and not words.has(word, "p"):
        return True
    if not determiner or not node.weight("NN", "NNS"):
        return False
    plain = words.has(word, "C") or (words.has(word, "n") and not words.looks_like_name(word))
    return plain or determiner.lemma != "the"


def _make_common(node: Node) -> None:
    plural = node.tag == "NNPS" or (node.low.endswith("s") and node.weight("NNS") > 0)
    tag = "NNS" if plural else "NN"
    node.retag(tag, words.lemma(node.low, tag))
    for part in node.every("compound"):  # "Northern" in "every Northern Italian"
        if part.kids or words.looks_like_name(part.low):
            continue
        if part.read_as("JJ" if part.weight("JJ") > part.weight("NN") else "NN"):
            part.role, part.features = "mod" if part.is_adjective else "compound", set()

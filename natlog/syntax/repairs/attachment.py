"""Move the dependents that parsers hang in the wrong place."""

from natlog.syntax import words
from natlog.syntax.nodes import NONE, Node, Sentence
from natlog.syntax.tree import Feature


def is_time(node: Node) -> bool:
    """A date, a year, or a noun such as "week"."""
    if Feature.DATE in node.features or node.lemma in words.members("time"):
        return True
    return node.tag == "CD" and len(node.low) == 4 and node.low.isdigit()


def _verb_before(node: Node) -> Node:
    """The verb in whose object or prepositional phrase a node stands."""
    for above in node.ancestors():
        if above.is_verb:
            return above if above.at < node.at else NONE
    return NONE


def raise_times(sentence: Sentence) -> None:
    """In "wrote a report in 1998" the date is the writing's."""
    for node in sentence.nodes:
        noun = node.head
        if node.role not in ("mod", "appos") or not noun.is_nominal or node.at < noun.at:
            continue
        if node.is_preposition:
            inner = node.kid("obj") or node.head
            timed = node.lemma in words.members("time preposition") and is_time(inner)
        else:
            timed = is_time(node) and node.role == "mod"
        if timed and not is_time(noun) and (verb := _verb_before(noun)):
            if verb.lemma != "be" or verb.kid("expl") or noun.role == "pred":
                node.attach(verb, "mod")


def relabel_lists(sentence: Sentence) -> None:
    """Three or more nouns with commas between and a conjunction at the end are a list."""
    for node in reversed(sentence.nodes):
        if node.role not in ("appos", "mod", "dep") or not node.is_noun or not node.head.is_noun:
            continue
        if node.at < node.head.at or node.first().before.low != ",":
            continue
        later = [kid for kid in node.head.every("conj") if kid.at > node.at]
        alike = (node.tag[:3] == "NNP") == (node.head.tag[:3] == "NNP")
        if alike and (later or node.kid("conj") and node.tag[:3] == "NNP" and node.head.role != "subj"):
            node.role = "conj"

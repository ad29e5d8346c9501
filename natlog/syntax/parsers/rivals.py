"""Rival readings of a faulty parse, got by showing the parser an unambiguous word.

It takes "Dogs bark" for a compound noun, but cannot so take "Dogs will arrive".
"""

from collections.abc import Iterator
from typing import NamedTuple

from natlog.syntax import words
from natlog.syntax.faults import Fault, rarity
from natlog.syntax.faults.clauses import is_subordinate
from natlog.syntax.nodes import FINITE, Node, Sentence

MOST_RIVALS = 4

# By tag: a stand-in with nothing after it, and one with an object.
_VERBS = {
    "VBZ": ("will arrive", "will receive"),
    "VBP": ("will arrive", "will receive"),
    "VBD": ("will arrive", "will receive"),
    "VBN": ("taken", "given"),
    "VBG": ("arriving", "receiving"),
}
_NOUNS = {"NN": "person", "NNS": "students", "JJ": "famous"}


class Swap(NamedTuple):
    index: int  # of the word in the sentence
    shown: str
    tag: str  # that the word has if its stand-in is read as meant
    cost: float  # how unlikely the word is in this use


def swaps(sentence: Sentence, found: list[Fault], taken: set[int]) -> list[Swap]:
    """The likeliest changes of one word, nearest the faults first."""
    places = [fault.node.at for fault in found]
    offered = [
        Swap(index, shown, tag, _cost(node, tag))
        for index, node in enumerate(sentence.nodes)
        if node.shown
        and index not in taken
        and not node.fixed
        and node.low not in words.members("closed")
        for tag, shown in _readings(node)
        if shown != node.shown.lower()
    ]
    distances = [min(abs(node.at - at) for at in places) for node in sentence.nodes]
    offered.sort(
        key=lambda swap: (
            swap.cost
            + distances[swap.index] / 60
            + 0.4 * (swap.tag == sentence.nodes[swap.index].tag)
        )
    )
    return offered[:MOST_RIVALS] + _commas(sentence, taken)[:MOST_RIVALS]


def _commas(sentence: Sentence, taken: set[int]) -> list[Swap]:
    """Commas that might end a fronted clause: "If it rains we stay"."""
    if not is_subordinate(sentence.root):
        return []
    return [
        Swap(index, ", " + node.shown, "", 0.1)
        for index, node in enumerate(sentence.nodes)
        if index > 2 and index not in taken and node.shown and node.before.low != ","
        if node.proper and not node.before.proper or node.low in words.members("clause opener")
        if not node.before.is_preposition and any(later.is_verb for later in sentence.nodes[index:])
    ][::-1]


def _cost(node: Node, tag: str) -> float:
    if tag[:2] == node.tag[:2]:
        return 0.1
    # A verb's rarity is already among the faults.
    return 0.2 + rarity(node.low, tag) * (0.5 if tag[0] == "V" else 1.5)


def _readings(node: Node) -> Iterator[tuple[str, str]]:
    known = words.readings(node.low)
    if node.proper:
        if not node.before or not node.is_noun:
            yield "NNP", "John"
        return
    before = node.before
    after_article = before.low in ("a", "an", "the", "every", "no") or before.tag == "PRP$"
    if "VB" in known and (before.low == "to" or before.tag == "MD"):
        yield "VB", _verb(node, "VBP", node.low).removeprefix("will ")
    elif before and not after_article and before.low not in words.members("preposition") - {"to"}:
        for tag in _VERBS:
            if tag in known and (tag != "VBN" or node.is_verb or "VBD" not in known):
                yield tag, _verb(node, tag, known[tag].lemma)
    elif not before and "VB" in known and node.after.low in words.members("determiner"):
        yield "VB", "receive"
    for tag, shown in _NOUNS.items():
        ambiguous = any(other[:2] != tag[:2] for other in known) or tag[:2] != node.tag[:2]
        if tag in known and ambiguous:
            yield tag, shown
    if not known and node.low.isalpha():
        yield ("NNS", "students") if node.low.endswith("s") else ("NN", "person")


def _verb(node: Node, tag: str, lemma: str) -> str:
    following = node.after
    if lemma in words.members("clause verb") and tag in FINITE and following.role != "punct":
        return "will say"
    takes_object = following.low in words.members("determiner") or following.tag[:2] in (
        "NN",
        "PR",
        "CD",
        "JJ",
        "DT",
    )
    return _VERBS[tag][takes_object]

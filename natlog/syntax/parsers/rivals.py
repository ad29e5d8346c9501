"""Rival readings of a faulty parse, got by showing the parser an unambiguous word.

It takes "Dogs bark" for a compound noun, but cannot so take "Dogs will arrive".
"""

from collections.abc import Iterator
from typing import NamedTuple

from natlog.syntax import words
from natlog.syntax.faults import Fault, rarity
from natlog.syntax.faults.clauses import is_subordinate
from natlog.syntax.nodes import FINITE, Node, Sentence

RIVAL_WORDS = 90  # the parser reads about this many words for one sentence's rivals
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
_RAREST_NOUN = 0.5  # "get" is a noun too, but a parse that needs it is no better


class Swap(NamedTuple):
    place: int  # of the word in the sentence
    shown: str
    tag: str  # that the word has if its stand-in is read as meant
    cost: float  # how unlikely the word is in this use


def swaps(sentence: Sentence, found: list[Fault], taken: set[int]) -> list[Swap]:
    """The likeliest changes of one word, other than those at the places already `taken`."""
    nodes = sentence.nodes
    free = [place for place, node in enumerate(nodes) if node.shown and place not in taken]

    def rank(swap: Swap) -> float:
        node = nodes[swap.place]
        distance = min(abs(node.at - fault.node.at) for fault in found)
        # A word that the parser already took this way is less likely to be the cause.
        return swap.cost + distance / 60 + 0.4 * (swap.tag == node.tag)

    offered = [
        Swap(place, shown, tag, _cost(nodes[place], tag))
        for place in free
        for tag, shown in _readings(nodes[place])
        if shown != nodes[place].shown.lower()
    ]
    most = max(1, min(MOST_RIVALS, RIVAL_WORDS // len(nodes)))
    return sorted(offered, key=rank)[:most] + _commas(sentence, free)[:most]


def _commas(sentence: Sentence, free: list[int]) -> list[Swap]:
    """Commas that might end a fronted clause, last first: "If it rains we stay"."""
    if not is_subordinate(sentence.root):
        return []
    found = []
    for place in reversed(free[3:]):
        node = sentence.nodes[place]
        opens = (node.proper and not node.before.proper) or node.low in words.members(
            "clause opener"
        )
        verb = any(later.is_verb for later in sentence.nodes[place:])
        if opens and verb and node.before.low != "," and not node.before.is_preposition:
            found.append(Swap(place, ", " + node.shown, "", 0.1))
    return found


def _cost(node: Node, tag: str) -> float:
    if tag[:2] == node.tag[:2]:
        return 0.1
    # A verb's rarity is already among the faults.
    return 0.2 + rarity(node.low, tag) * (0.5 if tag[0] == "V" else 1.5)


def _readings(node: Node) -> Iterator[tuple[str, str]]:
    """The tags that a word could have where it stands, each with a stand-in."""
    if node.fixed or node.low in words.members("closed"):
        return
    known, before = words.readings(node.low), node.before
    if node.proper:
        if not before or not node.is_noun:
            yield "NNP", "John"
        return
    after_article = before.low in ("a", "an", "the", "every", "no") or before.tag == "PRP$"
    commands = not before and node.after.among("determiner")
    if "VB" in known and (commands or before.low == "to" or before.tag == "MD"):
        yield "VB", _verb(node, "VBP").removeprefix("will ")
    elif before and not after_article and not before.among("preposition"):
        for tag in _VERBS:
            if tag in known and (tag != "VBN" or node.is_verb or "VBD" not in known):
                yield tag, _verb(node, tag)
    for tag, shown in _NOUNS.items():
        ambiguous = tag[:2] != node.tag[:2] or any(other[:2] != tag[:2] for other in known)
        if tag in known and ambiguous and rarity(node.low, tag) < _RAREST_NOUN:
            yield tag, shown
    if not known and node.low.isalpha():
        yield ("NNS", "students") if node.low.endswith("s") else ("NN", "person")


def _verb(node: Node, tag: str) -> str:
    following = node.after
    reports = words.lemma(node.low, tag) in words.members("clause verb")
    if reports and tag in FINITE and not node.is_final:
        return "will say"
    transitive = following.among("determiner") or following.is_nominal or following.is_adjective
    return _VERBS[tag][transitive]

"""Give the text that the sentences of one problem share a single analysis.

Only a choice that both sentences leave open is copied, so one never disambiguates the other.
"""

from collections.abc import Mapping

from natlog.syntax import words
from natlog.syntax.nodes import NONE, Node, Sentence

Key = tuple[str, ...]
Choices = Mapping[Key, str]


def choices(sentence: Sentence) -> dict[Key, str]:
    """What the parse decided wherever English allows two analyses, keyed by the words around."""
    made: dict[Key, str] = {}
    for node in sentence.nodes:
        for key, choice in _decisions(node):
            made[key] = choice if made.get(key, choice) == choice else ""
    return {key: choice for key, choice in made.items() if choice}


def _decisions(node: Node) -> list[tuple[Key, str]]:
    if node.low in words.members("particle") and node.head is node.before and node.head.is_verb:
        return [(("particle", node.head.lemma, node.low), "prt" if node.role == "prt" else "mod")]
    if node.is_preposition and node.role == "mod" and node.lemma != "of":
        noun, verb = _sites(node)
        if noun and verb and node.head in (noun, verb):
            choice = "noun" if node.head is noun else "verb"
            return [
                (("site", node.lemma, node.kid("obj").lemma), choice),
                (("site", noun.lemma, node.lemma, ""), choice),
            ]
    elif node.role in ("mod", "compound") and node.head.is_noun and node.at < node.head.at:
        if not node.fixed and not node.proper and node.tag[:2] in ("NN", "JJ", "VB"):
            return [(("modifier", node.low), f"{node.tag} {node.role}")]
    return []


def _sites(preposition: Node) -> tuple[Node, Node]:
    """The noun just before a preposition, and the verb before that noun."""
    noun = preposition.first().before
    if not noun.is_noun or not preposition.kid("obj").is_nominal:
        return NONE, NONE
    for above in noun.ancestors():
        if above.is_verb:
            return noun, above if above.at < noun.at and not above.kid("expl") else NONE
    return noun, NONE


def impose(sentence: Sentence, wanted: Choices) -> None:
    for node in sentence.nodes:
        for key, choice in _decisions(node):
            if wanted.get(key, choice) != choice:
                _change(node, key[0], wanted[key])
                break


def _change(node: Node, kind: str, choice: str) -> None:
    if kind == "site":
        noun, verb = _sites(node)
        node.attach(noun if choice == "noun" else verb)
    elif kind == "modifier":
        tag, node.role = choice.split()
        node.retag(tag, words.lemma(node.low, tag))
    elif choice == "prt":
        if not node.head.kid("obj"):
            node.head.adopt(node.kids)
            node.role, node.tag = "prt", "RP"
    else:
        node.role, node.tag = "mod", "RB"
        if (noun := node.head.kid("obj")) and noun.first() is node.after:
            noun.attach(node)
            node.tag = "IN"

"""Give the text that the sentences of one problem share a single analysis.

A later sentence follows an earlier one, so a hypothesis never settles how a premise is read.
"""

import re
from collections.abc import Mapping, Sequence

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


def names(texts: Sequence[str], made: Sequence[Choices]) -> dict[Key, str]:
    """Whether each word that opens a sentence is a name, by its use in the others."""
    found = {}
    for key in (key for choices in made for key in choices if key[0] == "opener"):
        word = key[1]
        if any(("name", word) in choices for choices in made):
            found[key] = "name"
        elif any(not text.islower() and word in re.findall(r"\w+", text) for text in texts):
            found[key] = "noun"
        elif any(choices.get(key) == "name" for choices in made):
            found[key] = "name"
    return found


def _decisions(node: Node) -> list[tuple[Key, str]]:
    if not node.before and node.tag in ("NN", "NNP") and node.role != "compound" and not node.left():
        return [] if node.fixed else [(("opener", node.low), "name" if node.tag == "NNP" else "noun")]
    if node.proper and not node.before.proper and not node.after.proper and not node.kid("det"):
        return [(("name", node.low), "name")]
    if node.low in words.members("particle") and node.head is node.before and node.head.is_verb:
        return [(("particle", node.head.lemma, node.low), "prt" if node.role == "prt" else "mod")]
    if node.is_preposition and node.role == "mod" and node.lemma != "of":
        noun, verb = _sites(node)
        if noun and verb and node.head in (noun, verb):
            choice = "noun" if node.head is noun else "verb"
            return [
                (("site", node.lemma, node.kid("obj").lemma), choice),
                (("site", noun.lemma, node.lemma, ""), choice),
                (("site", verb.lemma, node.lemma, node.kid("obj").lemma), choice),
            ]
        if node.head.is_verb and node.kid("obj"):
            return [(("site", node.head.lemma, node.lemma, node.kid("obj").lemma), "verb")]
    elif node.role in ("mod", "compound") and node.head.is_noun and node.at < node.head.at:
        if not node.fixed and not node.proper and node.tag[:2] in ("NN", "JJ", "VB"):
            return [(("modifier", node.low), f"{node.tag} {node.role}")]
    return []


def _sites(preposition: Node) -> tuple[Node, Node]:
    """The noun just before a preposition, and the verb before that noun."""
    noun = preposition.first().before
    if not (noun.is_noun or noun.is_adjective and noun.role == "pred") or not preposition.kid("obj").is_nominal:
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
        node.attach(NONE if not verb else noun if choice == "noun" else verb)
    elif kind == "opener":
        node.retag("NNP" if choice == "name" else "NN", node.low)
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

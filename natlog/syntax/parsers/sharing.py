"""Give the text that the sentences of one problem share a single analysis.

Where a sentence leaves a choice open, it follows one in which the choice is certain, or failing
that the first in which it was made.
"""

import re
from collections.abc import Mapping, Sequence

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


def certainties(texts: Sequence[str], made: Sequence[Choices]) -> dict[Key, str]:
    """The open choices that some sentence of a group settles."""
    found: dict[Key, str] = {}
    for number, sentence in enumerate(made):
        for key, choice in sentence.items():
            if key[0] == "opener":
                choice = _namehood(key, texts, made)
            # "The man with the lens was seen" must not settle "saw the man with the lens".
            elif key[0] != "certain" or (key[2] == "with" and number == len(made) - 1):
                continue
            if choice:
                found.setdefault(key if key[0] == "opener" else ("site", *key[1:]), choice)
    return found


def _namehood(key: Key, texts: Sequence[str], made: Sequence[Choices]) -> str:
    """Whether a word that opens a sentence is a name, by its use in the others."""
    word = key[1]
    if any(("name", word) in sentence for sentence in made):
        return "name"
    if any(
        word in text and not text.islower() and word in re.findall(r"\w+", text) for text in texts
    ):
        return "noun"
    return "name" if any(sentence.get(key) == "name" for sentence in made) else ""


def _decisions(node: Node) -> list[tuple[Key, str]]:
    if node.role == "mod" and node.is_preposition and node.lemma != "of" and node.kid("obj"):
        return _attachment(node)
    if node.fixed:
        return []
    if not node.before and node.tag in ("NN", "NNP") and node.role != "compound":
        return [(("opener", node.low), "name" if node.tag == "NNP" else "noun")]
    if node.proper:
        alone = not node.before.proper and not node.after.proper and not node.kid("det")
        return [(("name", node.low), "name")] if alone else []
    attributive = node.role in ("mod", "compound") and node.head.is_noun and node.at < node.head.at
    if attributive and node.tag[:2] in ("NN", "JJ", "VB") and node.lemma == node.low:
        return [(("modifier", node.low), f"{node.tag} {node.role}")]
    return []


def _attachment(preposition: Node) -> list[tuple[Key, str]]:
    noun, verb = _sites(preposition)
    host, phrase = preposition.head, (preposition.lemma, preposition.kid("obj").lemma)
    choice = "verb" if host.is_verb else "noun"
    if noun and verb and host in (noun, verb):
        keys = (
            (noun.lemma, *phrase),
            (verb.lemma, *phrase),
            ("", *phrase),
            (noun.lemma, phrase[0], ""),
        )
        return [(("site", *key), choice) for key in keys]
    if (host is noun and not verb) or (host.is_verb and not noun):
        return [(("certain", host.lemma, *phrase), choice)]
    return []


def _sites(preposition: Node) -> tuple[Node, Node]:
    """The noun or adjective just before a preposition, and the verb before that."""
    noun = preposition.first().before
    if not (noun.is_noun or (noun.is_adjective and noun.role == "pred")) or noun.under(preposition):
        return NONE, NONE
    verb = next((above for above in noun.ancestors() if above.is_verb), NONE)
    return noun, verb if verb.at < noun.at and not verb.kid("expl") else NONE


def impose(sentence: Sentence, wanted: Choices) -> None:
    for node in sentence.nodes:
        for key, choice in _decisions(node):
            if key in wanted:
                if wanted[key] != choice:
                    _change(node, key[0], wanted[key])
                break


def _change(node: Node, kind: str, choice: str) -> None:
    if kind == "site":
        noun, verb = _sites(node)
        node.attach(noun if choice == "noun" else verb)
    elif kind == "opener":
        node.retag("NNP" if choice == "name" else "NN", node.low)
    elif kind == "modifier":
        node.tag, node.role = choice.split()

"""Simple relative clauses whose verb runs into the next one, attached here and hidden.

Parsers cannot follow "the owl that a cat which Bo fed stared at flew", but read "the owl flew".
"""

from natlog.syntax import words
from natlog.syntax.nodes import NONE, Node, Sentence
from natlog.syntax.series import is_finite_word, preset

_PRONOUNS = ("who", "whom", "which", "that")

Arc = tuple[Node, Node, str, str]  # dependent, head, role, tag


def hide_relatives(sentence: Sentence) -> None:
    """Hide such clauses, innermost first."""
    pronouns = [node for node in sentence.nodes if _is_relative_pronoun(node)]
    for pronoun in reversed(pronouns):
        arcs: list[Arc] = []
        following = _clause(pronoun, arcs)
        stranded = any(
            role == "obj" and word is pronoun and head.low in words.members("preposition")
            for word, head, role, _ in arcs
        )
        if _is_main_verb(following) and (len(pronouns) > 1 or stranded):
            for arc in arcs:
                preset(*arc)


def _is_relative_pronoun(node: Node) -> bool:
    if node.low not in _PRONOUNS or not (
        node.before.proper or words.weight(node.before.low, "NN", "NNS")
    ):
        return False
    if node.before.low in words.members("closed"):
        return False
    noun = words.lemma(node.before.low, "NNS")
    return node.low != "that" or not (
        noun in words.members("clause noun")
        or words.weight(node.before.low, "VB", "VBD", "VBZ") > words.weight(noun, "NN")
    )


def _next(node: Node) -> Node:
    node = node.after
    while node and not node.shown:
        node = node.after
    return node


def _is_main_verb(node: Node) -> bool:
    """Not "painted" in "who sells painted toys"."""
    return is_finite_word(node) and not (
        words.weight(node.low, "VBN") and _noun_tag(_next(node)) and not _next(node).proper
    )


def _noun_tag(node: Node) -> str:
    if node.proper:
        return "NNP"
    if node.fixed or node.low in words.members("closed") or is_finite_word(node):
        return ""
    return next((tag for tag in ("NNS", "NN") if words.weight(node.low, tag)), "")


def _clause(pronoun: Node, arcs: list[Arc]) -> Node:
    """Read a relative clause into `arcs`; return the word after it, or NONE."""
    subject, verb = pronoun, _next(pronoun)
    if not is_finite_word(verb):
        subject, verb = _noun_phrase(verb, arcs)
    if not is_finite_word(verb):
        return NONE
    tag = "VBZ" if verb.low.endswith("s") and verb.low != "was" else "VBD"
    tag = "VBP" if verb.low in ("are", "do", "have") else tag
    word = _next(verb)
    negation = word if word.low in ("not", "n't") else NONE
    word = _next(word) if negation else word
    if negation and words.lemma(verb.low, tag) == "do" and words.weight(word.low, "VB"):
        arcs.append((verb, word, "aux", tag))
        verb, tag, word = word, "VB", _next(word)
    arcs += [(verb, pronoun.before, "rel", tag), (negation, verb, "neg", "RB")]
    arcs.append(
        (subject, verb, "subj", "WDT" if subject is pronoun else _noun_tag(subject) or "NNS")
    )
    if words.lemma(verb.low, tag) == "be":
        arcs.append((word, verb, "pred", "JJ"))
        return _next(word) if subject is pronoun and words.weight(word.low, "JJ") else NONE
    if verb.low in words.pairs("auxiliary form"):
        return NONE
    host = verb
    if _is_preposition(word):
        arcs.append((word, verb, "mod", "IN"))
        host, word = word, _next(word)
    if subject is not pronoun:
        arcs.append((pronoun, host, "obj", "WDT"))
    elif host is not verb or not is_finite_word(word):
        thing, word = _noun_phrase(word, arcs)
        arcs.append((thing, host, "obj", _noun_tag(thing) or "NNS"))
    return word


def _is_preposition(node: Node) -> bool:
    return node.tag == "IN" or node.low in words.members("preposition") | {"towards"}


def _heads_phrase(word: Node, run: list[Node]) -> bool:
    """A word such as "bats" is a noun if the phrase has none yet."""
    return words.weight(word.low, "NNS") > 0 and all(words.weight(w.low, "JJ") for w in run)


def _noun_phrase(word: Node, arcs: list[Arc]) -> tuple[Node, Node]:
    """Read a determiner, adjectives and a noun; return the noun and the word after it."""
    determiner = (
        word if word.tag in ("CD", "DT") or word.low in words.members("quantifier") else NONE
    )
    word = _next(word) if determiner else word
    run = []
    while (
        _noun_tag(word)
        or (_heads_phrase(word, run))
        or (
            words.weight(word.low, "JJ")
            and word.low not in words.members("closed")
            and not is_finite_word(word)
        )
    ):
        run.append(word)
        word = _next(word)
    if not run or not (_noun_tag(run[-1]) or words.weight(run[-1].low, "NNS")):
        return NONE, NONE
    noun = run.pop()
    arcs.append((determiner, noun, "det", "DT"))
    for modifier in run:
        adjective = not modifier.proper and words.weight(modifier.low, "JJ")
        arcs.append(
            (modifier, noun, *(("mod", "JJ") if adjective else ("compound", _noun_tag(modifier))))
        )
    return noun, word

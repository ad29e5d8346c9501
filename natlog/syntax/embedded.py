"""Simple relative clauses whose verb runs into the next one, attached here and hidden.

Parsers cannot follow "the owl that a cat which Bo fed stared at flew", but read "the owl flew".
"""

from natlog import limits
from natlog.syntax import words
from natlog.syntax.nodes import NONE, Node, Sentence
from natlog.syntax.series import is_finite_word, preset

_PRONOUNS = ("who", "whom", "which", "that")

Arc = tuple[Node, Node, str, str]  # dependent, head, role, tag


def hide_relatives(sentence: Sentence) -> None:
    """Hide such clauses, innermost first."""
    pronouns = [n for n in sentence.nodes if n.low in _PRONOUNS and _is_antecedent(n.before, n)]
    for pronoun in reversed(pronouns):
        arcs: list[Arc] = []
        following = _clause(pronoun, arcs)
        # After a single clause whose gap is its subject, only an auxiliary is surely the main verb.
        easy = len(pronouns) == 1 and is_finite_word(_next(pronoun))
        if _is_main_verb(following) and (not easy or following.low in words.members("auxiliary")):
            for arc in arcs:
                preset(*arc)


def _is_antecedent(noun: Node, pronoun: Node) -> bool:
    if noun.among("closed") or not (noun.proper or noun.weight("NN", "NNS")):
        return False
    if pronoun.low != "that":
        return True
    verbal = noun.weight("VB", "VBD", "VBZ") > noun.weight("NN", "NNS")
    return not verbal and words.lemma(noun.low, "NNS") not in words.members("clause noun")


def _next(node: Node) -> Node:
    node = node.after
    while node and not node.shown:
        node = node.after
    return node


def _is_main_verb(node: Node) -> bool:
    """Not "painted" in "who sells painted toys"."""
    attributive = node.weight("VBN") and _noun_tag(_next(node)) in ("NN", "NNS")
    return is_finite_word(node) and not attributive


def _noun_tag(node: Node) -> str:
    if node.proper:
        return "NNP"
    if node.fixed or node.among("closed") or is_finite_word(node):
        return ""
    return next((tag for tag in ("NNS", "NN") if node.weight(tag)), "")


def _is_adjective(node: Node) -> bool:
    return node.weight("JJ") > 0 and not (
        node.proper or node.among("closed") or is_finite_word(node)
    )


def _is_preposition(node: Node) -> bool:
    return node.tag == "IN" or words.lemma(node.low, "IN") in words.members("preposition")


def _clause(pronoun: Node, arcs: list[Arc]) -> Node:
    """Read a relative clause into `arcs`; return the word after it, or NONE."""
    subject, word = pronoun, _next(pronoun)
    if not is_finite_word(word):
        subject, word = _noun_phrase(word, arcs)
    verb, tag, word = _verb_group(word, arcs)
    lemma = words.lemma(verb.low, tag)
    arcs += [(verb, pronoun.before, "rel", tag), (subject, verb, "subj", _head_tag(subject))]
    if lemma == "be" and subject is pronoun and _is_adjective(word):
        arcs.append((word, verb, "pred", "JJ"))
        return _next(word)
    # "I met the man who said the dog is ill" has no main verb left for "is" to be.
    reports = lemma in words.members("clause verb") and lemma not in words.members("perception")
    reports = reports and (subject is not pronoun or _count_verbs(pronoun) > 2)
    if not verb or reports or lemma in words.pairs("auxiliary form"):
        return NONE
    host = verb
    if _is_preposition(word):
        arcs.append((word, verb, "mod", "IN"))
        host, word = word, _next(word)
    if subject is not pronoun:
        arcs.append((pronoun, host, "obj", "WDT"))
    elif host is not verb or not is_finite_word(word):
        thing, word = _noun_phrase(word, arcs)
        arcs.append((thing, host, "obj", _head_tag(thing)))
    return word


def _count_verbs(word: Node) -> int:
    """How many finite verbs the parser will see in the word's sentence."""
    while word.before:
        word = word.before
    count = 0
    while word:
        count += bool(word.shown) and is_finite_word(word) and not word.before.among("auxiliary")
        word = word.after
    return count


def _verb_group(verb: Node, arcs: list[Arc]) -> tuple[Node, str, Node]:
    """Read "saw", "was not" or "did not see"; return the verb, its tag and the word after it."""
    if not is_finite_word(verb) and not (verb.before.proper and verb.weight("VBZ", "VBD")):
        return NONE, "", NONE
    tag = "VBZ" if verb.low.endswith("s") and verb.low != "was" else "VBD"
    tag = "VBP" if verb.low in ("are", "do") else tag
    negation = _next(verb)
    if negation.low not in ("not", "n't"):
        return verb, tag, _next(verb)
    word = _next(negation)
    if words.lemma(verb.low, tag) == "do" and word.weight("VB"):
        arcs.append((verb, word, "aux", tag))
        verb, tag, word = word, "VB", _next(word)
    arcs.append((negation, verb, "neg", "RB"))
    return verb, tag, word


def _head_tag(node: Node) -> str:
    return "WDT" if node.low in _PRONOUNS else _noun_tag(node) or "NNS"


def _noun_phrase(word: Node, arcs: list[Arc]) -> tuple[Node, Node]:
    """Read a determiner, modifiers, a noun and its "with" phrase; return it and the next word."""
    determiner = word if word.tag in ("CD", "DT") or word.among("quantifier") else NONE
    word = _next(word) if determiner else word
    run: list[Node] = []
    # A word such as "bats" is a noun if the phrase has none yet.
    while (
        _noun_tag(word)
        or _is_adjective(word)
        or (word.weight("NNS") and all(map(_is_adjective, run)))
    ):
        run.append(word)
        word = _next(word)
        if run[-1].proper and not word.proper and word.weight("VBZ", "VBD"):
            break
        if word.low in ("and", "or") and _is_adjective(run[-1]) and _is_adjective(_next(word)):
            arcs += [(word, run[-1], "cc", "CC"), (_next(word), run[-1], "conj", "JJ")]
            word = _next(_next(word))
    if not run or not (run[-1].proper or run[-1].weight("NN", "NNS")):
        return NONE, NONE
    noun = run.pop()
    arcs.append((determiner, noun, "det", "DT"))
    for modifier in run:
        role, tag = ("mod", "JJ") if _is_adjective(modifier) else ("compound", _head_tag(modifier))
        arcs.append((modifier, noun, role, tag))
    if word.low in ("with", "without", "of") and len(arcs) < limits.NESTING:
        arcs.append((preposition := word, noun, "mod", "IN"))
        thing, word = _noun_phrase(_next(preposition), arcs)
        arcs.append((thing, preposition, "obj", _head_tag(thing)))
    return noun, word

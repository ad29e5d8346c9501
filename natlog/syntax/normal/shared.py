"""Which dependents of one conjunct belong to the coordination as a whole."""

from collections.abc import Mapping

from natlog.syntax import words
from natlog.syntax.nodes import NONE, Node
from natlog.syntax.tree import Feature

_ALTERNATIVE = ("or", "nor")


def shares_determiner(leader: Node, node: Node) -> bool:
    """As in "every dog or cat", but not "a dog and cats"."""
    determiner = leader.kid("det", "poss")
    if not determiner or node.tag not in ("NN", "NNS") or node.kid("det", "poss", "num"):
        return False
    if not leader.text or not node.text or not leader.is_noun:
        return False
    if determiner.among("singular determiner") and not determiner.among("article"):
        return node.tag == "NN" and not node.among("mass noun")
    return determiner.tag != "CD" or node.tag == "NNS"


def by_phrases(conjuncts: list[Node]) -> list[Node]:
    first, last = conjuncts[0], conjuncts[-1]
    shared = [kid for kid in first.left() if kid.role == "mark" or kid.among("focus")]
    if last.kid("mark").tag == "POS" and not first.kid("mark"):
        shared.append(last.kid("mark"))
    if all(shares_determiner(first, node) for node in conjuncts[1:]):
        shared += first.every("det", "domain", "num", "poss")
        shared += [] if first.right() else last.every("rel")
    elif first.is_preposition and not first.kid("obj"):
        shared += last.every("obj")  # "on or near the barn"
    elif first.is_adjective and not first.right():
        shared += last.every("than")
    return shared


def by_clauses(conjuncts: list[Node], conjunction: Node) -> list[Node]:
    """Clauses with subjects of their own share only what introduces them."""
    first, second = conjuncts[:2]
    unbroken = conjunction.before.low.isalnum() and conjunction.lemma != "but"
    gapless = not any(Feature.GAP in kid.features for kid in second.kids)
    shared = []
    for kid in first.left():
        if Feature.GAP in kid.features:
            shared += [kid] if gapless and kid.role != "subj" else []
        elif kid.among("condition") or (kid.role == "mark" and kid.lemma in ("that", "whether")):
            shared += [] if second.word(kid.lemma) else [kid]
        elif unbroken and kid.role == "mod" and kid.at < first.kid("subj", "obj").at:
            # "According to Bo, Ana won and Cy lost" asserts neither.
            timed = kid.is_time or kid.kid("obj").is_time
            own = second.word(kid.lemma) or any(other.role == "mod" for other in second.left())
            shared += [] if timed or own else [kid]
    return shared


def by_verbs(
    conjuncts: list[Node], conjunction: Node, auxiliaries: Mapping[Node, list[Node]]
) -> list[Node]:
    """`auxiliaries` gives those that govern each verb, its own and those it inherits."""
    first, last = conjuncts[0], conjuncts[-1]
    shared = _before_verbs(conjuncts, conjunction, auxiliaries)
    if thing := _object(conjuncts, conjunction):
        return shared + [kid for kid in last.right() if kid.at >= thing.at]
    bare = Feature.PASSIVE in first.features and not any(verb.right() for verb in conjuncts[:-1])
    return shared + [k for k in last.right() if k.among("condition") or (bare and k.lemma == "by")]


def _before_verbs(
    conjuncts: list[Node], conjunction: Node, auxiliaries: Mapping[Node, list[Node]]
) -> list[Node]:
    first, opener = conjuncts[0], conjuncts[0].kid("preconj")
    chain = auxiliaries.get(first, [])
    common = [word for word in chain if all(word in auxiliaries.get(v, ()) for v in conjuncts)]
    # All that precedes `certain` is shared, and nothing that follows `edge`.
    certain = max((word.at for word in (first.kid("subj"), *common) if word), default=-1.0)
    edge = min(word.at for word in (first, opener, *chain) if word and word not in common)
    # "Never calls or writes" denies both; "never calls and writes often" does not.
    wide = conjunction.lemma in _ALTERNATIVE or bool(opener)
    shared = []
    for kid in first.left():
        denies = kid.role == "neg" and (wide or bool(common)) and conjunction.lemma != "but"
        denies = denies or (kid.among("hedge") and conjunction.lemma != "but")
        denies = denies or (
            kid.among("negative adverb") and conjunction.lemma == "and" and not first.right()
        )
        if kid.at < edge and (kid.at <= certain or denies or (wide and kid.role != "neg")):
            shared.append(kid)
    return shared


def _object(conjuncts: list[Node], conjunction: Node) -> Node:
    """The object of "copy or sell it", but not that of "sang and played the drum"."""
    for verb in conjuncts[:-1]:
        if any(kid.role != "mark" for kid in verb.right()) or verb.kid("obj"):
            return NONE
        if (
            Feature.PASSIVE in verb.features
            or verb.among("optional object")
            or verb.among("motion verb")
        ):
            return NONE
        lemma = verb.lemma.replace(" ", "_")
        transitive = words.has(lemma, "T") or verb.among("ditransitive")
        if not transitive and (conjunction.lemma not in _ALTERNATIVE or words.has(lemma, "I")):
            return NONE
    return conjuncts[-1].kid("obj")

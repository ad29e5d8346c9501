"""Coordination: a chain of conjuncts becomes a COORD that holds what they share."""

from natlog.syntax import words
from natlog.syntax.nodes import NONE, Node, Sentence, understood
from natlog.syntax.normal.verbs import auxiliaries
from natlog.syntax.tree import Category, Feature

_INHERITED = frozenset(
    Feature(name)
    for name in "past present perfect progressive passive infinitive bare gerund participle imperative".split()  # noqa: SIM905
)
_BUILT = (Category.QP, Category.COORD)
_MOST_COPIED = 60  # words; nested copies would double at each level
_MOVED = frozenset({Feature.QUESTION, Feature.CLEFT, Feature.PARTITIVE})


def distribute_determiners(sentence: Sentence) -> None:
    """ "Some but not all old dogs" says "old dogs" once for each determiner."""
    for first in reversed(sentence.nodes):
        second, noun = first.kid("conj") if first.tag == "DT" and first.fixed else NONE, first.head
        if not second or first.role != "det" or len(noun.walk()) > _MOST_COPIED:
            continue
        empty = understood(noun.lemma, noun.tag, first.at + 0.5)
        empty.features, empty.category = noun.features.copy(), noun.category
        for kid in noun.kids:
            if kid.at > second.at and kid.role not in ("punct", "cc", "conj"):
                _copy(kid, empty, empty.at, noun.at)
        empty.replace(noun)
        empty.adopt([*first.every("cc"), *(kid for kid in noun.kids if kid.at <= first.at)])
        second.attach(noun, "det")
        noun.attach(empty, "conj")


def _copy(node: Node, host: Node, place: float, origin: float) -> None:
    copy = understood(node.lemma, node.tag, place + (node.at - origin) / 10_000)
    copy.features, copy.category = node.features.copy(), node.category
    copy.attach(host, node.role)
    for kid in node.kids:
        _copy(kid, copy, place, origin)


def coordinate(sentence: Sentence) -> None:
    for node in sentence.top.walk():
        if node.role != "conj" and node.kid("conj") and node.category not in _BUILT:
            _coordinate(node)
    for node in sentence.nodes:
        if node.role in ("cc", "preconj"):  # "And Bo left."
            node.role = "mark" if node.lemma in ("and", "but", "so", "yet", "both") else "dep"
            if node.lemma in ("nor", "neither") and node.head.category is Category.S:
                node.role = "neg"
            elif node.role == "dep":
                node.head.add(Feature.DOUBTFUL)


def _coordinate(first: Node) -> None:
    conjuncts = [first]
    for conjunct in conjuncts:
        conjuncts += conjunct.every("conj") if conjunct.category is not Category.QP else []
    conjuncts.sort(key=lambda node: node.at)
    shares = {node: auxiliaries(node) for node in conjuncts if node.category is Category.S}
    words_between = sorted(
        (cc for node in conjuncts for cc in node.every("cc") if cc.at > conjuncts[0].at),
        key=lambda node: node.at,
    )
    place = understood("", "", first.at)
    place.replace(first)
    for node in (*conjuncts, *words_between):
        node.detach()
    groups: list[list[Node]] = []
    for conjunct in conjuncts:
        if not groups or _opens_group(conjunct, groups[-1][0]):
            groups.append([])
        groups[-1].append(conjunct)
    # In "a cat, a dog and Bo" only a group that shares something is a phrase of its own.
    parts = [_join(group, words_between, shares) for group in groups]
    whole = _join(parts, words_between, {})
    whole.replace(place)
    whole.adopt(words_between)


def _opens_group(node: Node, leader: Node) -> bool:
    """Whether a conjunct is complete without the subject or determiner of an earlier one."""
    if leader.category is Category.S:
        return bool(node.kid("subj") or Feature.EXISTENTIAL in node.features)
    return not _shares_determiner(leader, node)


def _shares_determiner(leader: Node, node: Node) -> bool:
    determiner = leader.kid("det", "poss")
    if not determiner or node.tag not in ("NN", "NNS") or node.kid("det", "poss", "num"):
        return False
    if not leader.text or not node.text or not leader.is_noun:
        return False
    if determiner.lemma in ("a", "every", "each", "another", "1"):
        return node.tag == "NN" and node.lemma not in words.members("mass noun")
    return determiner.tag != "CD" or node.tag == "NNS"


def _join(conjuncts: list[Node], conjunctions: list[Node], shares: dict[Node, list[Node]]) -> Node:
    first, last = conjuncts[0], conjuncts[-1]
    if first is last:
        return first
    mine = [word for word in conjunctions if first.at < word.at < last.at]
    for word in mine:
        conjunctions.remove(word)
    head = mine[-1] if mine else understood("and", "CC", last.first().at - 0.5)
    head.category = Category.COORD
    if (
        not mine
        and first.category is not Category.S
        and not first.is_adjective
        and first.category is not Category.COORD
    ):
        head.add(Feature.DOUBTFUL)
    for word in mine[:-1]:
        word.attach(head, "mark")
        if {word.lemma, head.lemma} & {"or", "nor"} and word.lemma != head.lemma:
            head.add(Feature.DOUBTFUL)  # "A and B or C" groups either way
    if head.lemma in ("yet", "plus"):
        head.lemma = "but" if head.lemma == "yet" else "and"
    shared = (
        _shared_by_clauses(conjuncts, head, shares)
        if _is_clause(first)
        else _shared_by_phrases(conjuncts)
    )
    head.adopt(shared)
    for word in (*first.every("preconj"), *first.kid("subj").every("preconj")):
        if word.head is first or not word.head.kid("conj"):
            word.attach(head, "mark")
    for conjunct in conjuncts:
        head.adopt([kid for kid in conjunct.kids if _separates(kid, conjunct, conjuncts)])
        conjunct.attach(head, "conj")
    head.features |= _INHERITED.intersection(*(node.features for node in conjuncts))
    moved = first.features & _MOVED
    if not head.kid("det"):
        moved -= {Feature.PARTITIVE}
    head.features |= moved
    first.features -= moved
    return head


def _is_clause(node: Node) -> bool:
    if node.category is Category.COORD:
        return _is_clause(node.kid("conj"))
    return node.category is Category.S


def _separates(kid: Node, conjunct: Node, conjuncts: list[Node]) -> bool:
    return (
        kid.role == "punct"
        and kid.at > conjunct.last().at
        and (conjunct is not conjuncts[-1] or kid.low in ".!?")
    )


def _beyond(conjuncts: list[Node]) -> list[Node]:
    """Dependents of the first conjunct that stand after the last."""
    return [kid for kid in conjuncts[0].kids if kid.at > conjuncts[-1].at]


def _shared_by_phrases(conjuncts: list[Node]) -> list[Node]:
    first, last = conjuncts[0], conjuncts[-1]
    shared = _beyond(conjuncts)
    shared += [
        kid for kid in first.left() if kid.role == "mark" or kid.lemma in words.members("focus")
    ]
    if last.kid("mark").tag == "POS" and not first.kid("mark"):
        shared.append(last.kid("mark"))
    if all(_shares_determiner(first, node) for node in conjuncts[1:]):
        shared += first.every("det", "domain", "num", "poss")
        if not first.right():
            shared += last.every("rel")
    elif first.is_preposition and not first.kid("obj"):
        shared += last.every("obj")  # "on or near the barn"
    elif first.is_adjective and not first.right():
        shared += last.every("than")
    return list(dict.fromkeys(shared))


def _shared_by_clauses(
    conjuncts: list[Node], head: Node, shares: dict[Node, list[Node]]
) -> list[Node]:
    first, second, last = conjuncts[0], conjuncts[1], conjuncts[-1]
    shared = _beyond(conjuncts)
    fronted = [kid for kid in first.left() if kid.role != "preconj"]
    if not shares:  # each clause has its own subject
        gapless = not any(Feature.GAP in kid.features for kid in second.kids)
        return shared + [
            kid
            for kid in fronted
            if (kid.lemma in words.members("condition") and not second.word(kid.lemma))
            or (
                kid.role == "mark"
                and kid.lemma in ("that", "whether", "if")
                and not second.word(kid.lemma)
            )
            or (Feature.GAP in kid.features and gapless and kid.role != "subj")
        ]
    common = [
        word for word in shares.get(first, ()) if all(word in shares.get(n, ()) for n in conjuncts)
    ]
    opener = first.kid("preconj")
    own = [word for word in shares.get(first, ()) if word not in common]
    edge = min(word.at for word in (first, opener, *own) if word)
    anchor = max((word.at for word in (first.kid("subj"), *common) if word), default=-1.0)
    for kid in fronted:
        if kid.at >= edge:
            break
        # "Never calls or writes" denies both; "never calls and writes often" does not.
        wide = (
            head.lemma in ("or", "nor")
            or bool(opener)
            or (common and kid.role == "neg" and head.lemma != "but")
        )
        if kid.at <= anchor or wide:
            shared.append(kid)
    if head.lemma == "but" and first.kid("neg") in shared and first.kid("neg").at > anchor:
        shared.remove(first.kid("neg"))
    if thing := _shared_object(conjuncts, head):
        shared += [kid for kid in last.right() if kid.at >= thing.at]
    else:
        shared += [kid for kid in last.right() if kid.lemma in words.members("condition")]
        if not any(node.right() for node in conjuncts[:-1]) and Feature.PASSIVE in first.features:
            shared += [kid for kid in last.right() if kid.lemma == "by"]
    return list(dict.fromkeys(shared))


def _shared_object(conjuncts: list[Node], conjunction: Node) -> Node:
    """The object of "copy or sell it", but not that of "sang and played the drum"."""
    for verb in conjuncts[:-1]:
        if any(kid.role != "mark" for kid in verb.right()) or verb.kid("obj"):
            return NONE
        lemma = verb.lemma.replace(" ", "_")
        if (
            Feature.PASSIVE in verb.features
            or lemma in words.members("optional object")
            or lemma in words.members("motion verb")
        ):
            return NONE
        transitive = words.has(lemma, "T") or lemma in words.members("ditransitive")
        if not transitive and (conjunction.lemma not in ("or", "nor") or words.has(lemma, "I")):
            return NONE
    return conjuncts[-1].kid("obj")

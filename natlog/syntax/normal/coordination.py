"""Coordination: a chain of conjuncts becomes a COORD that holds what they share."""

from natlog.syntax.nodes import NONE, Node, Sentence, understood
from natlog.syntax.normal import shared
from natlog.syntax.normal.verbs import auxiliaries, is_verbal
from natlog.syntax.tree import Category, Feature

_INHERITED = frozenset(
    {
        Feature.PAST, Feature.PRESENT, Feature.PERFECT, Feature.PROGRESSIVE, Feature.PASSIVE,
        Feature.INFINITIVE, Feature.BARE, Feature.GERUND, Feature.PARTICIPLE, Feature.IMPERATIVE,
    }
)  # fmt: skip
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
            node.role = (
                "mark"
                if node.lemma in ("and", "but", "so", "yet", "both", "either", "not only")
                else "dep"
            )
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
    # In "a cat, dogs and Bo", the first two are no phrase of their own.
    if not shares:
        groups = [part for group in groups for part in _unless_joined(group, words_between)]
    parts = [_join(group, words_between, shares) for group in groups]
    whole = _join(parts, words_between, {})
    whole.replace(place)
    whole.adopt(words_between)


def _unless_joined(group: list[Node], conjunctions: list[Node]) -> list[list[Node]]:
    joined = any(group[0].at < word.at < group[-1].at for word in conjunctions)
    return [group] if joined else [[conjunct] for conjunct in group]


def _opens_group(node: Node, leader: Node) -> bool:
    """Whether a conjunct is complete without the subject or determiner of an earlier one."""
    if leader.category is Category.S:
        return bool(node.kid("subj") or Feature.EXISTENTIAL in node.features)
    return not shared.shares_determiner(leader, node)


def _join(conjuncts: list[Node], conjunctions: list[Node], shares: dict[Node, list[Node]]) -> Node:
    """A COORD over the conjuncts. `shares` is empty for clauses that have their own subjects."""
    first, last = conjuncts[0], conjuncts[-1]
    if first is last:
        return first
    head = _conjunction(first, last, conjunctions)
    head.adopt([kid for kid in first.kids if kid.at > last.at])
    if not is_verbal(first):
        head.adopt(shared.by_phrases(conjuncts))
    else:
        head.adopt(
            shared.by_verbs(conjuncts, head, shares)
            if shares
            else shared.by_clauses(conjuncts, head)
        )
    for word in (*first.every("preconj"), *first.kid("subj").every("preconj")):
        if word.head is first or not word.head.kid("conj"):
            word.attach(head, "mark")
            if word.lemma == "neither" and head.lemma != "nor":
                head.add(Feature.DOUBTFUL)
    for conjunct in conjuncts:
        head.adopt([kid for kid in conjunct.kids if _separates(kid, conjunct, conjuncts)])
        conjunct.attach(head, "conj")
    moved = first.features & (_MOVED if head.kid("det") else _MOVED - {Feature.PARTITIVE})
    head.features |= moved | _INHERITED.intersection(*(node.features for node in conjuncts))
    first.features -= moved
    return head


def _conjunction(first: Node, last: Node, conjunctions: list[Node]) -> Node:
    """Take from the list the conjunctions between two conjuncts, and make the last the head."""
    mine = [word for word in conjunctions if first.at < word.at < last.at]
    conjunctions[:] = [word for word in conjunctions if word not in mine]
    head = mine.pop() if mine else understood("and", "CC", last.first().at - 0.5)
    head.category = Category.COORD
    if not head.text and not is_verbal(first) and not first.is_adjective:
        head.add(Feature.DOUBTFUL)
    for word in mine:
        word.attach(head, "mark")
        if {word.lemma, head.lemma} & {"or", "nor"} and word.lemma != head.lemma:
            head.add(Feature.DOUBTFUL)  # "A and B or C" groups either way
    head.lemma = {"yet": "but", "plus": "and"}.get(head.lemma, head.lemma)
    return head


def _separates(kid: Node, conjunct: Node, conjuncts: list[Node]) -> bool:
    return (
        kid.role == "punct"
        and kid.at > conjunct.last().at
        and (conjunct is not conjuncts[-1] or kid.low in ".!?")
    )

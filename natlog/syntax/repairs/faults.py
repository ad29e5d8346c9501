"""Signs that a parse is wrong. They rank rival parses, and what is left of them becomes doubt."""

from collections.abc import Iterator
from functools import lru_cache
from math import log
from typing import NamedTuple

from natlog.syntax import frames, words
from natlog.syntax.nodes import BAD, FINITE, Node, Sentence
from natlog.syntax.normal.relatives import relative_pronoun
from natlog.syntax.normal.verbs import auxiliaries, is_clause, is_finite

ODD = 1.0  # possible English, but a better parse is worth looking for
UNLIKELY = 1.5
IMPOSSIBLE = 3.0

_SINGULAR = ("a", "every", "each", "another", "this", "that", "1")
_PLURAL = ("these", "those", "many", "several", "few", "both", "a few", "fewer")
_ARGUMENTS = ("subj", "obj", "iobj")


class Fault(NamedTuple):
    node: Node
    cost: float


def faults(sentence: Sentence) -> list[Fault]:
    found = []
    root = sentence.root
    if not (root.is_verb and (is_finite(root) or _is_command(root))):
        found.append(Fault(sentence.top, BAD + 0.5))
    elif is_subordinate(root):
        found.append(Fault(sentence.top, BAD))
    for node in sentence.nodes:
        if node.role == "punct" and not node.kids:
            continue
        check = _verb if node.is_verb else _other
        found += [Fault(node, cost) for cost in check(node)]
        if node.is_verb and (cost := rarity(node.low, node.tag)) > 0.3:
            found.append(Fault(node, cost))
    return found


@lru_cache(words.CACHED)
def rarity(word: str, tag: str) -> float:
    """A small cost for using a word in one of its rarer parts of speech."""
    known = words.readings(word)
    if tag not in known:
        return 0.0
    return min(
        0.9, 0.15 * log(max(reading.weight for reading in known.values()) / known[tag].weight)
    )


def is_subordinate(clause: Node) -> bool:
    opener = clause.first()
    return (
        opener.head is clause
        and opener.role in ("mark", "mod")
        and not opener.kids
        and (
            opener.lemma in words.members("subordinator")
            or opener.lemma in words.members("condition")
        )
        and clause.kids[-1].low != "?"
    )


def _is_command(verb: Node) -> bool:
    return verb.tag == "VB" and not verb.kid("subj", "det") and verb.kid("aux").low in ("", "do")


def _shared(node: Node) -> Iterator[float]:
    role = node.role
    if role == "dep":
        if node.lemma not in words.members("floating") and node.low[0].isalnum():
            yield UNLIKELY
    elif role == "conj" and node.is_verb != node.head.is_verb and node.tag != "RB":
        verb = node if node.is_verb else node.head
        yield ODD if verb.tag in ("VBG", "VBN") and not verb.kid("aux", "subj") else BAD
    elif role == "conj" and node.is_noun and node.head.is_adjective and not node.kid("det"):
        if words.weight(node.low, "VBZ", "VBD", "VBP") and node.head.role == "pred":
            yield ODD
    elif role == "cc" and not node.head.kid("conj") and node.head.role != "conj" and node.before:
        yield BAD
    if node.low in ("who", "which", "whom") and node.before.is_nominal:
        if not any(above.role == "rel" for above in node.ancestors()):
            yield BAD


def _verb(verb: Node) -> Iterator[float]:
    yield from _shared(verb)
    known = words.readings(verb.low)
    if known and verb.tag not in ("MD", *known) and verb.low not in words.members("closed"):
        yield UNLIKELY
    if verb.proper:
        yield ODD
    if (
        verb.before.tag in ("DT", "CD")
        and verb.before.role == "subj"
        and words.weight(verb.low, "NN", "NNS") > words.weight(verb.low, verb.tag)
    ):
        yield UNLIKELY  # "all horses"
    if verb.role == "aux":
        if not verb.head.is_verb:
            yield IMPOSSIBLE
        return
    if (
        verb.kid("det")
        and verb.tag != "VBG"
        and verb.kid("det").lemma not in words.members("floating")
    ):
        yield BAD
    if not is_clause(verb):
        if verb.tag in FINITE or verb.tag == "VB":
            yield BAD
        return
    subjects = [
        kid for kid in verb.every("subj", "expl") if kid.lemma not in words.members("floating")
    ] or verb.every("subj")
    if len(subjects) > 1 and not verb.kid("expl") or len(verb.every("obj")) > 1:
        yield BAD
    first = (auxiliaries(verb) or [verb])[0]
    if first.tag in FINITE:
        yield from _finite(verb, first, subjects)
    elif verb.tag == "VB" and first is verb and verb.role not in ("root", "conj"):
        if not frames.takes(verb.head, "bare", "obj-bare") and not verb.kid("mark"):
            yield UNLIKELY
    if verb.tag == "VBN":
        yield from _participle(verb, first)
    if (
        verb.lemma == "be"
        and verb.role in ("root", "rel")
        and not verb.kid("pred", "comp", "mod", "obj")
    ):
        yield ODD
    if verb.before.lemma == "each" and verb.before.role != "subj" and words.weight(verb.low, "NN"):
        yield ODD


def _participle(verb: Node, first: Node) -> Iterator[float]:
    last = (auxiliaries(verb) or [verb])[-1]
    passive = last.lemma in ("be", "get") or (first is verb and verb.role == "rel")
    if passive and verb.kid("obj").at > verb.at and verb.lemma not in words.members("ditransitive"):
        yield BAD if verb.role == "rel" and first is verb else ODD
    elif verb.role == "rel" and first is verb and not verb.after.low.isalpha():
        # "The clerk helped in the hall left" has its main verb at the end.
        main = next((above for above in verb.ancestors() if above.is_verb), verb)
        if (
            main.tag == "VBD"
            and words.weight(main.low, "VBN")
            and not main.kid("obj", "pred", "comp")
            and not verb.kids
        ):
            yield BAD


def _finite(verb: Node, first: Node, subjects: list[Node]) -> Iterator[float]:
    if (
        subjects
        and subjects[0].lemma in ("all", "both", "each")
        and subjects[0].after is verb
        and verb.lemma not in words.pairs("auxiliary form")
    ):
        yield ODD
    if not subjects:
        if verb.role not in ("conj", "root") and not verb.word("than", "as", "that"):
            yield BAD
        elif verb.role == "root" and first.low != "do":
            yield UNLIKELY if first.tag == "VBP" else BAD
    elif not verb.kid("expl") and not _agrees(subjects[0], first):
        yield ODD if first is verb and verb.lemma != "be" else ODD / 2
    if (
        verb.role == "comp"
        and verb.head.lemma in words.members("object or clause")
        and len(verb.kids) == 1
    ):
        if verb.before.tag == "NN" and words.weight(verb.low, "NNS"):
            yield ODD  # "show their site passes"
    if verb.role == "conj" and not subjects and (first.tag, verb.head.tag) == ("VBP", "VBZ"):
        yield ODD
    if verb.role in ("subj", "obj", "iobj", "mod", "pred", "appos") and not verb.kid("mark"):
        if verb.first().tag[:1] != "W" and verb.head.lemma not in words.members("subordinator"):
            yield BAD
    elif (
        verb.role == "comp"
        and verb.head.is_verb
        and verb.at > verb.head.at
        and not verb.kid("mark")
    ):
        if not frames.takes(verb.head, "that", "obj-that") and verb.first().tag[:1] != "W":
            yield ODD
    elif verb.role == "rel" and not relative_pronoun(verb) and not verb.kid("mark"):
        if verb.kid("obj") and verb.head.lemma not in words.members("adverbial head"):
            yield ODD


def _agrees(subject: Node, verb: Node) -> bool:
    if subject.kid("conj") or subject.tag not in ("NN", "NNS", "NNP"):
        return True
    if verb.tag == "VBZ":
        return subject.tag != "NNS" or bool(subject.kid("num"))
    return verb.tag != "VBP" or subject.tag == "NNS" or bool(subject.word("of"))


def _other(node: Node) -> Iterator[float]:
    yield from _shared(node)
    for kid in node.kids:
        if kid.role == "subj" and not (node.role == "comp" and node.head.is_verb):
            yield IMPOSSIBLE
        elif (
            kid.role == "obj"
            and node.is_noun
            or kid.role == "mark"
            and kid.tag == "IN"
            and node.is_noun
        ):
            yield BAD
    if node.role == "mod" and node.before is node.head and node.head.is_noun and not node.kids:
        if words.weight(node.low, "VBD", "VBP", "VBZ") > words.weight(node.low, "JJ", "RB"):
            yield ODD
    if (
        node.tag == "JJ"
        and not node.kids
        and node.before.tag == "NN"
        and node.before.role != "subj"
        or node.role == "mod"
        and node.tag in ("JJ", "RB")
        and node.before.tag == "NN"
    ):
        stray = (node.role == "mod" and not (node.head.is_noun and node.at < node.head.at)) or (
            node.role == "pred" and node.head.lemma == "be"
        )
        if (
            stray
            and not node.kids
            and words.weight(node.low, "NN")
            and node.low not in words.members("postpositive")
            and node.low not in words.members("closed")
        ):
            yield ODD  # "the village fair"
    if node.lemma == "to" and node.kid("obj").is_noun and frames.takes(node.head, "to", "obj-to"):
        verb = 0 if node.after.proper else words.weight(node.after.low, "VB")
        if verb and node.head.lemma not in words.members("takes to-phrase"):
            yield UNLIKELY
        elif (
            3 * verb > words.weight(node.after.low, "NN", "JJ") > 0
            and node.after.role == "compound"
        ):
            yield ODD
    if (
        node.low in ("which", "many", "much")
        and node.role in _ARGUMENTS
        and node.after.is_noun
        and node.head.role == "comp"
    ):
        yield ODD
    if node.is_noun and not node.fixed:
        yield from _noun(node)
    elif (
        node.is_adjective and node.role in _ARGUMENTS and not node.kid("det") and node.head.is_verb
    ):
        if node.low not in words.members("closed"):
            yield ODD
    elif (
        node.role == "obj"
        and node.head.tag == "IN"
        and node.head.lemma in ("if", "unless", "because", "although")
    ):
        yield ODD


def _noun(noun: Node) -> Iterator[float]:
    known = words.readings(noun.low)
    if noun.proper or noun.low in words.members("closed"):
        return
    if known and "NN" not in known and "NNS" not in known:
        yield ODD / 2 if "VBG" in known or noun.kid("det") or noun.role == "compound" else UNLIKELY
    verbal = "VBZ" in known or "VBP" in known or "VBD" in known
    if noun.role == "compound" and noun.tag == "NNS":
        if (
            words.weight(noun.after.low, "VBP", "VBD")
            or verbal
            and (noun.before.is_noun or noun.before.role == "cc")
        ):
            yield ODD
    if noun.role == "compound" and noun.kid("det"):
        yield ODD
    if not verbal and noun.role != "appos":
        return
    if (
        noun.tag == "NN"
        and not noun.kids
        and noun.role in ("obj", "pred")
        and noun.low not in words.members("mass noun")
    ):
        if words.weight(noun.low, "VBP", "VBD") > words.weight(noun.low, "NN"):
            yield ODD if noun.before.tag == "VBN" and not noun.after.low.isalpha() else ODD / 2
    determiner = noun.kid("det", "num").lemma
    if noun.role == "compound":
        return
    if (
        determiner in _SINGULAR
        and noun.tag == "NNS"
        and len(noun.every("det", "num")) == 1
        and not noun.kid("mod", "deg")
        and not noun.kid("num").kids
    ) or (determiner in _PLURAL and noun.tag == "NN" and not noun.kid("conj")):
        yield ODD
    elif noun.before.tag == "NNP" and noun.before.head is noun and not noun.kid("det", "poss"):
        yield ODD if noun.before.low in words.first_names() else ODD / 2
    if (
        noun.role in ("appos", "mod")
        and noun.first().before.is_noun
        and noun.lemma not in words.members("time")
    ):
        yield ODD

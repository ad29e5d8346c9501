"""Join the tokens that act as one word, and choose a plain stand-in for the parser to read.

A parser that would stumble on "no fewer than twenty-one" or "clause 7(a)" reads "two" or "Smith".
"""

import re
from collections.abc import Mapping
from functools import cache
from itertools import takewhile

from natlog.syntax import amounts, words
from natlog.syntax.nodes import Node, Sentence
from natlog.syntax.series import is_finite_word
from natlog.syntax.tree import Feature
from natlog.syntax.units import Tokens, extend, joined
from natlog.tables import Row, keyed, table

_LABEL = re.compile(r"\d[\w.()-]*|[a-z]\d[\w.-]*|[b-hj-z]|[ivx]{2,4}")
_VERSION = re.compile(r"\d\d?(?:\.\d+)*")
_CODE = re.compile(r"[a-z]+[-.]?\d[\w.-]*|\w\w+\.\w{2,4}|\w+_\w+|.+(?:@|://).+")


def group(text: str, tokens: list[Node]) -> Sentence:
    """The sentence as a row of words, some of which cover several tokens."""
    row = Tokens(text, tokens)
    nodes = []
    index = 0
    while index < len(tokens):
        node, listed = _label(row, index) or amounts.amount(row, index), _listed(row, index)
        if listed and (not node or listed.span > node.span):
            node = listed
        node = node or _firm(row, index) or _paired(row, index) or _unhyphenated(row, index)
        nodes.append(node or _single(tokens[index]))
        index += nodes[-1].span
    sentence = Sentence(text, nodes)
    for node in nodes:
        # The parser would read "3 to 5 kg" after "from" as one number.
        if node.low == "to" and node.before.tag == "CD" and node.before.before.low == "from":
            node.shown = "into"
    _plain_names(nodes)
    return sentence


@cache
def _expressions() -> Mapping[str, list[tuple[list[str], Row]]]:
    """Multiword expressions by their first word, longest first."""
    rows: dict[str, Row] = {}
    for word in keyed("determiners"):
        after = "!determiner" if word.endswith(" of") else ""  # not in "the lots of Rome"
        rows[word] = {"lemma": "", "tag": "DT", "shown": "some", "after": after, "before": ""}
    listed = [(row["words"], row) for row in table("multiwords")]
    listed += [
        (word, row) for word, row in rows.items() if " " in word and word not in keyed("multiwords")
    ]
    found: dict[str, list[tuple[list[str], Row]]] = {}
    for spelling, row in sorted(listed, key=lambda item: -len(item[0])):
        found.setdefault(spelling.split()[0], []).append((spelling.split(), row))
    return found


def _listed(row: Tokens, index: int) -> Node | None:
    for parts, entry in _expressions().get(row.low[index], ()):
        end = index + len(parts)
        if row.low[index:end] != parts or not _meets(entry["before"], row.at(end)):
            continue
        if not _meets(entry["after"], row.at(index - 1)):
            continue
        if entry["before"] == "clause opener" and not _opens_clause(row, end):
            continue
        shown = entry["shown"]
        if parts[0] == "as" == parts[-1] and _compares(row.at(index - 1)):
            continue
        if entry["tag"] == "DT" and parts[-1] == "of":
            shown += " of" if row.at(end) in words.members("definite") else ""
        return joined(row, index, end, entry["lemma"] or " ".join(parts), entry["tag"], shown)
    return None


def _compares(previous: str) -> bool:
    """ "As long as" is literal in "is as long as" and "lasted as long as the film"."""
    if previous in words.pairs("auxiliary form") or previous in words.members("degree") | {
        "not",
        "n't",
        "times",
    }:
        return True
    return words.lemma(previous, "VBD").removesuffix("s") in words.members("duration verb")


def _opens_clause(row: Tokens, index: int) -> bool:
    """Whether a finite verb follows before the next comma."""
    if row.at(index) in words.members("subject pronoun"):
        verb = row.at(index + 1)
        finite = (
            verb in words.pairs("auxiliary form") or words.weight(verb, "VBP", "VBZ", "VBD") > 0
        )
        return finite or row.at(index) not in ("it", "you")
    later = takewhile(
        lambda token: token.low not in (",", ";", "that", "which", "who"), row.tokens[index + 1 :]
    )
    return any(is_finite_word(token) for token in later)


def _meets(condition: str, word: str) -> bool:
    """Whether a word meets an entry's condition: classes or tags, with "!" for none of."""
    if not condition:
        return True
    met = any(
        word not in words.members("closed") and words.weight(word, kind) > 0
        if kind.isupper()
        else word in words.members(kind) or (kind == "stop" and not word)
        for kind in condition.lstrip("!").split(",")
    )
    return met != condition.startswith("!")


def _label(row: Tokens, index: int) -> Node | None:
    """ "clause 7(a)", "Version 2.10", "Room B"."""
    if row.at(index + 1) == "#" and row.at(index + 2)[:1].isdigit() and row.low[index].isalpha():
        return (
            _named(row, index, index + 3) if row.low[index] not in words.members("closed") else None
        )
    if _is_product(row, index):
        return _named(row, index, index + 2)
    if row.low[index] not in words.members("label") or not _LABEL.fullmatch(row.at(index + 1)):
        return None
    previous, following = row.at(index - 1), row.at(index + 2)
    if previous in words.members("determiner") or previous in ("to", "per"):
        if previous != "to" or words.weight(following, "NNS") or amounts.is_unit(following):
            return None
    elif (
        not row.tokens[index].proper
        and index
        and (amounts.is_unit(following) and following not in words.members("closed"))
    ):
        return None
    return _named(row, index, index + 2)


def _is_product(row: Tokens, index: int) -> bool:
    """ "Fortran 90", but not "paid Bo 2" or "sold Acme 2 vans"."""
    name, following = row.tokens[index], row.at(index + 2)
    if not name.proper or not _VERSION.fullmatch(row.at(index + 1)) or name.before.proper:
        return False
    counts = words.weight(following, "NNS", "JJ", "NN") > words.weight(following, "VBZ", "VBD")
    counts = (counts and following not in words.members("closed")) or following in (
        "%",
        "of",
        "more",
    )
    personal = name.low in words.first_names() or name.low.rstrip(".") in words.members("month")
    return not (
        counts
        or personal
        or amounts.is_unit(following)
        or following in words.members("number word")
        or name.among("weekday")
    )


def _named(row: Tokens, start: int, end: int) -> Node:
    node = joined(row, start, end, row.phrase(start, end).replace("# ", ""), "NNP", "Smith")
    node.features.add(Feature.NAME)
    return node


def _firm(row: Tokens, index: int) -> Node | None:
    """ "Reed & Sons" is one name."""
    if row.at(index + 1) != "&" or not row.at(index + 2):
        return None
    end = index + 3 + (row.at(index + 2) == "the" and bool(row.at(index + 3)))
    if not (row.tokens[index].proper and row.tokens[end - 1].proper):
        return None
    node = joined(row, index, end, row.phrase(index, end), "NNP", "Smith")
    node.proper = True
    return node


def _paired(row: Tokens, index: int) -> Node | None:
    """ "Some but not all" and "all or most" are one determiner for the parser."""
    if row.at(index + 1) not in ("but", "or") or row.low[index] not in words.members("pairing"):
        return None
    end = index + 3 + (row.at(index + 2) == "not")
    if row.at(end - 1) not in words.members("pairing"):
        return None
    first, joint, *negation, second = (
        joined(row, i, i + 1, row.low[i], "DT", "some") for i in range(index, end)
    )
    joint.tag = "CC"
    for word in negation:
        word.tag = "RB"
        extend(second, word, "neg")
    return extend(extend(first, joint, "cc"), second, "conj")


def _unhyphenated(row: Tokens, index: int) -> Node | None:
    """ "A moss covered wall" is "a moss-covered wall"."""
    if row.at(index + 1) not in words.members("compound participle"):
        return None
    first, noun = row.tokens[index], row.at(index + 2)
    # "A firm built houses" has a verb, but not "beside a brick built shed".
    opener = row.at(index - 2) if row.at(index - 1) in ("a", "an", "the") else row.at(index - 1)
    placed = opener in words.members("preposition") or opener in words.members("particle")
    if not placed and words.weight(row.at(index + 1), "VBD") > 2 * words.weight(
        row.at(index + 1), "JJ"
    ):
        return None
    if (
        first.among("closed")
        or noun in words.members("closed")
        or not words.weight(noun, "NN", "NNS", "JJ")
    ):
        return None
    return joined(row, index, index + 2, "-".join(row.low[index : index + 2]), "JJ", "similar")


def _single(token: Node) -> Node:
    if full := words.pairs("contraction").get(token.low):
        token.shown = token.shown if token.proper else full
    elif not token.low.isalpha():
        if _CODE.fullmatch(token.low):
            token.shown, token.proper = "IBM", True
        elif "-" in token.low and not token.proper:
            token.shown = _hyphenated(token)
    return token


def _plain_names(nodes: list[Node]) -> None:
    """Show a personal or unknown name that stands alone as one that the parser knows well."""
    for node in nodes:
        if not node.proper or node.before.proper or node.after.proper or not node.low.isalpha():
            continue
        if node.before.among("determiner") and node.before.low not in ("either", "neither", "both"):
            continue
        known = words.has(node.low, "C") or words.has(node.low, "p") or node.weight("NNS")
        if node.low in words.first_names() or not known:
            node.shown = "John"


def _hyphenated(token: Node) -> str:
    """Parsers are trained on text with its hyphens split off, so show one a simple word."""
    first, _, last = token.low.rpartition("-")
    if not first or not last:
        return token.shown
    known = words.readings(token.low)
    if not known and first in words.members("prefix"):
        return last
    if "JJ" in known or (not known and words.weight(last, "JJ", "VBN", "VBG")):
        return "similar"
    if "NNS" in known and "VBZ" not in known:
        return "products"
    return "product" if set(known) == {"NN"} else token.shown

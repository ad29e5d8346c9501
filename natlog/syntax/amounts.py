"""Numbers with their bounds, money and percentages, each as one word for the parser."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from natlog.quantities import numbers, units
from natlog.syntax import words
from natlog.syntax.nodes import Node
from natlog.syntax.times import date
from natlog.syntax.tree import Category
from natlog.syntax.units import Tokens, extend, joined
from natlog.tables import table

_DIGITS = re.compile(r"[-.]?\d[\d.,/]*")
_WITH_UNIT = re.compile(r"(\d[\d.,]*|[a-z]+(?:-[a-z]+)??(?=-))-?([a-z][a-z/]*)")
_LONGEST = 9  # tokens in a number


def amount(row: Tokens, index: int) -> Node | None:
    """The date or quantity that starts at a token, if any does."""
    word = row.low[index]
    if (
        word.isalpha()
        and word not in _openers()
        and row.at(index + 2) not in words.members("month")
    ):
        return None
    return date(row, index) or _range(row, index) or _bounded(row, index) or _quantity(row, index)


@lru_cache(words.CACHED)
def is_unit(word: str) -> bool:
    return bool(word) and units.unit(words.lemma(word, "NNS")) is not None


@cache
def _comparators() -> Mapping[str, list[list[str]]]:
    found: dict[str, list[list[str]]] = {}
    for row in sorted(table("comparators"), key=lambda row: -len(row["word"])):
        found.setdefault(row["word"].split()[0], []).append(row["word"].split())
    return found


@cache
def _openers() -> frozenset[str]:
    classes = (words.members(name) for name in ("number word", "month", "weekday"))
    return frozenset({"a", "between", "noon", "midnight"}).union(
        _comparators(), words.pairs("currency"), *classes
    )


def _is_number_word(word: str) -> bool:
    known = words.members("number word")
    return bool(_DIGITS.fullmatch(word)) or all(part in known for part in word.split("-"))


def _number(row: Tokens, index: int) -> Node | None:
    if row.at(index) == "half" and _one(row, index + 1):
        return joined(row, index, index + 2, "0.5", "CD", "one")
    end = index
    while end < index + _LONGEST and (_is_number_word(row.at(end)) or row.at(end) in ("a", "and")):
        end += 1
    for stop in range(end, index, -1):
        phrase = row.phrase(index, stop)
        if not _is_number_word(row.low[stop - 1]) or (lemma := numbers.read(phrase)) is None:
            continue
        if "/" in lemma and not phrase[0].isdigit() and not _is_share(row, index, stop):
            continue
        if row.at(stop) + row.at(stop + 2) == "()" and numbers.read(row.at(stop + 1)) == lemma:
            stop += 3  # "sixty (60) days"
        share = numbers.value(lemma) if "/" in lemma and row.at(stop) == "of" else None
        if share and _one(row, stop + 1):  # "three quarters of an hour" is a number of hours
            return joined(row, index, stop + 2, f"{float(share):.12g}", "CD", "one")
        return joined(row, index, stop, lemma, "CD", _stand_in(lemma, phrase, row.at(stop)))
    return None


def _is_share(row: Tokens, start: int, end: int) -> bool:
    """ "A third of them" and "half the cake", but not "a third dog" or "the second half of it"."""
    previous = row.at(start - 1)
    if previous in words.members("determiner") or previous in ("first", "second", "last", "other"):
        return False
    if row.low[end - 1] == "half":
        return row.at(end) in words.members("definite") | {"of", "as", "a", "an", ".", ""}
    return row.at(end) == "of"


def _stand_in(lemma: str, phrase: str, following: str) -> str:
    if "/" in lemma and not phrase[0].isdigit():
        return "half"
    if phrase.isdigit() and len(phrase) == 4 and not words.weight(following, "NNS"):
        return phrase  # perhaps a year
    return "one" if lemma == "1" else "two"


def _quantity(row: Tokens, index: int) -> Node | None:
    """A number, or a unit that is written as part of one: "$5", "10%", "14kg", "30-day"."""
    word = row.low[index]
    if currency := words.pairs("currency").get(word):
        number = _number(row, index + 1) or _scaled(row, index + 1)
        if number is None:
            return None
        unit = joined(row, index, index + 1, currency, "NNS", "$ 500")
        number.at = unit.at - 0.5
        return extend(unit, _closed(row, index + 1, number), "det")
    number = _number(row, index)
    if number is None:
        return _compact(row, index)
    end = index + number.span
    size = 2 if row.phrase(end, end + 2) == "per cent" else row.at(end) in ("%", "percent")
    if not size:
        return _closed(row, index, number)
    if row.at(end + size) == "of":
        return joined(row, index, end + size, number.lemma + "%", "CD", "half")
    return extend(joined(row, end, end + size, "percent", "NN", "10 %"), number, "det")


def _scaled(row: Tokens, index: int) -> Node | None:
    """ "5m" or "20k" after a currency sign."""
    match = re.fullmatch(r"([\d.,]+)(k|m|mn|b|bn)", row.at(index))
    scale = match and {"k": "thousand", "m": "million", "b": "billion"}[match[2][0]]
    lemma = match and numbers.read(f"{match[1]} {scale}")
    return joined(row, index, index + 1, lemma, "CD") if lemma else None


def _closed(row: Tokens, index: int, number: Node) -> Node:
    """The number with any "or more" after it."""
    end = index + number.span
    for parts in _comparators().get("or", ()):
        if row.low[end : end + 2] == parts and row.at(end + 2) != "than":
            extend(number, joined(row, end, end + 2, " ".join(parts), "RB"), "deg")
    return number


def _compact(row: Tokens, index: int) -> Node | None:
    """A number and its unit in one token."""
    token = row.tokens[index]
    match = _WITH_UNIT.fullmatch(token.low)
    if not match or len(token.text) != len(token.low) or match[2] in ("s", "st", "nd", "d"):
        return None
    lemma = numbers.read(match[1]) if _is_number_word(match[1]) else None
    if lemma is None or not is_unit(match[2]):
        return None
    number = Node(token.text[: match.end(1)], match[1], token.start, token.start + match.end(1))
    number.lemma, number.tag, number.span = lemma, "CD", 0
    unit = Node(token.text[match.start(2) :], match[2], token.start + match.start(2), token.end)
    unit.lemma, unit.tag, unit.fixed = words.lemma(match[2], "NNS"), "NN", True
    unit.shown = "similar" if "-" in token.low else "two pounds"
    return extend(unit, number, "det")


def _numeral(node: Node) -> Node:
    return node if node.tag == "CD" else node.kid("det")


def _bounded(row: Tokens, index: int) -> Node | None:
    """A quantity after "at least", "more than" and the like."""
    for parts in _comparators().get(row.low[index], ()):
        end = index + len(parts)
        if parts[0] == "or" or row.low[index:end] != parts or end == len(row.low):
            continue
        lemma = " ".join(parts)
        node = _quantity(row, end) or _one(row, end)
        if node is None or (date(row, end) and not node.kids):
            continue
        if lemma in words.members("loose comparator") and not _is_bound(row, index, end, node):
            return None
        if lemma.endswith(" than") and _compares(row, index):
            return None
        bound = joined(row, index, end, lemma, "RB")
        bound.at = min(bound.at, _numeral(node).at - 0.1)
        bound.attach(_numeral(node), "deg")
        node.span += bound.span
        if node.shown.isdigit():
            node.shown = "two"
        return node
    return None


def _is_noun(word: str) -> bool:
    noun = words.weight(word, "NN", "NNS")
    return word not in words.members("closed") and noun > words.weight(
        word, "JJ", "RB", "VBG", "VBD"
    )


def _one(row: Tokens, index: int) -> Node | None:
    """After a bound, the "a" of "a week" is a numeral."""
    if (
        row.at(index) in ("a", "an")
        and is_unit(row.at(index + 1))
        and not _is_noun(row.at(index + 2))
    ):
        return joined(row, index, index + 1, "1", "CD", "one")
    return None


def _compares(row: Tokens, index: int) -> bool:
    """In "$5 more than $20" and "much more than two", "more" is a true comparative."""
    previous = row.at(index - 1)
    return (
        _is_number_word(previous)
        or previous in ("%", "times")
        or (is_unit(previous) and _is_number_word(row.at(index - 2)))
    )


def _is_bound(row: Tokens, index: int, end: int, node: Node) -> bool:
    """ "Over six owls flew" has a bound; "flew over six barns" has a preposition."""
    if node.shown.isdigit():
        return False
    if row.low[end - 1] not in words.members("preposition"):
        return True
    previous, noun = row.at(index - 1), row.at(end + node.span)
    if not previous or previous in words.members("closed") or not previous.isalpha():
        return previous not in ("anyone", "everyone", "those", "nobody", "anybody", "someone")
    verb = words.readings(previous).get("VBD") or words.readings(previous).get("VBZ")
    verb = verb or words.readings(previous).get("VB") or words.readings(previous).get("VBG")
    if verb is None or words.weight(previous, "NN", "NNS") > 3 * verb.weight:
        return False
    if node.kids or is_unit(noun) or node.shown == "half":
        return True
    takes_phrase = words.members("motion verb") | words.members("prepositional verb")
    return verb.lemma not in takes_phrase and not words.has(verb.lemma, "I")


def _range(row: Tokens, index: int) -> Node | None:
    """ "Between $3 and $5" and "3 to 5 days" have the two numbers under "between"."""
    worded = row.low[index] == "between"
    start, joint = index + worded, "and" if worded else "to"
    if joint not in row.low[start + 1 : start + _LONGEST]:
        return None
    if not worded and row.at(index - 1) not in words.members("range opener"):
        return None  # "rose from 3 to 5", "rose 5% to 20%"
    middle = row.low.index(joint, start + 1)
    if middle + 1 == len(row.low) or date(row, middle + 1):
        return None
    low, high = _quantity(Tokens(row.text, row.tokens[:middle]), start), _quantity(row, middle + 1)
    if not low or not high or start + low.span != middle or low.shown.isdigit():
        return None
    end = middle + 1 + high.span
    least, most = _numeral(low), _numeral(high)
    measured = _is_measured(row, high, end) or row.at(index - 1) == "aged"
    if not worded and not (measured and _ascends(least, most)):
        return None
    between = joined(row, index, index + 1, "between", "CD", high.shown)
    if worded:
        joined(row, middle, middle + 1, "and", "CC").attach(between, "mark")
    else:
        between = joined(row, middle, middle + 1, "between", "CD", high.shown)
    between.category = Category.QP
    least.lemma += "%" if most.lemma.endswith("%") and not least.lemma.endswith("%") else ""
    least.attach(between, "conj")
    most.attach(between, "conj")
    if low is not least:
        low.attach(least, "mark")  # the unit is said again
    if high is not most:
        between.at = min(between.at, high.at - 0.7)
        between.attach(high, "det")
    node = between if high is most else high
    node.span = end - index
    return node


def _is_measured(row: Tokens, amount: Node, end: int) -> bool:
    """In "gave 3 to 5 children" the first number is an object; before a unit it is not."""
    return amount.tag != "CD" or amount.lemma.endswith("%") or is_unit(row.at(end))


def _ascends(least: Node, most: Node) -> bool:
    ends = [numbers.value(number.lemma.rstrip("%")) or 0 for number in (least, most)]
    return ends[0] < ends[1]

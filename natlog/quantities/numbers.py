"""Numerals. A numeral's lemma is its value: `21`, `2.5`, `1/2` or `10%`."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Context
from fractions import Fraction
from functools import cache, lru_cache

from text_to_num import text2num

from natlog.tables import table

_LONGEST = 200
_LEMMA = re.compile(r"-?(?:\d{1,60}/[1-9]\d{0,60}|\d{0,60}\.?\d{1,60})%?", re.ASCII)
_DIGITS = re.compile(r"-?(?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d+)?|-?\d+/\d+", re.ASCII)
# "twenty-one", "$5bn" and "2½" come apart; "-5" does not.
_SEAM = re.compile(r"\s+|(?<=[a-z])-(?=[a-z])|(?<=\d)-?(?=[a-z¼-¾⅐-⅞])")
_PERCENT = re.compile(r"\s*(?:%|per ?cent)$")


@cache
def _words(kind: str) -> Mapping[str, int]:
    return {row["word"]: int(row["value"]) for row in table("numerals") if row["kind"] == kind}


@lru_cache(4096)
def value(lemma: str) -> Fraction | None:
    """The number that a lemma stands for; `10%` is 1/10."""
    if not _LEMMA.fullmatch(lemma):
        return None
    return Fraction(lemma[:-1]) / 100 if lemma.endswith("%") else Fraction(lemma)


def write(number: Fraction) -> str:
    """A number's lemma: a decimal where that is exact, else a fraction."""
    if number.denominator == 1:
        return str(number.numerator)
    decimal = Context(prec=60).divide(number.numerator, number.denominator)
    return format(decimal, "f") if Fraction(decimal) == number else str(number)


@lru_cache(4096)
def read(text: str) -> str | None:
    """The lemma of a numeral in figures or words, or None if the whole text is not one."""
    if len(text) > _LONGEST:
        return None
    plain, percent = _PERCENT.subn("", text.strip().lower().replace("−", "-"))
    words = [word for word in _SEAM.split(plain) if word]
    number = _number(words)
    if number is None:
        return None
    if percent:
        return f"{write(number)}%"
    return str(number) if abs(number) < 1 and _fraction(words) else write(number)


def _number(words: list[str]) -> Fraction | None:
    if not words:
        return None
    if words[0] == "minus":
        return -positive if (positive := _number(words[1:])) else None
    for reader in (_fraction, _plain, _mixed, _scaled):
        if (number := reader(words)) is not None:
            return number
    return None


def _plain(words: list[str]) -> Fraction | None:
    """1,200.5; two hundred and five; two point five."""
    if len(words) == 1 and _DIGITS.fullmatch(words[0]):
        return value(words[0].replace(",", ""))
    if "point" in words[1:-1]:
        at = words.index("point")
        parts = [_plain(words[:at]), *(_plain([word]) for word in words[at + 1 :])]
        if any(part is None or part > 9 for part in parts[1:]):
            return None
        return value(f"{parts[0]}.{''.join(map(str, parts[1:]))}")
    if words[0] == "a" and words[1:2] and words[1] in _words("scale"):
        words = ["one", *words[1:]]
    # text2num also reads "o" as zero, plurals such as "hundreds", and a dangling "and".
    if "and" in (words[0], words[-1]) or any(len(w) < 3 or w.endswith("s") for w in words):
        return None
    try:
        return Fraction(text2num(" ".join(words), "en"))
    except ValueError:
        return None


def _fraction(words: list[str]) -> Fraction | None:
    """1/2; ½; half; a third; three quarters."""
    *count, last = words
    if not count and len(last) == 1 and "FRACTION" in unicodedata.name(last, ""):
        return Fraction(unicodedata.normalize("NFKC", last).replace("⁄", "/"))
    if not count:
        return Fraction(1, 2) if last == "half" else value(last) if "/" in last else None
    parts = _words("part").get(last.removesuffix("s"))
    if parts is None:
        return None
    taken = 1 if count == ["a"] or count == ["an"] else _plain(count)
    # "twenty third" is an ordinal and "five quarters" a period.
    if not taken or taken >= parts or (taken > 1) != last.endswith("s"):
        return None
    return Fraction(taken) / parts


def _mixed(words: list[str]) -> Fraction | None:
    """two and a half; 2 1/2."""
    at = len(words) - 1 - words[::-1].index("and") if "and" in words else len(words) - 1
    rest = words[at + ("and" in words) :]
    if not at or not rest or rest == ["half"]:
        return None
    whole, part = _plain(words[:at]), _fraction(rest)
    if whole is None or part is None or whole.denominator > 1 or not 0 < part < 1:
        return None
    return whole + part if whole >= 0 else whole - part


def _scaled(words: list[str]) -> Fraction | None:
    """2.5 million; 5bn; a dozen; half a million; a quarter of a million."""
    *count, last = words
    scale = _words("scale").get(last) or (_words("suffix").get(last) if count else None)
    if scale is None or (count == ["a"] and last not in _words("scale")):
        return None
    if count in ([], ["a"]):
        return Fraction(scale)
    while count[1:] and count[-1] in ("a", "of"):
        count.pop()
    times = _number(count)
    return times * scale if times is not None and (times < scale or scale < 100) else None

"""Dates and times of day, each as one word for the parser."""

import re

from natlog.quantities import dates, numbers
from natlog.syntax import words
from natlog.syntax.nodes import Node
from natlog.syntax.tree import Feature
from natlog.syntax.units import Tokens, joined

_CLOCK = re.compile(r"\d\d?(?:[:.]\d\d)? ?[ap]\.?m\.?|\w+ o'clock|\d\d?:\d\d")
_CALENDAR = re.compile(r"\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4}")
_DAY = re.compile(r"\d\d?(?:st|nd|rd|th)?|\d{4}")
_ORDINAL_ENDS = ("st", "nd", "rd", "th")
_LONGEST = 9  # tokens


def _is_month(row: Tokens, index: int) -> bool:
    word, previous = row.at(index).rstrip("."), row.at(index - 1)
    if word not in words.members("month"):
        return False
    if len(word) > 3 and word != "march" or _DAY.fullmatch(row.at(index + 1)):
        return True
    # "May", "march" and "Jan" need more to show that they are months.
    verb = words.weight(row.at(index + 1), "VB") and row.at(index + 1) not in words.members(
        "closed"
    )
    if _DAY.fullmatch(previous) or (previous == "of" and row.at(index - 2)[-2:] in _ORDINAL_ENDS):
        return not verb or row.tokens[index].text.istitle()
    if word == "jan":
        return False
    if previous in words.members("time preposition") and previous != "to":
        return True
    return index > 0 and row.tokens[index].text.istitle()


def date(row: Tokens, index: int) -> Node | None:
    """The date or time that starts at a token, if any does."""
    word = row.low[index]
    shown = "Monday"
    if _CLOCK.fullmatch(word) or _CLOCK.fullmatch(row.phrase(index, index + 2)):
        shown = "noon"
    elif word in ("noon", "midnight"):
        shown = word
    elif _is_month(row, index):
        shown = "Monday" if _DAY.fullmatch(row.at(index + 1)) else "July"
    elif not (
        word in words.members("weekday")
        or _CALENDAR.fullmatch(word)
        or (
            row.at(index + 1) == "of"
            and word in words.pairs("ordinal")
            and row.at(index + 2) in words.members("month")
        )
        or (_DAY.fullmatch(word) and _is_month(row, index + 1 + (row.at(index + 1) == "of")))
    ):
        return None
    end = index + 1
    while end < index + _LONGEST and _continues_date(row.at(end)):
        end += 1
    for stop in range(end, index, -1):
        phrase = row.phrase(index, stop).replace(" ,", ",")
        if row.at(index + 1) == "o'clock":
            phrase = phrase.replace(word, numbers.read(word) or word, 1)
        elif word in words.pairs("ordinal"):
            phrase = phrase.replace(word, words.pairs("ordinal")[word], 1)
        if row.low[stop - 1] not in (",", "of") and dates.read(phrase) is not None:
            node = joined(row, index, stop, phrase, "NNP", shown)
            node.features.add(Feature.DATE)
            return node
    return None


def _continues_date(word: str) -> bool:
    return (
        bool(_DAY.fullmatch(word))
        or word.rstrip(".") in words.members("month")
        or word.replace(".", "") in (",", "of", "am", "pm", "o'clock")
    )

"""Dates and times of day, with only the fields that the text gives.

General date parsers fill in missing fields and guess at 01/02/2024; a proof may do neither.
"""

import datetime
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from natlog.tables import table

_CLOCK = re.compile(
    r"(?<![\d:./-])(?:at )?(\d\d?)(?:(?:[:.](\d\d))? ?([ap])\.? ?m\b\.?|:(\d\d)(?![\d:])| o'clock)"
)
_ISO = re.compile(r"(\d{4})([-/])(\d\d?)\2(\d\d?)")
_FIGURES = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4})")
_DAY = re.compile(r"(\d\d?)(?:st|nd|rd|th)?")
_YEAR = re.compile(r"[12]\d{3}")
_LEAP_YEAR = 2000


class Date(NamedTuple):
    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None  # Monday is 0
    minute: int | None = None  # of the day


@cache
def _words() -> Mapping[str, tuple[str, int]]:
    rows = table("calendar")
    return {
        word: (row["field"], number)
        for row in rows
        for number, spellings in enumerate(row["words"].split(), int(row["first"]))
        for word in spellings.split("/")
    }


@lru_cache(4096)
def read(text: str) -> Date | None:
    """The date that the whole text names; None if it names none, or is ambiguous."""
    plain = " ".join(text.lower().replace(",", " ").split())
    fields: list[tuple[str, int] | None] = []
    if clock := _CLOCK.search(plain):
        fields.append(_minute(clock))
        plain = f"{plain[: clock.start()]} {plain[clock.end() :]}"
    for word in plain.split():
        if word not in ("the", "of", "on", "at"):
            fields += _fields(word.removesuffix("."))
    found = dict(filter(None, fields))
    if not found or len(found) < len(fields):
        return None
    date = Date(**found)
    if date.month is None and date.day is not None:
        # A bare number is no day; "the 3rd" and "Monday the 3rd" are.
        ordinal = re.search(r"\bthe \d\d?(?:st|nd|rd|th)", plain)
        return date if ordinal and date.year is None and 1 <= date.day <= 31 else None
    return _checked(date)


def _minute(clock: re.Match[str]) -> tuple[str, int] | None:
    hour, minute, half = int(clock[1]), int(clock[2] or clock[4] or 0), clock[3]
    if minute > 59 or hour > 23 or ((half or not clock[4]) and not 1 <= hour <= 12):
        return None
    # With no am or pm the hour is taken as written.
    return "minute", (hour % 12 + 12 * (half == "p") if half else hour) * 60 + minute


def _fields(word: str) -> list[tuple[str, int] | None]:
    if word in _words():
        return [_words()[word]]
    if _YEAR.fullmatch(word):
        return [("year", int(word))]
    if day := _DAY.fullmatch(word):
        return [("day", int(day[1]))]
    if iso := _ISO.fullmatch(word):
        return [("year", int(iso[1])), ("month", int(iso[3])), ("day", int(iso[4]))]
    if figures := _FIGURES.fullmatch(word):
        low, high = sorted((int(figures[1]), int(figures[3])))
        if low == high or high > 12:
            return [("year", int(figures[4])), ("month", low), ("day", high)]
    return [None]


def _checked(date: Date) -> Date | None:
    """The date with its weekday, unless no calendar has it."""
    if date.month is None or date.day is None:
        return date
    try:
        real = datetime.date(_LEAP_YEAR if date.year is None else date.year, date.month, date.day)
    except ValueError:
        return None
    if date.year is None or date.weekday is not None:
        return date
    return date._replace(weekday=real.weekday())

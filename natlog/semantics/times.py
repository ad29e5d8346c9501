"""Dates, durations and order as constraints on when events begin and end, in minutes."""

from __future__ import annotations

import calendar
import datetime
from fractions import Fraction

from natlog.logic.formulas import (
    ACTUAL,
    TRUE,
    Atom,
    Box,
    Compare,
    Measure,
    Terms,
    compare,
    conjoin,
    holding,
)
from natlog.monotonicity.quantifiers import Bound
from natlog.quantities import dates
from natlog.quantities.dates import Date
from natlog.semantics import amounts, events
from natlog.semantics.phrases import content, signature, swap
from natlog.semantics.setting import Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role
from natlog.tables import keyed

_DAY = 24 * 60
_LEAP_YEAR = 2000  # holds every day that a date without a year can name
_SECONDS = 60
DURATION = "duration in "  # followed by the dimension
NOW = Measure("now")


def begin(term: str) -> Measure:
    return Measure("start", (term,))


def end(term: str) -> Measure:
    return Measure("end", (term,))


def is_time(phrase: Phrase) -> bool:
    """A date, or a time fixed from the day of speaking: "yesterday", "last year"."""
    if Feature.DATE in phrase.features or phrase.lemma in words("deictic time"):
        return True
    if not phrase.left:
        return phrase.lemma in words("time of day") and not phrase.right
    return any(
        child.lemma in words("time shift") for child in phrase.left
    ) and phrase.lemma in words("period")


class _Span:
    """The minutes that a date covers, counted from an origin that the date may leave open."""

    def __init__(self, date: Date) -> None:
        self.origin: Measure | None = None
        year = date.year or _LEAP_YEAR
        if date.year is None:
            self.origin = Measure("the year" if date.month else "the day")
        if date.year is None and date.month is None:
            first = last = 0
        else:
            first = datetime.date(year, date.month or 1, date.day or 1).toordinal()
            month = date.month or 12
            last = datetime.date(
                year, month, date.day or calendar.monthrange(year, month)[1]
            ).toordinal()
        self.start, self.stop = first * _DAY, (last + 1) * _DAY
        if date.minute is not None:
            self.start += date.minute
            self.stop = self.start

    def holds(self, moment: Measure, sign: str, at_start: bool) -> Compare:
        if self.start == self.stop and not at_start:
            sign = {"<": "<=", ">=": ">"}.get(sign, sign)
        origin: Terms = [(-1, self.origin)] if self.origin else []
        return compare([(1, moment), *origin], sign, self.start if at_start else self.stop)


def _span(date: Date | None) -> _Span | None:
    if date is None or (date.day and not date.month) or (date.year and date.day and not date.month):
        return None
    if (
        date.year is None
        and date.month is None
        and (date.minute is None or date.weekday is not None)
    ):
        return None
    if date.minute is not None and date.month and not date.day:
        return None
    return _Span(date)


def date_of(phrase: Phrase) -> Date | None:
    plain = Feature.DATE in phrase.features and all(c.lemma == "the" for c in content(phrase))
    return dates.read(phrase.head.text) or dates.read(phrase.lemma) if plain else None


def located(
    term: str,
    preposition: str,
    phrase: Phrase,
    s: Setting,
    durative: bool,
    clause: Phrase | None = None,
) -> Box | None:
    """What a time phrase says of an event. None if it is no time phrase."""
    if not is_time(phrase):
        return None
    row = keyed("time_prepositions").get(preposition)
    relation = row["relation"] if row else preposition
    date = date_of(phrase)
    reckoned = _reckoned(phrase, s) if date is None and relation == "in" and s.informs else None
    date = date or reckoned
    span = _span(date)
    named = holding(Atom(f"{relation} {signature(phrase)}", "time", (term,)))
    if date is None:
        return conjoin(named, _parts_of(phrase, relation, term, s))
    if relation == "in":
        fields = [
            f"{field} {value}" for field, value in date._asdict().items() if value is not None
        ]
        marks = conjoin(
            holding(*(Atom(field, "time", (term,)) for field in fields)),
            named if reckoned else TRUE,
        )
        if span is None:
            return marks
        if date.year is None and not (s.informs or s.text.survey.reckons) and date.minute is None:
            return marks
        if clause is not None and _dates_in(clause) > 1 + (date.minute is not None):
            return marks  # "fell from 7% in May to 6% in June"
        first, last = (end(term), begin(term)) if durative else (begin(term), end(term))
        within = holding(span.holds(first, ">=", True), span.holds(last, "<", False))
        return conjoin(within, marks if s.informs else TRUE)
    if span is None:
        return named
    if span.origin:
        s.text.assume(f"dates and times that leave {span.origin.name} open fall in the same one")
    limits = _limits(relation, span, term, durative, clause)
    return holding(*limits) if limits else named


def _parts_of(phrase: Phrase, relation: str, term: str, s: Setting) -> Box:
    """ "Last Friday" is on a Friday."""
    date = dates.read(phrase.head.text) if relation == "in" and s.informs else None
    fields = (
        [f"{field} {value}" for field, value in date._asdict().items() if value is not None]
        if date
        else []
    )
    return holding(*(Atom(field, "time", (term,)) for field in fields))


def _limits(
    relation: str, span: _Span, term: str, durative: bool, clause: Phrase | None
) -> list[Compare]:
    start, stop = begin(term), end(term)
    perfect = clause is not None and {Feature.PERFECT, Feature.PRESENT} <= clause.features
    if relation == "before":
        return [span.holds(start, "<", True)]
    if relation == "by" and not durative:
        return [span.holds(start, "<", False)]
    if relation == "after":
        return [span.holds(stop if durative else start, ">=", False)]
    if relation == "since" and durative and perfect and clause and not clause.child(Role.OBJ):
        return [span.holds(start, "<", False), compare([(1, stop), (-1, NOW)], ">=")]
    if relation == "since" and not durative:
        return [span.holds(start, ">=", True)]
    if relation == "from" and durative:
        return [span.holds(start, "<", False), span.holds(stop, ">=", False)]
    if relation == "until" and durative:
        return [span.holds(start, "<", True), span.holds(stop, ">=", True)]
    if relation == "throughout" and durative:
        return [span.holds(start, "<=", True), span.holds(stop, ">=", False)]
    return []


def under_negation(clause: Phrase) -> Phrase:
    """ "Did not leave until May" is "did not leave before May"."""
    for child in clause.children:
        if child.category is Category.PP and child.lemma in words("until"):
            return swap(clause, child, child._replace(head=child.head._replace(lemma="before")))
    return clause


def lasting(term: str, found: amounts.Amount, s: Setting) -> Box:
    """That something goes on for so long."""
    arguments = (term,) if s.world == ACTUAL else (term, s.world)
    return amounts.limits([(1, Measure(f"{DURATION}{found.dimension}", arguments))], found, s)


def extent(clause: Phrase, adjunct: Phrase, event: str, s: Setting) -> Box | None:
    """Who swam for an hour swam at least so long; who wrote it in an hour took no longer."""
    target = adjunct.child(Role.OBJ)
    found = amounts.amount(target, s) if target and len(content(adjunct)) == 1 else None
    if (
        found is None
        or found.rest
        or found.dimension not in words("duration")
        or clause.category is not Category.S
    ):
        return None
    verb = s.text.grammar.verb(clause.lemma)
    if adjunct.lemma == "for" and events.is_durative(clause, s):
        loosened = (Bound(">=", found.bounds[0].value),) if found.bare else found.bounds
        return lasting(event, found._replace(bounds=loosened), s._replace(world=ACTUAL))
    if (
        adjunct.lemma == "in"
        and s.tense == "past"
        and verb
        and verb.aspect == "accomplishment"
        and not events.is_durative(clause, s)
    ):
        found = (
            found._replace(bounds=(Bound("<=", found.bounds[0].value),)) if found.bare else found
        )
        return conjoin(
            lasting(event, found, s._replace(world=ACTUAL)),
            holding(Atom("complete", "mark", (event,))),
        )
    return None


def ties(length: Measure) -> Box:
    """How a duration bears on a start and an end. A month has 28 to 31 days."""
    span: Terms = [(1, end(length.arguments[0])), (-1, begin(length.arguments[0]))]
    if length.name == f"{DURATION}time":
        return holding(compare([*span, (Fraction(-1, _SECONDS), length)], "="))
    if length.name == f"{DURATION}months":
        return holding(
            compare([*span, (-28 * _DAY, length)], ">="),
            compare([*span, (-31 * _DAY, length)], "<="),
        )
    return TRUE


def calendar_statement(clause: Phrase, s: Setting) -> Box | None:
    """ "It is now 1996", "Today is 3 June 2023"."""
    predicate = clause.child(Role.PRED) if clause.lemma == "be" else None
    span = _span(date_of(predicate)) if predicate else None
    if span is None or span.origin or s.tense != "present":
        return None
    if all(c.lemma in ("it", "today", "now") for c in content(clause.without(predicate))):
        return holding(span.holds(NOW, ">=", True), span.holds(NOW, "<", False))
    return None


def moment_text(constraint: Compare) -> str:
    """The date or time of day that a constraint's constant stands for, if it is one."""
    names = [quantity.name for _, quantity in constraint.terms if isinstance(quantity, Measure)]
    days, minutes = divmod(abs(int(constraint.constant)), _DAY)
    clock = f"{minutes // 60:02}:{minutes % 60:02}"
    if "the day" in names:
        return clock
    if not days or not (names in (["start"], ["end"], ["now"]) or "the year" in names):
        return ""
    day = datetime.date.fromordinal(days)
    text = f"{day.day} {day:%B}" if "the year" in names else day.isoformat()
    return f"{text} {clock}" if minutes else text


def _dates_in(clause: Phrase) -> int:
    found = (
        date_of(c.child(Role.OBJ) or c)
        for c in clause.children
        if c.lemma in ("in", "on", "during")
    )
    return sum(date is not None and _span(date) is not None for date in found)


def _reckoned(phrase: Phrase, s: Setting) -> Date | None:
    """The date of "yesterday" or "tomorrow", where the problem says what day it is."""
    today = s.text.survey.today
    shift = {"yesterday": -1, "today": 0, "tomorrow": 1}.get(phrase.lemma)
    if today is None or shift is None or content(phrase):
        return None
    weekday = None if today.weekday is None else (today.weekday + shift) % 7
    if not (today.month and today.day) or (
        today.year is None and (today.month, today.day) in ((2, 28), (3, 1))
    ):
        return None if weekday is None else Date(weekday=weekday)
    day = datetime.date(today.year or _LEAP_YEAR, today.month, today.day) + datetime.timedelta(
        shift
    )
    return Date(today.year and day.year, day.month, day.day, weekday)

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
    Rule,
    Terms,
    compare,
    conjoin,
    holding,
)
from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.quantities import dates
from natlog.quantities.dates import Date
from natlog.semantics import amounts, clauses, events
from natlog.semantics.opaque import keyed_by
from natlog.semantics.phrases import adding, content, signature, swap, wording
from natlog.semantics.setting import Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word
from natlog.tables import keyed

_DAY = 24 * 60
_LEAP_YEAR = 2000  # holds every day that a date without a year can name
_SECONDS = 60
NOW = Measure("now")


def begin(term: str) -> Measure:
    return Measure("start", (term,))


def end(term: str) -> Measure:
    return Measure("end", (term,))


def is_time(phrase: Phrase) -> bool:
    """A date, or a time fixed from the day of speaking: "yesterday", "last year"."""
    if Feature.DATE in phrase.features or phrase.lemma in words("deictic time"):
        return True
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


def _date(phrase: Phrase) -> Date | None:
    plain = Feature.DATE in phrase.features and not any(
        c.role is not Role.DET for c in content(phrase)
    )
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
    date = _date(phrase)
    span = _span(date)
    named = holding(Atom(f"{relation} {signature(phrase)}", "time", (term,)))
    if date is None:
        return conjoin(named, _parts_of(phrase, relation, term, s))
    if relation == "in":
        fields = [
            f"{field} {value}" for field, value in date._asdict().items() if value is not None
        ]
        marks = holding(*(Atom(field, "time", (term,)) for field in fields))
        if span is None:
            return marks
        if date.year is None and not s.informs and date.minute is None:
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


def ordered(clause: Phrase, event: str, preposition: str, other: Phrase, s: Setting) -> Box | None:
    """ "Before Bo left": the clause names a time, which is that of any such event."""
    row = keyed("time_prepositions").get(preposition)
    if (
        row is None
        or row["relation"] not in ("before", "after")
        or other.category is not Category.S
    ):
        return None
    if other.child(Role.NEG) or events.is_durative(clause, s) and events.is_durative(other, s):
        return None
    plain = other._replace(features=other.features - {Feature.PERFECT})
    key, terms = keyed_by(plain, s)
    moment = Measure(f"when {key}", terms)
    occasion = s.text.fresh(other.lemma)
    with s.text.scope():
        such = clauses.read_clause(other, s.outside().under(-1)._replace(event=occasion))
    once = holding(
        Rule(
            conjoin(Box((occasion,), ()), such),
            holding(compare([(1, begin(occasion)), (-1, moment)], "=")),
        )
    )
    if (
        s.text.is_ground(once)
        and s.world == ACTUAL
        and s.tense == "past"
        and occasion in _events(such)
    ):
        s.text.presuppose(once, f"“{wording(other)}” describes one occasion")
    return holding(
        compare([(1, begin(event)), (-1, moment)], "<" if row["relation"] == "before" else ">")
    )


def _events(box: Box) -> list[str]:
    return [c.arguments[0] for c in box.conditions if isinstance(c, Atom) and c.sort == "v"]


def lasting(term: str, found: amounts.Amount, s: Setting) -> Box:
    """That something goes on for so long."""
    length = amounts.size(f"duration in {found.dimension}", term, s, s.tense)
    box = amounts.limits([(1, length)], found, s)
    if s.world != ACTUAL or not s.text.is_ground(box):
        return box
    extent: Terms = [(1, end(term)), (-1, begin(term))]
    if found.dimension == "time":
        ties = [compare([*extent, (Fraction(-1, _SECONDS), length)], "=")]
    elif found.dimension == "months":
        ties = [
            compare([*extent, (-28 * _DAY, length)], ">="),
            compare([*extent, (-31 * _DAY, length)], "<="),
        ]
    else:
        return box
    s.text.presuppose(holding(*ties), "a duration is the time from start to end")
    return box


def phase(clause: Phrase, event: str, s: Setting) -> Box:
    """When the siege begins or ends is when it starts or stops."""
    subject = clause.child(Role.SUBJ)
    if subject is None or clause.child(Role.OBJ) or clause.child(Role.COMP) or not s.informs:
        return TRUE
    edge = (
        begin if clause.lemma in words("begin") else end if clause.lemma in words("end") else None
    )
    if (
        edge is None
        or s.world != ACTUAL
        or not any(is_time(c.child(Role.OBJ) or c) for c in content(clause))
    ):
        return TRUE
    return holding(compare([(1, edge(subject.lemma)), (-1, begin(event))], "="))


def calendar_statement(clause: Phrase, s: Setting) -> Box | None:
    """ "It is now 1996", "Today is 3 June 2023"."""
    predicate, subject = clause.child(Role.PRED), clause.child(Role.SUBJ)
    span = _span(_date(predicate)) if predicate else None
    if span is None or span.origin or s.tense != "present":
        return None
    if subject is None or subject.lemma.strip("'0123456789") in ("it", "today"):
        return holding(span.holds(NOW, ">=", True), span.holds(NOW, "<", False))
    return None


def moment_text(constraint: Compare) -> str:
    """The date or time of day that a constraint's constant stands for, if it is one."""
    names = [quantity.name for _, quantity in constraint.terms if isinstance(quantity, Measure)]
    days, minutes = divmod(int(abs(constraint.constant)), _DAY)
    clock = f"{minutes // 60:02}:{minutes % 60:02}"
    if "the day" in names:
        return clock
    if not days or not (names in (["start"], ["end"], ["now"]) or "the year" in names):
        return ""
    day = datetime.date.fromordinal(days)
    text = f"{day.day} {day:%B}" if "the year" in names else day.isoformat()
    return f"{text} {clock}" if minutes else text


def every_period(clause: Phrase, adjunct: Phrase, s: Setting) -> Box | None:
    """What happened every month of a year happened in any month of it that the problem names."""
    if not s.informs or quantifier(adjunct).force is not Force.EVERY or len(content(adjunct)) > 1:
        return None
    frame = next(
        (
            c
            for c in clause.children
            if c.role is Role.MOD and c is not adjunct and is_time(c.child(Role.OBJ) or c)
        ),
        None,
    )
    if frame is None or s.marks or clause.category is not Category.S:
        return None
    whole = frame.child(Role.OBJ) or frame
    instances = [
        clauses.scope(
            adding(
                clause.without(adjunct, frame),
                right=[
                    Phrase(
                        Category.PP,
                        Role.MOD,
                        Word("", "in", "IN"),
                        (),
                        (part._replace(role=Role.OBJ),),
                    )
                ],
            ),
            s,
        )
        for part in s.text.survey.dates
        if _is_period_of(part, adjunct.lemma, whole)
    ]
    return (
        conjoin(clauses.scope(clause, s._replace(marks=("often",))), *instances)
        if instances
        else None
    )


def _is_period_of(part: Phrase, period: str, whole: Phrase) -> bool:
    date, outer = dates.read(part.head.text), _date(whole)
    if date is None or period != ("day" if date.day else "month" if date.month else "year"):
        return False
    if outer is not None:
        return date != outer and all(o is None or o == d for o, d in zip(outer, date, strict=True))
    within = [child.child(Role.OBJ) or child for child in content(part)]
    return [signature(phrase) for phrase in within] == [signature(whole)]


def _dates_in(clause: Phrase) -> int:
    found = (
        _date(c.child(Role.OBJ) or c) for c in clause.children if c.lemma in ("in", "on", "during")
    )
    return sum(date is not None and _span(date) is not None for date in found)

"""Events placed by other events: before and after, first and last times, starts and ends."""

from natlog.logic.formulas import (
    ACTUAL,
    TRUE,
    Atom,
    Box,
    Compare,
    Formula,
    Measure,
    Rule,
    compare,
    conjoin,
    holding,
)
from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.quantities import dates
from natlog.semantics import amounts, clauses, events, times
from natlog.semantics.opaque import keyed_by, opaque
from natlog.semantics.phrases import adding, content, is_term, signature, swap, wording
from natlog.semantics.setting import Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word
from natlog.tables import keyed


def read(clause: Phrase, adjunct: Phrase, s: Setting) -> Box | None:
    """The clause, where this adjunct speaks of more than one occasion."""
    if adjunct.category is Category.NP:
        return _every_period(clause, adjunct, s)
    noun = adjunct.child(Role.OBJ) if adjunct.category is Category.PP else None
    if noun is None or noun.lemma not in words("occasion"):
        return None
    relative = noun.child(Role.REL)
    if relative and adjunct.lemma in ("by", "at", "on") and len(content(noun)) == 2:
        # "By the time Bo came" and "on the day Bo came" are "when Bo came", near enough.
        gaps = [c for c in relative.children if Feature.GAP in c.features and c.role is Role.MOD]
        if gaps and (adjunct.lemma, noun.lemma) != ("on", "day"):
            inner = relative.without(*gaps)._replace(role=Role.OBJ)
            when = Phrase(Category.PP, Role.MOD, Word("when", "when", "IN"), (), (inner,))
            return (
                clauses.scope(swap(clause, adjunct, when), s)
                if Feature.PERFECT in clause.features or adjunct.lemma == "at"
                else None
            )
    return _extreme(clause, adjunct, rank(adjunct), s) if rank(adjunct) and s.informs else None


def rank(adjunct: Phrase) -> str:
    """The "first" of "for the first time", or the "last"."""
    noun = adjunct.child(Role.OBJ) if adjunct.lemma == "for" else None
    said = [child.lemma for child in content(noun)] if noun and noun.lemma == "time" else []
    return said[1] if said in (["the", "first"], ["the", "last"]) else ""


def _extreme(clause: Phrase, adjunct: Phrase, which: str, s: Setting) -> Box | None:
    """No such event comes before the first time, or after the last."""
    if s.event or clause.category is not Category.S or clause.child(Role.NEG) or s.marks:
        return None
    event, other = s.text.fresh(clause.lemma), s.text.fresh(clause.lemma)
    rest = clause.without(adjunct)
    untimed = rest.without(*(c for c in content(rest) if times.is_time(c.child(Role.OBJ) or c)))
    with s.text.scope():
        such = clauses.scope(untimed, s.under(-1)._replace(event=other))
    edge, sign = (times.begin, ">=") if which == "first" else (times.end, "<=")
    limit = holding(compare([(1, edge(other)), (-1, edge(event))], sign))
    # The occasion lies within its date, however long such things may last.
    instant = holding(compare([(1, times.end(event)), (-1, times.begin(event))], "="))
    this = clauses.scope(rest, s._replace(event=event))
    named = opaque(adjunct, s, event)
    return conjoin(
        Box((event,), ()),
        this,
        instant,
        named,
        holding(Rule(conjoin(Box((other,), ()), such), limit)),
    )


def stage(clause: Phrase, word: str, s: Setting) -> Box | None:
    """ "Was over by May" and "was still going on in May" place a date against an event's end."""
    if word not in words("over") and word not in words("under way"):
        return None
    subject = clause.child(Role.SUBJ)
    adjuncts = [c for c in content(clause.without(subject)) if c.lemma != "still"]
    date = adjuncts[0].child(Role.OBJ) if len(adjuncts) == 1 else None
    if (
        subject is None
        or date is None
        or not times.date_of(date)
        or s.world != ACTUAL
        or not s.text.survey.reckons
    ):
        return None
    if adjuncts[0].lemma not in ("in", "on", "at", "by"):
        return None
    if word in words("under way"):
        return times.located(subject.lemma, "in", date, s, True)
    box = times.located(subject.lemma, "by", date, s, False) or TRUE
    return holding(*(_at_edge(c, subject.lemma, times.end(subject.lemma)) for c in box.conditions))


def _at_edge(condition: Formula, term: str, edge: Measure) -> Formula:
    """A condition on a whole event, said of its start or its end instead."""
    if isinstance(condition, Compare):
        moments = times.begin(term), times.end(term)
        return condition._replace(
            terms=tuple((k, edge if q in moments else q) for k, q in condition.terms)
        )
    assert isinstance(condition, Atom)
    return condition._replace(predicate=f"{edge.name} {condition.predicate}")


def phase(clause: Phrase, s: Setting) -> Box | None:
    """ "The siege began in May" dates the start of the siege itself."""
    if box := stage(clause, clause.lemma, s):
        return box
    edge = (
        times.begin
        if clause.lemma in words("begin")
        else times.end
        if clause.lemma in words("end")
        else None
    )
    subject = clause.child(Role.SUBJ)
    if edge is None or subject is None or not is_term(subject) or s.world != ACTUAL or s.event:
        return None
    lexicon, noun = s.text.lexicon, s.text.nouns.get(subject.lemma, "")
    if not noun or lexicon.is_a(noun, "person") or lexicon.is_a(noun, "organization"):
        return None
    adjuncts = content(clause.without(subject))
    dated = [
        c for c in adjuncts if c.category is Category.PP and times.date_of(c.child(Role.OBJ) or c)
    ]
    habit = s.tense == "present" and len(dated) > 1  # "starts at 9 on Mondays"
    if not dated or habit or (len(dated) < len(adjuncts) and not s.informs):
        return None
    boxes = [
        times.located(subject.lemma, c.lemma, c.child(Role.OBJ) or c, s, False) or TRUE
        for c in dated
    ]
    moment = edge(subject.lemma)
    return holding(*(_at_edge(c, subject.lemma, moment) for c in conjoin(*boxes).conditions))


def ordered(clause: Phrase, event: str, preposition: str, other: Phrase, s: Setting) -> Box | None:
    """ "Before Bo left": the clause names a time, which is that of any such event."""
    if preposition == "when" and {Feature.PAST, Feature.PERFECT} <= clause.features:
        preposition = "before"  # when Ana came, Bo had left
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
            holding(compare([(1, times.begin(occasion)), (-1, moment)], "=")),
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
        compare(
            [(1, times.begin(event)), (-1, moment)], "<" if row["relation"] == "before" else ">"
        )
    )


def _events(box: Box) -> list[str]:
    return [c.arguments[0] for c in box.conditions if isinstance(c, Atom) and c.sort == "v"]


def _every_period(clause: Phrase, adjunct: Phrase, s: Setting) -> Box | None:
    """What happened every month of a year happened in any month of it that the problem names."""
    if not s.informs or quantifier(adjunct).force is not Force.EVERY or len(content(adjunct)) > 1:
        return None
    frame = next(
        (
            c
            for c in clause.children
            if c.role is Role.MOD and c is not adjunct and times.is_time(c.child(Role.OBJ) or c)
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
    date, outer = dates.read(part.head.text), times.date_of(whole)
    if date is None or period != (
        "day" if date.day or date.weekday is not None else "month" if date.month else "year"
    ):
        return False
    if outer is not None:
        return date != outer and all(o is None or o == d for o, d in zip(outer, date, strict=True))
    within = [child.child(Role.OBJ) or child for child in content(part)]
    return [signature(phrase) for phrase in within] == [signature(whole)]


def time_taken(clause: Phrase, s: Setting) -> Phrase | None:
    """ "Spent an hour reading" is "was reading for an hour"; "took an hour to read it",
    "read it in an hour".
    """
    if (
        clause.lemma not in ("spend", "take")
        or s.tense != "past"
        or Feature.PASSIVE in clause.features
    ):
        return None
    lengths = [c for c in clause.right if amounts.is_duration(c._replace(right=()))]
    deeds = [c for host in (clause, *lengths) for c in host.right if c.category is Category.S]
    if len(lengths) != 1 or len(deeds) != 1:
        return None
    (length,), (deed,) = lengths, deeds
    if (Feature.GERUND if clause.lemma == "spend" else Feature.INFINITIVE) not in deed.features:
        return None
    rest = clause.without(length, deed)
    subject = deed.child(Role.SUBJ) if deed.role is not Role.REL else None
    subject = subject or rest.child(Role.IOBJ) or rest.child(Role.OBJ) or rest.child(Role.SUBJ)
    others = [c for c in content(rest) if c is not subject and c.lemma != "it"]
    if subject is None or subject.lemma == "it" or any(c.role is not Role.MOD for c in others):
        return None
    if clause.lemma == "take" and not deed.child(Role.OBJ):
        return None  # "the soup took an hour to cook"
    count = length.child(Role.DET)
    if clause.lemma == "take" and count and not count.children:
        exactly = Phrase(Category.ADVP, Role.DEG, Word("", "exactly", "RB"))
        length = swap(length, count, adding(count, [exactly]))
    preposition = Word("", "for" if clause.lemma == "spend" else "in", "IN")
    adjunct = Phrase(
        Category.PP, Role.MOD, preposition, (), (length.without(deed)._replace(role=Role.OBJ),)
    )
    features = {Feature.PAST, Feature.PROGRESSIVE} if clause.lemma == "spend" else {Feature.PAST}
    plain = deed.without(*deed.every(Role.SUBJ))._replace(
        role=clause.role, features=frozenset(features)
    )
    return adding(plain, [subject._replace(role=Role.SUBJ)], [adjunct, *others])

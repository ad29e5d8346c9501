"""Adverbs that are operators: never, always, allegedly, almost, no longer, twice."""

from natlog.logic.formulas import TRUE, Atom, Box, Count, Rule, conjoin, holding
from natlog.logic.relations import Polarity
from natlog.monotonicity.quantifiers import Bound, Force, determiner_meaning, quantifier
from natlog.semantics import amounts, clauses, quantifying
from natlog.semantics.opaque import content_of, keyed_by, opaque
from natlog.semantics.phrases import ARGUMENTS, content, denied, is_clause, is_term, swap
from natlog.semantics.setting import Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

# Each frequency entails those after it.
FREQUENCIES = ("always", "usually", "often")


def kind_of(adverb: Phrase, s: Setting) -> str:
    entry = s.text.grammar.modifier(adverb.lemma, "r")
    return entry.kind if entry else ""


def read(clause: Phrase, adverb: Phrase, s: Setting) -> Box | None:
    """The clause under an adverb. None if the adverb only modifies the event."""
    if box := repetitions(clause, adverb, s):
        return box
    kind, rest = kind_of(adverb, s), clause.without(adverb)
    if content(adverb) and kind not in ("", "collective", "intensifier"):
        return hedged(clause, adverb, s, Polarity.NON)
    than = adverb.child(Role.THAN)
    if than and adverb.lemma in words("proviso") and is_clause(than.child(Role.OBJ) or than):
        return hedged(clause, adverb, s, Polarity.NON)
    if adverb.lemma in words("negative adverb"):
        return clauses.negation(rest, s)
    if adverb.lemma in words("ranking adverb") and kind != "modal":
        return conjoin(clauses.scope(rest, s) if s.polarity > 0 else TRUE, opaque(clause, s))
    if kind == "redundant" or adverb.lemma == "too":
        return clauses.scope(rest, s)
    if kind == "never":
        # "Will never go again" rules out going at any later time.
        again = [
            c for c in rest.every(Role.MOD) if kind_of(c, s) == "again" and s.tense == "future"
        ]
        presuppose_repetition(rest, s._replace(general=""))
        return clauses.negation(
            rest.without(*again), s._replace(general="" if s.modal else "general")
        )
    if kind == "no-longer":
        formerly = clauses.scope(rest, s._replace(tense="past")) if s.informs else TRUE
        return conjoin(clauses.negation(rest, s), formerly if s.tense == "present" else TRUE)
    if kind == "modal":
        return hedged(clause, adverb, s)
    if kind == "privative":
        return conjoin(hedged(clause, adverb, s, Polarity.NON), clauses.negation(rest, s))
    if kind == "barely":
        return hedged(clause, adverb, s, Polarity.DOWN)
    if kind == "downtoner":
        return hedged(clause, adverb, s, Polarity.NON)
    if kind == "rarely":
        often = adverb._replace(head=Word("", "often", "RB"))
        return denied(s, lambda inner: clauses.scope(swap(clause, adverb, often), inner))
    if kind in (*FREQUENCIES, "sometimes"):
        return _frequency(clause, adverb, kind, s)
    if kind == "again" and s.asserted and s.tense != "past":
        presuppose_repetition(clause, s)
    if _precedes_an_operator(clause, adverb, s):
        # "Deliberately did not come" says more than "did not come".
        return conjoin(clauses.scope(rest, s), opaque(clause, s))
    return None


def _precedes_an_operator(clause: Phrase, adverb: Phrase, s: Setting) -> bool:
    position = next((i for i, child in enumerate(clause.left) if child is adverb), None)
    if position is None or adverb.lemma in words("time adverb"):
        return False
    return any(
        child.role in (Role.NEG, Role.MODAL) or kind_of(child, s) == "never"
        for child in clause.left[position + 1 :]
    )


def hedged(clause: Phrase, adjunct: Phrase, s: Setting, monotone: Polarity = Polarity.UP) -> Box:
    """The clause as the content of "allegedly" or "according to Bo", and so not asserted."""
    key, terms = keyed_by(adjunct, s)
    hedge = s.text.fresh("hedge")
    rest = clause.without(adjunct)
    inner = content_of(hedge, monotone, s, lambda world: clauses.scope(rest, world))
    return conjoin(Box((hedge,), (s.atom(key, "opaque", hedge, *terms, tense=""),)), inner)


def _frequency(clause: Phrase, adverb: Phrase, kind: str, s: Setting) -> Box | None:
    rest = clause.without(adverb)
    quantified = any(
        c.role in ARGUMENTS
        and not is_term(c)
        and quantifier(c).force not in (Force.SOME, Force.DEFINITE, Force.ANY)
        for c in clause.children
    )
    if quantified or _precedes_an_operator(clause, adverb, s) or clause.category is Category.COORD:
        return hedged(clause, adverb, s)
    if kind == "sometimes":
        return clauses.scope(rest, s)
    last = next((c for c in reversed(content(rest)) if c.role is Role.MOD), None)
    if kind != "always" or last is None or not s.informs or s.marks:
        return clauses.scope(rest, s._replace(marks=FREQUENCIES[FREQUENCIES.index(kind) :]))
    # "Always delivers late": every delivery is late.
    box = clauses.scope(rest, s._replace(marks=FREQUENCIES))
    if last.category is Category.ADVP and not content(last) and not kind_of(last, s):
        event = s.text.fresh("event")
        with s.text.scope():
            each = clauses.scope(
                rest.without(last), s.under(-1)._replace(general="general", event=event)
            )
        manner = holding(Atom(last.lemma, "r", (event,)))
        return conjoin(box, holding(Rule(conjoin(Box((event,), ()), each), manner)))
    return box


def repetitions(clause: Phrase, adjunct: Phrase, s: Setting) -> Box | None:
    """ "Twice" and "at least three times" count events."""
    bounds = _occasions(adjunct)
    rest = clause.without(adjunct)
    if bounds is None or clause.category is not Category.S or rest.child(Role.PRED):
        return None
    if rest.child(Role.NEG) or rest.child(Role.COMP) or s.event:
        raise quantifying.Unquantifiable
    event = s.text.fresh(clause.lemma)
    with s.text.scope():
        polarity = {">": 1, "<": -1}.get(bounds[0].comparison[0], 0) if len(bounds) == 1 else 0
        count = Count(
            event, clauses.scope(rest, s.under(polarity)._replace(event=event, punctual=True))
        )
    box = holding(*(c for bound in bounds for c in amounts.bounded([(1, count)], bound, s)))
    return (
        conjoin(box, clauses.scope(rest, s))
        if s.informs and bounds[0].comparison in (">=", ">", "=") and bounds[0].value
        else box
    )


def _occasions(adjunct: Phrase) -> tuple[Bound, ...] | None:
    if adjunct.category is Category.NP:
        meaning = quantifier(adjunct)
        plain = len(content(adjunct)) == 1 and Feature.PARTITIVE not in adjunct.features
        return (
            meaning.bounds
            if adjunct.lemma == "time" and meaning.force is Force.COUNT and plain
            else None
        )
    than = adjunct.child(Role.THAN)
    if than and adjunct.lemma in ("more", "less") and len(content(adjunct)) == 1:
        inner = _occasions(than.child(Role.OBJ) or than)
        return (Bound(">" if adjunct.lemma == "more" else "<", inner[0].value),) if inner else None
    times = {"once": 1, "twice": 2, "thrice": 3}.get(adjunct.lemma)
    if times is None:
        return None
    numeral = Phrase(Category.QP, Role.DET, Word("", str(times), "CD"), tuple(content(adjunct)))
    meaning = quantifier(Phrase(Category.NP, Role.MOD, adjunct.head, (numeral,)))
    return meaning.bounds or None


def means_formerly(clause: Phrase, once: Phrase, s: Setting) -> bool:
    """ "Once lived there" and "was once a vet", as against "went there once"."""
    early = clause.lemma == "be" or any(child is once for child in clause.left)
    return early and s.tense == "past" and not content(once)


def presuppose_repetition(clause: Phrase, s: Setting) -> None:
    """Who wins again, or does not, has won before."""
    again = next((c for c in clause.every(Role.MOD) if kind_of(c, s) == "again"), None)
    if (
        again is None
        or s.text.hypothesis
        or not s.projects(clause)
        or clause.category is not Category.S
    ):
        return
    core = clause.without(
        *(c for c in content(clause) if c.role not in (*ARGUMENTS, Role.PRED, Role.COMP))
    )
    if all(
        is_term(c) or quantifier(c).force is Force.DEFINITE
        for c in content(core)
        if c.role in ARGUMENTS
    ):
        box = clauses.scope(
            core._replace(features=core.features - {Feature.PROGRESSIVE}),
            s.outside()._replace(tense="past"),
        )
        if s.text.is_ground(box):
            s.text.projected.append(box)


def trailing(clause: Phrase, adjunct: Phrase, s: Setting) -> Box | None:
    if adjunct.category is Category.PP:
        entry = s.text.grammar.adjunct(adjunct, clause)
        reports = (
            entry and not entry.main and entry.kind != "exception" and not amounts.is_rate(adjunct)
        )
        return hedged(clause, adjunct, s) if reports else None
    kind = kind_of(adjunct, s) if adjunct.category is Category.ADVP else ""
    if kind == "modal" or kind in ("sometimes", "usually") and _has_operator(clause):
        return hedged(clause, adjunct, s)
    return None


def _has_operator(clause: Phrase) -> bool:
    parts = (
        part
        for child in clause.children
        for part in (child, *child.children, *(g for c in child.children for g in c.children))
    )
    return any(
        part.role is Role.NEG
        or part.role is Role.DET
        and determiner_meaning(part).force is Force.NO
        for part in parts
    )

"""Predicates that take a clause: implicatives, factives, attitudes, modals and aspectuals."""

from natlog.grammar import Embedding, Predicate
from natlog.logic.formulas import TRUE, Atom, Box, conjoin, holding, negate
from natlog.logic.relations import Polarity
from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.semantics import adverbs, clauses, events, modality, predication, quantifying
from natlog.semantics.opaque import content_of, opaque
from natlog.semantics.phrases import (
    ARGUMENTS,
    adding,
    content,
    denied,
    first_conjunct,
    is_clause,
    is_finite,
    is_term,
    surface_subject,
    swap,
    with_subject,
)
from natlog.semantics.setting import Setting
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

_ANYONE = Phrase(
    Category.NP, Role.SUBJ, Word("", "you", "PRP"), features=frozenset({Feature.PRONOUN})
)


def _embedding(clause: Phrase, s: Setting) -> Embedding | None:
    """The clause's listed predicate, or an attitude of unknown logic for any other complement."""
    if clause.category is not Category.S:
        return None
    if found := s.text.grammar.embedding(clause):
        return found
    for child in clause.children:
        if child.role is Role.COMP and not predication.is_copular(clause):
            controller = clause.child(Role.OBJ) or surface_subject(clause)
            return Embedding(Predicate(clause.lemma, "that"), child, controller, clause, ())
    return None


def _holders(clause: Phrase, found: Embedding) -> list[Phrase]:
    """The clause's children that are the predicate's wording or hold its complement."""
    holders = [
        c
        for c in clause.children
        if found.complement is c or any(found.complement is g for g in c.children)
    ]
    return [*found.parts, *holders]


def reserved(clause: Phrase, s: Setting) -> list[Phrase]:
    found = _embedding(clause, s)
    return _holders(clause, found) if found else []


def _complement(clause: Phrase, found: Embedding) -> Phrase:
    controller = found.controller
    if (
        controller is None
        and found.predicate.control == "subject"
        and "that" not in found.predicate.frame
    ):
        controller = surface_subject(clause) if Feature.PASSIVE not in clause.features else None
    passive = Feature.PASSIVE in first_conjunct(found.complement).features and not is_finite(
        found.complement
    )
    if controller is None and passive and found.predicate.control != "none":
        # The complement's own subject is its agent: "had the roof repaired by Bo".
        target = clause.child(Role.OBJ) if found.predicate.frame.startswith("obj-") else None
        controller = target or surface_subject(clause)
    if controller is None or not is_clause(found.complement):
        return found.complement
    return with_subject(found.complement, controller)


def _tensed(complement: Phrase, s: Setting) -> Setting:
    """A non-finite complement takes its time from the predicate."""
    finite = is_finite(complement)
    return s._replace(modal=not finite, event="", marks=(), general="" if finite else s.general)


def read(clause: Phrase, s: Setting) -> Box | None:
    found = _embedding(clause, s)
    if found is None:
        return None
    entry, complement = found.predicate, _complement(clause, found)
    frame = clause.without(*_holders(clause, found))
    if not is_clause(complement):
        return _attitude(frame, entry, complement, s)
    inner = _tensed(complement, s)
    # Adjuncts of "managed to" or "has to" belong to the complement's event.
    adjuncts = [child for child in content(frame) if child.role not in ARGUMENTS]
    others = [
        c
        for c in content(frame)
        if c.role in ARGUMENTS and c is not surface_subject(frame) and c is not found.controller
    ]
    if s.informs and entry.transparent and entry.positive == "-":
        # "Failed to pass, falling three votes short": the participle is not denied with it.
        adjuncts = [
            c for c in adjuncts if not (c.category is Category.S and Feature.GERUND in c.features)
        ]
    lowered = adding(complement, right=adjuncts)
    inner = (
        inner._replace(event=s.event, marks=s.marks) if entry.transparent or entry.modal else inner
    )
    if (
        entry.modal == "deontic"
        and surface_subject(lowered) is None
        and lowered.category is Category.S
    ):
        lowered = with_subject(lowered, _ANYONE)  # "it is necessary to book" is "you must book"
    if entry.modal:
        authority = surface_subject(frame) is not found.controller and found.controller is not None
        if entry.modal != "future" and Feature.PERFECT in clause.features:
            inner = inner._replace(tense="present")
        box = modality.modal_box(
            entry.modal,
            entry.force,
            inner,
            lambda w: clauses.read_clause(lowered, w._replace(modal=inner.modal)),
        )
        if authority or others:
            return conjoin(box, _attitude(frame, entry, complement, s))
        return box
    if entry.transparent:
        if entry.positive == "+":
            return clauses.read_clause(lowered, inner)
        return denied(inner, lambda under: clauses.read_clause(lowered, under))
    if entry.aspect == "finish" and s.tense != "present" and not events.is_atelic(complement, s):
        return clauses.read_clause(lowered, inner)
    if entry.aspect == "used":
        return clauses.read_clause(lowered, inner._replace(tense="past"))
    return conjoin(
        _attitude(frame, entry, complement, s), _implied(clause, entry, complement, lowered, s)
    )


def _attitude(frame: Phrase, entry: Predicate, complement: Phrase, s: Setting) -> Box:
    """The event of saying, wanting or seeing, with its content."""
    event = s.event or s.text.fresh(entry.lemma)
    if entry.frame in ("obj-that", "obj-whether") and (hearer := frame.child(Role.OBJ)):
        frame = swap(frame, hearer, hearer._replace(role=Role.IOBJ))
    box = events.read(frame, s, entry.lemma, event)
    inner = _tensed(complement, s)._replace(part_of="")
    if not is_clause(complement):

        def sought(world: Setting) -> Box:
            return quantifying.quantify(
                complement, world, lambda t, w: holding(Atom("object", "content", (w.world, t)))
            )

        return conjoin(box, content_of(event, entry.monotone, inner, sought, entry.frame))
    if Feature.QUESTION in first_conjunct(complement).features:
        both = complement.lemma == "and" and len(content(complement)) == len(
            complement.every(Role.CONJ)
        )
        questions = (
            complement.every(Role.CONJ)
            if both and complement.category is Category.COORD
            else [complement]
        )
        return conjoin(box, *(opaque(question, s, event) for question in questions))
    if (
        entry.frame.endswith(("bare", "obj-ing"))
        and entry.positive == "+"
        and entry.monotone is Polarity.UP
    ):
        # What is seen is an event, under any description of it.
        return conjoin(
            box, clauses.read_clause(_as_seen(entry, complement), inner._replace(part_of=event))
        )
    if inner.modal and entry.positive == "o":
        inner = inner._replace(tense="present")
    name = entry.frame.removeprefix("obj-")
    said = content_of(
        event, entry.monotone, inner, lambda w: clauses.read_clause(complement, w), name
    )
    return conjoin(box, said)


def _as_seen(entry: Predicate, complement: Phrase) -> Phrase:
    """Who was seen crossing the street was crossing it, and may not have crossed."""
    if entry.frame != "obj-ing":
        return complement
    return complement._replace(features=complement.features | {Feature.PROGRESSIVE})


def _implied(
    clause: Phrase, entry: Predicate, complement: Phrase, lowered: Phrase, s: Setting
) -> Box:
    """What the predicate's signature and aspect say of the complement in this world."""
    inner = _tensed(complement, s)._replace(part_of="")
    if Feature.QUESTION in first_conjunct(complement).features:
        return TRUE
    truth = entry.positive
    if any(adverbs.kind_of(child, s) == "mistaken" for child in clause.every(Role.MOD)):
        truth = "-" if entry.monotone is Polarity.UP and truth == "o" else "o"
    if entry.factive and "ing" in entry.frame and s.tense == "future":
        return TRUE  # what she will regret doing may be done or still to do
    if entry.factive and s.projects(complement):
        if inner.modal and "ing" in entry.frame:
            inner = inner._replace(tense="past")
        start = len(s.text.referents)
        fact = clauses.read_clause(
            complement, s.outside()._replace(modal=inner.modal, tense=inner.tense)
        )
        if s.text.is_ground(fact):
            s.text.projected.append(fact)
            return TRUE
        del s.text.referents[start:]
    if entry.aspect:
        return _aspect(clause, entry.aspect, complement, lowered, inner)
    if not s.informs:
        return TRUE
    if Feature.PROGRESSIVE in clause.features and not entry.factive and "bare" not in entry.frame:
        return TRUE  # who was persuading Bo to go may have failed
    if truth == "+":
        return clauses.read_clause(_as_seen(entry, complement), inner)
    if truth == "-":
        whole = lowered if inner.modal else complement
        return denied(inner, lambda under: clauses.read_clause(whole, under))
    return TRUE


def _aspect(clause: Phrase, aspect: str, complement: Phrase, lowered: Phrase, s: Setting) -> Box:
    text = s.text
    if text.hypothesis or not s.projects(complement) or complement.category is not Category.S:
        return TRUE
    ongoing = complement._replace(features=complement.features | {Feature.PROGRESSIVE})
    if aspect in ("stop", "continue"):
        verb = text.grammar.verb(complement.lemma)
        habit = complement if verb and verb.aspect in ("activity", "state") else ongoing
        earlier = clauses.read_clause(habit, s.outside()._replace(tense="past", modal=True))
        if text.is_ground(earlier):
            text.projected.append(earlier)
    if not s.informs:
        return TRUE
    over = Feature.PERFECT in clause.features and Feature.PRESENT in clause.features
    if aspect == "stop":
        now = s._replace(tense="present")
        return denied(now, lambda under: clauses.read_clause(complement, under)) if over else TRUE
    if aspect == "finish":
        return clauses.read_clause(complement, s)
    begun = lowered._replace(features=ongoing.features)
    return clauses.read_clause(begun, s)


def implied_by_negation(clause: Phrase, s: Setting) -> Box:
    """ "Did not bother to call" says that there was no call; "does not think" suggests
    "thinks not".
    """
    found = s.text.grammar.embedding(clause) if s.informs else None
    if found is None or not is_clause(found.complement):
        return TRUE
    entry = found.predicate
    unread = any(
        c.role in ARGUMENTS and not is_term(c) and quantifier(c).force is not Force.DEFINITE
        for c in clause.children
        if not any(c is p for p in _holders(clause, found))
    )
    if entry.transparent or entry.factive or entry.negative == "o" or unread:
        return TRUE
    if any(child.role is Role.MODAL for child in clause.children):
        return TRUE
    complement = _complement(clause, found)
    adjuncts = [
        c for c in content(clause.without(*_holders(clause, found))) if c.role not in ARGUMENTS
    ]
    inner = _tensed(complement, s)
    if entry.negative == "+":
        return TRUE if adjuncts else clauses.read_clause(complement, inner)
    if adjuncts and not inner.modal:
        return TRUE
    whole = adding(complement, right=adjuncts)
    with s.text.scope():
        return negate(clauses.read_clause(whole, inner.under(-1)))

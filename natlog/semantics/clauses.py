"""The scope of a clause's operators: surface order, unless the construction says otherwise.

Each noun phrase, once read, is replaced in the tree by a placeholder for its term.
"""

from natlog.logic.formulas import ACTUAL, TRUE, Box, conjoin
from natlog.monotonicity.quantifiers import Force, Quantifier, quantifier
from natlog.semantics import (
    adverbs,
    amounts,
    asides,
    complements,
    connectives,
    degrees,
    events,
    modality,
    nominalisations,
    occasions,
    plurals,
    predication,
    quantifying,
    regulations,
    times,
)
from natlog.semantics.phrases import (
    ARGUMENTS,
    adding,
    content,
    coordinate,
    denied,
    first_conjunct,
    is_clause,
    is_term,
    placeholder,
    surface_subject,
    swap,
    with_subject,
    wording,
)
from natlog.semantics.setting import WISHED, Body, Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

_CONCRETE = ("substance", "food", "artifact", "person", "animal", "plant", "group")
_UNREADABLE = frozenset(
    {Feature.DOUBTFUL, Feature.ELIDED, Feature.QUESTION, Feature.IMPERATIVE, Feature.FRAGMENT}
)


def read_clause(clause: Phrase, s: Setting) -> Box:
    s = _timed(clause, s)
    if (
        clause.features & _UNREADABLE
        or not is_clause(clause)
        or any(child.role is Role.DEP for child in clause.children)
        or clause.lemma == "nor"
        and any(Feature.DOUBTFUL in c.features for c in clause.children)
    ):
        return asides.unread(clause, s)
    clause = occasions.time_taken(clause, s) or clause
    referents = list(s.text.referents)
    try:
        box = connectives.read(clause, s) or regulations.read(clause, s) or _widest(clause, s)
        return conjoin(box, _persisting(clause, s))
    except quantifying.Unquantifiable:
        s.text.referents[:] = referents
        return asides.unread(clause, s)


def _widest(clause: Phrase, s: Setting) -> Box:
    """A hedge or frequency at the end covers the whole clause: "nobody came, allegedly"."""
    for child in clause.right:
        if child.role is Role.MOD and (box := adverbs.trailing(clause, child, s)):
            return box
    return scope(clause, s)


def _persisting(clause: Phrase, s: Setting) -> Box:
    """What has been so since May, or for years, is so now."""
    if not (s.informs and {Feature.PRESENT, Feature.PERFECT} <= clause.features):
        return TRUE
    spans = [
        c
        for c in clause.every(Role.MOD)
        if c.lemma == "since" or c.lemma == "for" and amounts.is_duration(c.child(Role.OBJ) or c)
    ]
    stative = (
        events.is_durative(clause, s)
        or Feature.PASSIVE in clause.features
        and clause.lemma in words("resulting state")
    )
    if (
        not spans
        or not stative
        or any(c.role in (Role.NEG, Role.MODAL) or c.lemma == "never" for c in clause.children)
    ):
        return TRUE
    if any(quantifier(c).force is not Force.DEFINITE for c in clause.left if c.role in ARGUMENTS):
        return TRUE
    now = clause.without(*spans)._replace(features=clause.features - {Feature.PERFECT})
    return read_clause(now, s)


def _timed(clause: Phrase, s: Setting) -> Setting:
    """The setting with the clause's tense. A non-finite clause keeps that of the one above."""
    features = first_conjunct(clause).features
    modal = clause.child(Role.MODAL)
    if modal and (entry := s.text.grammar.modal(modal.lemma)) and entry.flavours[0] == "future":
        tense = "future"
    elif Feature.PAST in features or Feature.PERFECT in features:
        tense = "future" if s.modal and s.tense == "future" else "past"
    elif Feature.PRESENT in features and not s.modal:
        tense = "present"
    else:
        return s
    return s if tense == s.tense else s._replace(tense=tense)


def scope(clause: Phrase, s: Setting) -> Box:
    """Apply the widest operator that is left, or read the predicate if there is none."""
    reserved = complements.reserved(clause, s)
    for child in clause.children:
        role = child.role
        if role in (Role.MARK, Role.PUNCT, Role.AUX, Role.CONJ) or is_term(child):
            continue
        if role is Role.NEG:
            return negation(clause.without(child), s)
        if role is Role.MODAL:
            return modality.read_modal(clause, child, s)
        if role is Role.FOCUS:
            return _focus(clause, child, s)
        if any(child is part for part in reserved):
            continue
        if role in ARGUMENTS and not is_clause(child):
            return argument(clause, child, s)
        if role is Role.MOD and (box := _adjunct(clause, child, s)) is not None:
            return box
    if clause.category is Category.COORD:
        return coordinate(clause, s, lambda part, inner: _conjunct(clause, part, inner))
    return (
        complements.read(clause, s)
        or degrees.read(clause, s)
        or (
            predication.read(clause, s)
            if predication.is_copular(clause)
            else events.read(clause, s)
        )
    )


def negation(clause: Phrase, s: Setting) -> Box:
    """The clause negated. "Some" escapes the negation of its own clause."""
    for child in clause.right:
        determiner = child.child(Role.DET) if child.role in ARGUMENTS else None
        if determiner and determiner.lemma == "some" and not s.licensed:
            return quantifying.quantify(
                child,
                s,
                lambda t, inner: negation(swap(clause, child, placeholder(t, child.role)), inner),
            )
    clause = times.under_negation(clause)
    if focus := next((c for c in clause.children if Feature.CLEFT in c.features), None):
        _presuppose_cleft(clause, focus, s)
    adverbs.presuppose_repetition(clause, s)
    box = denied(s, lambda inner: scope(clause, inner))
    return conjoin(box, complements.implied_by_negation(clause, s))


def _conjunct(coordination: Phrase, conjunct: Phrase, s: Setting) -> Box:
    """One conjunct, with what it shares with the others."""
    subject = surface_subject(coordination)
    shared = [c for c in content(coordination) if c.role is not Role.CONJ and c is not subject]
    shared = [c for c in shared if c.role not in ARGUMENTS or not conjunct.child(c.role)]
    whole = adding(conjunct, right=shared)
    return read_clause(with_subject(whole, subject) if subject else whole, s)


def rest_of(clause: Phrase, phrase: Phrase) -> Body:
    """The clause as a function of the term in the place of one of its noun phrases."""

    def body(term: str, s: Setting) -> Box:
        stand_in = placeholder(term, phrase.role)
        direct = any(child is phrase for child in clause.children)
        filled = swap(clause, phrase, stand_in) if direct else clause.replacing(phrase, stand_in)
        return connectives.read(filled, s) or scope(filled, s)

    return body


def argument(clause: Phrase, phrase: Phrase, s: Setting, meaning: Quantifier | None = None) -> Box:
    if box := (
        degrees.count_comparison(clause, phrase, s)
        or modality.over_negative_subject(clause, phrase, s)
        or amounts.measured(clause, phrase, s)
        or predication.existential(clause, phrase, s)
        or plurals.read(clause, phrase, s)
    ):
        return box
    if Feature.CLEFT in phrase.features:
        _presuppose_cleft(clause, phrase, s)
    if (
        meaning is None
        and _is_bare(phrase)
        and phrase is surface_subject(clause)
        and quantifier(phrase, clause).force is Force.SOME
    ):
        negative = next(
            (c for c in clause.children if c.role is Role.NEG or c.lemma == "never"), None
        )
        if negative and not clause.child(Role.MODAL) and not s.text.same_scene:
            # A bare noun takes narrow scope (Carlson 1977): "police did not come" is "no police came".
            return scope(adding(clause.without(negative), [negative]), s)
        if Feature.PLURAL not in phrase.features and _is_abstract(phrase, s):
            meaning = Quantifier(Force.DEFINITE)
    body = rest_of(clause, phrase)
    if clause.lemma in words("aversion") and phrase.role is Role.OBJ and _is_bare(phrase):
        if quantifier(phrase).force is Force.SOME:
            return quantifying.kind(phrase, s, body)
    verb = s.text.grammar.verb(clause.lemma)
    if verb and verb.opaque and phrase.role is Role.OBJ:
        return _sought(phrase, s, body)
    return quantifying.quantify(phrase, s, body, clause, meaning)


def _sought(phrase: Phrase, s: Setting, body: Body) -> Box:
    """Who seeks a unicorn need not seek any that exists, unless a pronoun goes on to speak of it."""
    if phrase.referent or s.world != ACTUAL:
        return quantifying.quantify(phrase, s, body)
    wished = s._replace(world=WISHED)
    return quantifying.quantify(
        phrase, wished, lambda t, inner: body(t, inner._replace(world=ACTUAL))
    )


def _presuppose_cleft(clause: Phrase, focus: Phrase, s: Setting) -> None:
    """ "It was not Ana who called" takes for granted that someone did."""
    if s.text.hypothesis or not s.asserted or clause.child(Role.MODAL):
        return
    negation = next(
        (c for c in clause.left if c.role is Role.NEG and c.head.start < focus.head.start), None
    )
    noun = Word("", "person" if any(c.lemma == "who" for c in clause.children) else "thing", "NN")
    some = Phrase(Category.QP, Role.DET, Word("", "a", "DT"))
    someone = Phrase(Category.NP, focus.role, noun, (some,))
    box = scope(swap(clause, focus, someone).without(negation), s)
    if s.text.is_ground(box):
        s.text.projected.append(box)


def _is_bare(phrase: Phrase) -> bool:
    return phrase.category is Category.NP and not (phrase.child(Role.DET) or phrase.child(Role.NUM))


def _is_abstract(phrase: Phrase, s: Setting) -> bool:
    """ "Inflation" and "turnout" name one thing each, as "water" does not."""
    lexicon = s.text.lexicon
    return not any(lexicon.is_a(phrase.lemma, kind) for kind in _CONCRETE)


def _adjunct(clause: Phrase, adjunct: Phrase, s: Setting) -> Box | None:
    """The clause under an adjunct that takes scope. None for one that only modifies the event."""
    if _is_idle(adjunct, s) or (
        adjunct.lemma == "once" and adverbs.means_formerly(clause, adjunct, s)
    ):
        return scope(clause.without(adjunct), s)
    if (
        adjunct.lemma in words("sequence")
        and s.informs
        and s.asserted
        and s.tense == "past"
        and not adjunct.children
        and not s.follows
    ):
        if s.text.last_event:
            return scope(clause, s._replace(follows=s.text.last_event))
    if box := occasions.read(clause, adjunct, s):
        return box
    if adjunct.category is Category.COORD and not is_clause(adjunct):
        if len(content(adjunct)) > len(adjunct.every(Role.CONJ)):
            raise quantifying.Unquantifiable
        return coordinate(
            adjunct,
            s,
            lambda part, inner: scope(swap(clause, adjunct, part._replace(role=Role.MOD)), inner),
        )
    if adjunct.category is Category.ADVP:
        return adverbs.read(clause, adjunct, s)
    if adjunct.category is Category.NP and quantifier(adjunct).force is Force.EVERY:
        # In "every Saturday in spring" the next phrase may restrict the Saturdays.
        after = [
            c
            for c in clause.right
            if c.category is Category.PP and c.head.start == adjunct.head.end + 1
        ]
        if after and not times.is_time(after[0].child(Role.OBJ) or after[0]):
            return scope(swap(clause, adjunct, adding(adjunct, right=after)).without(*after), s)
    if adjunct.category is Category.NP:
        return (
            amounts.measured(clause, adjunct, s)
            or adverbs.repetitions(clause, adjunct, s)
            or _duration(clause, adjunct, s)
        )
    target = adjunct.child(Role.OBJ) if adjunct.category is Category.PP else None
    if target is None or is_term(target) or is_clause(target):
        return None
    if focus := adjunct.child(Role.FOCUS):
        moved = swap(adjunct, target, adding(target, [focus])).without(focus)
        return scope(swap(clause, adjunct, moved), s)
    entry = s.text.grammar.preposition(adjunct.lemma)
    if entry and not entry.main:
        return adverbs.hedged(clause, adjunct, s)
    if times.is_time(target) or (entry and entry.kind == "absence"):
        return None
    if entry and entry.monotone != "↑" and quantifier(target).force is not Force.DEFINITE:
        if not amounts.is_amount(target):
            return None
    if adjunct.lemma == "for" and amounts.is_duration(target) and not events.is_durative(clause, s):
        verb = s.text.grammar.verb(clause.lemma)
        if verb and verb.aspect == "accomplishment":  # who wrote it for an hour was writing it
            return scope(clause._replace(features=clause.features | {Feature.PROGRESSIVE}), s)
    if times.extent(clause, adjunct, "", s) is not None:
        return None
    if box := degrees.count_comparison(clause, target, s):
        return box
    verb = s.text.grammar.verb(f"{clause.lemma} {adjunct.lemma}")
    if verb and verb.opaque:
        return _sought(target, s, rest_of(clause, target))
    if adjunct.lemma in words("veridical preposition"):
        nominalisations.presuppose(target, s)
    return quantifying.quantify(target, s, rest_of(clause, target), preposition=adjunct.lemma)


def _is_idle(adjunct: Phrase, s: Setting) -> bool:
    """ "At some point" says no more than the tense does."""
    if adjunct.category not in (Category.PP, Category.ADVP):
        return False
    said = wording(adjunct).lower()
    if s.tense == "past":
        said = said.removesuffix(" in the past")
    idle = said in words("idle adjunct") or s.polarity < 0 and said in words("idle under negation")
    return idle or s.tense == "past" and said in words("past time")


def _duration(clause: Phrase, adjunct: Phrase, s: Setting) -> Box | None:
    """ "Waited two hours" is "waited for two hours"."""
    if not amounts.is_amount(adjunct) or amounts.is_rate(adjunct):
        return None
    periodic = adjunct.child(Role.NUM) is not None
    preposition = Word("", "at" if periodic else "for", "IN")
    phrase = Phrase(Category.PP, Role.MOD, preposition, (), (adjunct._replace(role=Role.OBJ),))
    return scope(swap(clause, adjunct, phrase), s)


def _focus(clause: Phrase, focus: Phrase, s: Setting) -> Box:
    """ "Only" before a verb goes with its object, or else its last adjunct."""
    rest = clause.without(focus)
    if focus.lemma in words("idle focus"):
        return scope(rest, s)
    candidates = [c for c in rest.right if c.role is Role.OBJ or c.category is Category.PP]
    if focus.lemma not in words("exclusive") or len(candidates) != 1 or is_term(candidates[0]):
        raise quantifying.Unquantifiable
    s.text.assume(f"“{focus.lemma}” goes with the phrase after the verb")
    return scope(swap(rest, candidates[0], adding(candidates[0], [focus])), s)

"""The scope of a clause's operators: surface order, unless the construction says otherwise.

Each noun phrase, once read, is replaced in the tree by a placeholder for its term.
"""

from collections.abc import Sequence

from natlog.logic.formulas import ACTUAL, TRUE, Box, conjoin
from natlog.monotonicity.quantifiers import Force, Quantifier, quantifier
from natlog.semantics import (
    adjuncts,
    adverbs,
    amounts,
    asides,
    cardinality,
    complements,
    connectives,
    degrees,
    events,
    generics,
    measuring,
    modality,
    occasions,
    paraphrases,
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
    is_finite,
    is_term,
    placeholder,
    surface_subject,
    swap,
    with_subject,
)
from natlog.semantics.setting import WISHED, Body, Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

_CONCRETE = ("substance", "food", "artifact", "person", "animal", "plant")
_UNREADABLE = frozenset(
    {Feature.DOUBTFUL, Feature.ELIDED, Feature.QUESTION, Feature.IMPERATIVE, Feature.FRAGMENT}
)


def read_clause(clause: Phrase, s: Setting) -> Box:
    s = _timed(clause, s)
    if (
        clause.features & _UNREADABLE
        or not is_clause(clause)
        or any(map(_is_unanalysed, clause.children))
        or clause.lemma == "nor"
        and any(Feature.DOUBTFUL in c.features for c in clause.children)
        or clause.child(Role.NUM) is not None
        or clause.category is Category.COORD
        and clause.child(Role.CONJ) is None
    ):
        return asides.unread(clause, s)
    clause = paraphrases.plainer(clause, s)
    s = _timed(clause, s)
    referents = list(s.text.referents)
    try:
        box = (
            times.calendar_statement(clause, s)
            or connectives.read(clause, s)
            or regulations.read(clause, s)
            or _widest(clause, s)
        )
        return conjoin(box, _persisting(clause, s))
    except quantifying.Unquantifiable:
        s.text.referents[:] = referents
        return asides.unread(clause, s)


def _is_unanalysed(child: Phrase) -> bool:
    """A clause that hangs on another with no word to say how may be a condition or a report."""
    if child.role is Role.CONJ and Feature.IMPERATIVE in child.features:
        return True  # "move and I will shoot"
    if child.category is Category.COORD and _may_join_clauses(child):
        return True
    loose = child.role is Role.MOD and child.category is Category.S
    return (
        child.role is Role.DEP or loose and (Feature.DOUBTFUL in child.features or is_finite(child))
    )


def _may_join_clauses(both: Phrase) -> bool:
    """Whether a conjunct may be a clause whose verb was taken for a noun: "or no dog barks"."""
    conjuncts = both.every(Role.CONJ)
    odd = Feature.DOUBTFUL in both.features or any(c.category is Category.AP for c in conjuncts)
    articles = (c.child(Role.DET) for c in conjuncts if c.child(Role.COMPOUND))
    return odd and any(d is not None and d.lemma not in ("a", "the") for d in articles)


def _widest(clause: Phrase, s: Setting) -> Box:
    """A hedge or frequency at the end covers the whole clause: "nobody came, allegedly"."""
    if limit := adjuncts.essential(clause, s):
        return adverbs.hedged(clause, limit, s)
    for child in clause.right:
        if (
            child.role is Role.MOD
            and not adjuncts.is_idle_when_denied(child)
            and (box := adverbs.trailing(clause, child, s))
        ):
            return box
    return scope(clause, s)


def _persisting(clause: Phrase, s: Setting) -> Box:
    """What remains so is so, as is what has been so since May, or for years."""
    predicate = clause.child(Role.PRED) if clause.lemma in words("linking verb") else None
    if (
        predicate
        and s.informs
        and _is_plainly_said(clause)
        and not (clause.lemma == "become" and s.tense == "present")
    ):
        if predicate.category is Category.S:
            return read_clause(
                adding(
                    predicate._replace(
                        features=predicate.features - {Feature.PARTICIPLE} | clause.features
                    ),
                    [c._replace(role=Role.OBJ) for c in clause.every(Role.SUBJ)],
                ),
                s,
            )
        return read_clause(clause._replace(head=clause.head._replace(lemma="be")), s)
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
    if not (spans and stative and _is_plainly_said(clause)):
        return TRUE
    now = clause.without(*spans)._replace(features=clause.features - {Feature.PERFECT})
    return read_clause(now, s)


def _is_plainly_said(clause: Phrase) -> bool:
    """Whether a clause is about one known thing, and has no operator of its own."""
    if Feature.PROGRESSIVE in clause.features and clause.lemma == "become":
        return False
    subject = surface_subject(clause)
    known = subject is not None and (
        is_term(subject) or quantifier(subject).force is Force.DEFINITE
    )
    return known and not any(
        c.role in (Role.NEG, Role.MODAL) or c.category is Category.ADVP and c.role is Role.MOD
        for c in clause.left
    )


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
    for child in (*clause.left, *_negatives_first(clause.right, s)):
        role = child.role
        if role in (Role.MARK, Role.PUNCT, Role.AUX, Role.CONJ) or is_term(child):
            continue
        if role is Role.NEG:
            return negation(clause.without(child), s)
        if role is Role.MODAL:
            return modality.read_modal(clause, child, s)
        if role is Role.FOCUS:
            return adjuncts.read_focus(clause, child, s)
        if any(child is part for part in reserved):
            continue
        if role in ARGUMENTS and not is_clause(child):
            return argument(clause, child, s)
        if role is Role.MOD and (box := adjuncts.read(clause, child, s)) is not None:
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


def _negatives_first(phrases: tuple[Phrase, ...], s: Setting) -> Sequence[Phrase]:
    """In "gave apples to nobody" the apples are under the negation, as under "for the
    last time".
    """
    if len(phrases) < 2:
        return phrases

    def is_negative(phrase: Phrase) -> bool:
        determiner = (
            (phrase.child(Role.OBJ) or phrase) if phrase.category is Category.PP else phrase
        ).child(Role.DET)
        negative = (
            determiner is not None
            and determiner.lemma == "no"
            and phrase.lemma != "with"
            and not adjuncts.is_manner(phrase)
        )
        return negative or phrase.lemma in words("negative adverb") or occasions.rank(phrase) != ""

    universal = any(d.lemma in ("every", "each", "all") for p in phrases for d in p.every(Role.DET))
    return phrases if universal else sorted(phrases, key=lambda phrase: not is_negative(phrase))


def negation(clause: Phrase, s: Setting) -> Box:
    """The clause negated. "Some" escapes the negation of its own clause."""
    some = next((c for c in clause.right if c.role in ARGUMENTS and _has_some(c)), None)
    if some is not None and not s.licensed:

        def body(term: str, inner: Setting) -> Box:
            return negation(swap(clause, some, placeholder(term, some.role)), inner)

        return quantifying.quantify(some, s, body)
    clause = times.under_negation(clause)
    if focus := next((c for c in clause.children if Feature.CLEFT in c.features), None):
        _presuppose_cleft(clause, focus, s)
    adverbs.presuppose_repetition(clause, s)
    box = denied(s, lambda inner: scope(clause, inner))
    return conjoin(box, complements.implied_by_negation(clause, s))


def _has_some(phrase: Phrase) -> bool:
    return any(determiner.lemma == "some" for determiner in phrase.every(Role.DET))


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
        cardinality.count_comparison(clause, phrase, s)
        or modality.over_negative_subject(clause, phrase, s)
        or measuring.measured(clause, phrase, s)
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
            # A bare noun takes narrow scope (Carlson 1977): "police did not come" is "no
            # police came".
            return scope(adding(clause.without(negative), [negative]), s)
        if Feature.PLURAL not in phrase.features and _is_abstract(phrase, s):
            meaning = Quantifier(Force.DEFINITE)
    body = rest_of(clause, phrase)
    if (
        clause.lemma in words("aversion")
        and phrase.role is Role.OBJ
        and _is_bare(phrase)
        and quantifier(phrase).force is Force.SOME
    ):
        return generics.kind(phrase, s, body)
    verb = s.text.grammar.verb(clause.lemma)
    if verb and verb.opaque and phrase.role is Role.OBJ and clause.child(Role.COMP) is None:
        return sought(phrase, s, body)
    return quantifying.quantify(phrase, s, body, clause, meaning)


def sought(phrase: Phrase, s: Setting, body: Body) -> Box:
    """Who seeks a unicorn need not seek any that exists, unless a pronoun goes on to
    speak of it.
    """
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
    marked = any(child.role in (Role.DET, Role.NUM, Role.FOCUS) for child in phrase.left)
    return phrase.category is Category.NP and not marked


def _is_abstract(phrase: Phrase, s: Setting) -> bool:
    """ "Inflation" and "turnout" name one thing each, as "water" does not."""
    lexicon = s.text.lexicon
    return not any(lexicon.is_a(phrase.lemma, kind) for kind in _CONCRETE)

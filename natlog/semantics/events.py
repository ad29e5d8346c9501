"""A verb as a predicate of an event, with one condition for each role and adjunct (Parsons)."""

from natlog.logic.formulas import ACTUAL, TRUE, Atom, Box, compare, conjoin, holding
from natlog.logic.relations import Polarity
from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.semantics import (
    adverbs,
    clauses,
    degrees,
    descriptions,
    measuring,
    occasions,
    qualities,
    quantifying,
    times,
)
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
    with_subject,
    wording,
)
from natlog.semantics.setting import Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role


def is_atelic(clause: Phrase, s: Setting) -> bool:
    """Whether there is no end to reach: running or building houses, but not building a house."""
    verb = s.text.grammar.verb(clause.lemma)
    resulting = (
        Feature.PASSIVE in clause.features
        and clause.lemma in words("resulting state")
        and not clause.child(Role.SUBJ)
    )
    spanned = resulting and (s.text.survey.vocabulary["p"].keys() & {"since", "throughout"})
    aspect = "state" if clause.lemma == "be" or spanned else verb.aspect if verb else ""
    target = clause.child(Role.OBJ)
    if target is not None and aspect != "state" and not (verb and verb.once):
        bare = (
            target.category is Category.NP
            and not is_term(target)
            and quantifier(target).force is Force.SOME
            and not target.child(Role.DET)
        )
        if bare or target.lemma in s.text.cumulative:
            return True
    goal = any(
        c.lemma in words("goal") and not times.is_time(c.child(Role.OBJ) or c)
        for c in clause.right
        if c.category is Category.PP
    )
    moves = aspect == "activity" and clause.lemma in words("manner of motion")
    # A song or a marathon measures out the singing or the running; a cart does not the pushing.
    measured = (
        target is not None
        and verb is not None
        and aspect == "activity"
        and (
            verb.object_drop
            or moves
            and s.text.lexicon.is_a(s.text.nouns.get(target.lemma, target.lemma), "event")
        )
    )
    return (
        aspect in ("state", "activity")
        and not (goal and (moves or target is not None and aspect == "activity"))
        and not measured
    )


def is_durative(clause: Phrase, s: Setting) -> bool:
    """Whether the clause holds throughout its time, as states, activities and progressives do."""
    return not s.punctual and (Feature.PROGRESSIVE in clause.features or is_atelic(clause, s))


def event_tense(clause: Phrase, s: Setting) -> str:
    features = clause.features
    if Feature.PARTICIPLE in features and clause.role in (Role.REL, Role.APPOS, Role.CONJ):
        return "then"
    ongoing = Feature.PROGRESSIVE in features or (
        Feature.GERUND in features and clause.role is not Role.COMP and clause.role is not Role.OBJ
    )
    if s.text.same_scene:
        return "then"
    if s.tense == "present" and not ongoing:
        if s.text.hypothesis and s.asserted and _is_headline(clause, s):
            s.text.assume("the present tense is that of a headline")
            return "general"
        return s.general or "present"
    # What was going on did happen only if it has no end to reach: running, but not building.
    atelic = is_atelic(clause, s)
    if s.tense == "present" and Feature.GERUND in features and atelic:
        return "present ongoing" if s.polarity > 0 else "present"
    return f"{s.tense} ongoing" if ongoing and (s.tense == "present" or not atelic) else s.tense


def _is_headline(clause: Phrase, s: Setting) -> bool:
    """ "Corvane buys Hale Ltd" reports one event, since that is no habit."""
    verb, target = s.text.grammar.verb(clause.lemma), clause.child(Role.OBJ)
    if verb is None or s.marks or Feature.PASSIVE in clause.features:
        return False
    return (
        verb.once
        or target is not None
        and not is_atelic(clause, s)
        and verb.aspect == "achievement"
    )


def read(clause: Phrase, s: Setting, predicate: str = "", event: str = "") -> Box:
    """The clause's event, once its quantifiers have been applied."""
    dated = None if predicate else occasions.phase(clause, s)
    if dated and not s.informs:
        return dated
    own = not s.event
    event = event or s.event or s.text.fresh(clause.lemma)
    atoms = [s.atom(predicate or _verb(clause, s), "v", event, tense=event_tense(clause, s))]
    if _is_intransitive(clause, s) and not predicate:
        atoms.append(Atom("intransitive", "mark", (event,)))
    head = Box((event,) if own else (), tuple(atoms))
    if (
        s.asserted
        and s.informs
        and own
        and clause.role in (Role.ROOT, Role.CONJ)
        and s.tense == "past"
    ):
        if s.follows:
            head = conjoin(
                head, holding(compare([(1, times.begin(event)), (-1, times.begin(s.follows))], ">"))
            )
        s.text.last_event = event
    return conjoin(head, dependents(clause, event, s), dated or TRUE, measuring.change(clause, s))


def _verb(clause: Phrase, s: Setting) -> str:
    """ "The fee is waived for students" does not say that it is waived, so "for" joins the verb."""
    if (
        clause.child(Role.OBJ)
        and clause.child(Role.PRED)
        and clause.lemma not in words("resultative")
    ):
        return f"{clause.lemma} as"  # who found the book boring did not find the book
    rule = {Feature.PASSIVE, Feature.PRESENT} == clause.features and not (
        s.modal or clause.child(Role.SUBJ)
    )
    limits = ("for", "to") if clause.lemma in words("resulting state") else ("for",)
    for child in clause.right if rule else ():
        if child.lemma in limits and qualities.limits_a_rule(child, s):
            return f"{clause.lemma} {child.lemma}"
    return clause.lemma


def _is_intransitive(clause: Phrase, s: Setting) -> bool:
    """Who eats soup eats, but who runs a firm need not run."""
    if Feature.PASSIVE in clause.features:
        return False
    if clause.child(Role.OBJ) is None and clause.child(Role.COMP) is None:
        return clause.child(Role.PRED) is None
    verb = s.text.grammar.verb(clause.lemma)
    return s.informs and verb is not None and verb.object_drop


def dependents(clause: Phrase, event: str, s: Setting) -> Box:
    """What a clause's arguments and adjuncts say of its event or state."""
    boxes = [holding(*(Atom(mark, "mark", (event,)) for mark in s.marks))]
    if s.part_of:
        boxes.append(holding(Atom("part", "role", (s.part_of, event))))
    inner = s._replace(part_of="", event="", marks=()) if s.part_of or s.event or s.marks else s
    for child in content(clause):
        if child.role in ARGUMENTS and is_term(child):
            boxes.append(holding(Atom(child.role.value, "role", (event, child.lemma))))
        else:
            boxes.append(_adjunct(clause, child, event, inner))
    return conjoin(*boxes)


def _adjunct(clause: Phrase, child: Phrase, event: str, s: Setting) -> Box:
    if child.role is Role.APPOS and s.informs:
        return TRUE
    if child.role is Role.MOD:
        if child.category is Category.PP:
            return _prepositional(clause, child, event, s)
        if child.category is Category.ADVP:
            return _manner(clause, child, event, s)
        if child.category is Category.NP:
            durative = is_durative(clause, s)
            return times.located(event, "in", child, s, durative) or opaque(child, s, event)
        if is_clause(child):
            return _nonfinite(clause, child, event, s)
    if child.role is Role.PRED and child.category is Category.AP and not content(child):
        return holding(Atom(qualities.predicate_of(child), "is-a", (event,), tense=""))
    return opaque(child, s, event)


def _manner(clause: Phrase, adverb: Phrase, event: str, s: Setting) -> Box:
    if box := degrees.manner(clause, adverb, s):
        return box
    plain = holding(Atom(adverb.lemma, "r", (event,)))
    modifiers = content(adverb)
    if (
        not modifiers
        and Feature.COMPARATIVE not in adverb.features
        and Feature.SUPERLATIVE not in adverb.features
    ):
        return plain
    if modifiers and all(adverbs.kind_of(m, s) == "intensifier" for m in modifiers):
        return conjoin(plain, opaque(adverb, s, event))
    graded = adverb.features & {Feature.COMPARATIVE, Feature.SUPERLATIVE}
    # Who ran fastest need not have moved fastest.
    return opaque(
        adding(adverb, [Phrase(Category.X, Role.MOD, clause.head)]) if graded else adverb, s, event
    )


def _prepositional(clause: Phrase, phrase: Phrase, event: str, s: Setting) -> Box:
    target = phrase.child(Role.OBJ)
    entry = s.text.grammar.preposition(phrase.lemma)
    if target is None:
        return opaque(phrase, s, event)
    extras = [child for child in content(phrase) if child is not target]
    if is_term(target):
        box = holding(Atom(phrase.lemma, "p", (event, target.lemma)))
        if not extras:
            return box
        plain = all(c.role is Role.MOD and not adverbs.kind_of(c, s) for c in extras)
        return conjoin(box if plain else TRUE, opaque(phrase, s, event))
    if is_clause(target):
        return _subordinate(clause, phrase, target, event, s)
    if extras:
        return opaque(phrase, s, event)
    if entry and entry.kind == "absence":
        return denied(s, lambda inner: descriptions.related(event, "with", target, inner, ""))
    return (
        times.extent(clause, phrase, event, s)
        or times.located(event, phrase.lemma, target, s, is_durative(clause, s), clause)
        or opaque(phrase, s, event)
    )


def _controlled(clause: Phrase, inner: Phrase) -> Phrase:
    subject = surface_subject(clause)
    return with_subject(inner, subject) if subject and is_term(subject) else inner


def _subordinate(clause: Phrase, phrase: Phrase, inner: Phrase, event: str, s: Setting) -> Box:
    entry = s.text.grammar.adjunct(phrase, clause)
    if entry and not entry.main:
        raise quantifying.Unquantifiable
    whole = _controlled(clause, inner)
    finite = s._replace(modal=False) if is_finite(inner) else s
    plain = len(content(phrase)) == 1
    link = (
        plain
        and occasions.ordered(clause, event, phrase.lemma, whole, finite)
        or opaque(phrase, s, event)
    )
    truth = entry.complement if entry else "o"
    if phrase.lemma == "before" and _is_background(clause, phrase, inner, s):
        s.text.assume(f"“{wording(inner)}” did happen")
        truth = "+"
    if truth == "-" and plain:
        if phrase.lemma == "without":
            link = content_of(
                event, Polarity.DOWN, s, lambda w: clauses.read_clause(whole, w), "without"
            )
        return conjoin(
            link, clauses.negation(whole, s) if s.informs and s.world == ACTUAL else TRUE
        )
    if truth != "+" or s.world != ACTUAL or s.tense != "past":
        return link
    start = len(s.text.referents)
    fact = clauses.read_clause(whole, s.outside())
    if s.text.is_ground(fact) and s.projects(inner):
        s.text.projected.append(fact)  # "did not leave when it rained": it still rained
        return link
    if s.informs:
        return conjoin(link, fact)
    del s.text.referents[start:]
    return link


def _is_background(clause: Phrase, phrase: Phrase, inner: Phrase, s: Setting) -> bool:
    """A fronted before-clause sets the scene, unless the main event may have forestalled it."""
    if not (s.informs and s.tense == "past" and any(child is phrase for child in clause.left)):
        return False
    if clause.lemma in words("forestall") or Feature.PAST not in inner.features:
        return False
    own = {s.text.nouns.get(c.lemma, c.lemma.lstrip("'")) for c in clause.children if is_term(c)}
    return not any(
        part.role is Role.MODAL
        or part.lemma in own
        or part.lemma in words("polarity item")
        or Feature.PRONOUN in part.features
        for part in inner.walk()
    )


def _nonfinite(clause: Phrase, inner: Phrase, event: str, s: Setting) -> Box:
    """A participial adjunct is asserted; a purpose is not."""
    whole = _controlled(clause, inner)
    features = first_conjunct(inner).features
    if (
        features & {Feature.GERUND, Feature.PARTICIPLE}
        and surface_subject(inner) is None
        and whole is not inner
    ):
        return clauses.read_clause(whole, s) if s.asserted else opaque(inner, s, event)
    if Feature.INFINITIVE in features:
        purpose = s._replace(tense="present", modal=True)
        return content_of(
            event, Polarity.UP, purpose, lambda w: clauses.read_clause(whole, w), "purpose"
        )
    return opaque(inner, s, event)

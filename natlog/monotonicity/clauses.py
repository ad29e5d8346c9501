"""Scope inside a clause: surface order, unless the construction says otherwise."""

from natlog.logic.algebra import AND, DOWNWARD, OPAQUE, OR, UPWARD, polarity
from natlog.logic.relations import Polarity
from natlog.monotonicity.context import (
    LIGHT,
    Knowledge,
    Layout,
    Setting,
    first_conjunct,
    is_clause,
    is_nominal,
)
from natlog.monotonicity.nominals import body_effects
from natlog.monotonicity.operators import PLAIN_ROWS, Effect, Effects, combined
from natlog.syntax.tree import Category, Feature, Phrase, Role

ARGUMENTS = frozenset({Role.SUBJ, Role.OBJ, Role.IOBJ})
# "Left with no hat" says that someone left; "spoke to nobody" does not say that someone spoke.
_GOALS = ("to", "of", "on", "from", "about", "by")

_NARROW_KINDS = ("place", "path", "time", "absence", "exception", "inclusion", "other")


def clausal_layout(phrase: Phrase, setting: Setting, known: Knowledge) -> Layout:
    children = phrase.children
    exerted = [exerts(child, phrase, known) for child in children]
    order = scope_order(phrase, known)
    above: Effects = _mood(phrase)
    effects: list[Effects | None] = [None] * len(children)
    event = _event(phrase, exerted, known)
    for place, index in enumerate(order):
        child = children[index]
        adjunct = child.role is Role.MOD and not _is_scopal_adverb(child, exerted[index])
        if adjunct or child.role in ARGUMENTS or exerted[index]:
            effects[index] = above
        later = [effect for other in order[place + 1 :] for effect in exerted[other]]
        if child.role in ARGUMENTS and _may_be_narrow(exerted[index], index >= len(phrase.left)):
            # "Gave apples to nobody", "Tickets were not sold": the later operator may be wider.
            effects[index] = above + _uncertain(later, "argument")
        if adjunct:
            # "In May, Bo didn't swim", "Bo didn't leave because it rained": either may be wider.
            if _may_restrict(child, known) and index > len(phrase.left):
                # "Every morning in May": the phrase may belong to the universal before it.
                later += [
                    e._replace(row=OPAQUE, argument=_attachment(child))
                    for e in exerted[index - 1]
                    if _is_universal(e, children[index - 1])
                ]
            if not _is_condition(child, known):
                plain = Effect(child.head, "adjunct", event, "modifier", quiet=True)
                effects[index] = above + (_uncertain(later, "adjunct") or (plain,))
        if child.role in (Role.MOD, Role.APPOS) and not exerted[index]:
            # "Sang in May" and "did not sing in May" exclude each other, but both may be false.
            above += (Effect(phrase.head, "predicate", AND, "modified predicate", quiet=True),)
        above += exerted[index]
    nucleus = [above if found is None else found for found in effects]
    _govern_objects(phrase, setting, known, nucleus)
    _govern_totals(phrase, known, nucleus)
    if phrase.category is Category.COORD:
        return Layout(above, nucleus)
    row = OPAQUE if setting.embedding or phrase.child(Role.COMP) else event
    return Layout((*above, Effect(phrase.head, "verb", row, "event", quiet=True)), nucleus)


def scope_order(phrase: Phrase, known: Knowledge) -> list[int]:
    """The positions of a clause's children, from the widest scope to the narrowest."""
    children = phrase.children
    wide: list[int] = []
    rest: list[int] = []
    for index, child in enumerate(children):
        if child.role in LIGHT:
            continue
        if child.role is Role.MOD and _is_wide(child, index < len(phrase.left), known):
            wide.append(index)
        elif child.role is Role.NEG and rest and _is_under_negation(children[rest[-1]], known):
            rest.insert(-1, index)
        else:
            rest.append(index)
    return wide + rest


def exerts(child: Phrase, clause: Phrase, known: Knowledge) -> Effects:
    """What a child does to the part of its clause that it has scope over."""
    role = child.role
    if role in LIGHT or role in (Role.COMP, Role.CONJ, Role.APPOS, Role.REL):
        return ()
    if role is Role.MODAL:
        modal = known.grammar.modal(child.lemma)
        row = AND if modal and modal.force == "necessity" else UPWARD
        return (Effect(child.head, "body", row),)
    if role is Role.FLOAT:
        return (Effect(child.head, "body", UPWARD if child.lemma != "neither" else OPAQUE),)
    if is_nominal(child):
        return body_effects(child, clause, known)
    if child.category is Category.PP:
        return _adjunct_effects(child, known)
    if role is Role.PRED:
        return ()
    if child.category is Category.COORD:
        operator = known.operators.heading(child)
        parts = [exerts(c._replace(role=role), clause, known) for c in child.every(Role.CONJ)]
        rows = [operator.inner if operator else OPAQUE, *map(combined, parts)]
        upward = all(polarity(row) is Polarity.UP for row in rows)
        return (Effect(child.head, "body", UPWARD if upward else OPAQUE, quiet=upward),)
    if child.category is Category.S:
        return ()
    return _adverb_effects(child, known)


def _adverb_effects(adverb: Phrase, known: Knowledge) -> Effects:
    operator = known.operators.heading(adverb)
    own = (OPAQUE if operator.inner else operator.outer) if operator and operator.outer else ""
    parts = [child for child in adverb.children if child.role not in LIGHT]
    if own and operator and not parts:
        return (Effect(adverb.head, "body", own, source=operator.source),)
    if adverb.child(Role.THAN) or (not own and adverb.role in (Role.NEG, Role.THAN, Role.DEG)):
        return (Effect(adverb.head, "body", OPAQUE),)
    for part in parts:
        inner = known.operators.heading(part)
        if inner and polarity(inner.outer or UPWARD) is Polarity.DOWN:
            # "Never before" is as downward as "never"; "not always" and "not loudly" are not alike.
            plain = not own and part.role is not Role.NEG
            return (Effect(part.head, "body", DOWNWARD if plain else OPAQUE),)
    return (Effect(adverb.head, "body", PLAIN_ROWS[polarity(own)]),) if own else ()


def _adjunct_effects(phrase: Phrase, known: Knowledge) -> Effects:
    operator = known.operators.heading(phrase)
    inner = phrase.child(Role.OBJ)
    for child in phrase.left:
        particle = known.operators.heading(child) if child.role is not Role.OBJ else None
        if particle and particle.outer and child.role in (Role.FOCUS, Role.NEG, Role.MOD):
            return (Effect(child.head, "body", OPAQUE),)
    if operator and operator.outer:
        return (Effect(phrase.head, "consequent", operator.outer, source=operator.source),)
    if phrase.role is Role.THAN:
        return (Effect(phrase.head, "body", OPAQUE),)
    entry = known.grammar.preposition(phrase.lemma)
    if entry and not entry.main:
        return (Effect(phrase.head, "body", UPWARD),)
    if inner is None or not is_nominal(inner) or (entry and entry.monotone is not Polarity.UP):
        return ()
    effects = body_effects(inner, None, known)
    if polarity(combined(effects)) is Polarity.DOWN and phrase.lemma not in _GOALS:
        return (effects[0]._replace(row=OPAQUE),)
    return effects


def is_adjunct(complement: Phrase, clause: Phrase, known: Knowledge) -> bool:
    """Whether a parser's complement only says how or why: "walked holding a bag"."""
    features = first_conjunct(complement).features
    if clause.category is Category.AP or known.grammar.predicates(clause.lemma):
        return False
    # The verbs that take an -ing complement are few enough to be listed; those with "to" are not.
    known_verb = clause.category is Category.S and known.grammar.verb(clause.lemma) is not None
    return Feature.GERUND in features or (known_verb and Feature.INFINITIVE in features)


def _mood(phrase: Phrase) -> Effects:
    features = first_conjunct(phrase).features | phrase.features
    if Feature.QUESTION in features and phrase.role is Role.ROOT:
        return (Effect(phrase.head, "question", OPAQUE, "question"),)
    if Feature.IMPERATIVE in features:
        return (Effect(phrase.head, "command", AND, "imperative", quiet=True),)
    return ()


def _event(clause: Phrase, exerted: list[Effects], known: Knowledge) -> str:
    """Who opened a door may have closed it too; states and ongoing acts exclude each other."""
    verb = known.grammar.verb(clause.lemma)
    state = clause.lemma == "be" or (verb is not None and verb.aspect == "state")
    ongoing = Feature.PROGRESSIVE in clause.features and any(
        child.role is Role.SUBJ and not effects
        for child, effects in zip(clause.children, exerted, strict=True)
    )
    return AND if state or ongoing else UPWARD


def _govern_objects(
    phrase: Phrase, setting: Setting, known: Knowledge, effects: list[Effects]
) -> None:
    """Add what the verb itself does to its object."""
    embedding = setting.embedding
    taste = known.operators.heading(phrase) if phrase.category is Category.S else None
    if embedding is None and taste is None:
        return
    for index, child in enumerate(phrase.children):
        if child.role not in (Role.OBJ, Role.IOBJ) or not is_nominal(child):
            continue
        if embedding and child in embedding.parts:
            continue
        if embedding and child is not embedding.complement:
            opaque = PLAIN_ROWS[embedding.predicate.monotone] != UPWARD
            if opaque and body_effects(child, phrase, known):
                effects[index] += (Effect(phrase.head, "object", OPAQUE),)
        elif taste and not embedding and not _is_determined(child):
            # Not to like a kind of thing is to like none of it.
            denied = polarity(combined(effects[index])) is Polarity.DOWN
            kind = Effect(phrase.head, "kind", taste.inner, source=taste.source)
            effects[index] += () if denied else (kind,)


def _govern_totals(clause: Phrase, known: Knowledge, effects: list[Effects]) -> None:
    """Youth unemployment may fall, or be low, while unemployment does not."""
    predicate = clause.child(Role.PRED) or clause
    measures = known.operators.lists(predicate.lemma, "S:amount") and not clause.child(Role.OBJ)
    phrasal = (f"{clause.lemma} {child.lemma}" for child in clause.every(Role.MOD))
    removes = any(known.operators.lists(verb, "S:removal") for verb in (predicate.lemma, *phrasal))
    if not (measures or removes) or known.same_scene:
        return
    for index, child in enumerate(clause.children):
        if measures and child.role is Role.SUBJ:
            noun: Phrase | None = child
        else:
            noun = child.child(Role.OBJ) if removes and child.category is Category.PP else None
        if noun and is_nominal(noun) and not _is_determined(noun):
            effects[index] += (Effect(predicate.head, "total", OPAQUE, quiet=True),)


def _is_determined(phrase: Phrase) -> bool:
    phrase = phrase if phrase.child(Role.DET) else first_conjunct(phrase)
    named = phrase.features & {Feature.NAME, Feature.PRONOUN}
    return bool(named or phrase.child(Role.DET) or phrase.child(Role.POSS))


def _is_wide(adjunct: Phrase, fronted: bool, known: Knowledge) -> bool:
    """Whether an adjunct modifies the whole clause: "because it rained", not "without paying"."""
    if adjunct.category is not Category.PP:
        return is_clause(adjunct)
    entry, inner = known.grammar.preposition(adjunct.lemma), adjunct.child(Role.OBJ)
    if entry and entry.kind not in _NARROW_KINDS:
        return True
    if inner is None or not is_clause(inner):
        return False
    return fronted or Feature.GERUND not in first_conjunct(inner).features


def _is_condition(child: Phrase, known: Knowledge) -> bool:
    entry = known.grammar.preposition(child.lemma) if child.category is Category.PP else None
    return entry is not None and "condition" in entry.kind


def _may_be_narrow(effects: Effects, after_verb: bool) -> bool:
    """Whether an existential may be inside an operator that follows it, as bare nouns are."""
    if len(effects) != 1 or effects[0].row != OR:
        return False
    return after_verb or effects[0].quiet


def _uncertain(later: list[Effect], argument: str) -> Effects:
    for rival in later:
        if polarity(rival.row) is not Polarity.UP:
            name = f"uncertain scope of {rival.operator}"
            argument = "domain" if rival.argument == "domain" else argument
            return (Effect(rival.word, argument, OPAQUE, name, quiet=True),)
    return ()


def _is_universal(effect: Effect, phrase: Phrase) -> bool:
    return effect.row == AND and not effect.quiet and phrase.category in (Category.NP, Category.PP)


def _may_restrict(adjunct: Phrase, known: Knowledge) -> bool:
    return adjunct.category is Category.PP or known.operators.lists(adjunct.lemma, "ADVP:place")


def _attachment(adjunct: Phrase) -> str:
    """After a universal, a time or an instrument is likelier the verb's than part of the domain."""
    inner = adjunct.child(Role.OBJ)
    verbal = adjunct.lemma in ("with", "by", "at", "for", "to", "into")
    return "adjunct" if verbal or (inner and Feature.DATE in inner.features) else "domain"


def _is_scopal_adverb(child: Phrase, effects: Effects) -> bool:
    return bool(effects) and child.category is Category.ADVP


def _is_under_negation(child: Phrase, known: Knowledge) -> bool:
    """Whether a modal is inside the "not" that follows it: "cannot", but not "must not"."""
    modal = known.grammar.modal(child.lemma) if child.role is Role.MODAL else None
    return bool(modal and modal.negation == "wide" and not known.operators.heading(child))

"""The copula: "is a vet", "is tall", "is in Rome", "there is"."""

from collections.abc import Callable

from natlog.logic.formulas import ACTUAL, TRUE, Atom, Box, conjoin, holding, is_name, negate, same
from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.semantics import (
    amounts,
    asides,
    clauses,
    degrees,
    descriptions,
    events,
    exclusives,
    measuring,
    occasions,
    qualities,
    quantifying,
    references,
    superlatives,
    times,
)
from natlog.semantics.opaque import opaque
from natlog.semantics.phrases import (
    adding,
    content,
    coordinate,
    denied,
    first_conjunct,
    is_clause,
    is_term,
    swap,
    with_subject,
)
from natlog.semantics.setting import Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role


def is_copular(clause: Phrase) -> bool:
    return clause.lemma == "be"


def state_tense(s: Setting) -> str:
    return (
        "then"
        if s.text.same_scene
        else s.general
        if s.general and s.tense == "present"
        else s.tense
    )


def read(clause: Phrase, s: Setting) -> Box:
    subject, predicate = clause.child(Role.SUBJ), clause.child(Role.PRED)
    if predicate is None:
        place = next((c for c in clause.right if c.category is Category.PP), None)
        if place and subject and Feature.EXISTENTIAL not in clause.features:
            return read(swap(clause, place, place._replace(role=Role.PRED)), s)
    if subject is None or predicate is None or not is_term(subject):
        return opaque(clause, s)
    if (
        predicate.category is Category.COORD
        and not is_clause(predicate)
        and not predicate.child(Role.DET)
    ):
        if predicate.lemma == "but" and (s.polarity < 1 or not first_conjunct(predicate).head.text):
            raise quantifying.Unquantifiable  # "anything but honest", "not a vet but a nurse"
        shared = [child for child in content(predicate) if child.role is not Role.CONJ]
        return coordinate(
            predicate,
            s,
            lambda part, inner: clauses.scope(
                swap(
                    clause,
                    predicate,
                    descriptions.share(predicate, part, shared)._replace(role=Role.PRED),
                ),
                inner,
            ),
        )
    if negation := predicate.child(Role.NEG):
        return clauses.negation(swap(clause, predicate, predicate.without(negation)), s)
    rest, term, tense = clause.without(predicate), subject.lemma, state_tense(s)
    circumstances = len(content(rest)) > 1 or bool(s.marks or s.part_of or s.event)
    if noun := superlatives.superlative_noun(predicate):
        return read(swap(clause, predicate, noun), s)
    if predicate.category in (Category.AP, Category.ADVP):
        if box := occasions.stage(rest, predicate.lemma, s) if not content(predicate) else None:
            return box
        box = qualities.quality(predicate, term, s, tense, "", rest if circumstances else None)
        return conjoin(box, _prevented(rest, predicate, s))
    if predicate.category is Category.PP:
        return _located(rest, predicate, term, s, circumstances)
    if predicate.category in (Category.NP, Category.COORD) and not is_clause(predicate):
        places = [c for c in rest.right if _is_place(c, s)]
        noun, rest = adding(predicate, right=places), rest.without(*places)
        if len(content(rest)) == 1 and not (s.marks or s.part_of or s.event):
            return nominal(noun, term, s, tense)
        # The mayor in 2010 need not be the mayor in 2015.
        office = quantifier(noun).force is Force.DEFINITE and not noun.features & {
            Feature.NAME,
            Feature.PRONOUN,
            Feature.DATE,
        }
        box = (
            descriptions.describe(noun, term, s, tense) if office else nominal(noun, term, s, tense)
        )
        if amounts.is_amount(predicate):
            return measuring.circumstantial(rest, predicate, term, s)
        return conjoin(box, state(rest, s, lambda e: opaque(predicate, s, e)))
    return state(rest, s, lambda e: opaque(predicate, s, e))


def _prevented(clause: Phrase, adjective: Phrase, s: Setting) -> Box:
    """Who was too tired to drive did not drive."""
    deed, subject = adjective.child(Role.COMP), clause.child(Role.SUBJ)
    excess = any(degree.lemma == "too" for degree in adjective.every(Role.DEG))
    if (
        not (excess and deed and subject and s.informs)
        or len(content(clause)) > 1
        or deed.child(Role.SUBJ)
    ):
        return TRUE
    noun = s.text.nouns.get(subject.lemma, "person")
    verb = s.text.grammar.verb(deed.lemma)
    # "Too heavy to lift" is about being lifted.
    acts = (
        deed.child(Role.OBJ)
        or s.text.lexicon.is_a(noun, "person")
        and verb
        and (verb.object_drop or verb.aspect == "activity")
    )
    if not acts:
        return TRUE
    s.text.assume("the excess did prevent it")
    return denied(s, lambda inner: clauses.read_clause(with_subject(deed, subject), inner))


def _is_place(child: Phrase, s: Setting) -> bool:
    """Whether an adjunct could as well belong to the predicate noun: "is a vet in Rome"."""
    target = child.child(Role.OBJ) if child.category is Category.PP else None
    if target is None or not is_term(target):
        return False
    entry = s.text.grammar.preposition(child.lemma)
    noun = s.text.nouns.get(target.lemma, "")
    temporal = bool(noun) and s.text.lexicon.is_a(noun, "time")
    return entry is not None and entry.kind in ("place", "path", "other") and not temporal


def state(clause: Phrase, s: Setting, quality: Callable[[str], Box]) -> Box:
    """A state with its circumstances: open *on Sundays*."""
    event = s.event or s.text.fresh("state")
    own = Box(() if s.event else (event,), (s.atom("be", "v", event, tense=state_tense(s)),))
    return conjoin(own, quality(event), events.dependents(clause, event, s))


def _located(rest: Phrase, phrase: Phrase, term: str, s: Setting, circumstances: bool) -> Box:
    target = phrase.child(Role.OBJ)
    if target is None or is_clause(target) or len(content(phrase)) > 1:
        return state(rest, s, lambda e: opaque(phrase, s, e))
    if (
        phrase.lemma in words("membership")
        and Feature.PLURAL in target.features
        and not circumstances
    ):
        return exclusives.is_one_of(target, term, s)
    if box := amounts.bounded_by(phrase, term, s, state_tense(s)):
        return box if not circumstances else state(rest, s, lambda e: opaque(phrase, s, e))
    tense = state_tense(s)
    entry = s.text.grammar.preposition(phrase.lemma)
    if not circumstances or times.is_time(target) or (entry and entry.monotone != "↑"):
        box = descriptions.modify(term, phrase._replace(role=Role.MOD), s, tense)
        return (
            conjoin(box, state(rest, s, lambda e: opaque(phrase, s, e))) if circumstances else box
        )

    def there(place: str, inner: Setting) -> Box:
        here = holding(inner.atom(phrase.lemma, "p", term, place, tense=tense))
        return conjoin(
            here, state(rest, inner, lambda e: holding(Atom(phrase.lemma, "p", (e, place))))
        )

    return quantifying.quantify(target, s, there)


def nominal(phrase: Phrase, term: str, s: Setting, tense: str) -> Box:
    """A noun phrase as a predicate: "a vet", "the mayor", "no fool", "one of the twins"."""
    if (
        phrase.category is Category.COORD
        and not phrase.child(Role.DET)
        and len(content(phrase)) == len(phrase.every(Role.CONJ))
    ):
        return coordinate(phrase, s, lambda part, inner: nominal(part, term, inner, tense))
    if box := amounts.attribute(phrase, term, s, tense if tense in ("past", "future") else ""):
        return box
    if box := degrees.age(phrase, term, s, tense):
        return box
    if Feature.DATE in phrase.features:
        return times.located(term, "in", phrase, s, False) or opaque(phrase, s, term)
    if is_term(phrase) or Feature.GAP in phrase.features and s.gap:
        return holding(same(term, phrase.lemma if is_term(phrase) else s.gap))
    if phrase.child(Role.THAN):
        return degrees.compared_noun(phrase, term, s, tense)
    meaning = quantifier(phrase)
    focus = [f for f in phrase.every(Role.FOCUS) if f.lemma not in words("idle focus")]
    one = meaning.bare and meaning.force is Force.COUNT and meaning.bounds[0].value == 1
    if focus or meaning.negated:
        return opaque(phrase, s, term)
    if meaning.force is Force.NO:
        return denied(s, lambda inner: descriptions.describe(phrase, term, inner, tense))
    if meaning.force is Force.DEFINITE:
        return _identity(phrase, term, s, tense)
    if meaning.force in (Force.SOME, Force.ANY) or one:
        box = descriptions.describe(phrase, term, s, tense)
        determiner = phrase.child(Role.DET)
        if determiner and determiner.lemma in words("other") and s.informs:
            others = [r.term for r in s.text.referents if r.head == phrase.lemma and r.term != term]
            box = conjoin(box, *(negate(holding(same(term, o))) for o in others[-1:]))
        if s.asserted and not s.text.hypothesis:
            references.introduce(phrase._replace(referent=0), term, s)
        return conjoin(box, asides.project(phrase, term, s))
    return opaque(phrase, s, term)


def _identity(phrase: Phrase, term: str, s: Setting, tense: str) -> Box:
    if (
        phrase.features & {Feature.NAME, Feature.PRONOUN}
        and phrase.child(Role.DET) is None
        and not phrase.child(Role.POSS)
    ):
        other = s.text.names.get(phrase.lemma)
        box = quantifying.quantify(phrase, s, lambda t, _: holding(same(term, t)))
        if s.asserted and s.informs and is_name(term) and Feature.NAME in phrase.features:
            s.text.aliases.add(frozenset({term, other or s.text.names.get(phrase.lemma, "")}))
        return box
    box = descriptions.describe(phrase, term, s, tense)
    box = conjoin(box, asides.project(phrase, term, s))
    # "Bo's friend" is one of many, but "the mayor" is the one there is.
    unique = phrase.child(Role.POSS) is None and Feature.PLURAL not in phrase.features
    known = references.antecedent(phrase, s) if unique else None
    if (
        known
        and known.definite
        and known.tense in (s.tense, "")
        and (s.text.hypothesis or s.informs and s.tense == "present")
    ):
        s.text.assume(f"only one thing is the {phrase.lemma} in question")
        return conjoin(box, holding(same(term, known.term))) if known.term != term else box
    if s.asserted and s.informs:
        # The office has a term of its own, since a belief about the mayor is not yet about Bo.
        office = s.text.fresh(phrase.lemma)
        s.text.labels[office] = f"the {phrase.head.text or phrase.lemma}"
        references.introduce(phrase, office, s, definite=True, tense=s.tense)
        return conjoin(box, Box((office,), (same(term, office),)))
    return box


def existential(clause: Phrase, phrase: Phrase, s: Setting) -> Box | None:
    """ "There are three dogs in the yard" is the quantifier with nothing to add."""
    if Feature.EXISTENTIAL not in clause.features or phrase.role is not Role.SUBJ:
        return None
    rest = [child for child in content(clause) if child is not phrase]
    if any(child.role not in (Role.MOD, Role.PRED) for child in rest):
        if any(child.role in (Role.NEG, Role.MODAL, Role.FOCUS) for child in rest):
            operator = next(c for c in rest if c.role in (Role.NEG, Role.MODAL, Role.FOCUS))
            return clauses.scope(adding(clause.without(operator), [operator]), s)
        raise quantifying.Unquantifiable
    pivot = adding(phrase, right=[child._replace(role=Role.MOD) for child in rest])

    def exists(term: str, inner: Setting) -> Box:
        # Within a wish or a rule, being there is a claim about that world.
        present = inner.world != ACTUAL or inner.tense == "future"
        return holding(inner.atom("exist", "mark", term, tense=inner.tense)) if present else TRUE

    return quantifying.quantify(pivot._replace(role=Role.PRED), s, exists)

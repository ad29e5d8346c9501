"""Noun phrases as generalized quantifiers over the rest of the sentence."""

from fractions import Fraction
from itertools import combinations

from natlog.logic.formulas import (
    TRUE,
    Atom,
    Box,
    Compare,
    Count,
    Measure,
    Rule,
    compare,
    conjoin,
    holding,
    is_name,
    member,
    negate,
    same,
)
from natlog.monotonicity.quantifiers import Bound, Force, Quantifier, determiner_meaning, quantifier
from natlog.semantics import amounts, asides, descriptions, naming, references
from natlog.semantics.opaque import opaque
from natlog.semantics.phrases import (
    content,
    coordinate,
    denied,
    is_clause,
    is_term,
    placeholder,
    signature,
    wording,
)
from natlog.semantics.setting import Body, Referent, Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role


class Unquantifiable(Exception):
    """A noun phrase has no reading, so its clause is opaque."""


def for_all(variable: str, restrictor: Box, body: Box) -> Box:
    return holding(Rule(Box((variable, *restrictor.variables), restrictor.conditions), body))


def quantify(
    phrase: Phrase,
    s: Setting,
    body: Body,
    clause: Phrase | None = None,
    meaning: Quantifier | None = None,
    preposition: str = "",
) -> Box:
    """The phrase's quantifier applied to the body. `meaning` overrides the determiner's."""
    if is_term(phrase):
        return body(phrase.lemma, s)
    if Feature.GAP in phrase.features and s.gap:
        return body(s.gap, s)
    if any(focus.lemma not in words("idle focus") for focus in phrase.every(Role.FOCUS)):
        if not amounts.is_amount(phrase):
            return _exclusive(phrase, s, body, clause)
    if (
        phrase.lemma == "but"
        and phrase.category is Category.COORD
        and (s.polarity < 1 or phrase.child(Role.NEG))
    ):
        raise Unquantifiable  # "not tea but coffee" denies the first only
    if phrase.child(Role.NEG):
        inner = phrase.without(phrase.child(Role.NEG))
        return denied(s, lambda under: quantify(inner, under, body, clause, meaning, preposition))
    if phrase.category is Category.COORD and Feature.PARTITIVE in phrase.features:
        return _among_listed(phrase, s, body)
    if phrase.category is Category.COORD and not _has_one_restrictor(phrase):
        return _coordinated(phrase, s, body, clause, meaning, preposition)
    if phrase.category not in (Category.NP, Category.COORD) or phrase.child(Role.THAN):
        raise Unquantifiable
    if box := amounts.quantify(phrase, s, body, preposition):
        return box
    meaning = meaning or quantifier(phrase, clause)
    if meaning.negated:
        plain = meaning._replace(negated=False)
        return denied(s, lambda inner: quantify(phrase, inner, body, clause, plain))
    force = meaning.force
    if Feature.PARTITIVE in phrase.features and not _is_countable(phrase, s):
        return amounts.portion(phrase, meaning, s, body)
    if force is Force.ANY:
        force = Force.SOME if s.licensed else Force.EVERY
    if force in (Force.DEFINITE, Force.SOME) and (universal := _linked(phrase)):
        # Inverse linking (May 1977): "a delegate from every town" is one for each town.
        return quantify(
            universal,
            s,
            lambda t, inner: quantify(
                phrase.replacing(universal, placeholder(t, universal.role)),
                inner,
                body,
                None,
                meaning,
            ),
        )
    if force is Force.DEFINITE:
        return _definite(phrase, s, body, clause)
    if force is Force.SOME:
        return _existential(phrase, meaning, s, body)
    if force in (Force.EVERY, Force.GENERIC, Force.NO):
        return _universal(phrase, meaning._replace(force=force), s, body, clause)
    if force in (Force.COUNT, Force.SHARE, Force.MANY, Force.FEW):
        return _counted(phrase, meaning, s, body)
    raise Unquantifiable


def _coordinated(
    phrase: Phrase,
    s: Setting,
    body: Body,
    clause: Phrase | None,
    meaning: Quantifier | None,
    preposition: str,
) -> Box:
    shared = [child for child in content(phrase) if child.role is not Role.CONJ]
    determined = phrase.child(Role.DET) or phrase.child(Role.POSS)
    conjuncts = phrase.every(Role.CONJ)
    neither = next((mark for mark in phrase.every(Role.MARK) if mark.lemma == "neither"), None)
    if neither and all(quantifier(part, clause).force is Force.GENERIC for part in conjuncts):
        # "Neither owls nor crows swim" denies it of each, not merely of all.
        both = phrase.without(neither)._replace(head=phrase.head._replace(lemma="and"))
        return quantify(
            both,
            s,
            lambda t, inner: denied(inner, lambda under: body(t, under)),
            clause,
            Quantifier(Force.GENERIC),
        )

    # "Exactly two owls and three crows" is exact about both.
    leading = conjuncts[0].child(Role.DET) if conjuncts else None
    exact = leading is not None and any(
        d.lemma in words("exactness") for d in leading.every(Role.DEG)
    )

    def conjunct(part: Phrase, inner: Setting) -> Box:
        own = meaning or (None if determined else quantifier(part, clause))
        if own and own.bare and exact and own.force is Force.COUNT:
            own = own._replace(bounds=(Bound("=", own.bounds[0].value),), bare=False)
        whole = descriptions.share(phrase, part, shared)
        if phrase.referent and not part.referent:
            whole = whole._replace(referent=phrase.referent)
        return quantify(whole, inner, body, clause if own else None, own, preposition)

    start = len(s.text.referents)
    box = coordinate(phrase, s, conjunct)
    if phrase.lemma == "and" and s.informs and s.asserted and len(conjuncts) <= 6:
        heads = {part.lemma for part in conjuncts}
        terms = [r.term for r in s.text.referents[start:] if r.head in heads and not r.plural]
        pairs = combinations(dict.fromkeys(terms), 2)
        apart = [negate(holding(same(a, b))) for a, b in pairs if not (is_name(a) and is_name(b))]
        return conjoin(box, *apart) if s.text.survey.counts else box
    return box


def _among_listed(phrase: Phrase, s: Setting, body: Body) -> Box:
    """ "One of Ana and Bo" is "Ana or Bo"."""
    meaning = quantifier(phrase)
    plain = phrase.without(phrase.child(Role.DET))._replace(
        features=phrase.features - {Feature.PARTITIVE}
    )
    either = plain._replace(head=plain.head._replace(lemma="or"))
    if (
        any(Feature.PLURAL in part.features for part in phrase.every(Role.CONJ))
        or meaning.negated
        or phrase.child(Role.DOMAIN)
    ):
        raise Unquantifiable
    if meaning.force is Force.EVERY:
        return quantify(plain._replace(head=plain.head._replace(lemma="and")), s, body)
    if meaning.force is Force.NO:
        return denied(s, lambda inner: quantify(either, inner, body))
    if (
        meaning.force is Force.SOME
        or meaning.force is Force.COUNT
        and meaning.bounds == ((">=", 1),)
    ):
        return quantify(either, s, body)
    raise Unquantifiable


def _linked(phrase: Phrase) -> Phrase | None:
    """A universal inside the phrase's possessor or prepositional phrase."""
    for child in phrase.left + phrase.right:
        inner = (
            child.child(Role.OBJ)
            if child.category is Category.PP
            else child
            if child.role is Role.POSS
            else None
        )
        determiner = inner.child(Role.DET) if inner else None
        if inner and determiner and child.role is not Role.THAN and not inner.child(Role.NUM):
            if determiner_meaning(determiner)[:3] == (Force.EVERY, (), False):
                return inner
    return None


def _is_countable(phrase: Phrase, s: Setting) -> bool:
    """Whether a partitive picks members of a set, not a part of one thing."""
    if phrase.features & {Feature.PLURAL, Feature.PRONOUN} or phrase.category is Category.COORD:
        return phrase.lemma != "it"
    return s.text.lexicon.is_a(phrase.lemma, "group")


def _has_one_restrictor(coordination: Phrase) -> bool:
    """ "Every dog or cat" has one quantifier; "every dog and cat" is two."""
    determiner = coordination.child(Role.DET)
    if determiner is None:
        return False
    force = determiner_meaning(determiner).force
    distributes = force in (Force.DEFINITE, Force.SOME) or (
        coordination.lemma == "and" and force in (Force.EVERY, Force.NO, Force.ANY)
    )
    return not distributes


def among(referent: Referent, term: str) -> Box:
    """That the term is one of the things that the referent stands for."""
    if referent.members:
        return member(referent.members, term)
    if referent.plural:
        return holding(Atom("among", "role", (referent.term, term)))
    return holding(same(term, referent.term))


def is_one_of(phrase: Phrase, term: str, s: Setting) -> Box:
    """That the term is the thing, or one of the things, that the phrase mentions."""
    if phrase.category is Category.COORD and phrase.child(Role.DET) is None:
        either = phrase._replace(head=phrase.head._replace(lemma="or"))
        if len(content(phrase)) == len(phrase.every(Role.CONJ)):
            return coordinate(either, s, lambda part, inner: is_one_of(part, term, inner))
    force = quantifier(phrase).force
    if force is Force.DEFINITE and Feature.PLURAL not in phrase.features:
        return quantify(phrase, s, lambda other, _: holding(same(term, other)))
    if force in (Force.SOME, Force.DEFINITE):
        return descriptions.describe(phrase, term, s)
    raise Unquantifiable


def _exclusive(phrase: Phrase, s: Setting, body: Body, clause: Phrase | None) -> Box:
    focus = next(f for f in phrase.every(Role.FOCUS) if f.lemma not in words("idle focus"))
    if focus.lemma not in words("exclusive") or focus.children:
        raise Unquantifiable
    return only(phrase.without(focus), s, body)


def only(phrase: Phrase, s: Setting, body: Body) -> Box:
    """Nothing but the phrase satisfies the body."""
    meaning = quantifier(phrase)
    if meaning.force is Force.COUNT and meaning.bare:
        exact = meaning._replace(bounds=(Bound("=", meaning.bounds[0].value),), bare=False)
        return quantify(phrase, s, body, meaning=exact)
    if phrase.category is Category.COORD and any(
        quantifier(part).force is Force.COUNT for part in phrase.every(Role.CONJ)
    ):
        return coordinate(phrase, s, lambda part, inner: only(part, inner, body))
    other = s.text.fresh("thing")
    with s.text.scope():
        rule = for_all(other, body(other, s.under(-1)), is_one_of(phrase, other, s.under(1)))
    parts = phrase.every(Role.CONJ) or [phrase]
    if all(quantifier(part).force is Force.DEFINITE for part in parts):
        return conjoin(quantify(phrase, s, body), rule)
    return rule


def _definite(phrase: Phrase, s: Setting, body: Body, clause: Phrase | None) -> Box:
    local = TRUE
    if Feature.PRONOUN in phrase.features:
        if content(phrase.without(*phrase.every(Role.APPOS), *phrase.every(Role.FOCUS))):
            raise Unquantifiable
        referent = naming.pronoun(phrase, s)
    elif _is_name(phrase):
        referent = references.introduce(phrase, naming.name(phrase, s), s)
    else:
        referent, local = references.definite(phrase, s)
    local = conjoin(local, asides.project(phrase, referent.term, s))
    members = referent.members
    if members is None or s.text.hypothesis:
        return conjoin(local, body(referent.term, s))
    variable = s.text.fresh(referent.head)
    if s.polarity < 0:
        # Homogeneity: if the dogs did not bark, none did.
        one = naming.rename(member(members, variable), s)[0]
        return conjoin(Box((variable,), ()), one, body(variable, s))
    box = conjoin(local, body(referent.term, s))
    numeral = phrase.child(Role.NUM)
    whole = numeral or not referent.definite or phrase.role is Role.OBJ and len(content(phrase)) > 1
    whole = whole or clause is not None and clause.child(Role.NEG) is not None
    if whole and s.informs and not s.collective:
        s.text.assume(f"“{wording(phrase)}” means each of them")
        with s.text.scope():
            box = conjoin(
                box, for_all(variable, member(members, variable), body(variable, s.under(1)))
            )
        if numeral:
            _size(members, determiner_meaning(numeral), phrase, s)
    return box


def _is_name(phrase: Phrase) -> bool:
    if Feature.DATE in phrase.features:
        return True
    if Feature.NAME not in phrase.features or phrase.child(Role.POSS):
        return False
    return Feature.PLURAL not in phrase.features or not (
        phrase.child(Role.REL) or phrase.child(Role.NUM)
    )


def _size(
    members: Count, size: Quantifier, phrase: Phrase, s: Setting, exact: bool = False
) -> None:
    if size.force is Force.COUNT and not s.text.hypothesis:
        bounds = [Bound("=", size.bounds[0].value)] if exact and size.bare else size.bounds
        limits = [c for bound in bounds for c in amounts.bounded([(1, members)], bound, s)]
        s.text.presuppose(holding(*limits), f"“{wording(phrase)}” gives their number")


def _restrictor(phrase: Phrase, meaning: Quantifier, s: Setting, variable: str) -> Box:
    """The description that a determiner quantifies over, with any presupposition about it."""
    text = s.text
    restrictor = descriptions.describe(phrase, variable, s)
    if meaning.force is not Force.SOME:
        # With no comma, what was parsed as an appositive may well restrict.
        tight = [part for part in phrase.every(Role.APPOS) if not _is_set_off(phrase, part)]
        restrictor = conjoin(restrictor, *(opaque(part, s, variable) for part in tight))
    numeral = phrase.child(Role.NUM)
    presupposes = meaning.nonempty or meaning.force is Force.GENERIC
    if (
        presupposes
        and Feature.PRONOUN not in phrase.features
        and text.is_ground(restrictor, variable)
    ):
        members = Count(variable, restrictor)
        whole = phrase._replace(features=phrase.features | {Feature.PLURAL}, referent=0)
        references.suppose_some(whole, members, s)
        if meaning.size:
            _size(
                members, Quantifier(Force.COUNT, (Bound("=", Fraction(meaning.size)),)), phrase, s
            )
        elif numeral:
            _size(members, determiner_meaning(numeral), phrase, s, exact=True)
    if numeral and text.hypothesis and meaning.force is not Force.COUNT:
        size = determiner_meaning(numeral)
        if size.force is not Force.COUNT or not text.is_ground(restrictor, variable):
            raise Unquantifiable
        bounds = [Bound("=", size.bounds[0].value)] if size.bare else size.bounds
        counted = [(1, Count(variable, restrictor))]
        text.projected.append(holding(*(c for b in bounds for c in amounts.bounded(counted, b, s))))
    return restrictor


def _is_set_off(phrase: Phrase, aside: Phrase) -> bool:
    start = min((word.start for word in aside.words() if word.text), default=-1)
    marks = (part.head for part in phrase.walk() if part.role is Role.PUNCT)
    return any(abs(mark.end - start) <= 2 for mark in marks)


def _existential(phrase: Phrase, meaning: Quantifier, s: Setting, body: Body) -> Box:
    text = s.text
    term = text.fresh(phrase.lemma)
    restrictor = _restrictor(phrase, meaning, s, term)
    if text.corefer and s.asserted and len(found := text.find(term, restrictor)) == 1:
        text.assume(f"“{wording(phrase)}” is the one that the premise speaks of")
        text.constants.add(found[0])
        return body(found[0], s)
    determiner = phrase.child(Role.DET)
    plural = Feature.PLURAL in phrase.features
    if meaning.nonempty:
        restrictor = naming.rename(restrictor, s)[0]
    references.introduce(phrase, term, s, partial=plural and determiner is not None)
    if determiner is None:
        text.cumulative.add(term)
    if s.asserted:
        text.labels[term] = f"the {phrase.head.text or phrase.lemma}"
    several = s.informs or (s.asserted and determiner is None and phrase.role is not Role.PRED)
    number = descriptions.number(phrase, term) if several else TRUE
    if plural and s.informs:
        number = conjoin(number, holding(Atom("among", "role", (term, term))))
    if determiner is not None and determiner.lemma in words("other") and not text.hypothesis:
        earlier = [r.term for r in text.referents[:-1] if r.head == phrase.lemma][-1:]
        number = conjoin(number, *(negate(holding(same(term, other))) for other in earlier))
    aside = asides.project(phrase, term, s)
    whole = conjoin(Box((term,), ()), restrictor, number, aside, body(term, s))
    return conjoin(whole, _included(phrase, s, body)) if phrase.right else whole


def _universal(
    phrase: Phrase, meaning: Quantifier, s: Setting, body: Body, clause: Phrase | None
) -> Box:
    text = s.text
    variable = text.fresh(phrase.lemma)
    negative = meaning.force is Force.NO
    with text.scope():
        # A regulation about whoever does a thing covers those who have done it.
        regulates = clause is not None and clause.child(Role.MODAL) is not None and not s.general
        over = (
            s.under(-1)._replace(general="general") if regulates and not negative else s.under(-1)
        )
        restrictor = _restrictor(phrase, meaning, over, variable)
        members = Count(variable, restrictor)
        references.introduce(phrase, variable, s)
        scope = body(variable, s.under(-1 if negative else 1))
        if phrase.child(Role.APPOS) and not s.informs:
            scope = conjoin(scope, opaque(phrase.every(Role.APPOS)[0], s))
    text.closed[phrase.referent] = members
    if meaning.force is Force.GENERIC:
        text.assume(f"“{wording(phrase)}” is meant generally")
        if not _is_strict(phrase, clause, s):
            restrictor = conjoin(restrictor, _normal(phrase, variable, s))
    if negative:
        rule = negate(conjoin(Box((variable,), ()), restrictor, scope))
    else:
        rule = for_all(variable, restrictor, scope)
    return conjoin(rule, _instances(phrase, negative, s, body))


def _normal(phrase: Phrase, variable: str, s: Setting) -> Box:
    """Being a normal bird is not being a normal penguin, so "birds fly" says nothing of penguins."""
    kind = Atom(
        signature(phrase.without(phrase.child(Role.DET))._replace(features=frozenset())),
        "normal",
        (variable,),
    )
    s.text.generic[kind.predicate] = phrase.lemma
    typical = references.antecedent(phrase._replace(features=phrase.features | {Feature.PLURAL}), s)
    if typical and typical.term in s.text.constants:
        s.text.presuppose(
            holding(kind._replace(arguments=(typical.term,))),
            f"there are normal cases of “{wording(phrase)}”",
        )
    return holding(kind)


def _is_strict(phrase: Phrase, clause: Phrase | None, s: Setting) -> bool:
    """A definition or a regulation has no exceptions, unlike "Birds fly"."""
    if (
        clause is None
        or phrase.child(Role.REL)
        or any(c.category is Category.PP for c in phrase.right)
    ):
        return True
    if modal := clause.child(Role.MODAL):
        return modal.lemma not in ("can", "could") or s.text.lexicon.is_a(phrase.lemma, "person")
    predicate = clause.child(Role.PRED)
    classifies = predicate and predicate.category is Category.NP and not predicate.child(Role.FOCUS)
    classifies = (
        classifies
        and predicate
        and (
            predicate.child(Role.DET)
            or Feature.PLURAL in predicate.features
            or not content(predicate)
        )
    )
    return bool(clause.child(Role.COMP) or classifies)


def _instances(phrase: Phrase, negative: bool, s: Setting, body: Body) -> Box:
    """ "Including X" makes X an instance; "except X" makes it a counter-instance."""
    boxes = []
    for child in phrase.right:
        entry = s.text.grammar.preposition(child.lemma) if child.category is Category.PP else None
        target = child.child(Role.OBJ)
        if not entry or target is None or entry.kind not in ("exception", "inclusion"):
            continue
        if child.lemma in words("mere difference") or is_clause(target):
            continue
        holds = (entry.kind == "inclusion") != negative
        said = body if holds else lambda t, inner: denied(inner, lambda under: body(t, under))
        boxes.append(quantify(target, s, said))
    return conjoin(*boxes)


def _included(phrase: Phrase, s: Setting, body: Body) -> Box:
    """ "Some guests, including Ana, left": Ana is a guest, and left."""
    lists = [c for c in phrase.right if c.lemma == "including" and c.category is Category.PP]
    target = lists[0].child(Role.OBJ) if lists and s.informs and s.asserted else None
    if target is None or is_clause(target):
        return TRUE
    noun = phrase._replace(
        right=(), left=tuple(c for c in phrase.left if c.role in (Role.MOD, Role.COMPOUND))
    )
    return quantify(
        target, s, lambda t, inner: conjoin(descriptions.describe(noun, t, inner), body(t, inner))
    )


def _counted(phrase: Phrase, meaning: Quantifier, s: Setting, body: Body) -> Box:
    text, force = s.text, meaning.force
    if meaning.bounds == (Bound(">=", Fraction(1)),) and force is Force.COUNT:
        return _existential(phrase, meaning, s, body)
    if meaning.bare and force is Force.COUNT and s.informs and text.survey.compared_counts:
        text.assume("a number that is compared with another is exact")
        meaning = meaning._replace(bounds=(Bound("=", meaning.bounds[0].value),))
    signs = {bound.comparison[0] for bound in meaning.bounds}
    upward = force is Force.MANY or (force is not Force.FEW and signs == {">"})
    downward = force is Force.FEW or signs == {"<"}
    polarity = 1 if upward else -1 if downward else 0
    variable = text.fresh(phrase.lemma)
    start = len(text.referents)
    inner = s.under(polarity if force in (Force.COUNT, Force.FEW) else 0)
    restrictor = _restrictor(phrase, meaning, inner, variable)
    own = references.introduce(phrase, variable, s)
    both = Count(variable, conjoin(restrictor, body(variable, s.under(polarity))))
    box = holding(*_limits(phrase, meaning, both, Count(variable, restrictor), s))
    inside, text.referents[start:] = text.referents[start:], []
    text.referents += [r for r in inside if r.term in text.constants]
    text.closed[phrase.referent] = both
    if force is Force.COUNT and s.asserted and (meaning.bare or not text.hypothesis):
        text.numerals.add(meaning.bounds[0].value)
    positive = force is Force.MANY or any(
        b.comparison[0] != "<" and b.value for b in meaning.bounds
    )
    if not (positive and s.asserted and s.informs):
        return conjoin(
            box, *(opaque(part, s) for part in phrase.every(Role.APPOS) if not s.informs)
        )
    # One of those counted stands for them all in the discourse.
    one, names = naming.rename(Box((variable, *both.box.variables), both.box.conditions), s)
    own.members, own.partial = both, meaning.nonempty or not meaning.bare
    for referent in inside:
        if referent.term in names:
            referent.term = names[referent.term]
            text.referents.append(referent)
    text.labels[own.term] = f"one {phrase.lemma}"
    determiner = phrase.child(Role.DET)
    size = holding(Atom(signature(determiner), "number", (own.term,))) if determiner else TRUE
    several = descriptions.number(phrase.without(phrase.child(Role.NUM)), own.term)
    aside = conjoin(asides.project(phrase, own.term, s), _included(phrase, s, body))
    return conjoin(box, one, size, several, aside)


def _limits(
    phrase: Phrase, meaning: Quantifier, both: Count, domain: Count, s: Setting
) -> list[Compare]:
    if meaning.force is Force.COUNT:
        return [c for bound in meaning.bounds for c in amounts.bounded([(1, both)], bound, s)]
    if meaning.force is Force.SHARE:
        return [c for bound in meaning.bounds for c in amounts.proportion(both, domain, bound, s)]
    few = Measure("few")
    if meaning.force is Force.FEW:
        s.text.presuppose(holding(compare([(1, few)], ">=", 1)), "one is few")
        limits = [compare([(1, both), (-1, few)], "<=")]
        if s.informs:
            limits.append(compare([(2, both), (-1, domain)], "<="))
    else:
        # How many is many depends on the noun.
        noun = phrase.without(phrase.child(Role.DET), phrase.child(Role.DOMAIN))
        many = Measure("many" if s.text.same_scene else f"many {signature(noun)}")
        order = holding(compare([(1, many), (-1, few)], ">"), compare([(1, few)], ">=", 1))
        s.text.presuppose(order, "many is more than few")
        limits = [compare([(1, both), (-1, many)], ">=")]
    for bound in meaning.bounds:
        if bound.comparison != "~":
            limits += amounts.bounded([(1, both)], bound, s)
        elif not s.informs:
            raise Unquantifiable  # "very few" says more than this
    return limits


def kind(phrase: Phrase, s: Setting, body: Body) -> Box:
    """A bare noun as the name of a kind (Carlson 1977): hating poodles is not hating dogs."""
    term = s.text.fresh("kind")
    return conjoin(Box((term,), ()), opaque(phrase, s, term), body(term, s))

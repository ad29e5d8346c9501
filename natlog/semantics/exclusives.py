"""Only, except and including: who is in and who is out."""

from natlog.logic.formulas import (
    TRUE,
    Box,
    conjoin,
    holding,
    same,
)
from natlog.monotonicity.quantifiers import Bound, Force, Quantifier, quantifier
from natlog.semantics import descriptions, quantifying
from natlog.semantics.phrases import (
    content,
    coordinate,
    denied,
    is_clause,
)
from natlog.semantics.setting import Body, Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role


def is_one_of(phrase: Phrase, term: str, s: Setting) -> Box:
    """That the term is the thing, or one of the things, that the phrase mentions."""
    if phrase.category is Category.COORD and phrase.child(Role.DET) is None:
        either = phrase._replace(head=phrase.head._replace(lemma="or"))
        if len(content(phrase)) == len(phrase.every(Role.CONJ)):
            return coordinate(either, s, lambda part, inner: is_one_of(part, term, inner))
    force = quantifier(phrase).force
    if force is Force.DEFINITE and Feature.PLURAL not in phrase.features:
        return quantifying.quantify(phrase, s, lambda other, _: holding(same(term, other)))
    if force in (Force.SOME, Force.DEFINITE):
        return descriptions.describe(phrase, term, s)
    raise quantifying.Unquantifiable


def exclusive(phrase: Phrase, s: Setting, body: Body, clause: Phrase | None) -> Box:
    focus = next(f for f in phrase.every(Role.FOCUS) if f.lemma not in words("idle focus"))
    if focus.lemma not in words("exclusive") or focus.children:
        raise quantifying.Unquantifiable
    return only(phrase.without(focus), s, body)


def only(phrase: Phrase, s: Setting, body: Body) -> Box:
    """Nothing but the phrase satisfies the body."""
    meaning = quantifier(phrase)
    if meaning.force is Force.COUNT and meaning.bare:
        exact = meaning._replace(bounds=(Bound("=", meaning.bounds[0].value),), bare=False)
        return quantifying.quantify(phrase, s, body, meaning=exact)
    if phrase.category is Category.COORD and any(
        quantifier(part).force is Force.COUNT for part in phrase.every(Role.CONJ)
    ):
        return coordinate(phrase, s, lambda part, inner: only(part, inner, body))
    other = s.text.fresh("thing")
    with s.text.scope():
        rule = quantifying.for_all(
            other, body(other, s.under(-1)), is_one_of(phrase, other, s.under(1))
        )
    parts = phrase.every(Role.CONJ) or [phrase]
    if all(quantifier(part).force is Force.DEFINITE for part in parts):
        return conjoin(quantifying.quantify(phrase, s, body), rule)
    return rule


def instances(phrase: Phrase, negative: bool, s: Setting, body: Body) -> Box:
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
        bare = (
            target.category is Category.NP
            and quantifier(target).force is Force.SOME
            and not target.child(Role.DET)
        )
        each = Quantifier(Force.EVERY) if bare and entry.kind == "exception" else None
        boxes.append(quantifying.quantify(target, s, said, meaning=each))
    return conjoin(*boxes)


def included(phrase: Phrase, s: Setting, body: Body) -> Box:
    """ "Some guests, including Ana, left": Ana is a guest, and left."""
    lists = [c for c in phrase.right if c.lemma == "including" and c.category is Category.PP]
    target = lists[0].child(Role.OBJ) if lists and s.informs and s.asserted else None
    if target is None or is_clause(target):
        return TRUE
    noun = phrase._replace(
        right=(), left=tuple(c for c in phrase.left if c.role in (Role.MOD, Role.COMPOUND))
    )
    return quantifying.quantify(
        target, s, lambda t, inner: conjoin(descriptions.describe(noun, t, inner), body(t, inner))
    )


def all_but(phrase: Phrase, s: Setting, body: Body) -> Box | None:
    """ "All but two of the ewes lambed": exactly two did not."""
    if Feature.ELIDED not in phrase.features or [c.lemma for c in content(phrase)] != [
        "all",
        "but",
    ]:
        return None
    few = content(phrase)[1].child(Role.OBJ)
    meaning = quantifier(few) if few else None
    if few is None or meaning is None or meaning.force is not Force.COUNT or not meaning.bare:
        raise quantifying.Unquantifiable
    exact = meaning._replace(
        bounds=(Bound("=", meaning.bounds[0].value),), bare=False, nonempty=True
    )
    return quantifying.quantify(
        few, s, lambda t, inner: denied(inner, lambda under: body(t, under)), meaning=exact
    )

"""What a noun phrase's determiner means, as a generalized quantifier."""

from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from natlog.quantities.numbers import value
from natlog.quantities.units import unit
from natlog.syntax.tree import Category, Feature, Phrase, Role
from natlog.tables import keyed


class Force(StrEnum):
    DEFINITE = "definite"  # names, pronouns, possessives and "the"
    SOME = "some"
    EVERY = "every"
    GENERIC = "generic"  # every normal one
    NO = "no"
    ANY = "any"  # existential under a downward operator, universal elsewhere
    COUNT = "count"
    SHARE = "share"
    MANY = "many"
    FEW = "few"
    MORE = "more"
    FEWER = "fewer"
    AS_MANY = "as-many"
    UNKNOWN = "unknown"  # nothing may be concluded


class Bound(NamedTuple):
    comparison: str  # >=, >, <=, <, =, or ~ and ~< for approximations
    value: Fraction


class Quantifier(NamedTuple):
    force: Force
    bounds: tuple[Bound, ...] = ()  # all hold of the count or share
    negated: bool = False  # not every, not many
    nonempty: bool = False  # the noun's set is presupposed to have members
    size: int = 0  # and to have this many: both, neither
    bare: bool = False  # a numeral on its own, which says "at least" and suggests "exactly"


def quantifier(phrase: Phrase, clause: Phrase | None = None) -> Quantifier:
    """The quantifier of a noun phrase. Its clause tells a generic from an existential."""
    determiner = phrase.child(Role.DET)
    if determiner is not None:
        meaning = determiner_meaning(determiner)
        if Feature.PARTITIVE in phrase.features:
            return meaning._replace(nonempty=True)
        if determiner.lemma in ("a", "an") and clause and _states_a_rule(phrase, clause):
            return Quantifier(Force.GENERIC)
        return meaning
    features = phrase.features
    if Feature.NAME in features or Feature.PRONOUN in features or Feature.DATE in features:
        return Quantifier(Force.DEFINITE)
    if phrase.child(Role.POSS):
        return Quantifier(Force.DEFINITE)
    if numeral := phrase.child(Role.NUM):
        return determiner_meaning(numeral)
    generic = clause is not None and _characterises(phrase, clause)
    return Quantifier(Force.GENERIC if generic else Force.SOME)


def determiner_meaning(determiner: Phrase) -> Quantifier:
    """The meaning of a QP with its modifiers."""
    if not (determiner.left or determiner.right):
        return _meaning(determiner.head.lemma, ())
    if conjuncts := determiner.every(Role.CONJ):
        return _range(determiner.lemma, conjuncts)
    modifiers = [child for child in determiner.children if child.role is not Role.MARK]
    negated = any(child.role is Role.NEG for child in modifiers)
    degrees = tuple(child.lemma for child in modifiers if child.role is not Role.NEG)
    meaning = _meaning(determiner.lemma, degrees)
    return meaning._replace(negated=True) if negated else meaning


def _range(lemma: str, conjuncts: list[Phrase]) -> Quantifier:
    ends = [value(conjunct.lemma) for conjunct in conjuncts]
    if lemma == "and" or len(ends) != 2 or ends[0] is None or ends[1] is None:
        return Quantifier(Force.UNKNOWN)
    force = Force.SHARE if conjuncts[1].lemma.endswith("%") else Force.COUNT
    return Quantifier(force, (Bound(">=", ends[0]), Bound("<=", ends[1])))


@lru_cache(maxsize=4096)
def _meaning(lemma: str, degrees: tuple[str, ...]) -> Quantifier:
    comparisons = [keyed("comparators").get(degree, {}).get("comparison") for degree in degrees]
    if (number := value(lemma)) is not None:
        share = lemma.endswith("%") or "/" in lemma
        meaning = Quantifier(
            Force.SHARE if share else Force.COUNT,
            (Bound(">=" if number else "=", number),),
            nonempty=share,
            bare=not degrees,
        )
    elif row := keyed("determiners").get(lemma):
        digits = row["bound"].lstrip("<>=")
        meaning = Quantifier(
            Force(row["force"]),
            (Bound(row["bound"].removesuffix(digits), Fraction(digits)),) if digits else (),
            nonempty=bool(row["domain"]),
            size=int(row["domain"]) if row["domain"].isdigit() else 0,
        )
    else:
        return Quantifier(Force.UNKNOWN)
    if not degrees:
        return meaning
    if len(degrees) > 1:
        return Quantifier(Force.UNKNOWN)
    comparison = comparisons[0]
    if comparison and meaning.bounds and (number is not None or lemma == "half"):
        return meaning._replace(bounds=(Bound(comparison, meaning.bounds[0].value),))
    if comparison == ">=":
        return meaning
    if comparison == "~<" and meaning.force in (Force.EVERY, Force.NO):
        # Almost all is most, and by a wide margin; almost none is its mirror image.
        every = meaning.force is Force.EVERY
        bound = Bound(">", Fraction(3, 4)) if every else Bound("<", Fraction(1, 4))
        return Quantifier(Force.SHARE, (bound,), nonempty=True)
    if comparison == "=" and lemma == "a few":
        return Quantifier(Force.FEW, meaning.bounds)
    if comparison is None and meaning.force in (Force.MANY, Force.FEW, Force.MORE, Force.FEWER):
        # "Very few" and "many more" entail the plain form, but not the other way round.
        return meaning._replace(bounds=(Bound("~", Fraction(0)),))
    return Quantifier(Force.UNKNOWN)


def _is_surface_subject(phrase: Phrase, clause: Phrase) -> bool:
    if Feature.EXISTENTIAL in clause.features:
        return False
    arguments = [c for c in clause.left if c.role in (Role.SUBJ, Role.OBJ, Role.IOBJ)]
    return any(
        a is phrase or (a.category is Category.COORD and any(c is phrase for c in a.children))
        for a in arguments[-1:]
    )


def _characterises(phrase: Phrase, clause: Phrase) -> bool:
    """Whether a bare noun is the subject of a sentence about its kind: "Owls hunt"."""
    if not _is_surface_subject(phrase, clause):
        return False
    verb = clause.child(Role.CONJ) if clause.category is Category.COORD else clause
    if verb is None or Feature.PRESENT not in verb.features:
        return False
    if verb.features & {Feature.PROGRESSIVE, Feature.PERFECT}:
        return False
    if (modal := clause.child(Role.MODAL)) and modal.lemma in ("will", "would", "might"):
        return False
    # A place holds of individuals, not of kinds: "Owls are in the barn".
    predicate = verb.child(Role.PRED)
    return predicate is None or predicate.category is not Category.PP


def _states_a_rule(phrase: Phrase, clause: Phrase) -> bool:
    """Whether "a" is generic: "An owl is a bird", "A tenant must pay"."""
    if not _characterises(phrase, clause):
        return False
    if modal := clause.child(Role.MODAL):
        # "A flat can have at most two owners" sets a limit; "a man can swim" may be about one man.
        counts = (child.child(Role.DET) for child in clause.right if child.role is Role.OBJ)
        limits = modal.lemma == "can" and any(count and count.head.tag == "CD" for count in counts)
        return limits or modal.lemma in ("must", "shall", "may", "should")
    target = clause.child(Role.OBJ)
    if clause.lemma in keyed("measure_verbs") and target and unit(target.lemma):
        return True
    predicate = clause.child(Role.PRED)
    if predicate is not None and predicate.category is Category.NP:
        article = predicate.child(Role.DET)
        return article is not None and article.lemma in ("a", "an")
    return Feature.PASSIVE in clause.features and clause.child(Role.COMP) is not None

"""The relation between two heads, two determiners or two clauses' grammatical features."""

from natlog.alignment.changes import Reach, Verdict
from natlog.alignment.deletions import independent
from natlog.lexical import Judgement, Lexicon
from natlog.lexical.phrases import word_class
from natlog.logic.algebra import join, polarity
from natlog.logic.relations import Polarity, Relation
from natlog.monotonicity import determiners
from natlog.monotonicity.context import Knowledge, is_nominal
from natlog.monotonicity.nominals import NOT_EMPTY, ONE_SCENE, SAME_REFERENT
from natlog.monotonicity.quantifiers import Force, Quantifier
from natlog.quantities.units import unit
from natlog.syntax.tree import Category, Feature, Phrase, Role

SAME_FORM = Verdict(Judgement(Relation.EQUIVALENCE, "only function words or inflection differ"))

_SAME_WORD = Judgement(Relation.EQUIVALENCE, "the same word")

DETERMINING = frozenset({Role.DET, Role.DOMAIN, Role.POSS, Role.NUM})
_INERT = frozenset(
    {
        Feature.PASSIVE,
        Feature.PLURAL,
        Feature.PARTITIVE,
        Feature.NAME,
        Feature.PRONOUN,
        Feature.DATE,
    }
)
_REDUCED = {Feature.GERUND: Feature.PROGRESSIVE, Feature.PARTICIPLE: Feature.PASSIVE}


def heads(old: Phrase, new: Phrase, context: frozenset[str], lexicon: Lexicon) -> Judgement:
    """The relation between two phrases' head words."""
    if old.lemma == new.lemma and old.category is new.category and old.features == new.features:
        return _SAME_WORD
    one, other = word_class(old), word_class(new)
    if old.lemma == new.lemma and (one == other or {one, other} <= {"n", "name", "a", "r"}):
        return _SAME_WORD
    if one == other == "conj":
        return _conjunctions(old, new)
    if one == other == "n":
        if _is_anything(new):
            return Judgement(Relation.FORWARD, f"{old.lemma} is something")
        if _is_anything(old):
            return Judgement(Relation.REVERSE, f"{new.lemma} is something")
    if {one, other} == {"n", "name"}:
        one = other = "n"
    if one != other or one in ("other", "det"):
        return Judgement(Relation.INDEPENDENCE, "no known relation")
    return lexicon.relate(old.lemma, new.lemma, one, context)


def _is_anything(phrase: Phrase) -> bool:
    return phrase.lemma == "thing" and not phrase.head.text


def _conjunctions(old: Phrase, new: Phrase) -> Judgement:
    pair = old.lemma, new.lemma
    shared = old.child(Role.DET) or new.child(Role.DET) or old.role is Role.SUBJ
    if pair == ("but", "and"):
        return Judgement(Relation.EQUIVALENCE, "but is and with a contrast")
    if pair in (("and", "or"), ("or", "and")) and not shared:
        relation = Relation.FORWARD if old.lemma == "and" else Relation.REVERSE
        return Judgement(relation, "both is stronger than either")
    return Judgement(Relation.INDEPENDENCE, "no known relation")


def features(old: Phrase, new: Phrase, known: Knowledge) -> Verdict:
    """Tense, aspect, mood and degree must agree. Voice and number are dealt with elsewhere."""
    differing = (old.features ^ new.features) - _INERT
    if known.same_scene:
        differing -= {Feature.PROGRESSIVE}
    if differing and old.role is Role.REL:
        for reduced, full in ((old, new), (new, old)):
            for form, auxiliary in _REDUCED.items():
                if form in reduced.features and auxiliary in full.features:
                    differing -= {form, auxiliary, Feature.PRESENT, Feature.PAST}
    if differing:
        return independent(f"only one of the two is {min(differing)}")
    return SAME_FORM


def determiner_words(phrase: Phrase) -> list[Phrase]:
    """The children that together quantify a noun phrase."""
    found = [child for child in phrase.children if child.role in (Role.DET, Role.DOMAIN)]
    return found or [c for c in phrase.left if c.role is Role.NUM and not phrase.child(Role.POSS)]


def quantifiers(
    old: Phrase,
    new: Phrase,
    one: Quantifier,
    other: Quantifier,
    known: Knowledge,
    dual: bool = False,
) -> Verdict:
    """The relation between two determiners; with `dual`, when one body is the other's negation."""
    for phrase in (old, new):
        for child in phrase.left:
            counted = child.role is Role.NUM and phrase.child(Role.DET)
            if child.role is Role.NEG or (counted and one.force != other.force):
                return independent("the determiner is not alone")
            if child.role is Role.FOCUS and child.lemma != "even":
                return independent(f"the determiner is under {child.lemma}")
            if child.role is Role.POSS and determiners.meaning(child, None).force != Force.DEFINITE:
                return independent("the possessor is quantified")
    definite = Force.DEFINITE in (one.force, other.force)
    if dual and definite:
        return independent("a definite has no dual")
    if definite and (found := _definites(old, new, one, other, known)):
        return found
    vague = determiners.is_vague(old, one), determiners.is_vague(new, other)
    alike = one._replace(nonempty=False) == other._replace(nonempty=False)
    if alike and not dual and (one.bare or one.force in (Force.MANY, Force.SOME)):
        relation = Relation.EQUIVALENCE
    elif unit(old.lemma) and Force.COUNT in (one.force, other.force) and one.force != other.force:
        return independent("an amount is not a count")
    else:
        relation = determiners.relate(one, other, vague, dual)
    if Force.GENERIC in (one.force, other.force) and relation is not Relation.FORWARD:
        return independent("a generic allows exceptions")
    relation = _domains(old, new, one, other, relation)
    universal = any(q.nonempty or q.force is Force.GENERIC for q in (one, other))
    assumption = NOT_EMPTY if universal and relation is not Relation.EQUIVALENCE else ""
    evidence = "duals, by the determiners' meanings" if dual else "by the determiners' meanings"
    return _numbered(old, new, one, other, Judgement(relation, evidence, assumption))


def _definites(
    old: Phrase, new: Phrase, one: Quantifier, other: Quantifier, known: Knowledge
) -> Verdict | None:
    proper = {Feature.NAME, Feature.PRONOUN, Feature.DATE}
    same_number = (Feature.PLURAL in old.features) == (Feature.PLURAL in new.features)
    articles = [(p.child(Role.DET) or p.child(Role.POSS) or p).lemma for p in (old, new)]
    if (old.features | new.features) & proper:
        # A tagger takes many a capitalised or rare noun for a name.
        bare = not any(child.role in DETERMINING for child in old.left + new.left)
        alike = old.lemma == new.lemma or Force.GENERIC not in (one.force, other.force)
        plain = bare and alike and same_number
        plain = plain or (
            same_number and old.lemma == new.lemma and set(articles) == {"the", old.lemma}
        )
        return SAME_FORM if plain else independent("a name is not a quantifier")
    if one.force is other.force:
        if same_number and "the" in articles:
            relation = Relation.FORWARD if articles[1] == "the" else Relation.REVERSE
            return Verdict(Judgement(relation, "the says less", SAME_REFERENT), Reach.UPWARD)
        return independent("the descriptions may pick out different things")
    loose = {one.force, other.force} & {Force.SOME, Force.GENERIC}
    if known.same_scene and same_number and loose and not new.child(Role.POSS):
        return Verdict(Judgement(Relation.EQUIVALENCE, "articles in one scene", ONE_SCENE))
    return None


def _domains(
    old: Phrase, new: Phrase, one: Quantifier, other: Quantifier, relation: Relation
) -> Relation:
    """Two of the dogs are two dogs, but none of the dogs need not be no dogs."""
    domains = [[c.lemma for c in p.children if c.role is Role.DOMAIN] for p in (old, new)]
    if domains[0] == domains[1]:
        return relation
    if all(domains):
        return Relation.INDEPENDENCE
    restrictor = polarity(determiners.rows(one if domains[0] else other)[0])
    if restrictor is Polarity.NON:
        return Relation.INDEPENDENCE
    widens = Relation.FORWARD if restrictor is Polarity.UP else Relation.REVERSE
    if domains[0]:
        return join(widens, relation)
    return join(relation, Relation.REVERSE if widens is Relation.FORWARD else Relation.FORWARD)


def _numbered(
    old: Phrase, new: Phrase, one: Quantifier, other: Quantifier, found: Judgement
) -> Verdict:
    """An existential plural says "more than one", except in a downward context."""
    if other.force is Force.SOME and Feature.PLURAL in new.features and _one_thing(old, one):
        weaker = Relation.REVERSE
    elif one.force is Force.SOME and Feature.PLURAL in old.features and _one_thing(new, other):
        weaker = Relation.FORWARD
    else:
        return Verdict(found)
    if found.relation is Relation.EQUIVALENCE:
        return Verdict(Judgement(weaker, "a plural says more than one"), Reach.NUMBER)
    if found.relation in (Relation.FORWARD, Relation.REVERSE, Relation.COVER):
        return Verdict(found._replace(relation=join(found.relation, weaker)))
    return Verdict(found)


def _one_thing(phrase: Phrase, found: Quantifier) -> bool:
    return is_nominal(phrase) and found.force is not Force.EVERY and determiners.is_single(phrase)


def compound(phrase: Phrase, lexicon: Lexicon) -> Phrase | None:
    """The modifier that makes a lexical entry with the noun: "hot" in "hot dog"."""
    if phrase.category is not Category.NP or not phrase.left:
        return None
    last = phrase.left[-1]
    if last.role not in (Role.MOD, Role.COMPOUND) or last.left or last.right:
        return None
    return last if lexicon.knows(entry(phrase, last), "n") else None


def entry(phrase: Phrase, modifier: Phrase | None) -> str:
    return f"{modifier.head.text.lower()} {phrase.lemma}" if modifier else phrase.lemma

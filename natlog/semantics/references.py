"""Definite descriptions: which earlier thing one stands for, or what it takes for granted."""

from natlog.logic.formulas import Atom, Box, Count, conjoin, holding, is_name, member
from natlog.logic.relations import Relation
from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.semantics import descriptions
from natlog.semantics.naming import name, rename
from natlog.semantics.phrases import content, signature, wording
from natlog.semantics.setting import Referent, Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

_UNRESTRICTING = (Role.DET, Role.DOMAIN, Role.APPOS, Role.FOCUS, Role.FLOAT)


def introduce(phrase: Phrase, term: str, s: Setting, **properties: object) -> Referent:
    referent = Referent(
        term, phrase.lemma, _marks(phrase), phrase.referent, Feature.PLURAL in phrase.features
    )
    referent.label = _label(phrase)
    for key, value in properties.items():
        setattr(referent, key, value)
    if not phrase.features & {Feature.NAME, Feature.PRONOUN} and not is_name(term):
        s.text.nouns.setdefault(term, phrase.lemma)
    s.text.referents.append(referent)
    return referent


def _marks(phrase: Phrase) -> frozenset[str]:
    def bound(part: Phrase) -> str | None:
        return f"#{part.referent}" if Feature.PRONOUN in part.features and part.referent else None

    marks = {signature(c, bound) for c in content(phrase) if c.role not in _UNRESTRICTING}
    article = phrase.child(Role.DET)
    if article and article.lemma in words("demonstrative"):
        marks.add(article.lemma)
    return frozenset(marks)


def _label(phrase: Phrase) -> str:
    """The name that picks one of a kind, with no comma before it: "the model K9"."""
    names = (c for c in phrase.every(Role.APPOS) if Feature.NAME in c.features)
    return next((c.lemma for c in names if c.head.start == phrase.head.end + 1), "")


def _has_rival(phrase: Phrase, s: Setting) -> bool:
    """Whether another of its kind goes by another name."""
    label = _label(phrase)
    return bool(label) and any(
        r.head == phrase.lemma and r.label not in ("", label) for r in s.text.referents
    )


def antecedent(phrase: Phrase, s: Setting) -> Referent | None:
    """The earlier phrase that a definite repeats, perhaps with fewer modifiers."""
    marks, plural = _marks(phrase), Feature.PLURAL in phrase.features
    text = s.text
    heads = [r for r in text.referents if r.head == phrase.lemma and r.plural == plural]
    if _has_rival(phrase, s):
        return next((r for r in heads if r.label == _label(phrase) and r.marks >= marks), None)
    exact = [r for r in heads if r.definite and r.marks == marks]
    if exact:
        return exact[-1]
    if not heads and not marks and not text.hypothesis:
        # "A heron landed. The bird caught a frog."
        kinds = [r for r in text.referents if r.plural == plural and not is_name(r.term)]
        heads = [
            r
            for r in kinds
            if text.lexicon.relate(r.head, phrase.lemma, "n").relation is Relation.FORWARD
            and not r.definite
        ]
    if text.hypothesis:
        heads = [r for r in heads if r.term not in text.constants]
    plain = marks - words("demonstrative")
    wider = [r for r in heads if plain <= r.marks and not (r.definite and plain != marks)]
    if len({r.term for r in wider}) != 1 or not descriptions.is_transparent(wider[0].marks, s):
        return None
    text.assume(_same_as_before(phrase))
    return wider[0]


def definite(phrase: Phrase, s: Setting) -> tuple[Referent, Box]:
    """A definite's referent, and what must be said of it on the spot."""
    text = s.text
    if known := antecedent(phrase, s):
        if phrase.referent:
            known = introduce(phrase, known.term, s, members=known.members, definite=known.definite)
        return known, holding()
    rival = _has_rival(phrase, s)
    if not rival and not _marks(phrase) and (term := _defined(phrase, s)):
        return introduce(phrase, term, s, definite=True), holding()
    term = text.fresh(phrase.lemma)
    start = len(text.referents)
    description = descriptions.describe(phrase, term, s.outside())
    number = descriptions.number(phrase, term)
    filtered = phrase.lemma in s.supposed or (s.polarity < 1 and _is_weak(phrase))
    if filtered or not text.is_ground(description, term):
        # "Every pilot flew her plane": a plane for each pilot.
        del text.referents[start:]
        local = conjoin(Box((term,), ()), descriptions.describe(phrase, term, s))
        return introduce(phrase, term, s), local
    members = Count(term, description)
    if text.hypothesis and not rival and (found := identify(phrase, members, number, s)):
        return found
    return suppose_one(phrase, members, s), holding()


def _is_weak(phrase: Phrase) -> bool:
    """ "The core of an apple" takes no particular apple for granted (Poesio 1994)."""
    inner = (child.child(Role.OBJ) for child in phrase.right if child.category is Category.PP)
    return any(
        part and part.category is Category.NP and quantifier(part).force in (Force.SOME, Force.ANY)
        for part in inner
    )


def suppose_one(phrase: Phrase, members: Count, s: Setting, adopt: bool = True) -> Referent:
    """Take for granted that something fits the description, and `adopt` the things it mentions."""
    text = s.text
    own = Box((members.variable, *members.box.variables), members.box.conditions)
    copy, names = rename(own, s)
    term = names[members.variable]
    for referent in text.referents if adopt else ():
        referent.term = names.get(referent.term, referent.term)
    text.labels[term] = f"the {phrase.head.text or phrase.lemma}"
    whole = conjoin(copy, descriptions.number(phrase, term))
    text.presuppose(whole, f"there is something that “{wording(phrase)}” describes")
    plural = Feature.PLURAL in phrase.features
    return introduce(phrase, term, s, definite=True, members=members if plural else None)


def identify(
    phrase: Phrase, members: Count, number: Box, s: Setting
) -> tuple[Referent, Box] | None:
    """Find a definite of the hypothesis among the things that the premises speak of."""
    text, variable = s.text, members.variable
    wanted = conjoin(members.box, number)
    partial = {r.term for r in text.referents if r.partial and not text.same_scene}
    if s.polarity < 1:
        # "Did not pay the last invoice" leaves open whether "the invoice" is another one.
        partial |= {
            r.term
            for r in text.referents
            if r.definite and r.marks - words("entire") > _marks(phrase)
        }
    found = [term for term in text.find(variable, wanted) if term not in partial]
    if not found:
        return None
    plain = all(type(condition) is Atom for condition in wanted.conditions)
    if len(found) > 1 or not plain:
        # Russell's reading: to be proved of one of them, and refuted only of all.
        text.claim(Box((variable, *wanted.variables), wanted.conditions))
        return introduce(phrase, variable, s), holding()
    text.assume(_same_as_before(phrase))
    text.constants.add(found[0])
    text.claim(member(Count(variable, wanted), found[0]))
    return introduce(phrase, found[0], s, members=None), holding()


def suppose_some(phrase: Phrase, members: Count, s: Setting) -> None:
    """Take for granted that a quantifier has something to range over."""
    marks = _marks(phrase)
    known = (r for r in s.text.referents if r.definite and r.plural and r.term in s.text.constants)
    if not any((r.head, r.marks) == (phrase.lemma, marks) for r in known):
        s.text.domains.add(suppose_one(phrase, members, s.outside(), adopt=False).term)


def _defined(phrase: Phrase, s: Setting) -> str | None:
    """The name that "the Supplier" stands for: the same word, or one that a user
    equates with it.
    """
    for lemma in s.text.survey.vocabulary["name"]:
        # A user's relations hold in any word class, so asking as a preposition leaves WordNet out.
        judgement = s.text.lexicon.relate(lemma, phrase.lemma, "p")
        if judgement.relation is Relation.EQUIVALENCE and (
            lemma != phrase.lemma or phrase.head.text.istitle()
        ):
            if lemma != phrase.lemma:
                s.text.assume(judgement.evidence)
            return name(phrase._replace(head=Word(lemma.title(), lemma, "NNP")), s)
    return None


def _same_as_before(phrase: Phrase) -> str:
    said = wording(phrase)
    return f"“{said[:1].lower()}{said[1:]}” is the one mentioned before"

"""Who or what a name is said to be: by a title, an appositive, or a list of examples."""

from collections.abc import Sequence

from natlog.lexical.names import PEOPLE
from natlog.logic.formulas import TRUE, Atom, Box, conjoin, holding
from natlog.monotonicity.quantifiers import Force, quantifier
from natlog.semantics import asides, descriptions, naming
from natlog.semantics.background import countries, kind
from natlog.semantics.phrases import content, is_finite
from natlog.semantics.setting import Setting
from natlog.syntax.tree import Category, Feature, Phrase, Role
from natlog.syntax.words import members, readings


def is_name(phrase: Phrase) -> bool:
    return Feature.NAME in phrase.features and phrase.category is Category.NP


def about_a_name(phrase: Phrase, s: Setting) -> Box:
    if not is_name(phrase) or phrase.child(Role.POSS):
        return TRUE
    title = _title(phrase, s) if " " in phrase.lemma else TRUE
    if (
        not content(phrase)
        or Feature.DOUBTFUL in phrase.features
        or ("aside", phrase) in s.text.stated
    ):
        return title
    if not any(_is_safe(child) for child in content(phrase)):
        return title
    unsafe = [child for child in content(phrase) if not _is_safe(child)]
    return conjoin(title, asides.project(phrase.without(*unsafe), naming.name(phrase, s), s))


def _is_safe(child: Phrase) -> bool:
    if child.role is Role.MOD and child.category is Category.PP:
        return child.lemma in ("of", "in")
    return child.role in (Role.APPOS, Role.COMPOUND, Role.MOD) or (
        child.role is Role.REL and is_finite(child)
    )


def _title(phrase: Phrase, s: Setting) -> Box:
    """ "Quillon Chairman Omar Reed" is parsed as one name, and says that he chairs Quillon."""
    parts = phrase.lemma.split()
    titles = kind("post") | kind("office")
    at = next((i for i in reversed(range(len(parts) - 1)) if parts[i] in titles), None)
    if at is None or parts[at + 1] in members("closed"):
        return TRUE
    if parts[at + 1] == "general" and parts[at + 2 :]:
        return TRUE
    lexicon = s.text.lexicon
    bearer = lexicon.name_kind(" ".join(parts[at + 1 :]))
    if bearer in ("organization", "place") or (bearer is None and readings(parts[-1])):
        return TRUE  # General Motors, Prince Edward Island
    before, term = parts[:at], naming.name(phrase, s)
    modifiers = [child for child in content(phrase) if any(child is c for c in phrase.left)]
    kinds = {descriptions.kind_of(child, s) for child in modifiers}
    kinds |= {entry.kind for word in before if (entry := s.text.grammar.modifier(word, "a"))}
    if kinds & {"privative", "modal"} or not kind("understudy").isdisjoint(before):
        return TRUE
    tense = "former" if "former" in kinds else "then"
    atoms = [Atom(parts[at], "n", (term,), tense=tense)]
    while before and before[-1] in kind("rank"):
        word = before.pop()
        atoms += [
            Atom(word, "a", (term,), tense=tense),
            Atom(f"{word} {parts[at]}", "n", (term,), tense=tense),
        ]
    owner = " ".join(word for word in before if word != "former")
    if owner:
        atoms.append(Atom(owner, "a", (term,), tense=tense))
    if owner and owner not in countries() or owner and countries()[owner].adjective != owner:
        written = " ".join(phrase.head.text.split()[: len(before)])
        body = Phrase(Category.NP, Role.OBJ, phrase.head._replace(text=written, lemma=owner))
        atoms.append(Atom("of", "p", (term, naming.name(body, s)), tense=tense))
    return holding(*atoms)


def described_name(phrase: Phrase, s: Setting) -> Box:
    """ "The liner Aurelia", "a chemist, Ana Reed", "poets such as Omar Reed"."""
    if is_name(phrase) or phrase.features & {Feature.PRONOUN, Feature.DATE} or not phrase.right:
        return TRUE
    plural = Feature.PLURAL in phrase.features
    for at, child in enumerate(phrase.right):
        listing = plural and child.lemma in kind("exemplifying")
        named = child.child(Role.OBJ) if listing else child if child.role is Role.APPOS else None
        bearers = (named.every(Role.CONJ) or [named]) if named else []
        if not any(map(is_name, bearers)) or (len(bearers) == 1 and plural and not listing):
            continue
        if not plural and quantifier(phrase).force not in (Force.DEFINITE, Force.SOME):
            continue
        # "A mill in Varnley, Peru" does not call the mill Peru.
        after_name = at and any(map(is_name, phrase.right[at - 1].walk()))
        if not listing and after_name and s.text.lexicon.name_kind(bearers[0].lemma) == "place":
            continue
        return _all_are(bearers, phrase._replace(right=phrase.right[:at]), s)
    return TRUE


def name_before_post(phrase: Phrase, s: Setting) -> Box:
    """ "Omar Reed chairman of Quillon said", with its commas left out."""
    first = phrase.left[0] if phrase.left else None
    if (
        first is None
        or first.role is not Role.COMPOUND
        or not is_name(first)
        or " " not in first.lemma
    ):
        return TRUE
    titled = phrase.lemma in kind("post") | kind("office") and Feature.PLURAL not in phrase.features
    if not titled or not any(child.lemma in ("of", "for") for child in phrase.right):
        return TRUE
    personal = s.text.lexicon.name_kind(first.lemma) in PEOPLE
    return _all_are([first], phrase.without(first), s) if personal else TRUE


def misattached(phrase: Phrase, s: Setting) -> Box:
    """In "the chairman of Quillon Ltd, Omar Reed" parsers set the name beside the firm."""
    last = phrase.right[-1] if phrase.right else None
    inner = last.child(Role.OBJ) if last and last.lemma in kind("employed") else None
    beside = inner.every(Role.APPOS) if inner else []
    if not inner or len(beside) != 1 or Feature.PLURAL in phrase.features or not is_name(inner):
        return TRUE
    (aside,), lexicon = beside, s.text.lexicon
    if is_name(phrase):  # Omar Reed of Quillon Ltd, a chemist
        name, noun = phrase, aside
        if lexicon.name_kind(inner.lemma) in PEOPLE or is_name(aside):
            return TRUE
    else:
        name, noun = aside, phrase.replacing(inner, inner.without(aside))
    if not is_name(name) or name.lemma == inner.lemma or noun.category is not Category.NP:
        return TRUE
    personal = lexicon.name_kind(name.lemma) in PEOPLE and " " in name.lemma
    plain = (
        quantifier(noun).force in (Force.DEFINITE, Force.SOME)
        and Feature.PLURAL not in noun.features
    )
    titled = noun.lemma in kind("post") or lexicon.is_a(noun.lemma, "person")
    return _all_are([name], noun, s) if personal and plain and titled else TRUE


def and_others(coordination: Phrase, s: Setting) -> Box:
    """ "Ana Reed and other chemists"."""
    *bearers, last = coordination.every(Role.CONJ) or [coordination]
    other = next((child for child in last.left if child.lemma == "other"), None)
    if other is None or Feature.PLURAL not in last.features or coordination.lemma != "and":
        return TRUE
    return _all_are(bearers, last.without(other), s)


def _all_are(bearers: Sequence[Phrase], noun: Phrase, s: Setting) -> Box:
    noun = noun.without(
        *(c for c in noun.children if c.role in descriptions.QUANTIFYING or c.lemma == "other")
    )
    noun = noun._replace(features=noun.features - {Feature.PARTITIVE, Feature.DOUBTFUL})
    names = [naming.name(bearer, s) for bearer in bearers if is_name(bearer)]
    return conjoin(*(descriptions.describe(noun, term, s, "then") for term in names))

"""The terms of names and pronouns."""

from natlog.logic.formulas import Atom, Box, holding, instantiate, member
from natlog.logic.relations import Relation
from natlog.semantics.setting import Referent, Setting
from natlog.semantics.words import words
from natlog.syntax.tree import Feature, Phrase


def name(phrase: Phrase, s: Setting) -> str:
    """A name's term. It starts with a quote, as no other term does."""
    text, lemma = s.text, phrase.lemma
    if lemma not in text.names:
        if (term := _alias(lemma, s)) is not None:
            return term
        term = text.names[lemma] = f"'{lemma}"
        text.constants.add(term)
        text.labels[term] = phrase.head.text
        text.presuppose(holding(Atom(lemma, "name", (term,))), f"{phrase.head.text} is a name")
    return text.names[lemma]


def _alias(lemma: str, s: Setting) -> str | None:
    """The one earlier name that is another form of this one."""
    judged = [(s.text.lexicon.relate(other, lemma, "name"), t) for other, t in s.text.names.items()]
    found = [pair for pair in judged if pair[0].relation is Relation.EQUIVALENCE]
    if len(found) != 1:
        return None
    judgement, term = found[0]
    s.text.assume(judgement.assumption or judgement.evidence)
    return term


def pronoun(phrase: Phrase, s: Setting) -> Referent:
    text, lemma = s.text, phrase.lemma
    plural = Feature.PLURAL in phrase.features or lemma in words("plural pronoun")
    if phrase.referent:
        for referent in reversed(text.referents):
            if referent.index == phrase.referent:
                return referent
    # With no antecedent in reach, one pronoun is one individual throughout.
    term = f"{lemma}#{phrase.referent}" if phrase.referent else lemma
    text.constants.add(term)
    text.labels[term] = lemma
    if lemma in words("personal pronoun") and not phrase.referent:
        text.presuppose(holding(Atom("person", "n", (term,), tense="then")), f"“{lemma}” is human")
    members = text.closed.get(phrase.referent) if plural else None
    if members and text.is_ground(members.box, members.variable):
        text.presuppose(rename(member(members, term), s)[0], f"“{lemma}” refers to something")
        return Referent(term, lemma, frozenset(), phrase.referent, plural, members=members)
    return Referent(term, lemma, frozenset(), phrase.referent, plural)


def rename(box: Box, s: Setting) -> tuple[Box, dict[str, str]]:
    """A copy of the box with new variables, so that it can stand beside the original."""
    names = {variable: s.text.fresh(variable) for variable in box.variables}
    return Box(tuple(names.values()), instantiate(box, names).conditions), names

"""Bare nouns that speak of kinds, and rules that admit exceptions."""

from natlog.logic.formulas import (
    Atom,
    Box,
    conjoin,
    holding,
)
from natlog.semantics import references
from natlog.semantics.opaque import opaque
from natlog.semantics.phrases import (
    content,
    signature,
    wording,
)
from natlog.semantics.setting import Body, Setting
from natlog.syntax.tree import Category, Feature, Phrase, Role


def normal(phrase: Phrase, variable: str, s: Setting) -> Box:
    """Being a normal bird is not being a normal penguin, so "birds fly" says nothing of
    penguins.
    """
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
            f"some “{wording(phrase)}” are normal",
        )
    return holding(kind)


def is_strict(phrase: Phrase, clause: Phrase | None, s: Setting) -> bool:
    """A definition or a regulation has no exceptions, unlike "Birds fly"."""
    if (
        clause is None
        or phrase.child(Role.REL)
        or any(c.category is Category.PP for c in phrase.right)
    ):
        return True
    if modal := clause.child(Role.MODAL):
        return modal.lemma not in ("can", "could") or s.text.lexicon.is_a(phrase.lemma, "person")
    noun = clause.child(Role.PRED)
    if noun is None or noun.category is not Category.NP or noun.child(Role.FOCUS):
        return clause.child(Role.COMP) is not None
    return bool(noun.child(Role.DET) or Feature.PLURAL in noun.features or not content(noun))


def kind(phrase: Phrase, s: Setting, body: Body) -> Box:
    """A bare noun as the name of a kind (Carlson 1977): hating poodles is not hating dogs."""
    term = s.text.fresh("kind")
    return conjoin(Box((term,), ()), opaque(phrase, s, term), body(term, s))

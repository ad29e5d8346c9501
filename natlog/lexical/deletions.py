"""Gather the cues to what dropping a phrase does. Inserting it does the converse."""

from typing import TYPE_CHECKING

from natlog.grammar import Grammar
from natlog.lexical.case import Case, Cue, Source
from natlog.lexical.judgement import Judgement
from natlog.lexical.phrases import word_class
from natlog.logic.relations import Relation
from natlog.proof import EditKind
from natlog.syntax.tree import Phrase, Role

if TYPE_CHECKING:
    from natlog.monotonicity.operators import Operators

ADJUNCTS = (Role.MOD, Role.COMPOUND, Role.REL, Role.APPOS, Role.NUM)
# A clause against its complement, by implication signature (MacCartney 2009).
SIGNATURES = {
    "+/-": Relation.EQUIVALENCE,
    "+/o": Relation.FORWARD,
    "+/+": Relation.FORWARD,
    "o/-": Relation.REVERSE,
    "-/+": Relation.NEGATION,
    "-/o": Relation.ALTERNATION,
    "-/-": Relation.ALTERNATION,
    "o/+": Relation.COVER,
}


def deletion_case(kind: EditKind, phrase: Phrase, grammar: Grammar, operators: "Operators") -> Case:
    pos = word_class(phrase)
    cue = _cue(phrase, pos, grammar, operators)
    if kind is EditKind.DEL:
        return Case(kind, phrase.lemma, "", pos, (cue,) if cue else ())
    cues = (Cue(cue.source, cue.judgement.reversed()),) if cue else ()
    return Case(kind, "", phrase.lemma, pos, cues)


def _listed(relation: Relation, evidence: str) -> Cue:
    return Cue(Source.DELETION, Judgement(relation, evidence))


def _cue(phrase: Phrase, pos: str, grammar: Grammar, operators: "Operators") -> Cue | None:
    word = phrase.lemma
    if pos == "light":
        return Cue(Source.LIGHT, Judgement(Relation.EQUIVALENCE, f"{word} is a light word"))
    if pos in ("other", "modal", "det"):
        return None
    if phrase.role not in ADJUNCTS and (embedding := grammar.embedding(phrase)):
        predicate = embedding.predicate
        relation = SIGNATURES.get(predicate.signature, Relation.INDEPENDENCE)
        return _listed(relation, f"{predicate.lemma} has the signature {predicate.signature}")
    if pos in ("a", "r", "p", "neg") or phrase.role is Role.COMPOUND:
        operator = operators.heading(phrase)
        if operator and (pos != "n" or operator.name.startswith("<")):
            return _listed(operator.deleted, f"{word} is listed in operators.tsv")
    if pos == "p" and (preposition := grammar.preposition(word)) and not preposition.main:
        return _listed(Relation.INDEPENDENCE, f"a clause with {word} is not asserted")
    if phrase.role in ADJUNCTS:
        return Cue(Source.MODIFIER, Judgement(Relation.FORWARD, "a modifier narrows its head"))
    return None

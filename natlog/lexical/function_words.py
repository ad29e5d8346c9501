"""Relations between function words, from the tables of their classes."""

from natlog.grammar import Grammar
from natlog.lexical.case import Cue, Source
from natlog.lexical.judgement import Judgement
from natlog.logic.algebra import converse
from natlog.logic.relations import Relation


def function_word_cue(old: str, new: str, pos: str, grammar: Grammar) -> Cue | None:
    if pos == "p":
        relation = _prepositions(old, new, grammar) or _reversed(_prepositions(new, old, grammar))
        if relation:
            evidence = f"prepositions.tsv: {old} {relation} {new}"
            return Cue(Source.LISTED, Judgement(relation, evidence))
    return None


def _reversed(relation: Relation | None) -> Relation | None:
    return relation and converse(relation)


def _prepositions(old: str, new: str, grammar: Grammar) -> Relation | None:
    one, other = grammar.preposition(old), grammar.preposition(new)
    if one and new in one.entails:
        return Relation.EQUIVALENCE if other and old in other.entails else Relation.FORWARD
    return Relation.ALTERNATION if one and new == one.opposite else None

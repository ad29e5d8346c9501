"""Relations between function words, from the tables and meanings of their classes."""

from natlog.grammar import Grammar
from natlog.lexical.case import Cue, Source
from natlog.lexical.judgement import Judgement
from natlog.lexical.phrases import bare
from natlog.logic.algebra import converse
from natlog.logic.relations import Relation
from natlog.quantities.numbers import value


def function_word_cue(old: str, new: str, pos: str, grammar: Grammar) -> Cue | None:
    if pos == "p":
        backward = _prepositions(new, old, grammar)
        if relation := _prepositions(old, new, grammar) or (backward and converse(backward)):
            evidence = f"prepositions.tsv: {old} {relation} {new}"
            return Cue(Source.LISTED, Judgement(relation, evidence))
    elif pos == "num" and None not in (value(old), value(new)):
        if value(old) == value(new):
            return Cue(Source.NUMBER, Judgement(Relation.EQUIVALENCE, "equal numbers"))
        exact = "the numbers are meant exactly"
        return Cue(Source.NUMBER, Judgement(Relation.ALTERNATION, "unequal numbers", exact))
    elif pos == "det":
        return Cue(
            Source.QUANTIFIER, Judgement(_determiners(old, new), "the determiners' meanings")
        )
    return None


def _prepositions(old: str, new: str, grammar: Grammar) -> Relation | None:
    one, other = grammar.preposition(old), grammar.preposition(new)
    if one and new in one.entails:
        return Relation.EQUIVALENCE if other and old in other.entails else Relation.FORWARD
    return Relation.ALTERNATION if one and new == one.opposite else None


def _determiners(old: str, new: str) -> Relation:
    # Imported late: marking asks the lexicon for its tables.
    from natlog.monotonicity import determiners
    from natlog.monotonicity.quantifiers import quantifier

    nouns = [bare("thing", "n")._replace(left=(bare(word, "det"),)) for word in (old, new)]
    one, other = map(quantifier, nouns)
    vague = determiners.is_vague(nouns[0], one), determiners.is_vague(nouns[1], other)
    return determiners.relate(one, other, vague)

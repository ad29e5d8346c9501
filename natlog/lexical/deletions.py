"""Gather the cues to what dropping a word does. Inserting it does the converse."""

from natlog.grammar import Grammar
from natlog.lexical.case import Case, Cue, Source
from natlog.lexical.judgement import Judgement
from natlog.logic.relations import Relation
from natlog.proof import EditKind


def deletion_case(kind: EditKind, word: str, pos: str, grammar: Grammar) -> Case:
    cue = _cue(word, pos, grammar)
    if kind is EditKind.DEL:
        return Case(kind, word, "", pos, (cue,) if cue else ())
    return Case(kind, "", word, pos, (Cue(cue.source, cue.judgement.reversed()),) if cue else ())


def _cue(word: str, pos: str, grammar: Grammar) -> Cue | None:
    if pos == "light":
        return Cue(Source.LIGHT, Judgement(Relation.EQUIVALENCE, f"{word} is a light word"))
    if pos == "neg":
        return Cue(Source.DELETION, Judgement(Relation.NEGATION, "negation"))
    if pos not in ("n", "a", "r") or grammar.modifier(word, pos):
        return None
    return Cue(Source.MODIFIER, Judgement(Relation.FORWARD, f"{word} is a restrictive modifier"))

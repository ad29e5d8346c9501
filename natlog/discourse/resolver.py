"""Run the rules over a text, sentence by sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from natlog.discourse.anaphora import resolve_pronouns
from natlog.discourse.context import Context
from natlog.discourse.cues import Cue, Survey, survey
from natlog.discourse.gapping import resolve_gaps
from natlog.discourse.names import full_forms, lengthen_names
from natlog.discourse.nouns import resolve_nouns
from natlog.discourse.reciprocals import resolve_reciprocals
from natlog.discourse.resolution import Resolution
from natlog.discourse.sluicing import resolve_sluices
from natlog.discourse.stranding import mark_stranding
from natlog.discourse.telescoping import resolve_telescoping
from natlog.discourse.verb_phrases import resolve_verb_phrases
from natlog.lexical import Lexicon
from natlog.syntax.tree import Phrase, Word

MOST_ALTERNATIVES = 4
# Each alternative is another pass, so in a longer text an ambiguous ellipsis stays unfilled.
LONGEST_WITH_ALTERNATIVES = 20
# Nouns come before pronouns, which may refer to them; verb phrases after, to copy their readings.
_RULES = (
    (Cue.STRANDING, mark_stranding),
    (Cue.GAP, resolve_gaps),
    (Cue.NOUN | Cue.GAP, resolve_nouns),
    (Cue.PRONOUN | Cue.NOUN, resolve_telescoping),
    (Cue.PRONOUN | Cue.NOUN, resolve_pronouns),
    (Cue.VERB_PHRASE | Cue.STRANDING, resolve_verb_phrases),
    (Cue.SLUICE | Cue.NOUN, resolve_sluices),
    (Cue.RECIPROCAL, resolve_reciprocals),
)


def resolve(premises: Sequence[Phrase], hypothesis: Phrase, lexicon: Lexicon) -> Resolution:
    """The likeliest reading of a problem, with any others as its alternatives."""
    trees = (*premises, hypothesis)
    return _resolve(trees, len(premises), lexicon, len(trees) <= LONGEST_WITH_ALTERNATIVES)


def resolve_text(sentences: Sequence[Phrase], lexicon: Lexicon) -> Resolution:
    """The reading of a document alone. What is ambiguous stays unresolved."""
    return _resolve(tuple(sentences), len(sentences), lexicon, False)


def _resolve(
    trees: tuple[Phrase, ...], premises: int, lexicon: Lexicon, choose: bool
) -> Resolution:
    surveys = [survey(tree) for tree in trees]
    forms = full_forms(
        [name for found in surveys[:premises] for name in found.names],
        [name for found in surveys[premises:] for name in found.names],
    )
    context = Context(trees, premises, lexicon, {} if choose else None)
    first = _read(context, surveys, forms)
    others = [
        {at: option} for at, count in enumerate(context.ambiguities) for option in range(1, count)
    ]
    if not others:
        return first
    readings = (
        _read(Context(trees, premises, lexicon, choices), surveys, forms)
        for choices in others[:MOST_ALTERNATIVES]
    )
    return replace(first, alternatives=tuple(readings))


def _read(context: Context, surveys: list[Survey], forms: Mapping[str, Word]) -> Resolution:
    for context.index, found in enumerate(surveys):
        if forms and any(name.lemma in forms for name in found.names):
            lengthen_names(forms, context)
        for cues, rule in _RULES if found.cues else ():
            if found.cues & cues:
                rule(context)
    trees = context.results()
    return Resolution(
        tuple(trees[: context.premises]),
        trees[-1] if len(trees) > context.premises else None,
        tuple(context.steps),
        tuple(context.assumptions),
        context.genders,
    )

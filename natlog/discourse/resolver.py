"""Run the rules over a text, sentence by sentence."""

from collections.abc import Mapping, Sequence

from natlog.discourse.anaphora import note_precedents, resolve_pronouns
from natlog.discourse.context import Context
from natlog.discourse.copulas import resolve_copulas
from natlog.discourse.cues import Cue, survey
from natlog.discourse.descriptions import resolve_descriptions
from natlog.discourse.either_gender import merge_genders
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
from natlog.syntax.tree import Phrase

MOST_ALTERNATIVES = 4
# Each alternative is another pass, so in a longer text an ambiguous ellipsis stays unfilled.
LONGEST_WITH_ALTERNATIVES = 20
# Nouns come before pronouns, which may refer to them; verb phrases after, to copy their readings.
_RULES = (
    (Cue.STRANDING, mark_stranding),
    (Cue.PRONOUN | Cue.NOUN, merge_genders),
    (Cue.GAP, resolve_gaps),
    (Cue.NOUN | Cue.GAP, resolve_nouns),
    (Cue.DESCRIPTION, resolve_descriptions),
    (Cue.PRONOUN | Cue.NOUN, resolve_telescoping),
    (Cue.PRONOUN | Cue.NOUN, resolve_pronouns),
    (Cue.VERB_PHRASE | Cue.STRANDING, resolve_verb_phrases),
    (Cue.SLUICE | Cue.NOUN, resolve_sluices),
    (Cue.RECIPROCAL, resolve_reciprocals),
    (Cue.COPULA, resolve_copulas),
)


def resolve(
    premises: Sequence[Phrase], hypothesis: Phrase, lexicon: Lexicon, settled: bool = False
) -> Resolution:
    """The likeliest reading of a problem, with any others as its alternatives.

    `settled` premises were picked from the result of `resolve_text`. They are no longer beside
    their neighbours, so only the hypothesis is resolved.
    """
    trees = (*premises, hypothesis)
    text = _Text(trees, len(premises), len(premises) if settled else 0, lexicon)
    context = text.read({} if len(trees) <= LONGEST_WITH_ALTERNATIVES else None)
    others = [
        {at: option} for at, count in enumerate(context.ambiguities) for option in range(1, count)
    ]
    readings = (text.read(choices).resolution() for choices in others[:MOST_ALTERNATIVES])
    return context.resolution(tuple(readings))


def resolve_text(sentences: Sequence[Phrase], lexicon: Lexicon) -> Resolution:
    """The reading of a document alone. What is ambiguous stays unresolved."""
    return _Text(tuple(sentences), len(sentences), 0, lexicon).read(None).resolution()


class _Text:
    """What all readings of a text share."""

    def __init__(
        self, trees: tuple[Phrase, ...], premises: int, settled: int, lexicon: Lexicon
    ) -> None:
        self.trees, self.premises, self.settled, self.lexicon = trees, premises, settled, lexicon
        self.surveys = [survey(tree) for tree in trees]
        self.forms = full_forms(
            [name for found in self.surveys[:premises] for name in found.names],
            [name for found in self.surveys[premises:] for name in found.names],
        )

    def read(self, choices: Mapping[int, int] | None) -> Context:
        taken = max((found.referent for found in self.surveys), default=0)
        context = Context(self.trees, self.premises, self.lexicon, choices, taken)
        for context.index, found in enumerate(self.surveys):
            if context.index < self.settled:
                if found.cues & Cue.PRONOUN and self.surveys[-1].cues & (Cue.PRONOUN | Cue.NOUN):
                    note_precedents(context)
                continue
            if self.forms and any(name.lemma in self.forms for name in found.names):
                lengthen_names(self.forms, context)
            for cues, rule in _RULES if found.cues else ():
                if found.cues & cues:
                    rule(context)
        return context

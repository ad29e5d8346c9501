"""Run the rules over a text, sentence by sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from natlog.discourse.anaphora import resolve_pronouns
from natlog.discourse.context import Context
from natlog.discourse.names import full_forms, lengthen_names
from natlog.discourse.nouns import resolve_nouns
from natlog.discourse.resolution import Resolution
from natlog.discourse.verb_phrases import resolve_verb_phrases
from natlog.discourse.words import cues
from natlog.lexical import Lexicon
from natlog.syntax.tree import Feature, Phrase, Word

MOST_ALTERNATIVES = 4
# Each alternative is another pass, so in a longer text an ambiguous ellipsis stays unfilled.
LONGEST_WITH_ALTERNATIVES = 20
_RULES = (resolve_nouns, resolve_pronouns, resolve_verb_phrases)
_INCOMPLETE = frozenset({Feature.ELIDED, Feature.FRAGMENT})


class _Survey(NamedTuple):
    names: list[Phrase]
    dependent: bool  # it may lean on other words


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
    surveys = [_survey(tree) for tree in trees]
    forms = full_forms(
        [name for survey in surveys[:premises] for name in survey.names],
        [name for survey in surveys[premises:] for name in survey.names],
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


def _survey(tree: Phrase) -> _Survey:
    names, dependent, listed = [], False, cues()
    stack = [tree]
    while stack:
        phrase = stack.pop()
        stack += phrase.right
        stack += phrase.left
        if Feature.NAME in phrase.features:
            names.append(phrase)
        if not dependent:
            dependent = (
                phrase.head.lemma,
                phrase.category,
            ) in listed or not _INCOMPLETE.isdisjoint(phrase.features)
    return _Survey(names, dependent)


def _read(context: Context, surveys: list[_Survey], forms: Mapping[str, Word]) -> Resolution:
    for context.index, survey in enumerate(surveys):
        if forms and any(name.lemma in forms for name in survey.names):
            lengthen_names(forms, context)
        if survey.dependent:
            for rule in _RULES:
                rule(context)
    trees = context.results()
    return Resolution(
        tuple(trees[: context.premises]),
        trees[-1] if len(trees) > context.premises else None,
        tuple(context.steps),
        tuple(context.assumptions),
        context.genders,
    )

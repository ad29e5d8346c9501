"""Typed look-ups on the word-class tables of `lexicon/`. `docs/tables.md` describes the tables."""

from natlog.grammar.embedding import Embedding
from natlog.grammar.entries import (
    Frame,
    Modal,
    Modifier,
    Nominalisation,
    Postulate,
    Predicate,
    Preposition,
    Scale,
    Verb,
)
from natlog.grammar.lookup import Grammar

__all__ = [
    "Embedding",
    "Frame",
    "Grammar",
    "Modal",
    "Modifier",
    "Nominalisation",
    "Postulate",
    "Predicate",
    "Preposition",
    "Scale",
    "Verb",
]

"""Lexical entailment: the relation that an edit sets up between two words or phrases."""

from natlog.lexical.judgement import Judgement
from natlog.lexical.lexicon import Lexicon, load_lexicon
from natlog.lexical.user_file import entry_line

__all__ = ["Judgement", "Lexicon", "entry_line", "load_lexicon"]

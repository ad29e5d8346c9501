"""Parsers: text, or a parse made elsewhere, to phrase trees."""

from natlog.syntax.export import to_nltk
from natlog.syntax.parsers.given import read_conllu, trees_from
from natlog.syntax.parsers.parser import PARSERS, Parser, load_parser

__all__ = ["PARSERS", "Parser", "load_parser", "read_conllu", "to_nltk", "trees_from"]

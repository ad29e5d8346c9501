"""Parsers: text, or a parse made elsewhere, to phrase trees."""

from natlog.syntax.parsers.parser import PARSERS, Parser, load_parser

__all__ = ["PARSERS", "Parser", "load_parser"]

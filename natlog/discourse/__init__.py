"""Restate each sentence so that it can be read alone: names, pronouns and ellipsis resolved."""

from natlog.discourse.resolution import Resolution
from natlog.discourse.resolver import resolve, resolve_text

__all__ = ["Resolution", "resolve", "resolve_text"]

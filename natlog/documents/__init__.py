"""Texts of many sentences: reading them in, finding the relevant ones, explaining an unknown."""

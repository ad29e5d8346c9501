"""A parser's output becomes the one phrase tree."""

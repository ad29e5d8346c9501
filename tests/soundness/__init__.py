"""Soundness against meaning.

`fragment` is a grammar of English with a set-theoretic interpreter, `problems` draws problems from
it, and `models` looks for a finite countermodel. None of them imports natlog. `audit` compares
their verdicts with the engine's.
"""

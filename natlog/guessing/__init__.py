"""Statistical answers for problems that nothing proves. A guess is never a proof."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

from natlog.guessing.cases import Case, Guess
from natlog.lexical import Lexicon

__all__ = ["Case", "Guess", "Guesser", "load_guesser"]


class Guesser(Protocol):
    name: str

    def guess_many(self, cases: Sequence[Case], lexicon: Lexicon) -> list[Guess]: ...


@cache
def load_guesser(model: str | None = None) -> Guesser:
    """The shipped model, or the Hugging Face NLI model with this name or folder."""
    if model is None:
        from natlog.guessing.linear import LinearGuesser

        return LinearGuesser()
    from natlog.guessing.neural import NeuralGuesser

    return NeuralGuesser(model)

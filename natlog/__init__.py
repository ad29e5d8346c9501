"""Natural-logic inference for English.

Importing loads no model: each name is imported when it is first used.
"""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from natlog.checker import verify
    from natlog.engine import Engine
    from natlog.errors import (
        InputError,
        InvalidProof,
        LexiconError,
        LimitError,
        NatlogError,
        ResourceError,
    )
    from natlog.learning import learn_operators
    from natlog.logic.relations import Polarity, Relation
    from natlog.monotonicity.marking import Marking
    from natlog.proof import Answer, Failure, Method, Problem, Result

__version__ = "0.1.0"

__all__ = [
    "Answer",
    "Engine",
    "Failure",
    "InputError",
    "InvalidProof",
    "LexiconError",
    "LimitError",
    "Marking",
    "Method",
    "NatlogError",
    "Polarity",
    "Problem",
    "Relation",
    "ResourceError",
    "Result",
    "entails",
    "infer",
    "learn_operators",
    "mark",
    "prove",
    "verify",
]

_MODULES = {
    "checker": "verify",
    "engine": "Engine",
    "errors": "InputError InvalidProof LexiconError LimitError NatlogError ResourceError",
    "learning": "learn_operators",
    "logic.relations": "Polarity Relation",
    "monotonicity.marking": "Marking",
    "proof": "Answer Failure Method Problem Result",
}


def prove(premises: Any, hypothesis: Any, *, same_scene: bool = False) -> Result:
    """The answer and its proof. `premises` is a text or parsed document, or a list of them."""
    return _engine(same_scene).prove(premises, hypothesis)


def entails(premises: Any, hypothesis: Any, *, same_scene: bool = False) -> bool:
    """Whether the hypothesis is proved to follow. False covers both no and unknown."""
    return _engine(same_scene).entails(premises, hypothesis)


def mark(text: Any) -> list[Marking]:
    """Each sentence with its words' polarities and its operators' scopes."""
    return _engine(False).mark(text)


def infer(text: Any, limit: int = 10, seed: int = 0) -> list[Result]:
    """Sentences that follow from the text or contradict it, each with its proof."""
    return list(_engine(False).infer(text, limit, seed))


@cache
def _engine(same_scene: bool) -> Engine:
    from natlog.engine import Engine

    if same_scene:
        return Engine(_engine(False).parser, _engine(False).lexicon, same_scene=True)
    return Engine()


if not TYPE_CHECKING:  # so that a type checker still catches a misspelt name

    def __getattr__(name: str) -> Any:
        for module, names in _MODULES.items():
            if name in names.split():
                return getattr(import_module(f"natlog.{module}"), name)
        raise AttributeError(f"module 'natlog' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]

"""What the discourse stage gives to the provers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from natlog.proof import RewriteStep
from natlog.syntax.tree import Phrase


@dataclass(frozen=True, slots=True)
class Resolution:
    """One reading of a text.

    `steps` and `assumptions` have an entry for each premise, then one for any hypothesis.
    """

    premises: tuple[Phrase, ...]
    hypothesis: Phrase | None
    steps: tuple[tuple[RewriteStep, ...], ...]
    assumptions: tuple[tuple[str, ...], ...]
    genders: Mapping[str, str] = field(default_factory=dict)  # name -> male or female
    alternatives: tuple["Resolution", ...] = ()  # other readings of an ellipsis, likeliest first

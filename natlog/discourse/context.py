"""The state of one pass over a text."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import TypeVar

from natlog.discourse.draft import Draft
from natlog.lexical import Lexicon
from natlog.proof import RewriteStep
from natlog.syntax.realise import realise
from natlog.syntax.tree import Phrase

Option = TypeVar("Option")
WINDOW = 3  # sentences back that an antecedent may be


class Context:
    def __init__(
        self,
        trees: Sequence[Phrase],
        premises: int,
        lexicon: Lexicon,
        choices: Mapping[int, int] | None,
    ) -> None:
        """`choices` gives the option to take at each ambiguity; None leaves them unresolved."""
        self.trees, self.premises, self.lexicon, self.choices = trees, premises, lexicon, choices
        self.index = 0  # of the sentence at hand
        self.steps: list[tuple[RewriteStep, ...]] = [()] * len(trees)
        self.assumptions: list[tuple[str, ...]] = [()] * len(trees)
        self.genders: dict[str, str] = {}
        self.sorts: dict[str, str] = {}  # what the text has shown a name to name
        self.ambiguities: list[int] = []  # how many options each had
        # What each pronoun or missing noun of the premises became, by the words around it.
        self.precedents: dict[tuple[str, ...], Draft] = {}
        self.referents = count(1)
        self.antecedents: dict[int, Draft] = {}  # by referent
        self.drafts: dict[int, Draft] = {}

    def draft(self, index: int) -> Draft:
        if index not in self.drafts:
            self.drafts[index] = Draft(self.trees[index])
        return self.drafts[index]

    @property
    def sentence(self) -> Draft:
        return self.draft(self.index)

    @property
    def in_hypothesis(self) -> bool:
        return self.index >= self.premises

    def earlier(self) -> list[Draft]:
        """The sentences within reach, nearest first."""
        return [self.draft(i) for i in range(self.index - 1, max(self.index - WINDOW, 0) - 1, -1)]

    @property
    def previous(self) -> Draft | None:
        """The sentence that this one may continue. A hypothesis continues none."""
        return self.draft(self.index - 1) if self.index and not self.in_hypothesis else None

    def choose(self, options: Sequence[Option]) -> Option | None:
        """One of several readings, likeliest first."""
        if len(options) < 2:
            return options[0] if options else None
        if self.choices is None:
            return None
        self.ambiguities.append(len(options))
        return options[self.choices.get(len(self.ambiguities) - 1, 0)]

    @contextmanager
    def rewriting(self, rule: str, assumption: str) -> Iterator[None]:
        """Record what is done to the sentence at hand as one step."""
        steps = self.steps[self.index]
        before = steps[-1].sentence if steps else realise(self.trees[self.index])
        yield
        after = realise(self.sentence.frozen())
        self.steps[self.index] += (RewriteStep(rule, before, after, assumption),)
        if assumption not in self.assumptions[self.index]:
            self.assumptions[self.index] += (assumption,)

    def results(self) -> list[Phrase]:
        drafts = self.drafts
        return [drafts[i].frozen() if i in drafts else tree for i, tree in enumerate(self.trees)]

"""The state of one pass over a text."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from typing import TypeVar

from natlog.discourse.draft import Draft
from natlog.discourse.resolution import Resolution
from natlog.lexical import Lexicon
from natlog.proof import RewriteStep
from natlog.syntax.realise import realise
from natlog.syntax.tree import Phrase

Option = TypeVar("Option")
WINDOW = 3  # sentences back that an antecedent may be
HYPOTHESIS_WINDOW = 50  # a hypothesis is no nearer to the last premise than to the first


class Context:
    def __init__(
        self,
        trees: Sequence[Phrase],
        premises: int,
        lexicon: Lexicon,
        choices: Mapping[int, int] | None,
        taken: int,  # the highest referent already in the trees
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
        self.referents = count(taken + 1)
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

    def phrases(self) -> Iterator[Draft]:
        """The sentence's phrases in surface order, less those that a rule removes meanwhile."""
        return filter(self.sentence.contains, self.sentence.in_order())

    def earlier(self) -> list[Draft]:
        """The sentences within reach, nearest first."""
        reach = HYPOTHESIS_WINDOW if self.in_hypothesis else WINDOW
        return [self.draft(i) for i in reversed(range(max(self.index - reach, 0), self.index))]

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

    def resolution(self, alternatives: tuple[Resolution, ...] = ()) -> Resolution:
        trees = list(self.trees)
        for index, draft in self.drafts.items():
            if (made := draft.frozen()) != trees[index]:
                trees[index] = made
        return Resolution(
            tuple(trees[: self.premises]),
            trees[-1] if len(trees) > self.premises else None,
            tuple(self.steps),
            tuple(self.assumptions),
            self.genders,
            alternatives,
        )

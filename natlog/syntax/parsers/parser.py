"""The pipeline from sentences to trees, around any dependency parser."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from natlog.errors import InputError
from natlog.syntax.dependencies import Analysis
from natlog.syntax.parsers import sharing
from natlog.syntax.parsers.drafts import Backend, Plan, best_drafts, rebuild
from natlog.syntax.tree import Phrase

PARSERS = ("spacy", "spacy-trf", "stanza")
CACHED_WORDS = 100_000
BATCH = 256  # sentences


class _Parsed(NamedTuple):
    tree: Phrase
    choices: sharing.Choices
    plan: Plan
    analyses: list[Analysis]

    @property
    def size(self) -> int:
        return sum(len(analysis.tags) for analysis in self.analyses)


def _load_backend(name: str) -> Backend:
    if name == "stanza":
        from natlog.syntax.parsers.stanza_backend import StanzaBackend

        return StanzaBackend()
    from natlog.syntax.parsers.spacy_backend import MediumBackend, transformer_backend

    return transformer_backend() if name == "spacy-trf" else MediumBackend()


class Parser:
    """Turns sentences into trees. Threads may share one; its model is loaded on first use."""

    def __init__(self, name: str = "spacy", backend: Backend | None = None) -> None:
        if name not in PARSERS:
            raise InputError(f"no parser is called {name!r}; use one of {', '.join(PARSERS)}")
        self.name = name
        self._backend = self._given = backend
        self._lock = threading.Lock()
        self._cache: OrderedDict[str, _Parsed] = OrderedDict()
        self._cached_words = 0

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return (Parser, (self.name, self._given)) if self._given else (load_parser, (self.name,))

    def parse(self, sentences: Sequence[str]) -> list[Phrase]:
        """One tree for each sentence."""
        parsed = self._parsed(sentences)
        return [parsed[text].tree for text in sentences]

    def parse_problems(self, groups: Sequence[Sequence[str]]) -> list[list[Phrase]]:
        """The trees of each group, in which shared text has one analysis."""
        parsed = self._parsed([text for group in groups for text in group])
        return [_harmonised(group, parsed) for group in groups]

    def _parsed(self, sentences: Sequence[str]) -> dict[str, _Parsed]:
        with self._lock:
            found = {text: self._cache[text] for text in sentences if text in self._cache}
            for text in found:
                self._cache.move_to_end(text)
            new = [text for text in dict.fromkeys(sentences) if text not in found]
            for start in range(0, len(new), BATCH):
                for draft in best_drafts(new[start : start + BATCH], self._analyse):
                    choices = sharing.choices(draft.sentence)
                    tree = draft.tree()
                    text = draft.sentence.text
                    found[text] = _Parsed(tree, choices, draft.plan, draft.analyses)
                    self._remember(text, found[text])
            return found

    def _analyse(self, rows: Sequence[Sequence[str]]) -> list[Analysis]:
        if self._backend is None:
            self._backend = _load_backend(self.name)
        return self._backend(rows)

    def _remember(self, text: str, parsed: _Parsed) -> None:
        self._cache[text] = parsed
        self._cached_words += parsed.size
        while self._cached_words > CACHED_WORDS:
            self._cached_words -= self._cache.popitem(last=False)[1].size


def _harmonised(group: Sequence[str], parsed: dict[str, _Parsed]) -> list[Phrase]:
    settled = sharing.certainties(group, [parsed[text].choices for text in group])
    trees = []
    for text in group:
        tree, choices, plan, analyses = parsed[text]
        if any(settled.get(key, choice) != choice for key, choice in choices.items()):
            draft = rebuild(plan, analyses)
            sharing.impose(draft.sentence, settled)
            choices, tree = sharing.choices(draft.sentence), draft.tree()
        for key, choice in choices.items():
            if key[0] != "certain":
                settled.setdefault(key, choice)
        trees.append(tree)
    return trees


@cache
def load_parser(name: str = "spacy") -> Parser:
    """The process's parser of that name, one of `PARSERS`."""
    return Parser(name)

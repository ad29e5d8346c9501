"""The two ends of an edit chain laid out in columns, so that each edit stands over its result."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import groupby, zip_longest
from typing import NamedTuple

from natlog.display.wording import is_word, steps_of
from natlog.monotonicity.marking import Marking
from natlog.proof import EditKind, Result, RewriteStep

_TOKEN = re.compile(r"\w+?(?=n['’]t\b)|n['’]t\b|['’]s\b|\w+(?:[-.,/:]\w+)*|\S")


class Token(NamedTuple):
    text: str
    polarity: str  # empty if the sentence was not marked


class Run(NamedTuple):
    """The adjacent words of one edit, or one word that no edit touches."""

    tokens: tuple[Token, ...]
    step: int  # from 1; 0 for none

    @property
    def key(self) -> int | str:
        return self.step or self.tokens[0].text.casefold()


class Column(NamedTuple):
    above: Run | None
    below: Run | None
    step: int


def columns(result: Result, markings: Iterable[Marking]) -> list[Column]:
    rewrites, edits, _, _ = steps_of(result)
    closest = result.explanation.closest if result.explanation else None
    source = result.sources[0] if result.sources else closest
    if not edits or (source is None and len(result.premises) != 1):
        return []
    known = {marking.text: marking for marking in markings}
    start = _restated(source.text if source else result.premises[0].strip(), rewrites)
    end = _restated(result.hypothesis.strip(), rewrites)
    sentences = [start, *(step.sentence for step in edits)]
    changes = [(n, s.edit) for n, s in enumerate(edits, 1) if s.edit.kind is not EditKind.EQ]
    above = _runs(_tokens(start, known.get(start)), [(n, e.old, sentences[n]) for n, e in changes])
    below = _runs(_tokens(end, known.get(end)), [(n, e.new, sentences[n - 1]) for n, e in changes])
    matcher = SequenceMatcher(None, [r.key for r in above], [r.key for r in below], autojunk=False)
    laid: list[Column] = []
    for _, i, j, k, m in matcher.get_opcodes():
        for one, other in zip_longest(above[i:j], below[k:m]):
            if one and other and one.step == other.step:
                laid.append(Column(one, other, one.step))
            else:
                laid += [Column(one, None, one.step)] if one else []
                laid += [Column(None, other, other.step)] if other else []
    return laid


def _restated(sentence: str, rewrites: Sequence[RewriteStep]) -> str:
    for step in rewrites:
        if step.before == sentence:
            sentence = step.sentence
    return sentence


def _tokens(sentence: str, marking: Marking | None) -> list[Token]:
    words = marking.words if marking else ()
    tokens = []
    for match in _TOKEN.finditer(sentence):
        marks = [p for word, p in words if word.start < match.end() and match.start() < word.end]
        tokens.append(Token(match[0], marks[0] if marks and is_word(match[0]) else ""))
    return tokens


def _runs(tokens: list[Token], edited: list[tuple[int, str, str]]) -> list[Run]:
    """`edited` holds each step's number, its phrase, and the sentence without that phrase."""
    owners = [0] * len(tokens)
    for number, phrase, without in edited:
        for index in _locate(phrase, tokens, owners, without):
            owners[index] = number
    runs: list[Run] = []
    for owner, group in groupby(zip(owners, tokens, strict=True), key=lambda pair: pair[0]):
        members = [token for _, token in group]
        runs += [Run(tuple(members), owner)] if owner else [Run((t,), 0) for t in members]
    return runs


def _words(text: str) -> list[str]:
    return _TOKEN.findall(text.casefold())


def _locate(phrase: str, tokens: list[Token], owners: list[int], without: str) -> list[int]:
    """Where the phrase's words stand among the tokens that no earlier edit has taken."""
    wanted = _words(phrase)
    free = ["" if owner else t.text.casefold() for t, owner in zip(tokens, owners, strict=True)]
    size = len(wanted)
    starts = [i for i in range(len(free)) if wanted and free[i : i + size] == wanted]
    if starts:
        # Of a phrase that stands twice, the edited one is the one that lost its neighbours.
        remaining = f" {' '.join(_words(without))} "
        start = min(starts, key=lambda i: _survivals(free, i, size, remaining))
        return list(range(start, start + size))
    blocks = SequenceMatcher(None, free, wanted, autojunk=False).get_matching_blocks()
    return [index for start, _, length in blocks for index in range(start, start + length)]


def _survivals(words: list[str], start: int, size: int, sentence: str) -> int:
    windows = (words[max(start - 1, 0) : start + size], words[start : start + size + 1])
    return sum(f" {' '.join(window)} " in sentence for window in windows)

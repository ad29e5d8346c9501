"""One pass over a corpus, keeping only word counts and what surrounds each polarity item."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import IO, TYPE_CHECKING, NamedTuple

from natlog.errors import LimitError
from natlog.learning import contexts
from natlog.learning.contexts import ContextKind, Parsed
from natlog.learning.corpora import Document
from natlog.learning.governors import Entry, governors
from natlog.learning.items import Item, is_word, licensed_items, paper_items, tidy, tokenise
from natlog.learning.scorers import Context
from natlog.logic.relations import Polarity

if TYPE_CHECKING:
    from natlog.lexical import Lexicon
    from natlog.syntax.parsers import Parser

_BATCH = 64
# Longer "sentences" are mostly lists and run-on text: slow to parse, and parsed wrongly.
_LONGEST_PARSED = 120


class Suspect(NamedTuple):
    """A governor as it stood in one sentence."""

    entry: Entry
    token: str  # empty for a construction
    distance: int


class Occurrence(NamedTuple):
    corpus: str
    sentence: str
    suspects: tuple[Suspect, ...]


class _Sentence(NamedTuple):
    corpus: str
    text: str
    tokens: list[str]
    paper_items: list[Item]
    licensed_items: list[Item]


@dataclass
class Survey:
    sentences: int = 0
    unparsed: int = 0  # of those with an item
    counts: Counter[str] = field(default_factory=Counter)
    contexts: dict[ContextKind, list[Context]] = field(default_factory=dict)
    occurrences: list[Occurrence] = field(default_factory=list)


def survey(
    documents: Iterable[Document],
    kinds: Collection[ContextKind] = (),
    find_governors: bool = False,
    known: "Lexicon | None" = None,
    parser: "Parser | None" = None,
    spool: IO[str] | None = None,
    progress: Callable[[int], object] = lambda sentences: None,
) -> Survey:
    """Collect the contexts of the given kinds, and governors if asked.

    Items that an operator of `known` already accounts for get no governors.
    `parser` sees only the sentences that hold an item. `spool` gets every sentence, tokenised.
    """
    result = Survey(contexts={kind: [] for kind in kinds})
    seen: set[str] = set()
    sentences = _with_items(documents, result, find_governors, spool, progress)
    while batch := list(islice(sentences, _BATCH)):
        trees = _parse(batch, parser) if parser else {}
        for sentence in batch:
            parsed = trees.get(sentence.text)
            result.unparsed += parser is not None and parsed is None
            for item in sentence.paper_items:
                for kind, found in result.contexts.items():
                    found.append(_context(kind, sentence.tokens, item, parsed))
            # News wires repeat themselves, and a repeated sentence is no new evidence.
            if find_governors and parsed and sentence.text not in seen:
                seen.add(sentence.text)
                result.occurrences += _occurrences(sentence, parsed, known)
    return result


def _with_items(
    documents: Iterable[Document],
    result: Survey,
    wide: bool,
    spool: IO[str] | None,
    progress: Callable[[int], object],
) -> Iterator[_Sentence]:
    for document in documents:
        for text in map(tidy, document.sentences()):
            tokens = tokenise(text)
            result.sentences += 1
            result.counts.update(filter(is_word, tokens))
            if spool:
                spool.write(" ".join(tokens) + "\n")
            if result.sentences % 1000 == 0:
                progress(result.sentences)
            items = paper_items(tokens), licensed_items(tokens) if wide else []
            if any(items):
                yield _Sentence(document.corpus, text, tokens, *items)


def _parse(batch: list[_Sentence], parser: "Parser") -> dict[str, Parsed]:
    texts = [sentence.text for sentence in batch if len(sentence.tokens) <= _LONGEST_PARSED]
    try:
        trees = parser.parse(texts)
    except LimitError:
        if len(batch) == 1:
            return {}
        return {text: tree for one in batch for text, tree in _parse([one], parser).items()}
    return {text: Parsed(text, tree) for text, tree in zip(texts, trees, strict=True)}


def _context(kind: ContextKind, tokens: list[str], item: Item, parsed: Parsed | None) -> Context:
    if kind is ContextKind.RULE:
        return contexts.rule_context(tokens, item, parsed)
    if kind is ContextKind.PUNCTUATION:
        return contexts.punctuation_context(tokens, item)
    return contexts.sentence_context(tokens, item)


def _explained(parsed: Parsed, known: "Lexicon") -> set[int]:
    """The tokens in the scope of a downward operator that the lexicon has."""
    from natlog.monotonicity import mark

    return {
        parsed.position(word)
        for operator in mark(parsed.tree, known).operators
        for scope in operator.scopes
        if scope.polarity is Polarity.DOWN
        for word in scope.words
    }


def _occurrences(
    sentence: _Sentence, parsed: Parsed, known: "Lexicon | None"
) -> Iterator[Occurrence]:
    explained = _explained(parsed, known) if known else set()
    for item in sentence.licensed_items:
        path = parsed.path(item)
        if item.first in explained or not contexts.needs_licenser(item, path):
            continue
        suspects = []
        for entry, word, distance in governors(path):
            token = sentence.tokens[parsed.position(word)] if word and word.start >= 0 else ""
            if word is None or (token and is_word(token) and not licensed_items([token])):
                suspects.append(Suspect(entry, token, distance))
        yield Occurrence(sentence.corpus, sentence.text, tuple(dict.fromkeys(suspects)))

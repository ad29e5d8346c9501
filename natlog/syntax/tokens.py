"""Text to tokens, with offsets. Typography, case and earlier tokenising make no difference.

The parsers' own tokenisers depend on case and split hyphenated words, so they are not used.
"""

import re
import unicodedata
from functools import lru_cache

from natlog import limits
from natlog.errors import InputError, LimitError
from natlog.syntax import casing, words
from natlog.syntax.nodes import Node

# One character for one, so that offsets hold.
_PLAIN = str.maketrans("‘’‛ʼ′´“”„″‐‑−\u200b\ufeff", "''''''\"\"\"\"---  ")
_LETTER = r"[\w\u0300-\u036f\u00ad]"
_TOKEN = re.compile(
    rf"""
      [a-z]+(?=[ ,]|\.?$)
    | (?:https?://|www\.)\S*[\w/] | [\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+
    | (?:[a-z]\.){{2,}}(?!\w) | [a-z](?:\.[a-z])+(?![\w.])
    | (?:us|[ac])\$
    | \d+(?:\.\d+)*[a-z]?(?:\(\w{{1,4}}\))+
    | (?:(?<![\w)%-])[-.])?\d+(?:(?:[.:/]|,(?=\d{{3}}(?!\d)))\d+)*
        (?:(?:-\d+)+(?![\w.]) | (?:-?[^\W\d]\w*(?:[-/]\w+)*))?
    | '(?:s|re|ve|ll|d|m)\b
    | {_LETTER}+(?:(?:[-&'/]|\.(?=\d|(?-i:[a-z]{{2,4}})\b)){_LETTER}+)*(?:\+\+|\#)?
    | °[cf]\b | \.{{2,}} | -{{2,}} | `` | '' | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
_CLITIC = re.compile(r"(?<=\w)(?:n't|'(?:s|re|ve|ll|d|m))$")
_SPELLING = {"``": '"', "''": '"', "`": "'", "—": "--", "–": "-", "…": "..."}


def tokenise(text: str) -> list[Node]:
    """The tokens of one sentence."""
    if len(text) > limits.SENTENCE_CHARACTERS:
        raise _too_long(text, f"{limits.SENTENCE_CHARACTERS} characters")
    plain = text if text.isascii() else text.translate(_PLAIN)
    spans: list[tuple[int, int]] = []
    for match in _TOKEN.finditer(plain):
        start, end = match.span()
        word = match[0]
        if word == "." and spans and spans[-1][1] == start and _abbreviates(plain, *spans[-1]):
            spans[-1] = (spans[-1][0], end)
        elif cut := _cut(word):
            spans += [(start, start + cut), (start + cut, end)]
        else:
            spans.append((start, end))
    return tokens_at(text, spans)


def tokens_at(text: str, spans: list[tuple[int, int]]) -> list[Node]:
    """The tokens with the given offsets."""
    if not spans:
        raise InputError("a sentence is empty; give some text")
    if len(spans) > limits.SENTENCE_WORDS:
        counted = sum(text[start].isalnum() for start, _ in spans)
        if counted > limits.SENTENCE_WORDS or len(spans) > 2 * limits.SENTENCE_WORDS:
            raise _too_long(text, f"{limits.SENTENCE_WORDS} words")
    tokens = []
    for start, end in spans:
        written = text[start:end]
        shown = _normalised(written)
        token = Node(written, shown.lower(), start, end)
        token.shown = shown
        tokens.append(token)
    casing.restore_case(tokens)
    return tokens


def _too_long(text: str, limit: str) -> LimitError:
    return LimitError(f"the sentence that starts {text[:40]!r} has over {limit}; split it")


@lru_cache(words.CACHED)
def _normalised(word: str) -> str:
    word = unicodedata.normalize("NFC", word.translate(_PLAIN).replace("\u00ad", ""))
    word = word.encode(errors="replace").decode()  # a lone surrogate would stop the parser
    if word.lower() == "nt":
        return "n't"
    if word[:1] == "'" and word[1:].isalpha():
        return word.lower()
    return _SPELLING.get(word, "".join(word.split()) or "-")


@lru_cache(words.CACHED)
def _cut(word: str) -> int:
    """Where a word with a clitic divides; 0 if it has none."""
    low = word.lower()
    if low == "cannot":
        return 3
    if low in words.members("unmarked negation"):
        return len(low) - 2
    clitic = _CLITIC.search(low)
    return len(word) - len(clitic[0]) if clitic else 0


def _abbreviates(text: str, start: int, end: int) -> bool:
    """Whether the full stop after a word belongs to it. A final one ends the sentence."""
    word, rest = text[start:end].lower(), text[end + 1 :].lstrip()
    if not rest:
        return False
    if word == "no":
        return rest[0].isdigit()
    return word in words.members("abbreviation") or (len(word) == 1 and word.isalpha())

"""The layout of a plain or Markdown document: its headings, paragraphs and list items."""

import re
from dataclasses import dataclass, field
from functools import cache

from natlog.quantities import numbers, units
from natlog.tables import keyed

_LINE_BREAK = re.compile(r"\r\n|[\n\r\u2028\u2029\x85]")
_MARKER = re.compile(
    r"(?:(?P<bullet>[-*+•◦▪‣–·])(?: \[[ xX]\])?|(?P<number>\(?\d{1,3}\)|\d{1,3}\.)"
    r"|(?P<roman>\(?[ivx]{1,4}\)|[ivx]{1,4}\.)|(?P<letter>\(?[a-zA-Z]\)|[a-z]\.)"
    r"|(?P<clause>\d{1,2}(?:\.\d{1,2})+\.?)(?=\s+[A-Z][a-z ]))\s+(?=(\S+))"
)
_RULE = re.compile(r"[-=*_~|: ]{3,}")
_HASHES = re.compile(r"#{1,6}\s+")
_EMPHASIS = re.compile(r"(?<![\w*`])(\*{1,3}|_{1,3}|`)(?=[^\s`])([^*`]{1,500}?)(?<=\S)\1(?![\w*`])")
_LINK = re.compile(r"!?\[([^\[\]]{1,300})\]\([^()\s]{1,500}\)")
_FINISHED = re.compile(r"[.!?:;][\"'”’)\]]*$")
_NARROWEST_WRAP = 40
_HEADING_WORDS = 10


@dataclass(slots=True)
class Block:
    lines: list[tuple[int, str]]  # with their numbers
    heading: bool = False
    marker: str = ""  # the kind of list marker, on an item
    indent: int = 0
    items: list["Block"] = field(default_factory=list)  # the list that it introduces


@cache
def word_class(name: str) -> frozenset[str]:
    """The words of a class in `document_words.tsv`."""
    return frozenset(w.replace("_", " ") for w in keyed("document_words")[name]["words"].split())


def blocks(text: str) -> list[Block]:
    """The blocks of a document in order, without markup. Code blocks are left out."""
    lines = _LINE_BREAK.split(text.removeprefix("\ufeff"))
    punctuated = any(_FINISHED.search(line.rstrip()[-8:]) for line in lines)
    found: list[Block] = []
    current: Block | None = None
    fenced = False
    letter = ""  # of the last lettered item: after (h), (i) is no Roman numeral
    for number, written in enumerate(lines, 1):
        line = " ".join(written.lstrip("> \t").split())
        if line.startswith(("```", "~~~")) and line.count("```") < 2:
            fenced, line = not fenced, ""
        if fenced or not line or _RULE.fullmatch(line):
            if current and len(current.lines) == 1 and line[:1] in ("=", "-") and not fenced:
                current.heading = not _FINISHED.search(current.lines[0][1][-8:])
            current = None
            continue
        hashes = _HASHES.match(line)
        if hashes or line.startswith("|"):
            # A table row states nothing in a sentence, so it is set aside like a heading.
            found.append(Block([(number, _plain(line.strip("#| ")))], heading=True))
            current = None
            continue
        line = _plain(line)
        if marker := _marker(line, current):
            kind = next(name for name, value in marker.groupdict().items() if value)
            label = marker[kind].strip("().")
            if kind == "roman" and len(label) == 1 and letter == chr(ord(label) - 1):
                kind = "letter"
            letter = label if kind == "letter" else letter
            indent = len(written) - len(written.lstrip())
            kind += "." * label.count(".")
            current = Block([(number, line[marker.end() :])], marker=kind, indent=indent)
            found.append(current)
        elif current and _wraps(current, line, written[:1].isspace(), punctuated):
            current.lines.append((number, line))
        else:
            current = Block([(number, line)])
            found.append(current)
    for block, following in zip(found, found[1:], strict=False):
        block.heading = block.heading or (punctuated and _is_title(block, following))
    return found


def _plain(line: str) -> str:
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", line))


def _last_word(line: str) -> str:
    return line.rpartition(" ")[2]


def _marker(line: str, current: Block | None) -> re.Match[str] | None:
    marker = _MARKER.match(line)
    if not marker:
        return None
    word = marker.groups()[-1].lower()
    if marker["clause"] and (units.unit(word.removesuffix("s")) or numbers.read(word)):
        return None
    if marker["letter"] and marker["letter"][-1] == "." and not current and marker[0][0] > "h":
        return None  # an initial in lower-case text
    # "... under clause\n12. The" is a wrapped sentence.
    if current and not marker["bullet"]:
        last = current.lines[-1][1]
        listing = current.marker and (len(current.lines) == 1 or last.endswith((" and", " or")))
        if len(last) >= _NARROWEST_WRAP and not (listing or _FINISHED.search(last[-8:])):
            return None
    return marker


def _wraps(block: Block, line: str, indented: bool, punctuated: bool) -> bool:
    """Whether a line goes on with the block above it."""
    last = block.lines[-1][1]
    if last[-1] in ",-" or _last_word(last) in word_class("unfinished"):
        return True
    if _FINISHED.search(last[-8:]):
        return indented or not block.marker or not line[0].isupper()
    if not line[0].isupper() and (punctuated or not block.lines[0][1].islower()):
        return len(block.lines) > 1 or not (last.istitle() or last.isupper()) or line[0].islower()
    # A line that stops well short of the margin was ended on purpose.
    margin = max(len(line), len(block.lines[0][1]), _NARROWEST_WRAP)
    full = len(last) + len(line.partition(" ")[0]) >= 0.8 * margin
    return punctuated and full and not (len(block.lines) == 1 and _in_title_case(last))


def _in_title_case(line: str) -> bool:
    return all(not word[0].islower() or word in word_class("unfinished") for word in line.split())


def _is_title(block: Block, following: Block) -> bool:
    """Whether a short line with no stop and no auxiliary stands over the next block."""
    line = block.lines[0][1]
    words = line.split()
    if len(block.lines) > 1 or len(words) > _HEADING_WORDS or _FINISHED.search(line[-8:]):
        return False
    if block.marker and (
        following.marker == block.marker or not block.marker.startswith(("n", "c"))
    ):
        return False
    if block.marker and not following.marker and not _in_title_case(line):
        return False
    lowered = {word.lower() for word in words}
    if not lowered.isdisjoint(word_class("auxiliary")) or line[-1] == ",":
        return False
    apart = following.marker or following.lines[0][0] > block.lines[0][0] + 1
    return line[0].isalnum() and not line[0].islower() and bool(apart or _in_title_case(line))

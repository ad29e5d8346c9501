"""A document's sentences, with the lines on which they start."""

import re
from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from natlog.syntax import lists, words
from natlog.syntax.layout import Block, blocks, word_class

_ONE_PLAIN_SENTENCE = re.compile(r"[^\W\d_]{2}[\w ,'’%$£€-]*[.!?]?")
_STOP = re.compile(r"(?<![.!?…])[.!?…]++(?:[\"'”’)\]]| ''| [)”])*+(?:\[\d+\])* (?=(\S{1,40}))")
_ENCLOSED = re.compile(r'"[^"]{1,600}"|“[^“”]{1,600}”|``[^`]{1,600}?\'\'|\([^()]{1,600}\)')
_DOTTED = re.compile(r"(?:[a-z]\.)+[a-z]")
_INLINE_ITEM = re.compile(r"(?:(?<=[:;,])|(?<= and)|(?<= or)) \((?:[a-z]|[ivx]{2,4}|\d)\) ")
_DEEPEST_LIST = 6


class Sentence(NamedTuple):
    text: str
    line: int  # from 1
    heading: bool = False  # a title, a label over a list or a table row: it asserts nothing


def split(text: str) -> list[Sentence]:
    """The sentences of a text, unwrapped and without markup."""
    plain = text.strip(" ")
    if _ONE_PLAIN_SENTENCE.fullmatch(plain):
        return [Sentence(plain, 1)]
    return [sentence for block in _nested(blocks(text)) for sentence in _sentences(block)]


def _nested(flat: list[Block]) -> list[Block]:
    """Put each list item under the block that introduces it."""
    top: list[Block] = []
    path: list[Block] = []
    for block in flat:
        if not block.marker or block.heading:
            path = []
        for depth, above in enumerate(path):
            if (above.marker, above.indent) == (block.marker, block.indent):
                path = path[:depth]
                break
        path = [above for above in path[:_DEEPEST_LIST] if above.indent <= block.indent]
        (path[-1].items if path else top).append(block)
        path.append(block)
    return top


def _sentences(block: Block) -> list[Sentence]:
    if block.heading:
        own = [Sentence(block.lines[0][1], block.lines[0][0], heading=True)]
    else:
        own = [part for sentence in _paragraph(block.lines) for part in _inline_list(sentence)]
    items = [found for item in block.items if (found := _sentences(item))]
    if not own or not items:
        return own + [sentence for item in items for sentence in item]
    *before, lead = own
    if lead.heading or not lists.continues(lead.text, items[0][0].text):
        label = lead._replace(heading=lead.heading or lead.text.endswith(":"))
        return [*before, label, *(sentence for item in items for sentence in item)]
    # An item's later sentences stand alone, but those of its own list continue the lead-in too.
    parts: list[Sentence] = []
    rest: list[Sentence] = []
    for item, found in zip(block.items, items, strict=False):
        count = len(found) if item.items else 1
        parts += found[:count]
        rest += found[count:]
    return before + sorted(_completed(lead, parts) + rest, key=lambda sentence: sentence.line)


def _completed(lead: Sentence, items: list[Sentence]) -> list[Sentence]:
    texts = lists.completed(lead.text, [item.text for item in items])
    if len(texts) < len(items):
        return [Sentence(texts[0], lead.line)]
    return [Sentence(text, item.line) for text, item in zip(texts, items, strict=True)]


def _inline_list(sentence: Sentence) -> list[Sentence]:
    """Bo must: (a) pay; and (b) leave."""
    lead, *items = _INLINE_ITEM.split(sentence.text) if ": (" in sentence.text else [""]
    if len(items) < 2 or not all(items) or not lists.continues(lead, items[0]):
        return [sentence]
    return _completed(Sentence(lead, sentence.line), [Sentence(i, sentence.line) for i in items])


def _paragraph(lines: list[tuple[int, str]]) -> list[Sentence]:
    # A line that ends in a hyphen breaks a word.
    pieces = [
        line if line[-1:] == "-" and line[-2:-1].isalpha() else f"{line} " for _, line in lines
    ]
    text = "".join(pieces).rstrip()
    line_ends = list(accumulate(map(len, pieces)))
    # Splitting a quotation would turn its later sentences into the author's own.
    enclosed = [match.span() for match in _ENCLOSED.finditer(text) if match[0] != text]
    starts = [0]
    uncased = text.islower()
    for stop in _STOP.finditer(text):
        nearest = bisect_right(enclosed, (stop.start(), 0)) - 1
        inside = nearest >= 0 and stop.end() < enclosed[nearest][1]
        if not inside and _ends_sentence(text, stop, uncased):
            starts.append(stop.end())
    spans = zip(starts, [*starts[1:], len(text)], strict=True)
    return [
        Sentence(part, lines[bisect_right(line_ends, start)][0])
        for start, end in spans
        if (part := text[start:end].strip()) and (len(starts) == 1 or part.strip(". "))
    ]


def _ends_sentence(text: str, stop: re.Match[str], uncased: bool) -> bool:
    following = stop[1].lstrip("\"'“‘([`") or stop[1]
    if following[0] in ",;:.!?":
        return False
    mark = stop[0].rstrip()
    if mark != ".":
        # "Yahoo! said" goes on; a question after a common word ends.
        named = text[max(0, stop.start() - 30) : stop.start()].rpartition(" ")[2].istitle()
        return not following[0].islower() or (mark[-1] in "!?" and not named)
    *earlier, written = text[max(0, stop.start() - 60) : stop.start()].split() or [""]
    word = written.lstrip("\"'“‘([").lower()
    if word in word_class("never final") and not (earlier and earlier[-1].isdigit()):
        return False
    if following[0].isdigit() and word in word_class("before a number"):
        return False
    initial = len(word) == 1 and word.isalpha()
    if (
        initial
        and earlier
        and (earlier[-1].lower() in words.members("label") or earlier[-1].isdigit())
    ):
        return uncased or not following[0].islower()
    if initial or word in word_class("maybe final") or _DOTTED.fullmatch(word):
        low = following.lower().rstrip(",")
        if uncased:
            return low in words.members("subject pronoun")
        if not following[0].isupper() or following[1:2] == ".":
            return False
        if word in ("a.m", "p.m"):
            return low.rstrip(".") not in words.members("weekday") and not following.isupper()
        if word in ("etc", "ltd", "inc") and words.looks_like_name(low):
            return True
        return low in words.members("closed")
    return uncased or not following[0].islower() or not written.istitle() or len(word) > 4

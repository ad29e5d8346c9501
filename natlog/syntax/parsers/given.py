"""Trees from parses made elsewhere: CoNLL-U text, a Stanza `Document` or a spaCy `Doc`."""

from collections.abc import Iterator, Sequence
from typing import Any

from natlog.errors import InputError
from natlog.syntax import multiwords, tokens, universal
from natlog.syntax.dependencies import SPACY_ROLES, Analysis, attach
from natlog.syntax.faults import faults, mark_doubts
from natlog.syntax.normal import normalise
from natlog.syntax.repairs import repair
from natlog.syntax.tree import Phrase


def trees_from(parsed: Any) -> list[Phrase]:
    """One tree for each sentence of CoNLL-U text, a Stanza `Document` or a spaCy `Doc` or `Span`.

    Offsets count from the start of each sentence.
    """
    if isinstance(parsed, str):
        return read_conllu(parsed)
    if hasattr(parsed, "sentences"):
        return [_from_stanza(sentence, n) for n, sentence in enumerate(parsed.sentences, 1)]
    if hasattr(parsed, "vocab"):
        if not parsed.doc.has_annotation("DEP") or not parsed.doc.has_annotation("TAG"):
            raise InputError("the spaCy document has no parse; run a tagger and a parser on it")
        return [_from_spacy(sentence) for sentence in parsed.sents if sentence.text.strip()]
    raise InputError(
        f"cannot read a {type(parsed).__name__} as a parse; "
        "give CoNLL-U text, a Stanza Document or a spaCy Doc"
    )


def read_conllu(text: str) -> list[Phrase]:
    from conllu import parse
    from conllu.exceptions import ParseException

    trees = []
    for line, block in _blocks(text):
        try:
            (sentence,) = parse(block)
        except ParseException as error:
            raise InputError(f"line {line}: not CoNLL-U ({error})") from error
        rows = [row for row in sentence if isinstance(row["id"], int)]
        if [row["id"] for row in rows] != list(range(1, len(rows) + 1)):
            raise InputError(f"line {line}: number the words from 1; a blank line ends a sentence")
        keys = ("form", "xpos", "upos", "head", "deprel")
        words = [universal.Token(*(row.get(key) for key in keys)) for row in rows]
        if words:
            trees.append(_from_universal(words, sentence.metadata.get("text"), f"line {line}"))
    return trees


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """Each sentence's lines, with the number of the first."""
    lines: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if line.strip():
            lines.append(line.rstrip("\r"))
        elif lines:
            yield number - len(lines), "\n".join(lines)
            lines = []


def stanza_tokens(sentence: Any) -> list[universal.Token]:
    return [universal.Token(w.text, w.xpos, w.upos, w.head, w.deprel) for w in sentence.words]


def _from_stanza(sentence: Any, number: int) -> Phrase:
    return _from_universal(stanza_tokens(sentence), sentence.text, f"sentence {number}")


def _from_universal(words: Sequence[universal.Token], text: str | None, place: str) -> Phrase:
    if not _is_tree(words):
        raise InputError(f"{place}: the words, heads and relations form no dependency tree")
    forms = [word.form for word in words]
    spans = _spans(forms, text or "")
    if spans is None or text is None:
        text = " ".join(forms)
        spans = _spans(forms, text) or []
    return _tree(text, spans, universal.analyse(words))


def _is_tree(words: Sequence[universal.Token]) -> bool:
    if not all(word.form and word.relation and word.head is not None for word in words):
        return False
    reached = [0]
    dependents: dict[int, list[int]] = {}
    for number, word in enumerate(words, 1):
        dependents.setdefault(word.head, []).append(number)
    for head in reached:
        reached += dependents.get(head, ())
    return len(reached) == len(words) + 1


def _spans(forms: Sequence[str], text: str) -> list[tuple[int, int]] | None:
    """Where the words stand in the text, unless some are not spelt as it has them."""
    spans, end = [], 0
    for form in forms:
        start = text.find(form, end)
        if start < 0 or text[end:start].strip():
            return None
        end = start + len(form)
        spans.append((start, end))
    return spans


def _from_spacy(sentence: Any) -> Phrase:
    kept = [token for token in sentence if not token.is_space]
    places = {token.i: place for place, token in enumerate(kept)}
    analysis = Analysis(
        [token.tag_ for token in kept],
        [places.get(token.head.i, places[token.i]) for token in kept],
        [SPACY_ROLES.get(token.dep_, "dep") for token in kept],
    )
    starts = [token.idx - sentence.start_char for token in kept]
    spans = [(start, start + len(token)) for start, token in zip(starts, kept, strict=True)]
    return _tree(sentence.text, spans, analysis)


def _tree(text: str, spans: list[tuple[int, int]], analysis: Analysis) -> Phrase:
    joined, sizes = _rejoined(text, spans)
    sentence = multiwords.group(text, tokens.tokens_at(text, joined))
    remaining = iter(sizes)
    widths = [sum(next(remaining) for _ in range(node.span)) for node in sentence.nodes]
    attach(sentence, sentence.nodes, widths, analysis)
    repair(sentence)
    mark_doubts(faults(sentence))
    return normalise(sentence)


def _rejoined(text: str, spans: list[tuple[int, int]]) -> tuple[list[tuple[int, int]], list[int]]:
    """The spans with words such as "well-known" joined again, and how many parts each has."""
    joined: list[tuple[int, int]] = []
    sizes: list[int] = []
    for start, end in spans:
        around = (text[start - 1 : start + 2], text[max(start - 2, 0) : start + 1])
        inside = any(
            len(three) == 3 and three[1] in "-/" and three[::2].isalnum() for three in around
        )
        if joined and joined[-1][1] == start and inside:
            joined[-1] = (joined[-1][0], end)
            sizes[-1] += 1
        else:
            joined.append((start, end))
            sizes.append(1)
    return joined, sizes

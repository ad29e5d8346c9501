"""A problem's texts as sentences, each with its place."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from natlog import limits
from natlog.errors import InputError, LimitError
from natlog.proof import Problem, Source
from natlog.reading import is_text
from natlog.syntax.realise import realise
from natlog.syntax.sentences import split
from natlog.syntax.tree import Phrase


class Passage(NamedTuple):
    source: Source
    tree: Phrase | None = None  # until it is parsed


class Texts(NamedTuple):
    premises: tuple[str, ...]
    hypothesis: str
    given: list[Passage]
    claims: list[Passage]
    id: str | int | None = None


def texts_of(problem: Any) -> Texts:
    """The sentences of a `Problem`, a (premises, hypothesis) pair or a JSON-like mapping."""
    premises: Any
    hypothesis: Any
    if isinstance(problem, Problem):
        premises, hypothesis, name = problem.premises, problem.hypothesis, problem.id
    elif isinstance(problem, Mapping):
        premises = problem.get("premises", problem.get("premise"))
        hypothesis, name = problem.get("hypothesis"), problem.get("id")
    elif isinstance(problem, tuple | list) and len(problem) == 2:
        (premises, hypothesis), name = problem, None
    else:
        raise InputError("a problem is a (premises, hypothesis) pair, a mapping or a Problem")
    several = isinstance(premises, Iterable) and not isinstance(premises, str | bytes | Phrase)
    items = list(premises) if several and not _is_parse(premises) else [premises]
    if not items:
        raise InputError("there is no premise; give at least one sentence")
    read = [passages(item, f"premise {n + 1}", n) for n, item in enumerate(items)]
    given = [passage for _, found in read for passage in found]
    if len(given) > limits.PREMISE_SENTENCES:
        raise LimitError(
            f"the premises have over {limits.PREMISE_SENTENCES:,} sentences; split them"
        )
    claimed, claims = passages(hypothesis, "the hypothesis")
    if len(claims) > limits.CLAIMS:
        raise LimitError(f"the hypothesis has over {limits.CLAIMS:,} sentences; split it")
    return Texts(tuple(text for text, _ in read), claimed, given, claims, name)


def _is_parse(value: object) -> bool:
    return type(value).__module__.partition(".")[0] in ("spacy", "stanza")


def passages(text: Any, place: str, number: int = 0) -> tuple[str, list[Passage]]:
    """A text or a parse, as a string and as its sentences. Headings assert nothing."""
    if isinstance(text, str):
        if len(text) > limits.DOCUMENT_BYTES:
            raise LimitError(f"{place} is over {limits.DOCUMENT_BYTES:,} characters; split it")
        if not is_text(text):
            raise InputError(f"{place} has characters that are not text; check its encoding")
        sentences = split(text)
        asserted = [s for s in sentences if not s.heading] or sentences
        found = [Passage(Source(s.text, s.line, number)) for s in asserted]
    else:
        trees = _trees(text, place)
        found = [Passage(Source(realise(t), n, number), t) for n, t in enumerate(trees, 1)]
        text = "\n".join(passage.source.text for passage in found)
    if not found:
        raise InputError(f"{place} is empty; give at least one sentence")
    return text, found


def _trees(parse: Any, place: str) -> list[Phrase]:
    if isinstance(parse, Phrase):
        return [parse]
    if isinstance(parse, list | tuple) and all(isinstance(tree, Phrase) for tree in parse):
        return list(parse)
    if not _is_parse(parse):
        raise InputError(f"{place} is {type(parse).__name__}, not text; give a string or a parse")
    from natlog.syntax.parsers import trees_from

    return trees_from(parse)

"""Parse many problems' sentences at once, setting aside those that are past a limit."""

from collections.abc import Sequence
from typing import NamedTuple

from natlog.documents.passages import Passage, Texts
from natlog.errors import LimitError
from natlog.proof import Source
from natlog.syntax.parsers import Parser
from natlog.syntax.tree import Phrase

Sentence = tuple[Source, Phrase]


class Parsed(NamedTuple):
    texts: Texts
    given: list[Sentence]
    claims: list[Sentence]
    warnings: tuple[str, ...] = ()


def parse_all(problems: Sequence[Texts], parser: Parser) -> list[Parsed | LimitError]:
    groups = [[p.source.text for p in (*t.given, *t.claims) if p.tree is None] for t in problems]
    try:
        trees = parser.parse_problems(groups)
    except LimitError:
        if len(problems) > 1:
            return [found for texts in problems for found in parse_all([texts], parser)]
        return [_without_overlong(problems[0], parser)]
    return [_attached(texts, found) for texts, found in zip(problems, trees, strict=True)]


def _attached(texts: Texts, trees: list[Phrase]) -> Parsed:
    remaining = iter(trees)
    given = [(p.source, p.tree or next(remaining)) for p in texts.given]
    return Parsed(texts, given, [(p.source, p.tree or next(remaining)) for p in texts.claims])


def _without_overlong(texts: Texts, parser: Parser) -> Parsed | LimitError:
    """One overlong sentence does not sink a document."""
    warnings: list[str] = []

    def usable(passages: list[Passage], place: str) -> list[Passage]:
        try:
            parser.parse([p.source.text for p in passages if p.tree is None])
        except LimitError as error:
            if len(passages) > 1:
                half = len(passages) // 2
                return usable(passages[:half], place) + usable(passages[half:], place)
            source = passages[0].source
            warnings.append(f"{place.format(source.premise + 1)}, line {source.line}: {error}")
            return []
        return passages

    given = usable(texts.given, "premise {}")
    claims = usable(texts.claims, "hypothesis")
    if not given or not claims:
        return LimitError(warnings[0 if not given else -1])
    kept = texts._replace(given=given, claims=claims)
    group = [p.source.text for p in (*given, *claims) if p.tree is None]
    parsed = _attached(kept, parser.parse_problems([group])[0])
    return parsed._replace(texts=texts, warnings=tuple(f"skipped {w}" for w in warnings))

"""Results and marked sentences as HTML that needs no script and no other file."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from natlog.display import wording
from natlog.display.columns import columns
from natlog.display.drawing import draw
from natlog.errors import LimitError
from natlog.monotonicity.marking import Marking
from natlog.proof import Result

Shown = Result | Marking | Iterable[Marking]


def fragment(shown: Shown, markings: Iterable[Marking] = ()) -> str:
    """One element with its styles, for a notebook or another page.

    `markings` are a result's sentences, marked; with them it shows polarities and trees.
    """
    return _render("fragment.html", shown, markings)


def page(shown: Shown, markings: Iterable[Marking] = ()) -> str:
    """The same as a whole document."""
    return _render("page.html", shown, markings)


def sentences_shown(result: Result) -> list[str]:
    """The texts that are worth marking for a result's picture: never a whole document."""
    texts: list[str] = []
    for part in result.claims or [result]:
        closest = part.explanation.closest if part.explanation else None
        sources = [source.text for source in (*part.sources, closest) if source]
        texts += [*(sources or ([] if wording.is_document(part) else part.premises))]
        texts.append(part.hypothesis)
    return list(dict.fromkeys(texts))


def markings_for(result: Result, mark: Callable[[str], Iterable[Marking]]) -> list[Marking]:
    """The marked sentences for a result's picture, given `Engine.mark`."""
    markings: list[Marking] = []
    for text in sentences_shown(result):
        # The result already warns of a sentence that was too long to analyse.
        with suppress(LimitError):
            markings += mark(text)
    return markings


def _render(template: str, shown: Shown, markings: Iterable[Marking]) -> str:
    if isinstance(shown, Result):
        result, marked = shown, list(markings)
    else:
        result, marked = None, [shown] if isinstance(shown, Marking) else list(shown)
    return _environment().get_template(template).render(result=result, markings=marked)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("natlog.display"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=_finalize,
    )
    environment.globals.update(wording=wording, columns=columns, draw=draw)
    return environment


def _finalize(value: object) -> object:
    plain = isinstance(value, str) and not isinstance(value, Markup)
    return wording.printable(str(value)) if plain else value

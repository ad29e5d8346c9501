"""`natlog entail`."""

from typing import Annotated, Any, Literal

import typer

from natlog.cli import options, texts
from natlog.cli.output import MISSED, complain, emit, show
from natlog.errors import InputError


def entail(
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE",
            help="Premises, then the hypothesis: text or .conllu. - is standard input.",
        ),
    ] = None,
    premises: Annotated[
        list[str] | None,
        typer.Option("--premise", "-p", metavar="TEXT", help="A premise. Repeatable."),
    ] = None,
    hypotheses: Annotated[
        list[str] | None,
        typer.Option(
            "--hypothesis",
            "-H",
            metavar="TEXT",
            help="The hypothesis. With it, every file is a premise.",
        ),
    ] = None,
    as_json: options.Json = False,
    html: options.Html = None,
    expect: Annotated[
        Literal["yes", "no", "unknown"] | None,
        typer.Option(case_sensitive=False, help="Exit with status 1 on any other answer."),
    ] = None,
    same_scene: options.SameScene = False,
    guess: options.Guess = False,
    guess_model: options.GuessModel = None,
    lexicons: options.Lexicons = None,
    parser: options.ParserName = "spacy",
) -> None:
    """Say whether a hypothesis follows, and show the proof.

    A premise may be a whole document, and a hypothesis several claims.

    \b
    Examples:
      natlog entail -p "No birds sing." -H "No crows sing."
      natlog entail contract.txt summary.txt --expect yes
    """
    texts.check_page(html, [*(files or ()), *(lexicons or ())])
    given, hypothesis = _problem(files or [], premises or [], hypotheses or [])
    engine = options.load_engine(parser, lexicons, same_scene, guess, guess_model)
    result = engine.prove(given, hypothesis)
    if html is not None:
        from natlog.display.html import markings_for, page

        html.write_text(page(result, markings_for(result, engine.mark)), encoding="utf-8")
    if as_json:
        from natlog.serialization import dumps

        emit(dumps(result, indent=2))
    else:
        show(result)
    if expect is not None and result.answer != expect:
        complain(f"expected {expect}, but the answer is {result.answer}")
        raise typer.Exit(MISSED)


def _problem(files: list[str], premises: list[str], hypotheses: list[str]) -> tuple[list[Any], Any]:
    if [*files, *premises, *hypotheses].count("-") > 1:
        raise InputError("- is given twice, but standard input can be read only once")
    if len(hypotheses) > 1:
        raise InputError("-H is given twice; put several claims in one text, as sentences")
    if not (files or hypotheses) or len(files) + len(premises) + len(hypotheses) < 2:
        raise InputError("give a premise and a hypothesis: two files, or -p TEXT and -H TEXT")
    for name in files:
        if " " in name and name.endswith((".", "!", "?")):
            raise InputError(f"{name[:60]!r} is not a file; give sentences with -p and -H")
    read = [texts.from_file(path) for path in files]
    hypothesis = texts.from_argument(hypotheses[0], "-H") if hypotheses else read.pop()
    read += [texts.from_argument(premise, "-p") for premise in premises]
    return read, hypothesis

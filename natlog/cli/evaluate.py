"""`natlog eval`."""

from typing import TYPE_CHECKING, Annotated

import typer

from natlog.cli import options
from natlog.cli.output import MISSED, complain, emit, emit_json
from natlog.errors import InputError

if TYPE_CHECKING:
    from natlog.formats import Gold

_ERRORS_SHOWN = 10


def evaluate(
    source: Annotated[
        str,
        typer.Argument(
            metavar="NAME_OR_FILE",
            help="fracas, sick, med, rte1, rte2, rte3, or a file of labelled problems.",
        ),
    ],
    as_json: options.Json = False,
    misses: Annotated[
        bool, typer.Option("--misses", help="List the problems answered wrongly.")
    ] = False,
    two_way: Annotated[
        bool | None,
        typer.Option(
            "--two-way/--three-way",
            help="Score no and unknown as one answer, or apart. Default: as the labels suggest.",
        ),
    ] = None,
    labels: Annotated[
        str | None,
        typer.Option(metavar="MAP", help="What the file's labels mean: 0=yes,1=unknown,2=no."),
    ] = None,
    verify: Annotated[bool, typer.Option("--verify", help="Check every proof as well.")] = False,
    jobs: options.Jobs = None,
    same_scene: options.SameScene = False,
    guess: options.Guess = False,
    guess_model: options.GuessModel = None,
    lexicons: options.Lexicons = None,
    parser: options.ParserName = "spacy",
) -> None:
    """Score natlog on a benchmark or a labelled file.

    Reports accuracy, precision, recall and the confusion matrix, overall and by section or tag.
    With --guess it scores proofs alone, the guesser alone and the hybrid.

    \b
    Examples:
      natlog eval fracas
      natlog eval sick --same-scene
      natlog eval problems.jsonl --misses
    """
    from natlog import evaluation, formats
    from natlog.evaluation.report import render

    meanings = _meanings(labels)
    dataset = formats.load(evaluation.locate(source), two_way, meanings)
    if source.lower() == "sick" and not same_scene:
        complain("SICK's labels take both sentences to describe one scene; consider --same-scene")
    engine = options.load_engine(parser, lexicons, same_scene, guess, guess_model)
    report = evaluation.evaluate(engine, dataset, jobs, verify).to_dict(misses)
    if as_json:
        emit_json(report)
    else:
        emit(render(report))
    for failure in report["errors"][:_ERRORS_SHOWN]:
        complain(failure["error"])
    if len(report["errors"]) > _ERRORS_SHOWN:
        complain(f"and {len(report['errors']) - _ERRORS_SHOWN:,} more; --json lists them all")
    if report["errors"]:
        raise typer.Exit(MISSED)


def _meanings(text: str | None) -> "dict[str, Gold]":
    from natlog.formats.labels import Gold, gold

    meanings = {}
    for item in text.split(",") if text else ():
        label, _, word = item.rpartition("=")
        meaning = gold(word)
        if not label.strip() or meaning is None:
            raise InputError(f"--labels: {item!r}; write LABEL= and one of {', '.join(Gold)}")
        meanings[label.strip()] = meaning
    return meanings

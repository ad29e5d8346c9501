"""`natlog batch`."""

from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from natlog.cli import options
from natlog.cli.output import MISSED, complain, emit
from natlog.errors import InputError


def batch(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="JSON Lines, CSV, TSV or XML; - is standard input."),
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write here; run again to resume after a stop."
        ),
    ] = None,
    jobs: options.Jobs = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
    ] = None,
    same_scene: options.SameScene = False,
    guess: options.Guess = False,
    guess_model: options.GuessModel = None,
    lexicons: options.Lexicons = None,
    parser: options.ParserName = "spacy",
) -> None:
    """Prove a file of problems: one JSON line each, in order.

    A problem is a line {"premises": ["..."], "hypothesis": "..."}, or a row under the column
    names premise and hypothesis. A bad row gets a line with "error", and the rest go on.

    \b
    Example:
      natlog batch problems.jsonl --output results.jsonl
    """
    from natlog import formats
    from natlog.batch import as_line, resumable, run
    from natlog.batch.resuming import digest
    from natlog.progress import counted

    if jobs is not None and scheduler is not None:
        raise InputError("--jobs and --scheduler exclude each other; a cluster has its own workers")
    rows = formats.read(file)
    rows = chain([next(rows)], rows)  # a bad file is refused before anything is loaded or written
    engine = options.load_engine(parser, lexicons, same_scene, guess, guess_model)
    done = failed = 0
    with ExitStack() as stack:
        sink = None
        if output is not None:
            settings = {
                "--parser": parser,
                "--lexicon": [digest(path) for path in lexicons or ()],
                "--same-scene": same_scene,
                "--guess": guess or guess_model is not None,
                "--guess-model": guess_model,
            }
            sink, done, failed = stack.enter_context(resumable(output, file, settings, rows))
            if done:
                complain(f"{output} is written up to row {done:,}; going on from there")
        lines = stack.enter_context(closing(run(engine, rows, as_line, jobs, scheduler)))
        for line in counted(lines):
            if sink is None:
                emit(line.data)
            else:
                sink.write(line.data)
                sink.flush()
            done, failed = done + 1, failed + line.failed
    if failed:
        complain(f'{failed:,} of {done:,} rows failed; their lines have an "error"')
        raise typer.Exit(MISSED)

"""`natlog infer`."""

from typing import Annotated

import typer

from natlog.cli import options, texts
from natlog.cli.output import complain, emit, show


def infer(
    text: options.Text = None,
    file: options.TextFile = None,
    limit: Annotated[
        int, typer.Option("--limit", "-n", min=1, metavar="N", help="At most this many.")
    ] = 10,
    seed: Annotated[int, typer.Option(metavar="N", help="Chooses among the sentences.")] = 0,
    proofs: Annotated[bool, typer.Option("--proofs", help="Show each one's proof.")] = False,
    jsonl: Annotated[
        bool,
        typer.Option("--jsonl", "--json", help="Write JSON Lines that eval and verify read."),
    ] = False,
    lexicons: options.Lexicons = None,
    parser: options.ParserName = "spacy",
) -> None:
    """List what follows from a text, and what contradicts it.

    \b
    Examples:
      natlog infer "Every old crow sings."
      natlog infer --file story.txt --limit 200 --seed 1 --jsonl > pairs.jsonl
    """
    from dataclasses import replace

    from natlog.display.wording import printable
    from natlog.serialization import dumps

    given = texts.from_either(text, file)
    results = list(options.load_engine(parser, lexicons).infer(given, limit, seed))
    premises = None
    for number, result in enumerate(results, 1):
        if jsonl:
            emit(dumps(replace(result, id=number)))
        elif proofs:
            if number > 1:
                emit("")
            show(result)
        else:
            if result.premises != premises:
                premises = result.premises
                emit(printable(" ".join(premises)))
            emit(f"  {result.answer:<3}  {result.relation}  {printable(result.hypothesis)}")
    if not results:
        complain("found nothing that follows from this text or contradicts it")

"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from natlog.engine import Engine

Lexicons = Annotated[
    list[Path] | None,
    typer.Option("--lexicon", metavar="FILE", help="Your own lexicon, in TOML. Repeatable."),
]
ParserName = Annotated[
    Literal["spacy", "spacy-trf", "stanza"],
    typer.Option("--parser", help="The parser. All but the default are extras."),
]
SameScene = Annotated[
    bool,
    typer.Option("--same-scene", help="Both texts describe one scene, as in SICK and SNLI."),
]
Guess = Annotated[
    bool, typer.Option("--guess", help="Where nothing is proved, let a statistical model answer.")
]
GuessModel = Annotated[
    str | None,
    typer.Option("--guess-model", metavar="NAME", help="Guess with this Hugging Face NLI model."),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        "-j",
        min=1,
        max=256,
        metavar="N",
        help="Processes to use. Default: as many cores as the input repays.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Write JSON.")]
Html = Annotated[
    Path | None,
    typer.Option("--html", metavar="FILE", help="Also draw it, in one self-contained page."),
]
Text = Annotated[
    str | None,
    typer.Argument(metavar="TEXT", help="English text, or - for standard input."),
]
TextFile = Annotated[
    str | None,
    typer.Option("--file", "-f", metavar="FILE", help="Read a text or .conllu file instead."),
]


def load_engine(
    parser: str,
    lexicons: list[Path] | None,
    same_scene: bool = False,
    guess: bool = False,
    guess_model: str | None = None,
) -> "Engine":
    from natlog.engine import Engine

    return Engine(
        parser=parser,
        lexicon=lexicons or None,
        same_scene=same_scene,
        guess=guess or guess_model is not None,
        guess_model=guess_model,
    )

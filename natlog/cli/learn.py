"""`natlog learn-operators`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from natlog.cli import options
from natlog.cli.output import emit
from natlog.errors import InputError

if TYPE_CHECKING:
    from natlog.learning import Candidate

Corpus = Annotated[
    list[str],
    typer.Argument(
        metavar="CORPUS...",
        help="Text files, folders of .txt files, or names of NLTK's corpora: brown, reuters, "
        "gutenberg, movie_reviews, abc, europarl, state_union, inaugural, webtext, framenet.",
    ),
]
ScorerName = Annotated[
    Literal["governor", "similarity", "distillation", "certainty"],
    typer.Option(help="Only governor learns frames; the others are those of Morales's paper."),
]
ContextName = Annotated[
    Literal["rule", "punctuation", "sentence"],
    typer.Option(help="The words around an item that the paper's scorers see."),
]
Output = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help="Also write a new TOML lexicon, for you to review."
    ),
]
New = Annotated[
    bool, typer.Option("--new", help="Pass over items that the lexicon already explains.")
]


def learn_operators(
    corpus: Corpus,
    scorer: ScorerName = "governor",
    context: ContextName = "punctuation",
    top: Annotated[int, typer.Option(min=1, metavar="N", help="Candidates to list.")] = 150,
    output: Output = None,
    new: New = False,
    min_count: Annotated[
        int, typer.Option(min=1, metavar="N", help="The paper's scorers ignore rarer words.")
    ] = 5,
    seed: Annotated[
        int, typer.Option(min=0, max=2**32 - 1, metavar="N", help="For the word vectors.")
    ] = 0,
    as_json: options.Json = False,
    lexicons: options.Lexicons = None,
    parser: options.ParserName = "spacy",
) -> None:
    """Rank downward-entailing operators by the polarity items (any, ever, yet) that they license.

    Entries written with --output do nothing until you accept them. --lexicon implies --new.

    \b
    Example:
      natlog learn-operators contracts/ --new --output operators.toml
    """
    from rich.console import Console

    from natlog import learning
    from natlog.lexical import load_lexicon

    # Checked first, as the run is long; and an existing file may hold someone's review.
    if output is not None and (output.exists() or not output.parent.is_dir()):
        raise InputError(f"{output}: exists already, or its folder does not; choose another path")
    with Console(stderr=True).status("reading") as status:
        candidates = learning.learn_operators(
            corpus,
            scorer,
            context,
            top=top,
            seed=seed,
            min_count=min_count,
            known=load_lexicon(*lexicons or ()) if new or lexicons else None,
            parser=parser,
            progress=status.update,
        )
    if output is not None:
        output.write_text(learning.review_file(candidates), encoding="utf-8")
    if not as_json:
        emit(f"{'rank':>4}  {'score':>8}  {'items':>7}  operator")
    for rank, candidate in enumerate(candidates, 1):
        emit(json.dumps(candidate._asdict()) if as_json else _row(rank, candidate))


def _row(rank: int, candidate: "Candidate") -> str:
    frame = ", ".join(filter(None, (candidate.pos, candidate.frame)))
    name = f"{candidate.lemma} [{frame}]" if frame else candidate.lemma
    return f"{rank:>4}  {candidate.score:>8.4f}  {candidate.contexts:>7.1f}  {name}"

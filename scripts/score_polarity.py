"""Score `mark` against the 56 sentences marked by Hu and Moss and by Chen and Gao (2021).

Usage: python scripts/score_polarity.py polarity_gold.csv
"""

import csv
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from natlog.lexical import load_lexicon
from natlog.logic.relations import Polarity
from natlog.monotonicity import Marking, mark
from natlog.syntax.parsers import load_parser

GOLD = {"+": Polarity.UP, "-": Polarity.DOWN, "=": Polarity.NON}


def token_marks(marking: Marking, count: int) -> list[tuple[str, Polarity]]:
    """The file's tokens, each with the polarity of the word that it starts in."""
    # The file gives "n't" and "'s" marks of their own in some sentences only.
    for pattern in (r"[\w']+", r"\w+(?=n't)|n't|'s|\w+"):
        tokens = list(re.finditer(pattern, marking.text))
        if len(tokens) == count:
            break
    return [
        (token[0], next(p for word, p in marking.words if word.end > token.start()))
        for token in tokens
    ]


def compare(path: Path) -> Iterator[tuple[str, list[tuple[str, Polarity, Polarity]]]]:
    """Each sentence's number, with each token, its gold mark and ours."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    lexicon = load_lexicon()
    for row, tree in zip(rows, load_parser().parse([r["Sentence"] for r in rows]), strict=True):
        gold = [GOLD[sign] for sign in row["Polarity"].split()]
        ours = token_marks(mark(tree, lexicon, row["Sentence"]), len(gold))
        if len(ours) != len(gold):
            print(f"{row['']}: {len(gold)} marks for {len(ours)} tokens", file=sys.stderr)
        yield row[""], [(token, g, p) for (token, p), g in zip(ours, gold, strict=False)]


def main() -> None:
    agreed = total = 0
    for number, tokens in compare(Path(sys.argv[1])):
        differing = [
            f"{token} {ours} (gold {gold})" for token, gold, ours in tokens if gold != ours
        ]
        agreed, total = agreed + len(tokens) - len(differing), total + len(tokens)
        if differing:
            print(f"{number}: {', '.join(differing)}")
    print(f"{agreed} of {total} tokens agree: {agreed / total:.1%}")


if __name__ == "__main__":
    main()

"""Compare polarity marks from a treebank's gold trees with those from parsing its text.

Usage: python scripts/compare_parsers.py TREEBANK.conllu [PARSER [STEP]]
With a STEP, only every STEPth sentence is used.
"""

import sys
from collections import Counter
from pathlib import Path

from conllu import parse

from natlog.lexical import Lexicon, load_lexicon
from natlog.logic.relations import Polarity
from natlog.monotonicity import mark
from natlog.syntax.parsers import load_parser, read_conllu
from natlog.syntax.tree import Phrase


def polarities(tree: Phrase, lexicon: Lexicon) -> dict[int, Polarity]:
    """The polarity at each character, so that the two routes may divide words differently."""
    marked = mark(tree, lexicon).words
    return {at: polarity for word, polarity in marked for at in range(word.start, word.end)}


def main(path: str, parser: str = "spacy", step: str = "1") -> None:
    treebank = Path(path).read_text(encoding="utf-8")
    sentences, given = parse(treebank)[:: int(step)], read_conllu(treebank)[:: int(step)]
    texts = [sentence.metadata["text"] for sentence in sentences]
    parsed, lexicon = load_parser(parser).parse(texts), load_lexicon()
    counts: Counter[str] = Counter()
    for sentence, text, *trees in zip(sentences, texts, given, parsed, strict=True):
        routes = [polarities(tree, lexicon) for tree in trees]
        end = 0
        for token in sentence.filter(id=lambda number: isinstance(number, int)):
            start = text.index(token["form"], end)
            end = start + len(token["form"])
            if token["upos"] != "PUNCT":
                marks = {route.get(start) for route in routes}
                opposite = marks == {Polarity.UP, Polarity.DOWN}
                counts["same" if len(marks) == 1 else "opposite" if opposite else "one is ="] += 1
    print(f"{len(texts)} sentences, {counts.total()} tokens")
    for kind, count in counts.most_common():
        print(f"{count / counts.total():6.1%} {kind}")


if __name__ == "__main__":
    main(*sys.argv[1:])

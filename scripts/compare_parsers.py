"""Compare polarity marks from a treebank's gold trees with those from parsing its text.

Usage: python scripts/compare_parsers.py TREEBANK.conllu [PARSER]
"""

import sys
from pathlib import Path

from natlog.lexical import Lexicon, load_lexicon
from natlog.logic.relations import Polarity
from natlog.monotonicity import mark
from natlog.syntax.parsers import load_parser, read_conllu
from natlog.syntax.tree import Phrase


def polarities(tree: Phrase, lexicon: Lexicon) -> dict[int, Polarity]:
    """The polarity at each character, so that the two routes may divide words differently."""
    marked = mark(tree, lexicon).words
    return {at: polarity for word, polarity in marked for at in range(word.start, word.end)}


def main() -> None:
    from conllu import parse

    treebank = Path(sys.argv[1]).read_text(encoding="utf-8")
    sentences, lexicon = parse(treebank), load_lexicon()
    texts = [sentence.metadata["text"] for sentence in sentences]
    parsed = load_parser(*sys.argv[2:]).parse(texts)
    tokens = agreed = unusual = unusual_agreed = 0
    for sentence, text, *trees in zip(sentences, texts, read_conllu(treebank), parsed, strict=True):
        gold, found = (polarities(tree, lexicon) for tree in trees)
        end = 0
        for token in sentence:
            if not isinstance(token["id"], int):
                continue
            start = text.index(token["form"], end)
            end = start + len(token["form"])
            if token["upos"] != "PUNCT":
                same = gold.get(start) == found.get(start)
                tokens, agreed = tokens + 1, agreed + same
                if gold.get(start) is not Polarity.UP:
                    unusual, unusual_agreed = unusual + 1, unusual_agreed + same
    print(f"{len(texts)} sentences; marks agree on {agreed / tokens:.1%} of {tokens} tokens")
    print(f"and on {unusual_agreed / unusual:.1%} of the {unusual} not upward in the gold tree")


if __name__ == "__main__":
    main()

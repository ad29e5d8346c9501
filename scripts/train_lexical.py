"""Grow lexicon/tree.json from lexicon/labelled_edits.tsv. The same inputs give the same file."""

import json
from pathlib import Path

from lexical_training import Learner, read_examples

from natlog.lexical import Lexicon
from natlog.lexical.classifier import Node

TREE = Path(__file__).parent.parent / "lexicon" / "tree.json"
ABOUT = "Grown by scripts/train_lexical.py; natlog/lexical/features.py defines the features."


def formatted(node: Node, depth: int = 1) -> str:
    """JSON with a line for each test and each leaf."""
    if "if" not in node:
        return json.dumps(node, ensure_ascii=False)
    indent = "\n" + "  " * (depth + 1)
    branches = (f',{indent}"{key}": {formatted(node[key], depth + 1)}' for key in ("then", "else"))
    return f'{{"if": {json.dumps(node["if"], ensure_ascii=False)}{"".join(branches)}}}'


def trained() -> str:
    tree = Learner(read_examples(Lexicon())).grow()
    return f'{{"about": "{ABOUT}",\n  "tree": {formatted(tree)}}}\n'


if __name__ == "__main__":
    TREE.write_text(trained(), encoding="utf-8")

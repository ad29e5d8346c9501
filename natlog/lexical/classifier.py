"""The decision tree of `lexicon/tree.json`, which `scripts/train_lexical.py` grows.

A node is {"relation": R, "edits": N}, or {"if": [feature, ">" or "=", value], "then", "else"}.
"""

import json
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

from natlog.lexical.case import Case
from natlog.lexical.features import FEATURES
from natlog.lexical.judgement import UNRELATED, Judgement
from natlog.logic.relations import Relation

Node = dict[str, Any]
ENTAILMENTS = (Relation.FORWARD, Relation.REVERSE)


@cache
def shipped_tree() -> Node:
    return json.loads((files("natlog_lexicon") / "tree.json").read_text(encoding="utf-8"))["tree"]


def decide(node: Node, feature: Callable[[str], Any]) -> Relation:
    """The relation at the leaf to which the features lead."""
    while "if" in node:
        name, test, value = node["if"]
        passed = feature(name) > value if test == ">" else feature(name) == value
        node = node["then" if passed else "else"]
    return Relation(node["relation"])


def supported(relation: Relation, case: Case) -> Judgement:
    """The tree's answer with its evidence. A proof step must name evidence, so none means #."""
    for _, proposed in case.cues:
        if proposed.relation in (relation, Relation.INDEPENDENCE):
            return proposed
        if proposed.relation is Relation.EQUIVALENCE and relation in ENTAILMENTS:
            return proposed._replace(relation=relation)
    if case.cues:
        doubt = f"not in the senses likely here ({case.cues[0].judgement.evidence})"
        return Judgement(Relation.INDEPENDENCE, doubt)
    return UNRELATED


def judge(case: Case) -> Judgement:
    if not case.cues:
        return UNRELATED
    return supported(decide(shipped_tree(), lambda name: FEATURES[name].compute(case)), case)

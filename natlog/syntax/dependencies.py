"""One neutral dependency form, whatever the parser: function words are heads, labels are roles."""

from typing import NamedTuple

from natlog.syntax.nodes import Node, Sentence


class Analysis(NamedTuple):
    """A parse of a row of tokens. A root is its own head."""

    tags: list[str]
    heads: list[int]
    roles: list[str]


_CLEARNLP = {
    "subj": "nsubj nsubjpass csubj csubjpass",
    "obj": "dobj pobj pcomp",
    "iobj": "dative",
    "pred": "attr acomp oprd",
    "comp": "ccomp xcomp",
    "mod": "amod advmod npadvmod prep agent advcl",
    "compound": "compound nmod",
    "rel": "relcl acl",
    "det": "det predet",
    "num": "nummod",
    "deg": "quantmod",
    "aux": "aux auxpass",
    "mark": "mark case",
    "root": "ROOT",
}
# The roles for the labels of spaCy's English models.
SPACY_ROLES = {label: role for role, labels in _CLEARNLP.items() for label in labels.split()} | {
    label: label
    for label in "appos poss neg conj cc preconj prt expl punct parataxis".split()  # noqa: SIM905
}


def attach(sentence: Sentence, nodes: list[Node], widths: list[int], analysis: Analysis) -> None:
    """Hang words under `sentence.top`, given how many of the analysis's tokens each stands for.

    A word of several tokens goes where the highest of them went. Tokens left over are ignored.
    """
    tags, heads, roles = analysis
    owners = [node for node, width in zip(nodes, widths, strict=True) for _ in range(width)]
    roots = []
    start = 0
    for node, width in zip(nodes, widths, strict=True):
        token = start
        if width > 1:
            span = [i for i in range(start, start + width) if tags[i] != "," or i in heads]
            token = min(span or [start], key=lambda index: _depth(heads, index))
        start += width
        if not node.fixed:
            node.tag = tags[token]
        head = heads[token]
        if head == token or head >= len(owners):
            roots.append(node)
        else:
            node.head, node.role = owners[head], roles[token]
            siblings = node.head.kids
            siblings.append(node)
            if len(siblings) > 1 and siblings[-2].at > node.at:
                siblings.sort(key=lambda kid: kid.at)
    roots.sort(key=lambda node: not node.is_verb)
    for root in roots:
        root.attach(*((sentence.top, "root") if root is roots[0] else (roots[0], "dep")))


def _depth(heads: list[int], index: int) -> int:
    depth = 0
    while heads[index] != index:
        index, depth = heads[index], depth + 1
    return depth

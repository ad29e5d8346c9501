"""Universal Dependencies to the neutral dependency form.

UD hangs prepositions and copulas on content words; here they are turned over to be heads.
"""

from collections.abc import Sequence
from typing import NamedTuple

from natlog.syntax import words
from natlog.syntax.dependencies import Analysis
from natlog.syntax.nodes import WH, Node, understood


class Token(NamedTuple):
    form: str
    xpos: str | None
    upos: str | None
    head: int  # counted from 1; 0 for the root
    relation: str


_LABELS = {
    "subj": "nsubj csubj",
    "obj": "obj",
    "iobj": "iobj",
    "comp": "ccomp xcomp",
    "mod": "amod advmod advcl obl nmod vocative",
    "rel": "acl advcl:relcl",
    "poss": "nmod:poss det:poss",
    "compound": "compound flat goeswith nmod:desc",
    "prt": "compound:prt",
    "num": "nummod",
    "preconj": "cc:preconj",
    "appos": "appos",
    "parataxis": "list",
    "mark": "mark",
}
_ROLES = {label: role for role, labels in _LABELS.items() for label in labels.split()} | {
    label: label
    for label in ("det", "aux", "cop", "case", "cc", "conj", "expl", "punct", "parataxis", "fixed")
}
_PENN = {
    "NOUN": "NN", "PROPN": "NNP", "VERB": "VBP", "AUX": "VBP", "ADJ": "JJ", "ADV": "RB",
    "ADP": "IN", "SCONJ": "IN", "CCONJ": "CC", "DET": "DT", "PRON": "PRP", "NUM": "CD",
    "PART": "RB", "PUNCT": ".", "INTJ": "UH", "SYM": "SYM",
}  # fmt: skip


def analyse(tokens: Sequence[Token]) -> Analysis:
    """The analysis of a sentence whose heads form a tree."""
    top = understood("", "", -1)
    nodes = [
        understood(token.form.lower(), token.xpos or _penn_tag(token), index)
        for index, token in enumerate(tokens)
    ]
    for node, token in zip(nodes, tokens, strict=True):
        role = _ROLES.get(token.relation) or _ROLES.get(token.relation.partition(":")[0], "dep")
        node.head, node.role = (nodes[token.head - 1], role) if token.head else (top, "root")
        node.head.kids.append(node)
    for node, token in zip(nodes, tokens, strict=True):
        _relabel(node, token.relation)
    for turn_over in (_raise_free_relative, _raise_names, _raise_copula, _raise_preposition):
        for node in nodes:
            turn_over(node)
    return Analysis(
        [node.tag for node in nodes],
        [int(node.at if node.head is top else node.head.at) for node in nodes],
        ["mark" if node.role in ("case", "fixed", "cop") else node.role for node in nodes],
    )


def _penn_tag(token: Token) -> str:
    """A tag for a word that has only a universal one. Repairs settle those of nouns and verbs."""
    word, tag = token.form.lower(), _PENN.get(token.upos or "", "FW")
    if word in words.members("modal") and token.upos == "AUX":
        return "MD"
    if token.upos == "PART":
        return "TO" if word == "to" else "RB" if word in ("not", "n't") else "POS"
    if token.upos == "ADJ":
        return next((form for form in ("JJ", "JJR", "JJS") if words.weight(word, form)), tag)
    tags = words.pairs("function tag")
    return tags.get(word, tag) if token.upos in ("AUX", "VERB", "PRON", "ADV") else tag


def _relabel(node: Node, relation: str) -> None:
    head = node.head
    if node.tag == "TO" and node.role == "mark":
        node.role = "aux"
    elif node.tag == "POS":
        node.role = "mark"
    elif node.role == "mark" and head.tag == "VBG" and not head.kid("subj", "aux"):
        node.role = "case"  # "without paying"
    elif node.role == "expl" and node.lemma != "there":
        node.role = "subj"
    elif node.role == "subj" and node.at > head.at and head.word("it").role == "subj":
        node.role = "comp"  # extraposed
    elif relation == "xcomp" and not node.is_verb and not node.kid("cop"):
        node.role = "pred"
    elif node.role == "rel" and head.is_adjective:
        node.role = "comp"
    elif node.role == "mod" and node.tag == "DT" and not node.kid("case") and head.is_nominal:
        node.role = "det" if node.at < head.at else "appos"
    if node.role == "subj" and head.kid("expl").lemma == "there" and head.is_verb:
        node.role = "pred"
    if node.role == "cc" and head.role == "conj":
        node.attach(head.head)


def _raise_free_relative(node: Node) -> None:
    """UD heads "what you get" with "what"."""
    clause = node.kid("rel")
    if clause and node.tag in WH and node.lemma not in ("that", "which"):
        role = "mod" if node.tag == "WRB" else "obj" if clause.kid("subj") else "subj"
        if clause.is_verb and not node.kid("cop"):
            clause.promote(role)


def _raise_names(node: Node) -> None:
    """UD heads "Ana Reed" with its first word."""
    parts = [kid for kid in node.every("compound") if kid.at > node.at and kid.is_noun]
    if parts and node.is_noun:
        parts[-1].promote("compound")


def _raise_copula(node: Node) -> None:
    copula = node.kid("cop")
    if not copula:
        return
    if len(node.every("subj")) > 1 or len(node.every("cop")) > 1:  # "the reason is that ..."
        outer = [kid for kid in node.kids if kid.at < copula.at]
        copula.replace(node)
        copula.adopt(outer)
        node.attach(copula, "comp")
        _raise_copula(node)
        return
    subject = node.kid("subj", "expl")
    edge = max(copula.at, subject.at if subject.at < node.at else -1)
    clausal = [kid for kid in node.kids if kid is not copula and _is_clausal(kid, node, edge)]
    copula.replace(node)
    copula.adopt(clausal)
    node.attach(copula, "pred" if not node.is_verb else "comp")


def _is_clausal(kid: Node, predicate: Node, edge: float) -> bool:
    """Whether a dependent of a predicate belongs to the clause as a whole."""
    if predicate.is_verb:
        return kid.at <= edge or (kid.lemma in ("not", "n't") and kid.at == edge + 1)
    if kid.role in ("subj", "aux", "expl", "mark", "parataxis", "punct") and kid.tag != "POS":
        return True
    if kid.at <= edge < predicate.at:
        return True
    if kid.role in ("conj", "cc"):
        return any(other.is_verb or other.kid("cop") for other in predicate.every("conj"))
    if kid.role != "mod":
        return False
    if kid.at < predicate.at:
        return kid.is_adverb and (
            kid.lemma in ("not", "n't", "never", "also", "still") or not predicate.is_adjective
        )
    return (
        kid.is_adverb
        or kid.kid("mark").lemma not in ("", "than", "as")
        or bool(predicate.kid("case"))
        and not kid.word("of")
    )


def _raise_preposition(node: Node) -> None:
    for preposition in reversed(node.every("case")[:1]):
        outside = [
            kid
            for kid in node.kids
            if node.at > preposition.at > kid.at
            or (kid.role in ("conj", "cc") and node.kid("conj").kid("case"))
        ]
        preposition.replace(node)
        preposition.adopt(outside)
        if preposition.role in ("rel", "comp"):
            preposition.role = "mod"
        preposition.tag = "IN"
        node.attach(preposition, "obj")
        _raise_preposition(node)

"""Subordinate clauses and complements."""

from natlog.syntax import frames
from natlog.syntax.nodes import WH, Node, Sentence
from natlog.syntax.normal.degrees import is_equative
from natlog.syntax.normal.verbs import is_finite
from natlog.syntax.tree import Category, Feature


def raise_subordinators(sentence: Sentence) -> None:
    """ "If", "because" and "when" head their clauses, as prepositions do."""
    for word in sentence.nodes:
        clause = word.head
        if word.at > clause.at or word.kid("obj") or not _subordinates(word, clause):
            continue
        outside = [kid for kid in clause.kids if kid.at < word.at]
        word.replace(clause)
        word.adopt(outside)
        if word.role in ("comp", "rel", "dep", "parataxis"):
            word.role = "mod"
        word.tag = "IN"
        _raise_clause(word)
        clause.attach(word, "obj")
        # "if it rains and if it snows" joins two conditions.
        second = clause.kid("conj")
        if second.kid("mark").among("subordinator"):
            word.adopt([*clause.every("cc"), second])


def _raise_clause(word: Node) -> None:
    """An adverbial clause modifies a verb, and a concession the main one."""
    host = word.head
    compares = word.lemma == "than" or (word.lemma == "as" and is_equative(word))
    if word.role == "mod" and host.is_noun and not compares and not host.among("time"):
        word.attach(host.verb_above())
    while word.among("concession") and word.role == "mod" and word.head.is_verb:
        governor = word.head.head.head if word.head.role == "obj" else word.head.head
        if is_finite(word.head) or not governor.is_verb:
            break
        word.attach(governor)


def _subordinates(word: Node, clause: Node) -> bool:
    if word.tag == "WRB":
        verb = clause.head
        if word.before is verb and frames.takes(verb, "whether") and word.lemma != "whenever":
            clause.role = "comp"  # "has not said when she leaves"
        return (
            word.among("subordinator")
            and word.role in ("mod", "mark")
            and (clause.role == "mod" or word.lemma == "whenever")
        )
    if word.role != "mark" or word.tag != "IN" or word.lemma in ("that", "for"):
        return False
    if word.lemma in ("whether", "if") and clause.role in ("comp", "subj", "obj"):
        return False
    if word.lemma == "whether" and clause.first().before.is_adjective:
        clause.role = "comp"  # "uncertain whether"
        return False
    return clause.role != "root" or word.lemma != "so"


def settle_complements(sentence: Sentence) -> None:
    for node in sentence.nodes:
        role = node.role
        if node.tag == "TO" and role not in ("aux", "mark") and not node.kids:
            node.category = Category.S  # "Bo wants to"
        if role == "parataxis" or (role == "dep" and node.is_verb and node.head.role == "root"):
            _join_loose_clause(node)
        elif role == "comp":
            _settle_clause(node)
        elif role == "iobj" and node.is_preposition:
            node.role = "mod"
        elif role == "preconj":
            node.tag = "CC"
        if node.lemma == "be" and node.role != "aux" and not node.kid("pred", "expl"):
            _find_predicate(node)
        if node.tag == "POS":
            node.role = "mark"
    root = sentence.root
    if sentence.nodes[-1].low == "?" or _is_inverted(root):
        root.add(Feature.QUESTION)


def _is_inverted(verb: Node) -> bool:
    first = verb.first()
    if first.tag in WH and first.head is verb and first.lemma != "that":
        return True
    subject = verb.kid("subj", "expl")
    auxiliary = first.role == "aux" or (first is verb and verb.lemma == "be")
    return auxiliary and bool(subject) and (first is verb or first.head is verb)


def _join_loose_clause(node: Node) -> None:
    """ "Bo, Ana said, swam" is reported speech; other loose clauses are conjuncts."""
    host = node.head
    if node.among("clause verb") and node.kid("subj") and not node.kid("comp", "obj"):
        node.replace(host)
        host.attach(node, "comp")
    elif not (node.is_verb and host.is_verb):
        node.role = "appos" if host.is_noun and node.is_noun else "dep"
    elif node.at > host.at:
        node.role = "conj"
    elif node.at < host.kid("subj").at and node.tag not in ("VBG", "VBN"):
        _splice(node, host)
    else:
        node.role = "dep"


def _splice(first: Node, second: Node) -> None:
    first.replace(second)
    first.adopt([kid for kid in second.kids if kid.at < first.at])
    second.attach(first, "conj")


def _settle_clause(clause: Node) -> None:
    host, subject = clause.head, clause.kid("subj")
    opener = clause.first()
    if clause.word("whether", "if").role == "mark" or (opener.tag in WH and opener.lemma != "that"):
        clause.add(Feature.QUESTION)
    if not host.is_verb:
        return
    if clause.is_verb and is_finite(clause):
        if clause.at < host.at and _is_spliced(clause, host):
            _splice(clause, host)
        return
    if subject and not clause.word("for", "that") and not host.kid("obj"):
        subject.attach(host, "obj")
    if not clause.is_verb and clause.category is None:
        clause.role = "mod" if clause.is_preposition else "pred"


def _is_spliced(first: Node, second: Node) -> bool:
    """Parsers make the first of two clauses joined by a comma or semicolon a complement."""
    if first.kid("mark"):
        return False
    if not frames.takes(second, "that", "obj-that") or second.word(";"):
        return True
    return len(second.every("comp")) > 1 or any(not kid.is_person for kid in second.every("obj"))


def _find_predicate(copula: Node) -> None:
    impersonal = copula.kid("subj").lemma == "it"
    for kid in copula.right():
        argument = kid.role in ("obj", "comp") and not impersonal and kid.word("to").tag != "TO"
        if argument or (kid.role == "mod" and (kid.is_adjective or _is_place(kid))):
            kid.role = "pred"
            return


def _is_place(node: Node) -> bool:
    if node.is_preposition:
        return not node.kid("obj").is_verb or node.kid("obj").tag == "VBG"
    return node.is_adverb and (
        node.among("particle")
        or node.among("preposition")
        or node.among("place adverb")
        or bool(node.kid("mod"))
    )

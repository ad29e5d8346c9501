"""Relative clauses: each gets one gap, or turns out to be a complement."""

from natlog.syntax import frames, words
from natlog.syntax.nodes import NONE, Node, Sentence, understood
from natlog.syntax.normal.verbs import is_finite
from natlog.syntax.tree import Category, Feature


def supply_antecedents(sentence: Sentence) -> None:
    """ "Whoever swims" is "any person who swims"."""
    for word in sentence.nodes:
        kind = words.pairs("free relative").get(word.low)
        clause = word.verb_above() if kind else NONE
        if clause.role not in ("subj", "obj", "iobj", "comp") or clause.first() is not word:
            continue
        if word.role not in ("subj", "obj", "iobj", "pred") or word.kids:
            continue
        noun, pronoun = (
            understood(str(kind), "NN", word.at + 0.2),
            understood("", "WP", word.at + 0.4),
        )
        pronoun.replace(word)
        pronoun.add(Feature.GAP)
        noun.replace(clause)
        noun.role = "obj" if noun.role == "comp" else noun.role
        word.retag("DT", "any")
        word.attach(noun, "det")
        clause.attach(noun, "rel")
        clause.features.discard(Feature.QUESTION)


def mark_gaps(sentence: Sentence) -> None:
    for clause in sentence.nodes:
        if clause.role != "rel" or not clause.head.text:
            continue
        if clause.category is not Category.S:
            clause.role = "mod"
            continue
        noun = clause.head
        if pronoun := relative_pronoun(clause):
            _mark_pronoun(pronoun, clause)
            _keep_in_order(pronoun, clause)
        elif _is_complement(clause, noun):
            clause.role = "comp"
            continue
        elif not _supply_gap(clause, noun):
            clause.add(Feature.DOUBTFUL)
        for conjunct in _later_conjuncts(clause):
            if pronoun := relative_pronoun(conjunct):
                _mark_pronoun(pronoun, conjunct)
        set_off = clause.first().before.low in (",", "(", "--") or clause.first().low in (",", "(")
        if set_off and pronoun.lemma != "that":
            clause.role = "appos"


def _keep_in_order(pronoun: Node, clause: Node) -> None:
    """A pronoun whose role lies deeper stays in front as a mark, and the gap is understood."""
    host = pronoun.head
    if host is clause or host.at < clause.at or pronoun.kids:
        return
    gap = understood("", "WDT", host.at + (-0.5 if pronoun.role == "subj" else 0.5))
    gap.features, pronoun.features, gap.category = pronoun.features, set(), Category.NP
    gap.replace(pronoun)
    pronoun.attach(clause, "mark")


def _later_conjuncts(clause: Node) -> list[Node]:
    found = clause.every("conj")
    for conjunct in found:
        found += conjunct.every("conj")
    return found


def relative_pronoun(clause: Node) -> Node:
    """The relative pronoun at the front of a clause, perhaps inside a phrase: "some of whom"."""
    leftmost = min((node for node in clause.walk() if node.role != "punct"), key=lambda n: n.at)
    word = leftmost
    for _ in range(5):
        if word.at >= clause.at or not word:
            break
        if word.low in words.members("relative pronoun") and word.under(clause):
            if word.low != "that" or (word is leftmost and word.role not in ("mark", "det")):
                return word
            break
        if word.is_verb:
            break
        word = word.after
    return NONE


def _mark_pronoun(pronoun: Node, clause: Node) -> None:
    pronoun.add(Feature.GAP)
    pronoun.category = Category.NP
    if pronoun.role == "iobj" and _is_reflexive(pronoun.head.kid("obj")):
        pronoun.role = "obj"
    if pronoun.low == "whose":
        pronoun.role = "poss"
    elif _is_misplaced(pronoun, clause):
        host, role = _site(clause, pronoun)
        if host:
            pronoun.attach(NONE if host.under(pronoun) else host, role)
        elif clause.among("ditransitive") and len(objects := clause.every("obj")) > 1:
            objects[-1].role = "iobj"
        else:
            clause.add(Feature.DOUBTFUL)


def _is_misplaced(pronoun: Node, clause: Node) -> bool:
    """Parsers make any pronoun that is no subject the object of the first verb."""
    if pronoun.role != "obj" or pronoun.head is not clause:
        return pronoun.role in ("dep", "mark")
    deeper = clause.kid("comp") and _site(clause, pronoun)[0] is not clause
    return len(clause.every("obj")) > 1 or bool(_stranded(clause) or deeper)


def _is_reflexive(node: Node) -> bool:
    return node.tag == "PRP" and node.low.endswith(("self", "selves"))


def _is_ranked(noun: Node) -> bool:
    """ "The first to arrive", "the best to try"."""
    return any(kid.among("ranking") or Feature.SUPERLATIVE in kid.features for kid in noun.kids)


def _is_complement(clause: Node, noun: Node) -> bool:
    if Feature.INFINITIVE in clause.features:
        return not _is_ranked(noun) and (frames.takes(noun, "to") or not _site(clause)[0])
    if not is_finite(clause) or not clause.kid("subj", "expl"):
        return False
    if clause.word("whether"):
        clause.add(Feature.QUESTION)
        return True
    return frames.takes(noun, "that") and bool(clause.word("that") or not _site(clause)[0])


def _stranded(verb: Node) -> Node:
    for host in (verb, verb.kid("pred")):
        for kid in host.right():
            if kid.is_preposition and not kid.kids and kid.role in ("mod", "pred"):
                return kid
    return NONE


def _site(verb: Node, ignored: Node = NONE) -> tuple[Node, str]:
    """Where a clause lacks a noun phrase other than its subject: the head, and the role."""
    if preposition := _stranded(verb):
        return preposition, "obj"
    complement = verb.kid("comp") or verb.kid("pred").kid("comp")
    if complement.is_verb:
        if is_finite(complement) and not complement.kid("subj", "expl"):
            return complement, "subj"
        found = _site(complement)
        if found[0] and not words.has(complement.lemma, "I"):
            return found
        if not frames.takes(verb, "obj-to", "obj-bare", "obj-ing"):
            return NONE, ""
    if verb.lemma == "be":
        return (NONE, "") if verb.kid("pred", "expl") else (verb, "pred")
    for kid in verb.every("obj"):
        if _is_reflexive(kid) and not frames.takes(verb, "obj-to"):
            kid.role = "mod"  # "the shed she built herself"
    objects = [kid for kid in verb.every("obj") if kid is not ignored]
    if Feature.PASSIVE in verb.features and not verb.among("ditransitive"):
        return NONE, ""
    if objects and verb.among("ditransitive") and objects[0].is_person:
        objects[0].role = "iobj"
        return verb, "obj"
    return (NONE, "") if objects else (verb, "obj")


def _supply_gap(clause: Node, noun: Node) -> bool:
    """Give a clause with no relative pronoun an understood one, or "that" its role."""
    that = clause.word("that")
    gap = that if that.role == "mark" else understood("", "WDT", clause.first().at - 0.5)
    host, role = clause, "subj"
    if clause.kid("subj", "expl") or Feature.INFINITIVE in clause.features:
        host, role = _site(clause)
        adverbial = noun.among("adverbial head")
        if adverbial and (not host or (host is clause and not words.has(clause.lemma, "T"))):
            host, role = clause, "mod"
        objectless = not host or (host is clause and words.has(clause.lemma, "I"))
        if not clause.kid("subj", "expl") and (objectless or _is_ranked(noun)):
            host, role = clause, "subj"
    elif is_finite(clause) and gap is not that:
        return False
    if not host:
        return False
    gap.attach(host, role)
    gap.add(Feature.GAP)
    gap.category = Category.NP
    if gap is that:
        _keep_in_order(gap, clause)
    elif host is not clause:
        gap.at = host.at + (-0.5 if role == "subj" else 0.5)
    return True

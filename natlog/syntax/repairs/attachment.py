"""Move the modifiers that parsers hang in the wrong place."""

from natlog.syntax import frames, words
from natlog.syntax.nodes import NONE, Node, Sentence
from natlog.syntax.normal.relatives import relative_pronoun
from natlog.syntax.tree import Feature


def is_time(node: Node) -> bool:
    """A date, a year, or a noun such as "week"."""
    if Feature.DATE in node.features or node.lemma in words.members("time"):
        return True
    return node.tag == "CD" and len(node.low) == 4 and node.low.isdigit()


def _verb_before(node: Node) -> Node:
    """The verb in whose object, predicate or prepositional phrase a node stands."""
    for above in node.ancestors():
        if above.is_verb:
            return above if above.at < node.at else NONE
        if above.lemma == "than" or above.role == "appos":
            break
    return NONE


def _tells_time(node: Node) -> bool:
    if node.is_preposition:
        return node.lemma in words.members("time preposition") and is_time(node.kid("obj"))
    return is_time(node) and node.role == "mod" and node.is_noun


def raise_modifiers(sentence: Sentence) -> None:
    for node in sentence.nodes:
        host = node.head
        if node.role != "mod" and node.lemma not in ("twice", "once"):
            continue
        if node.at < host.at:
            if node.lemma in ("twice", "once") and is_time(host) and host.head.is_verb:
                node.replace(host)  # "twice a year"
                host.attach(node, "mod")
                node.tag = "RB"
                continue
            if host.is_preposition and node.lemma in ("twice", "once", "again", "often"):
                node.attach(host.head)
            continue
        if node.role != "mod":
            continue
        if (
            host.is_preposition
            and node.is_preposition
            and host.kid("obj")
            and host.lemma not in ("than", "as")
        ):
            node.attach(host.head)  # "from Rome" and "to Oslo" are sisters
        elif _belongs_to_verb(node, host):
            node.attach(_verb_before(host))
        elif (
            _tells_time(node)
            and node.is_preposition
            and _recurs(node.before)
            and not node.before.under(node)
        ):
            node.attach(node.before)  # "every Sunday in spring"
        verb = node.head
        aspectual = verb.role == "comp" and verb.head.lemma in words.members("aspectual")
        if aspectual and _tells_time(node) and node.lemma in ("at", "by", "on", "in"):
            node.attach(verb.head)  # "began writing at noon" dates the beginning


def _recurs(noun: Node) -> bool:
    return is_time(noun) and noun.kid("det").lemma in ("every", "each", "any", "no")


def _belongs_to_verb(node: Node, host: Node) -> bool:
    if host.is_verb or is_time(host) and not node.is_verb and host.lemma != "time":
        return False
    if node.is_verb:  # an "if" or "because" clause
        return node.kid("mark").lemma in words.members("subordinator") - {"as", "than"}
    if _tells_time(node):  # "wrote a report in 1998" dates the writing
        return (host.is_nominal or host.is_adjective) and not (
            node.lemma in ("for", "to", "from") and host.lemma in words.members("dated noun")
        )
    tool = host.head.lemma == "with" and host.head.head.is_verb and host.kid("det").lemma == "a"
    if (
        tool
        and node.lemma in ("in", "on", "at")
        and node.kid("obj").kid("det").lemma in ("the", "a")
    ):
        return True  # "cut it with a knife in the kitchen"
    bare_means = (
        host.lemma in words.members("means") and host.head.lemma == "by" and not host.left()
    )
    return (
        node.is_preposition
        and node.lemma != "of"
        and (bare_means or (host.tag == "PRP" and host.role == "obj" and host.head.lemma != "of"))
    )


def supply_objects(sentence: Sentence) -> None:
    """A preposition takes the phrase after it as its object."""
    for node in sentence.nodes:
        if node.role not in ("mod", "comp") or node.kid("obj") and node.is_preposition:
            continue
        if (
            node.low in words.members("participial preposition")
            and node.kid("obj")
            and not node.kid("aux", "subj")
        ):
            if node.role == "mod" or not frames.takes(node.head, "ing"):
                node.retag("IN", node.low)
                node.role = "mod"
        elif (
            node.is_preposition
            and (right := node.right())
            and right[0].role in ("mod", "comp", "dep", "pred")
        ):
            if right[0].first() is node.after:
                right[0].role = "obj"


def split_times(sentence: Sentence) -> None:
    """ "By 200 last winter" is not about 200 winters."""
    for number in sentence.nodes:
        noun = number.head
        if number.role != "num" or number.after.low not in (
            "last",
            "next",
            "this",
            "every",
            "each",
        ):
            continue
        if is_time(noun) and noun.tag != "NNS" and (verb := _verb_before(noun)):
            number.replace(noun)
            noun.attach(verb, "mod")


def move_relatives(sentence: Sentence) -> None:
    """A relative clause goes with a noun that fits its pronoun and its verb's number."""
    for clause in sentence.nodes:
        noun = clause.head
        if clause.role == "appos" and noun.role == "subj" and noun.at < noun.head.at < clause.at:
            nearer = clause.first().before.before
            if nearer.is_noun and clause.is_noun:
                clause.attach(nearer)
        if clause.role != "rel" or noun.role != "obj" or not noun.head.is_preposition:
            continue
        higher = noun.head.head
        if higher.is_nominal and _clashes(noun, clause) and not _clashes(higher, clause):
            clause.attach(higher)


def _clashes(noun: Node, clause: Node) -> bool:
    pronoun = relative_pronoun(clause)
    if not pronoun:
        return False
    if pronoun.lemma == "who" and (is_time(noun) or noun.tag == "CD" and not noun.word("of")):
        return True
    if pronoun.role != "subj" or pronoun.head is not clause or noun.kid("conj"):
        return False
    tag = (clause.kid("aux") or clause).tag
    return (tag, noun.tag) in (("VBZ", "NNS"), ("VBP", "NN"), ("VBP", "NNP"))

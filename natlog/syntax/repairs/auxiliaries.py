"""Repairs to auxiliaries: which words are auxiliaries, and the form of what each governs."""

from natlog.syntax import frames, words
from natlog.syntax.nodes import NONE, Node
from natlog.syntax.repairs.rules import VERB, Rules

RULES = Rules()
AGREEMENT = Rules()


@RULES.on("aux", "prt", "comp", "mark")
def stranded_to(word: Node) -> None:
    """ "Bo is going to"."""
    if word.lemma == "to" and word.at > word.head.at and not word.kids:
        word.role, word.tag = "comp", "TO"


@RULES.on("mark")
def contracted_auxiliary(word: Node) -> None:
    """ "Ana's leaving" is a sentence."""
    verb = word.head.head
    if (
        word.low == "'s"
        and word.head.role == "subj"
        and verb.role == "root"
        and verb.tag in ("VBG", "VBN")
    ):
        word.retag("VBZ", "be")
        word.attach(verb, "aux")


@RULES.on("aux")
def existential_be(word: Node) -> None:
    """In "there is no dog barking", "is" is the main verb."""
    host = word.head
    pivot = host.kid("subj", "pred")
    there = word.kid("expl") or host.kid("expl")
    if there and word.lemma == "be" and word.at < pivot.at < host.at:
        word.replace(host)
        word.adopt([kid for kid in host.kids if kid.at < pivot.first().at])
        if host.kid("conj").kid("subj", "expl"):
            word.adopt(host.every("cc", "conj"))
        pivot.attach(word, "pred")
        host.attach(pivot, "rel")


@RULES.on("aux")
def copula(word: Node) -> None:
    """An auxiliary has no dependents, and before anything but a verb "be" is the copula."""
    host = word.head
    host.adopt(word.kids)
    if word.lemma == "be" and not host.is_verb and word is host.every("aux")[-1]:
        inside = [kid for kid in host.left() if kid.at > word.at and kid.role != "neg"]
        inside += [
            kid for kid in host.right() if kid.role not in ("conj", "cc") and not kid.is_verb
        ]
        word.promote("pred")
        host.adopt(inside)


@RULES.on("neg")
def clausal_negation(word: Node) -> None:
    """Straight after an auxiliary or the copula, "not" negates the clause."""
    verb = word.before.head if word.before.role == "aux" else word.before
    if (
        word.head.is_verb
        or word.before.low not in words.pairs("auxiliary form")
        or verb.under(word)
    ):
        return
    quantifier = word.after.among("quantifier") and word.after.lemma not in ("a", "the")
    narrow = (word.head.kid("conj") or quantifier) and word.after.after.low.isalpha()
    if word.low != "not" or not narrow:
        word.attach(verb)


@RULES.on("pred")
def participle(node: Node) -> None:
    """After "be" or "have", the dictionary says whether a word is a verb or an adjective."""
    verb = node.head
    if verb.lemma == "be" and not verb.kid("expl") and _is_verbal(node):
        node.read_as("VBG", "VBN")
        node.promote("aux")
    elif verb.lemma == "be" and node.tag == "VBN" and not node.kid("subj", "aux", "obj"):
        node.retag("JJ", node.low)  # "very much involved"
    elif verb.lemma == "have" and not verb.kid("obj") and node.read_as("VBN"):
        node.promote("aux")


def _is_verbal(node: Node) -> bool:
    verb = node.weight("VBG", "VBN")
    if not verb or node.at < node.head.at or node.proper or node.among("closed"):
        return False
    if node.kid("det", "poss", "num", "aux", "subj") or (node.is_noun and node.weight("VB")):
        return False
    if node.kid("compound"):
        return node.tag == "VBG"
    if any(kid.is_adjective or (kid.among("degree") and kid.at < node.at) for kid in node.kids):
        return False
    if node.low.endswith("ing"):
        return 5 * node.weight("JJ") < verb or not words.has(words.lemma(node.low, "VBG"), "T")
    return bool(node.word("by")) or not node.weight("JJ", "NN")


@RULES.on(VERB)
def attributive_participle(verb: Node) -> None:
    """ "Were noted poets" is no passive."""
    noun = verb.after
    if verb.tag != "VBN" or noun.tag != "NNS" or noun.head is not verb or not verb.weight("JJ"):
        return
    auxiliary = (verb.every("aux") or [NONE])[-1]
    if (
        auxiliary.lemma == "be"
        and not verb.among("ditransitive")
        and not frames.takes(verb, "obj-to")
    ):
        auxiliary.promote("mod")
        noun.role = "pred"
        verb.attach(noun)


@AGREEMENT.on("aux")
def governed_form(word: Node) -> None:
    """A verb has the form that its auxiliary calls for."""
    chain = [*word.head.every("aux"), word.head]
    verb = chain[chain.index(word) + 1]
    if word.low == "'s" and verb.low == "got":
        word.lemma = "have"
    elif word.low == "'d" and verb.weight("VBN") and not verb.weight("VB"):
        word.retag("VBD", "have")
    elif word.low == "'s" and verb.tag == "VBN" and (verb.low == "been" or verb.kid("obj")):
        word.lemma = "have"
    elif word.among("modal"):
        word.tag = "MD"
    if word.tag in ("MD", "TO") or word.lemma == "do":
        verb.read_as("VB")
    elif word.lemma == "have":
        verb.read_as("VBN")
    elif word.lemma in ("be", "get") and (verb.tag != "VBN" or verb.low.endswith("ing")):
        verb.read_as("VBG", "VBN")

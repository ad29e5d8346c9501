"""Make tags agree with roles.

The tagger and the parser work apart, and where they disagree the parser is more often right.
"""

from natlog.syntax import words
from natlog.syntax.nodes import WH, Node
from natlog.syntax.repairs.rules import VERB, Rules
from natlog.syntax.repairs.tags import VERB_TAGS

RULES = Rules()


def _is_open(node: Node) -> bool:
    return not (node.is_verb or node.proper or node.among("closed"))


@RULES.on("root", "rel", "comp", "conj", "mod", "obj", "appos", "dep", "parataxis")
def verb_by_its_dependents(node: Node) -> None:
    """What has a subject or an auxiliary is a verb: "All pilots swim"."""
    if not node.kids or not _is_open(node):
        return
    if node.role == "rel" or node.kid("aux") or (node.kid("subj") and node.role != "comp"):
        node.read_as(*VERB_TAGS)
        verb_form(node)


@RULES.on("comp")
def verb_as_complement(node: Node) -> None:
    if node.is_noun and _is_open(node) and not node.kid("det") and node.read_as("VBG", "VBZ", "VB"):
        verb_form(node)


@RULES.on("subj", "obj", "iobj", "pred", "conj")
def noun_by_its_determiner(node: Node) -> None:
    """As in "a flat" and "her home", but not "all tall" or "no taller"."""
    if node.tag in ("JJ", "RB") and _is_open(node):
        determiner = node.kid("det", "poss")
        if determiner and not determiner.among("floating") and not determiner.among("degree"):
            node.read_as("NNS", "NN")


@RULES.on(VERB)
def verb_form(verb: Node) -> None:
    """The form of a verb with no auxiliary follows from its place."""
    if verb.role == "aux" or verb.tag == "MD" or verb.kid("aux") or _is_noun(verb):
        return
    subject = verb.kid("subj", "expl")
    if "with" in (verb.head.lemma, verb.kid("mark").lemma):  # "with her hat raised"
        if verb.tag == "VBD":
            verb.read_as("VBN")
    elif subject:
        _form_with_subject(verb, subject)
    elif verb.role == "conj":
        _form_of_conjunct(verb)
    elif verb.role == "rel" and verb.tag == "VBD" and verb.first().tag not in (*WH, "IN", "DT"):
        verb.read_as("VBN")


def _is_noun(verb: Node) -> bool:
    """Retag a supposed verb that has a noun's role and no arguments."""
    nominal = verb.role in ("subj", "obj", "iobj", "pred", "compound") or verb.kid("det", "poss")
    clausal = verb.tag == "VBG" and not verb.kid("det") and (verb.kids or verb.role != "subj")
    if not nominal or clausal or verb.kid("subj", "expl", "obj"):
        return False
    return verb.read_as("NNS", "NN")


def _form_with_subject(verb: Node, subject: Node) -> None:
    unmarked = verb.role == "comp" and not verb.kid("mark")
    singular = subject.tag in ("NN", "NNP") and not subject.kid("conj")
    if unmarked and verb.head.among("bare infinitive"):  # "saw them leave"
        if verb.tag == "VBP" and verb.lemma != "be":
            verb.read_as("VB")
    elif (
        verb.tag in ("VB", "VBP") and verb.weight("VBD") and (singular or _is_past_of_another(verb))
    ):
        verb.read_as("VBD")  # "Bo cut it"
    elif verb.tag == "VBD" and verb.kid("obj") and not singular and not _is_past_of_another(verb):
        if words.has(verb.lemma, "I") and verb.lemma != verb.low:  # "Hens lay eggs"
            verb.read_as("VBP")
    elif verb.tag in ("VBN", "VB") and (not unmarked or verb.head.among("clause verb")):
        verb.read_as(*(("VBD", "VBP") if verb.tag == "VBN" else ("VBP",)))


def _is_past_of_another(verb: Node) -> bool:
    """ "They saw it" is not about sawing, nor "they lay still" about laying."""
    past = words.readings(verb.low).get("VBD")
    if past is None or past.lemma == verb.low or not verb.weight("VBP"):
        return False
    return past.weight > 5 * verb.weight("VBP") or not verb.kid("obj")


def _form_of_conjunct(verb: Node) -> None:
    if verb.head.word("have").role == "aux":  # "has eaten or slept"
        verb.read_as("VBN")
    elif verb.head.tag == "VB" and verb.head.kid("aux") and verb.weight("VB"):  # "to go and put"
        verb.read_as("VB")
    elif (verb.head.tag, verb.tag) in (("VBD", "VBN"), ("VBP", "VB")):
        verb.read_as(verb.head.tag)

"""Repairs to the words before a noun."""

from natlog.syntax import words
from natlog.syntax.nodes import NONE, Node
from natlog.syntax.repairs.rules import Rules

RULES = Rules()


@RULES.on("compound", "mod")
def reduced_relative(doer: Node) -> None:
    """After "there is", or with no verb, "no goat eating hay" is no compound noun."""
    word = doer.after
    noun = word.head if word.role in ("compound", "mod") else word
    nominal = doer.is_noun or (words.is_animate(doer.lemma) and not doer.weight("JJ"))
    if not word.weight("VBG") or not nominal or doer.head not in (word, noun):
        return
    pivot = noun.role == "root" or (noun.role in ("pred", "comp") and noun.head.kid("expl"))
    verbal = words.is_animate(doer.lemma) or (noun is word and word.weight("NN") <= 5)
    if not (pivot and verbal) and not (noun is word and word.is_verb):
        return
    doer.replace(noun)
    doer.adopt([kid for kid in noun.kids if kid.at < doer.at])
    word.attach(doer, "rel")
    word.read_as("VBG")
    if noun is not word:
        word.adopt([kid for kid in noun.right() if kid.lemma != "of"])
        noun.attach(word, "obj")


@RULES.on("obj", "mod")
def compound_after_preposition(word: Node) -> None:
    """A preposition takes no bare verb: "except guard geese"."""
    noun = word.after
    preposition = word.before
    if (
        word.tag not in ("VB", "VBP")
        or not preposition.is_preposition
        or preposition.among("subordinator")
    ):
        return
    if noun.is_noun and noun.head is word and not word.kid("subj", "aux") and word.read_as("NN"):
        if preposition.head is word:
            preposition.replace(word)
            word.attach(preposition, "obj")
        noun.promote("compound")


@RULES.on("obj", "iobj", "mod", "compound")
def possessor(noun: Node) -> None:
    """A noun with "'s" possesses the noun that follows."""
    mark = noun.kids[-1] if noun.kids else noun
    owned = mark.after if mark.after.is_noun else mark.after.head
    if mark.tag == "POS" and mark is not noun and owned.is_noun and owned.at > mark.at:
        noun.attach(owned if noun.head in (owned, owned.head) else NONE, "poss")


@RULES.on("mod", "compound")
def resultative(noun: Node) -> None:
    """ "A gate painted green" is a gate."""
    participle, colour = noun.after, noun.after.after
    if not colour.among("colour") or not colour.kid("det") or not noun.under(colour):
        return
    if noun.weight("NN", "NNS") and participle.read_as("VBN"):
        noun.replace(colour)
        noun.read_as("NN", "NNS")
        noun.adopt(colour.kids)
        participle.attach(noun, "rel")
        colour.attach(participle, "pred")
        colour.tag = "JJ"


@RULES.on("mod", "compound")
def shade(word: Node) -> None:
    """A light blue car need not be light."""
    if word.among("shade") and word.after.among("colour") and word.after.head is word.head:
        word.retag("JJ", word.low)
        word.attach(word.after, "mod")


@RULES.on("mod")
def counting_most(word: Node) -> None:
    """With no article, "most old dogs" counts dogs."""
    adjective, noun = word.head, word.head.head
    if word.lemma != "most" or word.kids or word.at > adjective.at or adjective.role != "mod":
        return
    if noun.is_noun and not noun.kid("det", "poss", "num"):
        word.attach(noun, "det")


@RULES.on("mod", "compound")
def attributive(word: Node) -> None:
    """The dictionary says whether a word before a noun is an adjective or a noun.

    A participle there is its own lemma, since a running joke does not run.
    """
    if word.fixed or word.at > word.head.at or not word.head.is_noun:
        return
    participle = word.tag in ("VBG", "VBN") or (word.tag == "VBD" and word.weight("VBN", "JJ"))
    if participle and not word.kid("obj", "subj", "aux", "mark"):
        word.role = "mod"
        for each in (word, *word.every("conj")):
            each.retag("VBG" if each.tag == "VBG" else "JJ", each.low)
    elif word.proper or word.among("closed"):
        return
    elif word.tag == "NN" and word.weight("JJ") >= max(1, word.weight("NN")):
        word.role, word.tag = ("compound", "NN") if word.kid("compound") else ("mod", "JJ")
    elif word.is_adjective:
        word.role = "mod"
        word.head.adopt([kid for kid in word.left() if _is_stacked(kid) and kid.read_as("JJ")])
    elif word.is_noun:
        word.role = "compound"
        if word.kid("det") and not word.head.kid("det", "poss") and not word.kid("num"):
            word.head.adopt(word.every("det"))


def _is_stacked(word: Node) -> bool:
    """ "Fast" in "a fast red car" describes the car."""
    if word.role != "mod" or word.among("degree") or word.among("shade") or word.among("closed"):
        return False
    return 2 * word.weight("JJ") >= word.weight("RB") and not word.head.weight("VBN")

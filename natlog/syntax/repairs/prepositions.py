"""Tell prepositions from particles and participles, and give each its object."""

from natlog.syntax import frames, words
from natlog.syntax.nodes import Node
from natlog.syntax.repairs.rules import Rules

RULES = Rules()


@RULES.on("prt")
def path(word: Node) -> None:
    """A particle has no object, but in "ran down the hill", "down" is a preposition."""
    verb = word.head
    if not verb.kid("obj"):
        verb.adopt(word.every("obj"))
    noun = verb.kid("obj")
    adjacent = word.before is verb and noun and noun.first() is word.after
    if adjacent and verb.among("motion verb") and word.among("path"):
        word.role, word.tag = "mod", "IN"
        noun.attach(word)


@RULES.on("mod")
def particle(word: Node) -> None:
    """A verb and a particle are one word if the dictionary has them so."""
    if word.fixed or not word.among("particle"):
        return
    verb = word.before if word.before.is_verb else word.head
    if not verb.is_verb or verb.at > word.at or verb.lemma == "be" or verb.role == "aux":
        return
    rest = word.kid("obj")
    if not verb.under(word) and _is_phrasal(verb, word, rest):
        rest.attach(verb, "comp" if rest.is_verb else "obj")
        verb.adopt(word.kids)
        word.attach(verb, "prt")


def _is_phrasal(verb: Node, word: Node, rest: Node) -> bool:
    adjacent, phrasal = word.before is verb, f"{verb.lemma}_{word.low}"
    if (
        adjacent
        and (rest.is_verb or not rest)
        and frames.is_listed_verb(f"{verb.lemma} {word.low}")
    ):
        return True
    if word.among("preposition") and (rest or word.is_preposition):
        return False
    if not rest:
        transitive = verb.among("ditransitive") or words.has(verb.lemma, "T")
        known = words.has(phrasal, "v") or (transitive and word.low == "back" and not word.right())
        return known and not word.left()
    free = adjacent and rest.is_nominal and not verb.kid("obj")
    return free and words.has(phrasal, "T") and not verb.among("motion verb")


@RULES.on("mod")
def gerund(word: Node) -> None:
    """After "deter Bo from", "lighting fires" is a clause."""
    verb, noun = word.after, word.kid("obj")
    if not word.is_preposition or not verb.weight("VBG") or noun not in (verb, verb.head):
        return
    governor = next((above for above in word.ancestors() if not above.is_nominal), word)
    if noun.is_noun and frames.takes(governor, f"{word.lemma}-ing", f"obj-{word.lemma}-ing"):
        word.attach(governor)
        verb.read_as("VBG")
        verb.attach(word, "obj")
        noun.attach(verb, "obj")


@RULES.on("mod", "comp")
def participial_preposition(word: Node) -> None:
    """ "Following the storm", but not "began following the car"."""
    if word.low not in words.members("participial preposition") or word.kid("aux", "subj"):
        return
    if word.kid("obj") and (word.role == "mod" or not frames.takes(word.head, "ing")):
        word.retag("IN", word.low)
        word.role = "mod"


@RULES.on("appos", "mod")
def bound_after_noun(amount: Node) -> None:
    """In "gifts over $90", "over" is a preposition."""
    number = amount if amount.tag == "CD" else amount.kid("det", "num")
    word = number.kid("deg")
    if not word.among("preposition") or not amount.head.is_noun or amount.at < amount.head.at:
        return
    if (number.before or amount.before).is_noun:
        word.tag = "IN"
        word.attach(amount.head, "mod")
        amount.attach(word, "obj")


@RULES.on("mod", "comp")
def missing_object(word: Node) -> None:
    """A preposition takes the phrase after it as its object: "than in May"."""
    if word.is_preposition and not word.kid("obj") and (right := word.right()):
        phrase = right[0]
        if phrase.role in ("mod", "comp", "dep", "pred") and phrase.first() is word.after:
            phrase.role = "obj"

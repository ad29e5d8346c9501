"""Give an understood verb to the remnants that parsers cannot place without one."""

from natlog.syntax import frames, words
from natlog.syntax.nodes import FINITE, WH, Node, understood
from natlog.syntax.repairs.rules import VERB, Rules
from natlog.syntax.tree import Category, Feature

RULES = Rules()


def _empty_verb(lemma: str, tag: str, at: float, *features: Feature) -> Node:
    verb = understood(lemma, tag, at)
    verb.category = Category.S
    verb.features.update(features)
    return verb


@RULES.on("comp", "obj", "mod", "pred")
def sluice(word: Node) -> None:
    """In "Bo knows why", a whole question is understood."""
    verb = word.head
    if word.tag not in WH or word.lemma == "that" or not word.is_final or word.right():
        return
    if verb.is_verb and verb.at < word.at:
        clause = _empty_verb("", "", word.at + 0.5, Feature.ELIDED, Feature.QUESTION)
        clause.attach(verb, "comp")
        word.attach(clause, "mod" if word.tag == "WRB" else "obj")


@RULES.on(VERB)
def joined_small_clauses(verb: Node) -> None:
    """ "Saw Ana sign it and Bo copy it" says "saw" twice."""
    clauses = verb.every("comp")
    if len(clauses) != 2 or not frames.takes(verb, "obj-bare") or verb.kid("aux", "neg", "conj"):
        return
    noun = clauses[1].kid("subj") or clauses[1].first().before
    conjunction = noun.first().before
    if noun.is_nominal and conjunction.role == "cc":
        again = _empty_verb(verb.lemma, verb.tag, noun.first().at - 0.5)
        again.attach(verb, "conj")
        conjunction.attach(verb)
        noun.attach(again, "obj")
        clauses[1].attach(again)


@RULES.on("conj")
def gapped_object(word: Node) -> None:
    """ "Medicine" in "Ana studied art, and Bo medicine" is no verb."""
    subject, verb = word.kid("subj"), word.head
    if not word.is_verb or not subject.proper or word.right() or word.tag == verb.tag:
        return
    likelier = word.weight("NN", "NNS") > 5 * word.weight(word.tag)
    if likelier and verb.kid("obj") and subject.first().before.role == "cc":
        subject.attach(verb, "conj")
        word.attach(subject, "appos")
        word.read_as("NN", "NNS")
        _restore(subject, verb, [word])


@RULES.on("conj")
def gapping(noun: Node) -> None:
    """In "Ana went by boat and Bo by bus", "Bo" is the subject of an understood verb."""
    if not noun.is_nominal or noun.kid("subj") or noun.first().before.role != "cc":
        return
    verb = noun.verb_above()
    if not verb or verb.at > noun.at:
        return
    number = noun.after
    if noun.proper and number.tag == "CD" and number.head is noun and verb.kid("obj").kid("num"):
        number.role = "appos"  # "Ana bought two and Bo three"
    remnants = [kid for kid in noun.right() if kid.role in ("mod", "appos") and kid.lemma != "of"]
    remnants += [kid for kid in verb.right() if kid.at > noun.at and kid.role in ("mod", "obj")]
    if remnants and _is_gapped(noun, verb, remnants[0]):
        _restore(noun, _antecedent(verb, remnants[0]), remnants)


def _is_gapped(noun: Node, verb: Node, remnant: Node) -> bool:
    subject = verb.kid("subj")
    if not subject or any(node.tag in FINITE for node in noun.walk()):
        return False
    if noun.head is verb:
        return noun.is_person
    # As a conjunct of another noun, it must be like the subject and unlike that noun.
    named = noun.low in words.first_names() or noun.low in words.members("subject pronoun")
    unlike = noun.head.low not in words.first_names() and not words.has(noun.head.lemma, "H")
    earlier = [word.lemma for word in verb.walk() if word.is_preposition and word.at < noun.at]
    parallel = remnant.lemma in earlier or (
        remnant.role == "appos" and remnant.first() is noun.after
    )
    return named and unlike and parallel and (subject.proper or subject.tag == "PRP")


def _antecedent(verb: Node, remnant: Node) -> Node:
    """The verb that is repeated: the highest that has a phrase like the remnant."""
    while verb.role == "comp" and remnant.is_preposition and verb.head.word(remnant.lemma):
        verb = verb.head
    return verb


def _restore(noun: Node, verb: Node, remnants: list[Node]) -> None:
    gap = _empty_verb("", verb.tag, remnants[0].first().at - 0.5, Feature.ELIDED)
    noun.first().before.attach(verb)
    gap.attach(verb, "conj")
    noun.attach(gap, "subj")
    for remnant in remnants:
        if remnant.role == "appos" and verb.kid("iobj"):
            noun.role = "iobj"  # "poured Bo a tea, and Cy a coffee"
        remnant.attach(gap, "obj" if remnant.role == "appos" else remnant.role)

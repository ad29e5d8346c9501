"""Tell complements from adjuncts, by the frames that each word takes."""

from natlog.syntax import frames, words
from natlog.syntax.nodes import Node
from natlog.syntax.repairs.rules import Rules

RULES = Rules()


@RULES.on("mod", "rel", "comp")
def infinitive(clause: Node) -> None:
    """An infinitive completes the word before it if that word takes one; else it is a purpose."""
    if not clause.is_verb or clause.at < clause.head.at:
        return
    opener = clause.first()
    if opener.lemma.startswith("in order"):
        clause.attach(clause.verb_above() or clause.head, "mod")
    if opener.lemma not in ("to", "for") or not clause.word("to"):
        return
    before, host = opener.before, clause.head
    if before.is_adjective and before.role in ("pred", "comp"):
        if not before.word("too", "enough") and host in (before, before.head):
            clause.attach(before, "comp")
    elif before.is_noun and frames.takes(before, "to") and not _is_controlled(before):
        clause.attach(before, "comp")
    elif clause.role == "rel" and _is_controlled(host) and not host.head.among("having verb"):
        clause.attach(host.head, "comp")
    elif clause.role == "comp" and _is_purpose(clause, before):
        clause.role = "mod"
    elif clause.role == "mod" and _is_complement(host, before):
        clause.role = "comp"


def _is_controlled(noun: Node) -> bool:
    """Whether a noun is a person who is told, forced or allowed to do something."""
    return noun.is_person and noun.role == "obj" and frames.takes(noun.head, "obj-to")


def _is_purpose(clause: Node, before: Node) -> bool:
    verb, thing = clause.head, clause.head.kid("obj")
    if not verb.is_verb or clause.kid("subj") or frames.takes(verb, "obj-to"):
        return False
    if thing:  # "used a key to open it"
        return (
            thing.is_noun
            and not thing.is_person
            and not frames.takes(thing, "to")
            and not verb.among("having verb")
        )
    if (
        before is verb
        or before.role in ("prt", "neg")
        or verb.kid("pred")
        or frames.takes(verb, "to")
    ):
        return False
    # "Booked in advance to get a seat", but not "called on Bo to speak".
    return verb.kid("subj").lemma != "it" and not verb.word("on", "upon", "to", "with")


def _is_complement(verb: Node, before: Node) -> bool:
    if before is verb or before.role == "prt":
        return frames.takes(verb, "to", *(("obj-to",) if verb.tag == "VBN" else ()))
    return verb.kid("obj").last() is before and frames.takes(verb, "obj-to")


@RULES.on("obj")
def gerund_as_object(word: Node) -> None:
    """ "Quit smoking" and "saw Bo dancing" end in verbs."""
    verb, name = word.head, word.kid("compound")
    if not word.is_noun or not word.weight("VBG") or word.kid("det", "poss", "mod", "conj"):
        return
    if frames.takes(verb, "obj-ing" if name else "ing") and (name.proper or not name):
        word.read_as("VBG")
        word.role = "comp"
        name.attach(verb, "obj")


@RULES.on("obj")
def noun_in_ing(word: Node) -> None:
    """ "Pays shipping" ends in a noun."""
    verb = word.head
    if word.tag == "VBG" and not word.kids and verb.is_verb and not frames.takes(verb, "ing"):
        word.read_as("NN")


@RULES.on("comp")
def object_before_particle(word: Node) -> None:
    """ "Turn heating on" is no heating on."""
    verb, particle = word.head, word.kid("prt")
    if word.tag != "VBG" or word.right() != [particle] or frames.takes(verb, "ing"):
        return
    if words.has(f"{verb.lemma}_{particle.low}", "T") and word.read_as("NN"):
        word.role = "obj"
        particle.attach(verb)


@RULES.on("obj")
def perceived_act(word: Node) -> None:
    """ "Saw the rider dismount" has no compound noun."""
    doer, verb = word.before, word.head
    if word.tag != "NN" or doer.role != "compound" or not words.has(doer.lemma, "H"):
        return
    if frames.takes(verb, "obj-bare") and word.weight("VB") > word.weight("NN"):
        word.read_as("VB")
        word.role = "comp"
        doer.adopt(word.left())
        doer.attach(verb, "obj")


@RULES.on("mod", "comp")
def gerund(clause: Node) -> None:
    verb = clause.head
    if clause.tag != "VBG" or not verb.is_verb or clause.at < verb.at or clause.kid("aux", "mark"):
        return
    before = clause.first().before
    if before.low == ",":
        return
    if clause.kid("subj") or verb.kid("obj").last() is before:  # "watched Bo pushing a cart"
        clause.role = "comp" if frames.takes(verb, "obj-ing") else clause.role
    elif before is verb or before.role == "prt":
        clause.role = "comp" if frames.takes(verb, "ing") else clause.role
    elif words.has(verb.lemma, "I") or verb.among("motion verb"):  # "walks home singing"
        clause.role = clause.role if frames.takes(verb, "ing", "obj-ing") else "mod"


@RULES.on("comp")
def relative_after_object(clause: Node) -> None:
    """If "that" is the clause's object, the clause is relative: "warned the vet that Bo hired"."""
    that = clause.first()
    if that.low == "that" and that.role == "obj" and that.before is clause.head.kid("obj"):
        clause.attach(that.before, "rel")


@RULES.on("rel")
def participle_after_object(clause: Node) -> None:
    """ "Saw him running", "got the roof mended" and "had her roof mended" have no relative."""
    noun, verb = clause.head, clause.head.head
    if noun.role != "obj" or clause.kid("subj", "aux", "mark"):
        return
    perceived = noun.tag in ("NNP", "PRP") and frames.takes(verb, "obj-ing")
    definite = noun.kid("poss") or (verb.lemma == "get" and noun.kid("det").lemma == "the")
    caused = verb.lemma in ("get", "have") and definite and clause.before is noun
    if (clause.tag == "VBG" and perceived) or (clause.tag == "VBN" and caused):
        clause.attach(verb, "comp")

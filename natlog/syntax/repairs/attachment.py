"""Hang modifiers where the words around them require, whatever the parser chose."""

from collections.abc import Mapping
from functools import cache

from natlog.syntax import words
from natlog.syntax.nodes import NONE, Node
from natlog.syntax.normal.degrees import is_equative
from natlog.syntax.normal.relatives import relative_pronoun
from natlog.syntax.repairs.rules import Rules
from natlog.tables import keyed, table

RULES = Rules()

_PLACE = ("in", "on", "at")


@cache
def _governors() -> Mapping[tuple[str, str], set[str]]:
    rows = table("attachments")
    found = {(row["preposition"], row["site"]): set(row["words"].split()) for row in rows}
    found["to", "verb"] |= {row["lemma"] for row in table("verbs") if row["dative"] == "to"}
    return found


def _governs(word: Node, preposition: Node) -> bool:
    listed = _governors().get((preposition.lemma, "verb" if word.is_verb else "noun"), ())
    return word.lemma in listed or "*" in listed


def _has_recipient(verb: Node, preposition: Node) -> bool:
    """ "Sent an answer to Bo", "built a shed for Bo"."""
    if not preposition.kid("obj").is_person or preposition.kid("obj").is_time:
        return False
    dative = keyed("verbs").get(verb.lemma, {}).get("dative") == preposition.lemma
    return dative or (preposition.lemma == "to" and _governs(verb, preposition))


@RULES.on("mod")
def recipient(word: Node) -> None:
    """In "gave the scarf that she knitted to Bo", only "gave" needs the phrase."""
    relative, main = word.head, word.head.head.head
    if word.lemma != "to" or relative.role != "rel" or relative.head.role != "obj":
        return
    if _governs(relative, word) or relative.among("motion verb") or words.has(relative.lemma, "I"):
        return
    lacks = main.among("ditransitive") and not main.kid("iobj") and not main.word("to")
    if lacks and _has_recipient(main, word):
        word.attach(main)


@RULES.on("mod")
def verb_or_object(word: Node) -> None:
    """Choose between a verb and the noun before a prepositional phrase as its host."""
    if not word.is_preposition or not word.kid("obj") or (word.lemma == "as" and is_equative(word)):
        return
    noun, verb = word.first().before, word.head
    while not verb.is_verb and verb.role in ("obj", "mod"):
        verb = verb.head
    if not (verb.is_verb and noun.is_nominal and verb.at < noun.at) or verb.lemma == "be":
        return
    if noun.under(verb) and not noun.under(word):
        word.attach(_host(word, verb, noun))


def _host(word: Node, verb: Node, noun: Node) -> Node:
    free = not any(kid.lemma == word.lemma and kid is not word for kid in verb.right())
    is_object = noun.head is verb
    if word.lemma == "of":  # "informed the vet of the delay"
        return verb if is_object and free and noun.is_person and _governs(verb, word) else NONE
    if is_object and noun.proper and noun.low in words.first_names() and word.lemma != "from":
        return verb
    if free and _has_recipient(verb, word):
        return verb
    if _governs(noun, word):
        return noun
    if free and _governs(verb, word):
        return verb
    return noun if is_object and _is_restricted(noun, word) else NONE


def _is_restricted(noun: Node, place: Node) -> bool:
    """ "Washed all the pears in the bowl" must not entail "washed all the pears"."""
    where = place.kid("obj")
    if place.lemma == "with" and not where.is_person:
        return noun.kid("det").among("universal")
    if place.lemma not in _PLACE or where.is_time or not (where.kid("det", "poss") or where.proper):
        return False
    return any(kid.among("restricted") or kid.tag == "JJS" for kid in noun.left())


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
        return node.among("time preposition") and node.kid("obj").is_time
    return node.is_noun and node.is_time


@RULES.on("mod")
def adverbial(word: Node) -> None:
    """Times, means and adverbial clauses after a verb belong to it, not to a noun between."""
    host = word.head
    if word.at < host.at or host.is_verb or host.role == "root":
        return
    if host.is_preposition:  # "from Rome" and "to Oslo" are sisters
        if word.is_preposition and host.kid("obj") and host.lemma not in ("than", "as"):
            word.attach(host.head)
    elif _is_adverbial(word, host):
        word.attach(_verb_before(host))


def _is_adverbial(word: Node, host: Node) -> bool:
    if word.is_verb:
        return word.kid("mark").among("subordinator") and not word.word("as", "than")
    if host.is_time and host.lemma != "time":
        return False
    if _tells_time(word):  # "built a barn in 1998" dates the writing
        dated = word.lemma in ("for", "to", "from") and host.among("dated noun")
        return (host.is_nominal or host.is_adjective) and not dated
    if not word.is_preposition or word.lemma == "of":
        return False
    if host.head.lemma == "with" and host.head.head.is_verb and host.kid("det").lemma == "a":
        # "Fixed it with a nail in the shed."
        return word.lemma in _PLACE and word.kid("obj").kid("det").lemma in ("the", "a")
    if host.head.lemma == "by" and host.among("means"):
        return not host.left()
    return host.tag == "PRP" and host.role == "obj" and host.head.lemma != "of"


@RULES.on("mod")
def time_of_event(word: Node) -> None:
    """ "Every Sunday in spring" is one phrase, and "began writing at noon" dates the beginning."""
    if not word.is_preposition or not _tells_time(word):
        return
    noun, verb = word.before, word.head
    if noun.is_time and noun.kid("det").among("universal") and not noun.under(word):
        word.attach(noun)
    elif verb.role == "comp" and verb.head.among("aspectual") and word.lemma in (*_PLACE, "by"):
        word.attach(verb.head)


@RULES.on("mod")
def not_until(word: Node) -> None:
    """In "did not learn to read until May", "until" needs the negation."""
    verb = word.head
    if "until" in (word.lemma, word.kid("mark").lemma) and verb.role == "comp" and verb.word("to"):
        denied = verb.head.kid("neg") and not verb.kid("neg")
        word.attach(verb.head if denied and not verb.head.among("having verb") else NONE)


@RULES.on("mod", "det", "num", "deg")
def frequency(word: Node) -> None:
    """ "Twice a year" and "twice in the past" are headed by or apart from "twice"."""
    host = word.head
    if not word.among("frequency") or word.at > host.at or host.role == "root":
        return
    if host.is_preposition:
        word.attach(host.head, "mod")
    elif host.is_time and host.head.is_verb:
        word.replace(host)
        word.tag = "RB"
        host.attach(word, "mod")


@RULES.on("num")
def amount_before_time(number: Node) -> None:
    """ "By 40 last winter" is not about 40 winters."""
    noun = number.head
    apart = number.after.among("time determiner") and noun.is_time and noun.tag != "NNS"
    if apart and (verb := _verb_before(noun)):
        number.replace(noun)
        noun.attach(verb, "mod")


@RULES.on("appos")
def nearest_appositive(word: Node) -> None:
    """An appositive after the verb is not the subject's."""
    subject = word.head
    if word.is_noun and subject.role == "subj" and subject.at < subject.head.at < word.at:
        nearer = word.first().before.before
        word.attach(nearer if nearer.is_noun else NONE)


@RULES.on("rel")
def agreeing_relative(clause: Node) -> None:
    """A relative clause goes with a noun that fits its pronoun and its verb's number."""
    noun, higher = clause.head, clause.head.head.head
    if noun.role != "obj" or not noun.head.is_preposition or not higher.is_nominal:
        return
    if noun.head.lemma == "of" and not clause.kid("subj"):
        return
    if _clashes(noun, clause) and not _clashes(higher, clause):
        clause.attach(higher)


def _clashes(noun: Node, clause: Node) -> bool:
    if clause.tag == "VBG" and not clause.kid("aux", "subj"):  # "a man in a coat running"
        return not noun.is_person and not words.is_animate(noun.lemma)
    pronoun = relative_pronoun(clause)
    if pronoun.lemma == "who" and (noun.is_time or (noun.tag == "CD" and not noun.word("of"))):
        return True
    if pronoun.role != "subj" or pronoun.head is not clause or noun.kid("conj"):
        return False
    tag = (clause.kid("aux") or clause).tag
    return (tag, noun.tag) in (("VBZ", "NNS"), ("VBP", "NN"), ("VBP", "NNP"))

"""Prepositions and particles, settled by the words around them rather than by the parser."""

from collections.abc import Mapping
from functools import cache

from natlog.syntax import frames, words
from natlog.syntax.nodes import Node, Sentence
from natlog.syntax.normal.degrees import is_equative
from natlog.syntax.repairs.tags import retag
from natlog.tables import keyed, table

_RESTRICTED = ("every", "each", "all", "most", "both")


def settle_particles(sentence: Sentence) -> None:
    """A verb and a particle are one word if the dictionary has them so."""
    for word in sentence.nodes:
        if word.low not in words.members("particle") or word.fixed:
            continue
        verb = word.before if word.before.is_verb else word.head
        if (
            not verb.is_verb
            or verb.at > word.at
            or verb.lemma == "be"
            or verb.role == "aux"
            or verb.under(word)
        ):
            continue
        rest = word.kid("obj")
        if word.role == "prt":
            verb.adopt([] if verb.kid("obj") else word.every("obj"))
            _restore_path(word, verb)
        elif word.role == "mod" and _is_particle(word, verb, rest):
            rest.attach(verb, "comp" if rest.is_verb else "obj")
            verb.adopt(word.kids)
            word.attach(verb, "prt")


def _is_particle(word: Node, verb: Node, rest: Node) -> bool:
    if rest.is_verb or not rest:
        if frames.is_listed_verb(f"{verb.lemma} {word.low}") and word.before is verb:
            return True
    phrasal = f"{verb.lemma}_{word.low}"
    if word.low in ("in", "on", "over", "around") and (rest or word.is_preposition):
        return False
    if not rest:
        return words.has(phrasal, "v") and not word.left()
    free = word.before is verb and not verb.kid("obj") and rest.is_nominal
    return free and words.has(phrasal, "T") and verb.lemma not in words.members("motion verb")


def _restore_path(word: Node, verb: Node) -> None:
    """In "ran down the hill", "down" is a preposition."""
    noun = verb.kid("obj")
    if noun.first() is word.after and noun and verb.lemma in words.members("motion verb"):
        if word.low in ("up", "down", "off", "around", "over") and word.before is verb:
            word.role, word.tag = "mod", "IN"
            noun.attach(word)


def restore_gerunds(sentence: Sentence) -> None:
    """After "deter Bo from", "lighting fires" is a clause."""
    for word in sentence.nodes:
        noun, gerund = word.kid("obj") if word.is_preposition else word, word.after
        if noun is word or not gerund.low.endswith("ing") or gerund.is_verb and gerund is noun:
            continue
        if gerund is not noun and gerund.head is not noun:
            continue
        verb = next((above for above in word.ancestors() if not above.is_nominal), word)
        if frames.takes(verb, f"{word.lemma}-ing", f"obj-{word.lemma}-ing") and retag(
            gerund, "VBG"
        ):
            word.attach(verb)
            if gerund is not noun:
                gerund.attach(word, "obj")
                noun.attach(gerund, "obj")


@cache
def _governors() -> Mapping[tuple[str, str], set[str]]:
    found = {
        (row["preposition"], row["site"]): set(row["words"].split()) for row in table("attachments")
    }
    found["to", "verb"] |= {row["lemma"] for row in table("verbs") if row["dative"] == "to"}
    return found


def _governs(word: Node, preposition: Node, site: str) -> bool:
    listed = _governors().get((preposition.lemma, site), ())
    return word.lemma in listed or "*" in listed


def settle_sites(sentence: Sentence) -> None:
    """Choose between the verb and its object as the host of a prepositional phrase."""
    for word in sentence.nodes:
        if not word.is_preposition or word.role != "mod" or not word.kid("obj"):
            continue
        if word.lemma == "as" and is_equative(word):
            continue
        _raise_recipient(word)
        noun, verb = word.first().before, word.head
        while verb and not verb.is_verb and verb.role in ("obj", "mod"):
            verb = verb.head
        if not verb.is_verb or verb.at > word.at or verb.lemma == "be" or not noun.is_nominal:
            continue
        if noun.under(word) or not noun.under(verb) or noun.at < verb.at:
            continue
        taken = any(kid.lemma == word.lemma and kid is not word for kid in verb.right())
        named = noun.low in words.first_names() and noun.proper
        if word.lemma == "of":
            if (
                noun.head is verb
                and _is_someone(noun)
                and _governs(verb, word, "verb")
                and not taken
            ):
                word.attach(verb)
        elif named and word.head is noun and noun.head is verb and word.lemma != "from":
            word.attach(verb)
        elif _governs(noun, word, "noun") and (taken or not _needs(verb, word)):
            word.attach(noun)
        elif (_governs(verb, word, "verb") or _benefits(verb, word)) and not taken:
            word.attach(verb)
        elif word.head is verb and noun.head is verb and _is_restricted(noun, word):
            word.attach(noun)


def _needs(verb: Node, preposition: Node) -> bool:
    """ "Sent an answer to Bo" has a recipient, though an answer can be "to" something."""
    return (
        preposition.lemma == "to"
        and _is_someone(preposition.kid("obj"))
        and _governs(verb, preposition, "verb")
    )


def _benefits(verb: Node, preposition: Node) -> bool:
    """ "Built a shed for Bo"."""
    dative = keyed("verbs").get(verb.lemma, {}).get("dative")
    return dative == preposition.lemma and _is_someone(preposition.kid("obj"))


def _is_someone(noun: Node) -> bool:
    return noun.proper or noun.tag == "PRP" or words.has(noun.lemma, "H")


def _raise_recipient(word: Node) -> None:
    """In "gave the whistle that he carved to Bo", only "gave" needs the phrase."""
    relative = word.head
    main = relative.head.head
    if (
        relative.role == "rel"
        and relative.head.role == "obj"
        and main.lemma in words.members("ditransitive")
        and _needs(main, word)
    ):
        wanted = (
            _governs(relative, word, "verb")
            or relative.lemma in words.members("motion verb")
            or words.has(relative.lemma, "I")
        )
        if not wanted and not main.kid("iobj") and not main.word("to"):
            word.attach(main)


def _is_restricted(noun: Node, place: Node) -> bool:
    """ "Washed all the plums in the bowl" must not entail "washed all the plums"."""
    if place.lemma not in ("in", "on", "at") or place.kid("obj").lemma in words.members("time"):
        return False
    if not place.kid("obj").kid("det", "poss") and not place.kid("obj").proper:
        return False
    return any(kid.lemma in _RESTRICTED or kid.tag == "JJS" for kid in noun.left())

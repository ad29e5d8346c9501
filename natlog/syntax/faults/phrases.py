"""Signs of a wrong parse at a noun, or at any word in a given role. Each gives a cost, or 0."""

from collections.abc import Callable, Mapping

from natlog.syntax import frames, words
from natlog.syntax.faults.costs import BAD, IMPOSSIBLE, ODD, SLIGHT, UNLIKELY
from natlog.syntax.nodes import Node

Sign = Callable[[Node], float]

_FINITE = ("VBZ", "VBP", "VBD")


def unattached(word: Node) -> float:
    harmless = word.tag == "UH" or word.among("floating") or not word.low[0].isalnum()
    return 0 if harmless else UNLIKELY


def unlike_conjuncts(word: Node) -> float:
    first = word.head
    if word.is_verb != first.is_verb and word.tag != "RB":
        verb = word if word.is_verb else first
        return ODD if verb.tag in ("VBG", "VBN") and not verb.kid("aux", "subj") else BAD
    verbal = word.is_noun and word.weight(*_FINITE) and not word.kid("det")
    if verbal and word.before.role == "cc" and word.before.before.tag in _FINITE:
        return ODD  # "no one who smokes or drinks"
    return ODD if verbal and first.is_adjective and first.role == "pred" else 0


def lone_conjunction(word: Node) -> float:
    return BAD if word.before and not word.head.kid("conj") and word.head.role != "conj" else 0


def lone_correlative(word: Node) -> float:
    """ "Neither" before something that no "nor" continues."""
    if word.lemma != "neither":
        return 0
    chain = [word.head, word.head.head] if word.head.role == "subj" else [word.head]
    for conjunct in chain:
        chain += conjunct.every("conj")
    return 0 if any(conjunct.word("nor") for conjunct in chain) else BAD


def stray_pronoun(word: Node) -> float:
    """ "Who" after a noun that opens no relative clause."""
    if (
        word.low not in ("who", "which", "whom") and word.tag != "WDT"
    ) or not word.before.is_nominal:
        return 0
    return 0 if any(above.role == "rel" for above in word.ancestors()) else BAD


def subject_without_verb(word: Node) -> float:
    host = word.head
    return 0 if host.is_verb or (host.role == "comp" and host.head.is_verb) else IMPOSSIBLE


def clause_part_of_noun(word: Node) -> float:
    """An object or a subordinator that hangs on a noun."""
    return BAD if word.head.is_noun and (word.role == "obj" or word.is_preposition) else 0


def odd_argument(word: Node) -> float:
    """An adjective or a determiner where a noun phrase should be, or a noun after "if"."""
    host = word.head
    if word.low in ("which", "many", "much") and word.after.is_noun and host.role == "comp":
        return ODD
    describes = word.is_adjective or word.is_adverb
    if describes and host.is_verb and not word.kid("det") and not word.among("quantifier"):
        return ODD
    return ODD if host.is_preposition and host.among("clause only") and not word.is_verb else 0


def modifier_after_noun(word: Node) -> float:
    """A lone word after a noun is likelier its verb or the end of a compound: "cup final"."""
    noun = word.before
    if word.kids or not noun.is_noun or word.is_verb or word.is_noun or word.among("closed"):
        return 0
    if word.head is noun and word.weight(*_FINITE) > word.weight("JJ", "RB"):
        return ODD
    if noun.tag != "NN" or word.tag not in ("JJ", "RB") or word.among("postpositive"):
        return 0
    if word.role == "pred":
        stray = word.head.lemma == "be" and noun.role != "subj"
    else:
        stray = not (word.head.is_noun and word.at < word.head.at)
    return ODD if stray and word.weight("NN") else 0


def infinitive_as_phrase(to: Node) -> float:
    """ "Forbidden to light candles"."""
    word = to.after
    if to.lemma != "to" or word.proper or not word.weight("VB") or not to.kid("obj").is_noun:
        return 0
    if not frames.takes(to.head, "to", "obj-to") and not to.head.word("too", "enough"):
        return 0
    if not to.head.among("takes to-phrase"):
        return UNLIKELY
    return ODD if word.role == "compound" and 3 * word.weight("VB") > word.weight("NN", "JJ") else 0


def unlikely_noun(noun: Node) -> float:
    if (
        noun.fixed
        or noun.weight("NN", "NNS")
        or not words.readings(noun.low)
        or noun.among("closed")
    ):
        return 0
    credible = noun.weight("VBG") or noun.kid("det") or noun.role == "compound"
    return SLIGHT if credible else UNLIKELY


def odd_compound(noun: Node) -> float:
    """ "Dogs bark" and "the server stores requests" are no compounds."""
    if noun.role != "compound" or noun.tag != "NNS":
        return 0
    verbal = noun.weight("VBZ") and (noun.before.is_noun or noun.before.role == "cc")
    return ODD if verbal or noun.after.weight("VBP", "VBD") else 0


def verb_as_noun(noun: Node) -> float:
    """A word that could be a finite verb, and that makes a poor noun phrase."""
    if noun.role == "compound" or noun.fixed or not noun.weight(*_FINITE) or noun.among("closed"):
        return 0
    name = noun.before
    if _disagrees(noun):
        return ODD
    if name.tag == "NNP" and name.head is noun and not noun.kid("det", "poss"):  # "Ana leaves"
        return ODD if name.low in words.first_names() else SLIGHT
    if noun.tag != "NN" or noun.kids or noun.role not in ("obj", "pred") or noun.among("mass noun"):
        return 0
    if noun.weight(*_FINITE) <= noun.weight("NN"):
        return 0
    return ODD if noun.before.tag == "VBN" and noun.is_final else SLIGHT


def _disagrees(noun: Node) -> bool:
    """ "Every dog barks", "many dogs bark"."""
    determiner = noun.kid("det", "num")
    if noun.tag == "NN":
        several = determiner.lemma.isdigit() and determiner.lemma != "1" and not determiner.is_time
        return (several or determiner.among("plural determiner")) and not noun.kid("conj")
    alone = len(noun.every("det", "num", "mod", "deg")) == 1 and not determiner.kids
    return noun.tag == "NNS" and alone and determiner.among("singular determiner")


def loose_noun(noun: Node) -> float:
    """A common noun that follows another with no comma, yet is no part of it."""
    if noun.role != "appos" and not (noun.role in ("mod", "rel") and noun.weight(*_FINITE)):
        return 0
    return ODD if noun.first().before.is_noun and not noun.is_time and not noun.fixed else 0


BY_ROLE: Mapping[str, tuple[Sign, ...]] = {
    "dep": (unattached, stray_pronoun),
    "conj": (unlike_conjuncts,),
    "cc": (lone_conjunction,),
    "preconj": (lone_correlative,),
    "subj": (subject_without_verb, odd_argument, stray_pronoun),
    "obj": (clause_part_of_noun, odd_argument, stray_pronoun),
    "iobj": (odd_argument, stray_pronoun),
    "mark": (clause_part_of_noun,),
    "mod": (modifier_after_noun, infinitive_as_phrase, stray_pronoun),
    "det": (stray_pronoun,),
    "compound": (stray_pronoun,),
    "pred": (modifier_after_noun, stray_pronoun),
}
NOUN_SIGNS = (unlikely_noun, odd_compound, verb_as_noun, loose_noun)

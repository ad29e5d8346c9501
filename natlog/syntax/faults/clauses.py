"""Signs of a wrong parse at a verb. Each function gives a cost, or 0."""

from natlog.syntax import frames, words
from natlog.syntax.faults.costs import BAD, IMPOSSIBLE, ODD, SLIGHT, UNLIKELY, rarity
from natlog.syntax.nodes import FINITE, WH, Node
from natlog.syntax.normal.relatives import relative_pronoun
from natlog.syntax.normal.verbs import auxiliaries, is_clause, is_finite


def no_main_clause(root: Node) -> float:
    command = root.tag == "VB" and not root.kid("subj", "det") and root.kid("aux").low in ("", "do")
    if not (root.is_verb and (command or is_finite(root))):
        return BAD + SLIGHT
    return BAD if is_subordinate(root) else 0


def is_subordinate(clause: Node) -> bool:
    """Whether a clause opens with a word such as "if" or "when", and is no question."""
    opener = clause.first()
    if opener.head is not clause or opener.role not in ("mark", "mod") or opener.kids:
        return False
    subordinator = opener.among("subordinator") or opener.among("condition")
    return subordinator and clause.kids[-1].low != "?"


def auxiliary_without_verb(word: Node) -> float:
    return 0 if word.head.is_verb else IMPOSSIBLE


def unlikely_verb(verb: Node) -> float:
    if verb.fixed or verb.tag == "MD" or verb.low in words.members("closed"):
        return 0
    if words.readings(verb.low) and not verb.weight(verb.tag):
        return UNLIKELY
    cost = rarity(verb.low, verb.tag)
    return ODD if verb.proper else cost if cost > 0.3 else 0


def noun_as_verb(verb: Node) -> float:
    """A verb straight after a determiner: "all horses", "each request"."""
    determiner, before = verb.kid("det", "num"), verb.before
    if determiner and verb.tag != "VBG" and not determiner.among("floating"):
        return BAD
    if before.tag not in ("DT", "CD", "JJ") or verb.lemma in words.pairs("auxiliary form"):
        return 0
    if before.role == "subj" and verb.weight("NN", "NNS") > verb.weight(verb.tag):
        return UNLIKELY
    floats = before.among("floating") and (before.role == "subj" or before.lemma == "each")
    return ODD if floats and verb.weight("NN", "NNS") else 0


def surplus_argument(verb: Node) -> float:
    subjects = [kid for kid in verb.every("subj") if not kid.among("floating")]
    return BAD if len(subjects) > 1 or len(verb.every("obj")) > 1 else 0


def bare_copula(verb: Node) -> float:
    bare = verb.lemma == "be" and not verb.kid("pred", "comp", "mod", "obj")
    return ODD if bare and verb.role in ("root", "rel") else 0


def misplaced_form(verb: Node) -> float:
    """A form of the verb that its place in the sentence does not allow."""
    if not is_clause(verb):
        return BAD if verb.tag in (*FINITE, "VB") else 0
    chain = [*auxiliaries(verb), verb]
    cost = _participle(verb, chain) if verb.tag == "VBN" else 0
    if chain[0].tag in FINITE:
        return max(cost, _subject(verb, chain[0]), _embedding(verb))
    if chain[0].tag == "VB" and verb.role not in ("root", "conj") and not verb.kid("mark"):
        return 0 if frames.takes(verb.head, "bare", "obj-bare") else UNLIKELY
    return cost


def _participle(verb: Node, chain: list[Node]) -> float:
    reduced = verb.role == "rel" and len(chain) == 1
    passive = reduced or (len(chain) > 1 and chain[-2].lemma in ("be", "get"))
    if passive and verb.kid("obj").at > verb.at and not verb.among("ditransitive"):
        return BAD if reduced else ODD
    if not reduced or not verb.is_final or verb.kids:
        return 0
    # "The clerk helped in the hall left" has its main verb at the end.
    main = verb.verb_above()
    ambiguous = main.tag == "VBD" and main.weight("VBN") and not main.kid("obj", "pred", "comp")
    return BAD if ambiguous else 0


def _subject(verb: Node, finite: Node) -> float:
    if subject := verb.kid("subj", "expl"):
        if verb.kid("expl") or _agrees(subject, finite):
            return 0
        return ODD if finite is verb and verb.lemma != "be" else SLIGHT
    if verb.role == "conj":
        return ODD if (finite.tag, verb.head.tag) == ("VBP", "VBZ") else 0
    if verb.role == "root":
        return 0 if finite.low == "do" else UNLIKELY if finite.tag == "VBP" else BAD
    return 0 if verb.word("than", "as", "that") else BAD


def _agrees(subject: Node, verb: Node) -> bool:
    if subject.kid("conj") or subject.tag not in ("NN", "NNS", "NNP"):
        return True
    if verb.tag == "VBZ":
        return subject.tag != "NNS" or bool(subject.kid("num"))
    return verb.tag != "VBP" or subject.tag == "NNS" or bool(subject.word("of"))


def _embedding(verb: Node) -> float:
    """A finite clause inside another needs a word that introduces it or a verb that takes it."""
    host = verb.head
    if verb.role in ("root", "conj", "parataxis") or verb.kid("mark") or verb.first().tag in WH:
        return 0
    if verb.role == "rel":
        complete = verb.kid("obj") and not relative_pronoun(verb)
        return ODD if complete and not host.among("adverbial head") else 0
    if verb.role != "comp":
        return 0 if host.among("subordinator") or verb.role == "dep" else BAD
    if not host.is_verb or verb.at < host.at:
        return 0
    # "Show their bus passes" likelier ends in a noun.
    nominal = len(verb.kids) == 1 and verb.before.tag == "NN" and verb.weight("NNS")
    if nominal and host.among("object or clause"):
        return ODD
    return 0 if frames.takes(host, "that", "obj-that") else ODD


AUXILIARY_SIGNS = (auxiliary_without_verb,)
VERB_SIGNS = (unlikely_verb, noun_as_verb, surplus_argument, bare_copula, misplaced_form)

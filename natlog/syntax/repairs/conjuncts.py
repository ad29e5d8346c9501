"""Repairs to coordination: lists, correlatives, exceptive "but", and which words are joined."""

from itertools import takewhile

from natlog.syntax import words
from natlog.syntax.nodes import FINITE, NONE, WH, Node
from natlog.syntax.normal.verbs import is_finite
from natlog.syntax.repairs.rules import Rules
from natlog.syntax.tree import Feature

RULES = Rules()

_CORRELATIVES = {"either": "or", "neither": "nor", "both": "and"}


@RULES.on("appos", "mod", "dep")
def list_item(noun: Node) -> None:
    """Like nouns with commas between and a conjunction at the end are a list, not appositives."""
    head = noun.head
    if not (noun.is_noun and head.is_noun) or noun.at < head.at or noun.first().before.low != ",":
        return
    if noun.proper != head.proper or Feature.DATE in noun.features:
        return
    last = noun
    while last.kid("appos").first().before.low == "," and not last.kid("conj"):
        last = last.kid("appos")
    sums_up = head.kid("num") and not noun.kid("num")  # "two gifts, a pen and a mug"
    closed = noun.last().after.low == "," and head.role == "subj"
    later = any(kid.at > noun.at for kid in head.every("conj"))
    if later or (last.kid("conj") and not sums_up and not closed):
        noun.role = "conj"


@RULES.on("appos")
def conjunct_after_appositive(noun: Node) -> None:
    """In "Ana, a vet, and Bo", Bo is not Ana."""
    name, second = noun.head, noun.kid("conj")
    if name.proper and second.proper and not noun.proper:
        name.adopt(noun.every("cc", "conj"))


@RULES.on("neg")
def not_but(word: Node) -> None:
    """In "is not a vet but a nurse", only the first is denied."""
    first = word.head.kid("pred", "obj")
    if (
        first.word("but").role == "cc"
        and first.first() is word.after
        and not first.kid("conj").kid("neg")
    ):
        word.attach(first)


@RULES.on("cc")
def conjunction_site(word: Node) -> None:
    """A conjunction belongs with the conjunct that starts after it."""
    if not word.before or word.kids:
        return
    node = word.after.after if word.after.low == "," else word.after
    while node and node.role != "conj" and node.head.at > word.at:
        node = node.head
    clause = node.is_verb and node.kid("subj", "expl") and not node.kid("mark")
    if clause and node.role in ("comp", "mod", "dep") and node.head.is_verb:
        node.role = node.role if word.head.kid("conj") else "conj"
    if node.role == "conj" and node.head.at < word.at:
        word.attach(node.head)


@RULES.on("cc")
def consequence(word: Node) -> None:
    """ "It rained, so Bo left" asserts both clauses."""
    if word.lemma in ("so", "for") and (clause := word.head.kid("conj")).is_verb:
        word.attach(clause, "mod")
        word.tag = "RB"


@RULES.on("cc")
def joined_predicates(word: Node) -> None:
    """ "Is tall, but not as tall as Bo"."""
    copula, second = word.head, word.head.kid("conj")
    if copula.lemma != "be" or not copula.kid("pred") or second.kid("subj"):
        return
    if second.is_adjective or second.is_preposition:
        copula.kid("pred").adopt(copula.every("cc", "conj"))


@RULES.on("cc", "mod", "mark")
def exceptive_but(word: Node) -> None:
    """ "Every dog but Rex", "no choice but to go"."""
    if word.lemma != "but":
        return
    host, exception = word.head, word.kid("obj")
    if word.after.tag == "TO" and _is_universal(word.before):
        host, exception = word.before, word.after.head
    elif word.before.lemma == "anything" and word.after.is_adjective:
        host, exception = word.before, word.after
    elif not exception and _is_universal(host) and _is_exception(host.kid("conj")):
        exception = host.kid("conj")
    if exception and not host.under(exception):
        word.attach(host, "mod")
        word.tag = "IN"
        exception.attach(word, "obj")


def _is_universal(noun: Node) -> bool:
    split = words.pairs("compound pronoun").get(noun.lemma, "")
    return (split.partition(" ")[0] or noun.kid("det").lemma) in words.members("universal")


def _is_exception(noun: Node) -> bool:
    """Not in "no cats but two dogs" or "all cats but no dogs"."""
    contrasts = noun.kid("neg") or _is_universal(noun) or noun.head.kid("det").lemma == "no"
    return noun.proper or (noun.is_nominal and not contrasts)


@RULES.on("det", "mod", "dep", "appos", "cc", "subj", "obj")
def correlative(word: Node) -> None:
    """ "Either", "neither" and "both" before a coordination are no determiners."""
    if word.lemma not in _CORRELATIVES:
        return
    first = word.head
    if word.after.is_verb and (word.before or word.after.after.role == "subj"):
        first = word.after.head if word.after.role == "aux" else word.after
        floats = word.lemma == "both" and word.before.lemma not in ("not", "to")
        if first.kid("conj") and not floats and not first.under(word) and not word.kids:
            word.attach(first, "preconj")
    elif word.role in ("det", "mod") and word.at < first.at and first.kid("conj"):
        counts = word.lemma == "both" and first.tag == "NNS" != first.kid("conj").tag
        joints = [node.lemma for node in first.walk() if node.role == "cc"]
        if _CORRELATIVES[word.lemma] in joints and not counts:
            word.role = "preconj"


@RULES.on("conj")
def short_clause(word: Node) -> None:
    """Joined to "Ana sings", "Bo dances" is a clause and no compound noun."""
    subject, first = word.before, word.head
    if not word.is_noun or subject.role != "compound" or subject.head is not word:
        return
    if (
        first.tag in FINITE
        and first.kid("subj")
        and not first.kid("obj")
        and word.read_as(first.tag)
    ):
        subject.adopt(word.left())
        subject.role = "subj"


@RULES.on("conj")
def stolen_subject(verb: Node) -> None:
    """In "saw Bo, and Cy left", the noun phrase just before the verb is its subject."""
    noun = verb.first().before
    if (
        (verb.kid("aux") or verb).tag not in FINITE
        or verb.kid("subj", "expl")
        or not noun.is_nominal
    ):
        return
    inside = takewhile(lambda node: not verb.under(node), (noun, *noun.ancestors()))
    joined = [node for node in inside if node.role == "conj" and node.first().before.role == "cc"]
    if joined:
        subject = next((n for n in joined if n.first().before.before.low == ","), joined[0])
        subject.first().before.attach(verb.head)
        subject.attach(verb, "subj")


@RULES.on("conj")
def after_relative(verb: Node) -> None:
    """A clause with a subject of its own does not continue a relative clause."""
    relative, subject = verb.head, verb.kid("subj", "expl")
    if relative.role != "rel" or not subject or verb.first().tag in WH:
        return
    conjunction, noun = verb.first().before, relative.head
    if conjunction.role != "cc":
        return
    main = noun.verb_above()
    subject_gap = relative.kid("subj").tag in ("", *WH)
    if noun.role == "root" and subject.role == "subj":  # "A dog, which is old, and a cat ran"
        verb.replace(noun)
        noun.attach(verb, "subj")
        conjunction.attach(noun)
        subject.attach(noun, "conj")
    elif main and main.at < noun.at and (subject_gap or conjunction.before.low == ","):
        conjunction.attach(main)
        verb.attach(main)


@RULES.on("conj")
def like_tense(verb: Node) -> None:
    """In "refused to go and never did", "did" is joined to "refused"."""
    head = verb.head
    if (
        (verb.kid("aux") or verb).tag not in ("VBD", "VBZ", "MD")
        or not head.is_verb
        or is_finite(head)
    ):
        return
    match = next((above for above in head.ancestors() if above.is_verb and is_finite(above)), NONE)
    if match and match.at < verb.at and (head.word("to") or head.tag == "VBG"):
        match.adopt([kid for kid in head.every("cc") if kid.at < verb.at][-1:])
        verb.attach(match)


@RULES.on("conj")
def like_participle(verb: Node) -> None:
    """In "is holding a cup which is red and humming", "humming" is joined to "holding"."""
    if verb.kid("subj", "expl", "aux"):
        return
    bare = not verb.kid("det", "poss", "compound") and verb.weight("VBG") > 2 * verb.weight(
        "NN", "JJ"
    )
    progressive = verb.head.verb_above().tag == "VBG" and not verb.head.low.endswith("ing")
    if verb.after.among("determiner") or (bare and progressive and not verb.left()):
        verb.read_as("VBG")
    head = verb.head
    if verb.tag != "VBG" or head.tag == "VBG" or (head.tag == "VBN" and head.kid("aux")):
        return
    match = next((above for above in head.ancestors() if above.tag == "VBG"), NONE)
    if match and match.at < verb.at and not match.kid("conj"):
        match.adopt([kid for kid in head.every("cc") if kid.at < verb.at][-1:])
        verb.attach(match)

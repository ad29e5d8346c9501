"""Verbs: particles, auxiliaries, tense, aspect and voice."""

from natlog.syntax import amounts
from natlog.syntax.nodes import FINITE, NONE, Node, Sentence
from natlog.syntax.tree import Category, Feature

_TENSE = {
    "VBD": Feature.PAST,
    "VBP": Feature.PRESENT,
    "VBZ": Feature.PRESENT,
    "MD": Feature.PRESENT,
}
_FORM = {"VB": Feature.BARE, "VBG": Feature.GERUND, "VBN": Feature.PARTICIPLE}


def join_particles(sentence: Sentence) -> None:
    for node in sentence.nodes:
        if node.role == "prt":
            if node.head.is_verb and not node.kids and node.head.lemma != "be":
                node.head.lemma += " " + node.lemma
                node.role = "mark"
            else:
                node.role, node.tag = "mod", "IN" if node.kid("obj") else "RB"


def is_clause(node: Node) -> bool:
    """A verb that is no auxiliary and no attributive participle."""
    if node.category is not None:
        return node.category is Category.S
    if not node.is_verb or node.role in ("aux", "modal", "mark"):
        return False
    while node.role == "conj":
        node = node.head
    return not (node.role in ("mod", "compound") and node.head.is_noun and node.at < node.head.at)


def is_verbal(node: Node) -> bool:
    """A clause, or a coordination of clauses."""
    while node.category is Category.COORD:
        node = node.kid("conj")
    return node.category is Category.S


def auxiliaries(verb: Node) -> list[Node]:
    """The auxiliaries that govern a verb, with those it shares: "must not call or write"."""
    own = [
        kid
        for kid in verb.kids
        if kid.role in ("aux", "modal") or kid.tag == "TO" and kid.role == "mark"
    ]
    if verb.role != "conj" or verb.kid("subj", "expl") or not verb.head.is_verb:
        return own
    earlier = auxiliaries(verb.head)
    first = own[0] if own else verb
    for cut in range(len(earlier), 0, -1):
        if can_govern(earlier[cut - 1], first):
            return earlier[:cut] + own
    return own


def can_govern(auxiliary: Node, verb: Node) -> bool:
    if auxiliary.tag in ("MD", "TO") or auxiliary.lemma == "do":
        return verb.tag in ("VB", "VBP") and verb.low not in ("are", "am")
    if auxiliary.lemma == "have":
        return verb.tag == "VBN"
    return verb.tag in ("VBN", "VBG")


def is_finite(verb: Node) -> bool:
    return (auxiliaries(verb) or [verb])[0].tag in FINITE


def mark_verbs(sentence: Sentence) -> None:
    """Tense, aspect and voice become features; modals and "to" get their roles."""
    for verb in sentence.top.walk():
        if not is_clause(verb):
            continue
        verb.category = Category.S
        chain = [*auxiliaries(verb), verb]
        for auxiliary, governed in zip(chain, chain[1:], strict=False):
            if auxiliary.tag == "TO":
                auxiliary.role = "mark"
            elif auxiliary.tag == "MD":
                auxiliary.role = "modal"
            elif auxiliary.lemma == "have":
                verb.add(Feature.PERFECT)
            elif auxiliary.lemma in ("be", "get"):
                verb.add(Feature.PROGRESSIVE if governed.tag == "VBG" else Feature.PASSIVE)
        first = chain[0]
        form = (
            Feature.INFINITIVE if first.tag == "TO" else _TENSE.get(first.tag, _FORM.get(first.tag))
        )
        if form is Feature.BARE and (
            verb.role == "root" or Feature.IMPERATIVE in verb.head.features and verb.role == "conj"
        ):
            form = Feature.PRESENT if verb.kid("subj") else Feature.IMPERATIVE
        elif verb.role == "root" and first.low == "do" and not verb.kid("subj", "expl"):
            form = Feature.IMPERATIVE
        if form:
            verb.add(form)
        if form is Feature.PARTICIPLE and not (verb.kid("obj") and not _takes_two(verb)):
            verb.add(Feature.PASSIVE)
        if _is_stranded(verb):
            verb.add(Feature.ELIDED)


def _is_stranded(verb: Node) -> bool:
    """ "Bo did too", "Bo will", "Bo wants to"."""
    if verb.tag in ("MD", "TO") or not verb.lemma:
        return True
    if verb.lemma not in ("do", "have", "be") or verb.kid("obj", "pred", "comp", "expl"):
        return False
    if verb.role == "rel" or verb.kid("conj").kid("obj") and not verb.kid("conj").kid("subj"):
        return False
    return Feature.PASSIVE not in verb.features


def _takes_two(verb: Node) -> bool:
    return verb.among("ditransitive")


def undo_passives(sentence: Sentence) -> None:
    """The agent becomes the subject, and the surface subject the object."""
    for verb in sentence.top.walk():
        if Feature.PASSIVE not in verb.features:
            continue
        subject = verb.kid("subj")
        conjuncts = verb.every("conj") if verb.category is Category.COORD else [verb]
        if subject:
            stranded = [kid for kid in verb.right() if kid.is_preposition and not kid.kids]
            if stranded and not verb.kid("obj") and verb.is_verb:
                verb.lemma += " " + stranded[0].lemma  # "Bo was laughed at"
                stranded[0].role = "mark"
            retained = all(conjunct.kid("obj") for conjunct in conjuncts)
            subject.role = "iobj" if retained else "obj"
        for phrase in verb.every("mod"):
            if agent := _agent(phrase):
                agent.replace(phrase)
                agent.role = "subj"
                agent.adopt(phrase.kids)
                phrase.attach(agent, "mark")
                break


def _agent(phrase: Node) -> Node:
    """The object of an agent's "by", not that of "by Friday", "by 10%" or "by train"."""
    noun = phrase.kid("obj") if phrase.lemma == "by" else NONE
    if not noun or noun.is_verb or Feature.DATE in noun.features or amounts.is_unit(noun.lemma):
        return NONE
    if noun.among("time") or noun.lemma in ("end", "deadline", "then", "now"):
        return NONE
    return NONE if noun.among("means") and not noun.kid("det", "poss") else noun

"""Make tags agree with the dictionary and with roles, and find the lemmas."""

from natlog.syntax import words
from natlog.syntax.nodes import Node, Sentence

_PUNCTUATION = ".,;:!?\"'()[]{}-*•"
_VERB_TAGS = ("VBD", "VBZ", "VBP", "VBG", "VBN", "VB")


def retag(node: Node, *tags: str) -> bool:
    """Give a word the first of the tags that it can have."""
    if not node.fixed:
        for tag in tags:
            if tag in words.readings(node.low):
                node.retag(tag, words.lemma(node.low, tag))
                return True
    return False


def settle_words(sentence: Sentence) -> None:
    for node in sentence.nodes:
        if not node.fixed:
            _settle_tag(node)
            node.lemma = words.lemma(node.low, node.tag)
        if node.lemma == "not":
            if node.role not in ("conj", "root", "preconj"):
                node.role = "neg"
                verb = node.before.head if node.before.role == "aux" else node.before
                if (
                    node.before.low in words.pairs("auxiliary form")
                    and not verb.under(node)
                    and not node.head.is_verb
                ):
                    if (
                        not node.head.kid("conj")
                        and node.after.low not in words.members("quantifier") - {"a", "an", "the"}
                        or node.low != "not"
                        or not node.after.after.low.isalpha()
                    ):
                        node.attach(verb)
        elif node.lemma == "please" and node.role in ("dep", "mod") and not node.kid("obj"):
            node.role, node.tag = "mark", "UH"
        elif node.lemma == "in order":
            node.role = "mark"
        elif (
            node.lemma == "glass"
            and node.low == "glasses"
            and not node.word("of")
            and not node.kid("num")
        ):
            node.lemma = node.low
        elif node.role == "neg":
            node.role = "det" if node.lemma == "no" and node.head.is_noun else "mod"
        if not node.low[0].isalnum() and not node.fixed and not node.kids:
            _settle_symbol(node)
        elif node.role == "punct":
            node.role = "dep"


def _settle_symbol(node: Node) -> None:
    """Punctuation means nothing; an emoji or a sign such as "<" may mean anything."""
    if node.low[0] in _PUNCTUATION and not node.low[-1].isalnum() and node.tag != "POS":
        if node.role != "root":
            node.role = "punct"
    elif node.role not in ("root", "cc", "mark") and not node.low[-1].isalnum():
        node.role = "dep"


def _settle_tag(node: Node) -> None:
    word, tag = node.low, node.tag
    if word in words.members("closed") and not node.proper:
        if word == "to" and node.role != "aux":
            node.tag = "IN" if node.kid("obj") or node.role == "mod" else tag
        elif tag[:3] == "NNP":
            node.tag = "NN"
        return
    known = words.readings(word)
    if "JJR" in known and tag[2:] != "R" and not node.is_verb and _precedes_than(node):
        node.tag = "RBR" if node.role == "mod" and node.head.is_verb else "JJR"
    elif words.has(word, "C") and "JJ" in known and _is_adjectival(node):
        node.tag, node.proper = "JJ", False  # "Italian wine", "is Italian"
    elif node.proper:
        if (
            not node.is_noun
            and not (node.is_adjective and "JJ" in known)
            and not (node.is_verb and node.kids)
        ) or node.is_noun and tag != "NNPS":
            node.tag = "NNP"
    elif tag in ("JJ", "RB") and not node.kid("det") and _is_predicate(node) and known:
        if "JJ" in known and words.weight(word, "JJ") * 3 >= words.weight(word, "RB"):
            node.tag, node.role = "JJ", "pred"
        elif (
            node.role == "pred" and "RB" not in known and "VBN" not in known and "VBG" not in known
        ):
            retag(node, "NNS", "NN")
    elif word in words.members("common acronym"):
        node.tag = "NN"
    elif tag[:2] == "NN" and not node.before and _is_individual(node):
        node.tag = "NNP"
    elif tag[:3] == "NNP" and known and not (node.role == "compound" and node.head.proper):
        retag(node, *(("NNS", "NN") if word.endswith("s") else ("NN", "NNS")), "JJ")
    elif node.is_noun and known:
        if (
            tag not in known
            and not word.endswith("ers")
            or word in words.pairs("plural")
            and tag == "NN"
            and words.pairs("plural")[word] != word
        ):
            retag(node, "NNS", "NN", *(("JJ",) if node.role in ("compound", "mod", "pred") else ()))
    elif node.is_verb and tag not in known and tag != "MD":
        retag(node, *(("VBN",) if tag == "VBD" else ()), *_VERB_TAGS)


def _is_individual(noun: Node) -> bool:
    """A bare singular count noun cannot be a subject, so "Robin is a vet" has a name."""
    if (
        noun.role != "subj"
        or noun.kids
        or words.weight(noun.low, "NNS")
        or noun.low in words.members("mass noun")
    ):
        return False
    kind = noun.head.kid("pred")
    living = kind.kid("det").low in ("a", "an") and (
        words.has(kind.low, "H") or words.has(kind.low, "A")
    )
    return living or words.has(noun.low, "H") or words.has(noun.low, "A")


def _is_predicate(node: Node) -> bool:
    verb = node.head
    if node.role == "pred":
        return True
    linking = verb.lemma in words.members("linking") or verb.lemma == "fall"
    return (
        node.role == "mod"
        and linking
        and node.first().before is verb
        and not verb.kid("pred", "obj", "comp", "expl")
        and (
            verb.lemma == "be" or words.weight(node.low, "JJ") > 1.5 * words.weight(node.low, "RB")
        )
    )


def _precedes_than(node: Node) -> bool:
    return not node.kid("det") and (
        node.after.low == "than" or any(kid.low == "than" for kid in node.kids)
    )


def _is_adjectival(node: Node) -> bool:
    if node.role in ("mod", "compound"):
        return (
            node.at < node.head.at
            and not node.before.proper
            and not (node.after.proper and not words.has(node.after.low, "n"))
        )
    while node.role == "conj":
        node = node.head
    return node.role == "pred" and not node.kid("det", "poss", "compound")


def settle_modifiers(sentence: Sentence) -> None:
    """Before a noun, a participle is its own lemma: a "leading" tenor need not lead."""
    for node in sentence.nodes:
        if node.fixed or node.role not in ("mod", "compound") or node.at > node.head.at:
            continue
        if (
            node.low in words.members("shade")
            and node.after.low in words.members("colour")
            and node.after.head is node.head
        ):
            node.retag("JJ", node.low)
            node.attach(node.after, "mod")
        if node.lemma == "most" and not node.kids:
            _raise_most(node)
        if not node.head.is_noun:
            continue
        if node.tag in ("VBG", "VBN", "VBD") and not node.kid("obj", "subj", "aux", "mark"):
            node.role = "mod"
            for word in (node, *node.every("conj")):
                word.retag("VBG" if word.tag == "VBG" else "JJ", word.low)
        elif node.proper or node.low in words.members("closed"):
            continue
        elif (
            node.tag == "NN"
            and not node.kid("compound")
            and words.weight(node.low, "JJ") >= max(1, words.weight(node.low, "NN"))
        ):
            node.role, node.tag = "mod", "JJ"
        elif node.is_adjective:
            node.role = "mod"
            node.head.adopt([kid for kid in node.left() if _is_stacked(kid)])
        elif node.is_noun:
            node.role = "compound"


def _is_stacked(word: Node) -> bool:
    """ "Fast" in "a fast red car" describes the car; "dark" in "a dark red car" does not."""
    if (
        word.role != "mod"
        or word.low in words.members("degree")
        or word.low in words.members("shade")
    ):
        return False
    if words.weight(word.low, "JJ") < words.weight(word.low, "RB") / 2 or word.low in words.members(
        "closed"
    ):
        return False
    return not words.weight(word.head.low, "VBN") and retag(word, "JJ")


def _raise_most(most: Node) -> None:
    """With no article, "most old dogs" counts dogs."""
    adjective = most.head
    noun = adjective.head
    if adjective.role == "mod" and noun.is_noun and not noun.kid("det", "poss", "num"):
        most.attach(noun, "det")


def agree_with_roles(sentence: Sentence) -> None:
    """The tagger and the parser work apart. Where they disagree, the parser is more often right."""
    for node in sentence.nodes:
        if node.fixed or node.low in words.members("closed") and not node.is_verb:
            continue
        if node.is_verb:
            _settle_verb(node)
        elif (
            node.kid("aux")
            or node.kid("subj")
            and node.role != "comp"
            or node.role == "rel"
            and node.kids
        ):
            if not node.proper:
                retag(node, *_VERB_TAGS)
        elif node.role == "comp" and node.is_noun and not node.kid("det") and not node.proper:
            retag(node, "VBG", "VBZ", "VB")
        elif node.role in ("subj", "obj", "iobj", "pred", "conj") and not node.is_nominal:
            if node.kid("det", "poss").lemma not in (
                "",
                *words.members("floating"),
                "no",
                "any",
            ) and node.tag in ("JJ", "RB"):
                retag(node, "NNS", "NN")  # "a flat", "her home"


def _settle_verb(verb: Node) -> None:
    if verb.role == "aux" or verb.kid("aux") or verb.tag == "MD":
        return
    subject = verb.kid("subj", "expl")
    nominal = verb.role in ("subj", "obj", "iobj", "pred", "compound") or verb.kid("det", "poss")
    if nominal and not subject and not verb.kid("obj") and (verb.tag != "VBG" or verb.kid("det")):
        if retag(verb, "NNS", "NN"):
            return
    small = (
        verb.role == "comp"
        and verb.head.lemma in words.members("bare infinitive")
        and not verb.kid("mark")
    )
    if subject and small:
        if verb.tag == "VBP" and verb.lemma != "be":
            retag(verb, "VB")
    elif (
        subject.tag in ("NN", "NNP")
        and verb.tag in ("VB", "VBP")
        and not subject.kid("conj")
        and retag(verb, "VBD")
    ):
        return  # "Bo cut it"
    elif subject and verb.tag in ("VBN", "VB"):
        if (
            verb.role != "comp"
            or verb.kid("mark")
            or verb.head.lemma in words.members("clause verb")
        ):
            absolute = verb.kid("mark").lemma == "with" or verb.head.lemma == "with"
            if not absolute:
                retag(verb, *(("VBD", "VBP") if verb.tag == "VBN" else ("VBP",)))
    elif verb.tag == "VBD" and (verb.head.lemma == "with" or verb.kid("mark").lemma == "with"):
        retag(verb, "VBN")  # "with his arms raised"
    elif verb.role == "conj" and not subject and verb.head.word("have").role == "aux":
        retag(verb, "VBN")  # "has eaten or slept"
    elif verb.role == "rel" and not subject and verb.tag == "VBD" and not verb.kid("mark"):
        retag(verb, "VBN")
    elif verb.role == "conj" and verb.tag == "VBN" and verb.head.tag == "VBD":
        retag(verb, "VBD")
    elif verb.role == "conj" and verb.tag == "VB" and verb.head.tag == "VBP":
        retag(verb, "VBP")


def agree_with_auxiliaries(sentence: Sentence) -> None:
    """A verb has the form that its auxiliary calls for."""
    for node in sentence.nodes:
        if node.role != "aux":
            continue
        chain = [*node.head.every("aux"), node.head]
        verb = chain[chain.index(node) + 1]
        if node.low == "'d" and words.weight(verb.low, "VBN") and not words.weight(verb.low, "VB"):
            node.retag("VBD", "have")
        elif (
            node.low == "'s"
            and verb.tag == "VBN"
            and (verb.low in ("been", "got") or verb.kid("obj"))
        ):
            node.lemma = "have"
        elif node.lemma in words.members("modal") or node.lemma in ("need", "dare"):
            node.tag = "MD"
        if node.tag in ("MD", "TO") or node.lemma == "do":
            retag(verb, "VB")
        elif node.lemma == "have":
            retag(verb, "VBN")
        elif node.lemma in ("be", "get") and (
            verb.tag not in ("VBN", "VBG") or verb.low.endswith("ing")
        ):
            retag(verb, "VBG", "VBN")

"""Determiners: partitives, stacked determiners, floated quantifiers and years."""

from natlog.syntax.nodes import Node, Sentence
from natlog.syntax.tree import Feature

_MORE = ("more", "fewer", "less")


def is_quantifier(node: Node) -> bool:
    if node.tag == "CD":
        return Feature.DATE not in node.features
    if node.fixed:
        return node.tag == "DT"
    return node.among("quantifier") and not node.is_verb and not node.is_preposition


def flip_partitives(sentence: Sentence) -> None:
    """ "Most of the dogs" is headed by "dogs"."""
    for node in reversed(sentence.nodes):
        if not node.kids or not is_quantifier(node) or node.among("article"):
            continue
        of = node.word("of", "out of")
        if not of and node.tag == "CD" == node.after.after.tag and node.after.low == "in":
            of = node.word("in")  # "one in five adults"
        noun = (of or node).kid("obj")
        named = node.kid("det").lemma == "the"  # "the two of us"
        if (noun.is_nominal or is_quantifier(noun)) and not named and not of.kid("conj"):
            _flip(node, of, noun)


def _flip(quantifier: Node, of: Node, noun: Node) -> None:
    outer = [kid for kid in quantifier.kids if not _modifies_quantifier(kid, of or noun)]
    noun.replace(quantifier)
    noun.adopt([kid for kid in (*outer, *of.kids) if kid is not noun])
    of.attach(noun, "mark")
    if inner := noun.kid("det"):
        inner.role = "num" if inner.tag == "CD" else "domain"
    quantifier.attach(noun, "det")
    if of or noun.kid("domain", "poss") or noun.tag == "PRP":
        noun.add(Feature.PARTITIVE)


def _modifies_quantifier(kid: Node, following: Node) -> bool:
    if kid.fixed and kid.role in ("deg", "mark") or kid.role in ("cc", "conj"):
        return kid.at < following.at
    before = kid.at < kid.head.at and not kid.is_preposition
    return before and kid.role in ("deg", "neg", "mod", "num", "det")


def settle_determiners(sentence: Sentence) -> None:
    """Give each noun at most one `det`."""
    for node in sentence.nodes:
        if node.tag == "CD":
            _mark_year(node)
        elif node.lemma == "or" and node.after.lemma in _MORE:
            _bound_numeral(node, sentence.text)
        if node.among("floating") and _floats(node):
            host = node.head if node.head.is_verb or not node.head.head.is_verb else node.head.head
            host.adopt([kid for kid in node.kids if kid.at > node.at])
            node.attach(host, "float")
        elif node.kids and not node.is_verb and not node.is_preposition:
            _order_determiners(node)


def _bound_numeral(word: Node, text: str) -> None:
    """In "15 years or more", "or more" bounds the numeral."""
    noun, more = word.before, word.after
    number = noun.kid("det", "num")
    ends = more.is_final or (more.after.is_preposition and more.after.lemma != "than")
    if number.tag == "CD" and ends and not noun.under(more) and not noun.under(word):
        word.absorb(more, text)
        noun.adopt(word.kids)
        word.tag, word.features = "RB", set()
        word.attach(number, "deg")


def _mark_year(node: Node) -> None:
    if not node.is_time or not "1000" < node.low < "2200" or node.kid("deg"):
        return
    host = node.head.head if node.role == "conj" else node.head
    if node.role == "num":  # "a 1998 report"
        if host.tag not in ("NN", "NNP"):
            return
        node.role = "compound"
    elif node.role == "pred":
        if host.kid("subj").lemma not in ("it", "year"):
            return
    elif not host.among("time preposition") and host.lemma not in ("of", "between"):
        return
    node.tag = "NNP"
    node.add(Feature.DATE)


def _floats(word: Node) -> bool:
    """Whether "all", "both" or "each" stands apart from the phrase that it quantifies."""
    host, verb = word.head, word.before
    if word.kid("obj") or word.word("of") or word.role in ("preconj", "obj", "root", "conj"):
        return False
    if word.role == "pred":  # "They were all here"
        return word.after.head in (word, host) and word.after.role in ("mod", "pred")
    if verb.lemma == "be" and host.head is verb and word.at < host.at:  # "They are all vets"
        plural = verb.low in ("are", "were", "'re", "be", "been") and not verb.kid("expl")
        return plural and (word.role == "mod" or word.after.lemma != "the") and host.role != "subj"
    if word.role == "subj":
        return host.kid("subj") is not word
    if host.is_nominal:
        return word.at > host.at and host.role in ("subj", "conj")
    return host.is_verb or host.role == "pred"


def _order_determiners(noun: Node) -> None:
    found: list[Node] = []
    for kid in noun.left():
        if kid.role in ("det", "num") or (noun.is_noun and _quantifies(kid, found)):
            found.append(kid)
    if not found or noun.tag == "CD" == found[0].tag:
        return
    first, possessor = found[0], noun.kid("poss")
    if possessor and possessor.at < first.at:
        first.role = "num" if first.tag == "CD" else "mod"
    else:
        first.role = "det"
        if possessor and not first.among("article"):
            noun.add(Feature.PARTITIVE)
    for later in found[1:]:
        _stack(first, later, noun)
    _gather_modifiers(first, noun)


def _quantifies(word: Node, earlier: list[Node]) -> bool:
    """Whether a word that the parser took for a modifier is a determiner."""
    noun = word.head
    if word.role not in ("mod", "compound", "deg"):
        return False
    if word.lemma == "little":
        return not earlier and noun.among("mass noun") and not noun.kid("poss")
    if word.lemma == "certain":
        return not earlier and noun.tag == "NNS"
    return is_quantifier(word)


def _stack(first: Node, later: Node, noun: Node) -> None:
    """The roles of two determiners in a row."""
    if later.among("article") or (later.lemma == "a" and first.tag == "CD"):  # "all the"
        later.role = "domain"
        noun.add(Feature.PARTITIVE)
    elif later.lemma == "a":  # "such a"
        first.role, later.role = ("det", "mod") if is_quantifier(first) else ("mod", "det")
    elif later.lemma in _MORE and not first.among("article"):  # "two more", "many more"
        first.attach(*((noun, "measure") if first.tag == "CD" else (later, "deg")))
        later.role = "det"
    elif later.tag != "CD":
        later.role = "mod"
    else:  # "a three bedroom flat", "the three flats"
        later.role = "compound" if first.lemma == "a" and noun.tag == "NN" else "num"


def _gather_modifiers(determiner: Node, noun: Node) -> None:
    """ "Not every" and "almost all" are phrases."""
    for kid in determiner.left():
        if kid.role == "mod" and not kid.is_preposition:
            kid.role = "deg"
    while (word := determiner.first().before).head is noun:
        if word.lemma != "not" and not word.among("approximator"):
            break
        word.attach(determiner, "neg" if word.lemma == "not" else "deg")
        if determiner.first() is not word.first():
            break

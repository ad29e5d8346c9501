"""Noun phrases: names, partitives, determiners and understood heads."""

from natlog.syntax import words
from natlog.syntax.nodes import NONE, Node, Sentence, understood
from natlog.syntax.tree import Category, Feature

_ARTICLES = ("the", "this", "that", "these", "those")
_NOMINAL_ROLES = ("subj", "obj", "iobj", "pred", "appos", "root", "poss", "conj", "dep")


def join_names(sentence: Sentence) -> None:
    """Make "Dr Ana Reed" one word, and tell names from capitalised common nouns."""
    for node in sentence.nodes:
        if (
            node.tag[:3] != "NNP"
            or node.role == "compound"
            and node.after.tag[:3] == "NNP"
            and (
                node.after.under(node.head)
                and Feature.DATE not in node.after.features
                and not _keeps_parts(node.head)
            )
        ):
            continue
        if Feature.DATE in node.features:
            continue
        counted = _keeps_parts(node)
        while not counted and (part := node.before).head is node and _continues_name(part):
            part.lemma, node.lemma = part.low.rstrip("."), node.low
            node.absorb(part, sentence.text)
        if node.after.head is node and node.after.low.isdigit() and node.after.role == "num":
            node.after.lemma = node.after.low
            node.absorb(node.after, sentence.text)
        if not _is_common(node):
            node.lemma = " ".join(word.rstrip(".") or word for word in node.low.split())
            node.tag = "NNP"
            node.add(Feature.NAME)
        else:
            plural = node.low.endswith("s") and words.weight(node.low.split()[-1], "NNS") > 0
            *first, last = node.low.split()
            for part in node.every("compound"):
                _lower_modifier(part)
            node.tag = "NNS" if plural or node.tag == "NNPS" else "NN"
            node.lemma = " ".join([*first, words.lemma(last, node.tag)])


def _lower_modifier(part: Node) -> None:
    """ "Ancient" in "every Ancient Greek" is no name."""
    if part.kids or part.fixed or words.looks_like_name(part.low):
        return
    if words.weight(part.low, "JJ") > words.weight(part.low, "NN"):
        part.retag("JJ", part.low)
        part.role, part.features = "mod", set()
    elif words.weight(part.low, "NN"):
        part.retag("NN", part.low)
        part.features = set()


def _keeps_parts(node: Node) -> bool:
    """Whether a capitalised word is a common noun whatever precedes it: "a Nobel Prize"."""
    if node.kid("det", "num").lemma not in ("", "the") and words.readings(node.low):
        return True
    plural = words.readings(node.low).get("NNS")
    return plural is not None and words.has(plural.lemma, "C")


def _continues_name(part: Node) -> bool:
    return (
        part.role in ("compound", "mod")
        and (part.tag[:3] == "NNP" or (part.proper and part.is_adjective and part.head.proper))
        and not part.features
        and not part.kid("conj")
        and not (part.is_adjective and _is_common(part.head))
    )


def _is_common(node: Node) -> bool:
    """ "A Swede", "every Supplier" and "Europeans" are no names."""
    if Feature.NAME in node.features:
        return False
    if words.has(node.low, "C") and node.low not in words.first_names() and node.kid("det"):
        return True
    if node.kid("det", "num").lemma not in ("", *_ARTICLES) and " " not in node.low:
        return True
    if " " in node.low:
        return False
    determiner = node.kid("det", "num", "poss")
    plural = words.readings(node.low).get("NNS")
    if plural and not words.has(node.low, "p") and node.low not in words.first_names():
        return True
    if not determiner or not words.weight(node.low, "NN", "NNS"):
        return False
    return (
        determiner.lemma != "the"
        or not words.looks_like_name(node.low)
        and words.has(node.low, "n")
    )


def is_quantifier(node: Node) -> bool:
    if node.tag == "CD":
        return Feature.DATE not in node.features
    return (node.fixed and node.tag == "DT") or (
        node.lemma in words.members("quantifier")
        and not node.is_verb
        and node.tag != "IN"
        and not (node.fixed and node.is_adverb)
    )


def flip_partitives(sentence: Sentence) -> None:
    """ "Most of the dogs" is headed by "dogs"."""
    for node in reversed(sentence.nodes):
        if not node.kids or not is_quantifier(node) or node.lemma in _ARTICLES:
            continue
        of = node.word("of", "out of")
        noun = (of or node).kid("obj")
        if not noun or not noun.is_nominal and not is_quantifier(noun):
            continue
        if node.kid("det").lemma == "the" or (of and of.kid("conj")):
            continue
        own = [kid for kid in node.kids if _modifies_quantifier(kid, node)]
        noun.replace(node)
        noun.adopt([kid for kid in node.kids if kid not in own])
        noun.adopt(of.kids)
        of.attach(noun, "mark")
        inner = noun.kid("det")
        if inner.lemma in _ARTICLES or inner.lemma in ("all", "a"):
            inner.role = "domain"
        elif inner and inner.role == "det":
            inner.role = "num" if inner.tag == "CD" else "domain"
        node.attach(noun, "det")
        if of or noun.kid("domain", "poss") or noun.tag == "PRP":
            noun.add(Feature.PARTITIVE)


def _modifies_quantifier(kid: Node, quantifier: Node) -> bool:
    if (
        kid.fixed
        and kid.role == "deg"
        or quantifier.lemma == "between"
        and kid.role in ("conj", "mark")
    ):
        return True
    if kid.role in ("cc", "conj"):
        return kid.at < quantifier.word("of", "out of").at
    return (
        kid.at < quantifier.at
        and kid.role in ("deg", "neg", "mod", "num", "det")
        and not kid.is_preposition
    )


def settle_determiners(sentence: Sentence) -> None:
    """Give each noun at most one `det`, and find floated quantifiers and years."""
    for node in sentence.nodes:
        if node.tag == "CD":
            _mark_year(node)
        elif node.lemma == "or" and node.after.lemma in ("more", "less", "fewer"):
            _lower_bound(node, sentence.text)
        if node.lemma in words.members("floating") and _floats(node):
            host = node.head
            if not host.is_verb and host.head.is_verb:
                host = host.head
            node.attach(host, "float")
        elif node.kids and not node.is_verb and not node.is_preposition:
            _order_determiners(node)


def _lower_bound(word: Node, text: str) -> None:
    """In "15 years or more", "or more" bounds the numeral."""
    number = word.before.kid("det", "num")
    if (
        number.tag == "CD"
        and not word.after.after.low.isalpha()
        or number.tag == "CD"
        and word.after.after.is_preposition
        and word.after.after.lemma != "than"
    ):
        if not word.before.under(word.after) and not word.before.under(word):
            word.absorb(word.after, text)
            word.before.adopt(word.kids)
            word.tag = "RB"
            word.features.clear()
            word.attach(number, "deg")


def _mark_year(node: Node) -> None:
    is_year = len(node.low) == 4 and node.low.isdigit() and 1000 < int(node.low) < 2200
    host = node.head if node.role != "conj" else node.head.head
    if not is_year or node.kid("deg") or node.lemma == "between":
        return
    timed = host.lemma in words.members("time preposition") or host.lemma in ("of", "between")
    attributive = node.role == "num" and node.head.tag in ("NN", "NNP")
    if (
        (timed and node.role in ("obj", "conj"))
        or attributive
        or (node.role == "pred" and node.head.kid("subj").lemma in ("it", "year"))
    ):
        node.tag = "NNP"
        node.add(Feature.DATE)
        if attributive:
            node.role = "compound"


def _floats(node: Node) -> bool:
    if (
        node.role == "pred"
        and node.after.head in (node, node.head)
        and node.after.role in ("mod", "pred")
        and not node.word("of")
    ):
        node.head.adopt(node.kids)  # "They were all here"
        return True
    if node.role == "mod" and node.before.lemma == "be" and node.head.head is node.before:
        return node.before.kid("subj").lemma not in ("it", "this", "that", "he", "she", "i")
    if node.kid("obj") or node.word("of") or node.role in ("preconj", "obj", "root", "conj"):
        return False
    if node.role == "det" and node.at < node.head.at and node.head.is_nominal:
        # "They are all vets"
        return (
            node.head.role == "pred"
            and node.head.tag == "NNS"
            and node.before.lemma == "be"
            and (
                not node.head.head.kid("expl")
                and len(node.head.every("det")) == 1
                and node.head.head.kid("subj").lemma not in ("this", "that", "it")
            )
        )
    if node.role == "subj":
        return len(node.head.every("subj")) > 1 and node.head.kid("subj") is not node
    if node.head.is_nominal:
        return node.at > node.head.at and node.head.role in ("subj", "conj")
    return node.head.is_verb or node.head.role == "pred"


def _order_determiners(noun: Node) -> None:
    found = []
    for kid in noun.left():
        if kid.role in ("det", "num") or (
            kid.role in ("mod", "compound", "deg")
            and noun.is_noun
            and _quantifies(kid, found, noun)
        ):
            found.append(kid)
    if not found:
        return
    if noun.tag == "CD" and found[0].tag == "CD":
        return
    first, *rest = found
    possessor = noun.kid("poss")
    if possessor and possessor.at < first.at:
        first.role = "num" if first.tag == "CD" else "mod"
    else:
        first.role = "det"
        if possessor and first.lemma not in _ARTICLES:
            noun.add(Feature.PARTITIVE)
    for kid in rest:
        if kid.lemma in _ARTICLES or (kid.lemma == "a" and first.tag == "CD"):
            kid.role = "domain"
            noun.add(Feature.PARTITIVE)
        elif kid.lemma == "a" and first.lemma in ("such", "what", "quite"):
            first.role, kid.role = "mod", "det"
        elif kid.lemma in ("more", "fewer", "less") and first.lemma not in _ARTICLES:
            first.role, kid.role = ("measure" if first.tag == "CD" else "deg"), "det"
            if first.role == "deg":
                first.attach(kid)
        elif kid.tag == "CD" and first.lemma == "a" and noun.tag == "NN":
            kid.role = "compound"
        else:
            kid.role = "num" if kid.tag == "CD" else "mod"
    negation = noun.kid("neg") or noun.word("not")
    if negation and negation.after is first.first():
        negation.attach(first, "neg")
    for kid in first.kids:
        if kid.role == "mod" and kid.at < first.at and not kid.is_preposition:
            kid.role = "neg" if kid.lemma == "not" else "deg"
    adverb = first.first().before
    if adverb.head is noun and adverb.lemma in (
        "almost",
        "nearly",
        "at least",
        "virtually",
        "practically",
    ):
        adverb.attach(first, "deg")


def _quantifies(word: Node, earlier: list[Node], noun: Node) -> bool:
    """Whether a word that the parser took for an adjective is the determiner."""
    if word.lemma == "little":
        return not earlier and noun.lemma in words.members("mass noun") and not noun.kid("poss")
    if word.lemma == "certain":
        return not earlier and noun.tag == "NNS"
    return is_quantifier(word)


def supply_heads(sentence: Sentence) -> None:
    """Split "nobody", and give a determiner that stands alone an understood noun."""
    for node in sentence.nodes:
        if Feature.GAP in node.features or node.role == "mark":
            continue
        if split := words.pairs("compound pronoun").get(node.lemma):
            node.lemma, noun = split.split()
            _supply(node, understood(noun, "NN", node.at + 0.5))
            node.tag = "DT"
        elif node.tag in ("PRP", "PRP$"):
            node.add(Feature.PRONOUN)
        elif node.low in ("one", "ones") and node.role in _NOMINAL_ROLES and _is_prop_word(node):
            node.retag("NNS" if node.low == "ones" else "NN", "one")
            node.add(Feature.ELIDED)
        elif node.role in _NOMINAL_ROLES and _stands_alone(node):
            if node.lemma in _ARTICLES and node.lemma != "the" and not node.kid("rel", "mod"):
                node.add(Feature.PRONOUN)
                node.category = Category.NP
            else:
                noun = understood("", "NN", node.at + 0.5)
                noun.add(Feature.ELIDED)
                _supply(node, noun)


def _is_prop_word(node: Node) -> bool:
    return node.low == "ones" or any(
        kid.role in ("det", "poss") or kid.is_adjective for kid in node.left()
    )


def _stands_alone(node: Node) -> bool:
    if not is_quantifier(node) or node.head.lemma == "between" and node.head.tag == "CD":
        return False
    source = node
    while source.role == "conj":
        source = source.head
    return source.role in _NOMINAL_ROLES


def _supply(determiner: Node, noun: Node) -> None:
    noun.replace(determiner)
    noun.category = Category.NP
    noun.features |= determiner.features - {Feature.COMPARATIVE}
    determiner.features &= {Feature.COMPARATIVE}
    article = determiner.kid("det") or NONE
    for kid in list(determiner.kids):
        own = kid.role in ("deg", "neg") or (kid.fixed and determiner.lemma == "between")
        if not own and kid.role == "mod" and kid.at < determiner.at and kid.is_adverb:
            own = kid.lemma not in words.members("focus")
            kid.role = "deg" if own else kid.role
        if not own:
            kid.attach(noun)
    determiner.attach(noun, "num" if article else "det")

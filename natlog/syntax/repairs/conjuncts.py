"""Repairs to coordination: lists, correlatives, exceptive "but" and gapping."""

from natlog.syntax import words
from natlog.syntax.nodes import WH, Node, Sentence, understood
from natlog.syntax.repairs.tags import retag
from natlog.syntax.tree import Category, Feature

_CORRELATIVES = {"either": "or", "neither": "nor", "both": "and"}


def relabel_lists(sentence: Sentence) -> None:
    """Like nouns with commas between and a conjunction at the end are a list, not appositives."""
    for node in reversed(sentence.nodes):
        head = node.head
        if node.role not in ("appos", "mod", "dep") or not node.is_noun or not head.is_noun:
            continue
        if node.at < head.at or node.first().before.low != ",":
            continue
        later = [kid for kid in head.every("conj") if kid.at > node.at]
        alike = node.proper == head.proper and Feature.DATE not in node.features
        sums_up = bool(head.kid("num")) and not node.kid("num")  # "two gifts, a pen and a mug"
        closed = node.last().after.low == "," and head.role == "subj"
        if alike and (later or (node.kid("conj") and not sums_up and not closed)):
            node.role = "conj"


def settle_conjunctions(sentence: Sentence) -> None:
    for word in sentence.nodes:
        head = word.head
        if word.role == "cc" and word.lemma == "but" and word.kid("obj"):
            word.role, word.tag = "mod", "IN"
        if word.role == "cc" and word.before and not word.kids:
            _place_conjunction(word)
            head = word.head
        if (
            word.lemma in ("so", "for")
            and word.role == "cc"
            and (clause := head.kid("conj")).is_verb
        ):
            word.attach(clause, "mod")
            word.tag = "RB"
        elif (
            word.lemma in _CORRELATIVES
            and (word.lemma != "both" or word.before.lemma in ("not", "to"))
            and word.after.is_verb
            and word.role != "preconj"
            and word.before
        ):
            verb = word.after.head if word.after.role == "aux" else word.after
            if verb.kid("conj") and not verb.under(word):
                word.attach(verb, "preconj")
        elif word.lemma in _CORRELATIVES and word.role in ("det", "mod") and word.at < head.at:
            conjunctions = [node.lemma for node in head.walk() if node.role == "cc"]
            counts = (
                word.lemma == "both" and head.tag == "NNS" and not head.kid("conj").tag == "NNS"
            )
            if head.kid("conj") and _CORRELATIVES[word.lemma] in conjunctions and not counts:
                word.role = "preconj"
        elif (
            word.role == "cc"
            and head.lemma == "be"
            and head.kid("pred")
            and _lacks_verb(head.kid("conj"))
        ):
            head.kid("pred").adopt(head.every("cc", "conj"))  # "is tall, but not as tall as Bo"
        elif word.lemma == "but" and word.after.tag == "TO" and _is_universal(word.before):
            clause = word.after.head  # "no choice but to go"
            if not word.before.under(clause):
                word.attach(word.before, "mod")
                word.tag = "IN"
                clause.attach(word, "obj")
        elif word.lemma == "but" and word.role == "cc" and _is_universal(head):
            noun = head.kid("conj")
            if (
                noun.is_nominal
                and not noun.kid("neg")
                and not _is_universal(noun)
                and head.kid("det").lemma != "no"
                or (noun.proper)
            ):
                word.role, word.tag = "mod", "IN"
                noun.attach(word, "obj")


def _lacks_verb(node: Node) -> bool:
    return (node.is_adjective or node.is_preposition) and not node.kid("subj")


def _place_conjunction(word: Node) -> None:
    """A conjunction belongs with the conjunct that starts after it."""
    node = word.after.after if word.after.low == "," else word.after
    while node and node.role != "conj" and node.head.at > word.at:
        node = node.head
    if node.role == "conj" and node.head.at < word.at:
        word.attach(node.head)
    elif (
        node.is_verb
        and node.kid("subj", "expl")
        and node.head.is_verb
        and node.role in ("comp", "mod", "dep")
    ):
        if not word.head.kid("conj") and not node.kid("mark"):
            node.role = "conj"
            word.attach(node.head)


def _is_universal(noun: Node) -> bool:
    split = words.pairs("compound pronoun").get(noun.lemma, "")
    return (split.partition(" ")[0] or noun.kid("det").lemma) in ("all", "every", "no", "any")


def close_relatives(sentence: Sentence) -> None:
    """A clause with its own subject does not continue a relative clause that a comma has closed."""
    for verb in sentence.nodes:
        relative = verb.head
        if (
            verb.role != "conj"
            or relative.role != "rel"
            or not (subject := verb.kid("subj", "expl"))
        ):
            continue
        conjunction = verb.first().before
        if subject.tag in WH or verb.first().tag in WH or conjunction.role != "cc":
            continue
        noun = relative.head
        main = next((above for above in noun.ancestors() if above.is_verb), None)
        if main is None and noun.role == "root" and subject.role == "subj":
            verb.replace(noun)  # "A dog, which is brown, and a cat are running"
            noun.attach(verb, "subj")
            conjunction.attach(noun)
            subject.attach(noun, "conj")
        elif (
            main is not None
            and main.at < noun.at
            and (
                conjunction.before.low == ","
                or relative.kid("subj").tag in WH
                or not relative.kid("subj")
            )
        ):
            conjunction.attach(main)
            verb.attach(main)


def match_verbs(sentence: Sentence) -> None:
    """A verb without a subject is joined to one of its own form.

    In "is playing a drum which is red and singing", that is "playing".
    """
    for verb in sentence.nodes:
        if verb.role != "conj" or verb.kid("subj", "expl", "aux"):
            continue
        if (
            not verb.is_verb
            and verb.low.endswith("ing")
            and verb.after.low in words.members("determiner")
        ):
            retag(verb, "VBG")
        head = verb.head
        if verb.tag != "VBG" or head.tag == "VBG" or (head.tag == "VBN" and head.kid("aux")):
            continue
        match = next(
            (above for above in head.ancestors() if above.tag == "VBG" and above.at < verb.at), None
        )
        if match is not None and not match.kid("conj"):
            match.adopt([kid for kid in head.every("cc") if kid.at < verb.at][-1:])
            verb.attach(match)


def restore_gapping(sentence: Sentence) -> None:
    """In "Ana went by car and Bo by train", "Bo" is the subject of an understood verb."""
    for noun in sentence.nodes:
        if noun.role == "conj" and noun.is_verb:
            _restore_object(noun)
        if noun.role != "conj" or not noun.is_nominal or noun.kid("subj"):
            continue
        verb = next((above for above in noun.ancestors() if above.is_verb), None)
        if verb is None or verb.at > noun.at or noun.first().before.role != "cc":
            continue
        remnants = [
            kid for kid in noun.right() if kid.role in ("mod", "appos") and kid.lemma != "of"
        ]
        if (
            noun.proper
            and noun.after.tag == "CD"
            and noun.after.head is noun
            and verb.kid("obj").kid("num")
        ):
            noun.after.role = "appos"  # "Ana bought two and Bo three"
            remnants.append(noun.after)
        remnants += [kid for kid in verb.right() if kid.at > noun.at and kid.role in ("mod", "obj")]
        if remnants and _is_gapped(noun, verb, remnants):
            _restore(noun, _antecedent(verb, remnants), remnants)


def _restore_object(word: Node) -> None:
    """ "Medicine" in "Ana studied law, and Bo medicine" is no verb."""
    subject, verb = word.kid("subj"), word.head
    likelier = words.weight(word.low, "NN", "NNS") > 5 * words.weight(word.low, word.tag)
    if (
        likelier
        and subject.proper
        and not word.right()
        and verb.kid("obj")
        and word.tag != verb.tag
    ):
        subject.attach(verb, "conj")
        word.attach(subject, "appos")
        retag(word, "NN", "NNS")
        if subject.before.role == "cc":
            _restore(subject, verb, [word])


def _prepositions(verb: Node, before: Node) -> list[str]:
    return [
        node.lemma for node in verb.walk() if node.is_preposition and verb.at < node.at < before.at
    ]


def _is_gapped(noun: Node, verb: Node, remnants: list[Node]) -> bool:
    subject = verb.kid("subj")
    if not subject or any(node.tag in ("VBD", "VBZ", "VBP", "MD") for node in noun.walk()):
        return False
    if noun.head is verb:
        return noun.proper or noun.tag == "PRP" or words.has(noun.lemma, "H")
    # As a conjunct of another noun, it must be like the subject and unlike that noun.
    person = noun.low in words.first_names() or noun.low in ("he", "she", "they", "we", "i")
    unlike = noun.head.low not in words.first_names() and not words.has(noun.head.lemma, "H")
    parallel = remnants[0].lemma in _prepositions(verb, noun) or (
        remnants[0].role == "appos" and remnants[0].first() is noun.after
    )
    return person and unlike and parallel and (subject.proper or subject.tag == "PRP")


def _antecedent(verb: Node, remnants: list[Node]) -> Node:
    """The verb that is repeated: the highest that has a phrase like the first remnant."""
    while verb.role == "comp" and verb.head.is_verb and remnants[0].is_preposition:
        if not verb.head.word(remnants[0].lemma):
            break
        verb = verb.head
    return verb


def _restore(noun: Node, verb: Node, remnants: list[Node]) -> None:
    gap = understood("", verb.tag, remnants[0].first().at - 0.5)
    gap.category = Category.S
    gap.add(Feature.ELIDED)
    noun.first().before.attach(verb)
    gap.attach(verb, "conj")
    noun.attach(gap, "subj")
    for remnant in remnants:
        if remnant.role == "appos" and verb.kid("iobj"):
            noun.role = "iobj"  # "poured Bo a tea, and Cy a coffee"
        remnant.attach(gap, "obj" if remnant.role == "appos" else remnant.role)

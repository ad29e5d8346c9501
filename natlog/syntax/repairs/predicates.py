"""Repairs to predicates and their complements, guided by what each word takes."""

from natlog.syntax import frames, words
from natlog.syntax.nodes import FINITE, NONE, WH, Node, Sentence, understood
from natlog.syntax.repairs.tags import retag
from natlog.syntax.tree import Category, Feature


def settle_auxiliaries(sentence: Sentence) -> None:
    """An auxiliary has no dependents, and only a verb has auxiliaries."""
    for word in sentence.nodes:
        host = word.head
        if (
            word.lemma == "to"
            and word.at > host.at
            and not word.kids
            and word.role in ("aux", "prt", "comp", "mark")
        ):
            word.role, word.tag = "comp", "TO"  # "Bo is going to"
        if word.role != "aux":
            continue
        there = word.kid("expl") or host.kid("expl")
        pivot = host.kid("subj", "pred")
        if there and word.lemma == "be" and word.at < pivot.at < host.at:
            word.replace(host)  # "there is no dog barking"
            word.adopt([kid for kid in host.kids if kid.at < pivot.first().at])
            word.adopt(
                [kid for kid in host.every("cc", "conj") if host.kid("conj").kid("subj", "expl")]
            )
            pivot.attach(word, "pred")
            host.attach(pivot, "rel")
            continue
        host.adopt(word.kids)
        if word.lemma == "be" and not host.is_verb and word is host.every("aux")[-1]:
            inside = [kid for kid in host.kids if word.at < kid.at < host.at and kid.role != "neg"]
            inside += [
                kid for kid in host.right() if kid.role not in ("conj", "cc") and not kid.is_verb
            ]
            word.promote("pred")
            host.adopt(inside)


def settle_participles(sentence: Sentence) -> None:
    """After "be", a participle is a verb or an adjective by the dictionary, not by chance."""
    for node in sentence.nodes:
        copula = node.head
        if (
            node.role == "pred"
            and copula.lemma == "be"
            and not copula.kid("expl")
            and _is_verbal(node)
        ):
            retag(node, "VBG", "VBN")
            node.promote("aux")
        elif (
            node.role == "pred"
            and copula.lemma == "have"
            and not copula.kid("obj")
            and retag(node, "VBN")
        ):
            node.promote("aux")
        elif node.tag == "VBN" and node.after.tag == "NNS" and node.after.head is node:
            noun, auxiliary = node.after, node.every("aux")[-1:] or [NONE]
            adjective = words.weight(node.low, "JJ") and node.lemma not in words.members(
                "ditransitive"
            )
            if adjective and auxiliary[0].lemma == "be" and not frames.takes(node, "obj-to"):
                auxiliary[0].promote("mod")  # "were noted poets"
                noun.role = "pred"
                node.attach(noun)


def _is_verbal(node: Node) -> bool:
    if node.at < node.head.at or node.kid("det", "poss", "num", "aux", "subj") or node.proper:
        return False
    if node.kid("compound"):
        return node.tag == "VBG"
    if node.low in words.members("closed") or any(kid.is_adjective for kid in node.kids):
        return False
    if any(kid.lemma in words.members("degree") for kid in node.left()):
        return False
    verb = words.weight(node.low, "VBG", "VBN")
    if not verb or node.low in words.members("unchanged past") and node.is_noun:
        return False
    if node.low.endswith("ing"):
        return 5 * words.weight(node.low, "JJ") < verb or not words.has(
            words.lemma(node.low, "VBG"), "T"
        )
    return bool(node.word("by")) or not words.weight(node.low, "JJ", "NN")


def restore_participles(sentence: Sentence) -> None:
    """After "there is", or with no verb, "no kitten drinking milk" is no compound noun."""
    for word in sentence.nodes:
        doer = word.before
        if (
            doer.role != "compound"
            or not word.low.endswith("ing")
            or not words.weight(word.low, "VBG")
        ):
            continue
        noun = word if word.role not in ("compound", "mod") else word.head
        pivot = noun.role == "root" or (noun.role in ("pred", "comp") and noun.head.kid("expl"))
        animate = (
            words.has(doer.lemma, "H")
            or words.has(doer.lemma, "A")
            or doer.lemma in ("person", "nobody")
        )
        if not doer.under(noun) or not (
            word.is_verb
            and noun is word
            or pivot
            and (animate or noun is word and not words.weight(word.low, "NN") > 5)
        ):
            continue
        before = [kid for kid in noun.kids if kid.at < doer.at]
        doer.replace(noun)
        doer.adopt(before)
        word.attach(doer, "rel")
        retag(word, "VBG")
        if noun is not word:
            word.adopt([kid for kid in noun.right() if kid.lemma != "of"])
            noun.attach(word, "obj")


def find_main_verb(sentence: Sentence) -> None:
    root = sentence.root
    if not root.is_verb:
        # "More men than women left": the verb is not the standard's.
        than = root.word("than")
        clause = than.kid("obj") or next((kid for kid in root.kids if kid.word("than")), NONE)
        if clause.is_verb and (noun := clause.kid("subj")):
            than = than or clause.word("than")
            clause.replace(root)
            than.attach(root, "mod")
            noun.attach(than, "obj")
            root.attach(clause, "subj")
        return
    # "The clerk helped in the hall thanked Bo": the first of two past verbs is a participle.
    subject = root.kid("subj")
    if (
        root.tag != "VBD"
        or not subject.is_noun
        or root.kid("obj", "aux", "pred")
        or not words.weight(root.low, "VBN")
    ):
        return
    for verb in root.walk():
        bare = (
            verb.is_verb
            and verb.at > root.at
            and not verb.kid("subj", "aux", "mark")
            and verb.before.is_noun
        )
        past = (
            verb.tag == "VBD"
            or verb.tag == "VBN"
            and verb.kid("obj")
            and verb.lemma not in words.members("ditransitive")
        )
        if bare and past and verb.role in ("comp", "mod", "dep", "rel") and retag(verb, "VBD"):
            verb.replace(root)
            verb.adopt(
                [
                    kid
                    for kid in root.kids
                    if not root.at < kid.at < verb.at and kid.at != root.before.at or kid is subject
                ]
            )
            root.attach(subject, "rel")
            retag(root, "VBN")
            return


def settle_arguments(sentence: Sentence) -> None:
    for verb in sentence.nodes:
        if not verb.kids:
            continue
        subjects = verb.every("subj")
        if not verb.is_verb:
            if (
                subjects
                and verb.is_noun
                and verb.role not in ("comp", "root", "conj")
                and verb.before.is_noun
            ):
                _restore_compound(verb, subjects[0])
            continue
        which = verb.word("which", "what")
        if (
            verb.role == "comp"
            and which.after.is_noun
            and which.after.role == "subj"
            and (which.low == "which" and not which.after.proper)
        ):
            which.attach(which.after, "det")
        elif len(subjects) == 2 and subjects[0].tag in WH:
            subjects[0].role = "obj"
        elif (
            len(subjects) == 2
            and subjects[0].after is subjects[1]
            and subjects[1].proper
            and subjects[0].kid("det")
        ):
            subjects[1].attach(subjects[0], "appos")
        elif (
            len(subjects) == 2
            and subjects[0].after is subjects[1]
            and subjects[0].tag in ("NN", "JJ")
            and subjects[1].tag in ("NN", "NNS")
            and subjects[0].low not in words.members("closed")
        ):
            subjects[1].adopt(subjects[0].kids)
            subjects[0].attach(subjects[1], "compound")
        elif len(subjects) == 2 and subjects[0].lemma in words.pairs("compound pronoun"):
            if subjects[0].after is subjects[1] and retag(subjects[1], "JJ"):
                subjects[1].attach(subjects[0], "mod")
        elif not subjects and not verb.kid("expl") and (verb.kid("aux") or verb).tag in FINITE:
            nouns = [
                kid for kid in verb.left() if kid.is_noun and kid.role in ("compound", "mod", "dep")
            ]
            if nouns and (verb.role != "conj" or nouns[-1].lemma not in words.members("time")):
                nouns[-1].role = "subj"
        clause = verb.kid("pred", "comp") if verb.kid("expl") else NONE
        if clause.tag in ("VBG", "VBN") and (pivot := clause.kid("subj")):
            pivot.attach(verb, "pred")  # "there is no dog barking"
            clause.attach(pivot, "rel")
        thing = verb.kid("pred")
        if (
            thing.is_nominal
            and not verb.kid("obj", "expl")
            and words.has(verb.lemma, "T")
            and verb.tag != "VBN"
        ):
            if verb.lemma not in words.members("linking"):
                thing.role = "obj"
        _settle_objects(verb)
        if verb.lemma == "be" and verb.role == "rel" and not verb.kid("pred"):
            _take_predicate(verb)
        receiver = verb.kid("iobj")
        if receiver.proper and receiver.after.proper and receiver.after.role == "obj":
            if verb.lemma not in words.members("ditransitive"):
                receiver.attach(receiver.after, "compound")
        objects = [kid for kid in verb.every("obj") if kid.at > verb.at]
        if (
            len(objects) == 2
            and objects[0].proper
            and objects[0].after is objects[1]
            and objects[1].proper
            and verb.lemma not in words.members("ditransitive")
        ):
            objects[0].attach(objects[1], "compound")
        elif (
            len(objects) == 2
            and verb.lemma in words.members("ditransitive")
            and not verb.kid("iobj")
        ):
            objects[0].role = "iobj"


def _restore_compound(noun: Node, subject: Node) -> None:
    """A noun has no subject: it is the head of the compound that ends just before it."""
    modifier = noun.before
    if modifier.under(subject):
        subject.replace(noun)
        subject.adopt(noun.kids)
        noun.attach(modifier)
        noun.promote("compound")


def _settle_objects(verb: Node) -> None:
    name = verb.after
    if (
        name.proper
        and name.head is verb
        and name.role in ("mod", "dep")
        and name.is_noun
        and not verb.kid("obj")
    ):
        name.role = "obj"  # only a time is an adverb without a preposition
    if verb.lemma not in words.members("ditransitive"):
        return
    first = verb.kid("iobj", "obj")
    second = first.kid("appos") or verb.kid("pred")
    if not first and second.role == "" and (clause := verb.kid("comp")) and not clause.is_verb:
        first, second = clause.kid("subj"), clause
    if (
        len(verb.every("iobj", "obj")) < 2
        and _is_person(first)
        and first.at > verb.at
        and second.first().before.low != ","
    ):
        if verb.lemma in ("make", "leave", "get") and second.role != "appos":
            return  # "made her a star"
        if (second.is_noun and second.kid("det", "poss", "num")) or (
            words.has(second.low, "C") and first.tag == "PRP"
        ):
            second.attach(verb, "obj")
            first.attach(verb, "iobj")
            second.tag = second.tag if second.is_noun else "NNP"


def _take_predicate(copula: Node) -> None:
    """The adjective after "that was" is its predicate."""
    word = copula.last().after
    if (
        word.is_adjective
        and word.role in ("mod", "dep", "pred", "comp")
        and word.head.is_verb
        and not copula.under(word)
    ):
        word.attach(copula, "pred")


def settle_infinitives(sentence: Sentence) -> None:
    """An infinitive right after a word that takes one is its complement, not a purpose."""
    for clause in sentence.nodes:
        if (
            clause.role not in ("mod", "rel", "comp")
            or not clause.is_verb
            or clause.at < clause.head.at
        ):
            continue
        opener = clause.first()
        if opener.lemma in ("in order to", "in order"):
            clause.attach(
                next((above for above in clause.ancestors() if above.is_verb), clause.head), "mod"
            )
        if opener.lemma != "to" and (opener.lemma != "for" or not clause.word("to")):
            continue
        before, verb = opener.before, clause.head
        if before.is_adjective and before.role in ("pred", "comp"):
            if not before.word("too", "enough") and verb in (before, before.head):
                clause.attach(before, "comp")
        elif before.is_noun and frames.takes(before, "to") and not _controls(before):
            clause.attach(before, "comp")
        elif (
            clause.role == "rel"
            and _controls(verb)
            and verb.head.lemma not in ("have", "get", "need", "want")
        ):
            clause.attach(verb.head, "comp")
        elif clause.role == "comp" and verb.kid("obj").is_noun and not clause.kid("subj"):
            if (
                not frames.takes(verb, "to", "obj-to")
                and not _is_person(verb.kid("obj"))
                and not frames.takes(verb.kid("obj"), "to")
            ):
                clause.role = "mod"  # "used a key to open it"
        elif (
            clause.role == "comp"
            and verb.is_verb
            and before.role not in ("prt", "neg")
            and before.at > verb.at
        ):
            if (
                not frames.takes(verb, "to", "obj-to")
                and not verb.kid("obj", "pred")
                and verb.kid("subj").lemma != "it"
                and not verb.word("on", "upon", "to", "with")
            ):
                clause.role = "mod"  # "booked in advance to get a seat"
        elif clause.role == "mod" and verb.is_verb:
            thing = verb.kid("obj")
            if thing.last() is before and thing and frames.takes(verb, "obj-to") or (before is verb or before.role == "prt") and (
                frames.takes(verb, "to") or verb.tag == "VBN" and frames.takes(verb, "obj-to")
            ):
                clause.role = "comp"


def _is_person(noun: Node) -> bool:
    return noun.tag in ("PRP", "NNP") or words.has(noun.lemma, "H")


def _controls(noun: Node) -> bool:
    """Whether a noun is a person who is told, forced or allowed to do something."""
    return (
        _is_person(noun)
        and noun.role == "obj"
        and noun.head.is_verb
        and frames.takes(noun.head, "obj-to")
    )


def settle_gerunds(sentence: Sentence) -> None:
    for node in sentence.nodes:
        verb = node.head
        if node.role == "obj" and node.low.endswith("ing") and node.is_noun and verb.is_verb:
            name = node.kid("compound")
            if node.kid("det", "poss", "mod"):
                continue
            if name.proper and frames.takes(verb, "obj-ing") and retag(node, "VBG"):
                name.attach(verb, "obj")  # "saw Bo dancing"
                node.role = "comp"
            elif (
                not name
                and frames.takes(verb, "ing")
                and not node.kid("conj")
                and retag(node, "VBG")
            ):
                node.role = "comp"  # "quit smoking"
        elif (
            node.role == "obj"
            and node.tag == "NN"
            and node.before.role == "compound"
            and frames.takes(verb, "obj-bare")
        ):
            doer = node.before  # "saw the rider dismount"
            if (
                words.has(doer.lemma, "H")
                and words.weight(node.low, "VB") > words.weight(node.low, "NN")
                and retag(node, "VB")
            ):
                doer.adopt([kid for kid in node.left() if kid is not doer])
                doer.attach(verb, "obj")
                node.role = "comp"
        elif (
            node.tag == "VBG"
            and node.role in ("mod", "comp")
            and verb.is_verb
            and not node.kid("aux", "mark")
        ):
            _settle_gerund(node, verb)
        elif node.role == "rel" and verb.role == "obj" and not node.kid("subj", "aux", "mark"):
            noun, verb = verb, verb.head
            if node.tag == "VBG" and noun.tag in ("NNP", "PRP") and frames.takes(verb, "obj-ing") or node.tag == "VBN" and node.before is noun and _causes(verb, noun):
                node.attach(verb, "comp")


def _settle_gerund(gerund: Node, verb: Node) -> None:
    before = gerund.first().before
    if gerund.at < verb.at or before.low == ",":
        return
    if gerund.kid("subj") or (before and verb.kid("obj").last() is before):
        if frames.takes(verb, "obj-ing"):
            gerund.role = "comp"  # "watched Bo pushing a cart"
    elif before is verb or before.role == "prt":
        if frames.takes(verb, "ing"):
            gerund.role = "comp"
    elif words.has(verb.lemma, "I") or verb.lemma in words.members("motion verb"):
        if not frames.takes(verb, "ing", "obj-ing"):
            gerund.role = "mod"


def _causes(verb: Node, noun: Node) -> bool:
    """ "Got the roof mended", "had her roof mended"."""
    definite = noun.kid("poss") or (verb.lemma == "get" and noun.kid("det").lemma == "the")
    return verb.lemma in ("get", "have") and bool(definite)


def split_small_clauses(sentence: Sentence) -> None:
    """ "Saw Ana sign it and Bo copy it" says "saw" twice."""
    for verb in sentence.nodes:
        clauses = verb.every("comp") if verb.is_verb else []
        if len(clauses) != 2 or not frames.takes(verb, "obj-bare"):
            continue
        noun = clauses[1].kid("subj") or clauses[1].first().before
        conjunction = noun.first().before
        if noun.is_nominal and conjunction.role == "cc" and not verb.kid("aux", "neg", "conj"):
            again = understood(verb.lemma, verb.tag, noun.first().at - 0.5)
            again.category = Category.S
            again.attach(verb, "conj")
            conjunction.attach(verb)
            noun.attach(again, "obj")
            clauses[1].attach(again)


def restore_sluices(sentence: Sentence) -> None:
    """In "Bo knows why", a whole question is understood."""
    for word in sentence.nodes:
        verb = word.head
        if (
            word.tag not in WH
            or word.lemma == "that"
            or word.after.low.isalpha()
            or not verb.is_verb
        ):
            continue
        if word.at > verb.at and not word.right() and word.role in ("comp", "obj", "mod", "pred"):
            clause = understood("", "VB", word.at + 0.5)
            clause.category = Category.S
            clause.features |= {Feature.ELIDED, Feature.QUESTION}
            clause.attach(verb, "comp")
            word.attach(clause, "mod" if word.tag == "WRB" else "obj")

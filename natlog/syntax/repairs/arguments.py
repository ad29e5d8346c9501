"""Repairs to subjects, objects and predicates, and to the choice of main verb."""

from natlog.syntax import words
from natlog.syntax.nodes import FINITE, NONE, WH, Node
from natlog.syntax.repairs.rules import VERB, Rules

RULES = Rules()


@RULES.on("root")
def verb_after_standard(noun: Node) -> None:
    """In "More men than women left", the verb is not the standard's."""
    if noun.is_verb:
        return
    host = next((kid for kid in noun.right() if kid.tag == "JJR"), noun)
    than = host.word("than")
    verb = than.kid("obj") or next((kid for kid in noun.kids if kid.word("than")), NONE)
    if verb.is_verb and (standard := verb.kid("subj")):
        than = than or verb.word("than")
        verb.replace(noun)
        than.attach(host, "mod")
        standard.attach(than, "obj")
        noun.attach(verb, "subj")


@RULES.on("comp", "mod", "dep", "rel")
def garden_path(verb: Node) -> None:
    """In "The clerk helped in the hall thanked Bo", the first verb is a participle."""
    if verb.tag not in ("VBD", "VBN") or verb.kid("subj", "aux", "mark") or not verb.before.is_noun:
        return
    root = verb.verb_above()
    subject = root.kid("subj")
    if root.role != "root" or root.tag != "VBD" or root.at > verb.at or not subject.is_noun:
        return
    past = verb.tag == "VBD" or (verb.kid("obj") and not verb.among("ditransitive"))
    if past and root.weight("VBN") and not root.kid("obj", "aux", "pred") and verb.read_as("VBD"):
        verb.replace(root)
        verb.adopt([kid for kid in root.kids if not subject.at < kid.at < verb.at])
        root.attach(subject, "rel")
        root.read_as("VBN")


@RULES.on("subj")
def subject_of_noun(subject: Node) -> None:
    """A noun has no subject: it is the head of the compound that ends just before it."""
    noun = subject.head
    if not noun.is_noun or noun.role in ("comp", "root", "conj"):
        return
    if noun.before.is_noun and noun.before.under(subject):
        subject.replace(noun)
        subject.adopt(noun.kids)
        noun.attach(noun.before)
        noun.promote("compound")


@RULES.on("det", "num", "poss")
def determiner_of_verb(word: Node) -> None:
    """A determiner on a verb belongs to the subject that follows it."""
    subject = word.head.kid("subj")
    if word.head.is_verb and subject.is_noun and subject.first() is word.after:
        word.attach(subject)


@RULES.on("subj")
def interrogative_determiner(noun: Node) -> None:
    """ "Knows which owls nest here"."""
    which = noun.before
    if which.low == "which" and noun.tag in ("NN", "NNS") and noun.head.role == "comp":
        which.attach(noun, "det")


@RULES.on(VERB)
def two_subjects(verb: Node) -> None:
    subjects = verb.every("subj")
    if len(subjects) != 2:
        return
    first, second = subjects
    if first.tag in WH:  # "all that Bo said"
        first.role = "obj"
    elif first.after is not second:
        return
    elif second.proper and first.kid("det"):  # "the poet Reed"
        second.attach(first, "appos")
    elif first.lemma in words.pairs("compound pronoun"):  # "nothing Celtic"
        if second.read_as("JJ"):
            second.attach(first, "mod")
    elif first.tag in ("NN", "JJ") and second.tag in ("NN", "NNS") and not first.among("closed"):
        second.adopt(first.kids)
        first.attach(second, "compound")


@RULES.on("compound", "mod", "dep")
def missing_subject(noun: Node) -> None:
    """The last noun before a finite verb that lacks a subject is its subject."""
    verb = noun.head
    if not noun.is_noun or not verb.is_verb or noun.at > verb.at or verb.kid("subj", "expl"):
        return
    if (verb.kid("aux") or verb).tag not in FINITE or (verb.role == "conj" and noun.among("time")):
        return
    if not any(kid.is_noun and kid.at > noun.at for kid in verb.left()):
        noun.role = "subj"


@RULES.on("obj")
def inverted_subject(noun: Node) -> None:
    """ "..., said Bo" and "Over the hill came Bo"."""
    verb = noun.head
    if verb.role != "root" or verb.tag not in FINITE or verb.kid("subj", "expl", "aux"):
        return
    if any(kid.role == "comp" or kid.is_preposition for kid in verb.left()):
        noun.role = "subj"


@RULES.on("pred", "comp", "subj")
def reduced_relative(clause: Node) -> None:
    """ "There is no dog barking" and "dogs not kept here bark" are about dogs."""
    noun = clause.kid("subj")
    if not noun or clause.kid("aux", "mark") or clause.first().tag in WH:
        return
    pivot = clause.tag in ("VBG", "VBN") and clause.head.kid("expl")
    if pivot or (clause.role == "subj" and not clause.kid("obj") and clause.read_as("VBN")):
        noun.attach(clause.head, "pred" if pivot else "subj")
        clause.attach(noun, "rel")


@RULES.on("pred")
def second_predicate(word: Node) -> None:
    """After a comma, it adds to the first: "is two miles wide, larger than Rome"."""
    first = word.head.kid("pred")
    if first is not word and word.first().before.low == ",":
        word.attach(*((first, "appos") if first.is_noun and word.is_noun else (word.head, "mod")))


@RULES.on("obj")
def title_of_passive(noun: Node) -> None:
    """ "Was branded a thief"."""
    verb = noun.head
    if verb.tag == "VBN" and verb.among("naming verb") and verb.word("be").role == "aux":
        noun.role = "pred"


@RULES.on("mod", "comp")
def existential_coda(clause: Node) -> None:
    """ "There is no man in a coat running"."""
    pivot = clause.head.kid("pred")
    if clause.tag != "VBG" or not clause.head.kid("expl") or not 0 <= pivot.at < clause.at:
        return
    if not clause.kid("subj", "mark", "aux") and clause.first().before.low != ",":
        clause.attach(pivot, "rel")


@RULES.on("pred")
def object_of_transitive(noun: Node) -> None:
    verb = noun.head
    passive = verb.tag == "VBN" and verb.word("have").role != "aux"
    if not noun.is_nominal or passive or verb.kid("obj", "expl"):
        return
    if verb.lemma == "get" or (words.has(verb.lemma, "T") and not verb.among("linking")):
        noun.role = "obj"


@RULES.on("mod", "dep")
def name_as_object(name: Node) -> None:
    """Only a time is an adverb without a preposition."""
    verb = name.before
    named = name.proper or (name.low.isalpha() and not words.readings(name.low))
    if named and name.is_noun and name.head is verb and verb.is_verb and not verb.kid("obj"):
        name.role = name.role if name.is_time or name.among("closed") else "obj"


@RULES.on("mod", "dep", "pred", "comp")
def predicate_of_relative(word: Node) -> None:
    """The adjective after "that was" is its predicate."""
    if not word.is_adjective or not word.head.is_verb:
        return
    copula = word.before.head if word.before.role == "neg" else word.before
    if copula.lemma == "be" and copula.role == "rel" and not copula.kid("pred"):
        word.attach(copula, "pred")


@RULES.on("iobj")
def lone_object(noun: Node) -> None:
    verb = noun.head
    if noun.is_nominal and verb.role != "rel" and not verb.kid("obj", "comp", "pred"):
        noun.role = "obj"


@RULES.on("mod", "dep")
def name_before_appositive(name: Node) -> None:
    """In "Plover, an editor, is free", the first word is the subject."""
    subject = name.head.kid("subj")
    if name.before or not name.is_noun or name.is_time or name.right() or not subject.kid("det"):
        return
    if name.after.after is subject.first() and name.after.low == "," == subject.last().after.low:
        name.retag("NNP", name.low)
        name.role = "subj"
        subject.attach(name, "appos")


@RULES.on("obj", "iobj")
def two_objects(first: Node) -> None:
    verb = first.head
    if not verb.is_verb or first.at < verb.at:
        return
    second = next((kid for kid in verb.every("obj") if kid.at > first.at), NONE)
    if verb.among("ditransitive"):
        if second and not verb.kid("iobj"):
            first.role = "iobj"
    elif first.proper and second.proper and first.after is second:
        first.attach(second, "compound")


@RULES.on("appos", "pred", "comp")
def second_object(thing: Node) -> None:
    """ "Lent Bo her kettle" has no appositive, and "taught herself Welsh" no predicate."""
    verb = thing.head.head if thing.role == "appos" else thing.head
    if thing.is_verb or not verb.among("ditransitive") or len(verb.every("iobj", "obj")) > 1:
        return
    person = thing.kid("subj") or verb.kid("iobj", "obj")
    if not person.is_person or person.at < verb.at or thing.first().before.low == ",":
        return
    if thing.head is not (person if thing.role == "appos" else verb):
        return
    if thing.role != "appos" and verb.among("naming verb"):  # "made her a star"
        return
    language = words.has(thing.low, "C") and person.tag == "PRP"
    if language or (thing.is_noun and thing.kid("det", "poss", "num")):
        thing.attach(verb, "obj")
        person.attach(verb, "iobj")
        thing.tag = thing.tag if thing.is_noun else "NNP"

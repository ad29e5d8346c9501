"""Marked word orders: clefts, extraposition, existentials, focus particles and exceptives."""

from natlog.syntax import frames
from natlog.syntax.nodes import NONE, Node, Sentence
from natlog.syntax.normal.relatives import relative_pronoun
from natlog.syntax.normal.verbs import is_finite, is_verbal
from natlog.syntax.tree import Category, Feature


def undo_clefts(sentence: Sentence) -> None:
    """ "It was Ana who hired Bo" is the clause of "hire"."""
    for it in sentence.nodes:
        copula = it.head
        if it.lemma != "it" or it.role != "subj" or copula.lemma != "be":
            continue
        focus = copula.kid("pred")
        clause = copula.kid("comp", "rel") or focus.kid("rel")
        if not focus.is_nominal or not clause.is_verb or copula.kid("aux", "modal"):
            continue
        pronoun = relative_pronoun(clause)
        definite = (
            focus.tag in ("NNP", "PRP") or focus.kid("det").lemma == "the" or focus.kid("poss")
        )
        if not pronoun or pronoun.tag in ("WP$", "WRB") or not (definite or clause.head is copula):
            continue
        clause.replace(copula)
        clause.features.discard(Feature.QUESTION)
        focus.attach(pronoun.head, pronoun.role)
        focus.add(Feature.CLEFT)
        clause.adopt(copula.kids)
        clause.features |= copula.features & {Feature.QUESTION}
        for word in (it, copula, pronoun):
            word.attach(clause, "mark")
            word.category, word.features = Category.X, set()


def undo_extraposition(sentence: Sentence) -> None:
    """In "It is true that it rained", "it" is a mark and the clause completes "true"."""
    for it in sentence.nodes:
        if it.lemma != "it" or it.role != "subj":
            continue
        verb, predicate = it.head, it.head.kid("pred")
        clause = _extraposed(verb, predicate)
        if clause.at < verb.at or predicate.word("too", "enough"):
            continue
        infinitive = Feature.INFINITIVE in clause.features and not clause.kid("subj")
        unmarked = is_finite(clause) and not clause.kid("mark")
        if predicate.is_noun and unmarked and not frames.takes(predicate, "that"):
            clause.attach(predicate, "rel")  # "It was a day we all remember"
        elif predicate and verb.among("linking"):
            if not (infinitive and predicate.among("personal adjective")):
                it.role = "mark"
                clause.attach(predicate, "comp")
                _lower_for_subject(verb, predicate, clause)
        elif not infinitive and Feature.GERUND not in clause.features:
            impersonal = verb.among("extraposing") or Feature.PASSIVE in verb.features
            it.role = "mark" if impersonal else it.role


def _extraposed(verb: Node, predicate: Node) -> Node:
    """The clause that "it" may stand for, wherever the parser has put it."""
    if clause := verb.kid("comp") or predicate.kid("comp"):
        return clause
    that = predicate.kid("rel").word("that")
    if that and (that.role == "mark" or (that.role != "subj" and frames.takes(predicate, "that"))):
        that.role = "mark"
        return that.head
    adjuncts = (*predicate.every("mod"), *verb.every("mod")) if predicate.is_adjective else ()
    return next((kid for kid in adjuncts if Feature.INFINITIVE in kid.features), NONE)


def _lower_for_subject(verb: Node, predicate: Node, clause: Node) -> None:
    phrase = predicate.word("for") or verb.word("for")
    if phrase.kid("obj") and phrase.last().after is clause.first() and not clause.kid("subj"):
        phrase.kid("obj").attach(clause, "subj")
        clause.adopt(phrase.kids)
        phrase.attach(clause, "mark")


def gather_existentials(sentence: Sentence) -> None:
    """After "there is", everything that describes the pivot hangs on it."""
    for there in sentence.nodes:
        if there.role != "expl":
            continue
        there.role = "mark"
        verb = there.head
        while not verb.kid("pred", "subj", "obj") and verb.kid("comp"):
            verb = verb.kid("comp")  # "there seems to be"
        pivot = verb.kid("pred", "subj", "obj")
        if not pivot:
            verb.add(Feature.DOUBTFUL)
            continue
        verb.add(Feature.EXISTENTIAL)
        pivot.role = "subj"
        for kid in verb.right():
            if kid.at < pivot.at or kid is pivot:
                continue
            if kid.role == "pred" or (kid.role == "mod" and _describes(kid)):
                kid.attach(pivot, "mod")


def _describes(node: Node) -> bool:
    if node.is_preposition:
        inner = node.kid("obj")
        return inner.category is not Category.S and not inner.is_time
    return node.is_adjective or node.among("place adverb")


def attach_focus(sentence: Sentence) -> None:
    for word in sentence.nodes:
        if word.role == "mod" and word.is_adverb and word.lemma in ("too", "either"):
            word.role = "focus"
        if word.role not in ("mod", "deg", "dep") or word.fixed and word.role == "deg":
            continue
        if not word.among("focus") or word.kid("obj"):
            continue
        article = word.before.role in ("det", "poss") and word.before.head is word.head
        if article or word.before.tag == "POS":
            word.role, word.tag = "mod", "JJ"  # "the only dog"
        elif word.lemma == "only" or not word.is_adjective:
            word.tag = "RB"
            word.attach(_phrase_after(word) or word.head, "focus")


def _phrase_after(word: Node) -> Node:
    """The largest phrase short of a clause that starts right after a word."""
    node = word.after
    if not node or node.category in (Category.S, Category.COORD) or node.under(word):
        return NONE
    if node.role in ("punct", "aux", "modal", "neg", "cc"):
        return NONE
    if word.lemma in ("also", "just") and word.head.is_verb and word.head.kid("subj").at < word.at:
        return NONE
    while node.head.role and not is_verbal(node.head) and node.head.first().at >= word.at:
        node = node.head
    return node


def attach_exceptions(sentence: Sentence) -> None:
    """ "Except Rex" belongs to the universal before it, however far back that is."""
    universal = NONE
    for word in sentence.nodes:
        if word.role == "det" and word.among("universal"):
            universal = word.head
        elif word.among("exception") and word.kid("obj") and word.role == "mod":
            noun = word.kid("obj")
            if not universal and word.at < word.head.kid("subj", "obj").at < word.head.at:
                universal = word.head.kid("subj", "obj")  # "Except for Rex, dogs stay out"
            if (
                universal
                and not is_verbal(noun)
                and not noun.is_preposition
                and not universal.under(word)
            ):
                word.attach(universal)

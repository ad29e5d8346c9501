"""Sentences that follow by one substitution: a noun or a determiner, as its polarity allows."""

from collections.abc import Iterator

from natlog.alignment.substitutions import compound
from natlog.generation.pruning import is_asserted
from natlog.lexical import Lexicon
from natlog.logic.algebra import polarity
from natlog.logic.relations import Polarity, Relation
from natlog.monotonicity.context import Knowledge
from natlog.monotonicity.operators import combined
from natlog.monotonicity.scopes import positions
from natlog.syntax.realise import inflect
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

_HYPONYMS = 4
_WEAKER = {"all": "some", "most": "some", "many": "some", "several": "some", "both": "some"}
_WEAKER_SINGULAR = {"every": "at least one", "each": "at least one"}
_FIXED = frozenset({Feature.NAME, Feature.PRONOUN, Feature.ELIDED, Feature.DATE, Feature.GAP})


def noun_changes(tree: Phrase, lexicon: Lexicon, known: Knowledge) -> Iterator[Phrase]:
    general = {row["noun"]: row["use"] for row in lexicon.table("general_nouns")}
    context = frozenset(phrase.lemma for phrase in tree.walk())
    for phrase, _, effects in positions(tree, known):
        if not _is_plain_noun(phrase, lexicon):
            continue
        sign = polarity(combined(effects))
        if sign is Polarity.UP and is_asserted(effects):
            wanted = Relation.FORWARD
            if not _may_be_vaguer(phrase, known):
                continue
            nouns = [noun for noun in general if lexicon.is_a(phrase.lemma, noun)]
            nouns = [noun for noun in nouns if _fits(phrase, general[noun])]
        elif sign is Polarity.DOWN and phrase.lemma in general:
            wanted = Relation.REVERSE
            nouns = _kinds(phrase, general[phrase.lemma], lexicon, context)
        else:
            continue
        for noun in nouns:
            if (
                noun not in context
                and lexicon.relate(phrase.lemma, noun, "n", context)[0] is wanted
            ):
                head = phrase.head._replace(text=inflect(noun, phrase.head.tag), lemma=noun)
                yield tree.replacing(phrase, phrase._replace(head=head))


def _is_plain_noun(phrase: Phrase, lexicon: Lexicon) -> bool:
    """Whether a noun stands on its own, with nothing that selects it or that it selects."""
    if phrase.head.tag not in ("NN", "NNS") or phrase.features & _FIXED or not phrase.head.text:
        return False
    if phrase.category is not Category.NP or phrase.role in (
        Role.COMPOUND,
        Role.MOD,
        Role.APPOS,
        Role.CONJ,
    ):
        return False
    if phrase.head.start > 0 and not phrase.head.text.islower():
        return False
    bound = any(
        c.role in (Role.COMPOUND, Role.COMP, Role.APPOS, Role.POSS) for c in phrase.children
    )
    return not (bound or any(c.lemma == "of" for c in phrase.right) or compound(phrase, lexicon))


def _may_be_vaguer(phrase: Phrase, known: Knowledge) -> bool:
    """Whether a vaguer noun reads well: not in "is a lawyer", nor in "elected the bishop"."""
    article = phrase.child(Role.DET)
    if phrase.role is Role.PRED or any(known.operators.heading(c) for c in phrase.every(Role.MOD)):
        return False
    if article is None:
        return Feature.PLURAL in phrase.features
    return article.lemma not in ("the", "this", "that") or phrase.role is Role.SUBJ


def _is_counted(phrase: Phrase) -> bool:
    article = phrase.child(Role.DET)
    counted = article is not None and article.lemma not in ("some", "no", "any", "much", "little")
    return Feature.PLURAL in phrase.features or counted


def _fits(phrase: Phrase, use: str) -> bool:
    return _is_counted(phrase) == (use == "count") and (use == "count" or not phrase.left)


def _kinds(phrase: Phrase, use: str, lexicon: Lexicon, context: frozenset[str]) -> list[str]:
    """Common nouns whose usual sense is a kind of this one."""
    if use != "count" or not (_is_counted(phrase) or phrase.child(Role.DET)):
        return []
    below = [
        noun
        for noun, judgement in lexicon.neighbours(phrase.lemma, "n", context)
        if judgement.relation is Relation.REVERSE and noun.isalpha() and noun.islower()
    ]
    return [noun for noun in below if lexicon.is_a(noun, phrase.lemma)][:_HYPONYMS]


def determiner_changes(tree: Phrase, lexicon: Lexicon, known: Knowledge) -> Iterator[Phrase]:
    for phrase, effects, _ in positions(tree, known):
        determiner = phrase.child(Role.DET)
        if phrase.role not in (Role.SUBJ, Role.OBJ) or not is_asserted(effects):
            continue
        if determiner is None or determiner.children or not phrase.head.text:
            continue
        if any(child.role in (Role.NUM, Role.FOCUS, Role.NEG) for child in phrase.left):
            continue
        plural, word = Feature.PLURAL in phrase.features, determiner.head
        bare_partitive = phrase.child(Role.DOMAIN) and not any(c.lemma == "of" for c in phrase.left)
        weaker = (_WEAKER if plural else _WEAKER_SINGULAR).get(word.lemma)
        if weaker and not bare_partitive and not phrase.child(Role.POSS):
            changed = Word(weaker, weaker, "DT", word.start, word.end)
            yield tree.replacing(determiner, determiner._replace(head=changed))

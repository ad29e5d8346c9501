"""Shorter sentences that follow: drop what is optional, where the context is upward."""

from collections.abc import Iterator

from natlog.alignment.changes import Reach, Verdict
from natlog.alignment.deletions import dropping
from natlog.alignment.substitutions import compound
from natlog.alignment.wrappers import wrappers
from natlog.lexical import Lexicon
from natlog.logic.algebra import polarity
from natlog.logic.relations import Polarity, Relation
from natlog.monotonicity.context import Knowledge, first_conjunct, is_clause
from natlog.monotonicity.operators import Effects
from natlog.monotonicity.scopes import positions
from natlog.syntax.realise import inflect
from natlog.syntax.tree import Category, Feature, Phrase, Role

_FINITE = frozenset({Feature.PAST, Feature.PRESENT})
_PLAIN_CLAUSE_KINDS = ("time", "cause", "concession")


def is_asserted(effects: Effects) -> bool:
    """Whether a position is upward, and not inside what someone says or thinks."""
    return all(polarity(e.row) is Polarity.UP and e.argument != "complement" for e in effects)


def prunings(tree: Phrase, lexicon: Lexicon, known: Knowledge) -> Iterator[Phrase]:
    parents = {id(child): phrase for phrase in tree.walk() for child in phrase.children}
    for phrase, effects, _ in positions(tree, known):
        parent = parents.get(id(phrase))
        if not is_asserted(effects):
            continue
        if parent and _is_optional(phrase, parent, lexicon, known):
            verdict = dropping(phrase, parent, parents.get(id(parent)), known, lexicon)
            if _follows(verdict) and (shorter := _dropped(tree, phrase)):
                yield shorter
        if phrase is tree:
            yield from _unwrapped(tree, known)


def _follows(verdict: Verdict) -> bool:
    weaker = verdict.judgement.relation in (Relation.FORWARD, Relation.EQUIVALENCE)
    return weaker and verdict.reach is not Reach.NUMBER


def _is_optional(child: Phrase, phrase: Phrase, lexicon: Lexicon, known: Knowledge) -> bool:
    """Whether the sentence is still good English without it, which no proof checks."""
    if child.role is Role.APPOS:
        if len(phrase.every(Role.APPOS)) > 1 or phrase.role in (Role.APPOS, Role.CONJ):
            return False  # in a list, commas may not mean apposition
        words = phrase.words()
        before = words[: words.index(child.words()[0])][-1:] + child.words()[:1]
        return any(word.text in (",", "(") for word in before)
    if phrase.category is Category.NP:
        if phrase.features & {Feature.NAME, Feature.PRONOUN, Feature.ELIDED, Feature.DATE}:
            return False
        if child.role is Role.MOD and child.category is Category.AP and child in phrase.left:
            return _is_plain_adjective(child, phrase, lexicon, known)
        indefinite = (article := phrase.child(Role.DET)) is not None and article.lemma != "the"
        return (
            child.role is Role.REL
            and _is_concrete(phrase, lexicon)
            and indefinite
            and phrase.role is not Role.PRED
        )
    if child.role is Role.DEG:
        operator = known.operators.heading(child)
        plain = not phrase.right and child.lemma != "so"
        return plain and operator is not None and operator.name == "<intensifier>"
    if child.role is not Role.MOD or not is_clause(phrase):
        return False
    fronted = child is phrase.left[0] if phrase.left else False
    complete = any(c.role in (Role.OBJ, Role.PRED, Role.COMP) for c in phrase.right)
    if child.category is Category.ADVP:
        return child.lemma.endswith("ly") and (complete or child in phrase.left) and not child.right
    if child.category is not Category.PP or (inner := child.child(Role.OBJ)) is None:
        return False
    entry = known.grammar.preposition(child.lemma)
    adjunct = entry is not None and entry.kind in _PLAIN_CLAUSE_KINDS and entry.complement == "+"
    dated = Feature.DATE in inner.features and child.lemma in ("in", "on", "at")
    others = any(c.role is Role.MOD and c is not child for c in phrase.right)
    framed = (
        fronted and child.lemma in ("in", "on", "at", "during") and not phrase.child(Role.MODAL)
    )
    episode = Feature.PAST in first_conjunct(phrase).features and not phrase.child(Role.MODAL)
    return episode and (adjunct or dated or framed) and (complete or others or fronted)


def _is_concrete(phrase: Phrase, lexicon: Lexicon) -> bool:
    return any(lexicon.is_a(phrase.lemma, kind) for kind in ("person", "animal", "artifact"))


def _is_plain_adjective(child: Phrase, phrase: Phrase, lexicon: Lexicon, known: Knowledge) -> bool:
    operator = known.operators.heading(child)
    if (operator and operator.name != "<subsective>") or child is compound(phrase, lexicon):
        return False
    article = phrase.child(Role.DET)
    if known.operators.heading(phrase) or (phrase.role is Role.CONJ and article):
        return False
    if operator and not _is_concrete(phrase, lexicon):
        return False
    if phrase.role is Role.PRED or (article and article.lemma == "the" and phrase.right):
        return False  # "is a good thing" and "the tall one of" lean on their adjectives
    hyphenated = any(word.text == "-" for word in phrase.words())
    vague = any(lexicon.is_a(phrase.lemma, kind) for kind in ("time", "measure", "attribute"))
    return not (hyphenated or vague or child.head.text[:1].isupper() and child.head.start > 0)


def _dropped(tree: Phrase, child: Phrase) -> Phrase | None:
    """The tree less a phrase and the marks that set it off, unless they may serve another too."""
    words, inside = tree.words(), child.words()
    first = next(i for i, word in enumerate(words) if word is inside[0])
    last = first + len(inside) - 1
    first -= first > 0 and words[first - 1].text in (",", "(") and inside[0].text not in (",", "(")
    last += last + 1 < len(words) and words[last + 1].text in (",", ")") and words[last].text != ")"
    opened, closed = words[first].text in (",", "("), words[last].text in (",", ")")
    following = words[last + 1].lemma if last + 1 < len(words) else "."
    if (opened or closed) and child.category is Category.AP:
        return None
    if opened and closed and following in ("and", "but", "or", "who", "which"):
        return None
    if opened != closed and not (first == 0 or (opened and following == ".")):
        return None
    gone = {id(word) for word in words[first : last + 1]}

    def pruned(phrase: Phrase) -> Phrase:
        left, right = (
            tuple(pruned(c) for c in side if c is not child and id(c.head) not in gone)
            for side in (phrase.left, phrase.right)
        )
        return phrase._replace(left=left, right=right)

    return pruned(tree)


def _unwrapped(tree: Phrase, known: Knowledge) -> Iterator[Phrase]:
    """A conjunct of the sentence, or the complement of "managed to" or "knew that"."""
    if tree.child(Role.NEG):
        return
    for wrapper in wrappers(tree, None, known, added=False):
        flat = wrapper.flat
        subject = flat.child(Role.OBJ if Feature.PASSIVE in flat.features else Role.SUBJ)
        if not _follows(wrapper.verdict) or subject is None or not flat.features & _FINITE:
            continue
        if (
            flat.head.tag in ("VBN", "VBG")
            and not flat.child(Role.AUX)
            and wrapper.inner.role is Role.CONJ
        ):
            continue
        if tree.category is Category.COORD:
            first = wrapper.inner is tree.child(Role.CONJ)
            borrowed = any(Feature.PRONOUN in p.features or Feature.ELIDED in p.features
                           for p in wrapper.inner.walk())  # fmt: skip
            joined = tree.head.text and len(tree.every(Role.PUNCT)) <= 2
            aside = tree.child(Role.SUBJ) and any(word.text == "," for word in tree.words())
            if joined and (first or not (borrowed or aside)):
                yield flat
        elif wrapper.inner.features & _FINITE:
            yield flat
        elif Feature.PAST in flat.features and not flat.child(Role.AUX) and flat.lemma != "be":
            verb = inflect(flat.lemma.split()[0], "VBD")
            yield flat._replace(head=flat.head._replace(text=verb, tag="VBD"))

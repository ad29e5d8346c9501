"""What could license a polarity item: the words that govern it in the tree, each with its frame.

Only positions are named here, never words. Which governors are licensers is left to the counts.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from natlog.grammar.embedding import complement_form
from natlog.learning.contexts import earlier_sisters
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word


class Entry(NamedTuple):
    """An operator as a lexicon would list it: ("deny", "v", "that")."""

    lemma: str
    pos: str  # v, a, n, r (adverb), p (preposition or subordinator), d (determiner), c
    frame: str


class Governor(NamedTuple):
    entry: Entry
    word: Word | None  # None for a construction that no word stands for
    distance: int = 0  # clause boundaries between it and the item


QUESTION = Entry("(question)", "", "")
FREE_CHOICE = Entry("(free choice)", "", "")
COMPARATIVE = Entry("(comparative)", "", "than")
SUPERLATIVE = Entry("(superlative)", "", "restrictor")

_POS = {Category.S: "v", Category.AP: "a", Category.NP: "n"}


def governors(path: Sequence[Phrase]) -> list[Governor]:
    """The governors of the item whose phrase starts `path`, nearest first."""
    found: list[Governor] = []
    distance = 0
    for at, (inner, outer) in enumerate(pairwise(path)):
        distance += inner.category is Category.S and _is_finite(inner)
        around = [
            *_heads(inner, outer),
            *_restrictors(inner, outer),
            *_comparisons(inner, outer),
            *_sisters(inner, outer),
            *_free_choice(path[: at + 1], outer, distance),
        ]
        found += [governor._replace(distance=distance) for governor in around]
        if inner.role is Role.APPOS:  # a parenthesis is outside every scope around it
            break
    return found


def _is_finite(clause: Phrase) -> bool:
    return bool(clause.features & {Feature.PAST, Feature.PRESENT})


def _is_clausal(phrase: Phrase) -> bool:
    return (phrase.child(Role.CONJ) or phrase).category is Category.S


def _governor(phrase: Phrase, pos: str, frame: str) -> Governor:
    return Governor(Entry(phrase.lemma, pos, frame), phrase.head)


def _heads(inner: Phrase, outer: Phrase) -> Iterator[Governor]:
    """A predicate or preposition over its complement: deny that, reluctant to, without."""
    if outer.category is Category.PP and inner.role is Role.OBJ and outer.role is not Role.THAN:
        yield _governor(outer, "p", "clause" if inner.category is Category.S else "np")
    elif outer.category is Category.COORD and inner in outer.right:
        yield _governor(outer, "c", "conjunct")
    elif outer.category in _POS and (frame := _frame(inner, outer)):
        yield _governor(outer, _POS[outer.category], frame)
        if inner.role is Role.COMP:
            yield from (_governor(degree, "r", f"ADJ-{frame}") for degree in outer.every(Role.DEG))
    if inner.role is Role.COMP and (predicate := outer.child(Role.PRED)):
        # "It is hard to see", where the parser has hung the clause on the copula.
        yield from _heads(inner, predicate)


def _frame(inner: Phrase, outer: Phrase) -> str | None:
    if inner.role is Role.OBJ and not _is_clausal(inner):
        return "np"
    if inner.role in (Role.COMP, Role.OBJ) or (
        outer.category is Category.AP and Feature.INFINITIVE in inner.features
    ):
        frame = complement_form(inner)
    elif inner.category is Category.PP and inner in outer.right and inner.role is Role.MOD:
        complement = inner.child(Role.OBJ)
        if complement is None or (complement.category is Category.S and _is_finite(complement)):
            return None
        frame = f"{inner.lemma}-{'ing' if complement.category is Category.S else 'np'}"
    else:
        return None
    has_object = any(child is not inner for child in outer.every(Role.OBJ))
    return f"obj-{frame}" if has_object and frame not in ("", "that", "whether") else frame


def _restrictors(inner: Phrase, outer: Phrase) -> Iterator[Governor]:
    """Determiners and adjectives over what follows their noun: every / the first man who ever."""
    if outer.category is not Category.NP or inner not in outer.right or inner.role is Role.THAN:
        return
    for child in outer.left:
        if Feature.SUPERLATIVE in child.features:
            yield Governor(SUPERLATIVE, (child.child(Role.DEG) or child).head)
        elif child.role is Role.DET:
            yield _governor(child, "d", "restrictor")
        elif child.role in (Role.MOD, Role.FOCUS) and inner.role is Role.REL:
            yield _governor(child, "a", "restrictor")
    if Feature.SUPERLATIVE in outer.features:
        yield Governor(SUPERLATIVE, outer.head)


def _comparisons(inner: Phrase, outer: Phrase) -> Iterator[Governor]:
    """The word of degree that a than-phrase completes, or failing that "than" itself."""
    if inner.role is not Role.THAN:
        return
    graded = next((p for p in (outer, *outer.left) if Feature.COMPARATIVE in p.features), None)
    degree = (graded or outer).child(Role.DEG) or (graded or outer).child(Role.DET)
    if degree is None or degree.head.tag not in ("JJR", "RBR"):
        degree = graded or inner
    yield Governor(COMPARATIVE, degree.head)


def _sisters(inner: Phrase, outer: Phrase) -> Iterator[Governor]:
    """What comes earlier in the phrase and takes scope: not, rarely, few voters, at no time."""
    for sister in earlier_sisters(inner, outer):
        if sister.role in (Role.NEG, Role.FOCUS) or _is_inner_adverb(sister, outer):
            yield _governor(sister, "r", "clause")
        elif sister.category in (Category.NP, Category.PP):
            yield from _quantifiers(sister)
    if outer.category is Category.S and Feature.QUESTION in outer.features:
        asking = (w for w in outer.words()[:1] if w.tag.startswith("W") or w.tag == "IN")
        word = next(asking, None)
        yield Governor(Entry(word.lemma, "c", "question") if word else QUESTION, word)


def _is_inner_adverb(adverb: Phrase, outer: Phrase) -> bool:
    """An adverb that licenses stands inside the clause or inverts it: "Rarely has he", not
    "Naturally he has" or "He, however, has"."""
    if adverb.category is not Category.ADVP or adverb.role is not Role.MOD:
        return False
    before = earlier_sisters(adverb, outer)
    after = outer.children[len(before) + 1 :]
    following = after[0] if after and after[0] in outer.left else None
    if following is None:
        return True
    return following.role is not Role.PUNCT and following.category is not Category.NP


def _quantifiers(phrase: Phrase) -> Iterator[Governor]:
    noun = phrase.child(Role.OBJ) if phrase.category is Category.PP else phrase
    if noun is None or noun.category is not Category.NP:
        return
    for child in noun.left:
        if child.role is Role.DET:
            yield _governor(child, "d", "body")
            yield from (_governor(modifier, "r", "clause") for modifier in child.left)
        elif child.role in (Role.FOCUS, Role.NEG):
            yield _governor(child, "r", "clause")


def _free_choice(below: Sequence[Phrase], outer: Phrase, distance: int) -> Iterator[Governor]:
    """Where "any" may mean "whichever": as a subject, under a modal, in a command, and with a
    relative clause ("thanked anyone who came")."""
    if distance or below[0].role is not Role.DET or len(below) < 2:
        return
    inner = below[-1]
    if outer.category is Category.S and (
        # "Any owl hunts" is generic; "any owl hunted" hardly is.
        (inner in outer.left and Feature.PAST not in outer.features)
        or outer.child(Role.MODAL)
        or Feature.IMPERATIVE in outer.features
        or below[1].child(Role.REL)
    ):
        yield Governor(FREE_CHOICE, None)

"""Give two nearly equal sentences one analysis, where a parser gave them two.

If one sentence is the other less a constituent, or with one noun or adjective changed, then the
other's tree, changed in that way, is a reading of it.
"""

from collections.abc import Iterator

from natlog.monotonicity.context import LIGHT
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

_ARGUMENTS = (Role.SUBJ, Role.OBJ, Role.IOBJ, Role.PRED, Role.CONJ)


def reanalyses(premise: Phrase, hypothesis: Phrase) -> Iterator[tuple[Phrase, Phrase]]:
    one, other = _written(premise), _written(hypothesis)
    first, second = _spelled(one), _spelled(other)
    shorter = min(len(first), len(second))
    start = next((i for i in range(shorter) if first[i] != second[i]), shorter)
    extra = len(first) - len(second)
    if extra > 0 and first[start + extra :] == second[start:]:
        yield from ((premise, pruned) for pruned in _prunings(premise, one, start, extra))
        if (
            extra == 1
            and start < shorter
            and (grafted := _grafted(hypothesis, one[start], other[start]))
        ):
            yield grafted, hypothesis
    elif extra < 0 and first[start:] == second[start - extra :]:
        yield from ((pruned, hypothesis) for pruned in _prunings(hypothesis, other, start, -extra))
        if (
            extra == -1
            and start < shorter
            and (grafted := _grafted(premise, other[start], one[start]))
        ):
            yield premise, grafted
    elif extra == 0 and start < shorter and first[start + 1 :] == second[start + 1 :]:
        if changed := _respelled(premise, one[start], other[start]):
            yield premise, changed
        if changed := _respelled(hypothesis, other[start], one[start]):
            yield changed, hypothesis


def _written(tree: Phrase) -> list[Word]:
    return [word for word in tree.words() if any(map(str.isalnum, word.text))]


def _spelled(words: list[Word]) -> list[str]:
    return ["a" if word.lemma == "a" else word.text.lower() for word in words]


def _prunings(tree: Phrase, words: list[Word], start: int, length: int) -> Iterator[Phrase]:
    spelled = _spelled(words)
    while True:
        pruned = _without(tree, {id(word) for word in words[start : start + length]})
        if len(_written(pruned)) == len(words) - length:
            yield pruned
        # In "a cat and a dog" less "a cat and", the stretch could equally be "cat and a".
        if not start or spelled[start - 1] != spelled[start + length - 1]:
            return
        start -= 1


def _without(phrase: Phrase, gone: set[int]) -> Phrase:
    left, right = (
        tuple(_without(child, gone) for child in side if not _is_gone(child, gone))
        for side in (phrase.left, phrase.right)
    )
    conjuncts = [child for child in left + right if child.role is Role.CONJ]
    if phrase.category is Category.COORD and id(phrase.head) in gone and len(conjuncts) == 1:
        (kept,) = conjuncts
        left, right = (tuple(c for c in side if c is not kept) for side in (left, right))
        return kept._replace(role=phrase.role, left=left + kept.left, right=kept.right + right)
    return phrase._replace(left=left, right=right)


def _is_gone(phrase: Phrase, gone: set[int]) -> bool:
    """Whether this is an optional dependent, wholly inside the stretch."""
    if phrase.role in LIGHT or phrase.role in (Role.DET, Role.NEG, Role.MODAL):
        return False  # these bear on the features of the phrase that is left
    words = _written(phrase)
    return bool(words) and all(id(word) in gone for word in words)


def _grafted(tree: Phrase, word: Word, following: Word) -> Phrase | None:
    """The tree with an adjective or a noun put before a noun, or before one of its modifiers."""
    if word.tag not in ("JJ", "NN", "VBN"):
        return None
    adjective = word.tag != "NN"
    head = word._replace(lemma=word.text.lower(), start=-1, end=-1)
    kind = (Category.AP, Role.MOD) if adjective else (Category.NP, Role.COMPOUND)
    for phrase in tree.walk():
        if phrase.head.tag not in ("NN", "NNS") or phrase.role not in _ARGUMENTS:
            continue
        if phrase.role is Role.OBJ and phrase.left and phrase.left[0].head.text.endswith("ing"):
            continue  # "quit drinking wine" is likelier to have a verb than a compound
        firsts = [
            c.words()[0] if c.role in (Role.MOD, Role.COMPOUND) else None for c in phrase.left
        ]
        for place, first in enumerate([*firsts, phrase.head]):
            if first is following and Feature.DATE not in phrase.features:
                left = (*phrase.left[:place], Phrase(*kind, head), *phrase.left[place:])
                return tree.replacing(phrase, phrase._replace(left=left))
    return None


def _respelled(tree: Phrase, old: Word, new: Word) -> Phrase | None:
    phrase = next((found for found in tree.walk() if found.head is old), None)
    plain = ("NN", "NNS", "JJ")
    if phrase is None or old.tag not in plain or phrase.category not in (Category.NP, Category.AP):
        return None
    if new.tag not in plain:
        if new.tag not in ("VB", "VBP", "VBZ", "NNP"):
            return None
        plural = new.tag == "VBZ"
        new = new._replace(tag="NNS" if plural else "NN" if old.tag == "NNS" else old.tag)
    features = phrase.features - {Feature.PLURAL}
    if new.tag == "NNS":
        features |= {Feature.PLURAL}
    head = new._replace(start=old.start, end=old.end)
    return tree.replacing(phrase, phrase._replace(head=head, features=features))

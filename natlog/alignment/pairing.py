"""Decide which dependents of two phrases correspond. Only like roles can."""

from collections.abc import Callable

from natlog.alignment.changes import Slot
from natlog.alignment.wording import Wording
from natlog.monotonicity.context import LIGHT, first_conjunct
from natlog.syntax.tree import Category, Phrase, Role

# Roles that a phrase may have several of, so that the role alone does not say which is which.
_REPEATED = frozenset({Role.MOD, Role.REL, Role.APPOS, Role.CONJ, Role.DEP, Role.DEG, Role.FOCUS})


def _role(phrase: Phrase) -> Role:
    # Taggers often disagree on whether a word before a noun is an adjective.
    return Role.MOD if phrase.role is Role.COMPOUND else phrase.role


def pair(
    olds: list[Phrase],
    news: list[Phrase],
    wording: Wording,
    affinity: Callable[[Phrase, Phrase], float],
) -> list[Slot]:
    """A slot for each dependent, in the premise's order, and then one for each insertion."""
    slots = [Slot(child, None) for child in olds]
    waiting = list(news)
    for slot in slots:
        assert slot.old
        role, light = _role(slot.old), slot.old.role in LIGHT
        for index, new in enumerate(waiting):
            if _role(new) is role and (
                new.lemma == slot.old.lemma if light else wording.same(slot.old, new)
            ):
                slot.new = waiting.pop(index)
                break
    scored = []
    for place, slot in enumerate(slots):
        old = slot.old
        if slot.new is not None or old is None or old.role in LIGHT:
            continue
        for index, new in enumerate(waiting):
            if _role(new) is _role(old):
                score = (
                    affinity(old, new) if _role(old) in _REPEATED else 1 + wording.overlap(old, new)
                )
                if score > 0:
                    scored.append((-score, place, index))
    taken = set()
    for _, place, index in sorted(scored):
        if slots[place].new is None and index not in taken:
            slots[place].new = waiting[index]
            taken.add(index)
    return slots + [Slot(None, new) for index, new in enumerate(waiting) if index not in taken]


def comparable(old: Phrase, new: Phrase) -> bool:
    """Whether two phrases are of one kind, or are single words that a tagger may have mixed up."""
    kinds = {first_conjunct(old).category, first_conjunct(new).category}
    return len(kinds) == 1 or kinds <= {Category.NP, Category.AP, Category.ADVP}


def is_reordered(old: Phrase, new: Phrase, slots: list[Slot]) -> bool:
    """Whether the dependents that both phrases have stand in another order, or across the head."""
    places = {id(child): place for place, child in enumerate(new.children)}
    before_head = {id(child) for child in old.left}
    last = -1
    for slot in slots:
        if slot.old and slot.new and slot.old.role not in LIGHT:
            place = places[id(slot.new)]
            if place < last or (place < len(new.left)) != (id(slot.old) in before_head):
                return True
            last = place
    return False

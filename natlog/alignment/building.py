"""The tree of the sentence as it stands when some of an alignment's changes have been made."""

from natlog.alignment.changes import Change, Node, Slot
from natlog.monotonicity.context import LIGHT
from natlog.monotonicity.determiners import FREE_CHOICE
from natlog.syntax.realise import inflect
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

_BY = Phrase(Category.X, Role.MARK, Word("by", "by", "IN"))
_RAISED = (Role.NEG, Role.MODAL)


class Builder:
    """Builds one state's tree. `focus` is the phrase that a given change is projected from."""

    def __init__(
        self, state: int, change: Change | None = None, child: bool = False, written: bool = False
    ) -> None:
        self._state = state
        self._change = change
        self._child = child
        self._written = written  # inflect the words: only a tree that is shown needs it
        self.focus: Phrase | None = None

    def build(self, node: Node) -> Phrase:
        applied, change = self._state & node.mask, self._change
        wanted = change is not None and node.mask & change.node.mask == change.node.mask
        if not node.slots and node.head == node.form == node.mask & ~node.wrapped:
            phrase = self._whole(node, bool(self._state & node.head))
        elif not wanted and applied in (0, node.mask):
            return self._whole(node, bool(applied))
        else:
            phrase = self._mixed(node)
        if change and change.node is node and not self._child:
            own = change.bits == node.wrapped or self.focus is None
            self.focus = phrase if own else self.focus
        return phrase

    def _whole(self, node: Node, new: bool) -> Phrase:
        if node.wrapper and node.wraps_new == new:
            return node.wrapper.outer
        return node.new if new else node.old

    def _mixed(self, node: Node) -> Phrase:
        state = self._state
        wrapped = node.wrapper is not None and bool(state & node.wrapped) == node.wraps_new
        restated = node.wraps_new if wrapped else bool(state & node.form)
        base = node.new if restated else node.old
        left: list[tuple[Slot, Phrase]] = []
        right: list[tuple[Slot, Phrase]] = []
        side = left
        for slot in _order(node, restated):
            if slot is None:
                side = right
            elif _is_stranded(slot, state & node.mask == node.mask):
                continue
            elif child := self._child_of(slot, restated, base):
                side.append((slot, child))
        head = self._head(node, base)
        if not (node.old.head.text and node.new.head.text) and node.old.category is Category.NP:
            head, left = _unfused(node, head, left)
        if self._written:
            left, right = _uncontracted(left, _BY.head), _uncontracted(right, head)
        if wrapped:
            return self._wrapped(node, head, left, right)
        children = tuple(child for _, child in left), tuple(child for _, child in right)
        return Phrase(base.category, base.role, head, *children, base.features, base.referent)

    def _child_of(self, slot: Slot, restated: bool, base: Phrase) -> Phrase | None:
        if slot.node:
            child: Phrase | None = self.build(slot.node)
        else:
            child = slot.new if (self._state & slot.bit if slot.bit else restated) else slot.old
        if child and child.role is Role.SUBJ and self._written:
            child = _voiced(child, Feature.PASSIVE in base.features)
        if self._child and self._change and self._change.slot is slot:
            self.focus = child
        return child

    def _head(self, node: Node, base: Phrase) -> Word:
        if not node.head:
            return base.head
        word = node.new.head if self._state & node.head else node.old.head
        tag = base.head.tag
        regular = tag[:2] == word.tag[:2] and "NNP" not in tag + word.tag and " " not in word.lemma
        if self._written and word.text and tag != word.tag and regular:
            return word._replace(text=inflect(word.lemma, tag), tag=tag)
        return word

    def _wrapped(
        self,
        node: Node,
        head: Word,
        left: list[tuple[Slot, Phrase]],
        right: list[tuple[Slot, Phrase]],
    ) -> Phrase:
        """Put the shared dependents on the wrapper, and the rest on the phrase inside it."""
        wrapper = node.wrapper
        assert wrapper
        current: dict[int, Phrase | None] = {id(child): None for child in wrapper.shared.values()}
        raised: list[Phrase] = []
        sides: tuple[list[Phrase], list[Phrase]] = [], []
        for side, pairs in zip(sides, (left, right), strict=True):
            for slot, child in pairs:
                own = slot.new if node.wraps_new else slot.old
                if original := wrapper.shared.get(id(own)):
                    placed = (
                        child if child.role is original.role else child._replace(role=original.role)
                    )
                    self.focus = placed if self.focus is child else self.focus
                    current[id(original)] = placed
                elif own is None and child.role in _RAISED and wrapper.shared:
                    raised.append(child)
                else:
                    side.append(child)
        flat = {id(child) for child in wrapper.flat.left}
        marks = tuple(c for c in wrapper.inner.left if c.role in LIGHT and id(c) not in flat)
        inner = wrapper.inner._replace(head=head, left=(*marks, *sides[0]), right=tuple(sides[1]))
        if self._change and self._change.node is node and not self._child:
            self.focus = inner
        outer = wrapper.outer
        before, after = (
            [kept for child in children if (kept := current.get(id(child), child))]
            for children in (outer.left, outer.right)
        )
        first = next((i for i, child in enumerate(before) if child.role is Role.CONJ), len(before))
        before[first:first] = raised
        return outer._replace(left=tuple(before), right=tuple(after)).replacing(
            wrapper.inner, inner
        )


def _order(node: Node, restated: bool) -> list[Slot | None]:
    """One sentence's slots in order, with each of the other's after the one it follows there."""
    restated = restated and node.reordered
    if restated not in node.orders:
        sides = []
        for new, phrase in ((False, node.old), (True, node.new)):
            slots = {id(slot.new if new else slot.old): slot for slot in node.slots}
            left, right = ([slots[id(c)] for c in side] for side in (phrase.left, phrase.right))
            sides.append([*left, None, *right])
        merged, place = sides[restated], 0
        for slot in sides[not restated]:
            if slot in merged:
                place = merged.index(slot) + 1
                continue
            if node.reordered and slot and (slot.old or slot.new).role is Role.SUBJ:  # type: ignore[union-attr]
                passive = Feature.PASSIVE in (node.new if restated else node.old).features
                merged.insert(merged.index(None) + 1 if passive else 0, slot)
                continue
            # An inserted word goes after a determiner that is about to be replaced.
            while place < len(merged) and _is_determiner(merged[place]):
                place += 1
            merged.insert(0 if _is_determiner(slot) and not place else place, slot)
            place += 1
        node.orders[restated] = merged
    return node.orders[restated]


def _is_stranded(slot: Slot, finished: bool) -> bool:
    """Whether this is a comma of the hypothesis, whose phrase may not have been inserted yet."""
    return not finished and slot.old is None and slot.new is not None and slot.new.lemma == ","


def _is_determiner(slot: Slot | None) -> bool:
    return bool(slot and slot.old and not slot.new and slot.old.role in (Role.DET, Role.POSS))


def _uncontracted(side: list[tuple[Slot, Phrase]], first: Word) -> list[tuple[Slot, Phrase]]:
    """Write "not" for an "n't" that has lost its auxiliary. `first` stands before the side."""
    for index, (slot, child) in enumerate(side):
        if child.role is Role.NEG and child.head.text.lower() in ("n't", "n’t"):
            host = side[index - 1][1].head if index else first
            if host.end != child.head.start or host.tag[:1] not in "VM" or host.text[:1] in "'’":
                side[index] = slot, child._replace(head=Word("not", "not", "RB"))
    return side


def _voiced(subject: Phrase, passive: bool) -> Phrase:
    marked = (
        bool(subject.left) and subject.left[0].role is Role.MARK and subject.left[0].lemma == "by"
    )
    if marked == passive or not subject.head.text:
        return subject
    return subject._replace(left=(_BY, *subject.left) if passive else subject.left[1:])


def _unfused(
    node: Node, head: Word, left: list[tuple[Slot, Phrase]]
) -> tuple[Word, list[tuple[Slot, Phrase]]]:
    """Spell out the halves of "nobody" when an edit has parted them."""
    parted = False
    for index, (slot, child) in enumerate(left):
        if child.role is Role.DET:
            source = node.old if child is slot.old else node.new
            if not source.head.text and (source.lemma != head.lemma or head.text):
                lemma = "any" if child.lemma == FREE_CHOICE else child.lemma
                left[index] = slot, child._replace(head=child.head._replace(text=lemma))
                parted = True
            elif not source.head.text:
                return head, left
            parted = parted or not head.text
    return (head._replace(text=head.text or head.lemma) if parted else head), left

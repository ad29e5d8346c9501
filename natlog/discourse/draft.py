"""A phrase that can be edited in place and knows its parent."""

from collections.abc import Iterable, Iterator

from natlog.syntax.realise import inflect, realise
from natlog.syntax.tree import Category, Feature, Phrase, Role, Word

ARGUMENTS = (Role.SUBJ, Role.OBJ, Role.IOBJ)
TENSES = frozenset({Feature.PAST, Feature.PRESENT})


class Draft:
    __slots__ = (
        "category", "role", "head", "left", "right", "features", "referent", "parent", "pronoun",
        "stressed",
    )  # fmt: skip

    def __init__(self, phrase: Phrase, parent: "Draft | None" = None) -> None:
        self.category, self.role, self.head = phrase.category, phrase.role, phrase.head
        self.features, self.referent = phrase.features, phrase.referent
        self.left = [Draft(child, self) for child in phrase.left]
        self.right = [Draft(child, self) for child in phrase.right]
        self.parent = parent
        self.pronoun: Phrase | None = None  # the pronoun that was resolved to this phrase
        self.stressed = False  # it had "own" after it

    @classmethod
    def word(cls, category: Category, role: Role, text: str, tag: str, lemma: str = "") -> "Draft":
        return cls(Phrase(category, role, Word(text, lemma or text, tag)))

    def frozen(self) -> Phrase:
        left = tuple([child.frozen() for child in self.left])
        right = tuple([child.frozen() for child in self.right])
        return Phrase(
            self.category, self.role, self.head, left, right, self.features, self.referent
        )

    def copy(self, role: Role | None = None) -> "Draft":
        """A copy for use elsewhere: its words have no offsets and no opening capital."""
        made = Draft(self.frozen())
        for old, new in zip(self.walk(), made.walk(), strict=True):
            text, lemma, tag, start, _ = new.head
            opening = start == 0 and not tag.startswith("NNP") and text[1:].islower()
            new.head = Word(text.lower() if opening or text == "A" else text, lemma, tag)
            new.pronoun, new.stressed = old.pronoun, old.stressed
        made.role = role or self.role
        return made

    def __str__(self) -> str:
        """The phrase as a note quotes it."""
        shown = self.copy()
        for child in shown.children:
            if child.role in (Role.APPOS, Role.PUNCT):
                child.remove()
        return realise(shown.frozen(), sentence=False)

    @property
    def lemma(self) -> str:
        return self.head.lemma

    @property
    def children(self) -> list["Draft"]:
        return self.left + self.right

    def has(self, feature: Feature) -> bool:
        return feature in self.features

    def child(self, *roles: Role) -> "Draft | None":
        for child in self.left + self.right:
            if child.role in roles:
                return child
        return None

    def every(self, *roles: Role) -> list["Draft"]:
        return [child for child in self.left + self.right if child.role in roles]

    def walk(self) -> list["Draft"]:
        """This phrase and all below it, each before its children."""
        found, stack = [], [self]
        while stack:
            node = stack.pop()
            found.append(node)
            stack += node.right[::-1]
            stack += node.left[::-1]
        return found

    def in_order(self) -> list["Draft"]:
        """This phrase and all below it, in the order of their heads."""
        before = [node for child in self.left for node in child.in_order()]
        return [*before, self, *(node for child in self.right for node in child.in_order())]

    def ancestors(self) -> Iterator["Draft"]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def contains(self, other: "Draft") -> bool:
        return other is self or self in other.ancestors()

    def remove(self) -> None:
        if self.parent:
            (self.parent.left if self in self.parent.left else self.parent.right).remove(self)
            self.parent = None

    def arrange(self, left: Iterable["Draft"], right: Iterable["Draft"]) -> "Draft":
        """Make these the children."""
        for child in self.children:
            if child.parent is self:
                child.parent = None
        self.left, self.right = list(left), list(right)
        for child in self.children:
            child.parent = self
        return self

    def become(self, other: "Draft") -> None:
        """Take the other's content, keeping this place and role."""
        self.category, self.head, self.features = other.category, other.head, other.features
        self.referent, self.pronoun = other.referent, other.pronoun
        self.arrange(other.left, other.right)

    def inflect(self, tag: str) -> None:
        particle = self.head.tag.startswith("V") and " " not in self.head.text
        stem = self.lemma.partition(" ")[0] if particle else self.lemma
        self.head = Word(inflect(stem, tag), self.lemma, tag)

    @property
    def is_clause(self) -> bool:
        if self.category is Category.COORD:
            return any(conjunct.is_clause for conjunct in self.every(Role.CONJ)[:1])
        return self.category is Category.S

    @property
    def is_nominal(self) -> bool:
        if self.category is Category.COORD:
            return all(conjunct.is_nominal for conjunct in self.every(Role.CONJ))
        return self.category is Category.NP

    @property
    def own_subject(self) -> "Draft | None":
        """The surface subject among this clause's children."""
        if self.has(Feature.PASSIVE):
            return next((c for c in reversed(self.left) if c.role in ARGUMENTS), None)
        return self.child(Role.SUBJ)

    @property
    def subject(self) -> "Draft | None":
        """The surface subject, also where it is shared by conjuncts or understood."""
        if own := self.own_subject:
            return own
        above = self.parent
        if not above:
            return None
        if self.role is Role.CONJ:
            return above.subject
        if self.features & TENSES:
            return None
        if self.role is Role.COMP and above.is_clause and above.lemma != "promise":
            objects = [c for c in above.right if c.role in (Role.OBJ, Role.IOBJ)]
            if objects:
                return objects[0]
        return self.clause.subject if self.clause else None

    @property
    def clause(self) -> "Draft | None":
        """The nearest clause above."""
        return next((node for node in self.ancestors() if node.is_clause), None)

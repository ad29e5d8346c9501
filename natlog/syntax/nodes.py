"""The mutable dependency tree that is repaired and normalised before it is frozen.

Function words head their phrases, as in the phrase tree, and a node's role is a `Role` value or
one of four that do not outlive normalisation: cc, preconj, prt and expl.
"""

from collections.abc import Iterator

from natlog.syntax import words
from natlog.syntax.tree import Category, Feature

FINITE = ("VBD", "VBP", "VBZ", "MD")
WH = ("WDT", "WP", "WP$", "WRB")


class Node:
    """A word, or several that act as one, with its place in the sentence and in the tree."""

    __slots__ = (
        "text", "low", "lemma", "tag", "start", "end", "at", "shown", "fixed", "proper", "span",
        "before", "after", "head", "role", "kids", "features", "category",
    )  # fmt: skip
    before: "Node"
    after: "Node"
    head: "Node"

    def __init__(self, text: str, low: str, start: int = -1, end: int = -1) -> None:
        self.text = text
        self.low = low  # normalised, in lower case
        self.lemma = ""
        self.tag = ""
        self.start = start
        self.end = end
        self.at: float = start  # orders the node among its sisters
        self.shown = low  # what the parser reads in its place: words with spaces between
        self.fixed = False  # its tag and lemma are known, whatever the parser says
        self.proper = False  # written as a name
        self.span = 1  # how many tokens it covers
        self.role = ""
        self.kids: list[Node] = []
        self.features: set[Feature] = set()
        self.category: Category | None = None
        self.before = self.after = self.head = NONE if low or start != -2 else self

    def __bool__(self) -> bool:
        return self is not NONE

    def __repr__(self) -> str:
        return f"{self.low}/{self.tag}:{self.role}<{self.head.low}"

    @property
    def is_verb(self) -> bool:
        return self.tag[:2] in ("VB", "MD")

    @property
    def is_noun(self) -> bool:
        return self.tag[:2] == "NN"

    @property
    def is_nominal(self) -> bool:
        return self.tag[:2] in ("NN", "PR", "CD", "DT", "WP", "WD")

    @property
    def is_adjective(self) -> bool:
        return self.tag[:2] == "JJ"

    @property
    def is_adverb(self) -> bool:
        return self.tag[:2] == "RB"

    @property
    def is_preposition(self) -> bool:
        return self.tag == "IN"

    @property
    def is_person(self) -> bool:
        """A name, a pronoun, or a noun such as "vet"."""
        return self.proper or self.tag in ("PRP", "NNP") or words.has(self.lemma, "H")

    @property
    def is_time(self) -> bool:
        """A date, a year, or a noun such as "week"."""
        if Feature.DATE in self.features or self.among("time"):
            return True
        return self.tag == "CD" and len(self.low) == 4 and self.low.isdigit()

    @property
    def is_final(self) -> bool:
        """Whether punctuation, or nothing, comes next."""
        return not self.after.low[:1].isalnum()

    def among(self, word_class: str) -> bool:
        """Whether the word is in a class of `word_classes.tsv`."""
        return (self.lemma or self.low) in words.members(word_class)

    def weight(self, *tags: str) -> int:
        return words.weight(self.low, *tags)

    def read_as(self, *tags: str) -> bool:
        """Take the first of the tags that the dictionary allows; say whether there was one."""
        known = {} if self.fixed else words.readings(self.low)
        for tag in tags:
            if tag in known:
                self.retag(tag, words.lemma(self.low, tag))
                return True
        return False

    def verb_above(self) -> "Node":
        node = self.head
        while node is not NONE and not node.is_verb:
            node = node.head
        return node

    def kid(self, *roles: str) -> "Node":
        for kid in self.kids:
            if kid.role in roles:
                return kid
        return NONE

    def every(self, *roles: str) -> list["Node"]:
        return [kid for kid in self.kids if kid.role in roles]

    def word(self, *lemmas: str) -> "Node":
        """The first dependent with one of the lemmas."""
        for kid in self.kids:
            if kid.lemma in lemmas:
                return kid
        return NONE

    def left(self) -> list["Node"]:
        return [kid for kid in self.kids if kid.at < self.at]

    def right(self) -> list["Node"]:
        return [kid for kid in self.kids if kid.at > self.at and kid.role != "punct"]

    def walk(self) -> list["Node"]:
        """This node and all below it, each before its dependents."""
        found = [self]
        for node in found:
            found += node.kids
        return found

    def ancestors(self) -> Iterator["Node"]:
        node = self.head
        while node is not NONE:
            yield node
            node = node.head

    def first(self) -> "Node":
        """The leftmost word of this node's phrase."""
        node = self
        while node.kids and node.kids[0].at < node.at:
            node = node.kids[0]
        return node

    def last(self) -> "Node":
        node = self
        while right := node.right():
            node = right[-1]
        return node

    def under(self, other: "Node") -> bool:
        return self is other or any(node is other for node in self.ancestors())

    def detach(self) -> None:
        if self.head is not NONE:
            self.head.kids.remove(self)
            self.head = NONE

    def attach(self, head: "Node", role: str = "") -> None:
        """Hang this node on `head`, which first takes its place if it is below it."""
        if self is NONE or head is NONE or head is self:
            return
        if self.kids and head.under(self):
            head.replace(self)
        self.detach()
        self.head = head
        self.role = role or self.role
        kids = head.kids
        kids.append(self)
        if len(kids) > 1 and kids[-2].at > self.at:
            kids.sort(key=lambda kid: kid.at)

    def replace(self, old: "Node") -> None:
        """Take the head and role of `old`, which is left detached."""
        head, role = old.head, old.role
        self.detach()
        old.detach()
        self.attach(head, role)

    def promote(self, role: str, keep: tuple[str, ...] = ()) -> None:
        """Take the place and dependents of the head, which stays below with the `keep` roles."""
        old = self.head
        self.replace(old)
        self.adopt([kid for kid in old.kids if kid.role not in keep])
        old.attach(self, role)

    def adopt(self, kids: list["Node"]) -> None:
        for kid in list(kids):
            kid.attach(self)

    def retag(self, tag: str, lemma: str) -> None:
        if self is not NONE:
            self.tag, self.lemma = tag, lemma

    def add(self, feature: Feature) -> None:
        if self is not NONE:
            self.features.add(feature)

    def absorb(self, other: "Node", text: str) -> None:
        """Make one word of this node and the next or previous one; `text` is the sentence."""
        first, second = (self, other) if self.at < other.at else (other, self)
        self.low, self.lemma = f"{first.low} {second.low}", f"{first.lemma} {second.lemma}"
        self.start, self.end, self.at = first.start, second.end, first.at
        self.text = text[self.start : self.end]
        self.before, self.after = first.before, second.after
        link(self.before, self)
        link(self, self.after)
        if self.under(other):
            self.replace(other)
        self.adopt(other.kids)
        other.detach()
        other.role = other.tag = other.lemma = other.low = ""


NONE = Node("", "", -2)  # the neighbour, head or dependent that is not there; it is false


def link(first: Node, second: Node) -> None:
    if first is not NONE:
        first.after = second
    if second is not NONE:
        second.before = first


def understood(lemma: str, tag: str, at: float) -> Node:
    """A word that is not in the sentence."""
    node = Node("", lemma)
    node.lemma, node.tag, node.at = lemma, tag, at
    return node


class Sentence:
    """A text and its tree, whose root is the one dependent of `top`."""

    __slots__ = ("text", "nodes", "top")

    def __init__(self, text: str, nodes: list[Node]) -> None:
        self.text = text
        self.nodes = nodes  # the words in surface order
        self.top = understood("", "", -1)
        for first, second in zip([NONE, *nodes], [*nodes, NONE], strict=True):
            link(first, second)

    @property
    def root(self) -> Node:
        return self.top.kids[0]

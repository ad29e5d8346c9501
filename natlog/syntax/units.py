"""Make one word out of a run of tokens."""

from natlog.syntax.nodes import Node


class Tokens:
    """The tokens of a sentence, for looking ahead and behind."""

    def __init__(self, text: str, tokens: list[Node]) -> None:
        self.text = text
        self.tokens = tokens
        self.low = [token.low for token in tokens]

    def at(self, index: int) -> str:
        return self.low[index] if 0 <= index < len(self.low) else ""

    def phrase(self, start: int, end: int) -> str:
        return " ".join(self.low[start:end])


def joined(row: Tokens, start: int, end: int, lemma: str, tag: str, shown: str = "") -> Node:
    """The tokens from `start` to `end` as a word whose lemma and tag are settled."""
    first, last = row.tokens[start].start, row.tokens[end - 1].end
    node = Node(row.text[first:last], row.phrase(start, end), first, last)
    node.lemma, node.tag, node.fixed, node.span = lemma, tag, True, end - start
    node.shown = shown or node.low
    return node


def extend(node: Node, dependent: Node, role: str) -> Node:
    """Give a word a dependent that the parser is not to see."""
    node.span += dependent.span
    dependent.attach(node, role)
    return node

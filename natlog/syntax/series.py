"""Long series, on which parsers lose their way: lists of names, and strings of clauses.

The middle of a list is attached here and hidden from the parser. Clauses are parsed one by one.
"""

from natlog.syntax import words
from natlog.syntax.nodes import NONE, Node, Sentence


def is_finite_word(node: Node) -> bool:
    """Whether a word is a finite verb, by the dictionary alone."""
    if node.proper or node.fixed:
        return node.tag == "MD"
    if node.low in words.pairs("auxiliary form"):
        return node.low not in ("be", "been", "being", "having", "done", "'s")
    return words.weight(node.low, "VBD", "VBZ") > words.weight(node.low, "NN", "NNS", "JJ")


def joints(sentence: Sentence) -> tuple[int, ...]:
    """The indexes of the commas before a conjunction that has a finite verb on each side."""
    nodes = sentence.nodes
    verbs = [index for index, node in enumerate(nodes) if is_finite_word(node)]
    return (
        tuple(
            index
            for index in range(verbs[0] + 1, verbs[-1] - 2)
            if nodes[index].low == "," and nodes[index + 1].among("conjunction")
            if not is_finite_word(nodes[index + 2]) and nodes[index].shown
        )
        if verbs
        else ()
    )


def clause_breaks(sentence: Sentence) -> tuple[int, ...]:
    """The indexes of the commas, semicolons and conjunctions that separate whole clauses."""
    nodes = sentence.nodes
    breaks: list[int] = []
    start = 0
    for index, node in enumerate(nodes):
        if node.low not in (",", ";", "and") or index <= start:
            continue
        opener = (
            node.after.after
            if node.low != "and" and node.after.low in ("and", "but")
            else node.after
        )
        piece = nodes[start:index]
        if node.low == ";":
            whole = any(map(is_finite_word, piece)) and any(map(is_finite_word, nodes[index:]))
            whole = whole and not any(word.low == ":" for word in piece)
        elif opener.low == "if":
            whole = (node.low == "and" or opener is not node.after) and _is_plain(piece)
            whole = (
                whole
                and _opens_clause(opener.after)
                and any(word.low in ("then", ",") for word in nodes[index + 2 :])
            )
        else:
            whole = node.low == "," and _opens_clause(opener) and _is_plain(piece)
        if whole:
            breaks.append(index)
            start = nodes.index(opener, index) if opener else len(nodes)
    return tuple(breaks)


def _opens_clause(node: Node) -> bool:
    """A name or pronoun, then a finite verb that reports no speech."""
    if not (node.proper or node.low in words.members("subject pronoun")):
        return False
    verb = node.after
    while verb.proper:
        verb = verb.after
    return is_finite_word(verb) and not _reports(verb)


def _reports(node: Node) -> bool:
    known = words.readings(node.low)
    return any(
        known[tag].lemma in words.members("clause verb")
        for tag in ("VBD", "VBZ", "VB")
        if tag in known
    )


def _is_plain(piece: list[Node]) -> bool:
    """A main clause with nothing in it that a later clause could continue."""
    embedding = (
        words.members("relative pronoun")
        | words.members("subordinator")
        | {'"', "(", "either", "whether"}
    )
    return _opens_clause(piece[0]) and not any(
        (node.low in embedding and node.low not in ("as", "than"))
        or _reports(node)
        and not node.proper
        for node in piece
    )


def hide_lists(sentence: Sentence, breaks: tuple[int, ...]) -> None:
    """Show "Ana, Bo, Cy and Di" as "Ana and Di"."""
    stops = {sentence.nodes[index] for index in breaks}
    done = -1.0
    for node in sentence.nodes:
        if not node.proper or node.at <= done or node.before.proper:
            continue
        items = [_item(node)]
        while (comma := items[-1][-1].after).low == "," and comma not in stops:
            if not (item := _item(comma.after)):
                break
            items.append(item)
        conjunction = items[-1][-1].after
        conjunction = (
            conjunction.after
            if conjunction.low == "," and conjunction not in stops
            else conjunction
        )
        last = _item(conjunction.after) if conjunction.low in ("and", "or", "nor") else []
        done = items[-1][-1].at
        if len(items) > 1 and last and _is_one_list(sentence, node, last[-1], len(items)):
            _hide(items, conjunction, last)


def hide_commas(sentence: Sentence) -> None:
    """The comma in "a woolly, grey coat" would suggest two noun phrases."""
    for comma in sentence.nodes:
        if comma.low == "," and comma.shown and comma.before.before.low in ("a", "an", "the"):
            both = (comma.before, comma.after)
            if all(word.weight("JJ") > word.weight("NN") / 2 and not word.proper for word in both):
                preset(comma, comma.before, "punct", ",")


def _is_one_list(sentence: Sentence, first: Node, last: Node, length: int) -> bool:
    """Not so in "In Rome, Ana and Bo met" or "If Cy leaves Rome, Ana and Bo stay"."""
    verb_follows = is_finite_word(last.after) or words.weight(last.after.low, "VB") > 0
    opens = not first.before or first.before.low in (
        "either",
        "neither",
        "both",
        "that",
        "if",
        "only",
    )
    return opens or not verb_follows or length > 3


def _item(node: Node) -> list[Node]:
    """The words of a name such as "the Isle of Man"."""
    found: list[Node] = []
    pending: list[Node] = []
    while node.proper or node.low == "the" or (node.low == "of" and found):
        pending.append(node)
        if node.proper:
            found += pending
            pending = []
        node = node.after
    return found


def _hide(items: list[list[Node]], conjunction: Node, last: list[Node]) -> None:
    first = _build(items[0])
    for item in items[1:]:
        preset(item[0].before, first, "punct", ",")
        preset(_build(item), first, "conj", "NNP")
    if conjunction.before.low == ",":
        preset(conjunction.before, first, "punct", ",")
    first.shown = "John"
    if not words.weight(last[-1].after.low, "NN", "NNS"):
        _build(last).shown = "John"


def _build(item: list[Node]) -> Node:
    """Attach the words of one name to its head."""
    cut = next((index for index, node in enumerate(item) if node.low == "of"), len(item))
    head = item[cut - 1]
    for node in item[: cut - 1]:
        preset(node, head, *(("compound", "NNP") if node.proper else ("det", "DT")))
    if cut < len(item):
        preset(item[cut], head, "mod", "IN")
        preset(_build(item[cut + 1 :]), item[cut], "obj", "NNP")
    return head


def preset(node: Node, head: Node, role: str, tag: str) -> None:
    """Attach a word without the parser, which then does not see it."""
    if node is not NONE:
        node.shown, node.tag = "", node.tag or tag
        node.attach(head, role)

"""Which words are names, and the case in which the parser should read each word.

Text in lower case, in capitals or in title case has its case restored from the dictionary.
"""

from natlog.quantities import units
from natlog.syntax import words
from natlog.syntax.nodes import NONE, Node


def restore_case(tokens: list[Node]) -> None:
    letters = [token for token in tokens if token.low[0].isalpha()]
    if not letters:
        return
    closed = words.members("closed")
    uncased = _is_uncased(letters)
    for previous, token, following in zip(
        [NONE, *tokens], tokens, [*tokens[1:], NONE], strict=False
    ):
        low = token.low
        if low in words.members("common acronym"):
            token.shown = low.upper()
        elif uncased:
            token.proper = _is_name(low, previous, following.low)
            token.shown = low.capitalize() if token.proper or words.has(low, "C") else low
        elif token.shown == low or (
            previous.low[:1].isdigit() and len(low) < 4 and units.unit(low)
        ):
            token.shown = low
        elif token is letters[0] or previous.low in ('"', ":"):
            acronym = len(low) > 1 and token.shown.isupper() and low not in closed
            token.proper = acronym or _opens_name(low, following)
        else:
            token.proper = low not in closed or _is_closed_name(token, previous, following)
            if not token.proper:
                token.shown = low  # emphasis: "must NOT"
        if low == "i":
            token.shown = "I"
    if uncased:
        _restore_compounds(tokens)


def _is_uncased(letters: list[Node]) -> bool:
    if all(token.shown.islower() for token in letters):
        return True
    if not all(token.shown[0].isupper() for token in letters):
        return False
    closed = words.members("closed")
    return all(token.shown.isupper() for token in letters) or any(
        token.low in closed for token in letters[1:]
    )


def _is_closed_name(token: Node, previous: Node, following: Node) -> bool:
    """ "The US", "in May", "vitamin A", but not "you MAY"."""
    if token.low not in words.members("also a name"):
        return False
    if token.low in words.members("modal"):
        return token.shown.istitle()
    return token.shown.isupper() and (token.low != "a" or not following.shown.istitle())


def _is_name(word: str, previous: Node, following: str) -> bool:
    titles = words.members("title")
    if word in words.members("closed"):
        return (word == "us" and previous.low == "the") or _modal_is_name(word, previous, following)
    if previous.low.rstrip(".") in titles or (
        previous.proper and previous.low in words.first_names()
    ):
        surname = word in words.first_names() or words.has(word, "p")
        if surname and not words.weight(word, "VBD", "VBZ") > words.weight(word, "NN", "NNS"):
            return previous.proper or words.looks_like_name(word)
    if word.rstrip(".") in titles and (
        not words.has(word, "n") or words.looks_like_name(following)
    ):
        return word not in ("judge", "miss")
    if previous.low in words.members("determiner"):
        return words.has(word, "p") and not words.readings(word)
    return words.looks_like_name(word) or _stands_as_name(word, following)


def _restore_compounds(tokens: list[Node]) -> None:
    """ "new york", "united states"."""
    for first, second in zip(tokens, tokens[1:], strict=False):
        if words.has(f"{first.low}_{second.low}", "p"):
            for token in (first, second):
                token.proper, token.shown = True, token.low.capitalize()


def _modal_is_name(word: str, previous: Node, following: str) -> bool:
    return (
        word in ("will", "may")
        and not previous
        and (
            following in ("is", "was", "has", "had", "does", "did", ",", "and", "'s")
            or words.weight(following, "VBD", "VBZ") > words.weight(following, "NNS", "VB", "JJ")
            and following.endswith("ed")
        )
    )


def _opens_name(word: str, following: Node) -> bool:
    """Whether a word that is capitalised for coming first is a name as well."""
    if word in words.members("closed"):
        return _modal_is_name(word, NONE, following.low)
    if words.looks_like_name(word) or _stands_as_name(word, following.low):
        return True
    if not following.shown.istitle() or following.low in words.members("closed"):
        return False
    if word.rstrip(".") in words.members("title") or words.has(f"{word}_{following.low}", "p"):
        return True
    noun = max(8, words.weight(word, "NN")) > words.weight(
        word, "VB", "JJ", "RB", "VBG", "VBN", "NNS"
    )
    noun = noun and not word.endswith("ly")
    return word in words.first_names() or (noun and word not in words.members("time"))


def _stands_as_name(word: str, following: str) -> bool:
    """A bare "bill" or "smith" that neither modifies a noun nor gives an order is a name."""
    if not (word in words.first_names() or words.has(word, "p")):
        return False
    if word in words.members("mass noun") or word in words.members("time"):
        return False
    if words.weight(word, "NNS", "VBD", "VBZ", "VBG") or words.weight(word, "VB", "JJ") > 40:
        return following in ("is", "has", "does") and word in words.first_names()
    if following in words.members("closed") or not following.isalpha():
        verbal = words.weight(word, "VB", "JJ", "RB") > words.weight(word, "NN")
        return following in ("'s", "is", "was", "has", "did", "does", "had") or (
            word in words.first_names()
            and not verbal
            and following not in words.members("determiner")
            and following != "of"
        )
    verb = words.weight(following, "VBD", "VBZ")
    return verb > words.weight(following, "NN", "NNS") and words.weight(word, "JJ") <= 5

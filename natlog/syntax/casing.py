"""Which words are names, and the case in which the parser should read each word.

Text in lower case, in capitals or in title case has its case restored from the dictionary.
"""

from natlog.quantities import units
from natlog.syntax import words
from natlog.syntax.nodes import Node, link


def restore_case(tokens: list[Node]) -> None:
    letters = [token for token in tokens if token.low[0].isalpha()]
    for first, second in zip(tokens, tokens[1:], strict=False):
        link(first, second)
    uncased = _is_uncased(letters)
    for token in letters:
        low = token.low
        if token.among("common acronym") or low == "i":
            token.shown = low.upper()
        elif uncased:
            token.proper = token.proper or _is_name(token)
            token.shown = low.capitalize() if _has_capital(token) else low
        elif token.shown != low:
            token.proper = _is_written_name(token, token is letters[0])
            token.shown = token.shown if _has_capital(token) else low


def _has_capital(word: Node) -> bool:
    return word.proper or (words.has(word.low, "C") and not word.among("closed"))


def _is_uncased(letters: list[Node]) -> bool:
    if all(token.shown.islower() for token in letters):
        return True
    if not all(token.shown[0].isupper() for token in letters):
        return False
    titled = any(token.among("closed") and token.low != "i" for token in letters[1:])
    return titled or all(token.shown.isupper() for token in letters)


def _is_written_name(word: Node, first: bool) -> bool:
    """Whether a word has its capital for being a name."""
    if word.before.low[:1].isdigit() and len(word.low) < 4 and units.unit(word.low):
        return False
    if first or word.before.low in ('"', ":"):
        acronym = len(word.low) > 1 and word.shown.isupper() and not word.among("closed")
        return acronym or _opens_name(word)
    if not word.among("closed"):
        return True
    if not word.among("also a name"):
        return False  # emphasis: "must NOT"
    if word.among("modal"):  # "in May", but not "you MAY"
        return word.shown.istitle()
    return word.shown.isupper() and (word.low != "a" or not word.after.shown.istitle())


def _opens_name(word: Node) -> bool:
    """Whether a word that is capitalised for coming first is a name as well."""
    following = word.after
    if word.among("closed"):
        return _is_modal_name(word)
    if words.looks_like_name(word.low) or _stands_as_name(word):
        return True
    if not following.shown.istitle() or following.among("closed"):
        return False
    if _is_title(word) or word.low in words.first_names() or _is_compound_name(word):
        return True
    other = word.weight("VB", "JJ", "RB", "VBG", "VBN", "NNS")
    return other < max(8, word.weight("NN")) and not word.low.endswith("ly") and not word.is_time


def _is_name(word: Node) -> bool:
    """Whether a word is a name, in a sentence whose case tells nothing."""
    low, before = word.low, word.before
    if word.among("closed"):
        return (low == "us" and before.low == "the") or _is_modal_name(word)
    if _is_compound_name(word):
        word.after.proper = True
        return True
    if _is_title(word):
        return (
            word.among("abbreviation")
            or not word.weight("NN", "VB")
            or (not word.weight("VB") and words.looks_like_name(word.after.low))
        )
    if before.proper and not words.readings(low):
        return words.looks_like_name(low)
    if _follows_determiner(word):
        return words.has(low, "p") and not words.readings(low)
    if before.proper and word.weight("VBD", "VBZ", "VB") > word.weight("NN", "NNS"):
        return False
    surname = (
        before.proper and _is_title(before) and (low in words.first_names() or words.has(low, "p"))
    )
    return surname or words.looks_like_name(low) or _stands_as_name(word)


def _is_title(word: Node) -> bool:
    return word.low.rstrip(".") in words.members("title")


def _is_compound_name(word: Node) -> bool:
    """ "New York"."""
    return words.has(f"{word.low}_{word.after.low}", "p")


def _follows_determiner(word: Node) -> bool:
    """Whether a word is inside a phrase such as "every stray cat"."""
    word = word.before
    while word and not word.among("closed") and not word.proper:
        if word.weight("VBD", "VBZ") > word.weight("NN", "JJ") and not word.before.among(
            "determiner"
        ):
            return False
        if not word.low[0].isalpha():
            return word.low.isdigit() and not word.is_time
        word = word.before
    return word.among("determiner") or word.among("number word")


def _is_modal_name(word: Node) -> bool:
    """ "Will left" and "May is here"."""
    if word.low not in ("will", "may") or word.before:
        return False
    verb = word.after
    past = verb.weight("VBD") > verb.weight("NN", "VB", "JJ")
    return past or verb.low in ("is", "was", "has", "had", "does", "did", ",", "and", "'s")


def _stands_as_name(word: Node) -> bool:
    """A bare "bill" or "smith" that neither modifies a noun nor gives an order is a name."""
    named, following = word.low in words.first_names(), word.after
    if not (named or words.has(word.low, "p")) or word.among("mass noun") or word.is_time:
        return False
    if word.weight("NNS", "VBD", "VBZ", "VBG") or word.weight("VB", "JJ") > 40:
        return named and following.low in ("is", "has", "does") and not word.before
    if following.low in ("'s", "is", "was", "has", "did", "does", "had"):
        return True
    if following.among("closed") or word.is_final:
        nominal = word.weight("NN") >= word.weight("VB", "JJ", "RB")
        return named and nominal and not following.among("determiner") and following.low != "of"
    return following.weight("VBD", "VBZ") > following.weight("NN", "NNS") and word.weight("JJ") <= 5

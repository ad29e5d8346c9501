"""What it is for an edit to turn one sentence into another.

Sentences are compared as words, ignoring case, punctuation, contractions and a/an. Where an
edit's words are not adjacent, `GAP` stands between its parts.
"""

import re
from functools import lru_cache

GAP = " … "

_WORD = re.compile(r"\d+(?:[.,:/]\d+)*|[^\W\d_]+?(?=n't\b)|n't\b|'[a-z]+\b|[^\W\d_]+|[$€£¥%&+]")
_FULL_FORMS = {"an": "a", "n't": "not", "ca": "can", "wo": "will", "sha": "shall"}


@lru_cache(maxsize=256)
def tokens(text: str) -> tuple[str, ...]:
    plain = text.lower().replace("’", "'").replace("cannot", "can not")
    return tuple(_FULL_FORMS.get(word, word) for word in _WORD.findall(plain))


def turns_into(before: str, old: str, new: str, after: str) -> bool:
    """Whether the sentences are the same but for `old` in one and `new`, there, in the other.

    >>> turns_into("Ana did not sing.", "not", "", "Ana did sing.")
    True
    """
    removed, added = _removals(tokens(before), old), _removals(tokens(after), new)
    if not old or not new or GAP in old + new:
        return not {rest for rest, _ in removed}.isdisjoint(rest for rest, _ in added)
    return not removed.isdisjoint(added)


def _removals(words: tuple[str, ...], text: str) -> set[tuple[tuple[str, ...], int]]:
    """What may be left when the text's parts are taken out in order, and where the last was."""
    found = {(words, 0)}
    for part in filter(None, map(tokens, text.split(GAP))):
        found = {
            (rest[:place] + rest[place + len(part) :], place)
            for rest, start in found
            for place in range(start, len(rest))
            if rest[place : place + len(part)] == part
        }
    return found

"""How alike two phrases' words are."""

from natlog.monotonicity.context import LIGHT
from natlog.syntax.tree import Feature, Phrase, Role

_SILENT = (Role.PUNCT,)


class Wording:
    """The words of each phrase, worked out once for a pair of trees."""

    def __init__(self) -> None:
        self._words: dict[int, tuple[Phrase, tuple[str, ...]]] = {}

    def words(self, phrase: Phrase) -> tuple[str, ...]:
        """Equal for phrases that say the same, however a parser has divided them."""
        if known := self._words.get(id(phrase)):
            return known[1]
        head = phrase.head
        if Feature.GAP in phrase.features:
            own = "?"
        elif Feature.PRONOUN in phrase.features:
            own = f"{head.lemma}#{phrase.referent}"
        elif phrase.role is Role.DET or not head.text:
            own = "a" if head.lemma == "an" else head.lemma
        else:
            own = head.text.lower()
        found: tuple[str, ...] = ()
        for child in phrase.left:
            if child.role not in _SILENT:
                found += self.words(child)
        found += (own,)
        for child in phrase.right:
            if child.role not in _SILENT:
                found += self.words(child)
        # The phrase is kept so that its id is not used again.
        self._words[id(phrase)] = phrase, found
        return found

    def same(self, old: Phrase, new: Phrase) -> bool:
        return self.words(old) == self.words(new)

    def overlap(self, old: Phrase, new: Phrase) -> float:
        one, other = set(self.words(old)), set(self.words(new))
        return len(one & other) / len(one | other)


def content(phrase: Phrase) -> list[Phrase]:
    return [child for child in phrase.left + phrase.right if child.role not in LIGHT]

"""How alike two phrases' words are."""

from natlog.syntax.tree import Category, Feature, Phrase, Role

_SILENT = (Role.PUNCT,)


class Wording:
    """The words of each phrase, worked out once for a pair of trees."""

    def __init__(self, *trees: Phrase) -> None:
        self._trees = trees
        self._words: dict[int, tuple[Phrase, tuple[str, ...]]] = {}

    def words(self, phrase: Phrase) -> tuple[str, ...]:
        """Equal for phrases that say the same, however a parser has divided them."""
        if known := self._words.get(id(phrase)):
            return known[1]
        head = phrase.head
        if Feature.GAP in phrase.features:
            own = "?"
        elif Feature.PRONOUN in phrase.features:
            own = f"{head.lemma}#{self.antecedent(phrase)}"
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

    def antecedent(self, pronoun: Phrase) -> str:
        """What a pronoun stands for: a place in its own sentence, or else a number."""
        if not pronoun.referent:
            return ""
        for tree in self._trees:
            if any(phrase is pronoun for phrase in tree.walk()):
                return _place(tree, pronoun.referent) or str(pronoun.referent)
        return str(pronoun.referent)

    def same(self, old: Phrase, new: Phrase) -> bool:
        return self.words(old) == self.words(new)

    def overlap(self, old: Phrase, new: Phrase) -> float:
        one, other = set(self.words(old)), set(self.words(new))
        return len(one & other) / len(one | other)


def _place(phrase: Phrase, referent: int) -> str:
    """The roles that lead to the phrase which introduces a referent."""
    step = phrase.lemma if phrase.category is Category.PP else phrase.role.value
    if phrase.referent == referent and Feature.PRONOUN not in phrase.features:
        return step
    for index, child in enumerate(phrase.children):
        if rest := _place(child, referent):
            return f"{step}/{index if child.role is Role.CONJ else ''}{rest}"
    return ""

"""Which words of a claim and of its premises have no counterpart in the other."""

from collections.abc import Sequence
from functools import cached_property

from natlog.lexical import Lexicon
from natlog.logic.relations import Relation
from natlog.semantics.survey import word_class
from natlog.syntax.tree import Phrase

Words = dict[tuple[str, str], Phrase]  # by lemma and class


def content_words(tree: Phrase) -> Words:
    """The words that carry a sentence's content."""
    found: Words = {}
    for phrase in tree.walk():
        head = phrase.head
        if head.text and head.lemma != "be" and (pos := word_class(phrase)) not in ("", "p"):
            found.setdefault((head.lemma, pos), phrase)
    return found


class Overlap:
    def __init__(self, premises: Sequence[Phrase], claim: Phrase, lexicon: Lexicon) -> None:
        self.premises, self.claim, self.lexicon = premises, claim, lexicon

    @cached_property
    def given(self) -> Words:
        return {
            word: phrase for tree in self.premises for word, phrase in content_words(tree).items()
        }

    @cached_property
    def claimed(self) -> Words:
        return content_words(self.claim)

    @cached_property
    def missing(self) -> list[Phrase]:
        """The claim's words that no word of the premises is related to."""
        return self._alone(self.claimed, self.given)

    @cached_property
    def lost(self) -> list[Phrase]:
        """The premises' words that no word of the claim is related to."""
        return self._alone(self.given, self.claimed)

    def _alone(self, words: Words, others: Words) -> list[Phrase]:
        lemmas, relate = {lemma for lemma, _ in others}, self.lexicon.relate
        alone = [
            phrase
            for (lemma, pos), phrase in words.items()
            if lemma not in lemmas
            and all(
                relate(other, lemma, pos).relation is Relation.INDEPENDENCE
                for other, kind in others
                if kind == pos
            )
        ]
        return sorted(alone, key=lambda phrase: phrase.head.start)

"""Why an answer is unknown, and what would settle it."""

from collections.abc import Sequence

from natlog.lexical import entry_line
from natlog.logic.relations import Polarity, Relation
from natlog.proof import EditKind, EditStep, Explanation, Source
from natlog.semantics.survey import word_class
from natlog.syntax.tree import Feature, Phrase

_NO_STATEMENT = {
    Feature.QUESTION: "is a question",
    Feature.IMPERATIVE: "is a command",
    Feature.FRAGMENT: "is not a full sentence",
    Feature.DOUBTFUL: "could not be parsed with confidence",
    Feature.ELIDED: "leaves out words that could not be restored",
}


def explain(
    closest: Source,
    premise: Phrase,
    hypothesis: Phrase,
    relation: Relation,
    steps: Sequence[EditStep],
    missing: Sequence[Phrase],
    first: int = 0,
) -> Explanation:
    """`first` is the index of the first of the chain's steps among the result's."""
    words = tuple(phrase.head.text for phrase in missing)
    broken = next((n for n, step in enumerate(steps) if step.join is Relation.INDEPENDENCE), None)
    reason = _reason(
        premise, hypothesis, relation, words, None if broken is None else steps[broken]
    )
    index = None if broken is None else first + broken
    return Explanation(reason, closest, words, index, _missing_fact(steps, premise, hypothesis))


def _reason(
    premise: Phrase,
    hypothesis: Phrase,
    relation: Relation,
    words: tuple[str, ...],
    broken: EditStep | None,
) -> str:
    for place, tree in (("The hypothesis", hypothesis), ("The closest sentence", premise)):
        for feature, fault in _NO_STATEMENT.items():
            if feature in tree.features:
                return f"{place} {fault}."
    if relation is Relation.REVERSE:
        return "The hypothesis is the stronger statement: the source follows from it."
    if relation is Relation.COVER:
        return "One of the two must be true, but both may be."
    if words:
        return f"Nothing in the premises supports {', '.join(f'“{word}”' for word in words)}."
    if broken is None:
        return "No proof or disproof was found."
    if broken.lexical is Relation.INDEPENDENCE:
        return f"The chain broke at {broken.edit}: nothing is known of that change."
    if broken.projected is Relation.INDEPENDENCE and broken.context:
        return f"The chain broke at {broken.edit}: its context does not preserve {broken.lexical}."
    return f"The chain broke at {broken.edit}: the edits do not all go the same way."


def _missing_fact(steps: Sequence[EditStep], premise: Phrase, hypothesis: Phrase) -> str:
    """The one relation between words that would complete a chain, as a line for a lexicon."""
    weak = [s for s in steps if s.projected not in (Relation.EQUIVALENCE, Relation.FORWARD)]
    if len(weak) != 1 or weak[0].edit.kind is not EditKind.SUB:
        return ""
    step = weak[0]
    old, new = _word(premise, step.edit.old), _word(hypothesis, step.edit.new)
    if (
        step.lexical is not Relation.INDEPENDENCE
        or old is None
        or new is None
        or old.lemma == new.lemma
    ):
        return ""
    if step.polarity is Polarity.NON or Feature.NAME in old.features & new.features:
        return entry_line(_form(old), Relation.EQUIVALENCE, _form(new))
    narrow, broad = (old, new) if step.polarity is Polarity.UP else (new, old)
    return entry_line(_form(narrow), Relation.FORWARD, _form(broad))


def _word(tree: Phrase, text: str) -> Phrase | None:
    found = (p for p in tree.walk() if p.head.text.lower() == text.lower())
    return next((phrase for phrase in found if word_class(phrase) not in ("", "p")), None)


def _form(phrase: Phrase) -> str:
    return phrase.head.text if Feature.NAME in phrase.features else phrase.lemma

"""The governor scorer: share out each polarity item among its governors, by expectation
maximisation.

Every operator has a rate, the share of its uses that license an item. An item is credited to its
governors in proportion to their rates, and rates are estimated again from the credit. So "not"
soon explains away "know" in "did not know anything", while "deny" keeps what it alone explains.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from natlog.learning.governors import FREE_CHOICE, QUESTION, Entry
from natlog.learning.survey import Occurrence, Suspect

_ROUNDS = 20
# Rates that cannot be estimated, as no word counts their uses.
_FIXED = {QUESTION: 0.1, FREE_CHOICE: 0.03}
_UNEXPLAINED = 0.001  # a wrong parse, or a licenser of a kind that is not looked for
_PRIOR_USES = 30  # imagined uses at the rate above, lest a word seen once get a rate of 1
_PER_CLAUSE = 0.3  # licensing across a finite clause is the rarer case
_CAUTION = 300  # imagined uses with no item, so that a high score takes several items


class Candidate(NamedTuple):
    """A proposed operator. The paper's scorers give only a word, so `pos` and `frame` are empty."""

    lemma: str
    score: float
    pos: str = ""
    frame: str = ""
    contexts: float = 0  # polarity items credited to it
    corpus: str = ""  # where most of them were
    example: str = ""  # the sentence it explains best


class Credit(NamedTuple):
    suspect: Suspect
    occurrence: Occurrence
    share: float


def attribute(occurrences: Sequence[Occurrence], counts: Counter[str]) -> list[Credit]:
    """Each governor's share of each item."""
    suspects = [suspect for occurrence in occurrences for suspect in occurrence.suspects]
    uses = _uses(suspects, counts)
    shares = [[0.0] * len(occurrence.suspects) for occurrence in occurrences]
    for _ in range(_ROUNDS):
        totals = dict.fromkeys(uses, 0.0)
        for suspect, share in zip(suspects, chain.from_iterable(shares), strict=True):
            totals[suspect.entry] += share
        shares = [
            _share_out(occurrence.suspects, own, totals, uses)
            for occurrence, own in zip(occurrences, shares, strict=True)
        ]
    return [
        Credit(suspect, occurrence, share)
        for occurrence, own in zip(occurrences, shares, strict=True)
        for suspect, share in zip(occurrence.suspects, own, strict=True)
        if suspect.entry not in _FIXED
    ]


def _uses(suspects: Sequence[Suspect], counts: Counter[str]) -> dict[Entry, int]:
    """Only sentences with an item are parsed, so an entry's uses are those of its word forms."""
    forms = defaultdict(set)
    for suspect in suspects:
        forms[suspect.entry].add(suspect.token)
    return {entry: sum(counts[token] for token in tokens) for entry, tokens in forms.items()}


def _share_out(
    suspects: Sequence[Suspect],
    previous: Sequence[float],
    totals: Mapping[Entry, float],
    uses: Mapping[Entry, int],
) -> list[float]:
    weights = []
    for (entry, _, distance), own in zip(suspects, previous, strict=True):
        # An item is left out of the rates that judge it, or any rare word would vouch for itself.
        rate = (totals[entry] - own + _UNEXPLAINED * _PRIOR_USES) / (uses[entry] + _PRIOR_USES)
        weights.append(_FIXED.get(entry, rate) * _PER_CLAUSE**distance)
    total = sum(weights) + _UNEXPLAINED
    return [weight / total for weight in weights]


def entry_candidates(credits: Sequence[Credit], counts: Counter[str]) -> list[Candidate]:
    """One candidate for each lemma and frame."""
    groups = defaultdict(list)
    for credit in credits:
        groups[credit.suspect.entry].append(credit)
    uses = _uses([credit.suspect for credit in credits], counts)
    return [_candidate(entry, group, uses[entry]) for entry, group in groups.items()]


def word_candidates(credits: Sequence[Credit], counts: Counter[str]) -> list[Candidate]:
    """One candidate for each word form, the unit that the paper ranks.

    A form has the scores of its entries, as far as it was itself seen to license: what
    "refused" shows counts for "refuses" too.
    """
    entries = {(c.lemma, c.pos, c.frame): c.score for c in entry_candidates(credits, counts)}
    seen: dict[tuple[str, Entry], float] = defaultdict(float)
    for credit in credits:
        seen[credit.suspect.token, credit.suspect.entry] += credit.share
    scores: dict[str, float] = defaultdict(float)
    for (token, entry), total in seen.items():
        scores[token] += entries[entry] * total / (total + 1)
    return [Candidate(token, score) for token, score in scores.items()]


def _candidate(entry: Entry, credits: list[Credit], uses: int) -> Candidate:
    by_corpus: dict[str, float] = defaultdict(float)
    for credit in credits:
        by_corpus[credit.occurrence.corpus] += credit.share
    total = sum(by_corpus.values())
    best = max(credits, key=lambda c: (round(c.share, 1), -len(c.occurrence.sentence)))
    return Candidate(
        entry.lemma,
        total / (uses + _CAUTION),
        entry.pos,
        entry.frame,
        contexts=total,
        corpus=max(by_corpus, key=by_corpus.__getitem__),
        example=best.occurrence.sentence,
    )

"""What the shipped guesser measures: how much of the hypothesis the premises have, and where."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from natlog.guessing.terms import Term, distance, support, terms
from natlog.lexical import Lexicon
from natlog.logic.relations import Relation
from natlog.monotonicity.quantifiers import Force, determiner_meaning
from natlog.syntax.tree import Feature, Phrase, Role

Features = Iterator[tuple[str, float]]

FIRM = 0.7  # support from the same word, a relative or a synonym
FAR = 10  # edges between words of different sentences
_ARGUMENTS = (Role.SUBJ, Role.OBJ, Role.PRED, Role.MOD)
_FINITE = frozenset({Feature.PAST, Feature.PRESENT})
_EXCLUSIONS = (Relation.ALTERNATION, Relation.NEGATION)


class Match(NamedTuple):
    """A word of the hypothesis, with the premises' words that support it best."""

    term: Term
    score: float
    sources: list[Term]


def features(premises: Sequence[Phrase], hypothesis: Phrase, lexicon: Lexicon) -> dict[str, float]:
    """Empty if either side has no content word."""
    sources, claims = terms(premises), terms([hypothesis])
    if not sources or not claims:
        return {}
    matches = [_match(claim, sources, lexicon) for claim in claims]
    return {
        "log premise words": math.log(len(sources)),
        "log hypothesis words": math.log(len(claims)),
        "share of names": _mean(claim.kind == "name" for claim in claims),
        "one side negated": any(map(_has_negation, premises)) != _has_negation(hypothesis),
        **dict(_coverage(matches)),
        **dict(_omissions(matches, hypothesis)),
        **dict(_structure(matches)),
        **dict(_conflicts(matches, sources, lexicon)),
    }


def _match(claim: Term, sources: list[Term], lexicon: Lexicon) -> Match:
    if same := [s for s in sources if s.lemma == claim.lemma or s.spelling == claim.spelling]:
        return Match(claim, 1.0, same)
    scores = [support(source, claim, lexicon) for source in sources]
    best = max(scores)
    if claim.kind == "name" and best < FIRM and 2 <= len(claim.lemma) <= 5:
        initials = "".join(source.lemma[0] for source in sources if source.kind == "name")
        if claim.lemma in initials:
            return Match(claim, 0.8, [])
    return Match(claim, best, [s for s, n in zip(sources, scores, strict=True) if n == best > 0])


def _mean(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / len(listed) if listed else 0.0


def _coverage(matches: list[Match]) -> Features:
    total = sum(match.term.weight for match in matches) or 1.0

    def covered(some: Iterable[Match]) -> float:
        return sum(match.term.weight * match.score for match in some) / total

    def in_sentence(number: int) -> float:
        return covered(m for m in matches if any(s.sentence == number for s in m.sources))

    def in_window(start: int) -> float:
        window = range(start, start + len(matches) + 2)
        return covered(m for m in matches if any(s.position in window for s in m.sources))

    sources = [source for match in matches for source in match.sources]
    best_sentence = max(map(in_sentence, {source.sentence for source in sources}), default=0.0)
    yield "coverage", covered(matches)
    yield "coverage by the same words", _mean(match.score == 1 for match in matches)
    yield "coverage in one window", max((in_window(s.position) for s in sources), default=0.0)
    yield "coverage from other sentences", covered(matches) - best_sentence


def _omissions(matches: list[Match], hypothesis: Phrase) -> Features:
    def lacking(kind: str) -> float:
        return min(2, sum(1 - match.score for match in matches if match.term.kind == kind))

    def unsupported(group: list[Match]) -> bool:
        return bool(group) and all(match.score < FIRM for match in group)

    names = [match.term.phrase for match in matches if match.term.kind == "name"]
    arguments = [child for child in hypothesis.children if child.role in _ARGUMENTS]
    yield "log unsupported words", math.log1p(sum(match.score == 0 for match in matches))
    yield "missing nouns", lacking("n")
    yield "missing numbers", lacking("number")
    yield (
        "missing name",
        any(unsupported([m for m in matches if m.term.phrase is n]) for n in names),
    )
    yield "missing argument", any(unsupported(_within(a, matches)) for a in arguments)


def _within(phrase: Phrase, matches: list[Match]) -> list[Match]:
    return [match for match in matches if any(above is phrase for above in match.term.path)]


def _structure(matches: list[Match]) -> Features:
    """Stretch is how many more edges lie between two words in the premise than in the claim."""
    everywhere, neighbours, entities = [], [], []
    for one, other in combinations([match for match in matches if match.sources], 2):
        claimed = distance(one.term, other.term)
        if not claimed:
            continue
        found = (distance(a, b) for a in one.sources for b in other.sources)
        stretch = max(0, min(FAR, *(FAR if edges is None else edges for edges in found)) - claimed)
        everywhere.append(stretch)
        if claimed <= 2:
            neighbours.append(stretch)
        if {one.term.kind, other.term.kind} <= {"name", "number"}:
            entities.append(stretch)
    yield "greatest stretch", max(everywhere, default=0)
    yield "stretch between neighbours", _mean(neighbours)
    yield "stretch between names", _mean(entities)
    yield "verbs with other arguments", min(2, sum(_clashes(match, matches) for match in matches))


def _clashes(verb: Match, matches: list[Match]) -> int:
    counterparts = [source.phrase for source in verb.sources if source.kind == "v"]
    if verb.term.kind != "v" or verb.score < FIRM or not counterparts:
        return 0

    def differs(role: Role, other: Phrase) -> bool:
        claimed, stated = verb.term.phrase.child(role), other.child(role)
        if not claimed or not stated or stated.features & {Feature.GAP, Feature.PRONOUN}:
            return False
        sources = (source for match in _within(claimed, matches) for source in match.sources)
        return not any(above is stated for source in sources for above in source.path)

    return sum(all(differs(r, other) for other in counterparts) for r in (Role.SUBJ, Role.OBJ))


def _conflicts(matches: list[Match], sources: list[Term], lexicon: Lexicon) -> Features:
    def flipped(match: Match) -> bool:
        return all(_negated(source) != _negated(match.term) for source in match.sources)

    def hedged(match: Match) -> bool:
        stated = all(_hedged(source, lexicon) for source in match.sources)
        return stated and not _hedged(match.term, lexicon)

    def opposed(claim: Term) -> bool:
        rivals = (source.lemma for source in sources if source.kind == claim.kind)
        return any(
            lexicon.relate(r, claim.lemma, claim.kind).relation in _EXCLUSIONS for r in rivals
        )

    firm = [match for match in matches if match.score >= FIRM and match.sources]
    weak = [m.term for m in matches if m.score < 0.8 and m.term.kind in ("v", "a")]
    yield "negation differs", any(map(flipped, firm))
    yield "share hedged in the premise", sum(map(hedged, firm)) / len(matches)
    yield "opposite word", any(map(opposed, weak))


def _negations(phrase: Phrase) -> int:
    """Those on the phrase itself, and for a clause the "no" of an argument."""
    determiners = [child.child(Role.DET) for child in phrase.children]
    return sum(child.role is Role.NEG or child.lemma == "never" for child in phrase.children) + sum(
        determiner_meaning(found).force is Force.NO for found in determiners if found
    )


def _has_negation(tree: Phrase) -> bool:
    return any(map(_negations, tree.walk()))


def _negated(term: Term) -> bool:
    return sum(map(_negations, term.path)) % 2 == 1


def _hedged(term: Term, lexicon: Lexicon) -> bool:
    """Whether the word is under a modal, or in a complement that need not have happened."""
    modals = (phrase.child(Role.MODAL) for phrase in term.path)
    if any(modal and modal.lemma != "will" for modal in modals):
        return True
    for phrase, child in pairwise(term.path):
        if child.role is Role.COMP and not child.features & _FINITE:
            embedding = lexicon.grammar.embedding(phrase)
            if embedding is None or embedding.predicate.positive != "+":
                return True
    return False

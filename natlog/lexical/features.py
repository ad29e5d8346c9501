"""The features of an edit: NatLog's, under its names, then natlog's own.

A feature is a number, or a string for a nominal one. Each is computed only when the tree asks.
"""

from collections.abc import Callable
from typing import NamedTuple

from natlog.lexical.case import Case, Source
from natlog.lexical.links import Kind
from natlog.lexical.senses import clues, derivations
from natlog.lexical.taxonomy import Meaning, Profile, names
from natlog.lexical.wordnet import synset
from natlog.logic.relations import Relation

Value = float | str
PENALTY = 2  # keeps very short words from looking alike


class Feature(NamedTuple):
    group: str
    compute: Callable[[Case], Value]


def string_similarity(one: str, other: str) -> float:
    """NatLog's LemStrSim.

    >>> string_similarity("she", "the"), round(string_similarity("colour", "color"), 2)
    (0.0, 0.75)
    """
    from rapidfuzz.distance import Levenshtein

    length = max(len(one), len(other)) - PENALTY
    if length <= 0:
        return float(one == other)
    return max(0.0, 1 - Levenshtein.distance(one, other) / length)


def subsequence(old: str, new: str) -> Relation:
    """NatLog's LemSubSeq: ⊏ if the new words are among the old, in order."""

    def within(short: str, long: str) -> bool:
        rest = iter(long.split())
        return bool(short) and all(word in rest for word in short.split())

    if within(new, old):
        return Relation.EQUIVALENCE if old == new else Relation.FORWARD
    return Relation.REVERSE if within(old, new) else Relation.INDEPENDENCE


def _any_link(kind: Kind) -> Callable[[Case], Value]:
    return lambda case: any(link.kind is kind for link in case.links)


def _closeness(kind: Kind) -> Callable[[Case], Value]:
    """1 - n/8 for the shortest path of n links, in any senses."""
    return lambda case: max(
        [0.0, *(1 - link.path.links / 8 for link in case.links if link.kind is kind)]
    )


def _synsets(profile: Profile) -> list[Meaning]:
    return [meaning for meaning in profile.meanings if isinstance(meaning.concept, int)]


def jiang_conrath(case: Case, information: Callable[[int], float] | None = None) -> float:
    """Jiang and Conrath's (1997) distance between the closest senses, as a similarity up to 1."""
    content = information or (lambda number: synset(number).information)
    distances = [
        content(int(one.concept)) + content(int(other.concept)) - 2 * max(map(content, shared))
        for one in _synsets(case.old_profile)
        for other in _synsets(case.new_profile)
        if (shared := [up for up in one.above if up in other.above and isinstance(up, int)])
    ]
    return 1 / (1 + max(0.0, min(distances))) if distances else 0.0


def _same_root(case: Case) -> float:
    """Stands in for NomBank's pairs: WordNet's derivational links."""
    classes = (("n", "v"), ("v", "n"), ("a", "r"), ("r", "a"))
    return 0.75 * any(case.new in derivations(case.old, *pair) for pair in classes)


def _shared_company(case: Case) -> float:
    """Stands in for Lin's thesaurus: the overlap of the words found near each word."""
    one, other = (
        set().union(*(clues(int(meaning.concept)) for meaning in _synsets(profile)))
        for profile in (case.old_profile, case.new_profile)
    )
    return len(one & other) / (len(one | other) or 1)


def _cue(source: Source) -> Callable[[Case], Value]:
    return lambda case: next((c.judgement.relation for c in case.cues if c.source is source), "")


def by_rule(case: Case) -> bool:
    """Whether a table or a rule speaks of the edit, and not only the hierarchy."""
    return bool(case.cues) and case.cues[0].source is not Source.WORDNET


def _of_class(*classes: str) -> Callable[[Case], Value]:
    return lambda case: case.pos in classes


def _sides(case: Case) -> list[tuple[float, float, Meaning]]:
    """Weight, share and meaning at each end of the likeliest link: the narrow end, then the broad.

    Where neither is narrower, the end with the likelier sense comes first.
    """
    if case.link is None:
        return []
    link, old_weight, new_weight, old_share, new_share, _ = case.link
    old = old_weight, old_share, case.old_profile.meanings[link.old]
    new = new_weight, new_share, case.new_profile.meanings[link.new]
    if link.kind in (Kind.HYPERNYM, Kind.SIMILAR_UP):
        return [old, new]
    if link.kind in (Kind.HYPONYM, Kind.SIMILAR_DOWN):
        return [new, old]
    return sorted((old, new), key=lambda side: side[:2], reverse=True)


def _linked(compute: Callable[[Case], Value]) -> Callable[[Case], Value]:
    """A feature of the likeliest link. What a rule says is as good as a link in sure senses."""
    return lambda case: compute(case) if case.link else float(by_rule(case))


def _rank(case: Case) -> int:
    """The narrow sense's place among its word's senses, out of context."""
    meaning = _sides(case)[0][2]
    own = next(p for p in (case.old_profile, case.new_profile) if meaning in p.meanings)
    return 1 + sum(other.reading.weight > meaning.reading.weight for other in own.meanings)


def _leads(case: Case) -> bool:
    """Whether the broad word is its concept's first name, as "animal" is and "fauna" is not."""
    return names(_sides(case)[1][2].concept)[0] in (case.old, case.new)


FEATURES: dict[str, Feature] = {
    "WNSyn": Feature("WordNet", _any_link(Kind.SYNONYM)),
    "WNAnt": Feature("WordNet", _any_link(Kind.ANTONYM)),
    "WNHyper": Feature("WordNet", _closeness(Kind.HYPERNYM)),
    "WNHypo": Feature("WordNet", _closeness(Kind.HYPONYM)),
    "JiCo": Feature("relatedness", jiang_conrath),
    "NomB": Feature("relatedness", _same_root),
    "DLin": Feature("relatedness", _shared_company),
    "LemStrSim": Feature("strings", lambda case: string_similarity(case.old, case.new)),
    "LemSubSeq": Feature("strings", lambda case: subsequence(case.old, case.new)),
    "Edit": Feature("categories", lambda case: case.kind),
    "Light": Feature("categories", _of_class("light")),
    "Preps": Feature("categories", _of_class("p")),
    "Pronoun": Feature("categories", _of_class("pronoun")),
    "NNN": Feature("categories", _of_class("n", "name")),
    "Quantifier": Feature("closed classes", _cue(Source.QUANTIFIER)),
    "NeqNum": Feature("closed classes", lambda c: _cue(Source.NUMBER)(c) == Relation.ALTERNATION),
    "MiscSub": Feature("closed classes", _cue(Source.LISTED)),
    "MiscDel": Feature("closed classes", _cue(Source.DELETION)),
    # The rest are not NatLog's.
    "Proposed": Feature("summary", lambda c: c.cues[0].judgement.relation if c.cues else ""),
    "ByRule": Feature("summary", by_rule),
    "Class": Feature("categories", lambda case: case.pos),
    "Modifier": Feature("categories", _cue(Source.MODIFIER)),
    "Spelling": Feature("word forms", _cue(Source.SPELLING)),
    "Name": Feature("word forms", _cue(Source.NAME)),
    "NegAffix": Feature("word forms", _cue(Source.AFFIX)),
    "Head": Feature("word forms", _cue(Source.HEAD)),
    "Multiword": Feature(
        "strings",
        lambda c: bool(" " in c.old + c.new and c.old_profile.meanings and c.new_profile.meanings),
    ),
    "Link": Feature("likeliest link", _cue(Source.WORDNET)),
    "LinkKind": Feature("likeliest link", lambda case: case.link.link.kind if case.link else ""),
    "LinkLength": Feature("likeliest link", lambda c: c.link.link.path.links if c.link else 0),
    "Everyday": Feature("likeliest link", lambda c: bool(c.link and c.link.link.path.amended)),
    "Concrete": Feature("likeliest link", _linked(lambda case: _sides(case)[0][2].concrete)),
    "BroadLeads": Feature("likeliest link", _linked(_leads)),
    "BroadUses": Feature("senses", _linked(lambda case: _sides(case)[1][2].reading.sense.uses)),
    "Likelihood": Feature("senses", _linked(lambda case: case.link.likelihood if case.link else 0)),
    "NarrowSense": Feature("senses", _linked(lambda case: _sides(case)[0][0])),
    "BroadSense": Feature("senses", _linked(lambda case: _sides(case)[1][0])),
    "NarrowShare": Feature("senses", _linked(lambda case: _sides(case)[0][1])),
    "BroadShare": Feature("senses", _linked(lambda case: _sides(case)[1][1])),
    "SenseRank": Feature("senses", _linked(_rank)),
    "Figurative": Feature("senses", lambda c: any(s[2].reading.figurative for s in _sides(c))),
}

"""A table's rows as typed entries. A column that a row lacks is empty."""

from collections.abc import Iterator

from natlog.grammar.entries import (
    Frame,
    Modal,
    Modifier,
    Nominalisation,
    Postulate,
    Predicate,
    Preposition,
    Scale,
    Verb,
)
from natlog.grammar.hedges import Hedge
from natlog.logic.relations import Polarity, Relation
from natlog.tables import Row

_POLARITIES = {name: p for p in Polarity for name in (p.name.lower(), p.value)}


def _list(row: Row, column: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in row.get(column, "").split(",") if item)


def predicate(row: Row) -> Predicate:
    frame, flags = row["frame"], _list(row, "flags")
    positive, _, negative = (row.get("signature") or "o/o").partition("/")
    modal, _, force = row.get("modal", "").partition(" ")
    return Predicate(
        row["lemma"],
        frame,
        positive,
        negative,
        _POLARITIES[row.get("monotone") or "non"],
        "neg-raising" in flags,
        modal,
        force,
        row.get("aspect", ""),
        "transparent" in flags,
        row.get("source") or "lexicon",
        row.get("pos") or "v",
        row.get("control") or ("object" if frame.startswith("obj-") else "subject"),
        frozenset(_list(row, "only")),
        "purposive" in flags,
    )


def modifier(row: Row) -> Modifier:
    return Modifier(row["lemma"], row["pos"], row["kind"])


def scale(row: Row) -> Scale:
    degree, flags = int(row["degree"]), _list(row, "flags")
    return Scale(
        row["lemma"],
        row["scale"],
        1 if degree > 0 else -1,
        abs(degree),
        row.get("dimension", ""),
        "absolute" in flags,
        "relative" in flags,
        row.get("verb", ""),
    )


def modal(row: Row) -> Modal:
    return Modal(
        row["lemma"], _list(row, "flavours"), row["force"], row["negation"], int(row["strength"])
    )


def preposition(row: Row) -> Preposition:
    return Preposition(
        row["lemma"],
        row["kind"],
        row["main"] == "yes",
        row.get("complement") or "o",
        _POLARITIES[row["monotone"]],
        _list(row, "entails"),
        row.get("opposite", ""),
        row.get("converse", ""),
    )


def hedge(row: Row) -> Hedge:
    only = _list(row, "only")
    nouns = frozenset(_list(row, "nouns"))
    return Hedge(row["preposition"], nouns, "front" in only, "modal" in only)


def verb(row: Row) -> Verb:
    flags = _list(row, "flags")
    return Verb(
        row["lemma"],
        row["aspect"],
        "collective" in flags,
        "symmetric" in flags,
        "once" in flags,
        "creation" in flags,
        "opaque" in flags,
        "ergative" in flags,
        row.get("dative", ""),
        "object-drop" in flags,
    )


def nominalisation(row: Row) -> Nominalisation:
    return Nominalisation(
        row["noun"], row["verb"], row["possessor"], row["of"], _list(row, "prepositions")
    )


def frame(text: str) -> Frame:
    """One side of a postulate.

    >>> frame("v:take_over subj=x obj=y")
    Frame(pos='v', lemma='take over', roles={'subj': 'x', 'obj': 'y'})
    """
    head, *roles = (part.replace("_", " ") for part in text.split())
    pos, lemma = head.split(":")
    return Frame(pos, lemma, dict(role.split("=") for role in roles))


def postulates(row: Row) -> Iterator[Postulate]:
    """A row read in each direction in which it holds."""
    left, right = frame(row["left"]), frame(row["right"])
    relation, tense = Relation(row["relation"]), row.get("tense") or "same"
    excludes = relation is Relation.ALTERNATION
    yield Postulate(left, right, excludes, tense)
    if relation is not Relation.FORWARD:
        yield Postulate(right, left, excludes, "since" if tense == "past" else tense)

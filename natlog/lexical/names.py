"""Proper names: what they name, and when two are forms of one. Near spellings never are."""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from natlog.lexical.judgement import Judgement, listed, normalised
from natlog.lexical.wordnet import CACHED, Synset, entry, synset
from natlog.logic.relations import Relation
from natlog.tables import table

PEOPLE = ("male", "female", "person")
FIELD_KINDS = {
    "noun.location": "place",
    "noun.object": "place",
    "noun.group": "organization",
    "noun.person": "person",
}


class Name(NamedTuple):
    words: tuple[str, ...]  # without title or legal form
    title: str
    form: str
    kind: str | None
    known: int | None  # its usual sense in WordNet


@cache
def _name_words(place: str) -> Mapping[str, str]:
    rows = (row for row in table("name_words") if row["place"] == place)
    return {word: row["kind"] for row in rows for word in listed(row["words"])}


@cache
def _formal_names() -> Mapping[str, frozenset[str]]:
    formal: dict[str, frozenset[str]] = {}
    for row in table("nicknames"):
        for name in (row["name"], *listed(row["nicknames"])):
            formal[name] = formal.get(name, frozenset()) | {row["name"]}
    return formal


@cache
def _common_genders() -> Mapping[str, str]:
    gender = {row["name"]: row["gender"] for row in table("nicknames")}
    found = {name: {gender[f] for f in formal} for name, formal in _formal_names().items()}
    return {n: min(g) if len(g) == 1 else "person" for n, g in found.items()} | {
        **_name_words("given")
    }


@cache
def _first_names() -> Mapping[str, str]:
    lines = (files("natlog_lexicon") / "first_names.txt").read_text(encoding="utf-8").splitlines()
    return {gender: f" {names} " for gender, _, names in (line.partition(" ") for line in lines)}


def _gender(given: str) -> str | None:
    if given in _common_genders():
        return _common_genders()[given]
    genders = [gender for gender, names in _first_names().items() if f" {given} " in names]
    return "person" if len(genders) > 1 else next(iter(genders), None)


def _is_surname(word: str, bearer: Synset) -> bool:
    """Whether a rare first name, such as Reed, is better known as a last name."""
    full_names = (name.split() for name in bearer.words if name.endswith(f" {word}"))
    return word not in _common_genders() and any(_gender(name[0]) for name in full_names)


def _kind(words: tuple[str, ...], title: str, form: str, known: Synset | None) -> str | None:
    listed_kind = FIELD_KINDS.get(known.field) if known else None
    if form:
        return "organization"
    if listed_kind in ("place", "organization") and not (
        title or len(words) == 1 and words[0] in _common_genders()
    ):
        return listed_kind
    gender = _gender(words[0])
    if gender and len(words) == 1 and known and _is_surname(words[0], known):
        gender = "person"
    if len(words) > 1 and words[-1] in _name_words("head") and not (gender and words[-1] == "park"):
        return _name_words("head")[words[-1]]
    if title and (_name_words("title")[title] != "person" or len(words) == 1 or not gender):
        return _name_words("title")[title]
    return gender or listed_kind


@lru_cache(CACHED)
def read_name(text: str) -> Name:
    plain = normalised(text).removeprefix("the ")
    words = plain.replace(".", "").replace(",", "").split() or [plain]
    found = entry(plain).get("n") or entry(" ".join(words)).get("n", ())
    known = next((sense.synset for sense in found if sense.capitalised), None)
    whole = known is not None and synset(known).field != "noun.person"  # Prince Edward Island
    title = (
        words.pop(0) if len(words) > 1 and words[0] in _name_words("title") and not whole else ""
    )
    form = words.pop() if len(words) > 1 and words[-1] in _name_words("form") else ""
    kind = _kind(tuple(words), title, form, None if known is None else synset(known))
    return Name(tuple(words), title, form, kind, known)


def _same_given(one: str, other: str) -> bool:
    formal = _formal_names()
    return one == other or not formal.get(one, frozenset()).isdisjoint(formal.get(other, ()))


def _same_person(short: Name, long: Name) -> bool:
    if long.kind not in PEOPLE or (short.title and long.title and short.title != long.title):
        return False
    if {short.kind, long.kind} == {"male", "female"} and (short.title or len(short.words) > 1):
        return False
    if len(short.words) == len(long.words):
        initial = len(short.words) > 1 and long.words[0][0] == short.words[0]
        given = initial or _same_given(short.words[0], long.words[0])
        return given and short.words[1:] == long.words[1:]
    if len(short.words) == 1:
        country = short.kind == "place" and not short.title
        return not country and short.words[0] in (long.words[0], long.words[-1])
    return short.words == (long.words[0], long.words[-1])


def _abbreviates(short: Name, long: Name) -> bool:
    if len(short.words) > 1 or len(long.words) < 3 or short.kind in PEOPLE or long.kind in PEOPLE:
        return False
    content = [word for word in long.words if word not in ("of", "and", "for", "the", "on", "&")]
    return any(short.words[0] == "".join(w[0] for w in words) for words in (long.words, content))


def same_bearer(old: str, new: str) -> Judgement | None:
    """The judgement that two names are forms of one, if they may be."""
    short, long = sorted(map(read_name, (old, new)), key=lambda n: (len(n.words), len(n.words[0])))
    if short[:3] == long[:3]:
        return Judgement(Relation.EQUIVALENCE, "one name, written in two ways")
    if short.known is not None and short.known == long.known and long.kind not in PEOPLE:
        evidence = f"WordNet: {old.title()} is another name for {new.title()}"
    elif _same_person(short, long):
        nickname = len(short.words) == len(long.words) and short.words[0] != long.words[0]
        evidence = "a familiar form of the name" if nickname else "a short form of the name"
    elif short.words == long.words and not (short.title or long.title or short.form and long.form):
        evidence = "the name without its legal form"
    elif _abbreviates(short, long):
        evidence = "the name's initials"
    else:
        return None
    one, other = sorted((old.title(), new.title()))
    return Judgement(Relation.EQUIVALENCE, evidence, f"{one} and {other} are the same")

"""What the syntax stage knows about single words: classes, possible tags and lemmas."""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from natlog.tables import keyed

CACHED = 30_000
# WordNet's detachment rules ("morphy"), by the tag that each ending stands for.
_S = (("s", ""), ("es", ""), ("ies", "y"))
_ED = (("ed", "e"), ("ed", ""), ("ied", "y"))
_ENDINGS = {
    "NNS": (*_S, ("men", "man")),
    "VBZ": _S,
    "VBD": _ED,
    "VBN": _ED,
    "VBG": (("ing", "e"), ("ing", ""), ("ying", "ie")),
    "JJR": (("er", "e"), ("er", ""), ("ier", "y")),
    "JJS": (("est", "e"), ("est", ""), ("iest", "y")),
}
_BASE_TAGS = {"n": ("NN",), "v": ("VB", "VBP"), "a": ("JJ",), "r": ("RB",)}
_POS = {"N": "n", "V": "v", "J": "a", "R": "r"}
_LIKE = {"NNPS": "NNS", "RBR": "JJR", "RBS": "JJS"}


class Entry(NamedTuple):
    weights: Mapping[str, int]  # by code in word_forms.txt; 1 for a code without a weight
    bases: tuple[tuple[str, str], ...]  # of an irregular form: part of speech and lemma


class Reading(NamedTuple):
    lemma: str
    weight: int


@cache
def members(word_class: str) -> frozenset[str]:
    """The words of a class in `word_classes.tsv`."""
    words = keyed("word_classes")[word_class]["words"]
    return frozenset(word.replace("_", " ") for word in words.split())


@cache
def pairs(word_class: str) -> Mapping[str, str]:
    """A class whose members are written `word=value`."""
    return dict(member.split("=") for member in members(word_class))


def _resource(name: str) -> str:
    return (files("natlog_lexicon") / name).read_text(encoding="utf-8")


@cache
def _forms() -> Mapping[str, str]:
    lines = _resource("word_forms.txt").splitlines()
    return dict(line.split("\t") for line in lines if line[0] != "#")


@cache
def first_names() -> frozenset[str]:
    return frozenset(_resource("first_names.txt").split()) - {"male", "female"}


@lru_cache(CACHED)
def entry(word: str) -> Entry:
    codes = _forms().get(word, "").split()
    weights = {code[0]: int(code[1:] or 1) for code in codes if "=" not in code}
    for pos, word_class in (("n", "new noun"), ("v", "new verb")):
        if word in members(word_class):
            weights[pos] = weights.get(pos, 0) + 3
    return Entry(weights, tuple((code[0], code[2:]) for code in codes if "=" in code))


def has(word: str, code: str) -> bool:
    return code in entry(word).weights


def is_animate(word: str) -> bool:
    return has(word, "H") or has(word, "A") or word in ("person", "nobody")


def _weight(lemma: str, pos: str) -> int:
    weights = entry(lemma).weights
    return weights.get(pos, 0) + (weights.get("c", 0) if pos == "n" else 0)


def _irregular_tags(word: str, pos: str, base: str) -> tuple[str, ...]:
    if pos == "n":
        return ("NNS",)
    if pos != "v":
        return ("JJS",) if word.endswith("st") else ("JJR",)
    if word in ("am", "are"):
        return ("VBP",)
    if word.endswith("ing"):
        return ("VBG",)
    if word in members("past only"):
        return ("VBD",)
    if word.endswith("s"):
        return ("VBZ",)
    strong = word.endswith(("en", "wn", "rn", "ain", "one")) and word != "shone"
    return ("VBN",) if strong or word in members("participle only") else ("VBD", "VBN")


@lru_cache(CACHED)
def readings(word: str) -> Mapping[str, Reading]:
    """The open-class tags that a lower-case word can have, each with its lemma."""
    found: dict[str, Reading] = {}
    for tag, endings in _ENDINGS.items():
        for ending, replacement in endings:
            if word.endswith(ending) and not word.endswith("ss"):
                stem = word[: -len(ending)] + replacement
                weight = _weight(stem, _POS[tag[0]]) if len(stem) > 1 else 0
                # "hoped" is of "hope": "hop" would have doubled its consonant.
                if weight > found.get(tag, Reading("", 0)).weight and _spells(stem, ending, word):
                    found[tag] = Reading(stem, weight)
    for pos, base in entry(word).bases:
        weight = _weight(base, pos)
        for tag in _irregular_tags(word, pos, base):
            if base == word:  # WordNet's way to say that "bed" and "gas" are not inflected
                found.pop(tag, None)
            elif weight > found.get(tag, Reading("", 0)).weight:
                found[tag] = Reading(base, weight)
    for pos, tags in _BASE_TAGS.items():
        if weight := _weight(word, pos):
            found.update(dict.fromkeys(tags, Reading(word, weight)))
    if "VB" in found and word in members("unchanged past"):
        found["VBD"] = found["VBN"] = found["VB"]
    if "VB" in found and word in members("unchanged participle"):
        found["VBN"] = found["VB"]
    if singular := pairs("plural").get(word):
        found["NNS"] = Reading(singular, max(1, _weight(singular, "n")))
    return found


def _spells(stem: str, ending: str, word: str) -> bool:
    if ending == "es":
        return stem.endswith(("s", "x", "z", "ch", "sh", "o"))
    if ending == "s" or word != stem + ending:
        return True
    vowels = [letter in "aeiou" for letter in stem]
    short = sum(vowels) == 1 and vowels[-2:] == [True, False] and stem[-1] not in "wxy"
    return not short


@lru_cache(CACHED)
def lemma(word: str, tag: str) -> str:
    """The lemma of a lower-case word."""
    if tag[:1] in "VM" and (verb := pairs("auxiliary form").get(word)):
        return verb
    if fixed := pairs("function form").get(word):
        return fixed
    tag = _LIKE.get(tag, tag)
    if tag not in _ENDINGS or word in members("quantity word"):
        return word
    if reading := readings(word).get(tag):
        return reading.lemma
    if tag in ("VBD", "VBN") and (reading := readings(word).get("VBN", readings(word).get("VBD"))):
        return reading.lemma
    prefix, hyphen, last = word.rpartition("-")
    if hyphen and last:
        return prefix + hyphen + lemma(last, tag)
    return word if readings(word) and not word.endswith("ers") else _guess(word, tag)


def _guess(word: str, tag: str) -> str:
    """The lemma of a word that WordNet lacks."""
    if tag in ("NNS", "VBZ") and len(word) > 3 and not word.endswith(("ss", "us", "is")):
        if word.endswith("ies"):
            return word[:-3] + "y"
        return (
            word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word.removesuffix("s")
        )
    for ending in ("ed", "ing") if tag[0] == "V" else ():
        if word.endswith(ending) and len(word) > len(ending) + 2:
            stem = word.removesuffix(ending)
            if stem[-1] == stem[-2] and stem[-1] not in "lsfz":
                return stem[:-1]
            return stem + "e" if stem.endswith(("at", "is", "iz", "v", "c", "u")) else stem
    return word


def weight(word: str, *tags: str) -> int:
    """How common the word is under the likeliest of the tags; 0 if it cannot have them."""
    found = readings(word)
    most = 0
    for tag in tags:
        if tag in found and found[tag].weight > most:
            most = found[tag].weight
    return most


@lru_cache(CACHED)
def looks_like_name(word: str) -> bool:
    """Whether a word is likelier a name than not, when its case tells nothing."""
    if word in members("closed") or not word[:1].isalpha() or "-" in word:
        return False
    if has(word, "C") and word not in first_names():
        return False
    common = max(
        (entry(r.lemma).weights.get(_POS[t[0]], 0) for t, r in readings(word).items()), default=0
    )
    if word in first_names():
        return common < 12
    if has(word, "p"):
        return entry(word).weights["p"] >= common
    return not readings(word) and not word.endswith(("ing", "ed", "ly", "s"))

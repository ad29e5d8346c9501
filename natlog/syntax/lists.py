"""Lists whose items continue their lead-in, as full sentences.

"The Tenant must: (a) pay; and (b) leave" is two sentences. A list of alternatives or of
conditions is one, since no item holds alone.
"""

import re

from natlog import limits
from natlog.syntax import words
from natlog.syntax.layout import word_class

_FOLLOWING = re.compile(
    r"(?:(?:at least |any )?(?:all|any|each|both|either|one|one or more) of )?the following\b"
    r"|\bas follows\b",
    re.IGNORECASE,
)
_ENDING = re.compile(r"(?:[;,.] ?| )(and/or|and|or)[;,]?$|[;,.]$")


def _has(text: str, name: str) -> bool:
    padded = f" {text.lower().replace(',', ' ')} "
    return any(f" {word} " in padded for word in word_class(name))


def continues(lead: str, item: str) -> bool:
    """Whether an item is a part of the sentence that the lead-in starts."""
    if len(lead) > limits.SENTENCE_CHARACTERS:
        return False
    said = lead.lower().rstrip(":—- ").split()
    if not said:
        return False
    if said[-1] in word_class("unfinished") or said[-1] in word_class("listing"):
        return True
    if not lead.endswith((":", "—")) or len(said) < 2:
        return False
    if _has(lead, "condition") or _has(lead, "choice"):
        return True
    if _FOLLOWING.search(lead):
        return item[0].islower() or not item.endswith(".")
    return item[0].islower() or _has(" ".join(said[-3:]), "auxiliary")


def completed(lead: str, items: list[str]) -> list[str]:
    """One sentence for each item, or a single sentence for them all."""
    lead = lead.rstrip(":—- ")
    conjunctions = {ending[1] for item in items if (ending := _ENDING.search(item[-12:]))}
    parts = [_lowered(item[:-12] + _ENDING.sub("", item[-12:])) for item in items]
    choice = "and" not in conjunctions and _has(lead, "choice")
    choice = choice or not conjunctions.isdisjoint(("or", "and/or"))
    before, after = _around_slot(lead)
    together = _has(lead, "condition") or _has(lead, "total")
    if together or (choice and not _has(" ".join(before.split()[-4:]), "negation")):
        last = f" {'or' if choice else 'and'} ".join(parts[-2:])
        parts = [", ".join([*parts[:-2], last])]
    sentences = (f"{before} {part} {after}".strip() for part in parts)
    return [f"{sentence[:1].upper()}{sentence[1:]}." for sentence in sentences]


def _around_slot(lead: str) -> tuple[str, str]:
    """The lead-in before and after the place where the items go."""
    slot = _FOLLOWING.search(lead)
    if not slot:
        return lead, ""
    before, rest = lead[: slot.start()].rstrip(), lead[slot.end() :].split()
    if before.rpartition(" ")[2].lower() in word_class("condition"):
        return before, ""  # if any of the following apply
    closed = words.members("closed")
    resumes = next((at for at, word in enumerate(rest) if word in closed), min(len(rest), 1))
    return before, " ".join(rest[resumes:])


def _lowered(item: str) -> str:
    """An item without the capital that only opens it."""
    first, _, rest = item.partition(" ")
    low = first.lower()
    closed = low in words.members("closed") and first != "I"
    common = first[1:] == low[1:] and not rest[:1].isupper() and not words.looks_like_name(low)
    return item[:1].lower() + item[1:] if closed or (common and first != "I") else item

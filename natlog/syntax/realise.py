"""Trees back to English: spacing, "a" or "an", capitals and inflection."""

import re
from collections.abc import Sequence
from functools import lru_cache

from natlog.syntax.tree import Phrase, Word
from natlog.tables import keyed

_CLOSING = frozenset(
    (*".,;:!?)]}%”’'", "...", "n't", "n’t", "'s", "’s", "'re", "'ve", "'ll", "'d", "'m")
)
_CURRENCIES = frozenset("$£€¥₹")
_OPENING = frozenset("([{“‘") | _CURRENCIES
_SEPARATORS = frozenset(",;:")
_CLIPPED = {"ca": "can", "wo": "will", "sha": "shall"}
_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|onc?e\b|uni(?![mnd])|unan|u[bcfklrstv][aeiou]|ukr|(?-i:U[A-Z.]))[aeiou]"
    r"|hour|hono|honest|heir|8|1[18](?:\d{3})*(?!\d)|(?-i:[FHLMNRSX](?:[A-Z]{1,2}\b|[-.\d]))",
    re.IGNORECASE,
)
_ONE_CLOSED_SYLLABLE = re.compile(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]")
_SUFFIXES = {
    "NNS": "s",
    "VBZ": "s",
    "VBD": "ed",
    "VBN": "ed",
    "VBG": "ing",
    "JJR": "er",
    "JJS": "est",
}
_LIKE = {"NNPS": "NNS", "RBR": "JJR", "RBS": "JJS"}


def realise(phrase: Phrase, sentence: bool = True) -> str:
    """The words of a phrase as text; a sentence gets its capital and its final stop."""
    return join(phrase.words(), sentence)


def join(words: Sequence[Word], sentence: bool = True) -> str:
    """Words in surface order as text."""
    shown = _tidied([word for word in words if word.text])
    for at in range(1, len(shown)):
        # A unit heads its numeral, but a currency sign is written first.
        if (
            shown[at].text[-1] in _CURRENCIES
            and shown[at - 1].tag == "CD"
            and shown[at].start <= max(shown[at - 1].start, -1)
        ):
            shown[at - 1 : at + 1] = shown[at], shown[at - 1]
    pieces: list[str] = []
    quoted = opening = False
    for index, word in enumerate(shown):
        after = shown[index + 1] if index + 1 < len(shown) else Word("", "", "")
        text = _form(word, after.text, first=sentence and not index)
        before = shown[index - 1]
        touching = before.end == word.start >= 0
        if text == '"':
            quoted = not quoted
        # A single quote is also an apostrophe, so only its tag or its spacing shows it opening.
        spaced = 0 <= before.end < word.start and word.end == after.start
        opens = (text == '"' and quoted) or (text == "'" and (word.tag == "``" or spaced))
        closing = not opens and (text in _CLOSING or text == '"')
        if index and not (touching or closing or opening):
            pieces.append(" ")
        pieces.append(text)
        opening = opens or text in _OPENING
    result = "".join(pieces)
    if sentence and result:
        if not result[1:2].isupper():
            result = result[0].upper() + result[1:]
        if not result.rstrip("\"'”’)").endswith((".", "!", "?")):
            result += "."
    return result


def _tidied(words: list[Word]) -> list[Word]:
    """Without the commas that a deletion has stranded."""
    return [
        word
        for index, word in enumerate(words)
        if word.text not in _SEPARATORS
        or (0 < index < len(words) - 1 and words[index + 1].text not in ".,;:!?")
    ]


def _form(word: Word, following: str, first: bool) -> str:
    text = word.text
    low = text.lower()
    if low in ("a", "an") and word.tag == "DT" and following:
        return "an" if _VOWEL_SOUND.match(following.lstrip("\"'“‘($£€")) else "a"
    if word.tag == "MD" and low in _CLIPPED and following not in ("n't", "n’t", "nt"):
        return _CLIPPED[low]
    # A capital that was only for opening the sentence.
    opened = word.start == 0 and not first and not word.tag.startswith("NNP")
    return low if opened and text[1:] == low[1:] and text != "I" else text


def regular(lemma: str, tag: str) -> str:
    """A form by the spelling rules alone."""
    suffix = _SUFFIXES[tag]
    if re.search("[^aeiou]y$", lemma) and suffix != "ing":
        return lemma[:-1] + ("ies" if suffix == "s" else "i" + suffix)
    if suffix == "s":
        return lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if lemma.endswith("e") and not (suffix == "ing" and lemma.endswith(("ee", "oe", "ye"))):
        return lemma[:-1] + suffix
    return lemma + lemma[-1] * bool(_ONE_CLOSED_SYLLABLE.fullmatch(lemma)) + suffix


@lru_cache(30_000)
def inflect(lemma: str, tag: str) -> str:
    """The form of a lemma for a Penn Treebank tag: "give up" and VBD make "gave up"."""
    tag = _LIKE.get(tag, tag)
    if tag not in _SUFFIXES or not lemma:
        return "are" if (lemma, tag) == ("be", "VBP") else lemma
    if " " in lemma and tag[0] == "V":
        verb, rest = lemma.split(" ", 1)
        return f"{inflect(verb, tag)} {rest}"
    if last := re.search(r"(?<=[ -])\w+$", lemma):
        return lemma[: last.start()] + inflect(last[0], tag)
    if form := keyed("inflections").get(lemma, {}).get(tag):
        return form
    syllables = len(re.findall(r"[aeiouy]+", lemma.removesuffix("e")))
    if tag[0] == "J" and (syllables > 2 or (syllables == 2 and not re.search("[^l]y$", lemma))):
        return f"{'more' if tag == 'JJR' else 'most'} {lemma}"
    return regular(lemma, tag)

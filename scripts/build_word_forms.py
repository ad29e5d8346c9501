"""Write `lexicon/word_forms.txt`, the parts of speech of WordNet's words, for the syntax stage.

Usage: python scripts/build_word_forms.py [NLTK_DATA]
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

import nltk
from nltk.corpus import wordnet
from nltk.corpus.reader.wordnet import Lemma

from natlog.resources import conda_package
from natlog.syntax.words import members

OUTPUT = Path(__file__).parent.parent / "lexicon" / "word_forms.txt"
HEADER = """\
# Built from WordNet 3.0 (see wordnet-licence.txt) by scripts/build_word_forms.py.
# A word, then codes. With a weight (senses plus uses in SemCor): n noun, v verb, a adjective,
# r adverb, c capitalised common noun, p name. Without: T mostly transitive, I mostly intransitive,
# C mostly capitalised, H person, A animal. n=mouse gives the lemma of an irregular form.
"""
# WordNet's sentence frames in which the verb has a direct object.
TRANSITIVE = {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31}
INTRANSITIVE = {1, 2, 3, 4, 6, 7, 12, 13, 22, 23, 27}
FIELDS = {"noun.person": "H", "noun.animal": "A"}


def part_of_speech(lemma: Lemma) -> str:
    if lemma.name().islower():
        return lemma.synset().pos().replace("s", "a")
    if lemma.synset().pos() != "n":
        return "a"
    body = lemma.name().isupper() and lemma.synset().lexname() == "noun.group"  # NATO, but not TV
    return "p" if lemma.synset().instance_hypernyms() or body else "c"


def codes(word: str) -> list[str]:
    weights: Counter[str] = Counter()
    lemmas = wordnet.lemmas(word)
    for lemma in lemmas:
        weight = lemma.count() + 1
        weights[part_of_speech(lemma)] += weight
        frames = set(lemma.frame_ids())
        weights["T"] += weight * bool(frames & TRANSITIVE and not frames & INTRANSITIVE)
        weights["I"] += weight * bool(frames & INTRANSITIVE and not frames & TRANSITIVE)
    found = [f"{pos}{weights[pos]}" for pos in "nvarcp" if weights[pos]]
    found += [kind for kind in "TI" if weights[kind] > 0.6 * weights["v"]]
    capitalised = sum(lemma.count() + 1 for lemma in lemmas if not lemma.name().islower())
    if 2 * (capitalised - weights["p"]) > sum(weights[pos] for pos in "nvarcp"):
        found.append("C")
    nouns = [lemma for lemma in lemmas if lemma.synset().pos() == "n"]
    common = [lemma for lemma in nouns if part_of_speech(lemma) != "p"]
    if common and (field := FIELDS.get(common[0].synset().lexname())):
        found.append(field)
    return found


def main() -> None:
    data = Path(sys.argv[1]) if sys.argv[1:] else conda_package("nltk_data") / "lib" / "nltk_data"
    nltk.data.path.insert(0, str(data))
    entries: dict[str, list[str]] = defaultdict(list)
    for word in wordnet.all_lemma_names():
        if (
            word.replace("-", "").isalpha()
            or word.count("_") == 1
            and word.split("_")[1] in members("particle")
        ):
            entries[word] = codes(word)
        elif word.count("_") == 1 and {*map(part_of_speech, wordnet.lemmas(word))} == {"p"}:
            entries[word] = ["p1"]
    for pos, name in zip("nvar", ("noun", "verb", "adj", "adv"), strict=True):
        with wordnet.open(f"{name}.exc") as lines:
            for form, *bases in map(str.split, lines):
                if form.replace("-", "").isalpha():
                    entries[form] += [f"{pos}={base}" for base in bases]
    rows = (f"{word}\t{' '.join(entries[word])}\n" for word in sorted(entries))
    OUTPUT.write_text(HEADER + "".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main()

"""Rebuild lexicon/wordnet.bin and lexicon/first_names.txt, with their licence notices.

Reads NLTK's wordnet (3.0), semcor, stopwords and names, from NLTK_DATA. Takes a few minutes.
`natlog.lexical.wordnet` reads the records written here.
"""

import math
import re
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from typing import Any

from nltk.corpus import names, semcor, stopwords, wordnet
from nltk.corpus.reader.wordnet import Lemma, Synset

from natlog.lexical.store import write_store

LEXICON = Path(__file__).parent.parent / "lexicon"
MARKED_USAGE = {"colloquialism", "slang", "disparagement", "obscenity", "ethnic_slur", "archaism"}
MARKED_GLOSS = re.compile(r"\b(informal|slang|offensive|derogatory|archaic|obsolete|metaphor)")
CLUES_PER_SOURCE = 10


def spelled(lemma: Lemma) -> str:
    return re.sub("[_-]", " ", lemma.name().lower())


def part_of_speech(synset: Synset) -> str:
    return synset.pos().replace("s", "a")


def parents(synset: Synset) -> list[Synset]:
    return sorted(synset.hypernyms() + synset.instance_hypernyms())


@cache
def ancestry(synset: Synset) -> frozenset[Synset]:
    above = (parent for parent in parents(synset) if parent.name() != "restrain.v.01")  # a cycle
    return frozenset([synset]).union(*map(ancestry, above))


@cache
def content_word(token: str) -> str | None:
    if len(token) < 3 or token in stop_words():
        return None
    return min(filter(None, (wordnet.morphy(token, pos) for pos in "vn")), key=len, default=token)


@cache
def stop_words() -> frozenset[str]:
    return frozenset(stopwords.words("english"))


def gloss_words(synset: Synset) -> set[str]:
    tokens = re.findall("[a-z]+", " ".join([synset.definition(), *synset.examples()]).lower())
    return set(filter(None, map(content_word, tokens)))


def tagged_sentences() -> list[list[Lemma]]:
    labels = (
        [chunk.label() for chunk in sentence if hasattr(chunk, "label")]
        for sentence in semcor.tagged_sents(tag="sem")
    )
    return [[label for label in sentence if isinstance(label, Lemma)] for sentence in labels]


def shares(counts: Counter[str]) -> dict[str, float]:
    total = counts.total()
    return {word: count / total for word, count in counts.items()}


def telling(counts: Counter[str], background: dict[str, float], least: int) -> list[str]:
    """The words most over-represented in `counts`, by their term of the relative entropy."""
    total = counts.total()
    scores = {
        word: count * math.log(count / total / background[word] / 4)
        for word, count in counts.items()
        if count >= least
    }
    ranked = sorted((word for word in scores if scores[word] > 0), key=lambda w: (-scores[w], w))
    return ranked[:CLUES_PER_SOURCE]


def find_clues(synsets: list[Synset]) -> dict[Synset, set[str]]:
    """Words that point to a sense: from its gloss, its hyponyms' glosses and SemCor."""
    glosses = {synset: gloss_words(synset) for synset in synsets}
    in_glosses = Counter(word for words in glosses.values() for word in words)
    near: dict[Synset, Counter[str]] = defaultdict(Counter)
    in_text: Counter[str] = Counter()
    for sentence in tagged_sentences():
        words = [spelled(lemma) for lemma in sentence]
        in_text.update(words)
        for at, lemma in enumerate(sentence):
            near[lemma.synset()].update(set(words[max(0, at - 4) : at + 5]) - {words[at]})
    below: dict[Synset, Counter[str]] = defaultdict(Counter)
    for synset in synsets:
        for ancestor in ancestry(synset):
            below[ancestor].update(glosses[synset])
    gloss_shares, text_shares = shares(in_glosses), shares(in_text)
    return {
        synset: {word for word in glosses[synset] if in_glosses[word] < 1200}
        | set(telling(below[synset], gloss_shares, 3))
        | {word for word in telling(near[synset], text_shares, 2) if " " not in word}
        for synset in synsets
    }


def flags(synset: Synset) -> str:
    """i: an individual; m: marked usage; t: a biological taxon."""
    usage = {domain.lemma_names()[0] for domain in synset.usage_domains()}
    groups = {kind.name() for group in synset.member_holonyms() for kind in ancestry(group)}
    return (
        "i" * bool(synset.instance_hypernyms())
        + "m" * bool(usage & MARKED_USAGE or MARKED_GLOSS.search(synset.definition()))
        + "t" * ("taxonomic_group.n.01" in groups and synset.lexname() != "noun.group")
    )


def build_index() -> dict[str, Any]:
    synsets = list(wordnet.all_synsets())
    number = {synset: at for at, synset in enumerate(synsets)}
    senses: dict[tuple[str, str], dict[Synset, Lemma]] = defaultdict(dict)
    for pos in "nvar":
        for name in sorted(wordnet.all_lemma_names(pos)):
            for lemma in wordnet.lemmas(name, pos):
                known = senses[spelled(lemma), pos]
                if lemma.synset() not in known or lemma.name().islower():
                    known[lemma.synset()] = lemma

    records: dict[str, Any] = {}
    frequency: Counter[Synset] = Counter()
    for (word, pos), lemmas in senses.items():
        entry = records.setdefault(word, {})[pos] = []
        for synset, lemma in lemmas.items():
            count = lemma.count()
            frequency.update(dict.fromkeys(ancestry(synset), count + 1))
            derived = lemma.derivationally_related_forms() + lemma.pertainyms()
            sense = [
                number[synset],
                count,
                int(not lemma.name().islower()),
                sorted([spelled(other), number[other.synset()]] for other in lemma.antonyms()),
                sorted({part_of_speech(other.synset()) + spelled(other) for other in derived}),
            ]
            while len(sense) > 1 and not sense[-1]:
                sense.pop()
            entry.append(sense)

    clues = find_clues(synsets)
    total = frequency[wordnet.synset("entity.n.01")]
    for synset in synsets:
        members = list(dict.fromkeys(map(spelled, synset.lemmas())))
        ambiguous = any(len(senses[word, part_of_speech(synset)]) > 1 for word in members)
        records[f"#{number[synset]:06}"] = [
            ",".join(members),
            synset.lexname(),
            flags(synset),
            round(10 * math.log(total / max(frequency[synset], 1))),
            [number[parent] - number[synset] for parent in parents(synset)],
            sorted(number[child] - number[synset] for child in synset.hyponyms()),
            sorted(number[head] - number[synset] for head in synset.similar_tos())
            if synset.pos() == "s"
            else [],
            " ".join(sorted(clues[synset] - set(members))) if ambiguous else "",
        ]
    return records


def write_names() -> None:
    lines = [
        " ".join(
            [gender, *sorted({n.lower() for n in names.words(f"{gender}.txt") if n.isalpha()})]
        )
        for gender in ("female", "male")
    ]
    (LEXICON / "first_names.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    (LEXICON / "first_names-licence.txt").write_text(names.readme(), encoding="utf-8")


def main() -> None:
    write_names()
    notice = f"{wordnet.license()}\n\n{semcor.readme()}"
    (LEXICON / "wordnet-licence.txt").write_text(notice, encoding="utf-8")
    write_store(LEXICON / "wordnet.bin", build_index())


if __name__ == "__main__":
    main()

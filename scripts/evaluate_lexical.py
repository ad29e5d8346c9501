"""Print the figures of docs/lexical.md.

--pairs FOLDER adds precision on outside word pairs. --resources adds the cost of the stand-ins; it
needs NLTK's wordnet, wordnet_ic, nombank.1.0 and lin_thesaurus in NLTK_DATA, and a few minutes.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from lexical_training import Example, Extractors, Learner, Score, read_examples, with_features

from natlog.lexical import Lexicon
from natlog.lexical.case import Case, Source
from natlog.lexical.features import FEATURES, jiang_conrath
from natlog.logic.relations import Relation

NATLOG = list(FEATURES)[: list(FEATURES).index("MiscDel") + 1]
# The cues that go with a group of features, and would otherwise reach the tree through others.
CUES = {
    "WordNet": (Source.WORDNET,),
    "closed classes": (Source.LISTED, Source.QUANTIFIER, Source.NUMBER, Source.DELETION),
    "word forms": (Source.SPELLING, Source.NAME, Source.AFFIX, Source.HEAD),
}
# What each outside label allows. Any other label counts as unrelated.
ALLOWED = {
    "bless/test.tsv": {"hyper": "⊏≡", "coord": "|"},
    "root09/test.tsv": {"HYPER": "⊏≡", "COORD": "|"},
    "evalution/test.tsv": {"IsA": "⊏≡", "Synonym": "≡⊏⊐", "Antonym": "|^"},
    "cogalex_vi/gold_english_data_new.txt": {"HYP": "⊏⊐≡", "SYN": "≡⊏⊐", "ANT": "|^"},
}


def line(name: str, score: Score) -> None:
    figures = (score.accuracy, score.precision(), score.truth, score.recall())
    print(f"| {name} | {score.gold.total()} |", " | ".join(f"{x:.1f}" for x in figures), "|")


def origin(example: Example) -> str:
    source = example.row["source"]
    return source if source in ("written", "aligned") else "sampled"


def report(examples: list[Example]) -> None:
    results = list(Learner(examples).cross_validate())
    score = Score(results)
    print("| Edits | Number | Accuracy | Precision | True | Recall |")
    line("all", score)
    for name in ("aligned", "written", "sampled"):
        line(name, Score([result for result in results if origin(result[0]) == name]))
    for r in Relation:
        print(f"| {r} | {score.gold[r]} | {score.precision(r):.1f} | {score.recall(r):.1f} |")


def _without_cues(example: Example, sources: tuple[Source, ...]) -> Example:
    one, other = (
        case._replace(cues=tuple(cue for cue in case.cues if cue.source not in sources))
        for case in example.cases
    )
    return example._replace(cases=(one, other))


def ablate(examples: list[Example]) -> None:
    for group in dict.fromkeys(feature.group for feature in FEATURES.values()):
        rest = [name for name, feature in FEATURES.items() if feature.group != group]
        blind = [_without_cues(example, CUES.get(group, ())) for example in examples]
        blind = with_features(
            blind, {n: FEATURES[n].compute for n in ("Proposed", "ByRule", "Link")}
        )
        line(f"without {group}", Score(Learner(blind, rest).cross_validate()))
    line("NatLog's features only", Score(Learner(examples, NATLOG).cross_validate()))
    line("the same, evidence not required", Score(Learner(examples, NATLOG).cross_validate(False)))
    line("without context", Score(Learner(read_examples(Lexicon(), False)).cross_validate()))
    plain = Lexicon(tables=dict.fromkeys(("everyday", "exclusions", "word_pairs"), ()))
    line("without the everyday tables", Score(Learner(read_examples(plain)).cross_validate()))


def real_resources() -> Extractors:
    """JiCo, NomB and DLin as NatLog computed them, from resources that natlog may not ship."""
    from nltk.corpus import lin_thesaurus, nombank, wordnet, wordnet_ic
    from nltk.corpus.reader.wordnet import information_content

    synsets, brown = list(wordnet.all_synsets()), wordnet_ic.ic("ic-brown-add1.dat")
    pairs = {
        frozenset((roleset.get("id").split(".")[0], source[1]))
        for roleset in nombank.rolesets()
        if (source := re.match(r"verb-(\w+)", roleset.get("source", "")))
    }
    with nombank.open("ADJADV.1.0") as file:
        pairs.update(map(frozenset, re.findall(r':ORTH "(.*)"\s+:ADV "(.*)"', file.read())))

    @cache
    def content(number: int) -> float:
        return information_content(synsets[number], brown)

    def lin(case: Case) -> float:
        name = {"n": "simN.lsp", "v": "simV.lsp"}.get(case.pos, "simA.lsp")
        # NLTK's `similarity` returns a file pattern, not a number, for a pair that it lacks.
        return dict(lin_thesaurus.scored_synonyms(case.old, name)).get(case.new, 0.0)

    return {
        "JiCo": lambda case: jiang_conrath(case, content) if case.pos in ("n", "v") else 0.0,
        "NomB": lambda case: 0.75 * (frozenset((case.old, case.new)) in pairs),
        "DLin": lin,
    }


def outside_pairs(folder: Path) -> Iterator[tuple[str, str, str, str, str]]:
    """Each pair's set, words, possible parts of speech and allowed relations."""
    for name, allowed in ALLOWED.items():
        for row in (folder / name).read_text(encoding="utf-8").splitlines():
            old, new, label = row.split("\t")
            yield name.split("/")[0], old, new, "nva", allowed.get(label, "")
    for row in (folder / "hyperlex-all.txt").read_text(encoding="utf-8").splitlines()[1:]:
        old, new, pos, kind, score = row.split()[:5]
        others = {"syn": "≡⊏⊐", "r": "⊐≡", "ant": "|^", "cohyp": "|"}.get(kind.split("-")[0], "")
        yield "hyperlex", old, new, pos.lower(), "⊏≡" * (float(score) >= 3) + others


def outside(folder: Path, examples: list[Example]) -> None:
    lexicon = Lexicon()
    trained = set().union(*(example.words for example in examples))
    counts: dict[str, Counter[str]] = {}
    for name, old, new, classes, allowed in outside_pairs(folder):
        answers = (lexicon.relate(old, new, pos).relation for pos in classes)
        answer = next((r for r in answers if r is not Relation.INDEPENDENCE), None)
        if answer:
            kind = "exclusion" if answer in "|^⌣" else "entailment"
            for key in (kind, *["unseen"] * (kind == "entailment" and not {old, new} & trained)):
                counts.setdefault(name, Counter()).update({key: 1, f"{key}+": answer in allowed})
    print("| Set | ≡ ⊏ ⊐ | with neither word in training | exclusion |")
    for name, count in counts.items():
        keys = ("entailment", "unseen", "exclusion")
        cells = (f"{100 * count[f'{k}+'] / (count[k] or 1):.1f} ({count[k]})" for k in keys)
        print(f"| {name} |", " | ".join(cells), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=Path)
    parser.add_argument("--resources", action="store_true")
    options = parser.parse_args()
    examples = read_examples(Lexicon())
    report(examples)
    ablate(examples)
    if options.pairs:
        outside(options.pairs, examples)
    if options.resources:
        real = with_features(examples, real_resources())
        line("real resources", Score(Learner(real).cross_validate()))
        line("real resources, NatLog's features", Score(Learner(real, NATLOG).cross_validate()))


if __name__ == "__main__":
    main()

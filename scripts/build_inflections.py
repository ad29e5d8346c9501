"""Write `lexicon/inflections.tsv`: the forms in LemmInflect that the spelling rules do not give.

LemmInflect imports spaCy and unpickles a model, so the engine reads this table instead.
Usage: python scripts/build_inflections.py
"""

from pathlib import Path

from lemminflect import config, getInflection
from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec

from natlog.syntax.realise import regular

OUTPUT = Path(__file__).parent.parent / "lexicon" / "inflections.tsv"
HEADER = """\
# Built by scripts/build_inflections.py from LemmInflect (MIT licence, Brad Jascob), whose forms are
# from the SPECIALIST Lexicon of the US National Library of Medicine. An empty cell is regular.
"""
TAGS = ("VBD", "VBN", "VBG", "VBZ", "NNS", "JJR", "JJS")
SAME_IN_PLURAL = {"sheep", "deer", "aircraft", "spacecraft", "series", "species", "moose", "swine"}
# Where LemmInflect's first form is not the usual one.
PREFERRED = {
    ("be", "VBD"): "was",
    ("be", "VBZ"): "is",
    ("person", "NNS"): "people",
    ("can", "VBD"): "canned",
    ("can", "VBN"): "canned",
    ("well", "JJR"): "better",
    ("well", "JJS"): "best",
    ("badly", "JJR"): "worse",
    ("badly", "JJS"): "worst",
}


def irregular(lemma: str, tag: str, forms: dict[str, tuple[str, ...]]) -> str:
    if (lemma, tag) in PREFERRED:
        return PREFERRED[lemma, tag]
    if tag not in forms and not (tag == "VBN" and "VBD" in forms):
        return ""
    listed = getInflection(lemma, tag, inflect_oov=False)
    expected = regular(lemma, tag)
    mass = listed[0] == lemma and lemma not in SAME_IN_PLURAL
    return (
        ""
        if listed[0] == expected or (tag == "NNS" and (expected in listed or mass))
        else listed[0]
    )


def main() -> None:
    rows = ["\t".join(("lemma", *TAGS))]
    for lemma, forms in sorted(InflectionLUCodec.load(config.inflection_lu_fn).items()):
        if lemma.isalpha() and lemma.islower():
            cells = [irregular(lemma, tag, forms) for tag in TAGS]
            rows += ["\t".join((lemma, *cells)).rstrip()] if any(cells) else []
    OUTPUT.write_text(HEADER + "\n".join(rows) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

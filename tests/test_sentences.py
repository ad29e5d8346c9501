import pytest

from natlog.syntax.realise import inflect, join, realise
from natlog.syntax.sentences import Sentence, split
from natlog.syntax.tree import Word
from natlog.tables import table

CONTRACT = """\
# Lease

1. Rent
1.1 The Tenant shall pay **$1,200.50** a month to Quillon Ltd. on the first day of
each month, as set out in the [schedule](schedule.md) that is attached to clause
12. Late rent bears interest.

Duties of the tenant

The Tenant must:
  (a) keep the flat
      clean;
  (b) not:
      (i) smoke; or
      (ii) keep pets; and
  (c) lock the door. Keys are lent.

```
rent = 5. Not prose.
```
Notes:
- Pets are charged for.
"""


def texts(text):
    return " | ".join(sentence.text for sentence in split(text))


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_contract(ending):
    assert split(CONTRACT.replace("\n", ending)) == [
        Sentence("Lease", 1, heading=True),
        Sentence("Rent", 3, heading=True),
        Sentence(
            "The Tenant shall pay $1,200.50 a month to Quillon Ltd. on the first day of each month,"
            " as set out in the schedule that is attached to clause 12.",
            4,
        ),
        Sentence("Late rent bears interest.", 6),
        Sentence("Duties of the tenant", 8, heading=True),
        Sentence("The Tenant must keep the flat clean.", 11),
        Sentence("The Tenant must not smoke.", 14),
        Sentence("The Tenant must not keep pets.", 15),
        Sentence("The Tenant must lock the door.", 16),
        Sentence("Keys are lent.", 16),
        Sentence("Notes:", 21, heading=True),
        Sentence("Pets are charged for.", 22),
    ]


@pytest.mark.parametrize(
    "marked",
    [
        "J. K. Reed met the U.S. Army chief. | He lives in the U.S. | The rest left.",
        "It costs 2.5 euros, e.g. in Graz. | Is it cheap? | Yes!",
        "ana swims. | bo runs. | dr. reed sleeps",
        "Mr . Reed left . | Ana stayed .",
        'Bo said, "It rained. We left." | Ana laughed.',
        '"Stop!" he said. | Nobody did.',
        "We open at 9 a.m. Monday. | We shut at 5 p.m. | Ana locks up.",
        "Ana chose plan B. | Bo agreed.",
        "2.5 million people voted.",
        "Take 5 mg. | Wait 20 ms. | Then rest.",
    ],
)
def test_boundaries(marked):
    assert texts(marked.replace(" | ", " ")) == marked


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("All owls fly\nRex is an owl", "All owls fly | Rex is an owl"),
        ("all owls fly\nrex is an owl\n", "all owls fly | rex is an owl"),
        ("Bo must:\n- pay; or\n- leave.", "Bo must pay or leave."),
        ("Bo must: (a) pay; and (b) leave.", "Bo must pay. | Bo must leave."),
        (
            "We refund you if any of the following apply:\n1. The item is late.\n2. It is broken.",
            "We refund you if the item is late or it is broken.",
        ),
        (
            "The following items are banned:\n- knives\n- flares",
            "Knives are banned. | Flares are banned.",
        ),
        ("", ""),
        (" \n\n", ""),
    ],
)
def test_lines_and_lists(text, expected):
    assert texts(text) == expected


def test_table_examples():
    for row in table("document_words"):
        assert texts(row["example"].replace("\\n", "\n")) == row["sentences"]


def test_inflection():
    forms = {
        ("give up", "VBD"): "gave up",
        ("write", "VBN"): "written",
        ("stop", "VBG"): "stopping",
        ("carry", "VBZ"): "carries",
        ("police officer", "NNS"): "police officers",
        ("child", "NNS"): "children",
        ("good", "JJR"): "better",
        ("careful", "JJS"): "most careful",
        ("blorf", "VBD"): "blorfed",
    }
    assert {key: inflect(*key) for key in forms} == forms


def test_joining_words():
    tagged = (
        ",/, a/DT hour/NN and/CC an/DT unit/NN wo/MD cost/VB Bo/NNP 's/POS aunt/NN $/$ 5/CD ,/,"
    )
    words = [Word(text, text, tag) for text, tag in (pair.split("/") for pair in tagged.split())]
    assert join(words) == "An hour and a unit will cost Bo's aunt $5."


def test_an_unchanged_tree_reads_as_it_was_written(parser):
    written = ["Bo calls it 'the Red Barn'.", "Ana won't pay Bo's $5 (in cash).", 'Bo said "no".']
    assert [realise(tree) for tree in parser.parse(written)] == written

"""The examples in the tables that the syntax stage reads."""

import pytest

from natlog.syntax.tree import Category, Role
from natlog.tables import table


def rows(name, *columns):
    found = table(name)
    return pytest.mark.parametrize("row", found, ids=[" ".join(map(r.get, columns)) for r in found])


@rows("word_classes", "class")
def test_word_class(parser, row):
    (tree,) = parser.parse([row["example"]])
    assert row["shows"] in str(tree)


@rows("multiwords", "words")
def test_multiword_is_one_word(parser, row):
    (tree,) = parser.parse([row["example"]])
    written = row["words"].replace(" ", "")
    assert written in [word.text.lower().replace(" ", "") for word in tree.words()]
    assert "doubtful" not in str(tree)


@rows("attachments", "preposition", "site")
def test_attachment(parser, row):
    (tree,) = parser.parse([row["example"]])
    hosts = [
        phrase.category
        for phrase in tree.walk()
        for child in phrase.every(Role.MOD)
        if child.lemma == row["preposition"]
    ]
    assert hosts == [Category.S if row["site"] == "verb" else Category.NP]

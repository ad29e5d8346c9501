import subprocess
import sys

import pytest
import spacy
from spacy.tokens import DocBin

from natlog import limits


def pipeline(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("natlog", config=config)
    return nlp


@pytest.fixture(scope="module")
def nlp():
    return pipeline()


def marks(doc):
    return " ".join(token.text + (token._.polarity or "") for token in doc if not token.is_space)


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Every black crow sings.", "Every↑ black↓ crow↓ sings↑ ."),
        ("Bo slept.  No\nbirds sing.", "Bo↑ slept↑ . No↑ birds↓ sing↓ ."),
        ("Nobody visited New York.", "Nobody↑ visited↓ New↓ York↓ ."),
        ("Most owls hunt.", "Most↑ owls= hunt↑ ."),
        ("", ""),
        ("\n\n...", "..."),
    ],
)
def test_tokens_get_their_polarity(nlp, text, marked):
    assert marks(nlp(text)) == marked


def test_a_saved_pipeline_and_its_documents_load_again(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    doc = spacy.load(tmp_path)("No birds sing.")
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    (copy,) = DocBin(store_user_data=True).from_bytes(stored).get_docs(nlp.vocab)
    assert marks(copy) == "No↑ birds↓ sing↓ ."


def test_an_overlong_sentence_is_left_unmarked(nlp):
    with pytest.warns(UserWarning, match="not marked"):
        doc = nlp("Bo " + "swims and " * limits.SENTENCE_WORDS + "sings. No birds sing.")
    assert doc[1]._.polarity is None and doc[-2]._.polarity == "↓"


def test_spacy_finds_it_with_no_import():
    script = "import spacy; print(spacy.blank('en').has_factory('natlog'))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "True"

"""spaCy's tagger and parser, run on natlog's own tokens."""

from collections.abc import Sequence

from natlog.resources import spacy_model
from natlog.syntax.dependencies import SPACY_ROLES, Analysis

_UNUSED = ["ner", "senter", "attribute_ruler", "lemmatizer"]


class SpacyBackend:
    def __init__(self, model: str) -> None:
        path = spacy_model(model)
        import spacy

        self._nlp = nlp = spacy.load(path, exclude=[*_UNUSED, "strings", "tokenizer"])
        add = nlp.vocab.strings.add
        self._tags = {add(tag): tag for tag in nlp.pipe_labels["tagger"]}
        labels = nlp.pipe_labels["parser"]
        self._roles = {add(label): SPACY_ROLES.get(label, "dep") for label in labels}

    def __call__(self, sentences: Sequence[Sequence[str]]) -> list[Analysis]:
        from spacy.tokens import Doc

        vocab = self._nlp.vocab
        docs = [
            Doc(vocab, words=list(row), sent_starts=[True] + [False] * (len(row) - 1))
            for row in sentences
        ]
        analyses = []
        for doc in self._nlp.pipe(docs):
            tags, offsets, labels = doc.to_array(["TAG", "HEAD", "DEP"]).T
            analyses.append(
                Analysis(
                    [self._tags[tag] for tag in tags.tolist()],
                    [i + offset for i, offset in enumerate(offsets.astype("int64").tolist())],
                    [self._roles.get(label, "dep") for label in labels.tolist()],
                )
            )
        return analyses

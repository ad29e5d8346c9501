"""spaCy's tagger and parser, run on natlog's own tokens."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

from natlog.errors import ResourceError
from natlog.resources import spacy_model
from natlog.syntax.dependencies import SPACY_ROLES, Analysis

EMBEDDED_WORDS = 30_000
BATCH_WORDS = 1_500  # small batches keep the network's arrays in the processor's cache

# Reading the model's strings and tokeniser rules would double the time to load it.
_UNUSED = ["ner", "senter", "attribute_ruler", "lemmatizer", "strings", "tokenizer"]
_NO_TOKENISER = "natlog.no_tokeniser"

Rows = Sequence[Sequence[str]]


class SpacyBackend:
    """Any English pipeline of spaCy's."""

    def __init__(self, model: str) -> None:
        path = spacy_model(model)
        import spacy
        from spacy.tokenizer import Tokenizer

        spacy.registry.tokenizers.register(
            _NO_TOKENISER, func=lambda: lambda nlp: Tokenizer(nlp.vocab)
        )
        config = {"nlp.tokenizer": {"@tokenizers": _NO_TOKENISER}}
        nlp: Any = spacy.load(path, exclude=_UNUSED, config=config)
        self._nlp = nlp
        self._tagger = nlp.get_pipe("tagger")
        self._parser = nlp.get_pipe("parser")
        add = nlp.vocab.strings.add
        self._roles = {add(label): SPACY_ROLES.get(label, "dep") for label in self._parser.labels}

    def __call__(self, sentences: Rows) -> list[Analysis]:
        analyses: list[Analysis] = []
        start = size = 0
        for end, row in enumerate(sentences, 1):
            size += len(row)
            if size >= BATCH_WORDS or end == len(sentences):
                with self._nlp.vocab.memory_zone():  # or the vocabulary grows for ever
                    analyses += self._analyse(self._encode(sentences[start:end]))
                start, size = end, 0
        return analyses

    def _doc(self, words: Sequence[str]) -> Any:
        from spacy.tokens import Doc

        starts = [1] + [-1] * (len(words) - 1)
        return Doc(self._nlp.vocab, words=list(words), sent_starts=list(starts))

    def _encode(self, sentences: Rows) -> list[Any]:
        """Documents that carry the vectors from which the tagger and parser work."""
        _, encoder = self._nlp.pipeline[0]
        return list(encoder.pipe(map(self._doc, sentences)))

    def _analyse(self, docs: list[Any]) -> list[Analysis]:
        from spacy.attrs import DEP, HEAD

        names = self._tagger.labels
        self._parser.set_annotations(docs, self._parser.predict(docs))
        analyses = []
        for doc, tags in zip(docs, self._tagger.predict(docs), strict=True):
            offsets, labels = doc.to_array([HEAD, DEP]).T
            analyses.append(
                Analysis(
                    [names[tag] for tag in tags.tolist()],
                    [i + offset for i, offset in enumerate(offsets.astype("int64").tolist())],
                    [self._roles.get(label, "dep") for label in labels.tolist()],
                )
            )
        return analyses


class MediumBackend(SpacyBackend):
    """`en_core_web_md`. Its first layer sees no context, so each word goes through it once."""

    def __init__(self) -> None:
        super().__init__("en_core_web_md")
        network = self._nlp.get_pipe("tok2vec").model
        self._embed, self._contextualise = network.get_ref("embed"), network.get_ref("encode")
        self._embedded: dict[str, Any] = {}

    def _encode(self, sentences: Rows) -> list[Any]:
        import numpy

        known = self._embedded
        if len(known) > EMBEDDED_WORDS:
            known.clear()
        if new := list({word: None for row in sentences for word in row if word not in known}):
            known.update(zip(new, self._embed.predict([self._doc(new)])[0], strict=True))
        embedded = [numpy.array([known[word] for word in row]) for row in sentences]
        docs = [self._doc(["x"] * len(row)) for row in sentences]
        for doc, vectors in zip(docs, self._contextualise.predict(embedded), strict=True):
            doc.tensor = vectors
        return docs


def transformer_backend() -> SpacyBackend:
    if find_spec("spacy_curated_transformers") is None:
        raise ResourceError(
            "the spacy-trf parser is not installed; run: pip install 'natlog-nli[trf]'"
        )
    return SpacyBackend("en_core_web_trf")

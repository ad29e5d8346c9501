"""`nlp.add_pipe("natlog")`: a spaCy component that sets `token._.polarity`.

spaCy imports this module whenever it builds a pipeline, so the rest is imported on first use.
"""

import re
import warnings

from spacy.language import Language
from spacy.tokens import Doc, Span, Token

from natlog.errors import LimitError


class PolarityMarker:
    """Marks each sentence as `natlog mark` does, whatever model the pipeline has."""

    def __init__(self, parser: str, lexicon: list[str]) -> None:
        from natlog.lexical import load_lexicon
        from natlog.syntax.parsers import load_parser

        self.parser = load_parser(parser)
        self.lexicon = load_lexicon(*lexicon)

    def __call__(self, doc: Doc) -> Doc:
        # A worker process that unpickles the pipeline never calls the factory.
        _declare_extension()
        for sentence in doc.sents:
            try:
                self._mark(sentence)
            except LimitError as error:
                warnings.warn(f"token {sentence.start}: not marked: {error}", stacklevel=2)
        return doc

    def _mark(self, sentence: Span) -> None:
        from natlog.display.wording import is_word
        from natlog.monotonicity import mark

        if not is_word(sentence.text):
            return
        (tree,) = self.parser.parse([re.sub(r"\s", " ", sentence.text)])
        for word, polarity in mark(tree, self.lexicon).words:
            start, end = (sentence.start_char + offset for offset in (word.start, word.end))
            for token in sentence.doc.char_span(start, end, alignment_mode="expand") or ():
                if is_word(token.text) and token._.polarity is None:
                    token._.polarity = polarity.value  # plain text, so that DocBin can store it


def _declare_extension() -> None:
    if not Token.has_extension("polarity"):
        Token.set_extension("polarity", default=None)


@Language.factory(
    "natlog",
    requires=["token.is_sent_start"],
    assigns=["token._.polarity"],
    default_config={"parser": "spacy", "lexicon": []},
)
def make_polarity_marker(
    nlp: Language, name: str, parser: str, lexicon: list[str]
) -> PolarityMarker:
    _declare_extension()
    return PolarityMarker(parser, lexicon)

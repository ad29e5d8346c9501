"""Stanza's tagger and dependency parser, run on natlog's own tokens."""

from collections.abc import Sequence
from typing import Any

from natlog.errors import ResourceError
from natlog.syntax import universal
from natlog.syntax.dependencies import Analysis
from natlog.syntax.parsers.given import stanza_tokens


class StanzaBackend:
    """Takes the options of `stanza.Pipeline`, such as `package` or `depparse_model_path`."""

    def __init__(self, **options: Any) -> None:
        self._options = options
        self._pipeline: Any = None

    def __getstate__(self) -> dict[str, Any]:
        return {"_options": self._options, "_pipeline": None}

    def __call__(self, sentences: Sequence[Sequence[str]]) -> list[Analysis]:
        if self._pipeline is None:
            self._pipeline = self._load()
        document = self._pipeline([list(row) for row in sentences])
        return [universal.analyse(stanza_tokens(sentence)) for sentence in document.sentences]

    def _load(self) -> Any:
        try:
            import stanza
        except ImportError as error:
            raise ResourceError(
                "the stanza parser is not installed; run: pip install 'natlog-nli[stanza]'"
            ) from error
        defaults = {
            "processors": "tokenize,pos,lemma,depparse",
            "download_method": stanza.DownloadMethod.REUSE_RESOURCES,
            "logging_level": "WARN",
        }
        try:
            return stanza.Pipeline("en", tokenize_pretokenized=True, **(defaults | self._options))
        except (OSError, ValueError) as error:  # requests' errors are OSErrors
            reason = str(error).partition("\n")[0][:120]
            raise ResourceError(
                f"could not load Stanza's English models ({reason}); connect to the network and "
                "run again, or point STANZA_RESOURCES_DIR at a copy"
            ) from error

"""FraCaS and RTE XML. Entities are neither fetched nor expanded."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import XMLParser

from natlog import limits
from natlog.errors import InputError, LimitError
from natlog.formats.labels import Gold
from natlog.serialization import row_too_long


def records(pieces: Iterator[str]) -> Iterator[tuple[int | None, Any]]:
    """Each `problem` or `pair` element as named fields. XML cannot be read past an error."""
    target = _Collector()
    parser = XMLParser(target=target)
    try:
        for piece in pieces:
            target.size += len(piece)
            if target.size > limits.DOCUMENT_BYTES:
                raise row_too_long()
            try:
                parser.feed(piece)
            finally:
                found, target.found = target.found, []
                yield from ((None, record) for record in found)
        parser.close()
        yield from ((None, record) for record in target.found)
    except DefusedXmlException:
        raise InputError("declares XML entities, which are refused; write them out") from None
    except (ParseError, UnicodeError) as error:
        raise InputError(f"not well-formed XML ({error}); correct it") from None


class _Collector:
    """A parser target that keeps only the problem being read."""

    def __init__(self) -> None:
        self.found: list[dict[str, Any]] = []
        self.size = 0  # characters since the last problem
        self._depth = 0
        self._section = ""
        self._record: dict[str, Any] | None = None
        self._text: list[str] | None = None

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > limits.NESTING:
            raise LimitError(f"XML nested more than {limits.NESTING} deep; flatten it")
        tag = tag.rpartition("}")[2]
        if tag in ("problem", "pair"):
            self._record = {
                "id": attributes.get("id"),
                "premises": [],
                "label": _label(attributes),
                "tags": [attributes.get("task", self._section)],
            }
        elif tag in ("p", "t", "h") or attributes.get("class") == "section":
            self._text = []

    def data(self, text: str) -> None:
        if self._text is not None:
            self._text.append(text)

    def end(self, tag: str) -> None:
        self._depth -= 1
        tag = tag.rpartition("}")[2]
        if tag in ("problem", "pair") and self._record is not None:
            self.found.append(self._record)
            self._record, self.size = None, 0
        elif tag in ("p", "t", "h", "comment") and self._text is not None:
            text, self._text = " ".join("".join(self._text).split()), None
            if self._record is None:
                self._section = text.lower() if tag == "comment" else self._section
            elif tag == "h":
                self._record["hypothesis"] = text
            elif tag != "comment":
                self._record["premises"].append(text)

    def close(self) -> None:
        pass


def _label(attributes: dict[str, str]) -> str:
    if "fracas_answer" in attributes:
        return attributes["fracas_answer"]
    label = attributes.get("entailment") or attributes.get("value") or ""
    return Gold.NOT_YES.value if label.strip().upper() == "NO" else label

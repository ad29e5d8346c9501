"""Results as JSON, and back. `docs/formats.md` describes the format."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from natlog import limits, reading
from natlog.errors import InputError, LimitError
from natlog.proof import FORMAT_VERSION, DeductionStep, EditStep, Failure, Result, RewriteStep

if TYPE_CHECKING:
    from natlog.monotonicity.marking import Marking

T = TypeVar("T")

_STEPS: dict[str, type] = {"edit": EditStep, "rewrite": RewriteStep, "deduction": DeductionStep}
_STEP_NAMES = {kind: name for name, kind in _STEPS.items()}
_FIRST = dict.fromkeys(("id", "answer", "relation", "proved", "method"))
_FIELDS = tuple(field.name for field in fields(Result))


def to_dict(outcome: Result | Failure) -> dict[str, Any]:
    """Plain data, exactly as `json.loads` would give it."""
    return msgspec.json.decode(encode(outcome))


def dumps(outcome: Result | Failure, indent: int | None = None) -> str:
    """JSON text, on one line unless `indent` is given."""
    data = encode(outcome)
    return (msgspec.json.format(data, indent=indent) if indent else data).decode()


def encode(outcome: Result | Failure) -> bytes:
    """One line of JSON in UTF-8, with no line end."""
    if isinstance(outcome, Failure):
        return msgspec.json.encode(outcome)
    return msgspec.json.encode(_outline(outcome) | {"version": FORMAT_VERSION})


def encode_marking(marking: "Marking") -> bytes:
    """A marked sentence as one line of JSON. Operators refer to words by position."""
    position = {word: at for at, (word, _) in enumerate(marking.words)}
    operators = [
        {
            "name": operator.name,
            "word": position.get(operator.word),
            "source": operator.source,
            "scopes": [
                msgspec.to_builtins(scope)
                | {"words": [position[word] for word in scope.words if word in position]}
                for scope in operator.scopes
            ],
        }
        for operator in marking.operators
    ]
    words = [word._asdict() | {"polarity": polarity} for word, polarity in marking.words]
    data = {"text": marking.text, "words": words, "operators": operators}
    return msgspec.json.encode(data | {"tree": str(marking.tree), "version": FORMAT_VERSION})


def _outline(result: Result) -> dict[str, Any]:
    data: dict[str, Any] = _FIRST | {name: getattr(result, name) for name in _FIELDS}
    data["steps"] = [
        {"type": _STEP_NAMES[type(step)], **msgspec.to_builtins(step)} for step in result.steps
    ]
    data["claims"] = [_outline(claim) for claim in result.claims]
    for claim in data["claims"]:
        if claim["premises"] == result.premises:  # a document is written once
            del claim["premises"]
    return data


def from_dict(data: object) -> Result:
    """The result that `to_dict` gave. Anything missing, unknown or mistyped is an `InputError`."""
    if not isinstance(data, dict):
        raise InputError("not a result; save one with `natlog entail --json`")
    if "error" in data:
        raise InputError("a failed row, which has no proof")
    if "version" not in data:
        raise InputError("not a result: it has no version; save one with `natlog entail --json`")
    if type(data["version"]) is not int or data["version"] != FORMAT_VERSION:
        raise InputError(
            f"result format {data['version']!r:.20}, but this natlog reads {FORMAT_VERSION}; "
            "prove the problem again, or use the natlog that saved it"
        )
    return _result({key: value for key, value in data.items() if key != "version"}, "result", 0)


def loads(text: str | bytes) -> Result:
    return from_dict(decode(text))


def decode(text: str | bytes) -> Any:
    """Any JSON value, or an `InputError`."""
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        reason = str(error).removeprefix("JSON is malformed: ")
        raise InputError(f"not valid JSON ({reason}); correct it") from None
    except UnicodeError:
        raise InputError("has bytes that are not text; save the file as UTF-8") from None
    except RecursionError:
        raise LimitError("the JSON is nested too deeply; flatten it") from None


def json_values(lines: Iterator[str | None]) -> Iterator[tuple[int, Any]]:
    """The values of a JSON Lines file or a JSON document, each with its line number.

    A value that cannot be read is given as its `InputError`. An array gives its items.
    """
    first = True
    for number, line in enumerate(lines, 1):
        if line is not None and not line.strip():
            continue
        if first and line is not None and (line.strip() == "{" or line.lstrip()[0] == "["):
            yield from ((number, value) for value in _document(line, lines))
            return
        first = False
        try:
            if line is None:
                raise row_too_long()
            yield number, decode(line)
        except InputError as error:
            yield number, error


def read_values(path: reading.StrPath) -> Iterator[tuple[int, Any]]:
    with reading.open_text(path) as file:
        yield from json_values(reading.lines(file))


def row_too_long() -> LimitError:
    return LimitError(f"longer than {limits.DOCUMENT_BYTES:,} characters; split it")


def _document(first: str, rest: Iterator[str | None]) -> list[Any]:
    text = bytearray(first.encode(errors="surrogateescape"))
    for line in rest:
        if line is None or len(text) > limits.DOCUMENT_BYTES:
            size = f"{limits.DOCUMENT_BYTES:,} bytes"
            return [LimitError(f"one JSON value of over {size}; write one object a line")]
        text += line.encode(errors="surrogateescape")
    try:
        value = decode(bytes(text))
    except InputError as error:
        return [error]
    return value if isinstance(value, list) else [value]


def _result(data: dict[str, Any], where: str, depth: int) -> Result:
    if depth > limits.NESTING:
        raise LimitError(f"claims are nested more than {limits.NESTING} deep")
    for name in ("steps", "assumptions"):
        if name not in data:
            raise InputError(f"{where}: no `{name}`; the file was changed or cut")
    steps = _objects(data["steps"], f"{where}.steps")
    claims = _objects(data.get("claims", []), f"{where}.claims")
    head = _convert(data | {"steps": [], "claims": []}, _Head, where)
    return replace(
        Result(**{name: getattr(head, name) for name in _FIELDS}),
        steps=tuple(_step(step, f"{where}.steps[{n}]") for n, step in enumerate(steps)),
        claims=tuple(
            _result({"premises": head.premises} | claim, f"{where}.claims[{n}]", depth + 1)
            for n, claim in enumerate(claims)
        ),
    )


def _step(data: dict[str, Any], where: str) -> Any:
    kind = _STEPS.get(str(data.get("type")))
    if kind is None:
        raise InputError(f"{where}: `type` must be one of {', '.join(_STEPS)}")
    return _convert({key: value for key, value in data.items() if key != "type"}, kind, where)


def _objects(data: object, where: str) -> list[dict[str, Any]]:
    if not isinstance(data, list | tuple) or not all(isinstance(item, dict) for item in data):
        raise InputError(f"{where}: must be a list of objects")
    return list(data)


def _convert(data: dict[str, Any], kind: type[T], where: str) -> T:
    try:
        value = msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise InputError(f"{where}: {error}") from None
    _refuse_unknown(data, value, where)
    return value


def _refuse_unknown(data: Any, value: Any, where: str) -> None:
    """msgspec passes over keys that a dataclass lacks; in a proof they would go unchecked."""
    if is_dataclass(value):
        for key, item in data.items():
            if key not in value.__dataclass_fields__:
                raise InputError(f"{where}: unknown field {key!r:.40}")
            _refuse_unknown(item, getattr(value, key), f"{where}.{key}")
    elif isinstance(value, tuple) and value and is_dataclass(value[0]):
        for item, part in zip(data, value, strict=True):
            _refuse_unknown(item, part, where)


@dataclass(frozen=True, slots=True)
class _Head(Result):
    """A result less its steps and claims: msgspec cannot tell dataclasses in a union apart."""

    steps: tuple[Any, ...] = ()
    claims: tuple[Any, ...] = ()

"""Results and marked sentences as plain text. Colour adds emphasis and never meaning."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import StringIO

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.measure import Measurement
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from natlog.display import wording
from natlog.logic.relations import Polarity
from natlog.monotonicity.marking import MarkedScope, Marking
from natlog.proof import EditStep, Explanation, Result, RewriteStep

_TONES = {"yes": "bold green", "no": "bold red", "unknown": "bold yellow", "guess": "bold magenta"}
_POLARITIES = {Polarity.UP: "", Polarity.DOWN: "cyan", Polarity.NON: "yellow"}
_NARROWEST = 50
_DEEPEST = 8  # suppositions shown by a bar each


def render(shown: Result | Marking, width: int = 80, colour: bool = False) -> str:
    """The text, no wider than `width` and with no final newline."""
    blocks = _marking(shown) if isinstance(shown, Marking) else _result(shown)
    output = StringIO()
    console = Console(
        file=output,
        width=max(width, _NARROWEST),
        color_system="standard" if colour else None,
        force_terminal=colour,
        force_jupyter=False,
        legacy_windows=False,
        no_color=False,
    )
    for block in blocks:
        # A line for the lexicon must survive being pasted, so it is never wrapped.
        console.print(block, soft_wrap=isinstance(block, Text) and bool(block.no_wrap))
    return "\n".join(line.rstrip() for line in output.getvalue().splitlines())


def _text(words: str, style: str = "") -> Text:
    """All text passes through here: rich reads no markup in a `Text`."""
    return Text(wording.printable(words), style, overflow="fold")


def _labelled(rows: Iterable[tuple[str, Text]], indent: int = 0) -> RenderableType:
    grid = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for label, value in rows:
        grid.add_row(_text(label, "dim"), value)
    return Padding(grid, (0, 0, 0, indent))


def _section(title: str, body: RenderableType) -> RenderableType:
    return Group(Text(), _text(title, "bold"), body)


def _bullets(items: Iterable[str]) -> RenderableType:
    return _labelled((("-", _text(item)) for item in items), indent=2)


def _verdict(result: Result) -> Text:
    word, detail, tone = wording.verdict(result)
    return Text.assemble(_text(word, _TONES[tone]), "  (", _text(detail), ")")


def _result(result: Result) -> Iterator[RenderableType]:
    document = wording.is_document(result)
    if document:
        rows = [("Source", _text(wording.extent(result)))]
    elif len(result.premises) == 1:
        rows = [("Premise", _text(result.premises[0]))]
    else:
        rows = [(f"Premise {n}", _text(text)) for n, text in enumerate(result.premises, 1)]
    if not result.claims:
        rows.append(("Hypothesis", _text(result.hypothesis)))
    yield _labelled([*rows, ("Answer", _verdict(result))])
    if not result.claims:
        yield from _reasoning(result, quote=document)
    for number, claim in enumerate(result.claims, 1):
        yield Text()
        yield Text("─" * _NARROWEST, "dim")
        yield _labelled([(f"Claim {number}", _text(claim.hypothesis)), ("Answer", _verdict(claim))])
        yield from _reasoning(claim, quote=True)
        if notes := list(wording.notes(claim, result)):
            yield _section("Notes", _bullets(notes))
    if notes := list(wording.notes(result)):
        yield _section("Notes on the whole" if result.claims else "Notes", _bullets(notes))


def _reasoning(result: Result, quote: bool) -> Iterator[RenderableType]:
    steps = wording.steps_of(result)
    closest = result.explanation.closest if result.explanation else None
    sources = [source for source in result.sources if source != closest]
    if sources and (quote or any(source.text not in result.premises for source in sources)):
        rows = [(wording.place(source, result), _text(source.text)) for source in sources]
        yield _section("Sources", _labelled(rows, indent=2))
    if steps.rewrites:
        yield _section("Read as", _rewrites(steps.rewrites))
    if steps.edits:
        yield _section(wording.heading(result), _chain(steps.edits, steps.broken))
    if steps.lines:
        yield _section(wording.heading(result), _deduction(steps.lines))
    if result.assumptions:
        yield _section("Assuming", _bullets(result.assumptions))
    if result.explanation:
        yield from _explanation(result, result.explanation, steps.broken)


def _rewrites(rewrites: list[RewriteStep]) -> RenderableType:
    rows = []
    for step in rewrites:
        reason = f"{step.rule}: {step.evidence}" if step.evidence else step.rule
        rows.append(("-", Text("\n").join([_text(step.sentence), _text(reason, "dim")])))
    return _labelled(rows, indent=2)


def _chain(edits: list[EditStep], broken: int | None) -> RenderableType:
    symbols = ("Lexical", "Context", "Projected", "Join")
    table = Table(
        Column("", justify="right"),
        Column("Edit", overflow="fold"),
        *(Column(name, justify="center", no_wrap=True) for name in symbols),
        box=None,
        padding=(0, 1, 0, 0),
        header_style="dim",
    )
    for index, step in enumerate(edits):
        lines = [_text(str(step.edit), "bold"), _text(f"→ {step.sentence}")]
        if step.evidence:
            lines.append(_text(step.evidence, "dim"))
        if step.context:
            operators = ", ".join(dict.fromkeys(scope.operator for scope in step.context))
            lines.append(_text(f"under: {operators}", "dim"))
        if index == broken:
            lines.append(_text("✗ the chain breaks here", "bold red"))
        relations = (step.lexical, step.polarity, step.projected, step.join)
        table.add_row(Text(str(index + 1)), Text("\n").join(lines), *map(_text, relations))
    key = ", ".join(f"{symbol} {name}" for symbol, name in wording.legend(edits))
    return Padding(Group(table, _text(key, "dim")), (0, 0, 0, 2))


@dataclass(frozen=True)
class _Supposed:
    """Text with the bars of its suppositions before every wrapped line."""

    text: Text
    bars: str

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in self.text.wrap(console, max(options.max_width - len(self.bars), 1)):
            yield Text.assemble((self.bars, "dim"), line)

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        least, most = Measurement.get(console, options, self.text)
        return Measurement(least + len(self.bars), most + len(self.bars))


def _deduction(lines: list[wording.Line]) -> RenderableType:
    grid = Table.grid(
        Column(justify="right", no_wrap=True),
        Column(overflow="fold"),
        Column(overflow="fold", max_width=20),
        padding=(0, 2),
    )
    for line in lines:
        parts = [_text(line.sentence)]
        if line.evidence:
            parts.append(_text(f"({line.evidence})", "dim"))
        shown = _Supposed(Text("\n").join(parts), "│ " * min(line.depth, _DEEPEST))
        grid.add_row(Text(line.numbers), shown, _text(line.rules, "dim"))
    return Padding(grid, (0, 0, 0, 2))


def _explanation(result: Result, why: Explanation, broken: int | None) -> Iterator[RenderableType]:
    rows = [("Reason", _text(why.reason))]
    if why.closest and (why.closest.text,) != result.premises:
        place = wording.place(why.closest, result)
        rows.append(("Closest", _text(f"{place}: {why.closest.text}")))
    if unsupported := wording.unsupported(why):
        rows.append(("Unsupported", _text(", ".join(unsupported))))
    if broken is not None:
        rows.append(("Broke at", _text(f"step {broken + 1}")))
    yield _section("Why nothing is proved", _labelled(rows, indent=2))
    if why.suggestion:
        yield _section("If it is true, this in your lexicon completes the proof", Group())
        for line in why.suggestion.splitlines():
            yield Text(f"  {wording.printable(line)}", no_wrap=True)


def _marking(marking: Marking) -> Iterator[RenderableType]:
    yield Text(" ", overflow="fold").join(
        _text(wording.marked(word, polarity), _POLARITIES[polarity])
        for word, polarity in marking.words
    )
    grid = Table.grid(*(Column(overflow="fold") for _ in range(3)), padding=(0, 2))
    for operator in marking.operators:
        for index, scope in enumerate(operator.scopes):
            name = "" if index else wording.operator_name(operator)
            argument = f"{scope.polarity} {scope.argument}"
            grid.add_row(_text(name, "bold"), _text(argument, "dim"), _text(_covered(scope)))
    if grid.rows:
        yield Padding(grid, (0, 0, 0, 2))


def _covered(scope: MarkedScope) -> str:
    return " ".join(word.text for word in scope.words if wording.is_word(word.text))

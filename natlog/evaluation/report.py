"""An evaluation's figures as tables, for a terminal or a Markdown page."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from natlog.display.wording import printable

_FIGURES = {
    "accuracy": "accuracy",
    "precision": "precision",
    "recall": "recall",
    "committed_precision": "yes/no right",
}
_LEGEND = (
    "Precision and recall are of the answer yes. Yes/no right is the share of yes\n"
    "and no answers that are right."
)


class Table(NamedTuple):
    title: str
    rows: list[list[str]]  # the first names the columns

    def lines(self, markdown: bool = False) -> Iterator[str]:
        rows = [[printable(cell) for cell in row] for row in self.rows]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        if markdown:
            rows.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
        for row in rows:
            cells = [row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]
            yield f"| {' | '.join(cells)} |" if markdown else "  " + "  ".join(cells)


def percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}"


def render(data: dict[str, Any], markdown: bool = False) -> str:
    """`Evaluation.to_dict` for reading."""
    blocks = []
    for table in _tables(data):
        title = f"## {table.title}\n" if markdown else table.title
        blocks.append("\n".join([title, *table.lines(markdown)]))
    blocks.append("\n".join(_notes(data)))
    blocks += map(_miss, data.get("misses", ()))
    return "\n\n".join(blocks)


def figures(title: str, heading: str, rows: Sequence[tuple[str, dict[str, Any]]]) -> Table:
    return Table(
        title,
        [[heading, "n", *_FIGURES.values()]]
        + [
            [name, str(row["problems"]), *(percent(row.get(figure)) for figure in _FIGURES)]
            for name, row in rows
        ],
    )


def _tables(data: dict[str, Any]) -> Iterator[Table]:
    if single := data.get("single_premise"):
        yield from _part(f"FraCaS, the {single['problems']} problems with one premise", single)
        yield from _part(f"FraCaS, all {data['problems']} problems", data, "section")
    else:
        ways = "two" if data["two_way"] else "three"
        yield from _part(f"{data['problems']:,} problems, scored {ways}-way", data, "tag")


def _part(title: str, part: dict[str, Any], tag: str = "section") -> Iterator[Table]:
    published = [
        (name, {"problems": part["problems"], **row})
        for name, row in part.get("published", {}).items()
    ]
    yield figures(title, "system", [*part["systems"].items(), *published])
    confusion = part["confusion"]
    failed = any(row["error"] for row in confusion.values())
    answers = ["yes", "no", "unknown", *(["error"] if failed else [])]
    yield Table(
        f"Confusion matrix of the {part['problems']:,}",
        [["gold \\ answer", *answers]]
        + [[gold, *(str(row[answer]) for answer in answers)] for gold, row in confusion.items()],
    )
    if len(part["tags"]) > 1:
        yield figures(f"The {part['problems']:,} by {tag}", tag, list(part["tags"].items()))


def _notes(data: dict[str, Any]) -> Iterator[str]:
    yield _LEGEND
    if data["two_way"]:
        yield "Two-way: both no and unknown are right for a problem labelled not-yes."
    if data["same_scene"]:
        yield "Premise and hypothesis were taken to describe one scene."
    if data["guess"]:
        yield f"The guesser is {printable(data['guess'])}; the other tables are the hybrid's."
    if data["unlabelled"]:
        yield f"Left out for having no agreed label: {data['unlabelled']:,}."
    if data["errors"]:
        yield f"Failed rows: {len(data['errors']):,}. Those that could be read count as wrong."


def _miss(miss: dict[str, Any]) -> str:
    answer = miss["answer"] or "an error"
    kind = " (a guess)" if miss["answer"] in ("yes", "no") and not miss["proved"] else ""
    return "\n".join(
        [
            printable(f"{miss['id']}: gold {miss['gold']}, got {answer}{kind}"),
            *(f"  P  {printable(premise)}" for premise in miss["premises"]),
            f"  H  {printable(miss['hypothesis'])}",
        ]
    )

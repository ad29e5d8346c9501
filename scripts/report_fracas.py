"""Write fracas/README.md and fracas/ledger.tsv from the engine's present answers."""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

from natlog import formats
from natlog.engine import Engine
from natlog.evaluation import Evaluation, evaluate, locate
from natlog.evaluation.report import render
from natlog.evaluation.scores import is_right

FOLDER = Path(__file__).resolve().parents[1] / "fracas"

INTRODUCTION = """\
# FraCaS

The FraCaS suite (Cooper et al. 1996; XML by Bill MacCartney) has 346 problems, of which 334 have a
defined answer. It has no test split and natlog was developed against it, so every figure of natlog
here is a development score. Answers are proofs alone, from the default parser, each one checked.

`python scripts/report_fracas.py` writes this page and [ledger.tsv](ledger.tsv), which has each
problem's answer, so that a regression shows as a diff. The suite itself is not in this repository.
"""


def ledger(evaluation: Evaluation) -> str:
    lines = ["id\tsection\tpremises\tgold\tanswer\tverdict"]
    for problem, outcome in zip(evaluation.dataset.problems, evaluation.outcomes, strict=True):
        if is_right(problem.answer, outcome.answer):
            verdict = "right"
        else:
            verdict = "wrong" if outcome.proved else "missed"
        section = problem.tags[0].split()[0]
        cells = problem.id, section, len(problem.premises), problem.answer, outcome.answer, verdict
        lines.append("\t".join(str(cell or "error") for cell in cells))
    return "\n".join(lines) + "\n"


def remaining_failures(evaluation: Evaluation) -> str:
    lines = (FOLDER / "failures.tsv").read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader(
        (line for line in lines if not line.startswith("#")), delimiter="\t", quoting=csv.QUOTE_NONE
    )
    kinds = {int(number): row["kind"] for row in rows for number in row["ids"].split()}
    found = defaultdict(list)
    for problem, outcome in evaluation.misses():
        kind = kinds.get(int(str(problem.id)), "Not classified")
        found[kind].append(f"**{problem.id}**" if outcome.proved else str(problem.id))
    return "\n".join(
        [
            "## Remaining failures\n",
            "The kinds are model-labelled, in [failures.tsv](failures.tsv). A number in bold is a",
            "yes or no that the suite disagrees with; the others are answered unknown.\n",
            "| Kind | n | Problems |\n|---|--:|---|",
            *(
                f"| {kind} | {len(ids)} | {' '.join(ids)} |"
                for kind, ids in sorted(found.items(), key=lambda item: -len(item[1]))
            ),
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", nargs="?", default="fracas", help="fracas.xml; default: fetch it")
    dataset = formats.load(locate(parser.parse_args().suite))
    evaluation = evaluate(Engine(), dataset, verify=True)
    if not evaluation.is_fracas:
        raise SystemExit("that file is not the FraCaS suite")
    page = [INTRODUCTION, render(evaluation.to_dict(), markdown=True) + "\n"]
    page.append(remaining_failures(evaluation) + "\n")
    (FOLDER / "README.md").write_text("\n".join(page), encoding="utf-8")
    (FOLDER / "ledger.tsv").write_text(ledger(evaluation), encoding="utf-8")
    for failure in evaluation.failures():
        print(failure.error)
    print(f"{evaluation.scores().accuracy:.1%} of {len(dataset.problems)}; wrote {FOLDER}")


if __name__ == "__main__":
    main()

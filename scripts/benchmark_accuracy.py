"""One table of natlog's scores on every set in a folder. Every proof is saved, loaded and checked.

No problem is printed, so held-out sets stay unread. SICK is run with --same-scene.
The exit status is 1 if a proof is invalid or a problem fails.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from natlog import formats
from natlog.engine import Engine
from natlog.errors import InputError
from natlog.evaluation import evaluate
from natlog.evaluation.baselines import BASELINES
from natlog.evaluation.report import figures

SUFFIXES = {".jsonl", ".csv", ".tsv", ".txt", ".xml"}


def datasets(folder: Path, patterns: list[str]) -> Iterator[tuple[str, formats.Dataset]]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.suffix in SUFFIXES and any(fnmatch(name, f"*{part}*") for part in patterns):
            try:
                yield name, formats.load(path)
            except InputError:
                print(f"{name}: skipped, not a set of labelled problems", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", default=[""], help="parts of file names")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--parser", default="spacy")
    parser.add_argument("--guess", action="store_true")
    parser.add_argument("--guess-model")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()

    rows: list[tuple[str, dict[str, Any]]] = []
    failed = []
    for name, dataset in datasets(options.folder, options.only):
        engine = Engine(
            parser=options.parser,
            same_scene="sick" in name.lower(),
            guess=options.guess or options.guess_model is not None,
            guess_model=options.guess_model,
        )
        report = evaluate(engine, dataset, options.jobs, verify=True).to_dict()
        parts = {name: report}
        if "single_premise" in report:
            parts[f"{name}, one premise"] = report["single_premise"]
        for title, part in parts.items():
            systems = {key: row for key, row in part["systems"].items() if key not in BASELINES}
            rows += [
                (f"{title}, {system}" if len(systems) > 1 else title, row)
                for system, row in systems.items()
            ]
        invalid = sum("proof is invalid" in failure["error"] for failure in report["errors"])
        if report["errors"]:
            failed.append(f"{name}: {len(report['errors'])} failed, {invalid} by an invalid proof")
        print(f"{name}: {report['accuracy']:.1%}", file=sys.stderr)
    if not rows:
        sys.exit(f"{options.folder}: no labelled sets here")
    table = figures("", "set", rows)
    print(json.dumps(dict(rows), indent=2) if options.json else "\n".join(table.lines(True)))
    print("\n".join(failed) or "Every proof was checked, and no problem failed.", file=sys.stderr)
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()

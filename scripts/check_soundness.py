"""Look for a finite countermodel to each yes and no, on problems from a generated grammar.

    python scripts/check_soundness.py --count 100000

It prints each fault, then the share of valid problems proved, and fails if there was a fault.
"""

import argparse
import os
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from soundness.audit import audit
from tqdm import tqdm

from natlog.checker import verify
from natlog.engine import Engine

CHUNK = 250
COLUMNS = ("problems", "answered", "assuming", "faults", "valid", "proved")

engine = cache(Engine)


def check(seeds: range) -> list[Any]:
    return list(audit(engine(), seeds, verify))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--start", type=int, default=0, help="the first problem's seed")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    parser.add_argument("--missed", action="store_true", help="also list unproved valid problems")
    options = parser.parse_args()
    seeds = range(options.start, options.start + options.count)
    chunks = [seeds[at : at + CHUNK] for at in range(0, len(seeds), CHUNK)]
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    with ProcessPoolExecutor(options.jobs) as pool:
        findings = (finding for chunk in pool.map(check, chunks) for finding in chunk)
        for found in tqdm(findings, total=len(seeds), disable=None):
            valid = found.valid != "unknown"
            proved = valid and found.answer == found.valid
            answered = found.answer in ("yes", "no")
            assuming = answered and not proved and not found.fault
            marks = (True, answered, assuming, bool(found.fault), valid, proved)
            totals[found.kind].update(dict(zip(COLUMNS, map(int, marks), strict=True)))
            if found.fault or (options.missed and valid and not proved):
                tqdm.write(f"{found}{'' if found.fault else f'missed {found.valid}'}")
    whole = sum(totals.values(), Counter())
    print(f"{'':12}{''.join(f'{name:>10}' for name in (*COLUMNS, 'share'))}")
    for kind, counts in [*sorted(totals.items()), ("all", whole)]:
        share = counts["proved"] / max(counts["valid"], 1)
        print(f"{kind:12}{''.join(f'{counts[name]:10,}' for name in COLUMNS)}{share:10.1%}")
    return int(whole["faults"] > 0)


if __name__ == "__main__":
    sys.exit(main())

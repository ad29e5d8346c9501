"""What the learned operators add: accuracy on some problem files under four lexicons.

python scripts/learning_ablation.py tests/data/operator_problems.jsonl MED.tsv
"""

import argparse
from pathlib import Path

from natlog import formats
from natlog.engine import Engine
from natlog.lexical import Lexicon
from natlog.proof import Answer, Failure
from natlog.tables import table

# Without the open-class downward predicates that were written down rather than learned.
UNLISTED = [row for row in table("predicates") if row["monotone"] != "down"]
LEXICONS = {
    "Closed-class operators only": {"predicates": UNLISTED, "learned_operators": ()},
    "Closed-class and learned": {"predicates": UNLISTED},
    "Closed-class and `predicates.tsv`": {"learned_operators": ()},
    "All, as shipped": {},
}


def main() -> None:
    options = argparse.ArgumentParser(description="Ablate the learned operators.")
    options.add_argument("files", nargs="+", type=Path)
    for path in options.parse_args().files:
        problems = formats.load(path).problems
        print(f"\n{path.name}, {len(problems):,} problems\n")
        print("| Lexicon | Accuracy | Proofs | Wrong proofs |\n| --- | --- | --- | --- |")
        for name, tables in LEXICONS.items():
            results = Engine(lexicon=Lexicon(tables=tables)).prove_many(problems)
            right = proofs = wrong = 0
            for problem, result in zip(problems, results, strict=True):
                if not isinstance(result, Failure):
                    accepted = problem.answer.accepts(result.answer)
                    proved = result.answer is not Answer.UNKNOWN
                    right += accepted
                    proofs += proved
                    wrong += proved and not accepted
            print(f"| {name} | {100 * right / len(problems):.1f} | {proofs} | {wrong} |")


if __name__ == "__main__":
    main()

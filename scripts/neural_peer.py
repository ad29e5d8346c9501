"""A neural NLI model as a whole process, for benchmark_speed.py. Needs torch and transformers.

Reads JSON Lines of problems and writes one label a line. It is given every advantage: all cores,
batches of like length, and bfloat16 unless told otherwise.
"""

import argparse
import json
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("problems", type=Path)
    parser.add_argument("--dtype", default="bfloat16", choices=["bfloat16", "float32"])
    parser.add_argument("--batch-size", type=int, default=32)
    options = parser.parse_args()

    tokenizer = AutoTokenizer.from_pretrained(options.model)
    model = AutoModelForSequenceClassification.from_pretrained(options.model)
    model = model.to(getattr(torch, options.dtype)).eval()
    with options.problems.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    premises = [" ".join(row["premises"]) for row in rows]
    encoded = tokenizer(
        premises, [row["hypothesis"] for row in rows], truncation=True, max_length=512
    )
    order = sorted(range(len(rows)), key=lambda at: len(encoded["input_ids"][at]))
    labels: dict[int, int] = {}
    with torch.inference_mode():
        for start in range(0, len(order), options.batch_size):
            chosen = order[start : start + options.batch_size]
            batch = {name: [column[at] for at in chosen] for name, column in encoded.items()}
            logits = model(**tokenizer.pad(batch, return_tensors="pt")).logits
            labels.update(zip(chosen, logits.argmax(-1).tolist(), strict=True))
    for at in range(len(rows)):
        print(model.config.id2label[labels[at]])


if __name__ == "__main__":
    main()

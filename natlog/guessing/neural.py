"""A Hugging Face NLI model as the guesser. Needs the `neural` extra."""

import re
import threading
from collections.abc import Mapping, Sequence
from typing import Any

from natlog.errors import ResourceError
from natlog.guessing.cases import Case, Guess, passage
from natlog.lexical import Lexicon
from natlog.proof import Answer
from natlog.syntax.realise import realise

BATCH = 16
TOKENS = 512
WORDS = 350  # a longer source would be cut off, so only its best passage is read
_LABELS = {
    r"entail(ment|ed|s)?": Answer.YES,
    r"contradict(ion|ory|ed|s)?": Answer.NO,
    r"neutral|(not|non)[ _-]?entail(ment|ed)": Answer.UNKNOWN,
}


def answers_for(labels: Mapping[int, str], name: str) -> list[Answer]:
    """What each of a model's outputs means: models order their labels differently."""
    names = [labels[index] for index in sorted(labels)]
    answers = [
        answer
        for label in names
        for pattern, answer in _LABELS.items()
        if re.fullmatch(pattern, label.lower())
    ]
    if len(answers) != len(names) or Answer.YES not in answers:
        raise ResourceError(
            f"{name}: its labels ({', '.join(names[:5])}) do not say which is entailment; "
            "choose an NLI model, or set id2label in its config.json"
        )
    return answers


class NeuralGuesser:
    def __init__(self, name: str) -> None:
        self.name = name
        try:
            import torch  # noqa: F401
            import transformers
        except ImportError as error:
            raise ResourceError(
                f"a neural guesser needs {error.name}; install natlog-nli[neural]"
            ) from error
        try:
            config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
            self._answers = answers_for(config.id2label, name)
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(
                name, trust_remote_code=False
            )
            # Weights in any other format are pickles.
            self._model = transformers.AutoModelForSequenceClassification.from_pretrained(
                name, config=config, use_safetensors=True, trust_remote_code=False
            ).eval()
        except (OSError, ValueError) as error:
            reason = str(error).strip().partition("\n")[0].rstrip(".")
            raise ResourceError(
                f"{name}: could not be loaded ({reason}); check the name and the network"
            ) from error
        self._lock = threading.Lock()  # a fast tokenizer keeps its settings in shared state

    def __reduce__(self) -> tuple[Any, ...]:
        return NeuralGuesser, (self.name,)

    def guess_many(self, cases: Sequence[Case], lexicon: Lexicon) -> list[Guess]:
        pairs = [(_source(case), case[2].hypothesis) for case in cases]
        # Pairs of like length waste the least on padding.
        order = sorted(set(pairs), key=lambda pair: (len(pair[0]) + len(pair[1]), pair))
        guesses: dict[tuple[str, str], Guess] = {}
        for start in range(0, len(order), BATCH):
            batch = order[start : start + BATCH]
            guesses.update(zip(batch, self._classify(batch), strict=True))
        return [guesses[pair] for pair in pairs]

    def _classify(self, pairs: list[tuple[str, str]]) -> list[Guess]:
        import torch

        with self._lock, torch.inference_mode():
            encoded = self._tokenizer(
                [source for source, _ in pairs],
                [hypothesis for _, hypothesis in pairs],
                padding=True,
                truncation=True,
                max_length=min(TOKENS, self._tokenizer.model_max_length),
                return_tensors="pt",
            )
            chances, indices = self._model(**encoded).logits.float().softmax(-1).max(-1)
        best = zip(indices.tolist(), chances.tolist(), strict=True)
        return [(self._answers[index], round(chance, 2)) for index, chance in best]


def _source(case: Case) -> str:
    premises, hypothesis, result = case
    words = " ".join(result.premises).split(maxsplit=WORDS)
    if len(words) <= WORDS:
        return " ".join(words)
    return " ".join(map(realise, passage(premises, hypothesis)))

"""Text in, result out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from os import PathLike
from typing import Any

from natlog.documents.claims import combined, judge_claims
from natlog.documents.parsing import Parsed, parse_all
from natlog.documents.passages import Texts, passages, texts_of
from natlog.errors import InputError, NatlogError
from natlog.guessing import load_guesser
from natlog.lexical import Lexicon, load_lexicon
from natlog.logic.relations import Relation
from natlog.monotonicity.marker import mark
from natlog.monotonicity.marking import Marking
from natlog.proof import Answer, Failure, Method, Result
from natlog.syntax.parsers import Parser, load_parser
from natlog.syntax.tree import Phrase

Path = str | PathLike[str]

_BATCH = 256  # problems parsed together


class Engine:
    """A parser, a lexicon and options. It can be pickled, and shared between threads.

    >>> Engine().prove(["All pilots swim.", "Kim is a pilot."], "Kim swims.").answer.value
    'yes'
    """

    def __init__(
        self,
        parser: str | Parser = "spacy",
        lexicon: Path | Sequence[Path] | Lexicon | None = None,
        same_scene: bool = False,
        guess: bool = False,
        guess_model: str | None = None,
    ) -> None:
        self.parser = load_parser(parser) if isinstance(parser, str) else parser
        if not isinstance(lexicon, Lexicon):
            files = [lexicon] if isinstance(lexicon, str | PathLike) else lexicon or ()
            lexicon = load_lexicon(*files)
        self.lexicon = lexicon
        self.same_scene = same_scene
        self.guess = guess or guess_model is not None
        self.guess_model = guess_model

    def prove(self, premises: Any, hypothesis: Any) -> Result:
        """The answer with its proof.

        A premise may be a document, and the hypothesis several claims.
        """
        (outcome,) = self._results(self._parsed([(premises, hypothesis)]))
        if isinstance(outcome, NatlogError):
            raise outcome
        return outcome

    def entails(self, premises: Any, hypothesis: Any) -> bool:
        return self.prove(premises, hypothesis).answer is Answer.YES

    def prove_many(self, problems: Iterable[Any]) -> Iterator[Result | Failure]:
        """Results in order, computed a batch at a time.

        Bad input gives a `Failure` in its place.
        """
        remaining, size = iter(problems), 1
        if isinstance(problems, Sequence):
            size = _BATCH
        while batch := list(islice(remaining, size)):
            for problem, outcome in zip(batch, self._results(self._parsed(batch)), strict=True):
                yield (
                    outcome if isinstance(outcome, Result) else Failure(_id(problem), str(outcome))
                )
            size = min(4 * size, _BATCH)

    def guess_many(self, problems: Iterable[Any]) -> list[Answer]:
        """The guesser's own answers, even where there is a proof. Bad input is unknown."""
        parsed = self._parsed(list(problems))
        usable = [problem for problem in parsed if isinstance(problem, Parsed)]
        claims = [judge_claims(problem, self.lexicon, self.same_scene) for problem in usable]
        unproved = [
            [replace(c, answer=Answer.UNKNOWN, proved=False, inconsistent=False) for c in found]
            for found in claims
        ]
        answers = (
            combined(p, found).answer
            for p, found in zip(usable, self._guessed(usable, unproved, every=True), strict=True)
        )
        return [next(answers) if isinstance(p, Parsed) else Answer.UNKNOWN for p in parsed]

    def mark(self, text: Any) -> list[Marking]:
        """Each sentence with its words' polarities and its operators' scopes."""
        return [mark(tree, self.lexicon, sentence) for sentence, tree in self._sentences(text)]

    def infer(self, text: Any, limit: int = 10, seed: int = 0) -> list[Result]:
        """Sentences that follow from the text or contradict it, each with its proof."""
        from natlog.generation import infer as generate

        prover = Engine(self.parser, self.lexicon, self.same_scene)
        found: list[Result] = []
        for _, tree in self._sentences(text):
            if len(found) < limit:
                found += generate(tree, self.lexicon, prover.prove, limit - len(found), seed)
        return found

    def _sentences(self, text: Any) -> list[tuple[str, Phrase]]:
        _, found = passages(text, "the text")
        trees = iter(self.parser.parse([p.source.text for p in found if p.tree is None]))
        return [(passage.source.text, passage.tree or next(trees)) for passage in found]

    def _parsed(self, problems: Sequence[Any]) -> list[Parsed | NatlogError]:
        read = [_read(problem) for problem in problems]
        parsed = iter(parse_all([texts for texts in read if isinstance(texts, Texts)], self.parser))
        return [next(parsed) if isinstance(texts, Texts) else texts for texts in read]

    def _results(self, parsed: Sequence[Parsed | NatlogError]) -> list[Result | NatlogError]:
        usable = [problem for problem in parsed if isinstance(problem, Parsed)]
        claims = [judge_claims(problem, self.lexicon, self.same_scene) for problem in usable]
        if self.guess:
            claims = self._guessed(usable, claims)
        results: Iterator[Result] = map(combined, usable, claims)
        if self.same_scene or self.guess:
            name = load_guesser(self.guess_model).name if self.guess else None
            results = (_with_options(r, self.same_scene, name) for r in results)
        return [next(results) if isinstance(problem, Parsed) else problem for problem in parsed]

    def _guessed(
        self, problems: list[Parsed], claims: list[list[Result]], every: bool = False
    ) -> list[list[Result]]:
        """The claims, with a guess for each that logic left open, or for every one."""
        cases = [
            (
                [tree for _, tree in problem.given],
                tree,
                replace(claim, premises=problem.texts.premises),
            )
            for problem, found in zip(problems, claims, strict=True)
            for (_, tree), claim in zip(problem.claims, found, strict=True)
            if every or _is_open(claim)
        ]
        guesses = iter(load_guesser(self.guess_model).guess_many(cases, self.lexicon))

        def guessed(claim: Result) -> Result:
            answer, confidence = next(guesses)
            return replace(claim, answer=answer, confidence=confidence, method=Method.GUESS)

        return [[guessed(c) if every or _is_open(c) else c for c in found] for found in claims]


def _is_open(claim: Result) -> bool:
    """Whether logic found nothing: no proof, no contradiction, and no stronger hypothesis."""
    return not claim.proved and not claim.inconsistent and claim.relation is Relation.INDEPENDENCE


def _with_options(result: Result, same_scene: bool, guess: str | None) -> Result:
    claims = tuple(_with_options(claim, same_scene, guess) for claim in result.claims)
    return replace(result, same_scene=same_scene, guess=guess, claims=claims)


def _read(problem: Any) -> Texts | InputError:
    try:
        return texts_of(problem)
    except InputError as error:
        return error


def _id(problem: Any) -> str | int | None:
    return problem.get("id") if isinstance(problem, Mapping) else getattr(problem, "id", None)

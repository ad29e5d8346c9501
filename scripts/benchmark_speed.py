"""Time natlog, and neural NLI models beside it, as whole processes. Prints a Markdown table.

The data folder holds fracas.xml, SICK_train.txt, MED*.tsv and rte3_dev.xml, at any depth.
Needs the `dev` extra. The peers run under --peer-python, an interpreter with torch and
transformers: keep those out of natlog's environment, where they slow spaCy's import.
"""

import argparse
import compileall
import json
import os
import platform
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

import psutil

import natlog
from natlog import formats
from natlog.batch.processes import cores
from natlog.proof import Problem

NATLOG = [sys.executable, "-m", "natlog"]
PAIR = Problem(("No birds sing.",), "No crows sing.")
SETS = {"SICK train": "SICK_train.txt", "MED": "MED*.tsv", "RTE3 dev": "rte3_dev.xml"}
Figures = Iterator[tuple[str, str]]


class Run(NamedTuple):
    seconds: float
    megabytes: list[float]  # of the largest process, sampled as it ran


def timed(command: Iterable[object], output: Path | str = os.devnull, watch: bool = False) -> Run:
    samples = []
    with open(output, "wb") as sink, tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = psutil.Popen(list(map(str, command)), stdout=sink, stderr=log)
        while watch and process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                samples.append(max(member.memory_info().rss for member in family) / 1e6)
            time.sleep(0.25)
        if process.wait():
            log.seek(0)
            sys.exit(f"failed: {process.args}\n{log.read().decode()[-2000:]}")
        return Run(time.perf_counter() - start, samples)


def each(call: Callable[[Any], object], items: Iterable[Any]) -> list[float]:
    """Milliseconds for each item."""
    times = []
    for item in items:
        start = time.perf_counter()
        call(item)
        times.append(1000 * (time.perf_counter() - start))
    return times


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.1f} ms, slowest {max(times):.0f} ms, of {len(times)}"


class Benchmark:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.scratch = options, scratch
        self.quick = options.quick

    def problems(self, pattern: str) -> list[formats.LabelledProblem]:
        path = min(self.options.data.rglob(pattern), default=None)
        if path is None:
            sys.exit(f"{self.options.data}: has no {pattern}")
        return list(formats.load(path).problems[: 20 if self.quick else None])

    def written(self, problems: Iterable[Problem]) -> Path:
        path = self.scratch / "problems.jsonl"
        with path.open("w", encoding="utf-8") as file:
            for p in problems:
                print(json.dumps({"premises": p.premises, "hypothesis": p.hypothesis}), file=file)
        return path

    def median(self, command: list[Any]) -> float:
        """Seconds, after one run that fetches the model and warms the file cache."""
        runs = [timed(command).seconds for _ in range(1 if self.quick else 6)]
        return statistics.median(runs[1:] or runs)

    def peers(self, problems: Path) -> Iterator[tuple[str, list[Any]]]:
        script = Path(__file__).with_name("neural_peer.py")
        for model in self.options.peer if self.options.peer_python else ():
            dtype = self.options.peer_dtype
            command = [self.options.peer_python, script, model, problems, "--dtype", dtype]
            yield f"{model.rpartition('/')[2]} ({dtype})", command

    def start(self) -> Figures:
        yield "`import natlog`", f"{self.median([sys.executable, '-c', 'import natlog']):.2f} s"
        yield "`natlog --help`", f"{self.median([*NATLOG, '--help']):.2f} s"
        ours = self.median([*NATLOG, "entail", "-p", PAIR.premises[0], "-H", PAIR.hypothesis])
        yield "Cold `natlog entail`", f"{ours:.2f} s"
        for name, command in self.peers(self.written([PAIR])):
            theirs = self.median(command)
            yield f"Cold answer, {name}", f"{theirs:.2f} s; natlog takes {ours / theirs:.2f} of it"

    def throughput(self) -> Figures:
        for title, pattern in SETS.items():
            problems = self.problems(pattern)
            path, count = self.written(problems), len(problems)
            scene = ["--same-scene"] if "SICK" in title else []
            run = timed([*NATLOG, "batch", path, *scene], watch=True)
            rate = f"{count / run.seconds:.0f} pairs/s, {max(run.megabytes):.0f} MB"
            yield f"`batch`, {title} ({count:,})", f"{run.seconds:.1f} s, {rate}"
            for name, command in self.peers(path):
                peer = timed(command, watch=True)
                rate = f"{count / peer.seconds:.0f} pairs/s, {max(peer.megabytes):.0f} MB"
                ratio = f"natlog is {peer.seconds / run.seconds:.1f} times as fast"
                yield f"{name}, {title}", f"{peer.seconds:.1f} s, {rate}; {ratio}"

    def latency(self) -> Figures:
        natlog.entails(PAIR.premises, PAIR.hypothesis)
        for title, pattern in {"FraCaS": "fracas.xml", **SETS}.items():
            times = each(lambda p: natlog.entails(p.premises, p.hypothesis), self.problems(pattern))
            yield f"Warm `entails`, {title}", spread(times)

    def memory(self) -> Figures:
        """SICK over and over, with a new word in each row so that no cache can hold it all."""
        count = 400 if self.quick else self.options.rows
        chance = random.Random(0)

        def renamed(problem: Problem) -> Problem:
            place = "".join(chance.choices("bdfgklmnprstaeiou", k=9)).title()
            return Problem((f"{problem.premises[0].rstrip('.')} in {place}",), problem.hypothesis)

        path = self.written(map(renamed, islice(cycle(self.problems(SETS["SICK train"])), count)))
        run = timed([*NATLOG, "batch", path], watch=True)
        samples = run.megabytes
        peaks = [max(samples[: len(samples) * tenth // 10 + 1]) for tenth in (1, 5, 10)]
        shown = ", ".join(f"{peak:.0f}" for peak in peaks)
        yield (
            f"`batch`, {count:,} distinct rows",
            f"{run.seconds:.0f} s; largest process by a tenth, half and all of the run: {shown} MB",
        )

    def documents(self) -> Figures:
        """Distinct news sentences and captions; the claims are those written for some of them."""
        from natlog.syntax.sentences import split

        pairs = self.problems(SETS["RTE3 dev"]) + self.problems(SETS["SICK train"])
        claims = {
            part.text.rstrip(".") + ".": pair.hypothesis.rstrip(".") + "."
            for pair in pairs
            for part in split(pair.premises[0])
        }
        size, wanted = (30, 3) if self.quick else (2000, 100)
        source, summary = self.scratch / "source.txt", self.scratch / "summary.txt"
        summary.write_text("\n\n".join(islice(dict.fromkeys(claims.values()), wanted)), "utf-8")
        seconds = []
        for length in (size // 10, size, size * 10):
            # Past the supply of sentences, each round is made distinct by a year.
            rounds = (
                f"In {1900 + number // len(claims)}, {text}" if number >= len(claims) else text
                for number, text in enumerate(islice(cycle(claims), length))
            )
            source.write_text("\n\n".join(rounds), encoding="utf-8")
            run = timed([*NATLOG, "entail", source, summary], watch=True)
            growth = f", {run.seconds / seconds[-1]:.1f} times the last" if seconds else ""
            seconds.append(run.seconds)
            yield (
                f"{wanted} claims against {length:,} sentences",
                f"{run.seconds:.1f} s{growth}, {max(run.megabytes):.0f} MB",
            )

    def commands(self) -> Figures:
        problems = self.problems(SETS["MED"])
        sentences = list(dict.fromkeys(p.premises[0] for p in problems))[:400]
        natlog.infer(PAIR.hypothesis)
        yield "Warm `mark`, MED premises", spread(each(natlog.mark, sentences[::2]))
        yield "Warm `infer`, ten outputs", spread(each(natlog.infer, sentences[1::2]))
        for command in ("mark", "infer"):
            seconds = self.median([*NATLOG, command, PAIR.hypothesis])
            yield f"Cold `natlog {command}`", f"{seconds:.2f} s"
        results = self.scratch / "results.jsonl"
        timed([*NATLOG, "batch", self.written(problems)], results)
        seconds = self.median([*NATLOG, "verify", results])
        yield f"`natlog verify`, {len(problems):,} results of MED", f"{seconds:.2f} s"

    def web(self) -> Figures:
        import httpx

        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        quiet = subprocess.DEVNULL
        server = subprocess.Popen(
            [*NATLOG, "serve", "--port", str(port)], stdout=quiet, stderr=quiet
        )

        def post(client: httpx.Client, problem: Problem) -> None:
            body = {"premises": problem.premises, "hypothesis": problem.hypothesis}
            client.post("/api/prove", json=body).raise_for_status()

        try:
            address = f"http://127.0.0.1:{port}"
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
                while server.poll() is None:
                    with suppress(httpx.ConnectError):
                        post(client, PAIR)
                        break
                    time.sleep(0.2)
                times = each(partial(post, client), self.problems("fracas.xml"))
            yield "Web endpoint, FraCaS", spread(times)
        finally:
            server.terminate()
            server.wait()


PARTS = ("start", "throughput", "latency", "documents", "commands", "web", "memory")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--quick", action="store_true", help="tiny samples: checks, not measures")
    parser.add_argument("--rows", type=int, default=1_000_000, help="for the memory part")
    parser.add_argument("--peer-python", help="without it, no peer is run")
    parser.add_argument("--peer", nargs="+", default=["cross-encoder/nli-deberta-v3-xsmall"])
    parser.add_argument("--peer-dtype", default="bfloat16", help="float32 wins on older CPUs")
    options = parser.parse_args()

    # As pip does on installing. A checkout may have no bytecode, and would compile at each start.
    compileall.compile_dir(Path(natlog.__file__).parent, quiet=1)
    machine = f"{platform.system()} {platform.machine()}, {cores()} cores"
    print(f"{machine}, Python {platform.python_version()}, load {psutil.getloadavg()[0]:.1f}\n")
    print("| Measure | Result |\n|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(options, Path(scratch))
        for part in options.parts:
            for measure, result in getattr(benchmark, part)():
                print(f"| {measure} | {result} |", flush=True)


if __name__ == "__main__":
    main()

"""Order, faults and resuming, with a prover that can be told to fail."""

import os
import signal
import threading
from contextlib import closing
from itertools import count, islice

import pytest

from natlog import batch, serialization
from natlog.batch import chunks
from natlog.errors import InputError, ResourceError
from natlog.logic.relations import Relation
from natlog.proof import Answer, Failure, Method, Problem, Result


class Echo:
    def prove_many(self, problems):
        for p in problems:
            if p.hypothesis == "raise":
                raise KeyError("oops")
            if p.hypothesis == "no model":
                raise ResourceError("no model")
            if p.hypothesis == "die":
                os.kill(os.getpid(), signal.SIGKILL)
            answer = Answer.UNKNOWN, Relation.INDEPENDENCE, False, Method.CHAIN
            yield Result(p.premises, p.hypothesis, *answer, id=p.id)


def problems(n, **special):
    texts = {at: text for text, at in special.items()}
    return [Problem((f"P{at % 37}",), texts.get(at, f"H{at}"), at) for at in range(n)]


def outcomes(rows, **options):
    lines = batch.run(Echo(), rows, batch.as_line, **options)
    return [serialization.decode(line.data) for line in lines]


@pytest.mark.parametrize("jobs", [None, 1, 3])
def test_order_is_kept_across_windows(jobs, monkeypatch):
    monkeypatch.setattr(chunks, "WINDOW_ROWS", 300)
    rows = problems(1000)
    rows[5] = Failure(5, "unreadable")
    found = outcomes(rows, jobs=jobs)
    assert [row["id"] for row in found] == list(range(1000))
    assert found[5] == {"id": 5, "error": "unreadable"}


def test_an_endless_input_is_read_only_a_little_ahead():
    numbers = count()
    endless = (Problem(("P",), f"H{n}", n) for n in numbers)
    with closing(batch.run(Echo(), endless, batch.as_line, jobs=2)) as lines:
        assert len(list(islice(lines, 20_000))) == 20_000
    assert next(numbers) <= 20_000 + 2 * chunks.WINDOW_ROWS


def test_rows_that_share_a_sentence_go_together():
    rows = [Problem((p,), h) for p, h in ["ab", "cd", "ef", "db", "fg"]]
    (chunk,) = chunks.chunks(list(enumerate(rows)))
    assert [at for at, _ in chunk] == [0, 1, 3, 2, 4]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_fault_is_one_error_line_and_never_unknown(jobs):
    found = outcomes(problems(200, **{"raise": 17}), jobs=jobs)
    assert [row["id"] for row in found if "answer" not in row] == [17]
    assert "internal error (KeyError" in found[17]["error"]


def test_a_row_that_kills_its_worker_is_one_error_line():
    found = outcomes([*problems(4, die=2), Problem(("P",), "H" * 20_000, 4)], jobs=2)
    assert [row["id"] for row in found] == list(range(5))
    assert [row["id"] for row in found if "died" in row.get("error", "")] == [2]


def test_a_missing_resource_stops_the_run():
    with pytest.raises(ResourceError):
        outcomes(problems(9, **{"no model": 3}), jobs=2)


def test_workers_are_spawned_when_a_fork_is_unsafe():
    stop = threading.Event()
    threading.Thread(target=stop.wait).start()
    try:
        assert outcomes(problems(200), jobs=2) == outcomes(problems(200), jobs=1)
    finally:
        stop.set()


def test_rows_before_a_break_in_the_file_are_answered():
    def rows():
        yield from problems(3)
        raise InputError("cut short")

    lines = batch.run(Echo(), rows(), batch.as_line)
    assert len(list(islice(lines, 3))) == 3
    with pytest.raises(InputError, match="cut short"):
        next(lines)


class TestResuming:
    @pytest.fixture(autouse=True)
    def files(self, tmp_path):
        self.source, self.output = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
        self.source.write_text("the input")

    def write(self, **options):
        rows = iter([Failure("bad", "unreadable"), *problems(3)])
        with batch.resumable(self.output, self.source, options, rows) as resumed:
            resumed.file.writelines(line.data for line in batch.run(Echo(), rows, batch.as_line))
        return resumed.done, resumed.failed

    def refuses(self, message, **options):
        before = self.output.read_bytes()
        with pytest.raises(InputError, match=message):
            self.write(**options)
        return self.output.read_bytes() == before

    def test_from_a_cut_at_any_place(self):
        self.write()
        whole = self.output.read_bytes()
        for cut in {*range(45), *range(0, len(whole), 29), len(whole) - 1, len(whole)}:
            self.output.write_bytes(whole[:cut])
            done = whole[:cut].count(b"\n")
            assert self.write() == (done, min(done, 1))
            assert self.output.read_bytes() == whole

    def test_not_with_other_options_or_input(self):
        self.write(parser="a")
        assert self.refuses("another parser", parser="b")
        self.source.write_text("another input")
        assert self.refuses("another input", parser="a")

    @pytest.mark.parametrize("text", ["my notes", "my notes\n", '{"id":"mine"}\n'])
    def test_never_onto_a_strange_file(self, text):
        self.output.write_text(text)
        assert self.refuses("not a run to resume")
        self.output.unlink()
        self.write()
        self.output.write_text(text)
        assert self.refuses("not the result of")

    def test_not_while_another_run_writes(self, monkeypatch):
        monkeypatch.setattr(batch.resuming, "_LOCK_SECONDS", 0.05)
        with batch.resumable(self.output, self.source, {}, iter(())):
            assert self.refuses("another run")

"""The command as a process: signals, pipes, hash seeds, memory caps and clusters."""

import json
import os
import signal
import subprocess
import sys
import time
from itertools import product

import psutil
import pytest

from natlog import batch, formats, limits

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and limits")

NATLOG = [sys.executable, "-m", "natlog"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def natlog(*arguments, env=None, **options):
    return subprocess.run(
        [*NATLOG, *arguments], env=os.environ | (env or {}), timeout=120, **PIPES, **options
    )


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture(scope="module")
def problems(tmp_path_factory):
    path = tmp_path_factory.mktemp("batch") / "problems.jsonl"
    words = product(
        ["dog", "nurse", "pilot", "crow", "farmer"],
        ["saw", "followed", "heard", "painted"],
        ["cat", "boat", "child"],
        ["Every", "No", "Some"],
        ["Every old {} {} a {}.", "No {} {} a {}.", "Some {} {} a red {}."],
    )
    rows = (
        {"premises": [f"{q} {noun} {verb} a {thing}."], "hypothesis": h.format(noun, verb, thing)}
        for noun, verb, thing, q, h in words
    )
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.fixture(scope="module")
def expected(problems, engine):
    lines = list(batch.run(engine, formats.read(problems), batch.as_line, jobs=1))
    assert not any(line.failed for line in lines)
    return b"".join(line.data for line in lines)


def test_a_killed_run_resumes_under_other_jobs_and_hash_seed(problems, expected, tmp_path):
    output = tmp_path / "out.jsonl"
    command = ["batch", problems, "--output", output]
    run = psutil.Popen([*NATLOG, *command, "-j", "2"], env=os.environ | {"PYTHONHASHSEED": "1"})
    until(lambda: output.exists() and output.stat().st_size)
    run.suspend()
    workers = run.children()
    run.kill()
    run.wait()
    until(lambda: all(map(ended, workers)))
    assert workers and output.stat().st_size < len(expected)
    resumed = natlog(*command, "-j", "3", env={"PYTHONHASHSEED": "2"})
    assert resumed.returncode == 0 and output.read_bytes() == expected


@pytest.mark.parametrize("stop, status", [("interrupt", 130), ("close", 141)])
def test_ctrl_c_and_a_closed_pipe_end_quietly(problems, stop, status):
    with psutil.Popen(
        [*NATLOG, "batch", problems, "-j", "2"],
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **PIPES,
    ) as run:
        run.stdout.readline()
        workers = run.children()
        if stop == "interrupt":
            os.killpg(run.pid, signal.SIGINT)
            run.stdout.read()
        else:
            run.stdout.close()
        noise = [line for line in run.stderr if b"a second" not in line]
        assert (run.wait(), noise) == (status, [])
    assert workers and all(map(ended, workers))


def test_a_cluster_survives_a_killed_worker(problems, expected):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        command = [*NATLOG, "batch", problems, "--scheduler", cluster.scheduler_address]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as run:
            first = run.stdout.readline()
            states = list(cluster.scheduler.workers.values())
            busiest = max(states, key=lambda state: len(state.processing) + len(state.has_what))
            os.kill(cluster.workers[busiest.name].pid, signal.SIGKILL)
            assert first + run.stdout.read() == expected
        assert run.returncode == 0


def test_standard_input_and_an_ascii_locale():
    ascii_only = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    ran = natlog("entail", "-", "-H", "No crows sing.", input=b"No birds sing.", env=ascii_only)
    assert ran.returncode == 0 and "⊏" in ran.stdout.decode()


@pytest.mark.parametrize("arguments", [["--help"], ["--version"], ["verify", "-"]])
def test_light_commands_load_no_parser(arguments, expected):
    ran = natlog(*arguments, input=expected[: expected.index(b"\n")], env={"PYTHONVERBOSE": "1"})
    assert ran.returncode == 0 and b"import 'natlog.cli'" in ran.stderr
    for module in ("spacy", "numpy", "natlog.engine", "natlog.alignment", "natlog.inference"):
        assert f"import '{module}'".encode() not in ran.stderr


def test_shell_completion():
    asked = {"_NATLOG_COMPLETE": "complete_bash", "COMP_WORDS": "natlog ent", "COMP_CWORD": "1"}
    assert natlog(env=asked).stdout.split() == [b"entail"]


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (600_000_000, 600_000_000))


OVERSIZED = {
    "file": lambda: "Owls sing. " * (limits.DOCUMENT_BYTES // 10),
    "sentences": lambda: "Owls sing. " * (limits.PREMISE_SENTENCES + 1),
    "sentence": lambda: "Owls sing" + " and sing" * 1_000_000,
    "word": lambda: "o" * 10_000_000,
    "nesting": lambda: "Bo said " + "that Bo said " * (limits.NESTING + 20) + "that owls sing.",
}


@pytest.mark.parametrize("kind", OVERSIZED)
def test_limits_are_refused_under_a_memory_cap(kind, tmp_path):
    (tmp_path / "big.txt").write_text(OVERSIZED[kind]())
    ran = natlog("entail", tmp_path / "big.txt", "-H", "Owls sing.", preexec_fn=capped)
    assert (ran.returncode, ran.stdout, ran.stderr.count(b"\n")) == (2, b"", 1)
    assert b"memory" not in ran.stderr and len(ran.stderr) < 400


def test_a_row_larger_than_memory_costs_only_itself(tmp_path):
    row = b'{"premises": ["No birds sing."], "hypothesis": "No crows sing."}\n'
    with (tmp_path / "rows.jsonl").open("wb") as file:
        file.write(row + b"{" + b" " * 2_000_000)
        file.seek(700_000_000)  # a hole, which takes no disk
        file.write(b"\n" + row)
    ran = natlog("batch", tmp_path / "rows.jsonl", preexec_fn=capped)
    rows = [json.loads(line) for line in ran.stdout.splitlines()]
    assert [row.get("answer") for row in rows] == ["yes", None, "yes"]
    assert "longer than" in rows[1]["error"]

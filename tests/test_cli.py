"""The commands, in this process. test_cli_process.py has what needs a process of its own."""

import json
from pathlib import Path
from typing import NamedTuple

import pytest

from natlog import cli

PAIR = ("-p", "No birds sing.", "-H", "No crows sing.")
ROW = '{"id": "a", "premises": ["No birds sing."], "hypothesis": "No crows sing.", "answer": "yes"}'
COMMANDS = [command.name for command in cli.app.registered_commands]


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def natlog(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("premise.txt").write_text("No birds sing.\n")
    Path("hypothesis.txt").write_text("No crows sing.\n")
    Path("empty.txt").write_text(" \n")
    Path("binary.txt").write_bytes(bytes(range(256)) * 9)
    Path("problems.jsonl").write_text(ROW + "\n")
    return lambda *arguments: Ran(cli.run(arguments), *capsys.readouterr())


@pytest.mark.parametrize("command", COMMANDS)
def test_every_help_has_an_example(natlog, command):
    status, out, _ = natlog(command, "--help")
    assert status == 0 and f"natlog {command}" in out.partition("Example")[2]


def test_every_option_is_in_the_reference(natlog):
    page = (Path(__file__).parents[1] / "docs" / "cli.md").read_text(encoding="utf-8")
    for command in ("entail", "batch", "eval", "mark", "infer", "verify"):
        options = {w.strip(",.;`") for w in natlog(command, "-h").out.split() if w.startswith("--")}
        assert {option for option in options if option not in page} == set()


def test_files_and_options_give_the_same(natlog):
    ran = natlog("entail", "premise.txt", "hypothesis.txt")
    assert ran == natlog("entail", *PAIR) == natlog("entail", "premise.txt", *PAIR[2:])
    assert ran.status == 0 and "SUB(birds, crows)" in ran.out and "\x1b" not in ran.out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_other_encodings(natlog, encoding):
    Path("premise.txt").write_bytes("Zoë doesn’t own a\r\ncafé.\r\n".encode(encoding))
    assert natlog("entail", "premise.txt", "-H", "Zoë owns a café.", "--expect", "no").status == 0


def test_conllu_files(natlog):
    def write(name, noun):
        rows = [("No", "DET DT", 2, "det"), (noun, "NOUN NNS", 3, "nsubj")]
        lines = [
            "\t".join([str(n), word, "_", *tags.split(), "_", str(head), relation, "_", "_"])
            for n, (word, tags, head, relation) in enumerate(
                [*rows, ("sing", "VERB VBP", 0, "root")], 1
            )
        ]
        Path(name).write_text("\n".join(lines) + "\n\n")

    write("p.conllu", "birds")
    write("h.conllu", "crows")
    assert natlog("entail", "p.conllu", "h.conllu", "--expect", "yes").status == 0
    assert "birds↓" in natlog("mark", "--file", "p.conllu").out
    Path("h.conllu").write_text("No crows sing.\n")
    status, _, err = natlog("entail", "p.conllu", "h.conllu")
    assert status == 2 and "h.conllu: line 1" in err


def test_expect(natlog):
    assert natlog("entail", *PAIR, "--expect", "yes").status == 0
    assert natlog("entail", *PAIR, "--expect", "no").status == 1


def test_options_are_recorded(natlog):
    result = json.loads(natlog("entail", *PAIR, "--json", "--same-scene", "--guess").out)
    assert result["same_scene"] and result["guess"] and result["proved"]


def test_html(natlog):
    assert natlog("entail", *PAIR, "--html", "proof.html").status == 0
    assert natlog("mark", "No crows sing.", "--html", "marks.html").status == 0
    assert all("crows" in Path(page).read_text("utf-8") for page in ("proof.html", "marks.html"))


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["entail"], "give a premise and a hypothesis"),
        (["entail", "premise.txt"], "give a premise and a hypothesis"),
        (["entail", "-p", "A.", "-p", "B."], "give a premise and a hypothesis"),
        (["entail", "absent.txt", "hypothesis.txt"], "absent.txt: No such file"),
        (["entail", ".", "hypothesis.txt"], "directory"),
        (["entail", "empty.txt", "hypothesis.txt"], "empty.txt: is empty"),
        (["entail", "premise.txt", "binary.txt"], "binary.txt: not a text file"),
        (["entail", "No birds sing.", "No crows sing."], "-p and -H"),
        (["entail", "-", "-"], "only once"),
        (["entail", *PAIR, "-H", "Owls sing."], "-H is given twice"),
        (["entail", "-p", "", "-H", "Owls sing."], "-p is empty"),
        (["entail", "-p", "Zo\udceb ran.", "-H", "Owls sing."], "not text"),
        (["entail", *PAIR, "--expect", "maybe"], "--expect"),
        (["entail", *PAIR, "--lexicon", "absent.toml"], "absent.toml"),
        (["entail", *PAIR, "--html", "absent/proof.html"], "cannot be written"),
        (["entail", "premise.txt", "hypothesis.txt", "--html", "premise.txt"], "one of the inputs"),
        (["mark"], "give one text"),
        (["mark", "premise.txt"], "--file premise.txt"),
        (["infer", "Owls sing.", "--limit", "0"], "--limit"),
        (["batch", "empty.txt"], "has no problems"),
        (["batch", "premise.txt"], "no header row"),
        (["batch", "problems.jsonl", "-o", "problems.jsonl"], "not a run to resume"),
        (["batch", "problems.jsonl", "--jobs", "0"], "--jobs"),
        (["eval", "frakas"], "one of fracas"),
        (["eval", "problems.jsonl", "--labels", "1=perhaps"], "--labels"),
        (["verify", "problems.jsonl"], "not a result"),
        (["verify", "premise.txt"], "not valid JSON"),
        (["verify", "empty.txt"], "is empty"),
        (["prove"], "No such command"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(natlog, arguments, message):
    status, out, err = natlog(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1) and message in err


def test_a_fault_is_not_an_answer(natlog, monkeypatch):
    monkeypatch.delenv("NATLOG_DEBUG", raising=False)
    monkeypatch.setattr("natlog.engine.Engine.prove", lambda *_: 1 / 0)
    status, out, err = natlog("entail", *PAIR)
    assert (status, out, err.count("\n")) == (70, "", 1) and "internal error" in err


def test_a_batch_goes_on_past_bad_rows(natlog):
    overlong = ROW.replace("No crows sing.", "Crows sing" + " and sing" * 400 + ".")
    Path("problems.jsonl").write_text("\n".join([ROW, "{", overlong, ROW]))
    status, out, err = natlog("batch", "problems.jsonl")
    rows = [json.loads(line) for line in out.splitlines()]
    assert [row.get("answer") for row in rows] == ["yes", None, None, "yes"]
    assert status == 1 and "2 of 4 rows failed" in err
    assert natlog("batch", "problems.jsonl", "-o", "out.jsonl").status == 1
    assert natlog("batch", "problems.jsonl", "-o", "out.jsonl").status == 1
    assert natlog("batch", "problems.jsonl", "-o", "out.jsonl", "--same-scene").status == 2
    assert Path("out.jsonl").read_text("utf-8") == out
    assert natlog("verify", "out.jsonl")[:2] == (
        0,
        "2 valid, 0 invalid, 2 with no proof to check\n",
    )


def test_verify_accepts_a_proof_and_rejects_a_changed_one(natlog):
    proof = natlog("entail", *PAIR, "--json").out
    Path("proof.json").write_text(proof, encoding="utf-8")
    assert natlog("verify", "proof.json").status == 0
    Path("proof.json").write_text(proof.replace('"yes"', '"no"'), encoding="utf-8")
    status, _, err = natlog("verify", "proof.json")
    assert status == 1 and "invalid proof" in err


def test_mark_as_json(natlog):
    first, _ = map(json.loads, natlog("mark", "No crows sing. Owls do.", "--json").out.splitlines())
    assert [word["polarity"] for word in first["words"][1:3]] == ["↓", "↓"]
    restrictor, body = first["operators"][0]["scopes"]
    assert (restrictor["words"], body["words"][0]) == ([1], 2)


def test_what_infer_writes_eval_and_verify_read(natlog):
    arguments = "infer", "Every dog chased a cat.", "--limit", "4", "--seed", "3", "--jsonl"
    written = natlog(*arguments).out
    assert written == natlog(*arguments).out
    Path("pairs.jsonl").write_text(written, encoding="utf-8")
    report = json.loads(natlog("eval", "pairs.jsonl", "--json").out)
    assert (report["problems"], report["accuracy"]) == (4, 1)
    assert natlog("verify", "pairs.jsonl").out.startswith("4 valid")

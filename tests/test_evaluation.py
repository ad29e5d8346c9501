import hashlib
import runpy
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from natlog import formats
from natlog.errors import InputError, ResourceError
from natlog.evaluation import NAMES, Scores, evaluate, locate
from natlog.evaluation.baselines import always_yes
from natlog.evaluation.benchmarks import Benchmark
from natlog.evaluation.report import render
from natlog.formats import Gold
from natlog.proof import Answer

ROOT = Path(__file__).parents[1]
PROBLEMS = """premise,hypothesis,label,tag
No birds sing.,No crows sing.,yes,a
Every crow sings.,No crow sings.,no,a
Some birds sing.,Some crows sing.,yes,b
Some birds sing.,,yes,b
"""


def test_natlogs_confusion_matrix_gives_its_published_figures():
    matrix = {Gold.YES: (67, 4, 31), Gold.NO: (1, 16, 4), Gold.UNKNOWN: (7, 7, 46)}
    scores = Scores(
        (gold, answer)
        for gold, row in matrix.items()
        for answer, n in zip(Answer, row, strict=True)
        for _ in range(n)
    )
    figures = scores.accuracy, scores.precision, scores.recall, scores.committed_precision
    assert [round(100 * figure, 1) for figure in figures] == [70.5, 89.3, 65.7, 81.4]


def test_two_way_scoring_and_failures():
    scores = Scores((Gold.NOT_YES, answer) for answer in (*Answer, None))
    assert (scores.accuracy, scores.committed_precision, scores.recall) == (0.5, 0.5, None)


def test_always_yes_has_its_published_score(shared):
    problems = formats.load(shared / "fracas" / "fracas.xml").problems
    scores = Scores((p.answer, always_yes(p)) for p in problems if len(p.premises) == 1)
    assert (scores.problems, round(100 * scores.accuracy, 1)) == (183, 55.7)


@pytest.fixture
def dataset(tmp_path):
    (tmp_path / "set.csv").write_text(PROBLEMS)
    return formats.load(tmp_path / "set.csv")


def test_a_report(engine, dataset):
    report = evaluate(engine, dataset, verify=True).to_dict(misses=True)
    assert (report["accuracy"], report["precision"], report["recall"]) == (2 / 3, 1, 0.5)
    assert {tag: row["accuracy"] for tag, row in report["tags"].items()} == {"a": 1, "b": 0}
    assert [row["id"] for row in report["misses"] + report["errors"]] == [3, 4]
    text = render(report)
    assert "66.7" in text and "3: gold yes, got unknown" in text
    assert max(map(len, text.splitlines())) <= 80


def test_guesses_are_scored_apart_from_proofs(engine, dataset):
    guessing = type(engine)(engine.parser, engine.lexicon, guess=True)
    answers = evaluate(guessing, dataset).answers
    assert answers["proofs"] == ["yes", "no", "unknown"]
    assert answers["hybrid"] == ["yes", "no", answers["guesser"][2]]


def test_the_fracas_ledger_is_current(engine, shared):
    script = runpy.run_path(str(ROOT / "scripts" / "report_fracas.py"))
    evaluation = evaluate(engine, formats.load(shared / "fracas" / "fracas.xml"), 1, verify=True)
    assert evaluation.failures() == []
    recorded = (ROOT / "fracas" / "ledger.tsv").read_text(encoding="utf-8").splitlines()
    changed = sorted(set(script["ledger"](evaluation).splitlines()) - set(recorded))
    assert not changed, "if these are meant, run scripts/report_fracas.py"


class TestFetching:
    @pytest.fixture(autouse=True)
    def mirror(self, tmp_path, monkeypatch):
        self.served, self.cache = tmp_path / "set.csv", tmp_path / "cache"
        self.served.write_bytes(PROBLEMS.encode())
        handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
        checksum = hashlib.sha256(PROBLEMS.encode()).hexdigest()
        monkeypatch.setenv("NATLOG_CACHE", str(self.cache))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.chdir(tmp_path)
        with HTTPServer(("127.0.0.1", 0), handler) as server:
            thread = threading.Thread(target=server.serve_forever, args=(0.01,))
            thread.start()
            address = f"http://127.0.0.1:{server.server_port}"
            monkeypatch.setitem(NAMES, "mock", Benchmark("set.csv", checksum, address))
            yield
            server.shutdown()
            thread.join()

    def test_once_then_from_the_cache(self, capsys):
        Path("mock").mkdir()  # a folder does not hide the name
        path = locate("mock")
        assert path.read_text() == PROBLEMS and "fetching" in capsys.readouterr().err
        self.served.unlink()
        assert locate("mock") == path

    def test_a_damaged_copy_is_replaced(self):
        locate("mock").write_text("damaged")
        assert locate("mock").read_text() == PROBLEMS

    def test_a_wrong_checksum_leaves_nothing(self):
        self.served.write_text("other")
        with pytest.raises(ResourceError, match="checksum"):
            locate("mock")
        assert not any(path.is_file() for path in self.cache.rglob("*"))

    def test_a_failed_fetch_says_what_to_do(self):
        self.served.unlink()
        with pytest.raises(ResourceError, match="give the path"):
            locate("mock")

    def test_rte_comes_from_nltks_data(self, tmp_path, monkeypatch):
        folder = tmp_path / "corpora" / "rte"
        folder.mkdir(parents=True)
        self.served.rename(folder / "set.csv")
        monkeypatch.setenv("NLTK_DATA", str(tmp_path))
        monkeypatch.setitem(NAMES, "mock", NAMES["mock"]._replace(folder=None))
        assert locate("mock") == folder / "set.csv"

    def test_an_unknown_name_lists_the_known(self):
        with pytest.raises(InputError, match="fracas, sick"):
            locate("frakas")

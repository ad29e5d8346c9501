import json

import pytest

from natlog import formats, limits, reading
from natlog.errors import InputError, LimitError
from natlog.formats import Gold
from natlog.proof import Failure

P, H = "Zoë, a vet, said “no”.", "Zoë spoke."

FRACAS = f"""<?xml version="1.0"?>
<!DOCTYPE fracas-problems SYSTEM "absent.dtd">
<fracas-problems><comment class="section"> 1 FIRST </comment><comment>Aside</comment>
<problem id="7" fracas_answer="yes"><p idx="1">
  {P}
</p><q>Did she?</q><h>{H}</h><a>Yes</a></problem></fracas-problems>"""

FILES = {
    "ours": json.dumps({"id": "7", "premises": [P], "hypothesis": H, "answer": "yes"}),
    "array": json.dumps([{"id": "7", "premise": P, "hypothesis": H, "label": True}], indent=1),
    "snli": json.dumps({"pairID": "7", "sentence1": P, "sentence2": H, "gold_label": "entailment"}),
    "sick": f"pair_ID\tsentence_A\tsentence_B\tentailment_judgment\n7\t{P}\t{H}\tENTAILMENT\n",
    "csv": f'id,premise,hypothesis,label\n7,"{P}",{H},entailment\n',
    "spreadsheet": f"Pairs;;\n\n ID ;Hypothesis;Premise;Label;\n;;;;\n7;{H};{P};Yes;\n\n",
    "fracas": FRACAS,
    "rte": f'<c><pair id="7" value="TRUE" task="IE"><t>{P}</t><h>{H}</h></pair></c>',
}


@pytest.fixture
def saved(tmp_path):
    def save(content, encoding="utf-8"):
        path = tmp_path / "problems"
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return save


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("kind", FILES)
def test_every_format_gives_the_same_problem(saved, kind, encoding, newline):
    (row,) = formats.read(saved(FILES[kind].replace("\n", newline), encoding))
    assert (row.id, row.premises, row.hypothesis, row.answer) == ("7", (P,), H, Gold.YES)


def test_fracas_sections_and_undefined_problems(saved):
    empty = '<problem id="8" fracas_answer="undef"><p>It rained.</p><h/></problem>'
    dataset = formats.load(saved(FRACAS.replace("</fracas-", empty + "</fracas-")))
    assert [problem.tags for problem in dataset.problems] == [("1 first",)]
    assert (dataset.unlabelled, dataset.failures) == (1, ())


@pytest.mark.parametrize("header", ["premise 1,premise 2", "Premise,Premise"])
def test_several_premise_columns(saved, header):
    rows = formats.read(saved(f"{header},hypothesis\nA ran.,B ran.,C ran.\nA ran.,,C ran.\n"))
    assert [(row.id, row.premises) for row in rows] == [(1, ("A ran.", "B ran.")), (2, ("A ran.",))]


@pytest.mark.parametrize(
    "line, message",
    [
        ('{"premises": ["A ran."', "not valid JSON"),
        ('{"premises": ["A ran."]}', "no hypothesis"),
        ('{"premises": [], "hypothesis": "A ran."}', "no premise"),
        ('{"premises": [3], "hypothesis": "A ran."}', "not text"),
        ('{"premises": ["\\ud800"], "hypothesis": "A ran."}', "not valid JSON"),
        ("17", "not a JSON object"),
        pytest.param('{"a":' * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_bad_json_row_costs_only_itself(saved, line, message):
    first, bad, last = formats.read(saved("\n".join([FILES["ours"], line, FILES["ours"]])))
    assert first.premises == last.premises == (P,)
    assert bad.id == 2 and ":2: " in bad.error and message in bad.error


def test_a_stray_quote_or_comma_costs_one_row(saved):
    text = 'premise,hypothesis\n"A ran.,B\nC ran.,D\nE, a vet, ran.,F\n"G\nran.",H\n'
    quote, plain, comma, wrapped = formats.read(saved(text))
    assert ":2: a quote is not closed" in quote.error and ":4: 4 cells" in comma.error
    assert (plain.premises, wrapped.premises) == (("C ran.",), ("G\nran.",))


def test_quotes_in_tab_separated_text_are_text(saved):
    rows = formats.read(
        saved('sentence1\tsentence2\n"Run," he said.\tA\n"Go on\tB\n"a ""b"""\tC\n')
    )
    assert [row.premises[0] for row in rows] == ['"Run," he said.', '"Go on', 'a "b"']


def test_a_bad_byte_far_into_a_file_costs_one_row(saved):
    good = f"{P}\t{H}\n".encode()
    path = saved(b"premise\thypothesis\n" + good * 30_000 + b"Zo\xeb ran.\tA\n" + good)
    *before, bad, last = formats.read(path)
    assert {row.premises for row in (*before, last)} == {(P,)}
    assert "save the file as UTF-8" in bad.error


@pytest.mark.parametrize(
    "labels, two_way",
    [
        ("entailment neutral", True),
        ("yes not-yes", True),
        ("entailment not_entailment", True),
        ("entailment neutral contradiction", False),
        ("yes unknown", False),
    ],
)
def test_two_way_sets_are_recognised(saved, labels, two_way):
    rows = "".join(f"A,B,{label}\n" for label in labels.split())
    dataset = formats.load(saved("premise,hypothesis,label\n" + rows))
    assert dataset.two_way is two_way
    assert dataset.problems[1].answer is (Gold.NOT_YES if two_way else Gold.UNKNOWN)


def test_numbers_as_labels_are_not_guessed_at(saved):
    path = saved("premise,hypothesis,label\nA,B,1\nA,B,-1\n")
    with pytest.raises(InputError, match=":2: the label '1'.*--labels"):
        formats.load(path)
    dataset = formats.load(path, meanings={"1": Gold.UNKNOWN})
    assert (dataset.problems[0].answer, dataset.unlabelled) == (Gold.UNKNOWN, 1)


@pytest.mark.parametrize(
    "content, message",
    [
        (b"", "has no problems"),
        (b"premise,hypothesis\n", "has no problems"),
        (b"A ran.\tB ran.\n", "no header row"),
        (bytes(range(256)) * 4, "not a text file"),
        (b"<c><pair></c>", "not well-formed"),
        (b"<a>" * 1000, "nested"),
    ],
)
def test_unusable_files_are_refused(saved, content, message):
    with pytest.raises(InputError, match=message):
        list(formats.read(saved(content)))


def test_xml_entities_are_neither_expanded_nor_fetched(saved, tmp_path):
    (tmp_path / "other.txt").write_text("Other text.")
    for value in ('"aaaa"', f'SYSTEM "{(tmp_path / "other.txt").as_uri()}"'):
        text = f"<!DOCTYPE c [<!ENTITY e {value}>]><c><pair><t>&e;</t><h>A</h></pair></c>"
        with pytest.raises(InputError, match="entities"):
            list(formats.read(saved(text)))


def test_a_row_past_the_limit_is_skipped_and_a_document_refused(saved, monkeypatch):
    monkeypatch.setattr(limits, "DOCUMENT_BYTES", 200)
    path = saved("\n".join(["{" + " " * 999 + "}", FILES["ours"]]))
    long, good = formats.read(path)
    assert isinstance(long, Failure) and "longer than 200" in long.error and good.id == "7"
    with pytest.raises(LimitError):
        reading.read_text(path)


@pytest.mark.parametrize(
    "name, count, two_way",
    [
        ("fracas/fracas.xml", 334, False),
        ("rte/rte1_dev.xml", 567, True),
        ("rte/rte3_dev.xml", 800, True),
        ("sick/SICK_train.txt", 4500, False),
        ("med/MED_dev.tsv", 2642, True),
        ("monli/pmonli.jsonl", 1476, True),
        ("equate/NewsNLI.csv", 968, True),
        ("converted/hans_dev.jsonl", 1504, True),
    ],
)
def test_public_sets(shared, name, count, two_way):
    dataset = formats.load(shared / name)
    assert (len(dataset.problems), dataset.two_way, dataset.failures) == (count, two_way, ())

"""`natlog serve` as a process on a free loopback port, over HTTP and in headless Chromium."""

import json
import re
import shutil
import signal
import socket
import subprocess
import sys
from importlib.resources import files

import pytest

pytest.importorskip("fastapi", reason="needs the serve extra")

import httpx

from natlog import limits
from natlog.cli import run
from natlog.serialization import to_dict
from natlog.web import REQUEST_BYTES

EXAMPLES = json.loads((files("natlog.web") / "static" / "examples.json").read_bytes())
QUESTION = {"premises": ["No birds sing."], "hypothesis": "No crows sing."}
MARKUP = '<img src=x onerror="document.title=1"></textarea><script>document.title=2</script>'


@pytest.fixture(scope="module")
def address():
    command = [sys.executable, "-m", "natlog", "serve", "--port=0", "--allow-host=proofs.test"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            announced = (re.search(r"serving (\S+)", line) for line in server.stderr)
            yield next(filter(None, announced))[1]
            server.send_signal(signal.SIGINT)
            assert "Traceback" not in server.communicate(timeout=30)[1]
        finally:
            server.kill()


@pytest.fixture(scope="module")
def client(address):
    with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("needs chromium on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def page(browser, address):
    page, requested, errors = browser.new_page(), [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(address)
    yield page
    page.close()
    assert all(url.startswith(address) for url in requested) and not errors


def answer(page, button="Prove"):
    page.get_by_role("button", name=button, exact=True).click()
    page.wait_for_selector('#result[aria-busy="false"]', state="attached")
    return page.locator(".verdict").all_inner_texts()


def test_it_listens_on_loopback(address):
    assert address.startswith("http://127.0.0.1:")


def test_the_endpoint_gives_the_librarys_result(client, engine):
    served = client.post("/api/prove", json=QUESTION).json()
    assert served == to_dict(engine.prove(QUESTION["premises"], QUESTION["hypothesis"]))
    assert served["answer"] == "yes"


def test_the_endpoint_is_described(client):
    assert "/api/prove" in client.get("/openapi.json").json()["paths"]


@pytest.mark.parametrize("path", ["/api/prove", "/api/picture"])
@pytest.mark.parametrize(
    "body",
    [
        "{",
        "[]",
        json.dumps({"premises": ["Bo swims."]}),
        json.dumps(QUESTION | {"premises": []}),
        json.dumps(QUESTION | {"hypothesis": 3}),
        json.dumps(QUESTION | {"hypothesis": " "}),
        json.dumps(QUESTION | {"guess": True}),
        json.dumps(QUESTION | {"hypothesis": "Bo " + "swims and " * limits.SENTENCE_WORDS}),
    ],
    ids=lambda body: body[-30:],
)
def test_a_bad_question_gets_one_line_and_no_answer(client, path, body):
    response = client.post(path, content=body, headers={"content-type": "application/json"})
    assert response.status_code == 422
    assert list(response.json()) == ["error"] and "\n" not in response.json()["error"]


@pytest.mark.parametrize("path", ["/api/prove", "/api/picture"])
def test_half_a_surrogate_pair_is_no_server_error(client, path):
    body = json.dumps(QUESTION | {"hypothesis": "No crows \ud800 sing."})
    response = client.post(path, content=body, headers={"content-type": "application/json"})
    assert response.status_code in (200, 422)


def test_a_form_on_another_site_cannot_post_a_question(client):
    plain = {"content-type": "text/plain"}
    assert client.post("/api/prove", content=json.dumps(QUESTION), headers=plain).status_code == 422


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_request_is_refused(client, chunked):
    body = json.dumps(QUESTION).encode() + b" " * REQUEST_BYTES
    content, headers = iter([body]) if chunked else body, {"content-type": "application/json"}
    assert client.post("/api/prove", content=content, headers=headers).status_code == 413


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:1", 200), ("[::1]:1", 200), ("proofs.test", 200), ("localhost.other.test", 400)],
)
def test_only_known_host_names_are_answered(client, host, status):
    assert client.get("/", headers={"host": host}).status_code == status


def test_a_port_in_use_is_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert run(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert re.fullmatch(r"natlog: 127\.0\.0\.1:\d+: .*--port\n", capsys.readouterr().err)


def test_each_example_is_answered_when_clicked(page):
    shown = {example["title"]: answer(page, example["title"]) for example in EXAMPLES}
    assert shown == {
        "Nested negation": ["yes"],
        "Monotonicity": ["yes"],
        "Contradiction": ["no"],
        "Syllogism": ["yes"],
        "Comparison": ["yes"],
        "A missing fact": ["unknown"],
        "Claims and a source": ["no", "yes", "no", "unknown"],
    }


def test_premises_can_be_added_and_removed(page):
    page.locator("#premises textarea").fill("Every pilot swims.")
    page.get_by_label("Hypothesis").fill("Kim swims.")
    page.get_by_role("button", name="Add a premise").click()
    page.keyboard.type("Kim is a pilot.")
    assert answer(page) == ["yes"]
    page.get_by_role("button", name="Remove this premise").last.click()
    assert answer(page) == ["unknown"]


def test_the_picture_has_edits_polarities_and_scopes(page):
    answer(page, "Monotonicity")
    assert page.locator(".column.sub .run").all_inner_texts() == ["musician↓", "violinist↓"]
    assert "every: restrictor ↓" in page.locator(".bar text").all_text_contents()
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_markup_typed_into_the_page_stays_text(page):
    page.locator("#premises textarea").fill(MARKUP)
    page.get_by_label("Hypothesis").fill(f"Bo wrote {MARKUP}.")
    assert answer(page)
    assert MARKUP in page.locator("#result").inner_text()
    assert page.locator("#result img, #result script").count() == 0
    assert page.title() == "natlog"


def test_a_refusal_replaces_the_last_proof(page):
    assert answer(page, "Monotonicity") == ["yes"]
    page.get_by_label("Hypothesis").fill("Bo " + "swims and " * limits.SENTENCE_WORDS)
    assert answer(page) == []
    assert str(limits.SENTENCE_WORDS) in page.get_by_role("alert").inner_text()

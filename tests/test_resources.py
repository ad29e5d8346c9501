"""Fetching into the cache, with the download replaced."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from natlog import resources
from natlog.errors import ResourceError


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """The specs fetched so far. One called "offline" fails halfway."""
    fetched = []

    async def download(spec, folder):
        fetched.append(spec)
        (folder / "package").mkdir(parents=True)
        (folder / "package" / "data").write_text(spec)
        (folder / "package" / "data").chmod(0o666)
        if spec == "offline":
            raise ConnectionError("no route")

    monkeypatch.setenv("NATLOG_CACHE", str(tmp_path))
    monkeypatch.setattr(resources, "_download", download)
    return fetched


def test_fetches_once_with_a_message(downloads, capsys):
    with ThreadPoolExecutor(4) as pool:
        (folder,) = set(pool.map(resources.conda_package, ["corpus=1"] * 4))
    assert (folder / "data").read_text() == "corpus=1"
    assert (folder / "data").stat().st_mode & 0o022 == 0
    assert downloads == ["corpus=1"]
    output = capsys.readouterr()
    assert (output.out, output.err.count("fetching corpus=1")) == ("", 1)


def test_a_failed_fetch_says_what_to_do_and_leaves_nothing(downloads, tmp_path):
    with pytest.raises(ResourceError, match="no route.*connect to the network"):
        resources.conda_package("offline")
    assert not [path for path in tmp_path.iterdir() if path.is_dir()]


def test_what_a_killed_fetch_left_is_discarded(downloads, tmp_path):
    (tmp_path / "corpus.partial" / "package").mkdir(parents=True)
    (tmp_path / "corpus.partial" / "package" / "half").touch()
    assert [path.name for path in resources.conda_package("corpus").iterdir()] == ["data"]


def test_fetches_from_inside_an_event_loop(downloads):
    async def notebook():
        return resources.conda_package("corpus")

    assert asyncio.run(notebook()).is_dir()


def test_an_unusable_cache_names_the_setting(downloads, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NATLOG_CACHE", str(tmp_path / "file" / "cache"))
    with pytest.raises(ResourceError, match="NATLOG_CACHE"):
        resources.conda_package("corpus")


def test_an_installed_model_is_used(downloads, tmp_path, monkeypatch):
    data = tmp_path / "en_tiny" / "en_tiny-3.8.0"
    data.mkdir(parents=True)
    (data / "config.cfg").touch()
    (data.parent / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    assert (resources.spacy_model("en_tiny"), downloads) == (data, [])

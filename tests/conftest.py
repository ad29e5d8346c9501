"""The real parser, lexicon and engine, loaded once for all tests."""

import os
from pathlib import Path

import pytest

os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(scope="session")
def parser():
    from natlog.syntax.parsers import load_parser

    return load_parser()


@pytest.fixture(scope="session")
def lexicon():
    from natlog.lexical import load_lexicon

    return load_lexicon()


@pytest.fixture(scope="session")
def engine(parser, lexicon):
    from natlog.engine import Engine

    return Engine(parser=parser, lexicon=lexicon)


@pytest.fixture(scope="session")
def shared():
    """The folder of public benchmarks, which are not part of the repository."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the benchmarks in ../shared/data")
    return folder

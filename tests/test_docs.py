"""The manual's examples run, and its links lead somewhere.

A page's `pycon` blocks are doctests. In its `console` blocks each `$` line is run, and what
follows is its output; `...` stands for anything. They run in order, in a copy of docs/examples.
Commands that should not be run go in `sh` blocks.
"""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from natlog import cli

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("fracas/*.md")])
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def examples(page):
    text = page.read_text(encoding="utf-8")
    return [
        (block[1], block[2], text.count("\n", 0, block.start(2)))
        for block in BLOCK.finditer(text)
        if block[1] in ("pycon", "console")
    ]


def name(page):
    return page.relative_to(ROOT).as_posix()


def output_of(command, capsys):
    program, *arguments = shlex.split(command, comments=True)
    if program == "cat":
        return "".join(Path(path).read_text(encoding="utf-8") for path in arguments)
    assert program == "natlog", "only natlog and cat are run: use an sh block"
    target = arguments.pop() if arguments[-2:-1] == [">"] else None
    status = cli.run(arguments[:-1] if target else arguments)
    out, err = capsys.readouterr()
    assert status == 0 or err, command
    if target:
        Path(target).write_text(out, encoding="utf-8")
    return ("" if target else out) + (err if status else "")


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=name)
def test_examples(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(ROOT / "docs" / "examples", tmp_path / "examples"))
    names, faults = {}, []
    for kind, text, line in examples(page):
        if kind == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), line)
            runner = doctest.DocTestRunner(verbose=False, optionflags=FLAGS)
            runner.run(test, out=faults.append, clear_globs=False)
            names = test.globs
            continue
        for example in re.split(r"^\$ ", text.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
            command, _, shown = example.partition("\n")
            got = output_of(command, capsys)
            # A command shown with no output has only to succeed.
            wanted = shown.strip() or ("" if got.startswith("natlog: ") else "...")
            if not doctest.OutputChecker().check_output(wanted, got.strip(), FLAGS):
                faults.append(f"{page.name}: $ {command}\nExpected:\n{shown}Got:\n{got}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
    targets = re.findall(r"\]\((?!\w+:|#)([^)#\s]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []

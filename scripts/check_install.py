"""Check that a built wheel, and an install from a git URL, work from outside the checkout.

Both are made from the last commit. Each goes into a new environment, with an empty cache for the
first, so the parser model is fetched as it is for a new user.
"""

import argparse
import json
import os
import subprocess
import sys
import sysconfig
import tempfile
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def call(*command: object, cwd: Path) -> str:
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(f"failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout


def build_wheel(scratch: Path) -> Path:
    """By way of a source distribution, so that both are checked."""
    clone = scratch / "clone"
    call("git", "clone", "--quiet", ROOT, clone, cwd=scratch)
    call(sys.executable, "-m", "build", "--outdir", scratch / "dist", clone, cwd=scratch)
    (wheel,) = (scratch / "dist").glob("*.whl")
    tracked = call("git", "ls-files", "natlog", "lexicon", cwd=clone).splitlines()
    wanted = {f"natlog_{name}" if name.startswith("lexicon/") else name for name in tracked}
    with zipfile.ZipFile(wheel) as archive:
        if missing := sorted(wanted - set(archive.namelist())):
            sys.exit(f"missing from the wheel: {', '.join(missing)}")
    return wheel


def check(requirement: str, folder: Path, reuse: bool) -> None:
    venv.create(folder, with_pip=True)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": str(folder)}))
    if reuse:
        # A plain path entry: the other environment's own .pth files, and so its natlog, stay out.
        packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
        (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    flags = ["--no-deps", "--ignore-installed"] if reuse else []
    call(scripts / "python", "-m", "pip", "install", "--quiet", *flags, requirement, cwd=folder)

    program = "import natlog, natlog_lexicon as x; print(natlog.__file__); print(x.__file__)"
    for path in call(scripts / "python", "-c", program, cwd=folder).splitlines():
        if not Path(path).resolve().is_relative_to(folder.resolve()):
            sys.exit(f"{path} was imported in place of the installed copy")
    (folder / "premise.txt").write_text("No birds sing.\n")
    (folder / "hypothesis.txt").write_text("No crows sing.\n")
    entail = [scripts / "natlog", "entail", "premise.txt", "hypothesis.txt", "--expect", "yes"]
    proof = call(*entail, "--json", "--guess", "--html", "proof.html", cwd=folder)
    if not json.loads(proof)["proved"] or "crows" not in (folder / "proof.html").read_text("utf-8"):
        sys.exit(f"no proof from {requirement}")
    (folder / "proof.json").write_text(proof, encoding="utf-8")
    call(scripts / "natlog", "verify", "proof.json", cwd=folder)
    print(f"works: {requirement}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--reuse-dependencies",
        action="store_true",
        help="quicker: take the dependencies from this environment",
    )
    reuse = parser.parse_args().reuse_dependencies
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["NATLOG_CACHE"] = str(scratch / "cache")
        check(str(build_wheel(scratch)), scratch / "from-wheel", reuse)
        check(f"git+{ROOT.as_uri()}", scratch / "from-git", reuse)


if __name__ == "__main__":
    main()

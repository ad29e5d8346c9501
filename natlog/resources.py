"""Models and corpora that are fetched once, from conda-forge, into the user's cache."""

import os
import re
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from natlog.errors import ResourceError


def cache_dir() -> Path:
    """Where fetched resources are kept: `NATLOG_CACHE`, or the platform's cache folder."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("NATLOG_CACHE") or user_cache_path("natlog")).expanduser()


def conda_package(spec: str) -> Path:
    """The folder of the unpacked noarch package that matches `spec`, such as "nltk_data".

    The folder appears by one rename, so it is either whole or absent, however a fetch ends.
    """
    target = cache_dir() / re.sub(r"[^\w.]+", "-", spec).strip("-")
    if target.is_dir():
        return target
    from filelock import FileLock

    partial = target.with_name(target.name + ".partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(target.name + ".lock")):
            if not target.is_dir():
                shutil.rmtree(partial, ignore_errors=True)
                print(f"natlog: fetching {spec} into {target.parent} (once)", file=sys.stderr)
                _fetch(spec, partial)
                _make_private(partial / "package")
                (partial / "package").rename(target)
                shutil.rmtree(partial)
    except OSError as error:
        raise ResourceError(
            f"{target.parent}: {error.strerror or error}; set NATLOG_CACHE to a writable folder"
        ) from error
    return target


def spacy_model(name: str) -> Path:
    """The data folder of a spaCy model: the installed one if there is one, else a fetched one."""
    installed = find_spec(name)
    if installed is not None and installed.origin is not None:
        package = Path(installed.origin).parent
    else:
        package = conda_package(f"spacy-model-{name}=3.8") / "site-packages" / name
    for config in sorted(package.glob(f"{name}-*/config.cfg")):
        return config.parent
    raise ResourceError(f"{package}: holds no spaCy model; remove it and run again")


def _make_private(folder: Path) -> None:
    """Some packages unpack writable by all, and NLTK rightly refuses such data."""
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            path.chmod(path.stat().st_mode & ~0o022)


def _fetch(spec: str, folder: Path) -> None:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    # A thread of its own, because a notebook or a web server already runs an event loop.
    pool = ThreadPoolExecutor(1)
    try:
        pool.submit(asyncio.run, _download(spec, folder)).result()
    except Exception as error:  # rattler's errors share no base class
        shutil.rmtree(folder, ignore_errors=True)
        reason = str(error).strip().partition("\n")[0]
        raise ResourceError(
            f"could not fetch {spec} from conda-forge ({reason}); connect to the network and run "
            f"again, or copy {cache_dir()} from a machine that has it"
        ) from error
    finally:
        pool.shutdown(wait=False)


async def _download(spec: str, folder: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    gateway = Gateway(cache_dir=folder / "index")
    found = await gateway.query(["conda-forge"], ["noarch"], [spec], recursive=False)
    records = [record for channel in found for record in channel]
    if not records:
        raise LookupError("no such package")
    newest = max(records, key=lambda record: (record.version, record.build_number))
    await download_and_extract(Client(), newest.url, folder / "package", newest.sha256)

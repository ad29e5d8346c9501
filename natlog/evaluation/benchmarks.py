"""Public benchmarks by name, fetched once into the cache and known by their checksums."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from natlog.batch.resuming import digest
from natlog.errors import InputError, ResourceError
from natlog.resources import cache_dir, conda_package

_LANGPRO = (
    "https://raw.githubusercontent.com/kovvalsky/LangPro/1466ff2db282d6f0ecd4e2c58074b44b4087b251"
)
_MED = "https://raw.githubusercontent.com/verypluming/MED/860ba36ce95ecba9f1ebe348d3d8cf1b3cba435a"


class Benchmark(NamedTuple):
    file: str
    sha256: str
    folder: str | None = None  # its address; None for a file of NLTK's `rte` corpus


NAMES = {
    "fracas": Benchmark(
        "fracas.xml",
        "e6fd8e567520566398dc3a5700e093fd4a16de6d4ed06ef5a9284321741f5464",
        f"{_LANGPRO}/FraCaS_dataset",
    ),
    "sick": Benchmark(
        "SICK_test_annotated.txt",
        "2b8aa806658d6fc23c6824c83776c2d4fee7556000817b5ec0f982861413b7d0",
        f"{_LANGPRO}/SICK_dataset",
    ),
    "med": Benchmark(
        "MED.tsv", "644d4ffc16fffabb42ab3b7b087074794cefe4c434c7f852b998f209f295d74a", _MED
    ),
    "rte1": Benchmark(
        "rte1_test.xml", "38756b2bd94668ff7e5466ff55a45915bb820c77daaf0cc3cf2f7b5a3531f40e"
    ),
    "rte2": Benchmark(
        "rte2_test.xml", "836c467c55ba2eeb7010799214b32e730400f5cf80bfb2a47da6d0f51c86261c"
    ),
    "rte3": Benchmark(
        "rte3_test.xml", "a2ceb2383bf9f9039823faee393bb862febb78edcc73db3d5af5f69a4f72b5dd"
    ),
}


def locate(name_or_path: str) -> str | Path:
    """The file to read. A file of that name comes before a benchmark."""
    path = Path(name_or_path)
    benchmark = NAMES.get(name_or_path.lower())
    if benchmark is not None and not path.is_file():
        return _fetched(benchmark) if benchmark.folder else _from_nltk(benchmark)
    if name_or_path != "-" and not path.exists():
        raise InputError(f"{name_or_path}: no such file; give one, or one of {', '.join(NAMES)}")
    return name_or_path


def _fetched(benchmark: Benchmark) -> Path:
    target = cache_dir() / "benchmarks" / benchmark.file
    if digest(target) == benchmark.sha256:
        return target
    import pooch

    url = f"{benchmark.folder}/{benchmark.file}"
    print(f"natlog: fetching {benchmark.file} into {target.parent} (once)", file=sys.stderr)
    pooch.get_logger().setLevel("WARNING")
    try:
        pooch.retrieve(url, f"sha256:{benchmark.sha256}", target.name, target.parent)
    except PermissionError as error:
        raise ResourceError(
            f"{target.parent}: not writable; set NATLOG_CACHE to a folder that is"
        ) from error
    except OSError as error:
        raise ResourceError(
            f"could not fetch {url}; connect to the network, or give the path of a copy"
        ) from error
    except ValueError as error:
        raise ResourceError(
            f"{url} does not have the expected checksum; give the path of a good copy"
        ) from error
    return target


def _from_nltk(benchmark: Benchmark) -> Path:
    def find(roots: list[Path]) -> Path | None:
        paths = (root / "corpora" / "rte" / benchmark.file for root in roots)
        return next((path for path in paths if digest(path) == benchmark.sha256), None)

    own = [Path(root) for root in os.environ.get("NLTK_DATA", "").split(os.pathsep) if root]
    found = find([*own, Path.home() / "nltk_data"]) or find(
        sorted(conda_package("nltk_data").glob("*/nltk_data"))
    )
    if found is None:
        raise ResourceError(f"{benchmark.file} is not in NLTK's data; give the path of a copy")
    return found

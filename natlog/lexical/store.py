"""A read-only map from strings to JSON values, in one file that opens without being read.

The file is a line of JSON, which gives each block's first key and end, then the blocks: sorted
`key<TAB>value` lines, compressed two dozen at a time.
"""

import json
import mmap
import zlib
from bisect import bisect_right
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any

BLOCK_LINES = 24


class Store:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._first_keys, ends = json.loads(file.readline())
            self._offsets = [file.tell() + end for end in (0, *ends)]
            self._data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def get(self, key: str) -> Any:
        """The value stored under `key`, or None."""
        number = bisect_right(self._first_keys, key)
        if number == 0 or not key.isascii() or not key.isprintable():
            return None
        block = zlib.decompress(self._data[self._offsets[number - 1] : self._offsets[number]])
        _, found, rest = block.partition(f"\n{key}\t".encode())
        return json.loads(rest[: rest.index(b"\n")].decode()) if found else None


def write_store(path: Path, values: Mapping[str, Any]) -> None:
    keys = sorted(values)
    lines = [f"{key}\t{json.dumps(values[key], separators=(',', ':'))}\n" for key in keys]
    blocks = [
        zlib.compress("".join(["\n", *lines[start : start + BLOCK_LINES]]).encode(), 9)
        for start in range(0, len(lines), BLOCK_LINES)
    ]
    header = json.dumps([keys[::BLOCK_LINES], list(accumulate(map(len, blocks)))])
    path.write_bytes(b"".join([header.encode(), b"\n", *blocks]))

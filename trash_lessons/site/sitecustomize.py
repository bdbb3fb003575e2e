"""Makes a browser's Python start sooner. It runs before all else, by virtue of its name."""

import dataclasses
import gc
import marshal
import sys
from importlib.util import source_hash
from pathlib import Path
from typing import Any


def _exec_cached(source: str, *namespaces: Any) -> None:
    """A dataclass compiles its methods at each import, which is a third of the time of ours.

    This stores them with the compiled modules. The hash differs for each version of Python.
    """
    stored = Path(str(sys.pycache_prefix), source_hash(source.encode()).hex())
    if not stored.exists():
        stored.write_bytes(marshal.dumps(compile(source, "<string>", "exec")))
    exec(marshal.loads(stored.read_bytes()), *namespaces)


if __name__ == "sitecustomize":
    # Importing makes many objects and no garbage, so the collector need seldom look.
    gc.set_threshold(50_000)
    sys.dont_write_bytecode = False
    vars(dataclasses)["exec"] = _exec_cached

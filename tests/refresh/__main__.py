"""Write all that is generated: `uv run python -m tests.refresh [PART ...]`."""

import subprocess
from argparse import ArgumentParser
from functools import partial

from tests.refresh import colors, notebooks, pins, plurals, protocol
from tests.support.commands import REPOSITORY

# Each gives {path: text}, and a test fails when a file differs. The bundles are held by
# `npm run check`, and the notebooks by nbval.
TEXTS = {
    "pins": pins.files,
    "colors": colors.files,
    "plurals": plurals.files,
    "types": protocol.files,
}


def write(files):
    for path, text in files().items():
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.write_text(text, encoding="utf-8", newline="\n")
            print(f"Wrote {path.relative_to(REPOSITORY)}")


def npm(command):
    # Through a shell, since on Windows npm is a script.
    subprocess.run(f"npm {command}", shell=True, cwd=REPOSITORY / "widgets", check=True)


# In order: the bundles hold some of the texts, and the notebooks load the bundles.
PARTS = {
    **{name: partial(write, files) for name, files in TEXTS.items()},
    "bundles": partial(npm, "run build"),
    "bytecode": partial(npm, "run bytecode"),
    "notebooks": partial(write, notebooks.files),
}

if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tests.refresh", description="With no PART, write all.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    wanted = parser.parse_args().parts or PARTS
    if unknown := set(wanted) - set(PARTS):
        parser.error(f"There is no part {min(unknown)!r}. Use {', '.join(PARTS)}.")
    if {"types", "bundles", "bytecode"} & set(wanted):
        npm("ci")
    for name, refresh in PARTS.items():
        if name in wanted:
            refresh()

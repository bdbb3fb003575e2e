"""Every figure of docs/performance.md: `uv run python -m tests.benchmarks [PART ...]`."""

import argparse
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import classroom, opening, simulating, site, stepping, tapping
from tests.browser.chromium import chromium
from tests.support.servers import voila_server
from trash_lessons.course.notebooks import lessons_folder


def in_browser(report):
    def run():
        with chromium(whole=True) as browser, TemporaryDirectory() as folder:
            shutil.copytree(lessons_folder(), folder, dirs_exist_ok=True)
            with voila_server(Path(folder)) as server:
                yield from report(browser, server)

    return run


def hour():
    """The rehearsal's own test acts it out."""
    command = [sys.executable, "-m", "pytest", "-sq", "-n0", "-m", "binder and long"]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout
    yield from re.findall(r"The hour's peak.*", printed) or [printed]


PARTS = {
    "opening": in_browser(opening.report),
    "stepping": in_browser(stepping.report),
    "tapping": in_browser(tapping.report),
    "site": in_browser(site.report),
    "simulating": simulating.report,
    "classroom": classroom.report,
    "hour": hour,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}")
    for part in parts:
        print(part)
        for line in PARTS[part]():
            print(f"  {line}", flush=True)

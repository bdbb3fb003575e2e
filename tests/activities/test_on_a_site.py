"""The sessions that a site's pages run, with no browser."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from trash_lessons.site import sitecustomize
from trash_lessons.site.in_browser import table_session

SLOW = {"charset_normalizer", "difflib", "html", "ipywidgets", "jinja2", "mistune", "segno"}


@pytest.mark.parametrize(("page", "sessions"), [("play", "table form"), ("practice", "table")])
def test_a_childs_page_imports_no_slow_library(page, sessions):
    script = f"""
import json, sys
before = set(sys.modules)
from trash_lessons.site.in_browser import answer
for name in {sessions.split()}:
    answer({page!r}, name, "null", lambda *_: None)
print(json.dumps(list(sys.modules.keys() - before)))
"""
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", script]))
    assert "trash_lessons.activities.session" in loaded
    assert not SLOW.intersection(loaded)


def test_a_second_start_compiles_no_dataclass_and_plays_the_same(tmp_path):
    shutil.copy(sitecustomize.__file__, tmp_path)
    env = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONPYCACHEPREFIX": str(tmp_path)}
    script = """
import json, sys
compiled = []
sys.addaudithook(lambda event, args: event == "compile" and compiled.append(str(args[0])))
from trash_lessons import Game
game = Game.new(["Ana", "Ben"], deal=4).play("draw")
print(json.dumps([sum("def __create_fn__" in one for one in compiled), game.to_text()]))
"""
    command = [sys.executable, "-c", script]
    first, second = (json.loads(subprocess.check_output(command, env=env)) for _ in range(2))
    assert first[0] > 20
    assert second == [0, first[1]]


@pytest.mark.parametrize(
    ("page", "language", "name"),
    [
        ("play", "en", "fox-owl-deal-7"),
        ("play", "es", "zorro-búho-reparto-7"),
        ("teacher", "en", "a-jack-moves-over"),
        ("teacher", "es", "una-jota-cambia-de-lugar"),
    ],
)
def test_a_saved_games_name_is_in_the_tables_language(page, language, name):
    assert table_session(page, language, deal=7).state["config"]["file_name"] == f"{name}.trash"

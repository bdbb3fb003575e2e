"""The manual's examples run: `pycon` as doctests, `console` as commands, `trash` as games."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from trash_lessons import Game
from trash_lessons.cli import main
from trash_lessons.notation.lines import KEYS

DOCS = Path(__file__).parent.parent / "docs"
PAGES = {page.name: page.read_text(encoding="utf-8") for page in sorted(DOCS.glob("*.md"))}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.MULTILINE | re.DOTALL)


def house_rules():
    """Each row of the table in rules.md: its key, its example and its default."""
    return re.findall(r"^\| `([a-z ]+): (.+?)` \| (.+?) \|", PAGES["rules.md"], re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "pycon")])
def test_python_examples_print_what_the_page_shows(page):
    session = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page, page, 0
    )
    assert doctest.DocTestRunner(verbose=False).run(session).failed == 0


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "trash")])
def test_example_files_are_games(page):
    for text in blocks(page, "trash"):
        assert Game.from_text(text).steps


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")])
def test_commands_print_what_the_page_shows(page, capsys):
    for block in blocks(page, "console"):
        command, _, printed = block.partition("\n")
        assert main(shlex.split(command.partition("trash-lessons")[2])) == 0
        assert capsys.readouterr().out == printed


@pytest.mark.parametrize("page", ["../README.md", *PAGES])
def test_every_link_leads_to_a_page_and_a_heading(page):
    source = (DOCS / page).resolve()
    prose = re.sub(r"`!\[.*?`", "", source.read_text(encoding="utf-8"))
    links = re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose)
    for path, anchor in links:
        target = source.parent / (path or source.name)
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


@pytest.mark.parametrize(("key", "example", "default"), house_rules())
def test_each_house_rules_example_changes_the_game_and_its_default_does_not(key, example, default):
    players = "players: Ana, Ben, Cy\n"
    usual = Game.from_text(players)
    assert Game.from_text(f"{players}{key}: {example}") != usual
    assert (
        Game.from_text(f"{players}{key}: {default.strip('`').replace('by players', '2')}") == usual
    )


@pytest.mark.parametrize(
    "page",
    [*sorted(DOCS.glob("*.md")), *sorted(DOCS.parent.glob("notebooks/*.ipynb"))],
    ids=lambda page: page.name,
)
def test_a_command_is_written_as_it_runs_after_the_readmes_install(page):
    bare = (
        r"(?<!uv run )(?<![\w/-])trash-lessons (?:lab|serve|site|link|export|explain|\S+\.ipynb).*"
    )
    assert re.findall(bare, page.read_text(encoding="utf-8")) == []


def test_every_key_is_documented():
    in_rules = {key for key, _, _ in house_rules()}
    assert [
        key for key in KEYS if key not in in_rules and f"`{key}`" not in PAGES["format.md"]
    ] == []

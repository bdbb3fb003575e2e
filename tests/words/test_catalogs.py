"""A catalog is parsed one heading at a time, and must say what its whole file says."""

import tomllib
from importlib.resources import files

import pytest

from trash_lessons.words.catalogue import LANGUAGES, Catalogue, catalogue


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_heading_reads_as_in_the_whole_file(language):
    whole = tomllib.loads(
        files("trash_lessons.words").joinpath(f"{language}.toml").read_text("utf-8")
    )
    assert {heading: catalogue(language).table(heading) for heading in whole} == whole


def test_a_heading_that_is_not_asked_for_is_not_parsed():
    words = Catalogue('# Top\n[a]\nx = "1"\n[b]\nbroken\n[a.more]\ny.other = "2"')
    assert words.section("a") == {"x": "1", "more.y": "2"}
    assert "a.x" in words
    assert "c.x" not in words
    with pytest.raises(tomllib.TOMLDecodeError):
        words["b.x"]

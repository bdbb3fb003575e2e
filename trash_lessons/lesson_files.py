"""Where the lesson notebooks are."""

from pathlib import Path

START_PAGE = "start.ipynb"


def lessons_folder() -> Path:
    """The folder of lessons: inside the installed package, or beside the package in a checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "notebooks"
    return installed if installed.is_dir() else package.parent / "notebooks"

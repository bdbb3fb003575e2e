"""Printing names and paths, whatever the console's encoding."""

import sys


def print_in_any_console(text: str) -> None:
    """Print a letter that the console lacks as its escape, so that two names still differ."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, errors="backslashreplace").decode(encoding))

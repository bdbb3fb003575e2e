"""What the lessons' pages are made of, beside the table."""

from typing import TYPE_CHECKING

__all__ = ["play_page"]

if TYPE_CHECKING:
    from trash_lessons.teaching.play import play_page
else:

    def __getattr__(name: str) -> object:
        # A page should wait only for the imports of its own parts.
        if name == "play_page":
            from trash_lessons.teaching.play import play_page

            return play_page
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

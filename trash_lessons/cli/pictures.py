"""Markdown for a Voilà page, with the pictures that it names put inside the page.

Voilà's own way looks for a picture in the server's root, not beside the notebook, and fails under
a Lab server.
"""

from pathlib import Path

from jinja2 import pass_context
from jinja2.runtime import Context
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode


def note_picture_folder(notebook: NotebookNode, folder: Path) -> None:
    """Say which folder the notebook's pictures are named from."""
    notebook.metadata["picture_folder"] = str(folder)


@pass_context
def markdown_with_pictures(context: Context, source: str) -> str:
    """The template filter that turns a Markdown cell into HTML."""
    renderer = IPythonRenderer(
        escape=False,
        embed_images=True,
        exclude_anchor_links=True,
        path=context["nb"].metadata["picture_folder"],
        attachments=context["cell"].get("attachments"),
    )
    return MarkdownWithMath(renderer=renderer).render(source)

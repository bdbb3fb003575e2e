"""What the page template asks of the server while Voilà renders a lesson."""

import re
from contextvars import ContextVar
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_output
from tornado.ioloop import IOLoop
from voila.handler import VoilaHandler

from trash_lessons.course.beats import BadLesson
from trash_lessons.course.notebooks import failure, lesson_cell
from trash_lessons.course.slips import WARNING
from trash_lessons.export.page import Part, entry, in_every_language, page_of, said, with_entries
from trash_lessons.words.sentences import translated

# Voilà shows the request to its prelaunch hook only, not to the template's filters.
_handler: ContextVar[VoilaHandler] = ContextVar("handler")


def begin_page(handler: VoilaHandler, notebook: NotebookNode, **_: Any) -> None:
    """Voilà's prelaunch hook."""
    uses_package = any("trash_lessons" in cell.source for cell in notebook.cells)
    is_ours = uses_package or lesson_cell(notebook.cells) is not None
    for number, cell in enumerate(notebook.cells, 1):
        cell.metadata.update(number=number, is_ours=is_ours)
    page = page_of(_notebook_path(handler), notebook)
    notebook.metadata.title = translated(page.title, "en")[0]
    notebook.metadata.title_words = in_every_language(page.title)
    notebook.cells = [_cell_of(part, notebook) for part in page.parts]
    _handler.set(handler)
    # Reading the token sets its cookie, without which the page's request to end its kernel fails.
    handler.xsrf_token  # noqa: B018


def show_warnings(cell: NotebookNode, **_: Any) -> None:
    """Voilà drops all that a cell writes to stderr, where an author's warnings are."""
    written = "".join(output.text for output in cell.outputs if output.get("name") == "stderr")
    warnings = dict.fromkeys(re.findall(f"{WARNING}.*", written))
    cell.outputs[:0] = [_html(f'<p role="status">{escape(words)}</p>') for words in warnings]


def show_failure(cell: NotebookNode, execute_reply: dict[str, Any], **_: Any) -> None:
    """Voilà hides every error, but the author of a lesson needs its cause."""
    if cell.metadata["is_ours"]:
        show_any_failure(cell, execute_reply)


def show_any_failure(cell: NotebookNode, execute_reply: dict[str, Any], **_: Any) -> None:
    """Show any error in place of its cell, for an author who is trying out one notebook."""
    error = execute_reply["content"]
    # A refusal's traceback is its sentence alone, which needs no name of a class before it.
    kind = BadLesson.__name__ if error["traceback"] == [error["evalue"]] else error["ename"]
    words = failure(cell.metadata["number"], cell.source, kind, error["evalue"])
    cell.outputs = [_html(f'<p class="notice" role="alert">{escape(words)}</p>')]


def _html(markup: str) -> Any:
    return new_output("display_data", {"text/html": markup})  # type: ignore[no-untyped-call]


def _notebook_path(handler: VoilaHandler) -> Path:
    return Path(handler.contents_manager.root_dir, *handler.path_args)


def _cell_of(part: Part, notebook: NotebookNode) -> Any:
    if part.cell is None:
        summary = f"<summary>{said(entry('page.notes'))}</summary>"
        return new_markdown_cell(f"<details>\n{summary}\n\n{part.source}\n\n</details>")  # type: ignore[no-untyped-call]
    cell = notebook.cells[part.cell]
    cell.metadata["keys"] = list(part.keys)
    return cell


class _Renderer(IPythonRenderer):
    def block_html(self, html: str) -> str:
        """Unchanged. nbconvert would parse it for pictures, and so close an open `<details>`."""
        return html


@pass_context
def markdown_with_pictures(context: Context, source: str) -> str:
    """A Markdown cell as HTML, with the pictures that it names inside it.

    Voilà's own filter looks for them in the server's root, not beside the notebook.
    """
    notebook = _notebook_path(_handler.get())
    renderer = _Renderer(
        escape=False,
        embed_images=True,
        exclude_anchor_links=True,
        path=str(notebook.parent),
        attachments=context["cell"].get("attachments"),
    )
    keys = context["cell"]["metadata"].get("keys", ())
    return with_entries(MarkdownWithMath(renderer=renderer).render(source), keys)


def end_kernel_if_abandoned(kernel_id: str) -> None:
    """End the kernel of a page that was left while it loaded, and so cannot ask for that."""
    handler = _handler.get()
    if handler.request.connection.stream.closed():
        IOLoop.current().add_callback(handler.kernel_manager.shutdown_kernel, kernel_id)

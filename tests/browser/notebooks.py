"""Scratch notebooks, and running a notebook in a page."""

import json
from contextlib import ExitStack, contextmanager
from uuid import uuid4

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from tests.browser.pages import watched_page

_KERNELSPEC = {"name": "python3", "display_name": "Python 3", "language": "python"}
# A kernel answers in order, so none waits once a request of ours is the last sent, and is answered.
_DEBUGGER_ANSWERED = """async () => {
    const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
    let last, ours;
    kernel.anyMessage.connect((_, {msg}) => {
        if (msg.header.msg_type === "debug_request") last = msg.header.msg_id;
    });
    do {
        ours = kernel.requestDebug({type: "request", seq: 0, command: "debugInfo"});
        await ours.done;
        await new Promise(go => setTimeout(go));
    } while (last !== ours.msg.header.msg_id);
}"""


def write_notebook(folder, *cells):
    """Write a notebook under a new name, and return the name. A string is a code cell."""
    name = f"scratch-{uuid4().hex}.ipynb"
    cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": _KERNELSPEC}), folder / name)
    return name


@contextmanager
def notebook_page(browser, server, notebook, *, host="voila", **page_options):
    """A watched page in which the notebook has run. Leaving the block ends its kernel."""
    run = {"voila": run_in_voila, "lab": run_in_lab}[host]
    # The page closes first, or it would report the loss of its kernel.
    with ExitStack() as afterwards, watched_page(browser, **page_options) as page:
        afterwards.callback(server.request, run(page, server, notebook), "DELETE")
        yield page


def run_in_voila(page, server, notebook):
    """Show the notebook under Voilà, and return the API path that ends its kernel."""
    page.goto(server.url(notebook))
    return f"api/kernels/{voila_kernel(page)}"


def voila_kernel(page):
    """Wait for a Voilà page to show its cells, and return the id of its kernel."""
    page.wait_for_function("document.getElementById('rendered_cells')?.checkVisibility()")
    return json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]


def run_in_lab(page, server, notebook):
    """Run all of the notebook in Lab, and return the API path that ends its kernel."""
    page.goto(server.lab_url(notebook, workspace=uuid4().hex))
    return run_all_cells(page)


def run_all_cells(page):
    """As `run_in_lab`, for the notebook that the page has open."""
    page.wait_for_function(
        """() => {
            const session = window.jupyterapp?.shell.currentWidget?.sessionContext;
            return session?.isReady && session.session?.kernel?.status === "idle";
        }"""
    )
    session = page.evaluate(
        """async () => {
            const app = window.jupyterapp;
            await app.restored;
            const panel = app.shell.currentWidget;
            app.shell.collapseLeft();
            await app.commands.execute("notebook:run-all-cells");
            return panel.sessionContext.session.id;
        }"""
    )
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    return f"api/sessions/{session}"


def wait_for_debugger(page):
    """Lab's debugger questions each kernel, and logs an error if the kernel ends meanwhile."""
    expect(page.get_by_role("button", name="Enable Debugger")).to_be_enabled()
    page.evaluate(_DEBUGGER_ANSWERED)

"""What a client with no browser can read in a Voilà page."""

import json
import re

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def widgets_of(page):
    """The ids of the widgets that the cells in a page's HTML show."""
    scripts = r'<script type="application/vnd.voila.cell-output\+json">(.*?)</script>'
    shown = (json.loads(output).get("data", {}) for output in re.findall(scripts, page, re.DOTALL))
    return [data[_WIDGET_VIEW]["model_id"] for data in shown if _WIDGET_VIEW in data]


def kernel_of(page):
    found = re.search(r'"kernelId": "([\w-]+)"', page)
    assert found, f"The page has no kernel. It ends:\n{page[-500:]}"
    return found[1]

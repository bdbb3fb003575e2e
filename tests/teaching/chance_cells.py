"""A chance notebook's cells, run as a page with its code hidden runs them."""

import ast
import json
import os
import re
from unittest.mock import patch

from trash_lessons.course.notebooks import notebooks


def cells_of(lesson):
    return json.loads(notebooks()[lesson].read_text(encoding="utf-8"))["cells"]


def served(lesson, **what_if):
    """The names that the cells define, and what each cell shows under its id."""
    names, shown = {}, {}
    with patch.dict(os.environ, VOILA_REQUEST_URL="http://127.0.0.1/voila/render/a.ipynb"):
        for cell in cells_of(lesson):
            if cell["cell_type"] != "code" or cell["id"] == "share":
                continue
            source = "".join(cell["source"])
            for name, value in what_if.items() if cell["id"] == "what-if" else ():
                source, changes = re.subn(rf"(?m)^{name} = \S+", f"{name} = {value!r}", source)
                assert changes == 1
            code = ast.parse(source)
            last = code.body.pop() if isinstance(code.body[-1], ast.Expr) else None
            exec(compile(code, "cell", "exec"), names)
            if last and (value := eval(ast.unparse(last), names)):
                shown[cell["id"]] = value
    return names, shown

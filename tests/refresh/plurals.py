"""CLDR's plural rules for each catalog's language. Babel has them, but is too large for a site."""

import json
from pathlib import Path

from babel import Locale

from trash_lessons.words import catalogue


def files():
    lines = []
    for code in catalogue.LANGUAGES:
        form = Locale(code).plural_form
        counts = {one: [n for n in range(200) if form(n) == one] for one in sorted(form.tags)}
        lines.append(f'"{code}": {json.dumps({one: its for one, its in counts.items() if its})}')
    return {
        Path(catalogue.__file__).with_name("plurals.generated.json"): "{\n"
        + ",\n".join(lines)
        + "\n}\n"
    }

"""What an author is told of her slips when her code is hidden, as by "Render with Voilà"."""

import re

from tests.browser.notebooks import write_notebook


def test_her_page_has_each_warning_any_cause_and_the_same_questions_at_each_load(lab):
    notebook = write_notebook(
        lab.folder,
        "from trash_lessons.teaching import *",
        "for _ in range(2): print('asked', [one.card for one in questions('spot', 2)])",
        "mine = Lesson('T', spot_numbers='<b>')",
        "Sya('a')",
    )
    pages = []
    for query in "", "?on_my_own=yes":
        pages.append(page := lab.request(f"voila/render/{notebook}{query}")[1])
        kernel = re.search(r'"kernelId": "(.*?)"', page)[1]
        lab.request(f"api/kernels/{kernel}", "DELETE")
    for words in "counts as True", "named mine has not been shown", "failed. NameError":
        assert words in pages[0]
    assert r"\u0026lt;b\u0026gt;" in pages[0]
    first, again = (re.findall(r"asked \[.*?\]", page) for page in pages)
    assert first == again
    assert len(set(first)) == 2

"""The suite itself: an error in a page fails a test, even one from a page that has been left."""

import pytest

from tests.browser.engines.drivers import watched
from tests.support.servers import wait_until

pytestmark = pytest.mark.engines

FAULTY = """<!doctype html>
<script>console.warn("only a warning"); console.error("logged as it loads")</script>
<script>throw new Error("thrown as it loads")</script>
<script>
  onunhandledrejection = () => setTimeout(() => (document.title = "done"));
  Promise.reject(new Error("never caught"));
</script>
"""


def test_a_console_error_or_an_uncaught_one_fails_a_test(engine, tmp_path):
    (page := tmp_path / "faulty.html").write_text(FAULTY)
    with pytest.raises(AssertionError) as failure, watched(engine) as driver:  # noqa: PT012
        driver.get(page.as_uri())
        wait_until(lambda: driver.title == "done")
        driver.get("about:blank")
    for error in "logged as it loads", "thrown as it loads", "never caught":
        assert error in str(failure.value)
    assert "only a warning" not in str(failure.value)

"""WebKit and Firefox, driven by Selenium. WebKitGTK is Safari's engine, but it is no iPad."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver

from tests.support.servers import wait_until

_QUIET_FIREFOX = {
    "app.update.disabledForTesting": True,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # Whatever else it would ask of an outside host goes nowhere.
    "network.dns.disabled": True,
    "toolkit.telemetry.enabled": False,
}
# Without these, WebKit draws nothing on a screen that has no graphics card.
_SOFTWARE_WEBKIT = {"WEBKIT_DISABLE_DMABUF_RENDERER": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
_WEBKIT_ERROR = re.compile(r".*CONSOLE (?:\w+ )?ERROR.*")
_LAST_WORDS = "The test is over."


@contextmanager
def webkit():
    """Gives the driver, and a function that gives all that its pages have logged as errors."""
    with _virtual_screen() as display, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        log = Path(home, "log")
        environment = os.environ | _SOFTWARE_WEBKIT | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        environment |= {"XDG_DATA_HOME": home, "XDG_CACHE_HOME": home}
        options = webdriver.WebKitGTKOptions()
        options.binary_location = sys.executable
        options.add_argument(str(Path(__file__).with_name("webkit_window.py")))
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), env=environment, log_output=str(log)
        )
        with webdriver.WebKitGTK(options, service) as driver:

            def errors():
                _wait_for_console(driver, log.read_text)
                return _WEBKIT_ERROR.findall(log.read_text())

            yield driver, errors


@contextmanager
def firefox():
    """Gives the same as `webkit`."""
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox")
    options.enable_bidi = True
    options.add_argument("--headless")
    for name, value in _QUIET_FIREFOX.items():
        options.set_preference(name, value)
    # With its driver named, Selenium looks for no download and sends no statistics.
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        entries = []
        driver.script.add_console_message_handler(entries.append)
        driver.script.add_javascript_error_handler(entries.append)

        def errors():
            _wait_for_console(driver, lambda: [entry.text for entry in entries])
            return [entry.text for entry in entries if entry.level == "error"]

        yield driver, errors


@contextmanager
def watched(start):
    """The driver of `webkit` or `firefox`. Leaving the block fails if a page had an error."""
    with start() as (driver, errors):
        yield driver
        logged = errors()
    assert not logged, "\n".join(logged)


# How each starts, and the programs that it needs on PATH.
ENGINES = {
    "webkit": (webkit, ["WebKitWebDriver", "Xvfb"]),
    "firefox": (firefox, ["firefox", "geckodriver"]),
}


@contextmanager
def _virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


def _wait_for_console(driver, heard):
    """Messages come late, but in order. This also fails if the console is not heard at all."""
    driver.execute_script("console.log(arguments[0])", _LAST_WORDS)
    wait_until(lambda: _LAST_WORDS in heard())

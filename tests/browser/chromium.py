"""The Chromium or Chrome that is on PATH, driven by Playwright."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

HOW_TO_GET_ONE = (
    "No Chromium or Chrome is on PATH. Install one (Debian has chromium-headless-shell), "
    "or add the folder that holds it to PATH."
)

# The shell has no window of its own to build for each test, and so is much the fastest.
_NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "Google Chrome",
]
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # This replaces Playwright's list. Chrome's address bar is a page that each window would load.
    "--disable-features=PaintHolding,ThirdPartyStoragePartitioning,HttpsUpgrades,MediaRouter,"
    "OptimizationHints,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,AimEnabled,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton",
    # A request to an outside host is seen by the test, and goes nowhere.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# A test's page is gone before optimized code can repay its making, which is most of Pyodide's cost.
_UNOPTIMIZED = "--js-flags=--liftoff-only --no-turbofan --no-maglev --single-threaded"
# A context's pages share one process, and so the code that it has compiled: see warm.py.
_ONE_PROCESS = "--process-per-site", "--renderer-process-limit=1"


def find_chromium(whole=False):
    """A benchmark wants the `whole` browser, as users have it."""
    return next(filter(None, map(shutil.which, _NAMES[whole:])), None)


@contextmanager
def chromium(whole=False):
    if find_chromium(whole) is None:
        raise FileNotFoundError(HOW_TO_GET_ONE)
    with sync_playwright() as playwright, launch(playwright.chromium, whole) as browser:
        yield browser


def launch(browser_type, whole, *flags):
    flags = [*FLAGS, *flags, *[_UNOPTIMIZED, *_ONE_PROCESS] * (not whole)]
    return browser_type.launch(executable_path=find_chromium(whole), args=flags)

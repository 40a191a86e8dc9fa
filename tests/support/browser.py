"""The Chromium on PATH, driven by Playwright and kept off the network."""

import contextlib
import shutil

import pytest
from playwright.sync_api import sync_playwright

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-first-run",
    "--no-pings",
    # No name resolves, so the only servers in reach are those that a test starts.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
)


@contextlib.contextmanager
def chromium():
    """A headless browser. Skips the test if none is installed.

    Playwright runs an event loop while this is open, so close it before any async test starts.
    """
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        pytest.skip(f"needs a browser on PATH: one of {', '.join(PROGRAMS)}")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program, args=QUIET)
        with contextlib.closing(launched):
            yield launched


@pytest.fixture(scope="module")
def browser():
    """Import it into a test module to share one browser among its tests."""
    with chromium() as launched:
        yield launched

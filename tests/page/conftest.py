"""The page in a real browser. Every test here is long, and fails if the browser reports an error."""

import os
import re
import shutil
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.page.hosting import Host

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
]
# Only a failing test waits this long.
PATIENCE_MS = 30_000
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => console.error(`Against ${event.violatedDirective}`))
"""


def pytest_itemcollected(item):
    if item.path.is_relative_to(Path(__file__).parent):
        item.add_marker(pytest.mark.long)


# Not for the whole session, since Playwright keeps an event loop running, which other tests would trip over.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        try:
            launched = playwright.chromium.launch(
                executable_path=path, channel=None if path else "chrome", args=OFFLINE
            )
        except Error:
            if path or os.environ.get("CI") == "true":
                raise
            pytest.skip("The page's tests need Chromium or Chrome. Install either to run them.")
        yield launched
        launched.close()


class Complaints:
    """What the browser has reported."""

    def __init__(self):
        self._heard, self._expected = [], []

    def listen_to(self, context):
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda report: self._heard.append(report.error.stack or report.error.message))
        context.on("console", self._read)

    def _read(self, message):
        if message.type == "error":
            self._heard.append(f"{message.text} ({message.location.get('url')})")

    def expect(self, pattern):
        self._expected.append(pattern)

    def expect_lost_connections(self):
        self.expect(r"net::ERR_|WebSocket connection to")
        # A host that has started again no longer serves the pictures of earlier screens.
        self.expect(r"404 .*/assets/")

    def unexpected(self):
        return [each for each in self._heard if not any(re.search(known, each) for known in self._expected)]


@pytest.fixture
def complaints():
    heard = Complaints()
    yield heard
    assert not heard.unexpected()


@pytest.fixture
def host(browser):
    """Starts one: `host("ferox", "remote,normal", seed=3)`."""
    started = []

    def start(game, seats="remote,normal", *arguments, seed=1):
        started.append(Host(game, seats, seed, arguments))
        return started[-1]

    yield start
    for each in started:
        each.stop()


@pytest.fixture
def device(browser, host, complaints):
    """Opens a page in a browser with storage of its own. It is closed before the host is."""
    contexts = []

    def open_page(kind, url=None, **options):
        context = browser.new_context(**kind | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        complaints.listen_to(context)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def phone(device):
    """`phone(url)` gives a page. Further keywords are Playwright's, such as `reduced_motion="reduce"`."""
    return partial(device, PHONE)


@pytest.fixture
def laptop(device):
    return partial(device, LAPTOP)

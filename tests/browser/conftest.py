import os
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.chromium import launch
from tests.servers import serving

# Long enough for a first compilation on a busy machine. It is no measure of speed.
PATIENCE_MILLISECONDS = int(os.environ.get("BROWSER_PATIENCE_SECONDS", "90")) * 1000
expect.set_options(timeout=PATIENCE_MILLISECONDS)


@pytest.fixture(scope="session")
def server():
    with serving() as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def open_page(browser, server):
    """Opens pages that fail their test on any console error, or any request that leaves the server."""

    @contextmanager
    def opened(url=server.url, **options):
        options = {"viewport": {"width": 1366, "height": 768}, **options}
        context = browser.new_context(base_url=url, permissions=["clipboard-read", "clipboard-write"], **options)
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        page = context.new_page()
        # Chromium logs each refusal and lost connection; a test that causes one says so here.
        page.expected_failures = []
        errors = []
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        ours = (url, "data:", "blob:")
        page.on("request", lambda request: request.url.startswith(ours) or errors.append(request.url))
        try:
            yield page
        finally:
            context.close()
        assert [error for error in errors if not any(text in error for text in page.expected_failures)] == []

    return opened


@pytest.fixture
def page(open_page):
    with open_page() as page:
        yield page

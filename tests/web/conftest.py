import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from gm.core.settings import load_settings
from gm.server.config import ServerConfig
from gm.server.service import Service
from tests.server.harness import running
from tests.web.visitor import DESKTOP, PATIENCE_MS, Visitor

SETTING = "FAIRTALE_TEST_CHROMIUM"
# The shell opens a page in a fraction of the time.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser"]
QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


# Not for the whole run: Playwright keeps an event loop going, which would trip any later test that starts its own.
@pytest.fixture(scope="module")
def chromium():
    if not (path := os.environ.get(SETTING) or next(filter(None, map(shutil.which, BROWSERS)), None)):
        pytest.skip(f"Browser tests need chromium on PATH, or its path in {SETTING}.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET_FLAGS)


@pytest.fixture
def serve(home):
    with ExitStack() as stack:
        yield lambda *narrators, **config: stack.enter_context(
            running(Service(load_settings(), ServerConfig(**config), *narrators))
        )


@pytest.fixture
def api(serve):
    return serve()


@pytest.fixture
def visit(chromium, serve):
    """Opens a browser of its own. A script error, an alert, a broken policy or a foreign request fails the test."""
    visitors = []

    def open_browser(api, place="", size=DESKTOP, **settings):
        context = chromium.new_context(
            base_url=str(api.base_url), viewport=size, **{"reduced_motion": "reduce"} | settings
        )
        visitors.append(Visitor(context.new_page(), str(api.base_url)))
        return visitors[-1].go(place)

    yield open_browser
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []

import shutil
from pathlib import Path

import pytest

import gynlens

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture(scope="session")
def stored():
    return STORED


@pytest.fixture(scope="session")
def _screened(tmp_path_factory):
    return tmp_path_factory.mktemp("screened")


@pytest.fixture
def results(_screened, tmp_path):
    """A fresh copy of a job's screening of its stored phantoms."""

    def copy(job):
        if not (_screened / job).exists():
            model = STORED / job / ("run" if job == "grade" else "model")
            gynlens.screen(model, STORED / job / "new.csv", _screened / job, precision="fp32")
        return shutil.copytree(_screened / job, tmp_path / job)

    return copy


@pytest.fixture(scope="session")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("The browser tests need chromium, which is not installed")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # Other tests may be training on both cores.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Open a link in a laptop-sized window of its own. A script's error fails the test."""
    pages, errors = [], []

    def open_page(url, name=None, responses=None):
        pages.append(page := browser.new_page(viewport={"width": 1366, "height": 768}))
        page.on("pageerror", lambda error: errors.append(error))
        page.on(
            "request", lambda request: request.url.startswith((url, "data:")) or errors.append(request.url)
        )
        if responses is not None:
            page.on("response", lambda response: responses.append(response))
        page.goto(url)
        if name:
            page.fill("#name", name)
            page.keyboard.press("Enter")
        page.wait_for_selector("body[data-case]")
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not errors

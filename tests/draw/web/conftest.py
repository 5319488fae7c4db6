import os
import shutil

import pytest

PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome", "chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
LIGHT_CHROMIUM = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "InitialWebUI",
]
"""A full Chromium draws its own toolbar, and keeps a spare renderer, for every window."""


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


# Playwright runs an event loop while it is open, so it is closed again after each module.
@pytest.fixture(scope="module")
def browser(request, downloads):
    """The Chromium on PATH; or, for a test that asks for it by parameter, the Firefox.

    Firefox's driver sends touches that never become clicks, so its tests use a mouse.
    """
    name = getattr(request, "param", "chromium")
    path = next(filter(None, map(shutil.which, PROGRAMS[name])), None)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"the pages were not tested in {name}: it is not on PATH")
    from playwright.sync_api import Error, sync_playwright

    with sync_playwright() as playwright:
        # A stock Firefox is driven over WebDriver BiDi, which both sides are still adding to.
        options = {"channel": "moz-firefox"} if name == "firefox" else {"args": LIGHT_CHROMIUM}
        launcher = getattr(playwright, name)
        browser = launcher.launch(executable_path=path, downloads_path=downloads, **options)
        try:
            browser.new_context().close()
        except Error as error:
            if "unknown command" not in error.message:
                raise
            pytest.skip(f"this Playwright cannot drive {name} {browser.version}: {error.message}")
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Open a file in a fresh profile. A console message, script error or request fails the test."""
    contexts, faults = [], []

    def open_page(path, width=1200, height=900, **options):
        size = {"width": width, "height": height}
        contexts.append(browser.new_context(viewport=size, reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url.startswith(path.as_uri()) or faults.append(r.url))
        page.goto(path.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def download(tmp_path, browser, downloads):
    def save(page):
        if browser.browser_type.name == "firefox":  # which tells its driver of no download
            page.click("#save")
            for _ in range(300):
                for path in downloads.glob("*.json"):
                    if path.read_bytes().endswith(b"}\n"):
                        return path.replace(tmp_path / path.name)
                page.wait_for_timeout(100)
            pytest.fail("nothing was downloaded")
        with page.expect_download() as waiting:
            page.click("#save")
        path = tmp_path / waiting.value.suggested_filename
        waiting.value.save_as(path)
        return path

    return save

import shutil

import pytest
from playwright.async_api import async_playwright, expect

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def chromium():
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    return next(filter(None, found), None) or pytest.skip("Chromium is not on PATH")


@pytest.fixture
def server(chromium, serve):
    return serve(rate_limits="on")


@pytest.fixture
async def browse(chromium, server):
    """Opens a page in a browser of its own. Any console error or outside request fails the test."""
    faults = []

    async def open_page(path="/", tolerate="nothing at all", **options):
        def note(fault):
            if tolerate not in fault:
                faults.append(fault)

        context = await browser.new_context(base_url=server.url, **options)
        page = await context.new_page()
        ours = (server.url, "blob:", "data:")
        page.on("console", lambda message: message.type == "error" and note(message.text))
        page.on("pageerror", lambda error: note(str(error)))
        page.on("request", lambda request: request.url.startswith(ours) or note(request.url))
        await page.goto(path)
        return page

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        yield open_page
        await browser.close()
    assert faults == []

"""How long the page and /docs take on a phone's line, beside release 1.2.0."""

import shutil
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator

from playwright.sync_api import Browser, Page, sync_playwright

from bench import contenders
from bench.setup import Lab, print_table

_ROUNDS = 3
_BYTES_A_SECOND = 1_600_000 / 8
_LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": _BYTES_A_SECOND,
    "uploadThroughput": _BYTES_A_SECOND,
}
_SHOWS = """(text) =>
    [document.body, document.querySelector("dicehall-game")?.shadowRoot?.firstChild]
    .some((part) => part?.innerText.includes(text))"""


def _new_visitor(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 375, "height": 667})
    page.set_default_timeout(120_000)
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", _LINE)
    return page


def _stopwatch(page: Page, url: str) -> Callable[[str], float]:
    """Opens `url`. The function returned waits for an element, and gives the seconds so far."""
    began = time.perf_counter()
    page.goto(url, wait_until="commit")

    def until(text: str) -> float:
        # Asked at every frame, as a locator looks less and less often.
        page.wait_for_function(_SHOWS, arg=text)
        return time.perf_counter() - began

    return until


def _visit(browser: Browser, url: str) -> Iterator[tuple[str, float]]:
    with _new_visitor(browser) as page:
        until = _stopwatch(page, url)
        yield "A first visit", until("Play as a guest")
        page.get_by_role("button", name="Play as a guest").click()
        until("Play three dice")
        page.get_by_role("button", name="Play three dice").click()
        yield "To a first game", until("Ranked")
        page.goto("about:blank")
        yield "A return", _stopwatch(page, url)("Play three dice")
    with _new_visitor(browser) as page:
        yield "/docs", _stopwatch(page, f"{url}/docs")("Create a game")


def measure(lab: Lab) -> None:
    if not (chromium := shutil.which("chromium")):
        print("Chromium is not on PATH, so the page is left out.")
        return
    times: defaultdict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    with (
        lab.folder() as folder,
        lab.site("SQLite") as ours,
        lab.site("SQLite", contenders.install_release(folder)) as release,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium) as browser,
    ):
        for _ in range(_ROUNDS):
            for column, site in enumerate((ours, release)):
                for step, seconds in _visit(browser, site.server.url):
                    times[step][column].append(seconds)
    rows = []
    for step, both in times.items():
        new, old = (statistics.median(each) for each in both)
        rows.append([step, f"{new:.2f}", f"{old:.2f}", f"{new / old:.2f}"])
    print_table("The page at 150 ms and 1.6 Mbit/s", ["", "Seconds", "In 1.2.0", "Ratio"], rows)

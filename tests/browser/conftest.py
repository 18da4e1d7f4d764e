import json
import re
from contextlib import AsyncExitStack
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser import gem_hunt, ludo, market
from tests.browser.moves import watch_moves
from tests.browser.other_origin import App, tag
from tests.browser.proxy import line_to
from tests.browser.steps import unique
from tests.support.chromium import find_chromium
from tests.support.client import connect, register
from tests.support.server import Server

# Only a failure waits this long, and a busy machine must not look like one.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)

EXAMPLES = Path(__file__).parents[2] / "examples"
# The browser logs every refusal, also one that the page expects, and a socket that a proxy stops.
HARMLESS = ("Failed to load resource", "WebSocket connection to")


@pytest.fixture(scope="session")
def chromium():
    return find_chromium() or pytest.skip("Chromium is not on PATH")


@pytest.fixture(scope="package")
def folder(tmp_path_factory):
    """Where the shared server keeps its dicehall.db."""
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="package")
def app():
    with App() as running:
        yield running


@pytest.fixture(scope="package")
def server(chromium, folder, app):
    """Shared, so a test that needs empty boards or other settings starts its own with `serve`."""
    with Server.dicehall(folder, cors_origins=app.url) as running:
        yield running


@pytest.fixture(scope="package")
def kit_server(chromium, tmp_path_factory, app):
    """With the examples and the tests' own games. A module that needs it makes it its `server`."""
    names = ("backgammon", "crown_and_anchor", "expedition", "shut_the_box")
    files = [
        *(EXAMPLES / f"{name}.py" for name in names),
        *(game.__file__ for game in (gem_hunt, ludo, market)),
    ]
    games = [f"--game={file}" for file in files]
    with Server.dicehall(tmp_path_factory.mktemp("kit"), *games, cors_origins=app.url) as running:
        yield running


@pytest.fixture
async def http(server):
    async with connect(server) as client:
        yield client


@pytest.fixture
async def line(server):
    async with line_to(server) as proxy:
        yield proxy


@pytest.fixture
async def admin(http, dicehall, folder):
    account = await register(http, username := unique("admin"))
    database = f"sqlite:///{folder / 'dicehall.db'}"
    assert dicehall("users", "promote", username, database_url=database)[0] == 0
    return account


@pytest.fixture(scope="package")
async def browser(chromium):
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=chromium)
        yield launched
        await launched.close()


def _signed_in(player, origin):
    tokens = player.tokens
    login = {"access": tokens["access_token"], "refresh": tokens["refresh_token"]}
    kept = {"name": "dicehall.session", "value": json.dumps({**login, "userId": player.id})}
    return {"origins": [{"origin": origin, "localStorage": [kept]}]}


@pytest.fixture
async def browse(browser, server):
    """Opens a page in a browser of its own, on `server` or on `via`, such as `line`.

    A script error, a 500, a missing file or a request to another host fails the test.
    With `errors`, a list, the console's errors go there.
    """
    faults = []

    async def open_page(
        path="/",
        player=None,
        via=server,
        clock=False,
        script=None,
        site=None,
        errors=faults,
        **options,
    ):
        origin = urljoin(via.url, "/").rstrip("/")

        def note_message(message):
            if message.type == "error" and not message.text.startswith(HARMLESS):
                errors.append(message.text)

        def note_request(request):
            if not request.url.startswith((via.url, (site or via).url, "blob:", "data:")):
                faults.append(request.url)

        def note_response(response):
            crashed = response.status == 500 and "x-request-id" in response.headers
            missing = response.status == 404 and not re.search("/v1/|/token/", response.url)
            if crashed or missing:
                faults.append(response.url)

        state = _signed_in(player, origin) if player else None
        context = await browser.new_context(base_url=origin, storage_state=state, **options)
        contexts.push_async_callback(context.close)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note_message)
        context.on("weberror", lambda error: faults.append(error.error.stack or str(error.error)))
        context.on("page", watch_moves)
        context.on("request", note_request)
        context.on("response", note_response)
        if clock:
            await context.clock.install()
        if script:
            await context.add_init_script(script)
        page = await context.new_page()
        await page.goto(path if via is server else via.url + path)
        return page

    async with AsyncExitStack() as contexts:
        yield open_page
    assert faults == []


@pytest.fixture
def embed(browse, app, server):
    """Opens a page of another origin with <dicehall-game> for that player, or with that HTML."""

    async def open_page(game, player=None, site=server, **options):
        body = game if isinstance(game, str) else tag(app.token_url(player), game_id=game["id"])
        return await browse(app.page(body, site), via=app, site=site, **options)

    return open_page

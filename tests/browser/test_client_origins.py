"""/client.js in a page on another origin, over HTTP/1.1."""

import asyncio
from types import SimpleNamespace

import pytest

from tests.browser.node import login_of
from tests.browser.steps import eventually
from tests.clients.proxy import proxy_to
from tests.support.client import connect, guest, ok, race
from tests.support.server import Server, free_port

pytestmark = pytest.mark.anyio

FOLLOW = """() => new Promise(async (onReady) => {
  window.heard = [];
  const onLead = (leading) => (window.leading = leading);
  for await (const { events } of hall.updates({ onReady, onLead })) heard.push(...events);
})"""


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    port = free_port()
    folder = tmp_path_factory.mktemp("origins")
    with Server.dicehall(folder, cors_origins=f"http://127.0.0.1:{port}") as server:
        yield SimpleNamespace(server=server, app_port=port)


@pytest.fixture
async def app(browser, site):
    """`open_tab(login)` gives a tab of the app, whose `hall` reaches the site by `proxy`."""

    async def blank_page(reader, writer):
        await reader.read(65536)
        writer.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<title>Mine</title>")
        writer.close()

    async def open_tab(login):
        tab = await context.new_page()
        await tab.goto(f"http://127.0.0.1:{site.app_port}")
        await tab.evaluate(
            """async ([url, login]) => {
              const { Dicehall } = await import(`${url}/client.js`);
              window.hall = new Dicehall(undefined, { store: { login } });
            }""",
            [proxy.url, login],
        )
        return tab

    async with (
        await asyncio.start_server(blank_page, "127.0.0.1", site.app_port),
        proxy_to(site.server) as proxy,
        connect(site.server) as http,
        await browser.new_context() as context,
    ):
        yield SimpleNamespace(open_tab=open_tab, proxy=proxy, http=http)


async def test_without_a_stream_twenty_moves_and_twenty_polls_need_one_preflight_each(app):
    ada = await guest(app.http)
    tab = await app.open_tab(login_of(ada))
    await tab.evaluate(
        """async (game) => {
          for (let count = 0; count < 20; count += 1) {
            ({ game } = await hall.move(game, game.actions[0]));
            await hall.get("lobby");
          }
        }""",
        await ada.create(race(500)),
    )
    assert app.proxy.count("OPTIONS /v1/games/") == 1
    assert app.proxy.count("OPTIONS /v1/lobby") == 1
    assert app.proxy.count("GET /v1/lobby") >= 20, "No answer came from the browser's cache"


async def test_a_read_finds_a_live_connection_among_dead_ones(app):
    tab = await app.open_tab(login_of(ada := await guest(app.http)))
    await tab.evaluate('hall.get("me")')
    app.proxy.cut()
    # The first attempt would time out only after 15 seconds, and count as trouble.
    script = 'hall.request("GET", "me", { signal: AbortSignal.timeout(14_000) })'
    assert (await tab.evaluate(script))["id"] == ada.id


async def test_seven_tabs_share_one_stream_and_another_takes_it_over(app):
    ada = await guest(app.http)
    game = await ada.create(race(500))
    tabs = [await app.open_tab(login_of(ada)) for _ in range(7)]
    for tab in tabs:
        await tab.evaluate(FOLLOW)
    await eventually(lambda: len(app.proxy.streams) == 1)
    await tabs[0].evaluate("(game) => hall.move(game, game.actions[0])", game)

    assert await tabs[-1].evaluate("leading")
    await tabs.pop().close(run_before_unload=True)
    ok(await ada.act(game, "resign"))
    news = (await ada.events(game))[game["last_event"] :]
    for tab in tabs:
        await tab.wait_for_function("(count) => heard.length >= count", arg=len(news))
        assert await tab.evaluate("heard") == news


async def test_another_account_or_scope_has_a_stream_of_its_own(app):
    owner = await guest(app.http)
    club = ok(await owner.post("/v1/clubs", {"name": "App"}), 201)
    key = ok(await owner.post(f"/v1/clubs/{club['id']}/keys"), 201)["key"]
    logins = [login_of(owner)]
    for scope in ({}, {"scope": "play"}):
        body, headers = {"external_id": "ann", **scope}, {"Authorization": f"Bearer {key}"}
        tokens = (await app.http.post("/v1/auth/external", json=body, headers=headers)).json()
        logins.append({"access": tokens["access_token"], "userId": tokens["user"]["id"]})
    tabs = [await app.open_tab(login) for login in logins]
    for tab in tabs:
        await tab.evaluate(FOLLOW)
    assert [await tab.evaluate("leading") for tab in tabs] == [True] * 3

"""/client.js plays on the account's WebSocket, and over HTTP wherever that fails."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

from tests.browser.moves import move_made_by
from tests.browser.node import FAKE_SITE, login_of, node
from tests.browser.other_origin import tag
from tests.browser.steps import at, button, eventually
from tests.clients.proxy import proxy_to
from tests.support.client import guest, race
from tests.support.nginx import nginx_with
from tests.support.server import free_port

__all__ = ["node"]
pytestmark = pytest.mark.anyio

# What release 1.2.0's manual gave. It passes no upgrade.
OLD_NGINX = """server {{
    listen 127.0.0.1:{port};
    location /dice/ {{
        proxy_pass {site}/;
        proxy_http_version 1.1;
        proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
        access_log off;
        error_log /dev/null;
    }}
}}"""
# `socket` is the latest. It says nothing unless the test does.
FAKE_SOCKET = f"""{FAKE_SITE}
let socket;
globalThis.WebSocket = class {{
  moves = [];
  constructor() {{ socket = this; }}
  send = (frame) => this.moves.push(JSON.parse(frame));
  say = (message) => this.onmessage({{ data: JSON.stringify(message) }});
  close() {{}}
}};
routes["me/stream-ticket"] = () => ({{ ticket: "t" }});
routes["games/a/moves"] = () => ({{ game: gameOf("a", 2), events: [], by: "HTTP" }});
hall.turns().next();
await pass(0);
const move = () => hall.move(gameOf("a", 1), {{ type: "turn" }});
"""


async def test_node_plays_a_game_on_the_socket_as_it_would_over_http(node, http, server):
    ada = await guest(http)
    async with proxy_to(server) as proxy:
        found = await node(
            """
            // With the usual limits, a busy machine could pass for a line that stops sockets.
            const wait = setTimeout;
            globalThis.setTimeout = (act, ms, ...rest) => wait(act, 30 * ms, ...rest).unref();
            const hall = new Dicehall(direct, { store: { login } });
            const [delivered, answers] = [[], []];
            const settings = { kind: "race", players: 2, rules: { target: 10 } };
            const onReady = () => hall.createGame(settings);
            let stale;
            for await (const { game, events } of hall.updates({ onReady })) {
              delivered.push(...events);
              if (game.status === "finished") {
                return { game, delivered, answers, stale, check: await hall.verify(game) };
              }
              if (game.move !== answers.length) continue;
              answers.push(await hall.move(game, game.actions[0]));
              stale ??= await hall.move(game, game.actions[0]).catch(({ code }) => code);
            }""",
            socket=True,
            direct=proxy.url,
            login=login_of(ada),
        )
    game = found["game"]
    assert game == await ada.fresh(game), "Its changes add up to the whole game"
    assert found["delivered"] == await ada.events(game)
    assert found["answers"][-1]["game"] == game
    assert found["stale"] == "stale_move"
    assert found["check"]["verdict"] == "verified"
    assert proxy.count("/me/socket") == 1
    assert proxy.count("GET /v1/me/stream") == 0
    assert proxy.count("/moves") == 0


async def test_an_answer_has_only_the_events_of_its_own_move(node):
    seqs = await node(
        FAKE_SOCKET
        + """
        socket.say({ type: "ready" });
        await pass(0);
        const moving = move();
        await pass(0);
        const events = [{ seq: 1, move: 1, by: "player" }, { seq: 2 }];
        events.push({ seq: 3, move: 2, by: "player" }, { seq: 4, move: 3, by: "rules" });
        socket.say({ type: "game", key: socket.moves[0].key, game: gameOf("a", 4), events });
        return (await moving).events.map(({ seq }) => seq);"""
    )
    assert seqs == [3, 4]


@pytest.mark.parametrize(
    "mishap",
    [
        "await pass(2000)",
        "socket.onclose()",
        'socket.say({ type: "problem", key, problem: { status: 503, code: "unavailable" } })',
        'socket.say({ type: "problem", key, problem: { status: 401, code: "unauthenticated" } })',
    ],
    ids=["late", "closed", "503", "401"],
)
async def test_a_move_that_gets_no_answer_is_repeated_over_http_with_its_key(node, mishap):
    key, repeats, by = await node(
        f"""{FAKE_SOCKET}
        socket.say({{ type: "ready" }});
        await pass(0);
        const moving = move();
        await pass(0);
        const {{ key }} = socket.moves[0];
        {mishap};
        await pass(0);
        return [key, sent("moves").map((each) => each.key), (await moving).by];"""
    )
    assert repeats == [key]
    assert by == "HTTP"


@pytest.mark.parametrize("mishap", ["socket.onerror()", "await pass(1000)"])
async def test_a_socket_that_does_not_open_gives_way_to_the_stream_and_is_not_tried_again(
    node, mishap
):
    streams, tickets = await node(
        f"""{FAKE_SOCKET}
        {mishap};
        await pass(0);
        hall.reconnect();
        await pass(0);
        return [streams.length, sent("ticket").length];"""
    )
    assert streams == 2
    assert tickets == 1


async def test_a_socket_that_falls_silent_is_replaced_by_another(node):
    is_new = await node(
        FAKE_SOCKET
        + """
        const first = socket;
        socket.say({ type: "game", game: gameOf("a", 1, { deadline: "soon" }), events: [] });
        await pass(7250);
        return socket !== first;"""
    )
    assert is_new


async def test_the_page_plays_on_through_a_cut_socket(browse, http, server):
    ada = await guest(http)
    game = await ada.create(race(500))
    async with proxy_to(server) as proxy:
        page = await browse(at(game), ada, via=proxy)
        roll = page.locator("button.big[aria-disabled=false]")
        await eventually(lambda: proxy.count("/me/socket"))
        await move_made_by(page, roll.click())
        proxy.silence_streams()
        await move_made_by(page, roll.click())
        await expect(page.locator(".feed [data-type=rolled]")).to_have_count(2)
        assert proxy.count("/moves") >= 1
        assert (await ada.fresh(game))["move"] == 2


async def test_the_page_plays_at_once_behind_an_nginx_that_passes_no_upgrade(
    browse, http, server, tmp_path
):
    ada = await guest(http)
    game = await ada.create(race(500))
    port = free_port()
    block = OLD_NGINX.format(port=port, site=server.url)
    with nginx_with(block, tmp_path, f"http://127.0.0.1:{port}/dice") as nginx:
        page = await browse(at(game), ada, via=nginx, clock=True)
        # With the page's timers stopped, only the refusal itself can lead to the stream.
        await page.clock.pause_at(datetime.now(UTC) + timedelta(minutes=5))
        async with page.expect_websocket(), page.expect_response("**/me/stream"):
            await page.reload()
        await page.clock.resume()
        await ada.act(game, "turn")
        await expect(page.locator(".feed [data-type=rolled]")).to_have_count(1)
        await button(page, "Roll").click()
        await expect(page.locator(".feed [data-type=rolled]")).to_have_count(2)


async def test_the_element_plays_where_the_pages_policy_lacks_the_socket(browse, http, server, app):
    ada, errors = await guest(http), []
    game = await ada.create(race(500))
    path = app.page(tag(app.token_url(ada), game_id=game["id"]), server, allows_socket=False)
    page = await browse(path, via=app, site=server, errors=errors)
    await button(page, "Roll").click()
    await expect(page.locator(".feed [data-type=rolled]")).to_have_count(1)
    await ada.act(game, "turn")
    await expect(page.locator(".feed [data-type=rolled]")).to_have_count(2)
    assert len(errors) == 1
    assert "connect-src" in errors[0]

"""/client.js, through a proxy that fails it."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.steps import at
from tests.browser.test_bad_lines import mover_and_waiter, my_turn
from tests.browser.test_client_library import login_of, node
from tests.clients.proxy import proxy_to
from tests.support.client import guest, ok, race

__all__ = ["node"]
pytestmark = pytest.mark.anyio


@pytest.fixture
async def proxy(server):
    async with proxy_to(server) as running:
        yield running


async def test_a_browser_finds_a_live_connection_among_its_six_dead_ones(browser, http, proxy):
    ada = await guest(http)
    game = await ada.create(race(500))
    async with await browser.new_context() as context:
        page = await context.new_page()
        await page.goto(f"{proxy.url}/client.js")
        proxy.delay = 0.3
        # No attempt times out, so only a second copy can get through.
        await page.evaluate(
            """async (login) => {
              const { Dicehall } = await import("/client.js");
              window.hall = new Dicehall(undefined, { store: { login }, timeout: 600_000 });
              await Promise.all(Array.from({ length: 12 }, () => hall.get("me")));
            }""",
            login_of(ada),
        )
        proxy.delay = 0
        proxy.cut()
        moving = page.evaluate("(game) => hall.move(game, game.actions[0])", game)
        assert (await asyncio.wait_for(moving, 60))["game"]["move"] == 1


async def test_the_page_replaces_a_dead_stream_while_it_waits_for_the_opponent(browse, http, proxy):
    game, mover, waiter = await mover_and_waiter(http, turn_seconds=300)
    # Takes away the limit on silence that holds outside timed games.
    script = """const wait = setTimeout;
        window.setTimeout = (act, ms, ...rest) => wait(act, ms === 25_000 ? 1e6 : ms, ...rest);"""
    page = await browse(at(game), waiter, via=proxy, script=script)
    await expect(page.get_by_role("timer")).to_be_visible()
    ok(await mover.act(game, "chat", text="hello"), 201)
    await expect(page.get_by_role("list", name="Chat")).to_contain_text("hello")
    proxy.cut()
    ok(await mover.act(game, "turn"))
    await expect(my_turn(page)).to_be_visible()


async def test_a_line_with_a_round_trip_of_three_seconds_makes_one_move(node, http, proxy):
    ada = await guest(http)
    game = await ada.create(race(500))
    proxy.delay = 3
    moves = await node(
        """
        const hall = new Dicehall(slow, { store: { login } });
        await hall.move(game, game.actions[0]);
        return (await hall.get(`games/${game.id}`)).move;""",
        slow=proxy.url,
        login=login_of(ada),
        game=game,
    )
    assert (moves, proxy.count("/moves") > 1, proxy.count("GET /v1/games/")) == (1, True, 1)


async def test_waits_stay_within_patience_and_end_on_an_abort(node, http, proxy):
    proxy.refuse("/v1/me ", 408)
    proxy.refuse("/achievements", 503, retry_after=3600)
    proxy.refuse("/rulesets", 503, retry_after=25)
    proxy.refuse("/stream", 500)
    proxy.refuse("/stream", 503, retry_after=3600)
    ada = await guest(http)
    outcome = await node(
        """
        const hall = new Dicehall(bad, { store: { login } });
        const [stop, end] = [new AbortController(), new AbortController()];
        const onTrouble = () => setTimeout(() => stop.abort(), 10);
        const impatient = new Dicehall(bad, { store: { login }, onTrouble });
        return Promise.all([
          hall.get("me").then(({ id }) => id),
          hall.get("achievements").catch(({ retryAfter }) => retryAfter),
          impatient.request("GET", "rulesets", { signal: stop.signal }).catch(({ name }) => name),
          hall.updates({ signal: end.signal, onReady: () => end.abort() }).next(),
        ]);""",
        bad=proxy.url,
        login=login_of(ada),
    )
    assert outcome == [ada.id, 3600, "AbortError", {"done": True}]
    assert (proxy.count("/rulesets"), proxy.count("/stream") >= 3) == (1, True)

"""/client.js, through a proxy that fails it."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.node import FAKE_SITE, login_of, node
from tests.browser.steps import at
from tests.browser.test_bad_lines import mover_and_waiter, my_turn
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


async def test_copies_of_slow_reads_are_bounded_for_the_whole_client(node):
    reads, moves = await node(
        FAKE_SITE
        + """
        for (let poll = 0; poll < 4; poll += 1) {
          hall.get("lobby");
          await pass(3000);
        }
        hall.move(gameOf("a", 1), { type: "turn" });
        await pass(2750);
        return [sent("lobby").length, sent("moves").length];"""
    )
    assert reads == 4 + 12
    assert moves == 2, "A move still gets its copy"


@pytest.mark.parametrize(
    "call",
    [
        'post("games/a/start")',
        'post("games/a/leave")',
        'post("games/a/rematch")',
        'signIn("ada", "correct horse")',
        "guest()",
    ],
)
async def test_a_call_on_a_dead_connection_is_sent_again_as_soon_as_a_move_is(node, call):
    script = f"hall.{call}; await pass(2000); return requests.length;"
    assert await node(FAKE_SITE + script) == 2


async def test_copies_of_a_sign_in_stay_within_the_limit_on_passwords(node):
    script = 'hall.signIn("ada", "correct horse"); await pass(14_000); return requests.length;'
    assert await node(FAKE_SITE + script) == 7


@pytest.mark.parametrize(("turn_seconds", "connections"), [(5, 2), (None, 1)])
async def test_a_silent_cut_in_a_timed_lobby_is_noticed_as_in_a_game(
    node, turn_seconds, connections
):
    script = """
        hall.turns().next();
        await pass(0);
        tell("game", gameOf("a", 1, { status: "waiting", turn_seconds }));
        tell("ready");
        await pass(7250);
        return streams.length;"""
    assert await node(FAKE_SITE + script, turn_seconds=turn_seconds) == connections


@pytest.mark.parametrize(("is_alive", "connections"), [(False, 2), (True, 1)])
async def test_a_stream_that_does_not_tell_of_our_rematch_is_replaced(node, is_alive, connections):
    script = """
        const lobby = gameOf("b", 1, { status: "waiting", turn_seconds: 5 });
        [routes["games/a/rematch"], routes["games/b/events"]] = [() => lobby, logOf(1)];
        hall.turns().next();
        await pass(0);
        tell("ready");
        await hall.post("games/a/rematch");
        if (is_alive) tell("game", lobby);
        await pass(4250);
        return streams.length;"""
    assert await node(FAKE_SITE + script, is_alive=is_alive) == connections

"""/client.js on its own: from Node, and from a page that is not ours."""

import asyncio
import re
import subprocess
from pathlib import Path

import pytest

from tests.browser.node import login_of, node
from tests.browser.steps import unique
from tests.support.client import guest, online, play_out, race, seated

__all__ = ["node"]
pytestmark = pytest.mark.anyio

ROOT = Path(__file__).parents[2]
# Returns the log as it was delivered, and as the server has it.
RACE = """
const hall = await new Dicehall(url).guest("Ada");
const delivered = [];
const onReady = () => delivered.length || hall.createGame({ kind: "race", rules: { target: 20 } });
for await (const { game, events } of hall.updates({ onReady })) {
  delivered.push(...events);
  if (game.status === "finished") return [delivered, await hall.events(game.id)];
  if (events.length) await hall.move(game, game.actions[0]);
}"""
# Options for `updates`: the stream is down during each step, and ends once back from the last.
OUTAGES = """
function outages(...steps) {
  const [realFetch, end] = [fetch, new AbortController()];
  let [line, outage] = [new AbortController(), null];
  globalThis.fetch = async (address, options) => {
    if (!`${address}`.endsWith("/stream")) return realFetch(address, options);
    await outage;
    const own = new AbortController();
    for (const { signal } of [options, line]) signal.addEventListener("abort", () => own.abort());
    return realFetch(address, { ...options, signal: own.signal });
  };
  function onReady() {
    if (!steps.length) return end.abort();
    line.abort();
    [line, outage] = [new AbortController(), steps.shift()()];
  }
  return { signal: end.signal, onReady };
}"""
LONG_AGO = "2020-01-01T00:00:00Z"


async def test_node_plays_a_race_through_gateway_errors(node, line):
    line.lose_reply("/moves$", times=2)
    line.refuse("/me/stream", 503, "unavailable")
    delivered, log = await node(RACE)
    assert delivered == log
    seeds = [event["client_seed"] for event in log if event["type"] == "rolled"]
    assert len(set(seeds) - {""}) == len(seeds) <= line.count("/moves$") - 2


async def test_a_page_on_another_origin_plays_a_race(browser, serve):
    async def blank_page(reader, writer):
        await reader.read(65536)
        writer.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<title>Mine</title>")
        writer.close()

    async with (
        await asyncio.start_server(blank_page, "127.0.0.1", 0) as elsewhere,
        await browser.new_context() as context,
    ):
        origin = f"http://127.0.0.1:{elsewhere.sockets[0].getsockname()[1]}"
        site = serve(cors_origins=origin)
        page = await context.new_page()
        await page.goto(origin)
        load = f'const {{ Dicehall }} = await import("{site.url}/client.js");'
        delivered, log = await page.evaluate(f"async () => {{ let url; {load} {RACE} }}")
        await page.clock.set_system_time(LONG_AGO)
        read_clock = "return new Date((await new Dicehall().guest()).now()).toISOString();"
        servers_time = await page.evaluate(f"async () => {{ {load} {read_clock} }}")
    assert delivered == log
    assert log[-1]["type"] == "game_over"
    assert servers_time[:10] > LONG_AGO[:10]


async def test_what_happens_while_the_stream_is_down_is_delivered_once(node, http):
    ada, bob = await guest(http), await guest(http)
    games = [await seated(online(turn_seconds=3600), ada, bob) for _ in range(2)]
    delivered = await node(
        OUTAGES
        + """
        const [ada, bob] = logins.map((login) => new Dicehall(url, { store: { login } }));
        const delivered = [];
        const outage = outages(async () => {
          await bob.chat(games[0], "missed");
          await bob.move(games[1], { type: "resign" });
        });
        const onReady = () => (delivered.length ? bob.chat(games[0], "heard") : outage.onReady());
        for await (const { events, games } of ada.updates({ onReady })) {
          delivered.push(...events.map(({ type, text }) => text ?? type));
          if (delivered.includes("heard")) return [delivered, games.length];
        }""",
        logins=[login_of(ada), login_of(bob)],
        games=games,
    )
    ending = [event["type"] for event in (await ada.events(games[1]))[games[1]["last_event"] :]]
    assert delivered == [["missed", *ending, "heard"], 1]


async def test_games_that_begin_and_end_while_the_stream_is_down_are_delivered_once(
    node, http, line
):
    ada = await guest(http)
    old = await play_out(await ada.create(race()), ada)
    line.tamper(lambda fields: fields.get("id") == old["id"] and fields.update(created_at=LONG_AGO))
    delivered, logs = await node(
        OUTAGES
        + """
        const [hall, delivered, logs] = [new Dicehall(url, { store: { login } }), [], []];
        async function playTwelve() {
          while (logs.length < 12) {
            const game = await hall.createGame({ kind: "race" });
            await hall.move(game, { type: "resign" });
            logs.push(await hall.events(game.id));
          }
        }
        for await (const { events } of hall.updates(outages(playTwelve, () => {}))) {
          delivered.push(events);
        }
        return [delivered, logs];""",
        login=login_of(ada),
    )
    assert delivered == logs


@pytest.mark.parametrize("visibility", ["private", "public"])
async def test_a_lobby_that_was_left_while_the_stream_was_down_is_gone(node, http, visibility):
    ada, host = await guest(http), await guest(http)
    lobby = await seated(online(players=3, visibility=visibility), host, ada)
    gone = await node(
        OUTAGES
        + """
        const [hall, gone] = [new Dicehall(url, { store: { login } }), []];
        const options = outages(() => hall.post(`games/${id}/leave`), () => {});
        for await (const _ of hall.updates({ ...options, onGone: (...news) => gone.push(news) }));
        return gone;""",
        login=login_of(ada),
        id=lobby["id"],
    )
    assert gone == [[lobby["id"], []]]


async def test_a_long_poll_gets_its_wait_on_top_of_the_timeout(node):
    limits = await node("""
        const [hall, limits] = [new Dicehall(url, { timeout: 1000, attempts: 1 }), []];
        globalThis.fetch = async () => Response.json({ items: [] });
        globalThis.setTimeout = (_, ms) => void limits.push(ms);
        await hall.get("games", { my_turn: true, wait: 30 });
        await hall.get("games");
        return limits;""")
    assert limits == [31_000, 1000]


async def test_a_page_in_place_of_the_api_is_an_unexpected_reply_and_is_not_retried(node):
    codes, requests = await node("""
        let requests = 0;
        globalThis.fetch = async () => {
          requests += 1;
          return new Response("<h1>Hello</h1>", { headers: { "Content-Type": "text/html" } });
        };
        const hall = new Dicehall(url);
        const calls = [hall.guest(), hall.updates().next()];
        const codes = await Promise.all(calls.map((call) => call.catch(({ code }) => code)));
        return [codes, requests];""")
    assert (codes, requests) == (["unexpected_reply"] * 2, 2)


async def test_errors_carry_codes_and_tokens_renew_themselves(node, line):
    line.lose_reply("/achievements")
    codes = await node(
        """
        const store = { login: null };
        const hall = new Dicehall(url, { store, attempts: 1 });
        await hall.register(name, "correct horse");
        store.login.access = "expired";
        const { username } = await hall.get("/v1/me");
        const codeOf = (path) => hall.get(path).catch(({ status, code }) => `${status} ${code}`);
        const refused = [await codeOf("games/none"), await codeOf("achievements")];
        await hall.signOut();
        return [username === name, ...refused, await codeOf("me"), store.login];""",
        name=unique("ada"),
    )
    assert codes == [
        True,
        "404 not_found",
        "502 unexpected_reply",
        "401 unauthenticated",
        None,
    ]


async def test_the_declarations_compile_and_name_every_member(node):
    tsc = ROOT / "node_modules/.bin/tsc"
    if not tsc.exists():
        pytest.skip("TypeScript is not installed: run npm install")
    flags = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"]
    subprocess.run([tsc, *flags, Path(__file__).with_name("typed_client.ts")], check=True)

    members = await node("""
        const hall = new Dicehall(url);
        return [...Object.keys(hall), ...Object.getOwnPropertyNames(Dicehall.prototype)];""")
    declared = (ROOT / "api/web/client.d.ts").read_text().partition("export class Dicehall<")[2]
    assert set(re.findall(r"^  (?:readonly )?(\w+)[(<:]", declared, re.MULTILINE)) == set(members)


async def test_node_plays_on_advice_and_then_replays_and_reviews(node):
    body = """
    const hall = await new Dicehall(url).guest();
    let game = await hall.createGame({ kind: "pig", rules: { target: 20 }, practice: true });
    while (game.status === "active") {
      ({ game } = await hall.move(game, (await hall.advice(game.id)).choices[0].action));
    }
    const moves = [];
    for await (const { move } of hall.replay(game.id, { first: 1 })) moves.push(move);
    return [moves, await hall.review(game.id)];"""
    moves, review = await node(body)
    assert moves == [move["move"] for move in review["moves"]]
    assert [seat["lost"] for seat in review["seats"]] == [0, 0]

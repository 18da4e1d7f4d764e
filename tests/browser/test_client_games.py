"""Following games with /client.js: faults of one game, the store, and signing out."""

import pytest

from tests.browser.node import FAKE_SITE, login_of, node
from tests.support.client import guest, online, seated

__all__ = ["node"]
pytestmark = pytest.mark.anyio

# `heard` gets each update as its game's id and its events' numbers.
FOLLOW = """
const heard = [];
(async () => {
  for await (const { game, events } of hall.updates({ onReady: () => heard.push("ready") })) {
    heard.push(`${game.id}:${events.map(({ seq }) => seq)}`);
  }
})();
await pass(0);
tell("game", gameOf("a", 1));
tell("game", gameOf("b", 1));
tell("ready");
await pass(0);
heard.length = 0;
"""
FAULTS = {
    "500": '() => refusal(500, "internal_error")',
    "503": '() => refusal(503, "unavailable")',
    "no answer": "never",
}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
async def test_a_log_that_fails_holds_up_no_other_game_and_comes_later(node, fault):
    soon, late, mended, connections = await node(
        f"""{FAKE_SITE} {FOLLOW}
        routes["games/a/events"] = {fault};
        tell("game", gameOf("a", 3));
        tell("event", {{ game_id: "b", event: {{ seq: 2 }} }});
        tell("game", gameOf("b", 2));
        await pass(1000);
        const soon = [...heard];
        await pass(4250);
        const late = heard.splice(0);
        routes["games/a/events"] = logOf(3);
        await pass(6000);
        return [soon, late, heard, streams.length];"""
    )
    assert "b:2" in soon
    assert sorted(late) == ["a:", "b:2"], "The game can be played without its log"
    assert mended == ["a:2,3"]
    assert connections == 1


async def test_a_log_that_is_refused_for_good_is_skipped(node):
    heard = await node(
        f"""{FAKE_SITE} {FOLLOW}
        routes["games/a/events"] = () => refusal(409, "kind_unavailable");
        tell("game", gameOf("a", 3));
        await pass(5000);
        return heard;"""
    )
    assert heard == ["a:"]


async def test_a_game_that_cannot_be_looked_up_after_a_cut_does_not_delay_ready(node):
    heard = await node(
        f"""{FAKE_SITE} {FOLLOW}
        routes["games/a"] = routes.games = () => refusal(500, "internal_error");
        hall.reconnect();
        await pass(0);
        tell("game", gameOf("b", 1));
        tell("ready");
        await pass(500);
        routes["games/a"] = () => gameOf("a", 2, {{ status: "finished" }});
        routes["games/a/events"] = logOf(2);
        await pass(1000);
        return heard;"""
    )
    assert heard == ["b:", "ready", "a:2"]


async def test_the_store_has_whole_logs_and_changes_only_when_it_says_so(node, http):
    ada, bob = await guest(http), await guest(http)
    game = await seated(online(turn_seconds=3600), ada, bob)
    found = await node(
        """
        const [ada, bob] = logins.map((login) => new Dicehall(url, { store: { login } }));
        const { subscribe, getSnapshot } = ada.games();
        let [told, wake] = [getSnapshot(), () => {}];
        const unsubscribe = subscribe(() => wake((told = getSnapshot())));
        async function until(wanted) {
          while (!wanted(told)) await new Promise((resolve) => (wake = resolve));
          return told;
        }
        const first = await until(({ ready }) => ready);
        await bob.patch("me", { display_name: "Robert" });
        await until(({ games }) => games[0].events.some(({ name }) => name === "Robert"));
        await bob.move(game, { type: "resign" });
        const last = await until(({ games }) => games[0].game.status === "finished");
        const isStable = last === getSnapshot() && ada.games().subscribe === subscribe;
        unsubscribe();
        await null;
        return { first, last, isStable, afterwards: getSnapshot() };""",
        logins=[login_of(ada), login_of(bob)],
        game=game,
    )
    assert len(found["first"]["games"][0]["events"]) == game["last_event"]
    assert found["last"]["games"][0]["events"] == await ada.events(game)
    assert found["isStable"]
    assert found["afterwards"]["games"] == []


async def test_the_store_is_ready_though_one_log_fails_and_keeps_its_stream_when_resubscribed(node):
    lengths, connections = await node(
        FAKE_SITE
        + """
        routes["games/a/events"] = () => refusal(500, "internal_error");
        routes["games/b/events"] = logOf(2);
        const { subscribe, getSnapshot } = hall.games();
        const unsubscribe = subscribe(() => {});
        await pass(0);
        for (const id of ["a", "b"]) tell("game", gameOf(id, 2));
        tell("ready");
        unsubscribe();
        subscribe(() => {});
        await pass(250);
        const { ready, games } = getSnapshot();
        return [ready && games.map(({ events }) => events.length), streams.length];"""
    )
    assert lengths == [0, 2]
    assert connections == 1


APP_USERS = """
let [user, nextToken] = ["ann", async () => user];
routes.me = () => ({ id: user });
const app = new Dicehall(url, { getToken: () => nextToken() });
"""


async def test_after_sign_out_the_app_is_asked_who_its_user_is(node):
    found = await node(
        FAKE_SITE
        + APP_USERS
        + """
        const { subscribe, getSnapshot } = app.games();
        subscribe(() => {});
        const loop = app.turns().next().catch(({ code }) => code);
        await pass(0);
        user = "bob";
        await app.signOut();
        const [ended, stored] = [await loop, getSnapshot().error.code];
        await app.get("me");
        await pass(0);
        tell("ready");
        await pass(0);
        return { ended, stored, user: app.userId, ready: getSnapshot().ready };"""
    )
    assert found == {
        "ended": "unauthenticated",
        "stored": "unauthenticated",
        "user": "bob",
        "ready": True,
    }


async def test_a_token_that_arrives_after_sign_out_is_not_used(node):
    code, user = await node(
        FAKE_SITE
        + APP_USERS
        + """
        let give;
        nextToken = () => new Promise((resolve) => (give = resolve));
        const asking = app.get("games").catch(({ code }) => code);
        await pass(0);
        await app.signOut();
        give("ann");
        return [await asking, app.userId];"""
    )
    assert code == "unauthenticated"
    assert user is None

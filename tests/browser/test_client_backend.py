"""/client.js in an app's backend, which acts with a club's key."""

import sqlite3
from contextlib import closing
from hashlib import sha256

import pytest

from tests.browser.node import node
from tests.browser.steps import unique

__all__ = ["node"]
pytestmark = pytest.mark.anyio

APP = """
const backend = await new Dicehall(url).guest();
const { id } = await backend.createClub("App");
const { key } = await backend.createKey(id);
const token = await backend.playToken(key, "ann");
const open = (idempotencyKey) =>
  backend.openGame(key, id, { kind: "race", external_ids: ["ann"] }, { idempotencyKey });"""


async def test_a_clubs_key_plays_a_tournament_for_people_known_by_outside_ids(node):
    winner, leader = await node(
        """
        const owner = await new Dicehall(url).register(name, "correct horse");
        const club = await owner.createClub("Office");
        await (await new Dicehall(url).guest()).joinClub(club.join_code);
        const { key } = await owner.createKey(club.id);
        const people = await Promise.all(["u1", "u2"].map((id) => owner.external(key, id, id)));
        const game = { kind: "race", rules: { target: 10 } };
        const { id } = await owner.createTournament({ name: "Cup", game, club_id: club.id });
        for (const person of people) await person.joinTournament(id);
        await owner.startTournament(id);

        const over = new AbortController();
        await Promise.all(people.map(async (person) => {
          for await (const game of person.turns({ signal: over.signal })) {
            if ((await person.move(game, game.actions[0])).game.status === "finished") over.abort();
          }
        }));
        let tournament;
        while (!(tournament = await owner.tournament(id)).winner_id);
        const { items } = await owner.leaderboard("race", { club_id: club.id });
        return [tournament.winner_id, items[0].user_id];""",
        name=unique("owner"),
    )
    assert winner == leader


async def test_an_apps_backend_gives_tokens_opens_games_and_follows_results(node, line):
    line.lose_reply("POST .*/keys")
    line.refuse("/results", 500, "internal_error")
    outcome = await node("""
        const backend = await new Dicehall(url).guest();
        const { id } = await backend.createClub("App");
        const { key } = await backend.createKey(id);
        const keys = (await backend.get(`clubs/${id}/keys`)).items.length;
        const resumed = await new Dicehall(url).resume(backend.refreshToken);

        const [store, answers] = [{ login: null }, ["ann", "down", "ann", null]];
        function getToken() {
          const answer = answers.shift();
          if (answer === "down") throw new Error("The app is down.");
          return answer && backend.playToken(key, answer);
        }
        const ann = new Dicehall(url, { store, getToken });
        const scope = await ann.delete("me").catch(({ code }) => code);
        store.login.access = "expired";
        for (const reference of ["one", "two"]) {
          const settings = { kind: "race", external_ids: ["ann"], reference };
          const open = () => backend.openGame(key, id, settings, { idempotencyKey: reference });
          const game = await open();
          if ((await open()).id !== game.id) throw new Error("A second game was opened.");
          await ann.move(game, { type: "resign" });
        }
        store.login.access = "expired";
        const signedOut = await ann.get("me").catch(({ status }) => status);

        const first = (await backend.results(key, id).next()).value;
        const [stop, references] = [new AbortController(), [first.reference]];
        for await (const result of backend.results(key, id, first.cursor, stop)) {
          references.push(result.reference);
          setTimeout(() => stop.abort(), 50);
        }
        return [keys, resumed.userId === backend.userId, scope, signedOut, references];""")
    assert outcome == [1, True, "out_of_scope", 401, ["one", "two"]]


async def test_a_backend_undoes_games_and_removes_members(node):
    outcome = await node(
        APP
        + """
        const ann = new Dicehall(url, { getToken: () => token });
        await ann.move(await ann.createGame({ kind: "three_dice" }), { type: "resign" });
        const solo = await backend.openGame(key, id, { kind: "three_dice", external_ids: ["ann"] });
        await ann.move(solo, { type: "resign" });
        await backend.voidGame(key, id, solo.id);
        await backend.cancelGame(key, id, (await open()).id);
        const told = [];
        for await (const { type } of backend.results(key, id, null, { openedBy: "key" })) {
          if (told.push(type) === 3) break;
        }
        await backend.removeMember(key, id, ann.userId);
        told.push(await backend.playToken(key, "ann").catch(({ code }) => code));
        await backend.allowMember(key, id, ann.userId);
        return [...told, typeof (await backend.playToken(key, "ann", "A".repeat(61)))];"""
    )
    assert outcome == ["finished", "voided", "cancelled", "removed_from_club", "string"]


async def test_an_idempotency_key_is_any_text(node):
    outcomes = await node(
        APP
        + """
        const outcomes = [];
        for (const order of orders) {
          outcomes.push(await open(order).then(({ id }) => id, ({ name }) => name));
        }
        return outcomes;""",
        orders=["order-17 ", "order-17", "заказ", sha256("заказ".encode()).hexdigest(), ""],
    )
    assert outcomes[0] == outcomes[1]
    assert outcomes[2] == outcomes[3]
    assert outcomes[4] == "TypeError"
    assert len(set(outcomes)) == 3


async def test_updates_carry_on_with_a_new_token_when_the_stream_expires(node, server, folder):
    with closing(sqlite3.connect(folder / "dicehall.db")) as db:
        [(secret,)] = db.execute("SELECT value FROM secrets WHERE name = 'signing_key'")
    outcome = await node(
        APP
        + """
        const { createHmac } = await import("node:crypto");
        // The server's clock is real, so the first token is signed again, to lapse sooner.
        function shortLived() {
          const [header, payload] = token.split(".");
          const claims = JSON.parse(Buffer.from(payload, "base64url"));
          claims.exp = Math.ceil(Date.now() / 1000) + 3;
          const signed = `${header}.${Buffer.from(JSON.stringify(claims)).toString("base64url")}`;
          return `${signed}.${createHmac("sha256", secret).update(signed).digest("base64url")}`;
        }
        const [game, troubles] = [await open(), []];
        const store = { login: { access: shortLived(), userId: game.host_id } };
        async function getToken() {
          const renewed = await backend.playToken(key, "ann");
          const said = { body: { text: "Meanwhile" }, token: renewed };
          await backend.request("POST", `games/${game.id}/chat`, said);
          return renewed;
        }
        const ann = new Dicehall(url, { store, getToken, onTrouble: (it) => troubles.push(it) });
        for await (const { events } of ann.watch(game.id)) {
          const texts = events.flatMap(({ text }) => text ?? []);
          if (texts.length) return { texts, troubles };
        }""",
        secret=secret,
    )
    assert outcome["texts"] == ["Meanwhile"]
    assert outcome["troubles"] == []

"""The corners of editing a game, with sites that start and stop in this process."""

from contextlib import asynccontextmanager
from datetime import timedelta
from itertools import count

import pytest
from sqlmodel import update

from domain.games.play import changed_rules
from domain.storage.tables import GameRow
from domain.storage.tables.live import NodeRow
from tests.kit.pot import DOUBLED, ONLINE, UNAVAILABLE, WITH_RANDOM, edited, play, result_of
from tests.kit.table import play_to_the_end
from tests.support.client import ok, refusal, seated
from tests.support.clubs import at_tournament, in_play, once, started
from tests.support.releases import each_released
from tests.support.site import A_WEDNESDAY_NOON, Clock, open_site

pytestmark = pytest.mark.anyio


@pytest.fixture
def site_with(database_url, tmp_path):
    """Each has the game with these edits, or not at all, and the same `players`."""
    clock, numbers, players = Clock(A_WEDNESDAY_NOON), count(), []

    @asynccontextmanager
    async def start(changes):
        file = tmp_path / f"pot_{next(numbers)}.py"
        file.write_text(edited(changes or {}))
        games = ["race"] if changes is None else ["race", str(file)]
        async with open_site(database_url, clock=clock, games=games) as site:
            players[:] = players or [await site.guest(name) for name in ("Ada", "Bob", "Cy")]
            site.players = [player.through(site.http) for player in players]
            yield site

    return start


async def game_after(site, *actions, players=2):
    seats = site.players[:players]
    return await play(await seated(ONLINE | {"players": players}, *seats), seats, *actions)


def store(site, table, **values):
    return site.db.write(lambda tx: tx.session.exec(update(table).values(values)))


@pytest.mark.parametrize("is_older", [False, True], ids=["with its outcome", "as 1.2.0 left it"])
async def test_a_finished_game_is_read_with_no_code_at_all(site_with, is_older):
    async with site_with({}) as site:
        game = await game_after(site, "roll", "hold")
        if is_older:
            await store(site, GameRow, outcome=None, rules_fingerprint=None)
        record = ok(await site.players[0].look(game, "/record"))
    async with site_with(None) as site:
        ada = site.players[0]
        [listed] = await ada.every("/v1/games", status="finished")
        assert result_of(listed) == result_of(game)
        assert listed["display"] == []
        assert ok(await ada.look(game, "/record")) == record
        assert (await ada.events(game))[-1]["message"].endswith(" wins.")
        assert refusal(await ada.look(game, "/replay")) == UNAVAILABLE
        assert refusal(await ada.act(game, "rematch")) == UNAVAILABLE


async def test_new_ranks_do_not_change_who_won_a_game_that_stored_no_outcome(site_with):
    async with site_with({}) as site:
        game = await game_after(site, "roll", "hold")
        await store(site, GameRow, outcome=None, rules_fingerprint=None)
    async with site_with({"return -": "return "}) as site:
        assert result_of(await site.players[0].fresh(game)) == result_of(game)
        assert refusal(await site.players[0].look(game, "/replay")) == UNAVAILABLE


async def test_a_finished_game_that_display_fails_on_is_left_undrawn(site_with):
    async with site_with({}) as site:
        game = await game_after(site, "hold")
    async with site_with({"Pot: {self.pot}": "{1 / self.pot}"}) as site:
        assert ok(await site.players[0].look(game))["display"] == []


async def test_a_long_replay_is_refused_at_its_first_page_for_a_fault_in_its_last_move(site_with):
    async with site_with({}) as site:
        game = await game_after(site, *["roll"] * 210, "hold")
    async with site_with({"points=self.pot": "points=self.pot + 1"}) as site:
        assert refusal(await site.players[0].look(game, "/replay", limit=1)) == UNAVAILABLE
    async with site_with({"points=self.pot": "points=self.pot + 0"}) as site:
        ok(await site.players[0].look(game, "/replay", limit=1))


async def test_a_game_that_uses_random_does_not_replay_under_its_own_file(site_with):
    async with site_with(WITH_RANDOM) as site:
        game = await game_after(site, "roll", "hold")
        for path in "/replay", "/review":
            assert refusal(await site.players[0].look(game, path)) == UNAVAILABLE


async def test_no_game_is_replayed_while_its_rules_are_unchanged(site_with, monkeypatch):
    async with site_with({}) as site:
        game = await game_after(site, "roll")
    monkeypatch.delattr("dicehall.engine.log_check.positions_after")
    async with site_with({"Pot: ": "At stake: "}) as site:
        assert (await play(game, site.players, "hold"))["status"] == "finished"


async def test_a_game_that_start_up_has_not_checked_is_stopped_all_the_same(site_with, monkeypatch):
    async with site_with({}) as site:
        game = await game_after(site, "roll")
    monkeypatch.setattr(changed_rules, "_of_other_rules", lambda _: {})
    async with site_with(DOUBLED) as site:
        assert refusal(await site.players[0].look(game)) == UNAVAILABLE
        await site.wait(seconds=301)
    async with site_with({}) as site:
        assert (await site.players[0].fresh(game))["move"] == 1


async def test_nobody_runs_out_of_time_while_the_rules_are_away(site_with):
    async with site_with({}) as site:
        game = await game_after(site, "roll")
    async with site_with(DOUBLED) as site:
        await site.wait(seconds=400)
    async with site_with({}) as site:
        await site.wait(seconds=290)
        assert (await site.players[0].fresh(game))["move"] == 1
        await site.wait(seconds=11)
        assert (await site.players[0].fresh(game))["move"] == 2


async def test_only_a_seat_that_still_plays_may_cancel_and_its_log_keeps_secrets(site_with):
    async with site_with({}) as site:
        game = await game_after(site, "roll", players=3)
        ok(await site.players[2].act(game, "resign"))
    async with site_with({"Rolled": "Threw"}) as site:
        ada, _, cy = site.players
        assert refusal(await (await site.guest()).act(game, "resign")) == (404, "not_found")
        assert refusal(await cy.act(game, "resign")) == (409, "illegal_action")
        first = ok(await ada.act(game, "moves", "k", action={"type": "resign"}))
        assert ok(await ada.act(game, "resign", "k")) == first
        [rolled] = (event for event in await ada.events(game) if event["type"] == "pot.rolled")
        assert rolled.keys().isdisjoint({"face", "faces", "arguments"})


async def test_nobody_cancels_a_game_that_another_server_can_play(site_with):
    async with site_with({}) as site:
        game = await game_after(site, "roll")
        await site.beat()
    async with site_with(DOUBLED) as site:
        # The first server's heartbeat goes on.
        await store(site, NodeRow, seen_at=site.clock.now + timedelta(seconds=1))
        assert refusal(await site.players[0].act(game, "resign")) == UNAVAILABLE


async def test_a_tournament_plays_a_cancelled_match_again(site_with):
    async with site_with({}) as site:
        ada, bob, _ = site.players
        cup = await started(ada, ada, bob, game={"kind": "pot"})
        [match] = in_play(cup)
        game = await play(await ada.fresh({"id": match["game_id"]}), site.players, "roll")
    async with site_with(DOUBLED) as site:
        ada = site.players[0]
        ok(await ada.act(game, "resign"))
        await once(ada, cup, lambda now: in_play(now) != [match])
        [again] = in_play(ok(await ada.get(at_tournament(cup))))
        assert again["game_id"] != game["id"]


@each_released("shut_the_box.py")
async def test_a_releases_game_file_plays_on_a_game_that_has_no_fingerprint(database_url, file):
    async with open_site(database_url, games=[str(file)]) as site:
        ada = await site.guest()
        game = await ada.create({"kind": "shut_the_box"})
        game = ok(await ada.act(game, "moves", action=game["actions"][0]))["game"]
        await store(site, GameRow, rules_fingerprint=None)
    async with open_site(database_url, clock=site.clock, games=[str(file)]) as site:
        ada = ada.through(site.http)
        assert await ada.fresh(game) == game
        await ada.verified_record(await play_to_the_end(game, ada))

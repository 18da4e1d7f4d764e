import asyncio
from collections import defaultdict
from contextlib import aclosing

import pytest

from dicehall.client import Dicehall, DicehallError, _connection, _hedging
from tests.clients.proxy import proxy_to
from tests.clients.steps import next_events
from tests.process.patience import eventually

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

GAMES = 50
# Long enough turns that nobody is timed out while a node is down.
RACE = {"seating": "online", "turn_seconds": 3600, "rules": {"target": 15}}


class Bot:
    def __init__(self, hall):
        self.hall, self.heard, self.moves = hall, defaultdict(list), []

    async def play(self, games):
        ended, asked = set(), set()
        async with asyncio.TaskGroup() as tasks, aclosing(self.hall.updates()) as updates:
            async for update in updates:
                game = update.game
                self.heard[game["id"]] += update.events
                if update.over:
                    ended.add(game["id"])
                elif self.hall.is_my_turn(game) and (game["id"], game["move"]) not in asked:
                    asked.add((game["id"], game["move"]))
                    tasks.create_task(self._move(game))
                if len(ended) == games:
                    return

    async def _move(self, game):
        result = await self.hall.move(game, game["actions"][0])
        self.moves.append((game["id"], game["move"] + 1, result.events[0]["client_seed"]))

    async def has_made(self, moves):
        return len(self.moves) >= moves


async def test_a_bot_plays_50_games_over_one_stream_through_a_kill_and_502s(
    serve, database_url, monkeypatch
):
    # On a busy machine, a copy of the request for the stream would count as a second stream.
    monkeypatch.setattr(_hedging, "_SHORTEST_GAP_SECONDS", 60)
    node, other_node = (serve(database_url=database_url) for _ in range(2))
    async with (
        proxy_to(node, lose_every=7) as proxy,
        Dicehall(proxy.url, patience=120) as hall,
        Dicehall(other_node.url) as rival,
    ):
        bot, other = Bot(await hall.guest()), Bot(await rival.guest())
        lobbies = [await rival.create_game("race", **RACE) for _ in range(GAMES)]
        await asyncio.gather(*(hall.join(lobby["invite_code"]) for lobby in lobbies))
        playing = asyncio.gather(bot.play(GAMES), other.play(GAMES))
        await eventually(lambda: bot.has_made(40))
        node.kill()
        assert not playing.done()
        await asyncio.to_thread(node.start)
        await playing

        assert bot.heard == {lobby["id"]: await rival.events(lobby["id"]) for lobby in lobbies}
        recorded = [
            (game["id"], move["move"], move["client_seed"])
            async for game in rival.list("/v1/games", status="finished")
            for move in (await rival.get(f"/v1/games/{game['id']}/record"))["moves"]
            if game["seats"][move["seat"] - 1]["user_id"] == hall.user_id
        ]
        assert sorted(bot.moves) == sorted(recorded)
        assert proxy.most_streams == 1
        assert proxy.bad_gateways > len(recorded) // 7


async def test_a_silent_line_is_replaced_for_a_player_and_a_spectator(shared_server, monkeypatch):
    monkeypatch.setattr(_connection, "_SILENCE_SECONDS", 1)
    async with proxy_to(shared_server) as proxy, Dicehall(proxy.url) as hall:
        await hall.guest()
        game = await hall.create_game("race", rules={"target": 100})
        async with aclosing(hall.updates()) as mine, aclosing(hall.watch(game["id"])) as watched:
            for updates in mine, watched:
                assert (await anext(updates)).events == await hall.events(game["id"])
            proxy.silence_streams()
            moved = await hall.move(game, {"type": "turn"})
            for updates in mine, watched:
                assert await next_events(updates) == moved.events


async def test_the_stream_ends_with_an_error_when_its_login_does(shared_server):
    async with Dicehall(shared_server.url) as hall, Dicehall(shared_server.url) as elsewhere:
        await (await hall.guest()).create_game("three_dice")
        updates = hall.updates()
        await anext(updates)
        await (await elsewhere.resume(hall.refresh_token)).sign_out()
        with pytest.raises(DicehallError) as caught:
            await next_events(updates)
        assert caught.value.status == 401

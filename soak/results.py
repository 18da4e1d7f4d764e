"""A reader that follows the results feed through the kills, and what it must have got."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Mapping

from soak.account import Account
from soak.boards import winners_of
from soak.ledger import Json, Ledger


class ResultsReader:
    def __init__(self, admin: Account, ledger: Ledger) -> None:
        self._admin, self._ledger = admin, ledger
        self._after = ""

    async def follow_until(self, play: asyncio.Task[None]) -> None:
        while not play.done():
            await self._read(wait=1)
        while await self._read(wait=0):
            pass

    async def _read(self, wait: int) -> bool:
        page = await self._admin.ask("GET", f"/v1/admin/results?wait={wait}&after={self._after}")
        if page is None:
            return False
        self._ledger.results += page["items"]
        self._after = page["next_cursor"]
        return bool(page["items"])


def faults(results: list[Json], games: Mapping[str, Json]) -> Iterator[str]:
    times_read = Counter(result["game_id"] for result in results)
    for game_id, game in games.items():
        due = int(game["started_at"] is not None and game["finished_at"] is not None)
        if times_read[game_id] != due:
            yield f"game {game_id} is in the results {times_read[game_id]} times, not {due}"
    for result in results:
        game = games.get(result["game_id"])
        if game and _summary_of(result) != _expected_of(game):
            yield f"the result of game {game['id']} differs from the game"


def _summary_of(result: Json) -> tuple[object, ...]:
    seats = [(seat["user_id"], seat["score"], seat["won"]) for seat in result["seats"]]
    return result["type"], result["at"], seats


def _expected_of(game: Json) -> tuple[object, ...]:
    finished = game["status"] == "finished"
    between_people = game["ranked"] and game["seating"] == "online"
    winners = winners_of(game) if between_people or game["opened_by"] == "key" else []
    seats = [
        (seat["user_id"], seat["score"] if finished else None, seat["seat"] in winners)
        for seat in game["seats"]
    ]
    return game["status"], game["finished_at"], seats

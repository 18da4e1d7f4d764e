"""Players who do a little of everything, knowing no game's rules."""

import asyncio
import random
import secrets
from collections.abc import Callable

import httpx

from soak.account import Account, SocketAccount
from soak.ledger import Acknowledged, Json, Ledger
from soak.results import ResultsReader

PLAYERS = 12

_GAMES_AT_ONCE = 3
_ENTRANTS = 5
_MOVES_AT_A_SITTING = 10
_CHANCE_TO_RESIGN = 0.005
# The shortest turn of a ranked game, and one that players leave to its timer half of the time.
_RANKED_SECONDS, _HURRIED_SECONDS = 15, 1
_NOT_OPEN = ("game_not_open", "not_found")


def _table_near(seats: int, kind: Json) -> int:
    return int(min(kind["player_counts"], key=lambda count: abs(count - seats)))


class Crowd:
    def __init__(self, http: httpx.AsyncClient, ledger: Ledger) -> None:
        self._http, self._ledger = http, ledger
        self.accounts: list[Account] = []
        self._closing = False
        self._open_tournament: str | None = None
        self._tournaments_over = False

    async def play(self, promote: Callable[[str], object]) -> None:
        """Until `close`, and then until every game and tournament that began has ended.

        `promote` makes an admin of an account, which then follows the results.
        """
        admin = await Account(self._http, self._ledger).sign_up()
        promote(admin.id)
        async with asyncio.TaskGroup() as tasks:
            playing = tasks.create_task(self._play())
            tasks.create_task(ResultsReader(admin, self._ledger).follow_until(playing))

    async def _play(self) -> None:
        organiser = await self._newcomer(Account)
        self._kinds = await organiser.every("/v1/rulesets")
        self._for_several = [kind for kind in self._kinds if kind["max_players"] >= 2]
        self._for_two = [kind for kind in self._kinds if 2 in kind["player_counts"]]
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._hold_tournaments(organiser))
            for sort in (Account, SocketAccount) * (PLAYERS // 2):
                tasks.create_task(self._be_a_player(sort))

    def close(self) -> None:
        self._closing = True

    async def _newcomer(self, sort: type[Account]) -> Account:
        self.accounts.append(account := await sort(self._http, self._ledger).sign_up())
        return account

    async def _be_a_player(self, sort: type[Account]) -> None:
        me = await self._newcomer(sort)
        pastimes = {
            self._play_locally: 4,
            self._match_quickly: 6,
            self._host_a_hurried_game: 1,
            self._join_from_the_lobby: 3,
            self._enter_the_tournament: 3,
            self._delete: 0.5,
        }
        while True:
            over = self._tournaments_over
            games = await me.every("/v1/games?status=active")
            if over and not games:
                return
            moves = [await self._take_turn(me, game) for game in games]
            if not self._closing and len(games) < _GAMES_AT_ONCE:
                await random.choices(list(pastimes), list(pastimes.values()))[0](me)
            if me.id in self._ledger.deleted:
                me = await self._newcomer(sort)
            elif not any(moves):
                await asyncio.sleep(0.2)

    async def _take_turn(self, me: Account, game: Json) -> int:
        """Returns the number of moves made."""
        self._ledger.note(game)
        if game["turn_seconds"] == _HURRIED_SECONDS and random.random() < 0.5:
            return 0
        for made in range(_MOVES_AT_A_SITTING):
            seat = game["current_seat"]
            if seat is None or game["seats"][seat - 1]["user_id"] != me.id:
                return made
            # At the close, resigning saves waiting for long games.
            resigns = self._closing or random.random() < _CHANCE_TO_RESIGN
            action = {"type": "resign"} if resigns else random.choice(game["actions"])
            seed = secrets.token_hex(8)
            body = {"action": action, "expected_move": game["move"], "client_seed": seed}
            if not (result := await me.move(game["id"], body)):
                return made
            self._ledger.moves[game["id"]].append(Acknowledged(seed, action, result["events"]))
            self._ledger.counts["acknowledged moves"] += 1
            game = result["game"]
        return _MOVES_AT_A_SITTING

    async def _create(self, me: Account, settings: Json) -> None:
        # Public, so that the audit can read it even if its players delete their accounts.
        if game := await me.ask("POST", "/v1/games", settings | {"visibility": "public"}):
            self._ledger.note(game)
            self._ledger.created[me.id].add(game["id"])

    async def _play_locally(self, me: Account) -> None:
        kind = random.choice(self._kinds)
        seats = kind["min_players"]
        table = {"players": seats, "bots": seats - 1} if seats > 1 else {}
        await self._create(me, {"kind": kind["kind"], **table})

    async def _host_a_hurried_game(self, me: Account) -> None:
        kind = random.choice(self._for_several)
        table = {"players": _table_near(3, kind), "turn_seconds": _HURRIED_SECONDS}
        await self._create(me, {"kind": kind["kind"], "seating": "online", **table})

    async def _match_quickly(self, me: Account) -> None:
        kind = random.choice(self._for_several)
        wish = {
            "kind": kind["kind"],
            "players": _table_near(2, kind),
            "turn_seconds": _RANKED_SECONDS,
        }
        if game := await me.ask("POST", "/v1/lobby/quick", wish):
            self._ledger.note(game)
            self._ledger.counts["quick matches"] += 1

    async def _join_from_the_lobby(self, me: Account) -> None:
        lobby = await me.ask("GET", "/v1/lobby")
        if lobby and lobby["items"]:
            game = random.choice(lobby["items"])
            await me.ask("POST", f"/v1/games/{game['id']}/join", expect=_NOT_OPEN)

    async def _enter_the_tournament(self, me: Account) -> None:
        if tournament_id := self._open_tournament:
            path = f"/v1/tournaments/{tournament_id}/join"
            if await me.ask("POST", path, expect=["tournament_not_open"]):
                self._ledger.entrants[tournament_id].add(me.id)

    async def _delete(self, me: Account) -> None:
        # If the first reply is lost, the repeat finds the login gone.
        await me.ask("DELETE", "/v1/me", expect=["unauthenticated"])
        self._ledger.deleted.add(me.id)
        self.accounts.remove(me)

    async def _hold_tournaments(self, organiser: Account) -> None:
        while not self._closing:
            game = {"kind": random.choice(self._for_two)["kind"], "turn_seconds": _RANKED_SECONDS}
            made = await organiser.ask("POST", "/v1/tournaments", {"name": "Cup", "game": game})
            self._ledger.entrants[made["id"]] = set()
            self._open_tournament, path = made["id"], f"/v1/tournaments/{made['id']}"
            while (now := await organiser.ask("GET", path))["status"] in ("waiting", "active"):
                if now["status"] == "waiting" and (
                    self._closing or len(now["entrants"]) >= _ENTRANTS
                ):
                    self._open_tournament = None
                    step = "start" if len(now["entrants"]) >= 2 else "cancel"
                    await organiser.ask("POST", f"{path}/{step}", expect=["tournament_not_open"])
                await asyncio.sleep(0.5)
        self._tournaments_over = True

"""Holds the site against the ledger, through the API alone. Each check yields its faults."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator

from dicehall.engine.record import Fault, Record, verify
from domain.kinds.registry import KINDS
from soak import boards, ratings, results
from soak.account import Account
from soak.ledger import Acknowledged, Json, Ledger


class Audit:
    def __init__(self, ledger: Ledger, accounts: list[Account]) -> None:
        """`accounts` are those that were not deleted."""
        self._ledger, self._accounts, self._reader = ledger, accounts, accounts[0]
        self._games: dict[str, Json] = {}
        self.counts: Counter[str] = Counter()

    async def faults(self) -> list[str]:
        checks = (
            self._accounts_hold,
            self._games_hold,
            self._tournaments_hold,
            self._boards_hold,
            self._ratings_hold,
        )
        found = [fault for check in checks async for fault in check()]
        self.counts["results read"] = len(self._ledger.results)
        return [*found, *results.faults(self._ledger.results, self._games)]

    async def _accounts_hold(self) -> AsyncIterator[str]:
        for account in self._accounts:
            games = await account.every("/v1/games")
            for game in games:
                self._ledger.note(game)
            local = {game["id"] for game in games if game["seating"] == "local"}
            for game_id in local - self._ledger.created[account.id]:
                yield f"game {game_id} was made, but never acknowledged"
        for user_id in self._ledger.deleted:
            if await self._reader.ask("GET", f"/v1/users/{user_id}", expect=["not_found"]):
                yield f"account {user_id} outlived its deletion"
            self.counts["deletions"] += 1

    async def _games_hold(self) -> AsyncIterator[str]:
        for game_id, commitment in self._ledger.commitments.items():
            path = f"/v1/games/{game_id}"
            if not (game := await self._reader.ask("GET", path, expect=["not_found"])):
                yield f"game {game_id} is lost"
                continue
            log = await self._log_of(path)
            game["started_at"] = next((e["at"] for e in log if e["type"] == "started"), None)
            game["withheld_seats"] = [e["seat"] for e in log if e["type"] == "win_withheld"]
            game["attendance"] = ratings.attendance_in(log)
            self._games[game_id] = game
            self.counts[f"{game['status']} games"] += 1
            moves = self._ledger.moves[game_id]
            faults = list(_log_faults(game, log, moves))
            if game["notice"] not in (None, "absent"):
                faults.append(f"a kill left it with the notice {game['notice']}")
            if game["status"] == "active":
                faults.append("it never ended")
            elif game["status"] == "finished":
                record = await self._reader.ask("GET", f"{path}/record")
                faults += _record_faults(record, commitment, moves) if record else ["no record"]
                self.counts[f"records of {game['kind']}"] += 1
            self.counts.update(f"stored moves by {e['by']}" for e in log if "client_seed" in e)
            for fault in faults:
                yield f"game {game_id}: {fault}"

    async def _log_of(self, path: str) -> list[Json]:
        log: list[Json] = []
        while True:
            after = log[-1]["seq"] if log else 0
            page = await self._reader.ask("GET", f"{path}/events?limit=100&after={after}")
            if not (page and page["items"]):
                return log
            log += page["items"]

    async def _tournaments_hold(self) -> AsyncIterator[str]:
        for tournament_id, admitted in self._ledger.entrants.items():
            tournament = await self._reader.ask("GET", f"/v1/tournaments/{tournament_id}")
            games = [
                game for game in self._games.values() if game["tournament_id"] == tournament_id
            ]
            self.counts[f"{tournament['status']} tournaments"] += 1
            for fault in _bracket_faults(tournament, admitted - self._ledger.deleted, games):
                yield f"tournament {tournament_id}: {fault}"

    async def _boards_hold(self) -> AsyncIterator[str]:
        living = {account.id for account in self._accounts}
        kinds = await self._reader.every("/v1/rulesets")
        for path, expected in boards.recompute(kinds, list(self._games.values()), living):
            for fault in await self._board_faults(path, expected):
                yield fault

    async def _ratings_hold(self) -> AsyncIterator[str]:
        exports = {each.id: await each.ask("GET", "/v1/me/export") for each in self._accounts}
        games = list(self._games.values())
        self.counts["rated games"] = sum(map(ratings.was_rated, games))
        for ruleset in await self._reader.every("/v1/rulesets"):
            if name := ruleset["rating_board"]:
                kind, path = ruleset["kind"], f"/v1/leaderboards/{name}"
                misplaced = await self._board_faults(path, ratings.board(kind, exports))
                wrong = ratings.faults(kind, games, exports, of_teams=bool(ruleset["teams"]))
                for fault in (*wrong, *misplaced):
                    yield fault

    async def _board_faults(self, path: str, expected: boards.Board) -> list[str]:
        entries = await self._reader.every(path)
        shown = {entry["user_id"]: (entry["rank"], entry["value"]) for entry in entries}
        self.counts["board entries"] += len(entries)
        return [
            f"{path} gives {user_id} the rank and value {place}, not {earned}"
            for user_id in shown.keys() | expected.keys()
            if (place := shown.get(user_id)) != (earned := expected.get(user_id))
        ]


def _log_faults(game: Json, log: list[Json], moves: list[Acknowledged]) -> Iterator[str]:
    if [event["seq"] for event in log] != list(range(1, game["last_event"] + 1)):
        yield "its log has a gap"
    # The rest of an event may depend on who reads it, and on today's names.
    stored = {(event["seq"], event["type"], event["at"]) for event in log}
    for move in moves:
        if any((event["seq"], event["type"], event["at"]) not in stored for event in move.events):
            yield f"the acknowledged events from {move.events[0]['seq']} are lost"
    # A step of the rules carries the seed of the move that led to it.
    seeds = Counter(e["client_seed"] for e in log if e.get("client_seed") and e["by"] != "rules")
    if extra := seeds - Counter(move.client_seed for move in moves):
        yield f"{extra.total()} of its moves were doubled, or made though refused"


def _record_faults(record: Json, commitment: str, moves: list[Acknowledged]) -> Iterator[str]:
    try:
        verify(KINDS[record["kind"]], Record.model_validate(record), commitment)
    except Fault as fault:
        yield f"its record does not verify: {fault}"
    recorded = {move["move"]: move for move in record["moves"]}
    for seed, action, (event, *_) in moves:
        kept = recorded.get(event.get("move"), {})
        if (kept.get("client_seed"), kept.get("action")) != (seed, action["type"]):
            yield f"acknowledged move {event.get('move')} is not in its record"


def _bracket_faults(tournament: Json, admitted: set[str], games: list[Json]) -> Iterator[str]:
    if missing := admitted - {entrant["user_id"] for entrant in tournament["entrants"]}:
        yield f"the entries of {sorted(missing)} are lost"
    by_pair = defaultdict(list)
    for game in games:
        by_pair[frozenset(seat["user_id"] for seat in game["seats"])].append(game)
    for match in (match for round_ in tournament["rounds"] for match in round_):
        played = by_pair.pop(frozenset(match["user_ids"]), [])
        decisive = [game for game in played if boards.winners_of(game)]
        if len(played) > match["ties"] + 1 or any(g["id"] != match["game_id"] for g in decisive):
            yield f"a game of {match['user_ids']} was opened twice"
        if any(_winner_of(game) != match["winner_id"] for game in decisive):
            yield f"the winner of game {match['game_id']} did not go through"
    if by_pair:
        yield "it has games that are not in its bracket"


def _winner_of(game: Json) -> str:
    return str(game["seats"][game["winner_seat"] - 1]["user_id"])

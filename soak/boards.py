"""Every leaderboard, worked out afresh from the games, sharing no code with the server's."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import UTC, datetime

from soak.ledger import Json

_LEAGUE_GAMES_A_DAY = 10
_PERIODS: dict[str, Callable[[datetime], object]] = {
    "all": lambda _: None,
    "week": lambda at: at.isocalendar()[:2],
    "day": datetime.date,
}

# By account, its rank and value.
Board = dict[str, tuple[int, int]]


def winners_of(game: Json) -> list[int]:
    """The seats that are credited the win."""
    return [seat for seat in game["winner_seats"] if seat not in game["withheld_seats"]]


def recompute(
    kinds: list[Json], games: list[Json], living: set[str]
) -> Iterator[tuple[str, Board]]:
    """Each board's path, and what it should show."""
    now = datetime.now(UTC)
    ranked = [game for game in games if game["ranked"] and game["status"] == "finished"]
    for kind in kinds:
        name, of_scores = kind["kind"], kind["board"] == "best_score"
        results = _results([game for game in ranked if game["kind"] == name], living, of_scores)
        for period, key in _PERIODS.items():
            plain, league = defaultdict(list), defaultdict(list)
            for user_id, started, finished, points, in_league in results:
                if key(finished) == key(now):
                    plain[user_id].append(points)
                if in_league and key(started) == key(now):
                    league[user_id].append(points)
            path = f"/v1/leaderboards/{name}"
            yield f"{path}?period={period}", _ranked(plain, max if of_scores else sum)
            yield f"{path}_league?period={period}", _ranked(league, sum)


def _results(
    games: list[Json], living: set[str], of_scores: bool
) -> list[tuple[str, datetime, datetime, int, bool]]:
    results = []
    begun: dict[object, int] = defaultdict(int)
    for game in sorted(games, key=_start):
        started, finished = _start(game), datetime.fromisoformat(game["finished_at"])
        for seat in game["seats"]:
            if (user_id := seat["user_id"]) in living:
                begun[user_id, started.date()] += 1
                won = seat["seat"] in winners_of(game)
                points = max(seat["score"], 0) if of_scores else int(won)
                in_league = begun[user_id, started.date()] <= _LEAGUE_GAMES_A_DAY
                results.append((user_id, started, finished, points, in_league))
    return results


def _start(game: Json) -> datetime:
    return datetime.fromisoformat(game["started_at"] or game["created_at"])


def _ranked(points: dict[str, list[int]], total: Callable[[list[int]], int]) -> Board:
    return ranked_by({user_id: total(each) for user_id, each in points.items()})


def ranked_by(values: dict[str, int]) -> Board:
    return {
        user_id: (1 + sum(other > value for other in values.values()), value)
        for user_id, value in values.items()
    }

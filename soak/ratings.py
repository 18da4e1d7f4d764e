"""Ratings held against the games, sharing no code with the server's or with its library.

The change from a game of teams is taken as stored, and so is one against a deleted account, whose
ratings are erased.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple

from soak.boards import Board, ranked_by
from soak.ledger import Json

# A mean and a deviation.
Rating = tuple[float, float]

START: Rating = (1500, 70)

_BETA, _DRIFT = 120, 3
_MEETINGS_A_DAY, _GAMES_TO_BE_LISTED = 3, 10


class Attendance(NamedTuple):
    """What a game's log shows of it: the seats that made a move of their own, and its ending."""

    movers: set[int]
    abandoned: bool


def attendance_in(log: list[Json]) -> Attendance:
    own = (each for each in log if each.get("by") == "player" and each["type"] != "resigned")
    return Attendance({each["seat"] for each in own}, any(each.get("abandoned") for each in log))


def after_game(
    before: list[Rating], ranks: list[int], counts: Callable[[int, int], bool] = lambda *_: True
) -> list[Rating | None]:
    """Weng and Lin's Bradley-Terry update without teams, as the mean of a seat's duels.

    `counts` says which of them do, by index. It is None for a seat with none.
    """
    variances = [deviation**2 + _DRIFT**2 for _, deviation in before]
    after: list[Rating | None] = []
    share = 1 / (len(before) - 1)
    for own, ((mean, _), variance) in enumerate(zip(before, variances, strict=True)):
        gain = learnt = 0.0
        rivals = [other for other in range(len(before)) if other != own and counts(own, other)]
        for other in rivals:
            spread = math.sqrt(variance + variances[other] + 2 * _BETA**2)
            expected = 1 / (1 + math.exp((before[other][0] - mean) / spread))
            scored = 0.5 if ranks[own] == ranks[other] else float(ranks[own] < ranks[other])
            gain += share * variance / spread * (scored - expected)
            learnt += share * variance / spread**2 * expected * (1 - expected)
        after.append((mean + gain, math.sqrt(variance * (1 - learnt))) if rivals else None)
    return after


def _duel_counts(game: Json, played: Counter[str], rows: list[Json], own: int, other: int) -> bool:
    seat, rival = game["seats"][own], game["seats"][other]
    movers, abandoned = game["attendance"]
    # Only the server knows of requests that were no move.
    came = seat["seat"] in movers or seat["unrated_reason"] != "never_came"
    lost = rival["rank"] < seat["rank"]
    contested = lost or {seat["seat"], rival["seat"]} <= movers
    own_games = min(played[seat["user_id"]], rows[own]["rated_games"] if lost else math.inf)
    newcomer = played[rival["user_id"]] < _GAMES_TO_BE_LISTED <= own_games
    return came and contested and not (abandoned or newcomer)


def board(kind: str, exports: dict[str, Json]) -> Board:
    shown = {user_id: each["account"]["ratings"][kind] for user_id, each in exports.items()}
    return ranked_by(
        {id_: it["rating"] for id_, it in shown.items() if it["games"] >= _GAMES_TO_BE_LISTED}
    )


def faults(
    kind: str, games: list[Json], exports: dict[str, Json], *, of_teams: bool = False
) -> Iterator[str]:
    """`exports` are those of the living accounts, by id."""
    games = [game for game in games if game["kind"] == kind and game["started_at"]]
    yield from _meeting_faults(games)
    stored = {(id_, it["game_id"]): it for id_, each in exports.items() for it in each["seats"]}
    now, played = dict.fromkeys(exports, START), Counter[str]()
    for game in sorted(filter(was_rated, games), key=lambda game: game["finished_at"]):
        seats = [seat for seat in game["seats"] if seat["user_id"] in exports]
        rows = [stored[seat["user_id"], game["id"]] for seat in seats]
        before = [now[seat["user_id"]] for seat in seats]
        after: list[Rating | None] = [
            row["rating_after"] and (row["rating_after"], row["deviation_after"]) for row in rows
        ]
        if len(seats) == len(game["seats"]) and not of_teams:
            ranks = [seat["rank"] for seat in seats]
            after = after_game(before, ranks, partial(_duel_counts, game, played, rows))
        for seat, old, new in zip(seats, before, after, strict=True):
            earned = (round(old[0]), new and round(new[0]) - round(old[0]))
            if (shown := (seat["rating"], seat["rating_change"])) != earned:
                yield f"game {game['id']} gives a seat the rating and change {shown}, not {earned}"
            now[seat["user_id"]] = new or old
            played[seat["user_id"]] += new is not None
    for user_id, export in exports.items():
        due = {"rating": round(now[user_id][0]), "games": played[user_id]}
        if (held := export["account"]["ratings"][kind]) != due:
            yield f"account {user_id} has the {kind} rating {held}, not {due}"


def was_rated(game: Json) -> bool:
    return bool(game["rated"] and game["status"] == "finished" and not game["voided"])


def _meeting_faults(games: list[Json]) -> Iterator[str]:
    def meetings(game: Json) -> list[tuple[str, str, str]]:
        user_ids = sorted({seat["user_id"] for seat in game["seats"]} - {None})
        return [(game["started_at"][:10], *pair) for pair in combinations(user_ids, 2)]

    # A game that was cancelled, or unranked by a restore, held a place for a while.
    begun = Counter(
        each for game in games if game["ranked"] or game["notice"] for each in meetings(game)
    )
    rated = Counter(each for game in filter(was_rated, games) for each in meetings(game))
    for meeting, count in rated.items():
        if count > _MEETINGS_A_DAY:
            yield f"{count} games of {meeting} were rated"
    for game in games:
        if game["unrated_reason"] == "met_too_often":
            if max(begun[each] for each in meetings(game)) <= _MEETINGS_A_DAY:
                yield f"game {game['id']} was not rated, though its players had not met so often"
        elif not game["rated"] and game["ranked"] and len(game["seats"]) > 1:
            reason = "private_results" if game["private_results"] else "started_early"
            if game["unrated_reason"] != reason:
                yield f"game {game['id']} was not rated"

"""Whether a game is rated, and what its result does to each seat's rating.

That is decided as it starts, so that players know, and cannot choose which games to finish first.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import chain, combinations
from typing import NamedTuple

from sqlalchemy import bindparam
from sqlmodel import col, select

from domain.games import store
from domain.games.game import Game, Member
from domain.games.results.verdict import Side, UnratedReason, Verdict
from domain.standings import rating_method, ratings
from domain.standings.boards import day_key
from domain.standings.progress import Career
from domain.standings.rating_method import Rating
from domain.storage.query import Query
from domain.storage.tables import MemberRow
from domain.storage.transaction import Transaction

MEETINGS_A_DAY = 3


class _Seated(NamedTuple):
    game_id: str
    user_id: str


_RATED_THAT_DAY = Query(
    select(MemberRow.game_id, MemberRow.user_id).where(
        col(MemberRow.user_id).in_(bindparam("user_ids", expanding=True)),
        MemberRow.rated_on == bindparam("day"),
        MemberRow.kind == bindparam("kind"),
    ),
    into=_Seated,
)


def admit(tx: Transaction, game: Game) -> None:
    """For a game that has just started, and whose members are yet to be saved.

    The caller holds its players' league days, so games that start together are counted in turn.
    """
    user_ids = [member.user_id for member in game.members]
    game.unrated_at_start = _unrated_reason(tx, game, user_ids)
    if game.rated:
        current = ratings.current(tx, game.setup.kind.name, user_ids)
        for member in game.members:
            member.rating, member.rated_games = current[member.user_id]


def rated_games(game: Game, careers: Mapping[str, Career]) -> dict[int, int]:
    """By seat, as they are now: or a newcomer could start any number of games as one."""
    return {
        each.seat: careers[each.user_id].rated_games
        if each.user_id in careers
        else each.rated_games or 0
        for each in game.members
    }


def settle(tx: Transaction, game: Game, verdict: Verdict, careers: Mapping[str, Career]) -> None:
    """Give each seat its rating before and after. `careers` lacks the accounts that are deleted."""
    if not game.rated:
        clear(tx, game)
        return
    # A deleted account is still an opponent, with the rating that it had at the start.
    before = {
        each.seat: careers[each.user_id].rating
        if each.user_id in careers
        else each.rating or Rating()
        for each in game.members
    }

    # Seats whose duels are among the same sides share one call, as a large table's is costly.
    @cache
    def after_duels(among: frozenset[Side]) -> dict[int, Rating]:
        sides = sorted(among)
        old = [[before[seat] for seat in side.seats] for side in sides]
        new = rating_method.rate(old, [side.rank for side in sides], len(verdict.sides) - 1)
        seats = (seat for side in sides for seat in side.seats)
        return dict(zip(seats, chain(*new), strict=True))

    side_of = {seat: side for side in verdict.sides for seat in side.seats}
    for member in game.members:
        if member.user_id not in careers:
            _forget(member)
            continue
        rivals, member.no_duel_reason = verdict.duels[member.seat]
        member.rating = before[member.seat]
        if rivals:
            member.rating_after = after_duels(frozenset({side_of[member.seat], *rivals}))[
                member.seat
            ]
    store.save_ratings(tx, game)


def clear(tx: Transaction, game: Game) -> None:
    """For a game that is cancelled, unranked by a restore, or void. It uses up no meeting."""
    if any(member.rating for member in game.members):
        for member in game.members:
            _forget(member)
        store.save_ratings(tx, game)


def _forget(member: Member) -> None:
    member.rating = member.rating_after = member.rated_games = member.no_duel_reason = None


def _unrated_reason(tx: Transaction, game: Game, user_ids: list[str]) -> UnratedReason | None:
    if not game.ranked:
        return "unranked"
    if not (game.setup.kind.has_ratings and game.online) or game.setup.table.bots:
        return "no_ratings"
    if game.private_results:
        return "private_results"
    if game.unrated_at_start:  # its tournament gave one
        return game.unrated_at_start
    return "met_too_often" if _have_met_enough(tx, game, user_ids) else None


def _have_met_enough(tx: Transaction, game: Game, user_ids: list[str]) -> bool:
    assert game.started_at is not None
    today = {"day": day_key(game.started_at), "kind": game.setup.kind.name}
    tables = defaultdict(list)
    for row in tx.all(_RATED_THAT_DAY, user_ids=user_ids, **today):
        tables[row.game_id].append(row.user_id)
    meetings = Counter(pair for table in tables.values() for pair in combinations(sorted(table), 2))
    return max(meetings.values(), default=0) >= MEETINGS_A_DAY

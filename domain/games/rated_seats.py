"""Whether a game is rated, and what its result does to each seat's rating.

That is decided as it starts, so that players know, and cannot choose which games to finish first.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import combinations

from sqlalchemy import bindparam
from sqlmodel import col, select

from domain.clubs import membership
from domain.games import store
from domain.games.game import Game, Member
from domain.standings import rating_method, ratings
from domain.standings.boards import day_key
from domain.standings.rating_method import Rating
from domain.storage.query import Query
from domain.storage.tables import MemberRow
from domain.storage.transaction import Transaction

MEETINGS_A_DAY = 3

_RATED_THAT_DAY = Query(
    select(MemberRow.game_id, MemberRow.user_id).where(
        col(MemberRow.user_id).in_(bindparam("user_ids", expanding=True)),
        MemberRow.rated_on == bindparam("day"),
        MemberRow.kind == bindparam("kind"),
    )
)


def admit(tx: Transaction, game: Game) -> None:
    """For a ranked game that has just started.

    The caller holds its players' league days, so games that start together are counted in turn.
    """
    setup, user_ids = game.setup, [member.user_id for member in game.members]
    if not (setup.kind.has_ratings and game.online) or setup.table.bots:
        return
    club = membership.find(tx, setup.club_id) if setup.club_id else None
    if (club and club["private_results"]) or _have_met_enough(tx, game, user_ids):
        return
    current = ratings.current(tx, setup.kind.name, user_ids)
    for member in game.members:
        member.rating = current[member.user_id]
    if game.stored:  # or they are saved with the game, which is new
        store.save_ratings(tx, game)


def settle(tx: Transaction, game: Game, current: Mapping[str, Rating]) -> None:
    """Give each seat its rating before and after. `current` lacks the accounts that are deleted."""
    if not game.rated or game.private_results or len(sides := _sides(game)) < 2:
        clear(tx, game)
        return
    assert game.position is not None
    standings = game.position.standings()
    places = [min(standings[each.seat - 1].rank or 0 for each in side) for side in sides]
    # A deleted account is still an opponent, with the rating that it had at the start.
    before = [
        [current.get(each.user_id) or each.rating or Rating() for each in side] for side in sides
    ]
    for rated in zip(sides, before, rating_method.rate(before, places), strict=True):
        for member, old, new in zip(*rated, strict=True):
            if member.user_id not in current:
                member.rating = None
                continue
            member.rating = old
            member.rating_after = old if member.seat in game.withheld_seats else new
    store.save_ratings(tx, game)


def clear(tx: Transaction, game: Game) -> None:
    """For a game that turns out not to be rated. It uses up no meeting."""
    if any(member.rating for member in game.members):
        for member in game.members:
            member.rating = None
        store.save_ratings(tx, game)


def _have_met_enough(tx: Transaction, game: Game, user_ids: list[str]) -> bool:
    assert game.started_at is not None
    today = {"day": day_key(game.started_at), "kind": game.setup.kind.name}
    tables = defaultdict(list)
    for row in tx.all(_RATED_THAT_DAY, user_ids=user_ids, **today):
        tables[row["game_id"]].append(row["user_id"])
    meetings = Counter(pair for table in tables.values() for pair in combinations(sorted(table), 2))
    return max(meetings.values(), default=0) >= MEETINGS_A_DAY


def _sides(game: Game) -> list[list[Member]]:
    """Teams, or single players. One who resigned from a team that went on to win stands apart."""
    assert game.position is not None
    sides, winners = defaultdict(list), game.position.winner_seats
    for member in game.members:
        sides[game.position.team_of(member.seat), member.seat in winners].append(member)
    return list(sides.values())

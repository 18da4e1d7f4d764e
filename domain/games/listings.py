"""Lists of games, newest first. Each is a few index seeks, however many games there are."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import (
    ColumnElement,
    Select,
    and_,
    bindparam,
    exists,
    func,
    literal,
    literal_column,
    or_,
    true,
    union_all,
)
from sqlalchemy.orm import aliased
from sqlmodel import col, select

from domain.clubs import membership
from domain.errors import NotFound
from domain.games import kind_versions, store
from domain.games.game import Game, Status
from domain.kinds.registry import KINDS
from domain.paging import Cursors, Id, Page
from domain.players import account_rows, accounts
from domain.storage.query import Query
from domain.storage.tables.games import GameRow, InvitationRow, MemberRow
from domain.storage.tables.players import BlockRow
from domain.storage.tables.standings import RankedGameRow
from domain.storage.transaction import Transaction

Listed = Literal["waiting", "active"]

_CURSORS: Cursors[str] = Cursors(TypeAdapter(Id))
_ENDINGS = ("", "finished", "cancelled")
# Anyone may challenge an account, so a stream starts with only the newest.
_MOST_INVITATIONS = 200


def _seats_of(user_id: Any) -> Select[str]:
    return select(MemberRow.game_id).where(MemberRow.user_id == user_id)


def unfinished_of(user_id: Any) -> Select[str]:
    return _seats_of(user_id).where(col(MemberRow.unfinished) == true())


def is_blocked(user_id: Any) -> ColumnElement[bool]:
    """`access.is_blocked`, for a query of games."""
    sitter = aliased(MemberRow)
    blocks = (
        exists().where(col(BlockRow.user_id) == blocker, col(BlockRow.blocked_id) == blocked)
        for blocker, blocked in ((user_id, sitter.user_id), (sitter.user_id, user_id))
    )
    return exists().where(col(sitter.game_id) == GameRow.id, or_(*blocks))


def _invitations_of(user_id: Any) -> Select[str]:
    club_id = col(GameRow.club_id)
    return (
        select(InvitationRow.game_id)
        .join(GameRow)
        .where(InvitationRow.user_id == user_id, ~is_blocked(user_id))
        .where(or_(club_id.is_(None), club_id.in_(membership.clubs_of(user_id))))
    )


_CURRENT = Query(
    union_all(
        unfinished_of(bindparam("user")),
        _invitations_of(bindparam("user"))
        .order_by(col(InvitationRow.game_id).desc())
        .limit(_MOST_INVITATIONS)
        .subquery()
        .select(),
    ),
    into=str,
)
_NEXT_KIND = Query(
    select(MemberRow.kind)
    .where(MemberRow.user_id == bindparam("user"), col(MemberRow.kind) > bindparam("after"))
    .order_by(col(MemberRow.kind))
    .limit(literal_column("1")),
    into=str,
)


def current_ids(tx: Transaction, user_id: str) -> list[str]:
    """The unfinished games that an account sits in or is invited to, oldest first."""
    game_ids = tx.all(_CURRENT, user=user_id)
    if tx.club_scope:
        in_club = select(GameRow.id).filter_by(club_id=tx.club_scope.club_id)
        return sorted(tx.session.exec(in_club.where(col(GameRow.id).in_(game_ids))))
    return sorted(game_ids)


def games_of(
    tx: Transaction,
    user_id: str,
    *,
    status: Status | None,
    kind: str | None,
    my_turn: bool | None,
    limit: int,
    cursor: str | None,
    invited: bool = False,
) -> Page[Game]:
    wanted: list[ColumnElement[bool]] = [
        col(GameRow.finished_at).is_not(None) | kind_versions.playable()
    ]
    if tx.club_scope:
        wanted.append(col(GameRow.club_id) == tx.club_scope.club_id)
    if status:
        wanted.append(col(GameRow.status) == status)
    if kind:
        wanted.append(col(GameRow.kind) == kind)
    if my_turn is not None:
        is_awaited = func.coalesce(GameRow.turn_user_id, "").contains(user_id)
        wanted.append(is_awaited if my_turn else ~is_awaited)
    # Not a join, which PostgreSQL may choose to make by walking through everyone's games.
    fits = select(and_(*wanted)).where(GameRow.id == MemberRow.game_id).correlate(MemberRow)
    seats = _seats_of(user_id).where(fits.scalar_subquery())
    if invited:
        id_queries = [_invitations_of(user_id).where(*wanted)]
    elif my_turn or status in ("waiting", "active"):
        id_queries = [seats.where(col(MemberRow.unfinished) == true())]
    elif not (kind or status):
        id_queries = [seats]
    else:
        id_queries = [
            seats.where(col(MemberRow.kind) == name, col(MemberRow.ending) == ending)
            for name in ([kind] if kind else _kinds_played_by(tx, user_id))
            for ending in ([status] if status else _ENDINGS)
        ]
    return _newest_first(tx, id_queries, limit, cursor)


def _kinds_played_by(tx: Transaction, user_id: str) -> list[str]:
    """Loaded or not. Each is one index seek, where DISTINCT would read the whole history."""
    kinds = [""]
    while kind := tx.first(_NEXT_KIND, user=user_id, after=kinds[-1]):
        kinds.append(kind)
    return kinds[1:]


def ranked_games_of(
    tx: Transaction,
    user_id: str,
    kind: str | None,
    finished_at: datetime | None,
    limit: int,
    cursor: str | None,
) -> Page[Game]:
    """Those that have started, in any club or none, so only an admin may be shown them."""
    if account_rows.read(tx, user_id) is None:
        raise NotFound(accounts.NO_SUCH_ACCOUNT)
    ranked = select(RankedGameRow.game_id).where(RankedGameRow.user_id == user_id)
    if kind:
        ranked = ranked.where(RankedGameRow.kind == kind)
    if finished_at:
        ranked = ranked.where(RankedGameRow.finished_at == finished_at)
    return _newest_first(tx, [ranked], limit, cursor)


def public_games(
    tx: Transaction,
    user_id: str,
    limit: int,
    cursor: str | None,
    *,
    status: Listed = "waiting",
    kind: str | None = None,
    club_id: str | None = None,
    per_host: int | None = None,
) -> Page[Game]:
    """Of one kind or of all. Without a club, it is the games of no club."""
    if club_id is not None:
        membership.require_member(tx, user_id, club_id)
    kinds = [name for name in KINDS if kind in (name, None)]

    def listed(game: Any) -> list[ColumnElement[bool]]:
        flag = game.in_lobby if status == "waiting" else game.on_show
        return [flag == true(), game.club_id == club_id]

    query = select(GameRow.id).where(*listed(GameRow), kind_versions.playable())
    if status == "waiting":
        query = query.where(~is_blocked(user_id))
    if per_host:
        newer = aliased(GameRow)
        same_list = select(literal(1)).where(*listed(newer), col(newer.kind).in_(kinds))
        crowding = same_list.where(newer.host_id == GameRow.host_id, newer.id > GameRow.id)
        query = query.where(crowding.offset(per_host - 1).limit(1).scalar_subquery().is_(None))
    # PostgreSQL sees that the index is in this order only if the club is named, even when null.
    query = query.order_by(col(GameRow.club_id).desc())
    return _newest_first(tx, (query.where(GameRow.kind == name) for name in kinds), limit, cursor)


def _newest_first(
    tx: Transaction, id_queries: Iterable[Select[str]], limit: int, cursor: str | None
) -> Page[Game]:
    """Each query is for ids that an index holds in order."""
    before, tops = _CURSORS.read(cursor), []
    for id_query in id_queries:
        [game_id] = id_query.selected_columns
        rest = id_query.where(game_id < before) if before else id_query
        tops.append(rest.order_by(game_id.desc()).limit(limit + 1).subquery().select())
    found = sorted(tx.session.scalars(union_all(*tops)), reverse=True) if tops else []
    return games_in(tx, _CURSORS.page(found, limit, str))


def games_in(tx: Transaction, ids: Page[str]) -> Page[Game]:
    games = (store.read(tx, each, playable=False) for each in ids.items)
    return Page([game for game in games if game.playable], ids.next_cursor)

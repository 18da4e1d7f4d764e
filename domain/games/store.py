"""Games to and from their rows."""

import json
from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, exists, false, update
from sqlmodel import col, select

from dicehall.engine.fair_dice import FairDice
from dicehall.engine.options import Table
from domain.errors import NotFound
from domain.games import decoding
from domain.games.game import Clock, Game, Member, Setup
from domain.games.results.verdict import NoDuelReason
from domain.ids import is_id
from domain.kinds.registry import fingerprint_of
from domain.runtime.messages import FollowGame
from domain.standings.boards import day_key
from domain.standings.rating_method import Rating
from domain.storage.query import Query, columns_of, insert_row, update_row, upsert_row
from domain.storage.tables import GameRow, MemberRow, UserRow
from domain.storage.tables.games import InvitationRow
from domain.storage.tables.live import PresenceRow
from domain.storage.transaction import Transaction

CLOCKS = TypeAdapter(dict[int, Clock])
_OWN_MOVES = TypeAdapter(dict[int, tuple[int, int]])


def _reader_of(*names: str) -> Callable[[object], dict[str, Any]]:
    values_of = attrgetter(*names)
    return lambda source: dict(zip(names, values_of(source), strict=False))


_AS_JSON = {"invited", "declined", "kicked", "withheld_seats", "own_moves", "clocks", "position"}
# Any other field of Game that has a column of its name is stored as it is.
_PLAIN = [it.name for it in fields(Game) if it.name in GameRow.model_fields.keys() - _AS_JSON]

_plain_of = _reader_of(*_PLAIN)
_plain_setup_of = _reader_of("visibility", "club_id", "start_without_host", "bot_level", "practice")
_columns_of = _reader_of(*GameRow.model_fields)
_table_of = attrgetter(*Table._fields)


class _Seated(NamedTuple):
    user_id: str
    seat: int
    timeouts: int
    absent: bool | None
    seated_after: int
    rating: float | None
    deviation: float
    rating_after: float | None
    deviation_after: float
    rated_games: int | None
    no_duel_reason: NoDuelReason | None
    display_name: str
    dice_skin: str
    online: bool


_BY_ID = select(GameRow).where(GameRow.id == bindparam("id"))
_OF_GAME = col(MemberRow.game_id) == bindparam("game")
_OF_USER = col(MemberRow.user_id) == bindparam("user")

_READ = Query(_BY_ID, into=columns_of(GameRow))
_LOCK = Query(_BY_ID.with_for_update(key_share=True), into=columns_of(GameRow))
_LOCK_IF_FREE = Query(
    _BY_ID.with_for_update(key_share=True, skip_locked=True), into=columns_of(GameRow)
)
_INSERT = insert_row(GameRow)
_RATING_COLUMNS = (
    *("rating", "deviation", "rating_after", "deviation_after"),
    *("rated_games", "no_duel_reason"),
)
_SEATED = (
    select(MemberRow.user_id, MemberRow.seat, MemberRow.timeouts, MemberRow.absent)
    .add_columns(col(MemberRow.seated_after), *(getattr(MemberRow, it) for it in _RATING_COLUMNS))
    .add_columns(col(UserRow.display_name), col(UserRow.dice_skin))
    .join(UserRow)
    .where(_OF_GAME)
)
_IS_ONLINE = exists().where(col(PresenceRow.user_id) == UserRow.id)
_MEMBERS = Query(_SEATED.add_columns(false().label("online")), into=_Seated)
_MEMBERS_WITH_PRESENCE = Query(_SEATED.add_columns(_IS_ONLINE.label("online")), into=_Seated)
_PRESENCE = Query(
    select(PresenceRow.node_id).where(PresenceRow.user_id == bindparam("user")), into=str
)
_SAVE_MEMBER = upsert_row(MemberRow)
_SAVE_RATING = Query(
    update(MemberRow)
    .where(_OF_GAME, _OF_USER)
    .values({name: bindparam(name) for name in (*_RATING_COLUMNS, "rated_on")})
)
_REMOVE_MEMBER = Query(delete(MemberRow).where(_OF_GAME, _OF_USER))
_RELEASE_MEMBER = Query(
    update(MemberRow).where(_OF_GAME, _OF_USER).values(unfinished=false(), ending=bindparam("as"))
)
_INVITE = insert_row(InvitationRow)
_UNINVITE = Query(
    delete(InvitationRow).where(
        col(InvitationRow.user_id) == bindparam("user"),
        col(InvitationRow.game_id) == bindparam("game"),
    )
)


def read(tx: Transaction, game_id: str, *, playable: bool = True) -> Game:
    """Without `playable`, a game that the loaded rules cannot play on is not refused."""
    return _load(tx, _READ, game_id, playable)


def lock(tx: Transaction, game_id: str, *, playable: bool = True) -> Game:
    """Load a game to change it. Lock games first, then accounts, then leaderboard counts."""
    kept: Game | None = tx.cache.take(game_id) if tx.cache else None
    if kept is None:
        return _load(tx, _LOCK, game_id, playable)
    if tx.club_scope:
        tx.club_scope.require(kept.setup.club_id)
    return kept


def keep_for_next_move(tx: Transaction, game: Game) -> None:
    """For a game that has just been saved. Streams still hold it, so a copy is kept."""
    if tx.cache and not game.ended:
        kept = game.copy()
        _read_clocks(kept)
        tx.cache.keep(game.id, kept, *[member.user_id for member in game.members])


def lock_if_free(tx: Transaction, game_id: str) -> Game | None:
    try:
        return _load(tx, _LOCK_IF_FREE, game_id)
    except NotFound:
        return None


def insert(tx: Transaction, game: Game) -> None:
    setup = game.setup
    game.stored = {
        **setup.table._asdict(),
        **_plain_setup_of(setup),
        **_changing_columns(game),
        "kind": setup.kind.name,
        "rules": setup.rules.model_dump_json(),
        "names": _write_list(setup.names),
        "server_seed": game.dice.server_seed,
        "invited": None if game.invited is None else json.dumps(game.invited),
        "restore_pending": False,
    }
    tx.run(_INSERT, **game.stored)


def save(tx: Transaction, game: Game) -> None:
    """Only what changed: naming a column costs a check of its indexes and foreign key."""
    before = game.stored
    if changes := {name: it for name, it in _changing_columns(game).items() if it != before[name]}:
        tx.run(_update_of(*changes), row_id=game.id, **changes)
        game.stored = before | changes
    if game.invited is not None:
        _save_invitations(tx, game)
    if before["finished_at"]:
        # Nobody's stream follows a game that had already ended.
        point_to(tx, game, (member.user_id for member in game.members), before["last_event"])


def point_to(tx: Transaction, game: Game, user_ids: Iterable[str], after: int) -> None:
    """Tell these accounts' streams to follow the game, from the event after `after`."""
    for user_id in user_ids:
        tx.announce(FollowGame(user_id, game.id, after))


def is_online(tx: Transaction, user_id: str) -> bool:
    return tx.first(_PRESENCE, user=user_id) is not None


def save_members(tx: Transaction, game: Game, members: Iterable[Member]) -> None:
    """Of an unfinished game."""
    of_game = {"game_id": game.id, "kind": game.setup.kind.name, "unfinished": True, "ending": ""}
    rows = (
        {
            "user_id": member.user_id,
            "seat": member.seat,
            "timeouts": member.timeouts,
            "absent": member.absent,
            "seated_after": member.seated_after,
            **_rating_columns(game, member),
            **of_game,
        }
        for member in members
    )
    tx.run_each(_SAVE_MEMBER, rows)


def save_ratings(tx: Transaction, game: Game) -> None:
    rows = (
        {"game": game.id, "user": member.user_id, **_rating_columns(game, member)}
        for member in game.members
    )
    tx.run_each(_SAVE_RATING, rows)


def remove_member(tx: Transaction, game: Game, member: Member) -> None:
    game.members.remove(member)
    tx.run(_REMOVE_MEMBER, game=game.id, user=member.user_id)


def release_members(tx: Transaction, game: Game, members: list[Member]) -> None:
    """Stop counting this game among their unfinished ones."""
    of_game = {"game": game.id, "as": game.status if game.ended else ""}
    tx.run_each(_RELEASE_MEMBER, ({**of_game, "user": each.user_id} for each in members))


def _save_invitations(tx: Transaction, game: Game) -> None:
    before, after = game.stored_invitations, game.awaited
    tx.run_each(_UNINVITE, ({"user": each, "game": game.id} for each in before - after))
    tx.run_each(_INVITE, ({"user_id": each, "game_id": game.id} for each in after - before))
    game.stored_invitations = after


def _load(tx: Transaction, query: Query[GameRow], game_id: str, playable: bool = True) -> Game:
    row = tx.first(query, id=game_id) if is_id(game_id) else None
    if row is None:
        raise NotFound
    if tx.club_scope:
        tx.club_scope.require(row.club_id)
    # A statement of its own: joined to the lock, it would see the members from before the wait.
    seated = _MEMBERS_WITH_PRESENCE if row.seating == "online" else _MEMBERS
    members = sorted(map(_member, tx.all(seated, game=game_id)), key=attrgetter("seat"))
    table, names = Table(*_table_of(row)), _read_list(row.names)
    kind, rules, position, fits = decoding.decode(tx, row, table)
    game = Game(
        **_plain_of(row),
        setup=Setup(kind, rules, table, names=names, **_plain_setup_of(row)),
        dice=FairDice(game_id, row.server_seed),
        members=members,
        position=position,
        invited=None if row.invited is None else json.loads(row.invited),
        declined=_read_list(row.declined),
        kicked=_read_list(row.kicked),
        withheld_seats=_read_list(row.withheld_seats),
        own_moves=_OWN_MOVES.validate_json(row.own_moves) if row.own_moves else {},
        stored=_columns_of(row),
        playable=fits,
    )
    if fits and not row.finished_at:
        game.rules_fingerprint = fingerprint_of(kind)
    game.stored_invitations = game.awaited
    _read_clocks(game)
    if playable:
        game.require_playable()
    return game


def _member(row: _Seated) -> Member:
    before, after = row.rating, row.rating_after
    return Member(
        row.user_id,
        row.seat,
        row.timeouts,
        row.display_name,
        row.dice_skin,
        row.online,
        bool(row.absent),
        row.seated_after,
        None if before is None else Rating(before, row.deviation),
        None if after is None else Rating(after, row.deviation_after),
        row.rated_games,
        row.no_duel_reason,
    )


def _rating_columns(game: Game, member: Member) -> dict[str, object]:
    before, after = member.rating or (None, None), member.rating_after or (None, None)
    values = (*before, *after, member.rated_games, member.no_duel_reason)
    day = day_key(game.started_at) if member.rating and game.started_at else None
    return dict(zip(_RATING_COLUMNS, values, strict=True), rated_on=day)


def _changing_columns(game: Game) -> dict[str, object]:
    public = game.setup.visibility == "public"
    return _plain_of(game) | {
        "players": game.setup.table.players,
        "position": game.position.stored() if game.position else None,
        "clocks": _stored_clocks(game),
        "declined": _write_list(game.declined),
        "kicked": _write_list(game.kicked),
        "withheld_seats": _write_list(game.withheld_seats),
        "own_moves": _OWN_MOVES.dump_json(game.own_moves).decode() if game.own_moves else None,
        "in_lobby": public and game.status == "waiting" and game.invited is None,
        "on_show": public and game.status == "active",
        "turn_user_id": _turn_user_id(game),
    }


def _turn_user_id(game: Game) -> str | None:
    if not game.playable:
        # Without its rules there is no telling who is awaited, and no move can have been made.
        return game.stored.get("turn_user_id")
    members = map(game.member_at, game.to_move)
    return " ".join({member.user_id: None for member in members if member}) or None


def _stored_clocks(game: Game) -> str | None:
    """Where one seat moves at a time, its clock follows from `due_at` and `move`."""
    if not game.playable:
        return game.stored.get("clocks")
    has_several = game.setup.kind.simultaneous and game.clocks
    return CLOCKS.dump_json(game.clocks).decode() if has_several else None


def _read_clocks(game: Game) -> None:
    if stored := game.stored["clocks"]:
        game.clocks = CLOCKS.validate_json(stored)
    else:
        game.clocks = dict.fromkeys(game.to_move, Clock(game.due_at, game.move))


def _read_list(stored: str | None) -> tuple[Any, ...]:
    return tuple(json.loads(stored)) if stored else ()


def _write_list(items: tuple[object, ...]) -> str | None:
    return json.dumps(items) if items else None


@cache
def _update_of(*columns: str) -> Query:
    return update_row(GameRow, columns)

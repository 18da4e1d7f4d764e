"""Games to and from their rows."""

import json
import logging
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import bindparam, delete, exists, false, update
from sqlmodel import col, select

from dicehall.engine.fair_dice import FairDice
from dicehall.engine.kind import Kind
from dicehall.engine.options import Rules, Table
from dicehall.engine.position import Position
from domain.errors import NotFound
from domain.games import kind_versions
from domain.games.game import Clock, Game, Member, Setup, Visibility
from domain.ids import is_id
from domain.kinds.registry import KINDS
from domain.runtime.messages import FollowGame
from domain.standings.boards import day_key
from domain.standings.rating_method import Rating
from domain.storage.query import Query, Row, insert_row, update_row, upsert_row
from domain.storage.tables import GameRow, MemberRow, UserRow
from domain.storage.tables.games import InvitationRow
from domain.storage.tables.live import PresenceRow
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)

CLOCKS = TypeAdapter(dict[int, Clock])
_LAST_MOVES = TypeAdapter(dict[int, int])

_BY_ID = select(GameRow).where(GameRow.id == bindparam("id"))
_OF_GAME = col(MemberRow.game_id) == bindparam("game")
_OF_USER = col(MemberRow.user_id) == bindparam("user")

_READ = Query(_BY_ID)
_LOCK = Query(_BY_ID.with_for_update(key_share=True))
_LOCK_IF_FREE = Query(_BY_ID.with_for_update(key_share=True, skip_locked=True))
_INSERT = insert_row(GameRow)
_RATING_COLUMNS = (
    *("rating", "deviation", "rating_after", "deviation_after"),
    *("rated_games", "no_duel_reason"),
)
_SEATED = (
    select(MemberRow.user_id, MemberRow.seat, MemberRow.timeouts, MemberRow.absent)
    .add_columns(*(getattr(MemberRow, name) for name in _RATING_COLUMNS))
    .add_columns(col(MemberRow.seated_after), col(UserRow.display_name), col(UserRow.dice_skin))
    .join(UserRow)
    .where(_OF_GAME)
)
_MEMBERS = Query(_SEATED)
_MEMBERS_WITH_PRESENCE = Query(
    _SEATED.add_columns(exists().where(col(PresenceRow.user_id) == UserRow.id).label("online"))
)
_PRESENCE = Query(select(PresenceRow.node_id).where(PresenceRow.user_id == bindparam("user")))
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
    """Without `playable`, a game of an unavailable kind is returned and not refused."""
    return _load(tx, _READ, game_id, playable)


def lock(tx: Transaction, game_id: str, *, playable: bool = True) -> Game:
    """Load a game to change it. Lock games first, then accounts, then leaderboard counts."""
    return _load(tx, _LOCK, game_id, playable)


def lock_if_free(tx: Transaction, game_id: str) -> Game | None:
    try:
        return _load(tx, _LOCK_IF_FREE, game_id)
    except NotFound:
        return None


def insert(tx: Transaction, game: Game, reference: str | None) -> None:
    setup = game.setup
    game.stored = _changing_columns(game)
    tx.run(
        _INSERT,
        id=game.id,
        kind=setup.kind.name,
        rules=setup.rules.model_dump_json(),
        bots=setup.table.bots,
        seating=setup.table.seating,
        turn_seconds=setup.table.turn_seconds,
        visibility=setup.visibility,
        ranked=game.ranked,
        server_seed=game.dice.server_seed,
        invite_code=game.invite_code,
        invited=None if game.invited is None else json.dumps(game.invited),
        created_at=game.created_at,
        kind_version=game.kind_version,
        club_id=setup.club_id,
        tournament_id=game.tournament_id,
        names=_write_list(setup.names),
        start_without_host=setup.start_without_host,
        bot_level=setup.bot_level,
        practice=setup.practice,
        restore_pending=False,
        reference=reference,
        private_results=game.private_results,
        opened_by=game.opened_by,
        **game.stored,
    )


def save(tx: Transaction, game: Game) -> None:
    """Only what changed: naming a column costs a check of its indexes and foreign key."""
    before, game.stored = game.stored, _changing_columns(game)
    if changes := {name: value for name, value in game.stored.items() if value != before[name]}:
        tx.run(_update_of(*changes), row_id=game.id, **changes)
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


def _load(tx: Transaction, query: Query, game_id: str, playable: bool = True) -> Game:
    row = tx.first(query, id=game_id) if is_id(game_id) else None
    if row is None:
        raise NotFound
    if tx.club_scope:
        tx.club_scope.require(row["club_id"])
    # A statement of its own: joined to the lock, it would see the members from before the wait.
    seated = _MEMBERS_WITH_PRESENCE if row["seating"] == "online" else _MEMBERS
    members = [_member(member) for member in tx.all(seated, game=game_id)]
    members.sort(key=lambda member: member.seat)
    table = Table(row["players"], row["bots"], row["seating"], row["turn_seconds"])
    decoded = _decoded(row, table)
    setup, position = decoded or (
        Setup(kind_versions.stand_in(row["kind"]), Rules(), table, row["visibility"]),
        None,
    )
    unusual = row["club_id"] or row["names"] or row["start_without_host"] or row["practice"]
    if unusual or row["bot_level"] != "normal":
        setup = setup._replace(
            club_id=row["club_id"],
            names=_read_list(row["names"]),
            start_without_host=row["start_without_host"],
            bot_level=row["bot_level"],
            practice=row["practice"],
        )
    game = Game(
        id=game_id,
        setup=setup,
        ranked=row["ranked"],
        dice=FairDice(game_id, row["server_seed"]),
        host_id=row["host_id"],
        members=members,
        created_at=row["created_at"],
        invite_code=row["invite_code"],
        invited=row["invited"] and json.loads(row["invited"]),
        status=row["status"],
        position=position,
        move=row["move"],
        last_event=row["last_event"],
        due_at=row["due_at"],
        finished_at=row["finished_at"],
        rematch_id=row["rematch_id"],
        stored=row,
        kind_version=row["kind_version"],
        tournament_id=row["tournament_id"],
        started_at=row["started_at"],
        declined=_read_list(row["declined"]),
        kicked=_read_list(row["kicked"]),
        notice=row["notice"],
        failures=row["failures"],
        private_results=row["private_results"],
        opened_by=row["opened_by"],
        unrated_at_start=row["unrated_at_start"],
        last_moves=_LAST_MOVES.validate_json(row["last_moves"]) if row["last_moves"] else {},
        withheld_seats=_read_list(row["withheld_seats"]),
        voided=row["voided"],
        playable=decoded is not None,
    )
    game.stored_invitations = game.awaited
    if row["clocks"]:
        game.clocks = CLOCKS.validate_json(row["clocks"])
    else:
        game.clocks = dict.fromkeys(game.to_move, Clock(game.due_at, game.move))
    if playable:
        game.require_playable()
    return game


def _member(row: Row) -> Member:
    before, after = row["rating"], row["rating_after"]
    return Member(
        row["user_id"],
        row["seat"],
        row["timeouts"],
        row["display_name"],
        row["dice_skin"],
        row.get("online", False),
        bool(row["absent"]),
        row["seated_after"],
        None if before is None else Rating(before, row["deviation"]),
        None if after is None else Rating(after, row["deviation_after"]),
        row["rated_games"],
        row["no_duel_reason"],
    )


def _rating_columns(game: Game, member: Member) -> Row:
    before, after = member.rating or (None, None), member.rating_after or (None, None)
    values = (*before, *after, member.rated_games, member.no_duel_reason)
    day = day_key(game.started_at) if member.rating and game.started_at else None
    return dict(zip(_RATING_COLUMNS, values, strict=True), rated_on=day)


def _decoded(row: Row, table: Table) -> tuple[Setup, Position | None] | None:
    kind = KINDS.get(row["kind"])
    if kind is None or kind.version != row["kind_version"]:
        return None
    try:
        setup = _setup(kind, row["rules"], table, row["visibility"])
        return setup, row["position"] and kind.position.restored(setup.rules, row["position"])
    except ValidationError:
        log.warning("Game %s does not fit %s. Does that need a new version?", row["id"], kind.name)
        return None


def _changing_columns(game: Game) -> Row:
    public = game.setup.visibility == "public"
    return {
        "players": game.setup.table.players,
        "host_id": game.host_id,
        "status": game.status,
        "position": game.position.stored() if game.position else game.stored.get("position"),
        "move": game.move,
        "last_event": game.last_event,
        "due_at": game.due_at,
        "clocks": _stored_clocks(game),
        "finished_at": game.finished_at,
        "rematch_id": game.rematch_id,
        "started_at": game.started_at,
        "declined": _write_list(game.declined),
        "kicked": _write_list(game.kicked),
        "notice": game.notice,
        "failures": game.failures,
        "in_lobby": public and game.status == "waiting" and game.invited is None,
        "on_show": public and game.status == "active",
        "turn_user_id": _turn_user_id(game),
        "unrated_at_start": game.unrated_at_start,
        "last_moves": _LAST_MOVES.dump_json(game.last_moves).decode() if game.last_moves else None,
        "withheld_seats": _write_list(game.withheld_seats),
        "voided": game.voided,
    }


def _turn_user_id(game: Game) -> str | None:
    if not (game.playable or game.ended):
        # Without its kind the position cannot be read, and no move can have been made.
        return game.stored.get("turn_user_id")
    members = map(game.member_at, game.to_move)
    return " ".join({member.user_id: None for member in members if member}) or None


def _stored_clocks(game: Game) -> str | None:
    """Where one seat moves at a time, its clock follows from `due_at` and `move`."""
    has_several = game.setup.kind.simultaneous or not game.playable
    return CLOCKS.dump_json(game.clocks).decode() if has_several and game.clocks else None


def _read_list(stored: str | None) -> tuple[Any, ...]:
    return tuple(json.loads(stored)) if stored else ()


def _write_list(items: tuple[object, ...]) -> str | None:
    return json.dumps(items) if items else None


@cache
def _update_of(*columns: str) -> Query:
    return update_row(GameRow, columns)


@lru_cache(maxsize=1024)
def _setup(kind: Kind, rules: str, table: Table, visibility: Visibility) -> Setup:
    return Setup(kind, kind.rules.model_validate_json(rules), table, visibility)

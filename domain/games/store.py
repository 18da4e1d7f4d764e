"""Games to and from their rows."""

import json
from functools import cache, lru_cache

from pydantic import TypeAdapter
from pydantic_core import from_json
from sqlalchemy import bindparam, delete, false, update
from sqlmodel import col, select

from domain.errors import NotFound
from domain.games.game import Game, Member, Setup, Visibility
from domain.ids import is_id
from domain.rules.fair_dice import FairDice
from domain.rules.kinds import KINDS
from domain.rules.options import Table
from domain.rules.position import Position
from domain.storage.query import Query, Row, insert_row, update_row, upsert_row
from domain.storage.tables import GameRow, MemberRow, UserRow
from domain.storage.transaction import Transaction

_BY_ID = select(GameRow).where(GameRow.id == bindparam("id"))
_OF_GAME = col(MemberRow.game_id) == bindparam("game")
_OF_USER = col(MemberRow.user_id) == bindparam("user")

_READ = Query(_BY_ID)
_LOCK = Query(_BY_ID.with_for_update(key_share=True))
_LOCK_IF_FREE = Query(_BY_ID.with_for_update(key_share=True, skip_locked=True))
_INSERT = insert_row(GameRow)
_MEMBERS = Query(
    select(MemberRow.user_id, MemberRow.seat, MemberRow.timeouts)
    .add_columns(col(UserRow.display_name), col(UserRow.dice_skin))
    .join(UserRow)
    .where(_OF_GAME)
)
_SAVE_MEMBER = upsert_row(MemberRow)
_REMOVE_MEMBER = Query(delete(MemberRow).where(_OF_GAME, _OF_USER))
_RELEASE_MEMBER = Query(update(MemberRow).where(_OF_GAME, _OF_USER).values(unfinished=false()))


def read(tx: Transaction, game_id: str) -> Game:
    return _load(tx, _READ, game_id)


def lock(tx: Transaction, game_id: str) -> Game:
    """Load a game to change it. Lock games first, then accounts, then leaderboard counts."""
    return _load(tx, _LOCK, game_id)


def lock_if_free(tx: Transaction, game_id: str) -> Game | None:
    try:
        return _load(tx, _LOCK_IF_FREE, game_id)
    except NotFound:
        return None


def insert(tx: Transaction, game: Game) -> None:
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
        **game.stored,
    )


def save(tx: Transaction, game: Game) -> None:
    """Only what changed: naming a column costs a check of its indexes and foreign key."""
    before, game.stored = game.stored, _changing_columns(game)
    if changes := {name: value for name, value in game.stored.items() if value != before[name]}:
        tx.run(_update_of(*changes), row_id=game.id, **changes)
    tx.announce(game.id)


def save_member(tx: Transaction, game: Game, member: Member) -> None:
    tx.run(
        _SAVE_MEMBER,
        game_id=game.id,
        user_id=member.user_id,
        seat=member.seat,
        timeouts=member.timeouts,
        unfinished=True,
    )


def remove_member(tx: Transaction, game: Game, member: Member) -> None:
    game.members.remove(member)
    tx.run(_REMOVE_MEMBER, game=game.id, user=member.user_id)


def release_members(tx: Transaction, game: Game, members: list[Member]) -> None:
    """Stop counting this game among their unfinished ones."""
    tx.run_each(_RELEASE_MEMBER, ({"game": game.id, "user": each.user_id} for each in members))


def _load(tx: Transaction, query: Query, game_id: str) -> Game:
    row = tx.first(query, id=game_id) if is_id(game_id) else None
    if row is None:
        raise NotFound
    # A statement of its own: joined to the lock, it would see the members from before the wait.
    members = [Member(**member) for member in tx.all(_MEMBERS, game=game_id)]
    members.sort(key=lambda member: member.seat)
    table = Table(row["players"], row["bots"], row["seating"], row["turn_seconds"])
    setup = _setup(row["kind"], row["rules"], table, row["visibility"])
    return Game(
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
        position=row["position"] and _read_position(setup, row["position"]),
        move=row["move"],
        last_event=row["last_event"],
        due_at=row["due_at"],
        finished_at=row["finished_at"],
        rematch_id=row["rematch_id"],
        stored=row,
    )


def _changing_columns(game: Game) -> Row:
    seat = game.current_seat
    to_move = game.member_at(seat) if seat else None
    open_to_all = game.setup.visibility == "public" and game.invited is None
    return {
        "players": game.setup.table.players,
        "host_id": game.host_id,
        "status": game.status,
        "position": game.position and _write_position(game.position),
        "move": game.move,
        "last_event": game.last_event,
        "due_at": game.due_at,
        "finished_at": game.finished_at,
        "rematch_id": game.rematch_id,
        "in_lobby": game.status == "waiting" and open_to_all,
        "turn_user_id": to_move and to_move.user_id,
    }


@cache
def _update_of(*columns: str) -> Query:
    return update_row(GameRow, columns)


@lru_cache(maxsize=1024)
def _setup(kind: str, rules: str, table: Table, visibility: Visibility) -> Setup:
    return Setup(KINDS[kind], KINDS[kind].rules.model_validate_json(rules), table, visibility)


@cache
def _codec(position_type: type[Position]) -> TypeAdapter[Position]:
    return TypeAdapter(position_type)


def _read_position(setup: Setup, stored: str) -> Position:
    return _codec(setup.kind.position).validate_python({**from_json(stored), "rules": setup.rules})


def _write_position(position: Position) -> str:
    return _codec(type(position)).dump_json(position, exclude={"rules"}).decode()

"""All that is kept about an account, as one JSON file that is read and sent a slice at a time.

No transaction is held between slices, so it is not one snapshot.
"""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import select, tuple_
from sqlmodel import col

from domain.cleanup.personal_data import PERSONAL_DATA, PersonalColumn
from domain.games import access, store
from domain.games.game import Game
from domain.games.log import events
from domain.players import accounts
from domain.players.directory import AdminUser
from domain.storage.query import table_of
from domain.storage.tables import MemberRow, UserRow
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)

_OUTLINE = ("id", "kind", "status", "players", "created_at", "finished_at")
_ROWS_IN_A_SLICE = 200
_GAMES_IN_A_SLICE = 10

# Runs a use case for the account, as `Caller.read` does.
Reader = Callable[[Callable[[Transaction, str], Any]], Awaitable[Any]]
GameView = Callable[[Game, str], dict[str, Any]]


class _Bookmark(NamedTuple):
    """The last game begun, and its next event if it has not been ended."""

    game_id: str = ""
    seq: int | None = None


async def of_account(read: Reader, view: GameView, lacking: set[str]) -> AsyncIterator[bytes]:
    """The kinds of any games that could only be outlined are added to `lacking`."""
    yield to_json(await read(_heading)).removesuffix(b"}")
    for personal in PERSONAL_DATA:
        if personal.section:
            yield b',\n"%b":[' % personal.section.encode()
            async for rows in _slices(read, partial(_rows, personal)):
                yield rows
            yield b"]"
    yield b',\n"games":['
    async for games in _slices(read, partial(_games, view, lacking)):
        yield games
    yield b'],\n"incomplete_kinds":%b}\n' % to_json(sorted(lacking))


async def _slices(
    read: Reader, next_slice: Callable[[Any, Transaction, str], tuple[bytes, Any]]
) -> AsyncIterator[bytes]:
    text, place = await read(partial(next_slice, None))
    while text:
        yield text
        text, place = await read(partial(next_slice, place))


def _heading(tx: Transaction, user_id: str) -> dict[str, Any]:
    profile = accounts.profile(tx, user_id)
    account = AdminUser.of(tx.session.get_one(UserRow, user_id))
    return {"format": 1, "exported_at": tx.now(), "account": dict(profile) | dict(account)}


def _rows(
    personal: PersonalColumn, after: tuple[Any, ...] | None, tx: Transaction, user_id: str
) -> tuple[bytes, tuple[Any, ...] | None]:
    table = table_of(personal.column.class_)
    order = [column for column in table.primary_key if column.name != personal.column.key]
    query = select(table).where(personal.column == user_id)
    if after:
        query = query.where(tuple_(*order) > after)
    found = tx.session.connection().execute(query.order_by(*order).limit(_ROWS_IN_A_SLICE))
    if not (rows := found.mappings().all()):
        return b"", None
    items = [{name: row[name] for name in personal.shown.split()} for row in rows]
    for item in items:
        if "data" in item:  # an event's own fields, which are stored as JSON
            item.update(from_json(item.pop("data")))
    return _listed(items, goes_on=bool(after)), tuple(rows[-1][column.name] for column in order)


def _games(
    view: GameView, lacking: set[str], place: _Bookmark | None, tx: Transaction, user_id: str
) -> tuple[bytes, _Bookmark]:
    place, text, room = place or _Bookmark(), b"", _ROWS_IN_A_SLICE
    for game_id in _game_ids(tx, user_id, place):
        game, first = store.read(tx, game_id, playable=False), place.seq or 1
        if place.seq is None:
            shown = {**_shown(view, lacking, game, user_id), "events": []}
            text += _listed([shown], goes_on=bool(place.game_id)).removesuffix(b"]}")
        # Without its kind, there is no telling what in a log is secret.
        last = game.last_event if game.playable else 0
        logged = events.between(tx, game, first, min(first + room - 1, last))
        heard = access.viewer_of(tx, game, user_id, logged).sees(logged)
        text += _listed(heard, goes_on=first > 1)
        if first + room <= last:
            return text, _Bookmark(game_id, first + room)
        text, place, room = text + b"]}", _Bookmark(game_id), room - len(logged)
        if room <= 0:
            break
    return text, place


def _shown(view: GameView, lacking: set[str], game: Game, user_id: str) -> dict[str, Any]:
    """Only an outline, if its kind is not loaded or its kind's code fails."""
    if game.playable:
        try:
            return {**view(game, user_id), "invite_code": None}
        except Exception:
            log.exception("Game %s could not be shown", game.id)
    lacking.add(game.setup.kind.name)
    outline = {name: game.stored[name] for name in _OUTLINE}
    return {**outline, "names": game.setup.names}


def _game_ids(tx: Transaction, user_id: str, place: _Bookmark) -> list[str]:
    if place.seq:
        return [place.game_id]
    game_id = col(MemberRow.game_id)
    later = select(game_id).where(col(MemberRow.user_id) == user_id, game_id > place.game_id)
    return list(tx.session.scalars(later.order_by(game_id).limit(_GAMES_IN_A_SLICE)))


def _listed(items: Iterable[Any], *, goes_on: bool) -> bytes:
    """Part of a JSON list, an item to a line."""
    text = b"".join(b",\n" + to_json(item) for item in items)
    return text if goes_on else text.removeprefix(b",")

"""A game's log: numbered events that are appended with each change and never renumbered."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import bindparam
from sqlmodel import col

from dicehall.engine.position import Effect
from dicehall.kit.parts import Event as KitEvent
from domain.games import store
from domain.games.game import Game
from domain.games.log.batches import EventBatch, GameCommitted, LoggedEvent, ShownEvent
from domain.games.log.narration import event_model_of, narrate
from domain.players import account_rows, privacy
from domain.storage.query import Query, insert_row, select_fields
from domain.storage.tables import EventRow
from domain.storage.transaction import Transaction


class StoredEvent(NamedTuple):
    seq: int
    type: str
    at: datetime
    # As JSON.
    data: str


_IN_ORDER = (
    select_fields(EventRow, StoredEvent)
    .where(col(EventRow.game_id) == bindparam("game"))
    .order_by(col(EventRow.seq))
)
_APPEND = insert_row(EventRow)
_BETWEEN = Query(
    _IN_ORDER.where(col(EventRow.seq).between(bindparam("first"), bindparam("last"))),
    into=StoredEvent,
)
# Players can add these without end.
_PLAY = Query(
    _IN_ORDER.where(*(col(EventRow.type) != type_ for type_ in ("chat", "joined", "left"))),
    into=StoredEvent,
)


def publish(tx: Transaction, game: Game, effects: Sequence[Effect]) -> list[LoggedEvent]:
    """Log `effects` and save the locked game that they led to."""
    now, first = tx.now(), game.last_event + 1
    game.last_event += len(effects)
    store.save(tx, game)
    numbered = list(enumerate(effects, first))
    tx.run_each(_APPEND, (_row_of(game, seq, now, effect) for seq, effect in numbered))
    logged = ({"seq": seq, "type": it.type, "at": now, **it.data} for seq, it in numbered)
    published = _for_clients(tx, game, logged)
    tx.announce(GameCommitted(game.id, EventBatch(game, published)))
    return published


def between(tx: Transaction, game: Game, first: int, last: int) -> list[LoggedEvent]:
    logged = (
        {"seq": row.seq, "type": row.type, "at": row.at, **from_json(row.data)}
        for row in stored_between(tx, game, first, last)
    )
    return _for_clients(tx, game, logged)


def stored_between(tx: Transaction, game: Game, first: int, last: int) -> list[StoredEvent]:
    """Secrets and all."""
    if first > game.last_event:
        return []
    return tx.all(_BETWEEN, game=game.id, first=first, last=min(last, game.last_event))


def logged_moves(tx: Transaction, game: Game) -> list[dict[str, Any]]:
    """The data of each move's own event."""
    logged = (from_json(row.data) for row in tx.all(_PLAY, game=game.id))
    return [data for data in logged if "move" in data]


def _row_of(game: Game, seq: int, at: datetime, effect: Effect) -> dict[str, object]:
    return {
        "game_id": game.id,
        "seq": seq,
        "type": effect.type,
        "at": at,
        "data": to_json(effect.data).decode(),
        "author_id": effect.data["user_id"] if effect.type == "chat" else None,
    }


def _for_clients(tx: Transaction, game: Game, logged: Iterable[ShownEvent]) -> list[LoggedEvent]:
    names = {member.user_id: member.display_name for member in game.members}
    events = []
    for event in logged:
        if user_id := event.get("user_id"):
            if user_id not in names and event["type"] == "declined":
                # Anyone may challenge an account, and must not learn a private name by it.
                names[user_id] = privacy.name_for(tx, game.host_id, user_id)
            elif user_id not in names:
                names[user_id] = account_rows.display_name(tx, user_id)
            event["name"] = names[user_id]
        events.append(_in_each_form(game, event))
    return events


def _in_each_form(game: Game, event: ShownEvent) -> LoggedEvent:
    if event["type"] == "chat":
        without_text = _with_message(game, {**event, "text": ""})
        return LoggedEvent(without_text, with_text=_with_message(game, event))
    kind = game.setup.kind
    event_model = event_model_of(event["type"], kind) if kind.may_hide else None
    if event_model and issubclass(event_model, KitEvent):
        return _redacted(game, event, event_model.restored(event))
    return LoggedEvent(_with_message(game, event))


def _with_message(game: Game, event: ShownEvent) -> ShownEvent:
    return {**event, "message": narrate(event["type"], event, game.name_of, game.setup.kind)}


def _redacted(game: Game, event: ShownEvent, whole: KitEvent) -> LoggedEvent:
    # Only the record has these. What may be seen of them is in the event's own fields.
    hidden: ShownEvent = {}
    if "move" in event:
        hidden = {"arguments": None, "faces": None if event["faces"] else []}

    def as_seen(seat: int | None) -> ShownEvent:
        return _with_message(game, event | whole.seen_by(seat).model_dump(mode="json") | hidden)

    seats = range(1, game.setup.table.players + 1)
    return LoggedEvent(as_seen(None), by_seat={seat: as_seen(seat) for seat in seats})

"""A game's log: numbered events that are appended with each change and never renumbered."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import Any

from pydantic_core import from_json, to_json

from dicehall.engine import log_check
from dicehall.engine.event_models import EventModel
from dicehall.engine.position import Effect
from dicehall.kit.parts import Event as KitEvent
from dicehall.kit.parts import is_worded_for_viewer
from domain.games import store
from domain.games.game import Game
from domain.games.log import stored
from domain.games.log.batches import (
    EventBatch,
    GameCommitted,
    LoggedEvent,
    ShownEvent,
    UnwordedEvent,
)
from domain.games.log.narration import event_model_of, narrate
from domain.players import account_rows, privacy
from domain.storage.query import insert_row
from domain.storage.tables import EventRow
from domain.storage.transaction import Transaction

_APPEND = insert_row(EventRow)
_NEVER_SECRET = {"seq", "type", "at", "seat", "move", "action", "client_seed", "by"}


def publish(tx: Transaction, game: Game, effects: Sequence[Effect]) -> list[LoggedEvent]:
    """Log `effects` and save the locked game that they led to."""
    now, first = tx.now(), game.last_event + 1
    game.last_event += len(effects)
    store.save(tx, game)
    numbered = list(enumerate(effects, first))
    tx.run_each(_APPEND, (_row_of(game, seq, now, effect) for seq, effect in numbered))
    logged = ({"seq": seq, "type": it.type, "at": now, **it.data} for seq, it in numbered)
    published = [_in_each_form(game, event) for event in _with_names(tx, game, logged)]
    tx.announce(GameCommitted(game.id, EventBatch(game, published)))
    return published


def between(tx: Transaction, game: Game, first: int, last: int) -> list[LoggedEvent]:
    logged = (
        {"seq": row.seq, "type": row.type, "at": row.at, **from_json(row.data)}
        for row in stored.between(tx, game.id, first, min(last, game.last_event))
    )
    return [_as_far_as_known(game, event) for event in _with_names(tx, game, logged)]


def logged_moves(tx: Transaction, game: Game) -> list[dict[str, Any]]:
    """The data of each move's own event."""
    logged = (from_json(row.data) for row in stored.of_play(tx, game.id))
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


def _with_names(tx: Transaction, game: Game, logged: Iterable[ShownEvent]) -> Iterator[ShownEvent]:
    names = {member.user_id: member.display_name for member in game.members}
    for event in logged:
        if user_id := event.get("user_id"):
            if user_id not in names and event["type"] == "declined":
                # Anyone may challenge an account, and must not learn a private name by it.
                names[user_id] = privacy.name_for(tx, game.host_id, user_id)
            elif user_id not in names:
                names[user_id] = account_rows.display_name(tx, user_id)
            event["name"] = names[user_id]
        yield event


def _as_far_as_known(game: Game, event: ShownEvent) -> LoggedEvent:
    """An author's stored event gets a plain sentence if the loaded rules cannot word it."""
    if not log_check.is_an_authors(event["type"]):
        return _in_each_form(game, event)
    model = game.setup.kind.event_models.get(event["type"])
    if model and event.keys() <= _fields_of(model):
        with suppress(Exception):
            return _in_each_form(game, event)
    # There is no telling which fields are secret. A finished game's record gives all away anyhow.
    if game.status != "finished":
        event = {name: value for name, value in event.items() if name in _NEVER_SECRET}
    words = event["type"].partition(".")[2].replace("_", " ")
    return LoggedEvent(UnwordedEvent(event, message=f"{game.name_of(event['seat'])}: {words}."))


@cache
def _fields_of(model: type[EventModel]) -> set[str]:
    return {
        *model.model_fields,
        *model.model_computed_fields,
        *log_check.MOVE_FIELDS,
        *_NEVER_SECRET,
    }


def _in_each_form(game: Game, event: ShownEvent) -> LoggedEvent:
    if event["type"] == "chat":
        without_text = _with_message(game, {**event, "text": ""})
        return LoggedEvent(without_text, with_text=_with_message(game, event))
    kind = game.setup.kind
    event_model = event_model_of(event["type"], kind)
    if kind.may_hide and event_model and issubclass(event_model, KitEvent):
        return _redacted(game, event, event_model.restored(event))
    if event_model and is_worded_for_viewer(event_model):
        return _for_each_viewer(game, lambda seat: _with_message(game, event, seat))
    return LoggedEvent(_with_message(game, event))


def _with_message(game: Game, event: ShownEvent, viewer: int | None = None) -> ShownEvent:
    message = narrate(event["type"], event, game.name_of, game.setup.kind, viewer)
    return {**event, "message": message}


def _redacted(game: Game, event: ShownEvent, whole: KitEvent) -> LoggedEvent:
    # Only the record has these. What may be seen of them is in the event's own fields.
    hidden: ShownEvent = {}
    if "move" in event:
        hidden = {"arguments": None, "faces": None if event["faces"] else []}

    def as_seen(seat: int | None) -> ShownEvent:
        seen = whole.seen_by(seat).model_dump(mode="json")
        return _with_message(game, event | seen | hidden, seat)

    return _for_each_viewer(game, as_seen)


def _for_each_viewer(game: Game, as_seen: Callable[[int | None], ShownEvent]) -> LoggedEvent:
    seats = range(1, game.setup.table.players + 1)
    return LoggedEvent(as_seen(None), by_seat={seat: as_seen(seat) for seat in seats})

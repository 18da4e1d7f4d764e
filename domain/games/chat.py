"""Chat, kept in the game's log."""

from pydantic_core import to_json
from sqlalchemy import bindparam, update
from sqlmodel import col

from domain.games import events, store
from domain.games.events import Event
from domain.games.lobby import Throttle
from domain.games.receipts import Receipt, RequestKey, Result
from domain.players import account_rows
from domain.rules.position import Effect
from domain.storage.query import Query
from domain.storage.tables import EventRow
from domain.storage.transaction import Transaction

_ERASE = Query(
    update(EventRow)
    .where(col(EventRow.author_id) == bindparam("author"))
    .values(data=bindparam("blank"))
)


def say(
    tx: Transaction,
    user_id: str,
    game_id: str,
    text: str,
    request: RequestKey | None,
    throttle: Throttle,
) -> Event:
    receipt = Receipt(tx, user_id, request)
    game = store.lock(tx, game_id)
    game.require_visible(user_id)

    def post() -> Result:
        game.require_member(user_id)
        # Or a message could slip in after its account's chat was erased.
        account_rows.lock(tx, user_id)
        throttle()
        said = Effect("chat", {"user_id": user_id, "text": text})
        return Result(game, events.publish(tx, game, [said]))

    return receipt.once(post).events[0]


def erase(tx: Transaction, user_id: str) -> None:
    """The events stay, with no text, as a log has no gaps."""
    tx.run(_ERASE, author=user_id, blank=to_json({"user_id": user_id, "text": ""}).decode())

"""Chat, kept in the game's log."""

from pydantic_core import to_json

from domain.errors import NotFound
from domain.games import access, events, store
from domain.games.events import Event
from domain.games.happenings import Chat, ChatRemoved
from domain.games.lobby import Throttle
from domain.games.receipts import Receipt, RequestKey, Result
from domain.players import account_rows, blocks
from domain.storage.tables import EventRow
from domain.storage.transaction import Transaction


def say(
    tx: Transaction,
    user_id: str,
    game_id: str,
    text: str,
    request: RequestKey | None,
    throttle: Throttle,
) -> Event:
    receipt = Receipt(tx, user_id, request)
    game = access.lock(tx, user_id, game_id)

    def post() -> Result:
        game.require_member(user_id)
        # Or a message could slip in after its account's chat was erased.
        account_rows.lock_to_speak(tx, user_id)
        throttle()
        said = Chat(user_id=user_id, text=text).effect()
        return Result(game, events.publish(tx, game, [said]))

    return receipt.once(post).events[0]


def as_heard_by(tx: Transaction, user_id: str, logged: list[Event]) -> list[Event]:
    """These events, with no text in the chat of anyone whom this account has blocked."""
    if not has_lines_by_others(logged, user_id):
        return logged
    blocked = blocks.blocked_by(tx, user_id)
    return [
        {**event, "text": "", "message": event["message"].removesuffix(event["text"])}
        if event["type"] == "chat" and event["user_id"] in blocked
        else event
        for event in logged
    ]


def has_lines_by_others(logged: list[Event], user_id: str) -> bool:
    return any(event["type"] == "chat" and event["user_id"] != user_id for event in logged)


def remove(tx: Transaction, game_id: str, seq: int) -> str:
    """Empty one line, unless it is empty already. Returns its author's id."""
    game = store.lock(tx, game_id, playable=False)
    line = tx.session.get(EventRow, (game_id, seq)) if 0 < seq <= game.last_event else None
    if line is None or line.author_id is None:
        raise NotFound("That game has no chat line with that `seq`.")
    if line.data != emptied_line(line.author_id):
        line.data = emptied_line(line.author_id)
        events.publish(tx, game, [ChatRemoved(removed_seq=seq).effect()])
    return line.author_id


def emptied_line(author_id: str) -> str:
    return to_json({"user_id": author_id, "text": ""}).decode()

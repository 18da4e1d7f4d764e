"""Chat, kept in the game's log."""

from pydantic_core import to_json

from domain.clubs import membership
from domain.errors import NotFound, NotOwner, RemovedFromClub
from domain.games import access, store
from domain.games.game import Game
from domain.games.lobby.opening import Throttle
from domain.games.log import events
from domain.games.log.batches import ShownEvent
from domain.games.log.event_models import Chat, ChatRemoved
from domain.games.log.receipts import GameChange, Receipt
from domain.players import account_rows
from domain.players.request_keys import RequestKey
from domain.storage.tables import EventRow
from domain.storage.transaction import Transaction


def say(
    tx: Transaction,
    user_id: str,
    game_id: str,
    text: str,
    request: RequestKey | None,
    throttle: Throttle,
) -> ShownEvent:
    receipt = Receipt(tx, user_id, request)
    game = access.lock(tx, user_id, game_id)

    def post() -> GameChange:
        game.require_member(user_id)
        # Or a message could slip in after its account's chat was erased.
        account_rows.lock_to_speak(tx, user_id)
        if not access.may_chat(tx, game, user_id):
            raise RemovedFromClub("Only the members of its club can chat in this game.")
        if game.setup.club_id:
            membership.require_chat(tx, game.setup.club_id)
        throttle()
        said = Chat(user_id=user_id, text=text).effect()
        return GameChange(game, events.publish(tx, game, [said]))

    [line] = receipt.once(post).events
    return line.with_text or line.public


def remove_as_owner(tx: Transaction, user_id: str, game_id: str, seq: int) -> None:
    game = store.lock(tx, game_id, playable=False)
    access.require_visible(tx, game, user_id)
    if not (game.setup.club_id and membership.is_owner(tx, user_id, game.setup.club_id)):
        raise NotOwner("Only the owner of this game's club may remove a line.")
    remove(tx, game, seq)


def remove(tx: Transaction, game: Game, seq: int) -> str | None:
    """Empty one line of a locked game. Returns its author's id, unless it was empty already."""
    line = tx.session.get(EventRow, (game.id, seq)) if 0 < seq <= game.last_event else None
    if line is None or line.author_id is None:
        raise NotFound("That game has no chat line with that `seq`.")
    if line.data == emptied_line(line.author_id):
        return None
    line.data = emptied_line(line.author_id)
    events.publish(tx, game, [ChatRemoved(removed_seq=seq).effect()])
    return line.author_id


def emptied_line(author_id: str) -> str:
    return to_json({"user_id": author_id, "text": ""}).decode()

"""A game as one caller may see it. FastAPI checks the result against the route's schema."""

from typing import Any

from domain.game import Game, Seat
from domain.paging import Page
from domain.rules.position import Position, Standing

View = dict[str, Any]


def game_view(game: Game, user_id: str) -> View:
    setup, position, current_seat = game.setup, game.position, game.current_seat
    seats = [_seat_view(seat) for seat in game.taken_seats()]
    if position:
        for seat, standing in zip(seats, position.standings(), strict=True):
            _add_standing(seat, position, standing)
    return {
        "id": game.id,
        "kind": setup.kind.name,
        "status": game.status,
        "seating": setup.table.seating,
        "visibility": setup.visibility,
        "ranked": game.ranked,
        "host_id": game.host_id,
        "players": setup.table.players,
        "turn_seconds": setup.table.turn_seconds,
        "rules": setup.rules,
        "move": game.move,
        "last_event": game.last_event,
        "seats": seats,
        "order": position.turn_order if position else None,
        "current_seat": current_seat,
        "deadline": game.deadline,
        "actions": [a._asdict() for a in position.actions()] if position and current_seat else [],
        "winner_seat": position.winner_seat if position and game.status == "finished" else None,
        "rematch_id": game.rematch_id,
        "invite_code": game.invite_code if game.member(user_id) else None,
        "commitment": game.dice.commitment,
        "server_seed": game.revealed_seed,
        "created_at": game.created_at,
        "finished_at": game.finished_at,
        **(position.details() if position else {}),
    }


def games_view(page: Page[Game], user_id: str) -> Page[View]:
    return Page([game_view(game, user_id) for game in page.items], page.next_cursor)


def _seat_view(seat: Seat) -> View:
    return {
        "seat": seat.seat,
        "name": seat.name,
        "user_id": seat.user_id,
        "bot": seat.bot,
        "dice_skin": seat.dice_skin,
    }


def _add_standing(seat: View, position: Position, standing: Standing) -> None:
    seat["score"], seat["rank"], seat["state"] = standing
    seat.update(position.seat_details(seat["seat"]))

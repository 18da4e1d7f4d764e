"""A game as one caller may see it, exactly in the shape of its schema."""

from typing import Any

from domain.games.game import Game
from domain.rules.position import Position

View = dict[str, Any]


def game_view(game: Game, user_id: str) -> View:
    setup, current_seat, viewer = game.setup, game.current_seat, game.seat_of(user_id)
    position = game.shown_position(viewer)
    view = {
        "id": game.id,
        "kind": setup.kind.name,
        "status": game.status,
        "seating": setup.table.seating,
        "visibility": setup.visibility,
        "ranked": game.ranked,
        "host_id": game.host_id,
        "players": setup.table.players,
        "turn_seconds": setup.table.turn_seconds,
        "move": game.move,
        "last_event": game.last_event,
        "order": None,
        "current_seat": current_seat,
        "deadline": game.deadline,
        "actions": [],
        "winner_seat": None,
        "win_withheld": game.win_withheld,
        "voided": game.voided,
        "rematch_id": game.rematch_id,
        "invite_code": game.invite_code if game.member(user_id) else None,
        "commitment": game.dice.commitment,
        "server_seed": game.revealed_seed,
        "created_at": game.created_at,
        "finished_at": game.finished_at,
        "started_at": game.started_at,
        "club_id": setup.club_id,
        "tournament_id": game.tournament_id,
        "start_without_host": setup.start_without_host,
        "invited": None if game.invited is None else sorted(game.awaited),
        "declined": game.declined,
        "notice": game.notice,
        "rules": vars(setup.rules),
        "seats": _seats(game, position),
        **position.shown(viewer, game.name_of),
    }
    if game.position:
        view["order"] = position.turn_order
        if current_seat:
            view["actions"] = [action.described() for action in position.actions()]
        elif game.status == "finished":
            view["winner_seat"] = position.winner_seat
    return view


def _seats(game: Game, position: Position) -> list[View]:
    standings, seats = position.standings(), []
    for number, name, user_id, bot, dice_skin in game.taken_seats():
        score, rank, state = standings[number - 1]
        member = game.member_at(number) if game.online else None
        seats.append(
            {
                "seat": number,
                "name": name,
                "user_id": user_id,
                "bot": bot,
                "dice_skin": dice_skin,
                "score": score,
                "rank": rank if game.position else None,
                "state": state,
                "online": member and member.online,
                "timeouts": member.timeouts if member else 0,
                **position.seat_details(number),
            }
        )
    return seats

"""A game as one caller may see it, exactly in the shape of its schema."""

from typing import Any

from dicehall.engine.position import Position
from domain.games.game import Game

View = dict[str, Any]


def game_view(game: Game, user_id: str) -> View:
    return seat_view(game, game.seat_of(user_id), seated=game.member(user_id) is not None)


def seat_view(game: Game, viewer: int | None, *, seated: bool) -> View:
    setup, to_move, position = game.setup, game.to_move, game.shown_position(viewer)
    current_seat = viewer if viewer in to_move else next(iter(to_move), None)
    winners = position.winner_seats if game.status == "finished" else ()
    return {
        "id": game.id,
        "kind": setup.kind.name,
        "status": game.status,
        "seating": setup.table.seating,
        "visibility": setup.visibility,
        "ranked": game.ranked,
        "practice": setup.practice,
        "private_results": game.private_results,
        "rated": game.rated,
        "unrated_reason": game.unrated_reason,
        "opened_by": game.opened_by,
        "host_id": game.host_id,
        "players": setup.table.players,
        "bot_level": setup.bot_level,
        "turn_seconds": setup.table.turn_seconds,
        "move": game.move,
        "last_event": game.last_event,
        "order": position.turn_order if game.position else None,
        "current_seat": current_seat,
        "to_move": to_move,
        "deadline": game.deadline_of(viewer) if viewer in to_move else game.deadline,
        "winner_seat": winners[0] if len(winners) == 1 else None,
        "winner_seats": winners,
        "win_withheld": bool(game.withheld_seats),
        "voided": game.voided,
        "rematch_id": game.rematch_id,
        "invite_code": game.invite_code if seated else None,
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
        **setup.kind.shown_to(viewer, position, to_move, game.name_of),
    }


def _seats(game: Game, position: Position) -> list[View]:
    standings, to_move, seats = position.standings(), game.to_move, []
    rated, finished = game.rated and not game.voided, game.status == "finished"
    for number, name, user_id, bot, dice_skin in game.taken_seats():
        score, rank, state = standings[number - 1]
        member = game.member_at(number) if game.online else None
        before = member.rating if member and rated else None
        after = member.rating_after if member and finished else None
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
                "deadline": game.deadline_of(number) if number in to_move else None,
                "rating": before and before.shown,
                "rating_change": before and after and after.shown - before.shown,
                "unrated_reason": member.no_duel_reason if member and finished else None,
                **position.seat_details(number),
            }
        )
    return seats

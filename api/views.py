"""The Game that clients get: the fields that every kind has, and how each is filled.

The API's schema and both clients' types are made from these shapes. To add a field, declare it
and fill it here, and run `make schema`.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, TypedDict

from pydantic import Field

from dicehall.engine.options import Seating
from dicehall.engine.position import Position, SeatState
from dicehall.skill.bots import BotLevel
from domain.games.game import Game, Notice, Status, Visibility
from domain.games.results.verdict import NoDuelReason, OpenedBy, UnratedReason

View = dict[str, Any]


class SeatFields(TypedDict):
    seat: int
    name: str
    user_id: Annotated[str | None, Field(description="Who rolls for it; null for a bot.")]
    external_id: Annotated[
        str | None,
        Field(
            None,
            description="What the club's app calls the account. Only for a key and the owner, as "
            "they open a game, fetch it or list the club's; streams and moves' replies have null.",
        ),
    ]
    bot: bool
    dice_skin: str
    score: int
    rank: Annotated[int | None, Field(description="Null in a game that has not started.")]
    state: SeatState
    online: Annotated[bool | None, Field(None, description="Null for a bot, and in a local game.")]
    timeouts: Annotated[
        int, Field(0, description="Turns missed in a row. The third resigns the seat.")
    ]
    deadline: Annotated[datetime | None, Field(None, description="Online, while it is awaited.")]
    rating: Annotated[
        int | None, Field(None, description="Before this game. Null if it is not rated.")
    ]
    rating_change: Annotated[
        int | None,
        Field(
            None, description="Once a rated game has finished, if any of its duels counted for it."
        ),
    ]
    unrated_reason: Annotated[
        NoDuelReason | None,
        Field(
            None,
            description="Why none did: the game was `abandoned`, the seat `never_came`, it has 10 "
            "rated games and met only `new_opponents`, or it won but there was `no_contest`, as "
            "one side never moved.",
        ),
    ]


class GameFields(TypedDict):
    id: str
    kind: str
    status: Status
    seating: Seating
    visibility: Visibility
    ranked: bool
    host_id: str
    players: int
    turn_seconds: int | None
    move: Annotated[int, Field(description="Moves made so far.")]
    last_event: Annotated[int, Field(description="The `seq` of the newest event.")]
    order: Annotated[Sequence[int] | None, Field(description="Seat numbers in turn order.")]
    current_seat: Annotated[
        int | None, Field(description="Yours if it is awaited, or else the first that is.")
    ]
    to_move: Annotated[Sequence[int], Field([], description="The seats that it waits for.")]
    deadline: Annotated[
        datetime | None, Field(description="Online: yours if you are awaited, or the earliest.")
    ]
    actions: list[View]
    winner_seat: Annotated[
        int | None, Field(description="Null unless there is exactly one winner.")
    ]
    winner_seats: Annotated[Sequence[int], Field([], description="Each of them gets the win.")]
    win_withheld: Annotated[
        bool,
        Field(
            False, description="A winner stayed away or abandoned the game, so is credited no win."
        ),
    ]
    voided: Annotated[
        bool, Field(False, description="Its result was taken back, so it counts nowhere.")
    ]
    rematch_id: str | None
    invite_code: Annotated[str | None, Field(description="Online, for seated callers only.")]
    commitment: Annotated[
        str, Field(description="The SHA-256 of the server seed. Note it to verify later.")
    ]
    server_seed: Annotated[
        str | None, Field(description="Null until the game is finished or cancelled.")
    ]
    created_at: datetime
    finished_at: datetime | None
    started_at: Annotated[datetime | None, Field(None)]
    club_id: Annotated[str | None, Field(None)]
    tournament_id: Annotated[str | None, Field(None)]
    start_without_host: Annotated[bool, Field(False)]
    bot_level: Annotated[BotLevel, Field("normal")]
    practice: Annotated[bool, Field(False, description="Its creator chose to make it unranked.")]
    private_results: Annotated[bool, Field(False, description="It counts in its club alone.")]
    rated: Annotated[
        bool | None, Field(None, description="Decided at the start, and null before it.")
    ]
    unrated_reason: Annotated[
        UnratedReason | None, Field(None, description="Why `rated` is false.")
    ]
    opened_by: Annotated[OpenedBy, Field("player", description="A rematch is always a player's.")]
    invited: Annotated[
        list[str] | None,
        Field(
            None, description="Those for whom a seat is still being kept; null if anyone may join."
        ),
    ]
    declined: Annotated[Sequence[str], Field([], description="Those who were invited and said no.")]
    notice: Annotated[
        Notice | None,
        Field(
            None,
            description="Why it does not count: the database was `restored` during it, the site "
            "was `interrupted` for long, or it was cancelled as a player was `absent` from the "
            "start, its code is `broken`, or its `rules_changed`.",
        ),
    ]
    rules: View
    seats: list[View]


def game_view(game: Game, user_id: str, seat: int | None = None) -> View:
    """Show a game to an account, with the secrets of its own seat or of `seat`."""
    return seat_view(game, seat or game.seat_of(user_id), seated=game.member(user_id) is not None)


def seat_view(game: Game, viewer: int | None, *, seated: bool) -> View:
    setup, to_move, position = game.setup, game.to_move, game.shown_position(viewer)
    current_seat = viewer if viewer in to_move else next(iter(to_move), None)
    winners = position.winner_seats if game.status == "finished" else ()
    of_its_kind = setup.kind.shown_to(viewer, position, to_move, game.name_of)
    fields: GameFields = {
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
        "actions": of_its_kind["actions"],
        "rules": vars(setup.rules),
        "seats": _seats(game, position),
    }
    return fields | of_its_kind


def _seats(game: Game, position: Position) -> list[View]:
    standings, to_move = position.standings(), game.to_move
    seats: list[View] = []
    rated, finished = game.rated and not game.voided, game.status == "finished"
    for number, name, user_id, bot, dice_skin in game.taken_seats():
        score, rank, state = standings[number - 1]
        member = game.member_at(number) if game.online else None
        before = member.rating if member and rated else None
        after = member.rating_after if member and finished else None
        fields: SeatFields = {
            "seat": number,
            "name": name,
            "user_id": user_id,
            "external_id": game.external_ids.get(user_id) if user_id else None,
            "bot": bot,
            "dice_skin": dice_skin,
            "score": score,
            "rank": rank if game.position else None,
            "state": state,
            "online": member.online if member else None,
            "timeouts": member.timeouts if member else 0,
            "deadline": game.deadline_of(number) if number in to_move else None,
            "rating": before.shown if before else None,
            "rating_change": after.shown - before.shown if before and after else None,
            "unrated_reason": member.no_duel_reason if member and finished else None,
        }
        seats.append(fields | position.seat_details(number))
    return seats

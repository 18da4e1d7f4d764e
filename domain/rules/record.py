"""The record of a finished game, and the replay that checks it."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt, ValidationError

from domain.rules.errors import Refusal
from domain.rules.fair_dice import CLIENT_SEED_PATTERN, FairDice
from domain.rules.kinds import KINDS
from domain.rules.moves import Move, Mover, make_move
from domain.rules.options import Players, Table
from domain.rules.position import Action, ActionType, Position

Hex32 = Annotated[str, Field(pattern=r"^[0-9a-fA-F]{64}$")]


class RecordedMove(BaseModel):
    move: StrictInt
    seat: StrictInt
    action: ActionType
    die: StrictInt | None
    client_seed: str = Field(pattern=CLIENT_SEED_PATTERN)
    faces: list[StrictInt]
    by: Mover


class Ranking(BaseModel):
    rank: StrictInt | None = Field(description="Null in a game that has not started.")
    seat: StrictInt
    name: str
    score: StrictInt
    completed: StrictBool


class Record(BaseModel):
    """All that is needed to replay a game with no server."""

    format: Literal[1]
    game_id: str = Field(max_length=200)
    kind: str
    rules: dict[str, Any]
    players: Players
    commitment: Hex32
    server_seed: Hex32
    order: list[StrictInt]
    moves: list[RecordedMove]
    rankings: list[Ranking]


class Fault(Exception):
    """The first thing found wrong with a record."""


def verify(record: Record, commitment: str | None = None) -> None:
    """Replay `record`. `commitment` is the one that a player noted when the game was made."""
    dice = FairDice(record.game_id, bytes.fromhex(record.server_seed))
    if commitment is not None and commitment.lower() != record.commitment.lower():
        raise Fault("the record's commitment is not the one you noted")
    if dice.commitment != record.commitment.lower():
        raise Fault("the server seed does not hash to the commitment")
    position = _starting_position(record, dice)
    for number, recorded in enumerate(record.moves, 1):
        try:
            position = _replay(position, number, recorded, dice)
        except Fault as fault:
            raise Fault(f"move {number}: {fault}") from None
    if position.current_seat is not None:
        raise Fault(f"the game is not over after its {len(record.moves)} moves")
    _check_rankings(position, record.rankings)


def _starting_position(record: Record, dice: FairDice) -> Position:
    kind = KINDS.get(record.kind)
    if kind is None:
        raise Fault(f"{record.kind!a} is not a kind of game that this version knows")
    try:
        rules = kind.rules.model_validate(record.rules)
        rules.check_table(Table(record.players))
    except ValidationError as error:
        first = error.errors()[0]
        raise Fault(f"the rule {first['loc'][0]!a} is not valid: {first['msg']}") from None
    except Refusal as refusal:
        raise Fault(f"the rules are not valid: {refusal.detail}") from None
    order = dice.order(record.players)
    if record.order != order:
        raise Fault(f"the order is {record.order}, but the seed gives {order}")
    return kind.position.start(rules, order)


def _replay(position: Position, number: int, recorded: RecordedMove, dice: FairDice) -> Position:
    if recorded.move != number:
        raise Fault(f"it is numbered {recorded.move}")
    if position.current_seat is None:
        raise Fault("the game was already over")
    if recorded.seat not in position.turn_order:
        raise Fault(f"there is no seat {recorded.seat}")
    if recorded.by != "player" and recorded.client_seed:
        # A server that seeded its own moves could pick their faces.
        raise Fault(f"a {recorded.by} cannot send a client seed")
    action = Action(recorded.action, recorded.die)
    move = Move(number, recorded.seat, action, recorded.client_seed, recorded.by)
    try:
        position, effects = make_move(position, move, dice)
    except Refusal as refusal:
        raise Fault(f"seat {move.seat} could not {action.type} then ({refusal.code})") from None
    faces = effects[0].data.get("faces", [])
    if recorded.faces != faces:
        raise Fault(f"the faces are {recorded.faces}, but the seeds give {faces}")
    return position


def _check_rankings(position: Position, rankings: list[Ranking]) -> None:
    replayed = position.ranked_seats()
    if len(rankings) != len(replayed):
        raise Fault(f"the rankings list {len(rankings)} seats, not {len(replayed)}")
    for line, (claimed, (seat, standing)) in enumerate(zip(rankings, replayed, strict=True), 1):
        actual = {
            "seat": seat,
            "rank": standing.rank,
            "score": standing.score,
            "completed": standing.state == "finished",
        }
        for field, value in actual.items():
            if (claim := getattr(claimed, field)) != value:
                raise Fault(f"ranking {line} has {field} {claim}, but the moves give {value}")

"""The record of a finished game, and the replay that checks it."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, cast

from pydantic import BaseModel, BeforeValidator, Field, StrictBool, StrictInt, ValidationError

from dicehall.engine.errors import Refusal, quoted
from dicehall.engine.event_models import Names
from dicehall.engine.fair_dice import CLIENT_SEED_PATTERN, FairDice
from dicehall.engine.kind import Kind
from dicehall.engine.moves import Move, Mover, Played, make_move
from dicehall.engine.options import Players, Rules, Table, stored_rules
from dicehall.engine.position import Action, ActionType, AnyAction, Position
from dicehall.engine.throws import MOST_SIDES

Hex32 = Annotated[str, Field(pattern=r"^[0-9a-fA-F]{64}$")]
_Item = TypeVar("_Item")
# An error for each item of a long list would take thousands of times the list's own size.
_List = Annotated[list[_Item], Field(fail_fast=True)]


def _beyond_the_classics(description: str) -> Any:
    return Field(
        None,
        description=f"{description} Left out for three_dice and race.",
        exclude_if=lambda value: value is None,
    )


def _with_any_name(ranking: object) -> object:
    """Names are not checked, so whoever shares a record may blank or drop them."""
    if isinstance(ranking, dict) and not isinstance(ranking.get("name"), str):
        return {**ranking, "name": ""}
    return ranking


class RecordedMove(BaseModel):
    move: StrictInt
    seat: StrictInt
    action: str = Field(pattern=r"^\w{1,64}$")
    die: StrictInt | None
    client_seed: str = Field(pattern=CLIENT_SEED_PATTERN)
    faces: _List[StrictInt]
    by: Mover
    arguments: dict[str, Any] | None = _beyond_the_classics("The action's fields but `type`.")
    sides: StrictInt | _List[StrictInt] | None = _beyond_the_classics(
        "Of the dice thrown, or 0. For mixed dice and draws, those of each die."
    )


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
    order: _List[StrictInt]
    moves: _List[RecordedMove]
    rankings: _List[Annotated[Ranking, BeforeValidator(_with_any_name)]]
    version: StrictInt | None = _beyond_the_classics("The version of the game's rules.")
    rules_fingerprint: Hex32 | None = _beyond_the_classics(
        "A digest of the code of its rules. A game from before release 1.3.0 has none."
    )


def move_of(kind: Kind, logged: Mapping[str, Any]) -> RecordedMove:
    """From the data of a move's own event."""
    if not kind.records_arguments:
        return RecordedMove.model_validate({"die": None, "faces": [], **logged})
    resignation = {"faces": [], "arguments": {}, "sides": 0}
    return RecordedMove.model_validate({**resignation, **logged, "die": None})


def rankings_of(position: Position, name_of: Names) -> list[Ranking]:
    return [
        Ranking(
            rank=standing.rank,
            seat=seat,
            name=name_of(seat),
            score=standing.score,
            completed=standing.state == "finished",
        )
        for seat, standing in position.ranked_seats()
    ]


def of(
    kind: Kind,
    rules: Rules,
    dice: FairDice,
    last: Position,
    moves: Iterable[RecordedMove],
    name_of: Names,
) -> Record:
    return Record(
        format=1,
        game_id=dice.game_id,
        kind=kind.name,
        rules=rules.model_dump(mode="json"),
        players=len(last.turn_order),
        commitment=dice.commitment,
        server_seed=dice.server_seed.hex(),
        order=list(last.turn_order),
        moves=list(moves),
        rankings=rankings_of(last, name_of),
        version=kind.version if kind.records_arguments else None,
    )


class Fault(Exception):
    """The first thing found wrong with a record."""


def verify(kind: Kind, record: Record, commitment: str | None = None) -> None:
    """Replay `record`. `commitment` is the one that a player noted when the game was made."""
    _check_commitment(record, commitment)
    (last,) = deque(positions(kind, record), maxlen=1)
    if not last.is_over:
        raise Fault(f"the game is not over after its {len(record.moves)} moves")
    _check_rankings(last, record.rankings)


def verify_dice(record: Record, commitment: str | None = None) -> None:
    """Check what needs no rules: that a kit game's order and faces follow from its seeds."""
    _check_commitment(record, commitment)
    dice, seed = _dice_of(record), ""
    _check_order(record, dice)
    for number, recorded in enumerate(record.moves, 1):
        with at_move(number):
            _check_number_and_seed(number, recorded, seed)
            seed, sides = recorded.client_seed, recorded.sides
            each = sides if isinstance(sides, list) else [sides or 0] * len(recorded.faces)
            if not all(1 <= it <= MOST_SIDES for it in each):
                raise Fault(f"its dice must have from 1 to {MOST_SIDES:,} sides")
            _check_faces(recorded, dice.throw(number, seed, each))


@contextmanager
def at_move(number: int) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise Fault(f"move {number}: {fault}") from None


def positions(kind: Kind, record: Record) -> Iterator[Position]:
    """The position at the start and after each move, secrets and all. Raises Fault."""
    dice = _dice_of(record)
    start = _starting_position(kind, record, dice)
    yield start
    yield from (each.position for each in replay(kind, Checkpoint(start), record.moves, dice))


class Checkpoint(NamedTuple):
    """All that a replay needs to go on from a move."""

    position: Position
    move: int = 0
    client_seed: str = ""


def replay(
    kind: Kind, start: Checkpoint, moves: Iterable[RecordedMove], dice: FairDice
) -> Iterator[Played]:
    """Make these moves again, and yield each with what it led to. Raises Fault."""
    position, seed = start.position, start.client_seed
    for number, recorded in enumerate(moves, start.move + 1):
        with at_move(number):
            _check_mover(position, recorded)
            _check_number_and_seed(number, recorded, seed)
            played = _make_again(kind, position, recorded, dice)
        position, seed = played.position, recorded.client_seed
        yield played


def _dice_of(record: Record) -> FairDice:
    return FairDice(record.game_id, bytes.fromhex(record.server_seed))


def _check_commitment(record: Record, noted: str | None) -> None:
    if noted is not None and noted.lower() != record.commitment.lower():
        raise Fault("the record's commitment is not the one you noted")
    if _dice_of(record).commitment != record.commitment.lower():
        raise Fault("the server seed does not hash to the commitment")


def _starting_position(kind: Kind, record: Record, dice: FairDice) -> Position:
    if (record.version or 1) != kind.version:
        raise Fault(f"it is of version {record.version} of {kind.name}, not {kind.version}")
    try:
        rules = stored_rules(kind.rules, record.rules)
        rules.check_table(Table(record.players))
    except ValidationError as error:
        first = error.errors()[0]
        raise Fault(
            f"the rule {quoted(next(iter(first['loc']), 'set'))} is not valid: {first['msg']}"
        ) from None
    except Refusal as refusal:
        raise Fault(f"the rules are not valid: {refusal.detail}") from None
    _check_order(record, dice)
    return kind.position.start(rules, record.order)


def _check_order(record: Record, dice: FairDice) -> None:
    if record.order != (order := dice.order(record.players)):
        raise Fault(f"the order is {quoted(record.order)}, but the seed gives {order}")


def _check_mover(position: Position, recorded: RecordedMove) -> None:
    step = position.next_step()
    if step and (recorded.by, recorded.seat) != ("rules", step[0]):
        raise Fault(f"it is for the rules to make, for seat {step[0]}")
    if recorded.by == "rules" and not step:
        raise Fault("the rules had no step to make")


def _check_number_and_seed(number: int, recorded: RecordedMove, last_seed: str) -> None:
    """A server that could seed its own moves, or a step of the rules, could pick their faces."""
    if recorded.by == "rules" and recorded.client_seed != last_seed:
        raise Fault("a step of the rules must have the client seed of the move before it")
    if recorded.by in ("bot", "timeout") and recorded.client_seed:
        raise Fault(f"a {recorded.by} cannot send a client seed")
    if recorded.move != number:
        raise Fault(f"it is numbered {recorded.move}")


def _make_again(kind: Kind, position: Position, recorded: RecordedMove, dice: FairDice) -> Played:
    if position.is_over:
        raise Fault("the game was already over")
    if recorded.seat not in position.turn_order:
        raise Fault(f"there is no seat {recorded.seat}")
    try:
        action = action_of(kind, recorded)
        move = Move(recorded.move, recorded.seat, action, recorded.client_seed, recorded.by)
        played = make_move(position, move, dice)
    except Refusal as refusal:
        attempt = f"seat {recorded.seat} could not {recorded.action}"
        raise Fault(f"{attempt} then ({refusal.code})") from None
    # A move with no dice may have null, 0 or, after an empty draw, [].
    sides = played.effects[0].data.get("sides", 0)
    if (recorded.sides or 0) != (sides or 0):
        raise Fault(f"its dice have {quoted(recorded.sides)} sides, but the rules give {sides}")
    _check_faces(recorded, played.effects[0].data.get("faces", []))
    return played


def _check_faces(recorded: RecordedMove, faces: list[int]) -> None:
    if recorded.faces != faces:
        raise Fault(f"the faces are {quoted(recorded.faces)}, but the seeds give {faces}")


def action_of(kind: Kind, recorded: RecordedMove) -> AnyAction:
    if not kind.records_arguments:
        return Action(cast(ActionType, recorded.action), recorded.die)
    return kind.position.read_action({**(recorded.arguments or {}), "type": recorded.action})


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

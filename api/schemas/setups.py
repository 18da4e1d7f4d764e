"""Requests that describe a game: to create it, or to ask for its odds."""

from typing import Annotated, Any, Literal

from pydantic import Field, create_model
from pydantic.alias_generators import to_pascal

from api.schemas.accounts import DisplayName
from api.schemas.base import Body
from api.schemas.kind_schemas import FromKinds, Kinds, Model, union
from dicehall.engine.kind import Kind
from dicehall.engine.options import MAX_PLAYERS, Rules, Seating, Table, between
from dicehall.skill.bots import BotLevel
from domain.classics.three_dice.kind import THREE_DICE
from domain.games.game import Setup, Visibility
from domain.kinds.registry import KINDS
from domain.paging import Id

DEFAULT_TURN_SECONDS = 60
_WEEK_SECONDS = 604_800

TurnSeconds = Annotated[int, between(1, _WEEK_SECONDS)]
Practice = Annotated[bool, Field(description="Makes it unranked; a local game then has advice.")]
_ClubId = Annotated[
    str | None,
    Field(pattern=r"^[\w-]{1,64}$", description="A club of yours: only its members may play."),
]
_Names = Annotated[
    list[DisplayName] | None,
    Field(max_length=MAX_PLAYERS, description="Local only: for the people's seats, in order."),
]


class _SoloSpec(Body):
    """`for_kind` narrows the `kind` and `rules` of this and of every other request for a game."""

    kind: str
    rules: Rules

    def table(self) -> Table:
        return Table()


class _NewSolo(_SoloSpec):
    seating: Literal["local"] = "local"
    visibility: Visibility = "private"
    practice: Practice = False
    club_id: _ClubId = None
    names: _Names = None


class _TableSpec(Body):
    kind: str
    players: int = Field(description="All seats, bots included.")
    rules: Rules

    def table(self) -> Table:
        return Table(self.players)


class _NewTable(_TableSpec):
    bots: Annotated[int, between(0, 7)] = Field(0, description="They take the last seats.")
    bot_level: BotLevel = Field(
        "normal", description="One that is not in the ruleset's `bot_levels` plays as `normal`."
    )
    seating: Seating = Field(
        "local", description="In a local game you roll for every seat that is not a bot."
    )
    visibility: Visibility = Field("private", description="Any account may watch a public game.")
    turn_seconds: TurnSeconds | None = Field(
        None, description="Online only: the time for each roll, 60 by default."
    )
    practice: Practice = False
    club_id: _ClubId = None
    names: _Names = None
    invite: list[Id] | None = Field(
        None,
        min_length=1,
        max_length=MAX_PLAYERS,
        description="Online only: the ids of those you challenge. Nobody else may join.",
    )
    start_without_host: bool = Field(
        False, description="Let any seated player start it while the host is offline."
    )

    def table(self) -> Table:
        default_seconds = DEFAULT_TURN_SECONDS if self.seating == "online" else None
        return Table(self.players, self.bots, self.seating, self.turn_seconds or default_seconds)


class _Quick(_TableSpec):
    turn_seconds: TurnSeconds | None = Field(None, description="60 by default.")
    practice: Practice = False
    club_id: _ClubId = None

    def table(self) -> Table:
        return Table(self.players, 0, "online", self.turn_seconds or DEFAULT_TURN_SECONDS)


class Kick(Body):
    user_id: str = Field(max_length=64, description="A player who is seated in the lobby.")


def of_each_kind(name: str, base: type[Body], solo: type[Body] | None = None) -> FromKinds:
    """A form of `base` for each kind, named by the pattern `name`. Three dice may have `solo`."""

    def form_of(kind: Kind) -> type[Body]:
        return for_kind(kind, name, solo if solo and kind is THREE_DICE else base)

    return FromKinds(lambda kinds: union(None, map(form_of, kinds), "kind"))


def for_kind(kind: Kind, name: str, base: type[Model]) -> type[Model]:
    """`base` with the `kind` and `rules` of this kind, and its `players` if `base` has any."""
    fields: dict[str, Any] = {
        "kind": Literal[kind.name],
        "rules": (kind.rules, Field(default_factory=lambda: kind.rules.model_validate({}))),
    }
    if players := base.model_fields.get("players"):
        seats = Annotated[int, between(kind.min_players, kind.max_players)]
        fields["players"] = (seats, Field(kind.default_players, description=players.description))
    return create_model(name.format(to_pascal(kind.name)), __base__=base, **fields)


def _quick_matches(kinds: Kinds) -> Any:
    # A site may offer only games for one, and a union cannot be empty.
    shared = [kind for kind in kinds if kind.max_players > 1] or kinds
    return union(None, (for_kind(kind, "{}QuickMatch", _Quick) for kind in shared), "kind")


GameSpec = Annotated[_TableSpec | _SoloSpec, of_each_kind("{}Spec", _TableSpec, solo=_SoloSpec)]
NewGame = Annotated[_NewTable | _NewSolo, of_each_kind("New{}", _NewTable, solo=_NewSolo)]
QuickMatch = Annotated[_Quick, FromKinds(_quick_matches)]


def invited_by(request: NewGame) -> list[str]:
    return (request.invite or []) if isinstance(request, _NewTable) else []


def setup_of(request: NewGame) -> Setup:
    return Setup(
        KINDS[request.kind],
        request.rules,
        request.table(),
        request.visibility,
        request.club_id,
        tuple(request.names or ()),
        isinstance(request, _NewTable) and request.start_without_host,
        request.bot_level if isinstance(request, _NewTable) else "normal",
        request.practice,
    )


def quick_setup_of(request: QuickMatch) -> Setup:
    """Nobody chose to be its host, so the others need not wait for one who has gone."""
    kind, table = KINDS[request.kind], request.table()
    setup = Setup(kind, request.rules, table, "public", request.club_id, start_without_host=True)
    return setup._replace(practice=request.practice)

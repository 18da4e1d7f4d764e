"""A game in a test, whose dice show what the test says."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar, cast

from dicehall.engine.errors import Refusal
from dicehall.engine.match import Match
from dicehall.engine.options import Table
from dicehall.engine.position import RESIGN, AnyAction
from dicehall.kit.assembly import kind_of
from dicehall.kit.game import BaseGame
from dicehall.kit.parts import Action, Event
from dicehall.kit.position import KitPosition
from dicehall.skill.bots import BOT_LEVELS, Bot, BotLevel

State = TypeVar("State", bound=BaseGame)


class IllegalMove(Exception):
    """What a Playtest raises for an action that the rules do not allow that seat now.

    Example:
        with pytest.raises(IllegalMove):
            Playtest(Pig).play(Hold())
    """


class _GivenFaces:
    def __init__(self, faces: Sequence[int]) -> None:
        self._given, self._used = faces, 0

    def order(self, players: int) -> list[int]:
        return list(range(1, players + 1))

    def throw(self, move: int, client_seed: str, sides: Iterable[int]) -> list[int]:
        dice = list(sides)
        faces = list(self._given[self._used : self._used + len(dice)])
        self._used += len(dice)
        if len(faces) < len(dice):
            raise ValueError(f"too few faces: {len(self._given)} given, {self._used} needed so far")
        for face, most in zip(faces, dice, strict=True):
            if type(face) is not int or not 1 <= face <= most:
                raise ValueError(f"a die of {most} sides cannot show {face!r}")
        return faces

    def require_all_used(self) -> None:
        if self._used < len(self._given):
            raise ValueError(f"too many faces: {len(self._given)} given, {self._used} needed")


class Playtest(Generic[State]):
    """A game for a test, whose seats move in numerical order and whose dice show what you say.

    Faces go to a move's dice in turn, and then to those of the Steps that follow it. `faces` are
    for Steps at the start. An illegal action raises IllegalMove, and wrong faces a ValueError;
    either leaves the game as it was.

    Example:
        game = Playtest(Pig, players=2, options={"target": 10})
        game.set_up(scores=[8, 0])
        game.play(Roll(), 4)
        assert game.winners == [1]
    """

    def __init__(
        self,
        game: type[State],
        players: int | None = None,
        *,
        options: Mapping[str, Any] | None = None,
        faces: Sequence[int] = (),
    ) -> None:
        kind = kind_of(game)
        table = Table(kind.default_players if players is None else players)
        rules = kind.rules.model_validate(dict(options or {}))
        try:
            rules.check_table(table)
        except Refusal as refusal:
            raise ValueError(refusal.detail) from None
        self._keep(Match(kind, rules, table.players, _GivenFaces(faces)), since=0)

    @property
    def state(self) -> State:
        """With all its secrets."""
        return cast(State, self._position.state)

    @property
    def to_move(self) -> list[int]:
        return list(self._position.to_move)

    @property
    def winners(self) -> list[int]:
        return list(self._position.winner_seats)

    @property
    def ranks(self) -> list[int | None]:
        return [standing.rank for standing in self._position.standings()]

    @property
    def events(self) -> list[Event]:
        """The game's own, from the last move and its Steps."""
        types = ((self._match.kind.event_models.get(name), data) for name, data in self._effects)
        return [cast(Event, event.restored(data)) for event, data in types if event]

    def actions(self, seat: int | None = None) -> list[Action]:
        return self._position.actions(self._seat(seat))

    def bot(
        self, seat: int | None = None, *, level: BotLevel = "normal", seed: int = 0
    ) -> Action | None:
        """What the bot would do, from what that seat sees. `seed` settles its chance."""
        if level not in BOT_LEVELS:
            raise ValueError(f"there is no level {level!r}; there are {', '.join(BOT_LEVELS)}")
        bot = Bot(level, str(seed).encode())
        return cast(Action | None, bot.action(self._match.kind, self._position, self._seat(seat)))

    def set_up(self, /, *faces: int, **fields: Any) -> None:
        """Give the state's fields other values. `faces` are for Steps that then fall due."""
        match = self._fork(faces)
        match.go_to(replace(self._position, state=self.state.changed(**fields)))
        self._keep(match, since=len(self._match.played))

    def play(self, action: Action, *faces: int, seat: int | None = None) -> None:
        """By default for the first seat that the game waits for."""
        if not isinstance(action, Action):
            raise TypeError(f"play takes an action, such as Roll(), not {action!r}")
        self._move(self._seat(seat), action, faces)

    def resign(self, seat: int, *faces: int) -> None:
        self._move(self._seat(seat), RESIGN, faces)

    @property
    def _position(self) -> KitPosition:
        return cast(KitPosition, self._match.position)

    def _seat(self, seat: int | None) -> int:
        if seat is None:
            return next(iter(self.to_move), self.state.seat)
        if seat not in self.state.seats:
            raise ValueError(f"there is no seat {seat!r}")
        return seat

    def _move(self, seat: int, action: AnyAction, faces: Sequence[int]) -> None:
        if not self._position.allows(seat, action):
            legal = "the game is over" if self.state.over else f"it has {self.actions(seat)}"
            raise IllegalMove(f"seat {seat} cannot play {action!r}: {legal}")
        match = self._fork(faces)
        match.play(seat, action)
        self._keep(match, since=len(self._match.played))

    def _fork(self, faces: Sequence[int]) -> Match[_GivenFaces]:
        match = self._match.fork()
        match.dice = _GivenFaces(faces)
        return match

    def _keep(self, match: Match[_GivenFaces], since: int) -> None:
        match.dice.require_all_used()
        self._match: Match[_GivenFaces] = match
        self._effects = [effect for each in match.played[since:] for effect in each.effects]

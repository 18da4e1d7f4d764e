"""From the class that an author wrote to the Kind that the engine runs."""

import inspect
import re
import sys
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeGuard, TypeVar, get_args, get_type_hints

from pydantic import BaseModel, create_model
from pydantic.alias_generators import to_pascal, to_snake

from dicehall.engine import achievements
from dicehall.engine.errors import BrokenGame, InvalidRequest
from dicehall.engine.event_models import EventModel, NarrationContext, by_type
from dicehall.engine.kind import Kind, Shapes
from dicehall.engine.options import MAX_PLAYERS, Rules, Table
from dicehall.engine.values import Unit
from dicehall.kit.exit_guard import guard_methods, guarded
from dicehall.kit.extensions import SimultaneousGame, SolvedGame, Teams
from dicehall.kit.game import Achievement, BaseGame, Game
from dicehall.kit.levels import Levels
from dicehall.kit.offers import TakeBack
from dicehall.kit.parts import Action, Event, Model, Options, Step
from dicehall.kit.position import KitPosition, type_of
from dicehall.kit.simultaneous import SimultaneousPosition
from dicehall.kit.solver import KitSolver

Part = TypeVar("Part")

_KIND = re.compile(r"[a-z][a-z0-9_]{0,31}")
# The lobby's filter, the boards of leagues and ratings, and the classic games have these.
_RESERVED = re.compile("any|.*_league|.*_rating|race|three_dice")
# The methods that an author may write and the engine calls.
_HOOKS = frozenset(
    name
    for base in (BaseGame, Game, SimultaneousGame, SolvedGame, Teams, Levels)
    for name in vars(base)
    if not name.startswith(("_", "model_"))
)
_EVENT_HOOKS = frozenset({"sentence", "seen_by"})


class Started(EventModel):
    order: list[int]

    def tell(self, context: NarrationContext) -> str:
        first = f", and {context.name_of(self.order[0])} goes first" if self.order[1:] else ""
        return f"The game has started{first}."


class GameOver(EventModel):
    winner_seat: int | None
    score: int | None
    winner_seats: tuple[int, ...] | None = None

    def tell(self, context: NarrationContext) -> str:
        if self.winner_seats is not None and not self.winner_seat:
            *others, last = [*map(context.name_of, self.winner_seats)] or ["nobody"]
            return (
                f"Game over: {', '.join(others)} and {last} win."
                if others
                else "Game over: nobody wins."
            )
        if self.winner_seat:
            return f"Game over: {context.name_of(self.winner_seat)} wins."
        return f"Game over: {'a tie' if self.score is None else f'a score of {self.score}'}."


@cache
def kind_of(game: type[BaseGame]) -> Kind:
    game.kind = vars(game).get("kind") or to_snake(game.__name__)
    game.name = vars(game).get("name") or game.kind.replace("_", " ").capitalize()
    choices = {action.type: action for action in _parts_of(game, Action)}
    for_players = {name: each for name, each in choices.items() if not issubclass(each, Step)}
    events = _parts_of(game, Event)
    _check(game, for_players, events)
    _check_names(game, events)
    guard_methods(game, _HOOKS)
    for event in events:
        guard_methods(event, _EVENT_HOOKS)
    description, _, instructions = inspect.cleandoc(game.__doc__ or game.name).partition("\n\n")
    has_secrets = game.seen_by is not BaseGame.seen_by or any(
        event.seen_by is not Event.seen_by for event in events
    )
    undecided = (event for event in events if has_secrets and event.seen_by is Event.seen_by)
    position = type(
        f"{game.__name__}Position",
        (SimultaneousPosition if issubclass(game, SimultaneousGame) else KitPosition,),
        {
            "game": game,
            "choices": choices,
            "has_steps": choices != for_players,
            "has_take_backs": any(issubclass(each, TakeBack) for each in choices.values()),
            "events": frozenset(events),
            "without_seen_by": {type_of(game, event): event for event in undecided},
            "action_types": frozenset({*choices, "resign"}),
        },
    )
    odds, teams = _returned_by(game, "odds"), game.teams if issubclass(game, Teams) else None
    # Not inherited, as a game that extends another may show more.
    same_for_all = vars(game).get("same_for_all_seats") is True
    if same_for_all and (has_secrets or issubclass(game, SimultaneousGame)):
        raise BrokenGame("same_for_all_seats needs a game of turns, with no secrets")
    return Kind(
        name=game.kind,
        title=game.name,
        description=_unwrapped(description),
        instructions=_unwrapped(instructions),
        rules=_rules_of(game),
        position=position,
        solo=game.max_players == 1,
        board=game.board,
        odds=(lambda seen: seen.state.odds().model_dump(mode="json")) if odds else None,
        advice_in_odds=_advice_in(odds) if odds else (),
        solver=_solver_of(game),
        records_arguments=True,
        has_ratings=game.max_players > 1 and teams != 1,
        decides_in_worker=True,
        player_counts=_player_counts(game),
        simultaneous=issubclass(game, SimultaneousGame),
        teams=teams,
        version=game.version,
        playable_alone=game.min_players == 1,
        has_secrets=has_secrets,
        may_hide=has_secrets or (game.view is not BaseGame.view and not same_for_all),
        same_for_all_seats=same_for_all,
        event_models={type_of(game, event): event for event in events} | by_type(Started, GameOver),
        achievements=tuple(_achievement(game, each) for each in game.achievements),
        shapes=Shapes(for_players, _returned_by(game, "view") or _own_fields(game), odds),
    )


def _check(
    game: type[BaseGame], choices: dict[str, type[Action]], events: list[type[Event]]
) -> None:
    if not _KIND.fullmatch(game.kind):
        raise BrokenGame(f"its kind, {game.kind!a}, must be up to 32 of a-z, 0-9 and _")
    if _RESERVED.fullmatch(game.kind):
        raise BrokenGame(f"the name {game.kind} is taken")
    if not 1 <= game.min_players <= game.max_players <= MAX_PLAYERS:
        raise BrokenGame(f"min_players and max_players must be in order, from 1 to {MAX_PLAYERS}")
    if game.board not in ("wins", "best_score"):
        raise BrokenGame('board must be "wins" or "best_score"')
    if not choices or not events:
        raise BrokenGame("its file must define at least one Action and one Event")
    if "resign" in choices:
        raise BrokenGame("every game has the action Resign already; override the method resign")
    for method in ("actions", "play"):
        if getattr(game, method) is getattr(_base_of(game), method):
            raise BrokenGame(f"{game.__name__} needs the method {method}")
    if issubclass(game, Teams) and game.teams == 1 and game.winners is Teams.winners:
        raise BrokenGame(f"{game.__name__} has one team, so it needs the method winners")
    if not _player_counts(game):
        raise BrokenGame("no number from min_players to max_players makes its teams")
    for model in (game, _options_of(game)):
        for name, field in model.model_fields.items():
            if field.is_required() and not (model is game and name in BaseGame.model_fields):
                raise BrokenGame(f"{model.__name__}.{name} needs a default")


def _check_names(game: type[BaseGame], events: list[type[Event]]) -> None:
    """Slips that would otherwise show late, or give a secret away in silence."""
    if _options_of(game) is Options and (declared := _parts_of(game, Options)):
        raise BrokenGame(f"{game.__name__} needs the field `options: {declared[-1].__name__}`")
    bases = [
        _base_of(game),
        *(each for each in (Teams, SolvedGame, Levels) if issubclass(game, each)),
    ]
    # The engine ranks and passes the turn by its own fields, whatever an author means by them.
    written = (each for each in game.__mro__ if each is not BaseGame)
    declared_here = {name for each in written for name in inspect.get_annotations(each)}
    built_in = BaseGame.model_fields.keys() - {"options"}
    for name in game.model_fields:
        if name in built_in & declared_here or any(hasattr(base, name) for base in bases):
            raise BrokenGame(f"every game has `{name}` already; rename that field")
    models: list[type[BaseGame | Event]] = [game, *events]
    for model in models:
        if model.seen_by in (BaseGame.seen_by, Event.seen_by):
            for name in get_close_matches("seen_by", vars(model), cutoff=0.8):
                raise BrokenGame(
                    f"{model.__name__}.{name} hides nothing: is it meant to be seen_by?"
                )


def is_game(found: object) -> TypeGuard[type[BaseGame]]:
    """Whether it is a class that an author wrote."""
    is_ours = found in (Game, SimultaneousGame, SolvedGame, Teams, Levels, BaseGame)
    return inspect.isclass(found) and issubclass(found, BaseGame) and not is_ours


def _base_of(game: type[BaseGame]) -> type[BaseGame]:
    if issubclass(game, Game) == issubclass(game, SimultaneousGame):
        raise BrokenGame(f"{game.__name__} must extend either Game or SimultaneousGame")
    return Game if issubclass(game, Game) else SimultaneousGame


def _parts_of(game: type[BaseGame], base: type[Part]) -> list[type[Part]]:
    """The subclasses of `base` in the game's file, and in those of games that it extends.

    The game's own come last, so that they replace any of the same name.
    """
    modules = (sys.modules[each.__module__] for each in reversed(game.__mro__) if is_game(each))
    found = (each for module in modules for each in vars(module).values() if inspect.isclass(each))
    parts = dict.fromkeys(each for each in found if issubclass(each, base))
    return [each for each in parts if each not in (base, Step, TakeBack)]


def _player_counts(game: type[BaseGame]) -> tuple[int, ...]:
    counts = range(game.min_players, game.max_players + 1)
    if not issubclass(game, Teams):
        return tuple(counts)
    even = (count for count in counts if count % game.teams == 0)
    return tuple(count for count in sorted(game.player_counts) or even if count in counts)


def _options_of(game: type[BaseGame]) -> type[Options]:
    options = game.model_fields["options"].annotation
    if not (inspect.isclass(options) and issubclass(options, Options)):
        raise BrokenGame("the type of `options` must be a subclass of dicehall.Options")
    return options


def _rules_of(game: type[BaseGame]) -> type[Rules]:
    def check_table(_: Rules, table: Table) -> None:
        if table.players not in (counts := _player_counts(game)):
            has_gaps = len(counts) <= counts[-1] - counts[0] or len(counts) == 1
            allowed = (
                " or ".join(map(str, counts)) if has_gaps else f"from {counts[0]} to {counts[-1]}"
            )
            raise InvalidRequest(("players", f"must be {allowed} in {game.name}"))

    def is_ranked(rules: Rules, table: Table) -> bool:
        return game.is_ranked(rules, table)

    methods = {"check_table": check_table, "is_ranked": is_ranked, "__module__": game.__module__}
    rules: type[Rules] = type(f"{to_pascal(game.kind)}Rules", (_options_of(game),), methods)
    rules.model_validate({})
    return rules


def _solver_of(game: type[BaseGame]) -> type[KitSolver] | None:
    if not issubclass(game, SolvedGame):
        return None
    if game.values is SolvedGame.values:
        raise BrokenGame(f"{game.__name__} needs the method values")
    if game.unit not in get_args(Unit):
        raise BrokenGame('unit must be "points" or "chance"')
    return type(f"{game.__name__}Solver", (KitSolver,), {"unit": game.unit})


def _returned_by(game: type[BaseGame], method: str) -> type[BaseModel] | None:
    if getattr(game, method) is getattr(BaseGame, method):
        return None
    model = get_type_hints(getattr(game, method)).get("return")
    if not (inspect.isclass(model) and issubclass(model, BaseModel)):
        raise BrokenGame(f"{method} must be annotated with the dicehall.Model that it returns")
    return model


def _advice_in(odds: type[BaseModel]) -> tuple[str, ...]:
    return tuple(
        name
        for name, field in odds.model_fields.items()
        if name.startswith("best_action") or _holds_action(field.annotation)
    )


def _holds_action(annotation: Any, within: tuple[Any, ...] = ()) -> bool:
    parts = get_args(annotation)
    if inspect.isclass(annotation) and issubclass(annotation, BaseModel):
        if issubclass(annotation, Action):
            return True
        parts = tuple(field.annotation for field in annotation.model_fields.values())
    return any(_holds_action(part, (*within, annotation)) for part in parts if part not in within)


def _own_fields(game: type[BaseGame]) -> type[BaseModel]:
    fields: dict[str, Any] = {
        name: (field.annotation, field)
        for name, field in game.model_fields.items()
        if name not in BaseGame.model_fields
    }
    return create_model("View", __base__=Model, **fields)


def _achievement(game: type[BaseGame], own: Achievement) -> achievements.Achievement:
    def earned_by(feat: achievements.AchievementFacts) -> bool:
        last = feat.position
        if not isinstance(last, KitPosition) or last.game is not game:
            return False
        return bool(guarded(own.earned_by)(last.state, feat.seat))

    return achievements.Achievement(
        f"{game.kind}.{own.id}", own.name, own.description, own.xp, earned_by
    )


def _unwrapped(text: str) -> str:
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in text.split("\n\n"))

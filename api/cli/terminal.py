"""Any game in a terminal, from its `display` and `actions`."""

import json
import re
import secrets
import sys
from collections.abc import Container, Iterable
from typing import Any

import webencodings
from rich.columns import Columns
from rich.console import Console, Group
from rich.text import Text

from api.cli.drawing import drawn
from dicehall.engine.errors import BrokenGame, Refusal
from dicehall.engine.event_models import NarrationContext, numbered_name
from dicehall.engine.fair_dice import SEED_BYTES, FairDice
from dicehall.engine.kind import Kind
from dicehall.engine.match import Match
from dicehall.engine.moves import Played
from dicehall.engine.options import Rules
from dicehall.engine.position import RESIGN, AnyAction
from dicehall.kit.offers import Offer, action_of
from dicehall.kit.parts import Event
from dicehall.skill.bots import Bot, BotLevel
from dicehall.testing.choices import offers_of, with_numbers
from domain.games.log.narration import narrate


class Terminal:
    """People take the first seats, and bots the rest."""

    def __init__(self, kind: Kind, rules: Rules, players: int, bots: int, level: BotLevel) -> None:
        dice = FairDice("terminal", secrets.token_bytes(SEED_BYTES))
        self._match = Match(kind, rules, players, dice)
        self._kind, self._people, self._level = kind, players - bots, level
        # With several people at one screen, it shows only what all may see.
        self._viewer = 1 if self._people == 1 else None
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._in_colour = bool(self._console.color_system) and not self._console.no_color

    def run(self) -> None:
        match, kind = self._match, self._kind
        self._say(f"{kind.title}: {kind.description}", "bold")
        if kind.instructions:
            self._say(kind.instructions)
        self._say(f"Order: {', '.join(map(self._name, match.position.turn_order))}")
        self._tell(match.played)
        while not match.position.is_over:
            seat, action = match.next_choice(self._choose)
            try:
                self._tell(match.play(seat, action, "player" if seat <= self._people else "bot"))
            except Refusal:
                raise BrokenGame(f"its bot chose {action!r}, which is not legal") from None
        self._show(self._viewer)
        ending = {"winner_seat": match.position.winner_seat, "score": None}
        self._say(narrate("game_over", ending | match.position.ending(), self._name, kind), "bold")

    def _name(self, seat: int) -> str:
        return numbered_name(seat) if seat <= self._people else f"Bot-{seat}"

    def _say(self, line: str, style: str = "") -> None:
        self._console.print(line, style=style, soft_wrap=True)

    def _tell(self, played: Iterable[Played]) -> None:
        for name, data in (effect for each in played for effect in each.effects):
            event_model = self._kind.event_models.get(name)
            if event_model and issubclass(event_model, Event):
                seen = event_model.restored(data).seen_by(self._viewer)
                context = NarrationContext(self._name(seen.seat), self._name, viewer=self._viewer)
                self._say(seen.tell(context))
            else:
                self._say(narrate(name, data, self._name, self._kind))

    def _show(self, seat: int | None) -> None:
        seen = self._match.position.seen_by(seat)
        self._say("")
        shown = seen.shown(seat, self._name)
        for block in shown.get("display", ()):
            self._console.print(Group(*drawn(block, in_colour=self._in_colour, name_of=self._name)))
        if dice := shown.get("dice"):
            self._say(" ".join(f"[{face or '?'}]" for face in dice))
        standings = enumerate(seen.standings(), 1)
        self._say("Scores: " + ", ".join(f"{self._name(n)} {each.score}" for n, each in standings))

    def _choose(self, seat: int) -> AnyAction | None:
        position = self._match.position
        if seat > self._people:
            key = self._match.dice.bot_key(len(self._match.played), seat)
            return Bot(self._level, key).action(self._kind, position, seat)
        offers, awaited = offers_of(position.seen_by(seat), seat), seat in position.to_move
        self._show(seat)
        menu = (Text(f"{place}) {_label_of(each)} ") for place, each in enumerate(offers, 1))
        self._console.print(Columns(menu))
        invitation = "your move" if awaited else "you may call out of turn, or press Enter"
        while True:
            words = _words(self._ask(f"{self._name(seat)}, {invitation}:"))
            if not (words or awaited):
                return None
            if words == ["resign"]:
                return RESIGN
            if action := self._meant(words, offers):
                return action
            self._say(
                f"Type a number from 1 to {len(offers)}, an action as it is listed, or resign."
            )

    def _meant(self, words: list[str], offers: list[Any]) -> AnyAction | None:
        for place, offer in enumerate(offers, 1):
            label = isinstance(offer, Offer) and offer.label
            if words == [str(place)] or (label and words == _words(label)):
                return self._filled_in(offer)
        for offer in offers:
            described = action_of(offer).described()
            names = {word for name in described.keys() - {"type"} for word in _words(name)}
            for typed in (words, words[:1] + [word for word in words[1:] if word not in names]):
                if (numbers := _numbers_in(typed, described, _ranges(offer))) is None:
                    continue
                if all(
                    low <= numbers[name] <= high for name, (low, high) in _ranges(offer).items()
                ):
                    return self._with(offer, numbers)
        return None

    def _filled_in(self, offer: Any) -> AnyAction:
        numbers: dict[str, int] = {}
        for name, (low, high) in _ranges(offer).items():
            while name not in numbers:
                number = _number(self._ask(f"{name}, from {low} to {high}:").replace(",", ""))
                if number is not None and low <= number <= high:
                    numbers[name] = number
        return self._with(offer, numbers)

    def _with(self, offer: Any, numbers: dict[str, int]) -> AnyAction:
        return with_numbers(self._match.position, offer, numbers) if numbers else action_of(offer)

    def _ask(self, prompt: str) -> str:
        self._console.print(prompt, style="bold cyan", end=" " if sys.stdin.isatty() else "\n")
        if not (line := sys.stdin.buffer.readline()):
            raise EOFError
        return webencodings.decode(line, "utf-8")[0].strip()


def _ranges(offer: Any) -> dict[str, tuple[int, int]]:
    return dict(offer.ranges) if isinstance(offer, Offer) else {}


def _label_of(offer: Any) -> str:
    fields = action_of(offer).described()
    fields |= {name: f"{low}..{high}" for name, (low, high) in _ranges(offer).items()}
    words = " ".join([fields.pop("type"), *(f"{n}={_text(value)}" for n, value in fields.items())])
    label = isinstance(offer, Offer) and offer.label
    return f"{label} ({words})" if label else words


def _text(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(_text, value))
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,=_()]+", text.lower())


def _number(word: str) -> int | None:
    return int(word) if re.fullmatch(r"[-+]?[0-9]{1,20}", word) else None


def _numbers_in(
    typed: list[str], described: dict[str, Any], ranged: Container[str]
) -> dict[str, int] | None:
    """The numbers typed for the `ranged` fields; None unless all else spells that action."""
    rest, numbers = iter(typed), {}
    for name, value in described.items():
        if name not in ranged:
            if any(word != next(rest, None) for word in _words(_text(value))):
                return None
        elif (number := _number(next(rest, ""))) is None:
            return None
        else:
            numbers[name] = number
    return numbers if next(rest, None) is None else None

"""Choosing options and legal actions at random."""

from contextlib import suppress
from random import Random
from typing import Any

from pydantic import ValidationError

from dicehall.engine.errors import Refusal
from dicehall.engine.kind import Kind
from dicehall.engine.options import Rules, Table
from dicehall.engine.position import AnyAction, Position
from dicehall.kit.offers import Offer, action_of, without_take_backs
from dicehall.kit.position import KitPosition

# Often enough to try it, and seldom enough that a turn soon ends.
_TAKING_BACK = 0.1


def offers_of(position: Position, seat: int) -> list[Any]:
    """Actions, and in a kit game Offers."""
    return position.offers(seat) if isinstance(position, KitPosition) else position.actions(seat)


def with_numbers(position: Position, offer: Offer, numbers: dict[str, int]) -> AnyAction:
    """Read as a client's would be, so a range that its field does not allow is refused."""
    return position.read_action({**offer.action.described(), **numbers})


def random_action(position: Position, seat: int, chance: Random) -> AnyAction:
    """By type first, or one with many arguments would crowd out the rest."""
    offered = offers_of(position, seat)
    onward = without_take_backs(offered)
    if 0 < len(onward) < len(offered) and chance.random() > _TAKING_BACK:
        offered = onward
    wanted = chance.choice(sorted({action_of(each).type for each in offered}))
    chosen = chance.choice([each for each in offered if action_of(each).type == wanted])
    if isinstance(chosen, Offer) and chosen.ranges:
        numbers = {name: chance.randint(*ends) for name, ends in chosen.ranges.items()}
        return with_numbers(position, chosen, numbers)
    return action_of(chosen)


def some_rules(kind: Kind, players: int, chance: Random, *, varied: bool) -> Rules:
    """The defaults, or some of each option's other values. Not the highest, which can be slow."""
    options = {}
    for name, schema in kind.rules.model_json_schema()["properties"].items():
        forms = schema.get("anyOf", [schema])
        if varied and (values := [each for form in forms for each in _edges_of(form)]):
            options[name] = chance.choice([*values, schema.get("default", values[0])])
    with suppress(ValidationError, Refusal):
        rules = kind.rules.model_validate(options)
        rules.check_table(Table(players))
        return rules
    return kind.rules.model_validate({})


def _edges_of(form: dict[str, Any]) -> list[Any]:
    if "minimum" in form:
        narrow = form.get("maximum", 1000) - form["minimum"] <= 20
        return [form["minimum"], *([form["maximum"]] if narrow else [])]
    by_type: dict[object, list[Any]] = {"null": [None], "boolean": [True, False]}
    return form.get("enum") or by_type.get(form.get("type"), [])

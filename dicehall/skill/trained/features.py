"""From a state's fields to a row of numbers, by a description that is plain data."""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from dicehall.kit.loops import Plan
from dicehall.kit.tree import State, Tree

Scalar = bool | int | float | str | None
Writer = Callable[[Any, list[float]], None]


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Shape(Data):
    """The numbers that one value gives. A value that was never met in training gives zeros."""

    # A number itself, or the length of a list.
    amount: bool = False
    # One count for each.
    counted: list[Scalar] = []
    # The sum of what a list's items give.
    items: "Shape | None" = None
    places: "list[Shape]" = []
    keys: "dict[str, Shape]" = {}

    @property
    def width(self) -> int:
        parts = [*self.places, *self.keys.values(), *([self.items] if self.items else [])]
        return self.amount + len(self.counted) + sum(part.width for part in parts)


class Mirror(Data):
    """What becomes of a value when two seats change places. By default, nothing."""

    relabelled: list[tuple[Scalar, Scalar]] = []
    backwards: bool = False
    items: "Mirror | None" = None
    # For a key, the key that its value comes from, and what becomes of that.
    keys: "dict[str, tuple[str, Mirror]]" = {}


class Features(Data):
    shape: Shape
    mirror: Mirror
    # From 0 for the lowest to 1 for the highest: the face that stands for a throw with arguments.
    fixed_face: Annotated[float, Field(ge=0, le=1)]
    # Pairs of slots in the shape's row. Their sums follow it.
    sums: list[tuple[int, int]] = []


class Sight(NamedTuple):
    """A plan, as the seat that would choose it sees it."""

    fields: dict[str, Any]
    seat: int
    lead: float


class Viewer:
    """Shows each plan as if seat 1 were choosing it, so that both seats learn as one."""

    def __init__(self, tree: Tree, mirror: Mirror, fixed_face: float) -> None:
        self._tree, self._mirrored, self._fixed_face = tree, _mirroring(mirror), fixed_face

    def state_for(self, plan: Plan) -> State:
        """Return the next state; for a throw the present one, unless arguments would change it."""
        if not plan.dice:
            return plan.after
        if not vars(plan.action):
            return plan.state
        faces = tuple(1 + int(self._fixed_face * (sides - 1)) for sides in plan.dice)
        return self._tree.after(plan.state, plan.action, faces)

    def sight(self, plan: Plan) -> Sight:
        state, seat = self.state_for(plan), plan.state.seat
        fields, lead = self._tree.fields(state), self._tree.lead(state, seat)
        if seat == 2:
            fields = self._mirrored(fields)
        # No field's name has a dot.
        fields[".seat"], fields[".lead"] = seat, lead
        if plan.dice:
            fields[".throw"], fields[".dice"] = plan.action.type, len(plan.dice)
            if vars(plan.action):
                fields[f".{plan.action.type}.arguments"] = plan.action.described()
        return Sight(fields, seat, lead)


def row_maker(shape: Shape) -> Callable[[Any], list[float]]:
    write, width = _writer(shape, 0, adds=False), shape.width

    def row_of(value: Any) -> list[float]:
        row = [0.0] * width
        write(value, row)
        return row

    return row_of


def _writer(shape: Shape, start: int, *, adds: bool) -> Writer:
    """Compile a shape, as this runs for every plan. If it `adds`, other values share its slots."""
    end = start + shape.amount + len(shape.counted)

    def next_part(part: Shape, adds: bool = adds) -> Writer:
        nonlocal end
        end += part.width
        return _writer(part, end - part.width, adds=adds)

    has_amount = shape.amount
    slots = {value: slot for slot, value in enumerate(shape.counted, start + has_amount)}
    write_item = next_part(shape.items, adds=True) if shape.items else None
    first_place = end
    places = [next_part(part) for part in shape.places]
    are_plain = not adds and set(map(repr, shape.places)) == {repr(Shape(amount=True))}
    keys = [(name, next_part(part)) for name, part in shape.keys.items()]
    whole = {int}

    def write(value: Any, row: list[float]) -> None:
        kind = type(value)
        if kind is list:
            if has_amount:
                row[start] += len(value)
            if write_item:
                for item in value:
                    write_item(item, row)
            if are_plain and len(value) == len(places) and whole.issuperset(map(type, value)):
                row[first_place : first_place + len(value)] = value
            else:
                for write_place, item in zip(places, value, strict=False):
                    write_place(item, row)
        elif kind is dict:
            for name, write_part in keys:
                write_part(value.get(name), row)
        else:
            if has_amount and value and kind is not str:
                row[start] += value
            if value in slots:
                row[slots[value]] += 1

    return write


def _mirroring(mirror: Mirror) -> Callable[[Any], Any]:
    labels, backwards = dict(mirror.relabelled), mirror.backwards
    each = _mirroring(mirror.items) if mirror.items else None
    keys = [(name, source, _mirroring(part)) for name, (source, part) in mirror.keys.items()]

    def mirrored(value: Any) -> Any:
        if type(value) is list:
            value = value[::-1] if backwards else value
            return [each(item) for item in value] if each else value
        if type(value) is dict:
            return value | {name: part(value.get(source)) for name, source, part in keys}
        return labels.get(value, value)

    return mirrored

"""Finding what becomes of each field when two seats change places."""

from collections.abc import Iterator
from typing import Any

from dicehall.kit.tree import Luck
from dicehall.skill.trained.features import Mirror
from dicehall.training.survey import Survey

# A value in one game, and in the same game with the seats swapped.
Pairs = list[tuple[Any, Any]]

_MOVES = 1500
_MOST_LABELS = 200
_MOST_KEYS = 60
_UNCHANGED = Mirror()


def find_mirror(survey: Survey) -> Mirror:
    """A field that follows no pattern is left alone, and the network learns it for each seat."""
    pairs = list(_replayed(survey)) if survey.players == 2 else []
    pairs += [(second, first) for first, second in pairs]
    return Mirror(keys={name: found for name, found in _sources(pairs) if found})


def _replayed(survey: Survey) -> Iterator[tuple[Any, Any]]:
    """Yield the fields of two games with the same moves and dice, and opposite turn orders."""
    tree, luck = survey.tree, Luck(0)
    one = other = None
    for _ in range(_MOVES):
        if one is None or other is None or one.over or other.over:
            one, other = (tree.first(survey.rules, order) for order in survey.orders)
        yield tree.fields(one), tree.fields(other)
        actions, others = tree.actions(one, 3), tree.actions(other, 3)
        place = luck.below(len(actions))
        action = actions[place]
        # An action may name a seat, or a square that the other seat knows by another number.
        twin = action if all(each in others for each in actions) else others[place % len(others)]
        if (dice := tree.dice(one, action)) != tree.dice(other, twin):
            one = None
            continue
        faces = luck.faces(dice)
        one, other = tree.after(one, action, faces), tree.after(other, twin, faces)
        if one.seat == other.seat or one.scores != other.scores[::-1]:
            one = None


def _sources(pairs: Pairs) -> Iterator[tuple[str, tuple[str, Mirror] | None]]:
    """Yield each key that changes, with the key that it comes from and how, if that is found."""
    names = sorted({name for first, _ in pairs for name in first})
    changing = [name for name in names if any(a.get(name) != b.get(name) for a, b in pairs)]
    for name in changing:
        sources = sorted(changing, key=name.__ne__) if len(changing) <= _MOST_KEYS else [name]
        found = [
            (source, mirror)
            for source in sources
            if (mirror := _mirror([(a.get(source), b.get(name)) for a, b in pairs]))
        ]
        yield name, min(found, key=lambda each: each[1] != _UNCHANGED, default=None)


def _mirror(pairs: Pairs) -> Mirror | None:
    if all(first == second for first, second in pairs):
        return _UNCHANGED
    groups: dict[object, Pairs] = {list: [], dict: [], None: []}
    for pair in pairs:
        first, second = (type(each) if type(each) in groups else None for each in pair)
        if first != second:
            return None
        groups[first].append(pair)
    labels = dict(groups[None])
    if len(labels) > _MOST_LABELS or len(set(labels.values())) < len(labels):
        return None
    if any(labels[first] != second for first, second in groups[None]):
        return None
    keys = dict(_sources(groups[dict]))
    if not (all(keys.values()) and (of_lists := _list_mirror(groups[list]))):
        return None
    relabelled = [(first, second) for first, second in labels.items() if first != second]
    return of_lists.model_copy(update={"relabelled": relabelled, "keys": keys})


def _list_mirror(pairs: Pairs) -> Mirror | None:
    if any(len(first) != len(second) for first, second in pairs):
        return None
    found = []
    for step in (1, -1):
        items = _mirror([item for a, b in pairs for item in zip(a[::step], b, strict=True)])
        if items:
            found.append(Mirror(backwards=step < 0, items=None if items == _UNCHANGED else items))
    return min(found, key=lambda mirror: mirror.items is not None, default=None)

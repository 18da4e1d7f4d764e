"""What has changed between two views of one game, for a client that holds the first."""

from api.views import View


def changes_between(old: View, new: View) -> View | None:
    """Return `id` and each field that differs, or None if a field or a seat has come or gone.

    `seats`, if any differs, has an entry for each seat: its `seat`, and its fields that differ.
    """
    changes = _differing(old, new, "id")
    if changes and "seats" in changes:
        if len(old["seats"]) != len(new["seats"]):
            return None
        pairs = zip(old["seats"], new["seats"], strict=True)
        changes["seats"] = [_differing(before, after, "seat") for before, after in pairs]
        if None in changes["seats"]:
            return None
    return changes


def _differing(old: View, new: View, identity: str) -> View | None:
    if old.keys() != new.keys() or old[identity] != new[identity]:
        return None
    return {name: value for name, value in new.items() if value != old[name] or name == identity}

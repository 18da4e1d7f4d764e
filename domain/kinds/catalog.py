"""The games that a site can offer: the classic two, and whatever the kit loads."""

import logging
from collections.abc import Sequence

from dicehall.engine.errors import SetupError
from dicehall.engine.kind import Kind
from dicehall.kit import loading
from dicehall.kit.loading import Origin, is_file
from dicehall.skill.trained import found
from domain.kinds import registry

log = logging.getLogger(__name__)


def install(choices: Sequence[str] = ()) -> None:
    """Offer these games, each a name or a file; by default, all that are installed."""
    sources: dict[str, str] = {}
    chosen: dict[Kind, None] = {}
    for choice in choices or installed_names():
        for kind in load(choice):
            if kind not in chosen and kind.name in sources:
                raise SetupError(
                    f"{choice}: the name {kind.name} is taken by {sources[kind.name]}; "
                    "give one another `kind`, or choose between them with DICEHALL_GAMES"
                )
            sources[kind.name] = choice if is_file(choice) else "an installed game"
            chosen[kind] = None
    registry.offer(
        dict.fromkeys([*(kind for kind in registry.CLASSICS if kind in chosen), *chosen])
    )


def use_trained_files() -> None:
    """Have the offered games play by what `dicehall train` saved, and log what does not fit."""
    for kind in registry.KINDS.values():
        for complaint in found.find(kind):
            log.warning("%s", complaint)
        for header in (each.header for each in found.in_use(kind)):
            table = f"players: {header.players}, rules: {header.options}"
            log.info("%s is %s for %s", kind.name, header.contents.method, table)


def installed_names() -> list[str]:
    return loading.installed_names(registry.CLASSICS)


def load(choice: str) -> list[Kind]:
    return loading.load(choice, registry.CLASSICS)


def load_one(choice: str) -> Kind:
    """Of a file's games the last, as a variant comes after the game that it extends."""
    return load(choice)[-1]


def kind_from(origin: Origin) -> Kind:
    found = loading.from_source(*origin.file) if origin.file else load(origin.name)
    return next(kind for kind in found if kind.name == origin.name)

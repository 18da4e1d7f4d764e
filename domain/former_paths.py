"""Release 1.0.0's import paths. Each still works, and gives the very module that has moved."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "api.bodies": "api.http.bodies",
    "api.event_stream": "api.http.event_stream",
    "api.logs": "api.http.logs",
    "api.metrics": "api.http.metrics",
    "api.middleware": "api.http.middleware",
    "api.move_route": "api.http.move_route",
    "api.openapi": "api.http.openapi",
    "api.pages": "api.http.pages",
    "api.problems": "api.http.problems",
    "api.rate_limits": "api.http.rate_limits",
    "api.routing": "api.http.routing",
    "api.security": "api.http.security",
    "api.tokens": "api.http.tokens",
    "domain.account_closure": "domain.moderation.closure",
    "domain.accounts": "domain.players.accounts",
    "domain.achievements": "domain.standings.achievements",
    "domain.board_pages": "domain.standings.board_pages",
    "domain.chat": "domain.games.chat",
    "domain.credentials": "domain.players.credentials",
    "domain.events": "domain.games.events",
    "domain.feeds": "domain.live.feeds",
    "domain.game": "domain.games.game",
    "domain.game_store": "domain.games.store",
    "domain.history": "domain.games.history",
    "domain.leaderboards": "domain.standings.leaderboards",
    "domain.lifecycle": "domain.games.lifecycle",
    "domain.lobby": "domain.games.lobby",
    "domain.logins": "domain.players.logins",
    "domain.narration": "domain.games.narration",
    "domain.odds": "domain.games.odds",
    "domain.passwords": "domain.players.passwords",
    "domain.play": "domain.games.play",
    "domain.progress": "domain.standings.progress",
    "domain.receipts": "domain.games.receipts",
    "domain.rules.race_odds": "domain.rules.race.odds",
    "domain.rules.three_dice_odds": "domain.rules.three_dice.odds",
    "domain.settlement": "domain.games.settlement",
    "domain.storage.postgres_hints": "domain.storage.postgres.hints",
    "domain.storage.postgres_link": "domain.storage.postgres.link",
    "domain.storage.sqlite_file": "domain.storage.sqlite.file",
    "domain.storage.sqlite_hints": "domain.storage.sqlite.hints",
    "domain.timers": "domain.games.timers",
    "domain.users": "domain.players.account_rows",
}


class _Forwarder(MetaPathFinder, Loader):
    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        # An import gives whatever is left under its name here.
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


sys.meta_path.append(_Forwarder())

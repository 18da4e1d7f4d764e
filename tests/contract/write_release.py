"""Save what this version stores, for later versions to be tested against.

Usage: python -m tests.contract.write_release tests/contract/releases/VERSION
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.contract.write_schema import current_schema
from tests.support.client import THREE_DICE, ok, online, play_out, race, seated
from tests.support.site import open_site


async def populate(site):
    ada, bob = await site.register("ada"), await site.guest("Bob 🎲")
    solo = (await site.three_dice(ada, 6, 5, 4))["game"]
    ok(await ada.request("PATCH", "/v1/me", json={"dice_skin": "gold"}))
    duel = await seated(online(), ada, bob)
    ok(await bob.act(duel, "chat", text="Good luck!"), 201)
    await site.wait(seconds=60)
    await play_out(await ada.fresh(duel), ada, bob)
    ok(await ada.act(duel, "rematch"))
    await site.three_dice(ada, 3, 1, settings=THREE_DICE | {"rules": {"max_rolls": 5}})
    owing_a_skip = await seated(online(20), ada, bob)
    await site.turns(owing_a_skip, [ada, bob], 1, 2, 1)
    keyed = await ada.create(race(20))
    ok(await ada.act(keyed, "turn", key="stored-key"))
    games = await ada.every("/v1/games")
    return {
        "record-three_dice.json": await ada.verified_record(solo),
        "record-race.json": await ada.verified_record(duel),
        "openapi.json": current_schema(),
        "replies.json": {
            "at": site.clock.now.isoformat(),
            "guest_tokens": bob.tokens,
            "me": await ada.me(),
            "games": games,
            "events": [await ada.events(game) for game in games],
            "board": await ada.every("/v1/leaderboards/race"),
        },
    }


async def write(folder, database):
    async with open_site(f"sqlite:///{database}") as site:
        files = await populate(site)
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content) + "\n")
    with closing(sqlite3.connect(database)) as raw:
        raw.executescript("DELETE FROM hints; DELETE FROM secrets")
        (folder / "dump.sql").write_text("\n".join(raw.iterdump()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(write(Path(sys.argv[1]), Path(scratch) / "dicehall.db"))

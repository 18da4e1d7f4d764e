import asyncio
import json
import shutil

import pytest

from tests.browser.firefox import firefox_tab
from tests.browser.other_origin import tag
from tests.browser.steps import at, login_of
from tests.support.client import guest, race

pytestmark = pytest.mark.anyio

# Each screen's game, the buttons that play it, and the verdict that ends it.
GAMES = [
    ({"kind": "three_dice"}, ["^Roll die"], "Dice verified"),
    (race(5), ["^Roll$"], "Dice verified"),
    ({"kind": "pig", "players": 2, "rules": {"target": 5}}, ["^Hold", "^Roll"], "Rolls verified"),
]


async def test_each_type_of_board_is_played_in_firefox_and_the_race_on_another_origin(
    server, app, http, tmp_path
):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("Firefox is not on PATH")
    ada = await guest(http)
    async with asyncio.timeout(180), firefox_tab(program, tmp_path) as tab:
        await tab.goto(f"{server.url}/client.js")
        login = json.dumps(login_of(ada))
        await tab.call("(login) => localStorage.setItem('dicehall.session', login)", login)
        for settings, labels, verdict in GAMES:
            game = await ada.create(settings)
            embedded = app.url + app.page(tag(app.token_url(ada), game_id=game["id"]), server)
            await tab.goto(embedded if game["kind"] == "race" else server.url + at(game))
            while not await tab.shows("When the game ends"):
                await asyncio.sleep(0.05)
            while not await tab.shows(verdict):
                for label in labels:
                    if await tab.press(label):
                        break
                await asyncio.sleep(0.1)
            assert (await ada.fresh(game))["status"] == "finished"
        # Firefox itself asks for the host's icon, which the host's own policy refuses.
        assert [error for error in tab.errors if f"{app.url}/favicon.ico" not in error] == []

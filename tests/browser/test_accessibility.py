"""axe finds no serious fault on any screen, on a phone in the dark or a desktop in the light."""

from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.kit_steps import fresh, move
from tests.browser.steps import TALL_PHONE, at, button, each_moves, game_card, unique
from tests.support.client import connect, guest, ok, online, register, seated
from tests.support.clubs import announce, found, started

pytestmark = pytest.mark.anyio

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((at) => `${id}: ${at.html} ${at.failureSummary}`))"""
on_both_screens = pytest.mark.parametrize(
    "looks",
    [{"color_scheme": "light"}, {"color_scheme": "dark", **TALL_PHONE}],
    ids=["desktop", "phone"],
)


@pytest.fixture
def faults_at(browse, looks):
    """Visits each path, and gives the faults as text. A path may come with what to do there."""
    if not AXE.exists():
        pytest.skip("axe-core is missing: run `npm install`")

    async def visit(paths, player=None, **options):
        script = AXE.read_text()
        page = await browse("/", player, script=script, reduced_motion="reduce", **looks, **options)
        found = {}
        for each in paths:
            path, step = each if isinstance(each, tuple) else (each, None)
            await page.goto(path)
            await expect(page.locator("main:not([aria-disabled]) h1")).to_be_visible()
            await expect(page.locator("main h1")).not_to_have_text("Nothing here")
            if step:
                await step(page)
            found[path] = await page.evaluate(SERIOUS)
        return "\n".join(f"{path}: {fault}" for path in found for fault in found[path])

    return visit


@on_both_screens
async def test_the_screens_around_the_table(faults_at, http, admin):
    ada, eve = await register(http, unique("ada")), await guest(http, "Eve")
    club = await found(ada, eve)
    game = await seated(online(50, turn_seconds=300), ada, eve)
    await each_moves(game, ada, eve)
    ok(await eve.act(game, "resign"))
    ok(await ada.post("/v1/reports", {"user_id": eve.id, "reason": "Rude"}), 201)
    invite = f"/#/invite/{(await eve.create(online()))['invite_code']}"
    cups = await announce(ada, eve), await started(eve, eve, admin)

    async def open_dialog(page):
        await button(game_card(page, "Pig"), "Play a bot").click()
        await expect(page.get_by_role("dialog")).to_be_enabled()

    players_paths = [
        *("/#/", "/#/new/race", "/#/new/pig/against/", "/#/leaderboards/race", "/#/profile"),
        *("/#/clubs", "/#/tournaments", "/#/new-tournament", invite, f"/#/review/{game['id']}"),
        *(
            f"/#/club/{club['id']}/{tab}"
            for tab in ("play", "boards", "members", "games", "settings")
        ),
        *(f"/#/tournament/{cup['id']}" for cup in cups),
        at(await ada.create(online())),
        ("/#/play", open_dialog),
    ]
    admins_tabs = ("reports", "accounts", "games", f"games/{game['id']}", "clubs", "log", "days")
    assert await faults_at(["/#/", invite, "/#/sign-in", "/#/sign-up"]) == ""
    assert await faults_at(players_paths, ada) == ""
    assert await faults_at([f"/#/admin/{tab}" for tab in admins_tabs], admin) == ""


@on_both_screens
async def test_every_table_and_its_review(faults_at, kit_server):
    async with connect(kit_server) as http:
        ada, paths = await guest(http, "Ada"), []
        for ruleset in ok(await ada.get("/v1/rulesets"))["items"]:
            players = next((count for count in ruleset["player_counts"] if count > 1), 1)
            table = {"players": players, "bots": players - 1} if players > 1 else {}
            playing, over = [await ada.create({"kind": ruleset["kind"], **table}) for _ in range(2)]
            for game in (playing, over):
                if actions := (await fresh(ada, game))["actions"]:
                    await ada.post(f"/v1/games/{game['id']}/moves", {"action": actions[0]})
            await move(ada, over, {"type": "resign"})
            paths += [at(playing), at(over)]
            if (await fresh(ada, over))["status"] == "finished":
                paths.append(f"/#/review/{over['id']}")
    assert await faults_at([kit_server.url + path for path in paths], ada, via=kit_server) == ""

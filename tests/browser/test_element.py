"""<dicehall-game> on another origin. Tests of the boards that use `embed` run there too."""

from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from tests.browser.dialogs import agree
from tests.browser.other_origin import App, tag
from tests.browser.steps import (
    ENDLESS,
    button,
    eventually,
    heading,
    link,
    my_turn,
    scrolls_sideways,
    take_a_turn,
    unique,
)
from tests.support.client import Player, guest, ok, online, race, register, seated, to_move

pytestmark = pytest.mark.anyio

RECORD_EVENTS = """window.heard = [];
for (const name of ["dicehall-turn", "dicehall-over"]) {
    addEventListener(name, ({ target, detail: { game, verdict } }) =>
        heard.push({ name, element: target.id, game: game.id, verdict }));
}"""
SET = "(element, [name, value]) => element.setAttribute(name, value)"
NARROW = {"viewport": {"width": 320, "height": 568}}


@pytest.fixture
async def club(http):
    """An app's club, with two users who have `play` tokens."""
    owner = await register(http, unique("owner"))
    path = f"/v1/clubs/{ok(await owner.post('/v1/clubs', {'name': 'Mine'}), 201)['id']}"
    key = {"Authorization": f"Bearer {ok(await owner.post(f'{path}/keys'), 201)['key']}"}

    async def post(path, **body):
        return (await http.post(path, json=body, headers=key)).raise_for_status().json()

    async def user(name):
        tokens = await post("/v1/auth/external", external_id=name, display_name=name, scope="play")
        return Player(http, tokens)

    async def open_race(target):
        players = {"external_ids": ["Ann", "Bob"], "turn_seconds": 300}
        return await post(f"{path}/games", kind="race", rules={"target": target}, **players)

    return SimpleNamespace(ann=await user("Ann"), bob=await user("Bob"), open_race=open_race)


async def heard(page, name, times=1):
    found = f"heard.filter((each) => each.name === '{name}')"
    while len(events := await page.evaluate(found)) < times:
        await page.wait_for_timeout(50)
    return events


async def test_two_users_on_one_page_play_an_apps_race_to_its_review(embed, app, club):
    tags = [
        tag(app.token_url(club.ann), kind="race", id="ann"),
        tag(app.token_url(club.bob), kind="race", id="bob"),
    ]
    page = await embed("".join(tags), script=RECORD_EVENTS, reduced_motion="reduce")
    address, ann, bob = page.url, page.locator("#ann"), page.locator("#bob")
    for table in (ann, bob):
        await expect(button(table, "Play a bot")).to_be_visible()

    game = await club.open_race(7)
    await ann.get_by_label("Message").fill("Good luck")
    await page.keyboard.press("Enter")
    await expect(bob.get_by_role("list", name="Chat")).to_have_text("Ann Good luck")
    await expect(bob.get_by_role("timer")).to_be_visible()
    while not await link(page, "Review").count():
        for table in (ann, bob):
            if await my_turn(table).count():
                await my_turn(table).press("Enter")
                await expect(table.locator(".rolling")).to_have_count(0)

    endings = await heard(page, "dicehall-over", times=2)
    assert [each["verdict"] for each in endings] == ["verified", "verified"]
    assert {each["game"] for each in endings} == {game["id"]}
    assert {each["element"] for each in await heard(page, "dicehall-turn")} == {"ann", "bob"}
    await expect(heading(page, "You win!")).to_have_count(1)
    await expect(button(page, "Rematch")).to_have_count(0)

    await link(ann, "Review").click()
    await ann.get_by_role("slider").press("Home")
    await expect(ann.locator(".told")).to_contain_text("The start")
    await bob.get_by_role("list", name="Moves").press("ArrowRight")
    await button(ann, "Next move").press("ArrowRight")
    await expect(ann.locator(".told")).to_contain_text("Move 1 of")
    await expect(page).to_have_title("Mine")
    assert page.url == address
    stored = await page.evaluate("Object.keys({ ...localStorage, ...sessionStorage })")
    assert [key for key in stored if not key.startswith("dicehall.")] == []


async def test_a_kind_offers_a_bot_resumes_its_game_and_takes_only_the_apps_colours(
    embed, app, club
):
    page = await embed(tag(app.token_url(club.ann), kind="pig", **{"class": "branded"}), **NARROW)
    await button(page, "Play a bot").click()
    await expect(page.locator(".standings")).to_contain_text("Ann")
    await page.reload()

    roll, title = button(page, "Roll"), heading(page, "Pig")
    await expect(roll).to_have_css("background-color", "rgb(255, 150, 200)")
    await expect(page.locator(".generic")).to_have_css("background-color", "rgb(60, 20, 90)")
    await expect(roll).to_have_css("min-height", "52px")
    untouched = {"color": "rgb(34, 42, 38)", "text-transform": "none", "direction": "ltr"}
    for name, value in untouched.items():
        await expect(title).to_have_css(name, value)
    assert await page.evaluate("document.styleSheets.length") == 1
    assert not await scrolls_sideways(page)


async def test_after_an_apps_game_a_kind_leads_back_to_play_now(embed, app, club):
    game = await club.open_race(50)
    page = await embed(tag(app.token_url(club.ann), kind="race"))
    await expect(button(page, "Roll")).to_be_visible()
    ok(await club.bob.act(game, "resign"))
    await link(page, "Back").click()
    await expect(button(page, "Play now")).to_be_visible()


async def test_play_now_seats_two_users_and_their_rematch_opens_in_place(embed, app, club):
    pages = [await embed(tag(app.token_url(user), kind="race")) for user in (club.ann, club.bob)]
    await button(pages[0], "Play now").click()
    await expect(heading(pages[0], "Waiting for players")).to_be_visible()
    await button(pages[1], "Play now").click()
    await expect(pages[0].locator(".track")).to_contain_text("Bob")
    (game,) = await club.ann.every("/v1/games")
    ok(await club.ann.act(game, "resign"))

    await button(pages[0], "Rematch").click()
    await button(pages[1], "Join the rematch").click()
    for page in pages:
        await expect(button(page, "Resign")).to_be_visible()


async def test_it_follows_a_change_of_user_or_game_and_lets_go_when_removed(embed, app, http, line):
    ada, bob = await guest(http, "Ada"), await guest(http, "Bob")
    game = await seated(online(**ENDLESS, turn_seconds=300), ada, bob)
    page = await embed(game, ada, site=line, clock=True)
    element, mine = page.locator("dicehall-game"), page.locator(".name:has(em:text-is('you'))")
    await expect(mine).to_contain_text("Ada")
    await element.evaluate(SET, ["token-url", app.token_url(bob)])
    await expect(mine).to_contain_text("Bob")
    await element.evaluate(
        """async (element, [url, token]) => {
            const { Dicehall } = await import(`${url}/client.js`);
            element.hall = new Dicehall(url, { getToken: () => token });
        }""",
        [line.url, ada.tokens["access_token"]],
    )
    await expect(mine).to_contain_text("Ada")
    other = await ada.create(race(77))
    await element.evaluate(SET, ["game-id", other["id"]])
    await expect(heading(page, "Race to 77")).to_be_visible()
    await eventually(lambda: line.open_streams == 1)

    await element.evaluate("(element) => (window.removed = element).remove()")
    await eventually(lambda: line.open_streams == 0)
    requests = len(line.requests)
    await page.clock.run_for(60_000)
    ok(await ada.act(other, "turn"))
    assert line.requests[requests:] == []
    await page.evaluate("document.body.append(removed)")
    await expect(page.locator(".last-words")).to_contain_text("for a total of")


async def test_it_starts_again_as_the_next_user_when_the_apps_client_signs_out(embed, club, server):
    game = await club.open_race(500)
    page = await embed(tag("", game_id=game["id"]), errors=[])
    await page.locator("dicehall-game").evaluate(
        """async (element, [url, token]) => {
            const { Dicehall } = await import(`${url}/client.js`);
            window.token = token;
            element.hall = window.hall = new Dicehall(url, { getToken: () => window.token });
        }""",
        [server.url, club.ann.tokens["access_token"]],
    )
    mine = page.locator(".name:has(em:text-is('you'))")
    change_user = "(token) => ((window.token = token), hall.signOut())"
    await expect(mine).to_contain_text("Ann")
    await page.evaluate(change_user, club.bob.tokens["access_token"])
    await expect(mine).to_contain_text("Bob")
    await page.evaluate(change_user, None)
    await expect(page.locator(".failure")).to_contain_text("Sign in to play")
    await page.evaluate(change_user, club.ann.tokens["access_token"])
    await expect(mine).to_contain_text("Ann")


async def test_seven_tabs_share_a_stream_and_outlast_a_cut_line(embed, http, line):
    ada, bob = await guest(http), await guest(http)
    game = await seated(online(**ENDLESS, turn_seconds=300), ada, bob)
    mover, waiter = (ada, bob) if to_move(game, ada, bob) is ada else (bob, ada)
    tabs = [await embed(game, waiter, site=line, reduced_motion="reduce", **NARROW)]
    for _ in range(6):
        tabs.append(await tabs[0].context.new_page())
        await tabs[-1].goto(tabs[0].url)
        await expect(tabs[-1].get_by_role("timer")).to_be_visible()
    await eventually(lambda: line.open_streams == 1)

    line.fall_silent()
    ok(await mover.act(game, "turn"))
    await expect(tabs[0].get_by_text("Reconnecting…")).to_be_visible()
    line.mend()
    for tab in tabs:
        await expect(my_turn(tab)).to_be_visible()
    await my_turn(tabs[0]).click()
    await expect(tabs[3].locator(".feed [data-type=rolled]")).to_have_count(2)


async def test_a_proxy_that_alters_a_die_fails_the_check_and_the_app_is_told(embed, http, line):
    def alter(fields):
        if "seq" in fields and fields.get("faces"):
            fields["faces"] = [face % 6 + 1 for face in fields["faces"]]

    ada = await guest(http)
    line.tamper(alter)
    page = await embed(await ada.create(race(1)), ada, site=line, script=RECORD_EVENTS)
    while await take_a_turn(page):
        pass
    await expect(page.locator(".verdict.bad")).to_contain_text("Check failed")
    assert [each["verdict"] for each in await heard(page, "dicehall-over")] == ["failed"]


async def test_a_game_whose_rules_are_gone_can_be_cancelled_and_still_be_read(embed, http, line):
    ada = await guest(http)
    game = await ada.create({"kind": "pig", "players": 2})
    line.refuse(f"GET /v1/games/{game['id']}$", 409, "kind_unavailable")
    line.tamper(lambda ruleset: "options_schema" in ruleset and ruleset.update(kind="other"))
    page = await embed(game, ada, site=line)
    await button(page, "Cancel this game").click()
    await agree(page, "Cancel this game")
    await expect(heading(page, "The game was cancelled")).to_be_visible()
    await expect(button(page, "Rematch")).to_have_count(0)


async def test_each_mistake_shows_a_plain_message_and_tells_the_developer_what_to_change(
    embed, app, http, club
):
    others = await (await guest(http)).create(race())
    good, not_set_up = app.token_url(club.ann), "This game is not set up correctly"
    mistakes = [
        (tag("/token/none", kind="pig"), not_set_up, "token-url, /token/none, answered 404"),
        (tag(app.answering({"token": "x"}), kind="pig"), not_set_up, "something else than a token"),
        (tag(app.answering(None), kind="pig"), "Sign in to play", "answered null"),
        (tag(app.answering("stale"), kind="pig"), "Sign in to play", "no token that"),
        (tag(good, game_id=others["id"]), "not for you to see", "Check its game-id"),
        (tag(good, game_id="../me"), "not for you to see", 'the game "../me"'),
        (tag(good, kind="Pigs"), not_set_up, "It has: three_dice, race"),
        (tag(good), "No game is chosen", "a game-id or a kind"),
        (tag("", kind="pig"), not_set_up, "Give it a token-url"),
        (tag(good, kind="pig", url=app.url), not_set_up, "There is no Dicehall at"),
    ]
    errors = []
    page = await embed("".join(html for html, _, _ in mistakes), errors=errors)
    await expect(page.locator(".failure p")).to_contain_text([words for _, words, _ in mistakes])
    await eventually(lambda: len(errors) >= len(mistakes))
    assert [advice for _, _, advice in mistakes if advice not in "".join(errors)] == []


async def test_an_origin_that_is_not_allowed_is_named_in_the_console(browse, server, club):
    errors = []
    with App() as stranger:
        path = stranger.page(tag(stranger.token_url(club.ann), kind="pig"), server)
        page = await browse(path, via=stranger, site=server, errors=errors)
        await expect(page.locator(".failure")).to_contain_text("not set up correctly")
    await eventually(lambda: f"Add {stranger.url} to DICEHALL_CORS_ORIGINS" in "".join(errors))

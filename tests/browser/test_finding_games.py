import pytest
from playwright.async_api import expect

from tests.browser.steps import at, button, game_card, heading, link, say, unique
from tests.support.client import THREE_DICE, guest, ok, online, play_out, register, seated, to_move

pytestmark = pytest.mark.anyio


async def finished_race(http, players=2):
    people = [await guest(http, name) for name in ("Ada", "Bob", "Cy")[:players]]
    return await play_out(await seated(online(1, players), *people), *people), *people


async def test_play_now_seats_two_strangers_and_a_third_can_watch(browse, http, line):
    names = unique("Ada"), unique("Bob")
    ada = await browse("/", await guest(http, names[0]), via=line)
    bob = await browse("/", await guest(http, names[1]))
    for page in (ada, bob):
        await button(game_card(page, "Race"), "Play now").click()
        await expect(heading(page, "Race to 50")).to_be_visible()
    await expect(ada.locator(".track")).to_contain_text(f"{names[1]}online")
    # Home looks once for games that were missed, and polls for none.
    assert line.count(r"GET /v1/games(\?|$)") == line.count("status=cancelled") == 1

    cy = await browse("/", await guest(http))
    await cy.get_by_role("link", name=names[0]).click()
    await expect(cy.get_by_text("Watching")).to_be_visible()
    await say(bob, "hello, gallery")
    await expect(ada.get_by_role("list", name="Chat")).to_contain_text("hello, gallery")
    await expect(cy.locator(".chat")).to_contain_text("The chat is for those who sit in this game.")
    await expect(cy.locator(".chat li")).to_have_count(0)


async def test_a_challenge_is_declined_and_another_accepted(browse, http):
    bob = await browse("/", await register(http, username := unique("bob")))
    ada = await browse("/#/new/race", await guest(http, "Ada"))
    await ada.get_by_label("Where").select_option("challenge")
    await ada.get_by_label("Usernames").fill("nobody")
    await button(ada, "Start the game").click()
    await expect(ada.locator(".field .problem")).to_have_text("Nobody has the username nobody.")
    await ada.get_by_label("Usernames").fill(f" @{username.upper()}, ")
    await button(ada, "Start the game").click()
    await expect(heading(ada, "Waiting for an answer")).to_be_visible()
    await expect(ada.get_by_label("Invite link")).to_have_count(0)
    await button(bob, "Decline").click()
    await expect(ada.locator(".table")).to_contain_text("declined")
    await expect(heading(bob, "Challenges and rematches")).to_be_hidden()

    await ada.go_back()
    await button(ada, "Start the game").click()
    await button(bob, "Accept").click()
    for page in (ada, bob):
        await expect(button(page, "Roll")).to_be_visible()


async def test_both_sides_of_a_rematch_know_what_the_other_did(browse, http):
    game, *players = await finished_race(http)
    ada, bob = [await browse(at(game), player) for player in players]
    await button(ada, "Rematch").click()
    await expect(ada.locator(".after-game")).to_contain_text("Waiting for")
    await expect(bob.locator(".after-game")).to_contain_text("wants a rematch")
    await say(bob, "not today")
    await expect(ada.get_by_role("list", name="Chat")).to_contain_text("not today")
    await button(bob, "Decline").click()
    await expect(ada.locator(".after-game")).to_contain_text("declined the rematch")

    await button(bob, "Rematch").click()
    await expect(button(ada, "Join the rematch")).to_be_visible()
    await link(ada, "Play").click()
    await button(ada, "Accept").click()
    for page in (ada, bob):
        await expect(button(page, "Roll")).to_be_visible()


async def test_a_rematch_that_went_ahead_offers_only_what_can_work(browse, http):
    game, ada, bob, cy = await finished_race(http, 3)
    ok(await ada.act(game, "rematch"))
    rematch = ok(await bob.act(game, "rematch"))
    newcomer = await browse(f"/#/invite/{rematch['invite_code']}", await guest(http))
    await expect(heading(newcomer, "There is no seat for you here")).to_be_visible()

    page = await browse(at(game), cy)
    await expect(button(page, "Join the rematch")).to_be_visible()
    ok(await ada.act(rematch, "start"))
    await button(page, "Rematch").or_(button(page, "Challenge again")).click()
    await expect(heading(page, "Waiting for an answer")).to_be_visible()
    assert len(await ada.every("/v1/games", invited=True)) == 1


async def test_a_rematch_with_a_banned_player_is_refused_in_a_players_words(browse, http, admin):
    game, ada, bob = await finished_race(http)
    ban = {"banned": True, "reason": "A test"}
    ok(await admin.request("PATCH", f"/v1/admin/users/{bob.id}", json=ban))
    page = await browse(at(game), ada)
    await button(page, "Rematch").click()
    await expect(page.locator("#toasts")).to_have_text("Someone you invited cannot play here.")


async def test_play_again_on_an_old_game_makes_a_new_one(browse, http):
    ada = await guest(http)
    old = await play_out(await ada.create(THREE_DICE), ada)
    await play_out(ok(await ada.act(old, "rematch")), ada)
    page = await browse(at(old), ada)
    await button(page, "Play again").click()
    await expect(page.get_by_text("Pick any die to roll it.")).to_be_visible()


async def test_a_guest_gives_a_name_and_the_link_of_a_game_in_play_leads_to_it(browse, http):
    players = await guest(http), await guest(http)
    game = await seated(online(visibility="public"), *players)
    page = await browse(f"/#/invite/{game['invite_code']}")
    await page.get_by_label("Your name").fill(" Cy ")
    await button(page, "Play as a guest").click()
    await expect(page.get_by_text("Watching")).to_be_visible()
    await link(page, "Play").click()
    await expect(heading(page, "Hello, Cy")).to_be_visible()


async def test_a_room_says_who_may_start_it_when_the_host_is_away(browse, http, line):
    host, bob = await guest(http), await guest(http)
    game = await seated(online(players=3, start_without_host=True), host, bob)
    async with host.own_stream():
        page = await browse(at(game), bob, via=line)
        await expect(page.get_by_text("or when the host says")).to_be_visible()
        await expect(button(page, "Start now")).to_have_count(0)
    # Presence takes up to 30 s to lapse, and has tests of its own.
    line.tamper(lambda seat: seat.get("user_id") == host.id and seat.update(online=False))
    await page.reload()
    await expect(page.get_by_text("The host is away, so any player may start.")).to_be_visible()
    await expect(button(page, "Start now")).to_be_visible()


async def test_the_most_urgent_turn_is_offered_from_any_screen(browse, http):
    ada, bob = await guest(http), await guest(http)

    async def waiting_for_ada(seconds):
        game = await seated(online(200, turn_seconds=seconds), ada, bob)
        while to_move(game, ada, bob) is bob:
            game = ok(await bob.act(game, "turn"))["game"]
        return game

    page = await browse("/#/profile", ada)
    urgent, newest = await waiting_for_ada(100), await waiting_for_ada(300)
    await page.get_by_role("link", name="Your turn in 2 games").click()
    await expect(page).to_have_url(at(urgent))
    await expect(page).to_have_title("Your turn · Race to 200 · Dicehall")
    await expect(page.locator("#calls a")).to_have_attribute("href", at(newest).lstrip("/"))


async def test_a_made_up_link_cannot_steer_a_request_to_another_route(browse, http, line):
    page = await browse(r"/#/invite/..\achievements?", await guest(http), via=line)
    await expect(heading(page, "Nothing here")).to_be_visible()
    assert line.count("GET /v1/achievements") == 0


async def test_a_search_offers_a_bot_moves_to_company_and_calls_its_player(browse, http):
    ada, bob, cy = [await guest(http) for _ in range(3)]
    page = await browse("/", ada, clock=True)
    await button(game_card(page, "Pig"), "Play now").click()
    await expect(heading(page, "Waiting for players")).to_be_visible()
    await page.clock.fast_forward(10_000)
    await expect(page.get_by_text("Nobody else is waiting for Pig.")).to_be_visible()
    await button(page, "Play a bot meanwhile").click()
    await expect(heading(page, "Waiting for players")).to_be_hidden()

    theirs = await bob.create({"kind": "pig", "seating": "online", "visibility": "public"})
    await link(page, "Pig has started").click()
    await expect(page).to_have_url(at(theirs))
    assert await ada.every("/v1/games", status="waiting") == []

    await page.goto("/#/")
    await button(game_card(page, "Yacht"), "Play now").click()
    await expect(heading(page, "Waiting for players")).to_be_visible()
    ok(await ada.act(await cy.create(online(invite=[ada.id])), "join"))
    await expect(heading(page, "This lobby has closed")).to_be_visible()
    assert await ada.every("/v1/games", status="waiting") == []


async def test_friends_are_picked_awaited_by_name_and_told_what_happened(browse, http):
    played, ada, bob, cy = await finished_race(http, 3)
    page, guests = await browse("/", ada), await browse("/", bob)
    await button(game_card(page, "Pig"), "Play a friend").click()
    await button(page, "Challenge by name").click()
    await page.get_by_label("Usernames").fill("cy")
    await button(page, "Bob").click()
    await expect(page.get_by_label("Players")).to_have_value("3")
    await button(page, "Start the game").click()
    await expect(page.locator(".seats")).to_contain_text("Waiting for \u2068Cy")
    await expect(guests.get_by_text("Ranked · 60\u00a0s a move")).to_be_visible()
    await button(page, "Leave").click()
    await expect(guests.locator("#toasts")).to_contain_text("withdrew the invitation to Pig")

    game = await ada.create(online(players=3, invite=[bob.id, cy.id]))
    await button(guests, "Accept").click()
    await expect(button(guests, "Leave")).to_be_visible()
    ok(await cy.act(game, "decline"), 204)
    await expect(page.locator("#toasts")).to_contain_text("declined to play")
    await expect(button(guests, "Start now")).to_be_visible()

    ok(await bob.request("PUT", f"/v1/me/blocks/{cy.id}"), 204)
    await guests.goto(at(played))
    await button(guests, "Cy").first.click()
    await button(guests, "Unblock").click()
    await expect(guests.locator("#toasts")).to_contain_text("is unblocked")

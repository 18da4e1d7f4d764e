"""Boards and history as a player would say them, and words that go once they are untrue."""

import pytest
from playwright.async_api import expect

from tests.browser.dialogs import agree
from tests.browser.steps import at, button, each_moves, heading, link
from tests.support.client import THREE_DICE, guest, ok, online, play_out, seated, to_move
from tests.support.clubs import announce, at_club, at_tournament, found, moderate

pytestmark = pytest.mark.anyio


async def won_duel(winner, loser, **settings):
    game = await seated(
        {"kind": "pig", "players": 2, "seating": "online", **settings}, winner, loser
    )
    await each_moves(game, winner, loser)
    return ok(await loser.act(game, "resign"))["game"]


async def test_history_says_won_or_lost_against_whom_and_how_the_rating_moved(browse, http):
    ada, eve = await guest(http, "Ada"), await guest(http, "Eve")
    await won_duel(ada, eve)
    page = await browse("/#/profile", eve)
    await expect(page.locator(".games li")).to_contain_text("With \u2068Ada")
    await expect(page.locator(".games .badge")).to_have_text("Lost, rating −12")


async def test_a_board_shows_no_guests_username_and_no_medal_for_nothing(browse, http):
    ada, eve = await guest(http, "Ada"), await guest(http, "Eve")
    club = await found(ada, eve)
    await won_duel(ada, eve, club_id=club["id"])
    page = await browse(f"/#/club/{club['id']}/boards/pig", ada)
    board = page.get_by_role("table").last
    await expect(board.locator("tbody th")).to_have_text(["AdaGuest", "EveGuest"])
    await expect(board.locator("[data-medal]")).to_have_text(["1"])


async def test_a_league_says_that_the_site_and_clubs_share_its_ten_games(browse, http):
    club = await found(ada := await guest(http))
    for _ in range(10):
        await play_out(await ada.create({**THREE_DICE, "club_id": club["id"]}), ada)
    page = await browse("/#/leaderboards/three_dice_league", ada)
    await expect(page.get_by_text("The site and your clubs share the ten")).to_be_visible()
    await expect(page.get_by_text("Finish a ranked game tomorrow")).to_be_visible()


async def test_a_boards_entry_leads_an_admin_to_its_game_which_a_void_names(browse, http, admin):
    ada, eve = await guest(http, "Ada"), await guest(http, "Eve")
    club = await found(ada, eve, admin)
    game = await won_duel(ada, eve, club_id=club["id"])
    await won_duel(eve, ada, club_id=club["id"])
    winners = await browse(at(game), ada)
    await expect(heading(winners, "You win!")).to_be_visible()

    page = await browse(f"/#/club/{club['id']}/boards/pig", admin)
    await page.get_by_role("row").filter(has_text="Ada").get_by_role("link").click()
    await button(page, "Void").click()
    assert page.url.endswith(game["id"])
    await expect(page.get_by_role("dialog")).to_contain_text("Pig: \u2068Ada")
    await agree(page, "Void the game", reason="Agreed in advance")
    await link(page, "Log").click()
    await expect(page.locator(f"a[href$='{game['id']}']")).to_contain_text("Pig: \u2068Ada")

    await expect(heading(winners, "The game was voided")).to_be_visible()
    await expect(winners.locator(".win")).to_be_hidden()


async def test_a_ban_takes_your_turn_from_the_header_and_the_title(browse, http, admin):
    players = await guest(http), await guest(http)
    mover = to_move(await seated(online(50, turn_seconds=300), *players), *players)
    page = await browse("/", mover)
    await expect(page.locator("#calls")).to_contain_text("Your turn")
    await moderate(admin, mover, banned=True)
    await expect(heading(page, "This account is banned")).to_be_visible()
    await expect(page.locator("#calls a")).to_have_count(0)
    await expect(page).to_have_title("This account is banned · Dicehall")


async def test_whoever_is_taken_out_of_a_tournament_is_not_offered_enter(browse, http):
    ada, eve = await guest(http), await guest(http)
    cup = await announce(ada, eve)
    page = await browse(f"/#/tournament/{cup['id']}", eve)
    await expect(button(page, "Withdraw")).to_be_visible()
    await ada.request("DELETE", at_tournament(cup, f"/entrants/{eve.id}"))
    for _ in ("as it happens", "and later"):
        await expect(page.get_by_text("You were taken out, and cannot enter")).to_be_visible()
        await expect(button(page, "Enter")).to_have_count(0)
        await page.reload()


async def test_the_news_of_owning_a_club_goes_when_it_closes(browse, http):
    ada, eve = await guest(http), await guest(http)
    club = await found(ada, eve)
    ok(await ada.request("PATCH", at_club(club), json={"owner_id": eve.id}))
    page = await browse(f"/#/club/{club['id']}/settings", eve)
    await expect(page.get_by_text("You are now the owner")).to_be_visible()
    await button(page, "Close the club").click()
    await agree(page, "Close it")
    await expect(page.get_by_text("You are now the owner")).to_have_count(0)
